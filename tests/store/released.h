#pragma once

#include "support/support.h"

/* Writes a copy of a file in tests/store/released to @path. */
static inline void
copy_released_file (const char *name, const char *path)
{
  g_autofree char *source = g_build_filename (g_getenv ("SHASHKI_RELEASED_FILES"), name, NULL);
  g_autoptr (GBytes) bytes = read_bytes (source);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}
