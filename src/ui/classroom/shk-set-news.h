#pragma once

#include "app/shk-exercise-set.h"
#include "ui/pages/shk-page.h"

/* Reading a file has the engine solve its positions. Tells the user if that is not allowed now. */
gboolean shk_check_may_read_exercises (gpointer page);

/* Tells the user how a job on an exercise set went, and returns whether it went well. */
gboolean shk_tell_of_set_job (gpointer widget, GAsyncResult *result);

/* shk_tell_of_set_job() as a callback for SHK_ANSWER_TO(). */
void shk_on_set_job_done (gpointer widget, GAsyncResult *result);
