#include "ui/classroom/shk-set-news.h"

#include <glib/gi18n.h>

#include "ui/shk-messages.h"

gboolean
shk_check_may_read_exercises (gpointer page)
{
  gboolean allowed = shk_get_flag (shk_page_get_session (page), "engine-help-allowed");

  if (!allowed)
    shk_notify (page, _ ("Exercises cannot be read from a file during an online game"));

  return allowed;
}

gboolean
shk_tell_of_set_job (gpointer widget, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;
  gboolean succeeded = shk_exercise_set_run_finish (result, &news, &error);

  if (news != NULL)
    shk_notify (widget, news);
  else if (!succeeded && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    shk_present_problem (widget, _ ("Could Not Open or Change the Set"), error->message);

  return succeeded;
}

void
shk_on_set_job_done (gpointer widget, GAsyncResult *result)
{
  shk_tell_of_set_job (widget, result);
}
