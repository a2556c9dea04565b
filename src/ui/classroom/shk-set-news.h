#pragma once

#include <gtk/gtk.h>

#include "app/shk-exercise-set.h"

/* Tells the user how a job on an exercise set went, and returns whether it went well. */
gboolean shk_tell_of_set_job (gpointer widget, GAsyncResult *result);

/* The same as the whole answer to SHK_ANSWER_TO(). */
void shk_on_set_job_done (gpointer widget, GAsyncResult *result);
