#pragma once

#include <gio/gio.h>

/* Makes or replaces a user's file, which after any failure or kill is whole: the old or the new.
 * A symbolic link is followed and stays a link. Other hard links keep the old contents, and a file
 * in a folder that cannot be written is refused, since writing in place is never safe. It blocks.
 */
gboolean shk_write_file (GFile *file, const void *data, gsize size, GError **error);

/* Puts @cause, from g_file_set_contents(), in words that name no temporary file and no system call.
 * Returns FALSE. */
gboolean shk_explain_write_error (const GError *cause, GError **error);
