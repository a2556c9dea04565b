#pragma once

#include <glib.h>

/* Pixels kept on disk, so that a start need not draw any SVG. For worker threads. Nothing depends
 * on the cache, so its failures are silent. */

/* NULL unless exactly @size bytes are kept under @name. */
GBytes *shk_picture_cache_load (const char *name, gsize size);

/* A moment later and on another thread, so that the frame that wants the pixels comes first. */
void shk_picture_cache_store_later (const char *name, GBytes *pixels);
