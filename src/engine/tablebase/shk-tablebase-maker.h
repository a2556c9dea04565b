#pragma once

#include "engine/tablebase/shk-tablebase.h"

/* Called on the thread that asked for the tables, after each file and a few times a second. */
typedef void (*ShkTablebaseProgressFunc) (double fraction, gpointer data);

/* Makes each file of @set that is missing or faulty, on several threads, and returns when they have
 * ended. What is finished before an error or a cancellation is kept. @on_progress may be NULL. */
gboolean shk_tablebase_set_make (const ShkTablebaseSet *set,
                                 ShkTablebaseProgressFunc on_progress,
                                 gpointer data,
                                 GCancellable *cancellable,
                                 GError **error);
