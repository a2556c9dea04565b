#pragma once

#include <gio/gio.h>

#include "pdn/shk-pdn-error.h"

/* Turns a file's bytes into the text that the reader takes: UTF-8, with "\n" between lines. */
char *shk_pdn_decode (const void *data, gsize size, GError **error);

/* These read to the end and decode, but give up as soon as the size is over the limit. They
 * block, so the window calls them from a worker thread. */
char *shk_pdn_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
char *shk_pdn_load_file (GFile *file, GCancellable *cancellable, GError **error);

/* The same without decoding. */
GBytes *shk_pdn_load_bytes (GFile *file, GCancellable *cancellable, GError **error);
