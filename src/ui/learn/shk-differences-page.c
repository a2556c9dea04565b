#include "ui/learn/shk-differences-page.h"

#include <glib/gi18n.h>

#include "ui/learn/shk-lesson-page.h"

struct _ShkDifferencesPage
{
  ShkExercisePage parent_instance;

  /* A lesson of one step for each rule. */
  GPtrArray *course;
  guint index;
};

G_DEFINE_FINAL_TYPE (ShkDifferencesPage, shk_differences_page, SHK_TYPE_EXERCISE_PAGE)

static const ShkLesson *
get_lesson (ShkExercisePage *page)
{
  ShkDifferencesPage *self = SHK_DIFFERENCES_PAGE (page);

  return self->course->pdata[self->index];
}

static const ShkLessonStep *
get_step (ShkExercisePage *page)
{
  return get_lesson (page)->steps->pdata[0];
}

static gboolean
is_last (ShkDifferencesPage *self)
{
  return self->index + 1 == self->course->len;
}

static void
begin (ShkDifferencesPage *self, guint index)
{
  ShkExercisePage *page = SHK_EXERCISE_PAGE (self);
  g_autofree char *place = g_strdup_printf (_ ("Step %u of %u"), index + 1, self->course->len);

  self->index = index;
  /* Translators: between checkers and Russian draughts. A title with little room. */
  shk_page_set_title (self, _ ("Differences"), place);
  shk_exercise_page_begin (page, get_step (page)->game, FALSE);
}

static void
shk_differences_page_ask (ShkExercisePage *page)
{
  shk_lesson_step_point_out (get_step (page), shk_page_get_board (page));
  shk_exercise_page_ask (page, get_lesson (page)->title, get_step (page)->task);
}

static void
shk_differences_page_judge (ShkExercisePage *page, const ShkRoute *route)
{
  const ShkAnswer *answer = shk_lesson_step_find_answer (get_step (page), route, NULL);
  const char *next = is_last (SHK_DIFFERENCES_PAGE (page)) ? _ ("_Play a Game") : _ ("_Continue");

  /* The capture is compulsory, so there is no wrong move. */
  shk_exercise_page_respond (page, &(ShkResponse){ SHK_RESPONSE_DONE, get_lesson (page)->title,
                                                   answer->text, route, 1, next });
}

static ShkRoute
shk_differences_page_take_hint (ShkExercisePage *page)
{
  return *shk_lesson_step_get_hint (get_step (page));
}

static void
leave (ShkExercisePage *page)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (page)));

  shk_page_close (page);
  gtk_widget_activate_action (window, "win.show-game", NULL);
}

static void
shk_differences_page_next (ShkExercisePage *page)
{
  ShkDifferencesPage *self = SHK_DIFFERENCES_PAGE (page);

  if (is_last (self))
    leave (page);
  else
    begin (self, self->index + 1);
}

static void
shk_differences_page_finalize (GObject *object)
{
  g_ptr_array_unref (SHK_DIFFERENCES_PAGE (object)->course);

  G_OBJECT_CLASS (shk_differences_page_parent_class)->finalize (object);
}

static void
shk_differences_page_class_init (ShkDifferencesPageClass *klass)
{
  ShkExercisePageClass *exercise_class = SHK_EXERCISE_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_differences_page_finalize;
  exercise_class->ask = shk_differences_page_ask;
  exercise_class->judge = shk_differences_page_judge;
  exercise_class->take_hint = shk_differences_page_take_hint;
  exercise_class->next = shk_differences_page_next;
  exercise_class->skip = leave;
}

static void
shk_differences_page_init (ShkDifferencesPage *self)
{
  self->course = shk_course_load_differences ();
}

ShkPage *
shk_differences_page_new (ShkPlaySession *session)
{
  ShkDifferencesPage *self = shk_page_new (SHK_TYPE_DIFFERENCES_PAGE, session);

  begin (self, 0);

  return SHK_PAGE (self);
}
