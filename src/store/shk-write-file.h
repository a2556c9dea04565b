#pragma once

#include <gio/gio.h>

/* Replaces @file with @data, or on any failure leaves it as it was. It blocks. */
gboolean shk_write_file (GFile *file, const void *data, gsize size, GError **error);
