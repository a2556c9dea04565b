#include "store/shk-write-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define MAX_LINKS 40
#define NEW_FILE_MODE 0666
#define ANY_WRITE_BIT 0222
#define PERMISSION_BITS 0777

/* Access control lists are among the system's extended attributes. */
#define KEPT_ATTRIBUTES "unix::mode,unix::uid,unix::gid,xattr::*,xattr-sys::*"

static gboolean
fail (GError **error, GIOErrorEnum code, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, code, message);
  return FALSE;
}

/* Unlike realpath(), this also follows a link to a file that is yet to be made. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);

      if (target == NULL)
        break;

      g_autofree char *folder = g_path_get_dirname (path);

      g_free (path);
      path = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                         : g_build_filename (folder, target, NULL);
    }

  return path;
}

static guint32
get_mode (GFileInfo *info)
{
  return g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_MODE);
}

/* Renaming needs only the folder to be writable, so the file itself is checked here. */
static gboolean
check_replaceable (const char *path, GFileInfo *info, GError **error)
{
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return fail (error, G_IO_ERROR_NOT_REGULAR_FILE,
                 _ ("This is a folder, a pipe or a device, and not an ordinary file"));

  if ((get_mode (info) & ANY_WRITE_BIT) == 0 || access (path, W_OK) != 0)
    return fail (error, G_IO_ERROR_PERMISSION_DENIED, _ ("The file is read-only"));

  return TRUE;
}

gboolean
shk_explain_write_error (const GError *cause, GError **error)
{
  /* The system's own words come last. */
  const char *colon = g_strrstr (cause->message, ": ");

  switch (cause->code)
    {
    case G_FILE_ERROR_NOSPC:
      return fail (error, G_IO_ERROR_NO_SPACE, _ ("There is not enough space on the disk"));
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
      return fail (error, G_IO_ERROR_PERMISSION_DENIED,
                   _ ("The folder is read-only, so the file cannot be saved there safely"));
    case G_FILE_ERROR_NOENT:
      return fail (error, G_IO_ERROR_NOT_FOUND, _ ("The folder does not exist"));
    default:
      return fail (error, G_IO_ERROR_FAILED, colon != NULL ? colon + 2 : cause->message);
    }
}

/* Each as far as it is allowed: many disks have no owners, and few users may give a file away. */
static void
restore_attributes (const char *path, GFileInfo *old)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_auto (GStrv) names = g_file_info_list_attributes (old, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    {
      GFileAttributeType type;
      gpointer value;

      if (!g_str_has_prefix (names[i], "standard::")
          && g_file_info_get_attribute_data (old, names[i], &type, &value, NULL))
        g_file_set_attribute (file, names[i], type, value, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    }
}

/* Not g_file_replace(), which writes in place when it meets a link or a read-only folder. */
gboolean
shk_write_file (GFile *file, const void *data, gsize size, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  if (g_file_peek_path (file) == NULL)
    return fail (error, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("Files can be saved only on this computer or in a mounted folder"));

  g_autofree char *path = follow_links (g_file_peek_path (file));
  g_autoptr (GFile) local = g_file_new_for_path (g_file_peek_path (file));
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInfo) old = g_file_query_info (local, "standard::type," KEPT_ATTRIBUTES,
                                                 G_FILE_QUERY_INFO_NONE, NULL, &cause);

  if (old == NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return fail (error, cause->code, cause->message);
  g_clear_error (&cause);

  /* A link to nothing is described as itself. */
  if (old != NULL && g_file_info_get_file_type (old) == G_FILE_TYPE_SYMBOLIC_LINK)
    g_clear_object (&old);
  if (g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return fail (error, G_IO_ERROR_TOO_MANY_LINKS, g_strerror (ELOOP));
  if (old != NULL && !check_replaceable (path, old, error))
    return FALSE;

  if (!g_file_set_contents_full (path, size > 0 ? data : "", (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 old != NULL ? get_mode (old) & PERMISSION_BITS : NEW_FILE_MODE,
                                 &cause))
    return shk_explain_write_error (cause, error);

  if (old != NULL)
    restore_attributes (g_file_peek_path (file), old);

  return TRUE;
}
