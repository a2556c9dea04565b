#include "ui/classroom/shk-sets-page.h"

#include <glib/gi18n.h>

#include "ui/classroom/shk-job-bar.h"
#include "ui/classroom/shk-set-news.h"
#include "ui/classroom/shk-set-page.h"
#include "ui/compat/shk-file-chooser.h"
#include "ui/dialogs/shk-name-dialog.h"
#include "ui/learn/shk-link-card.h"
#include "ui/shk-answer.h"
#include "ui/shk-pdn-request.h"
#include "ui/widgets/shk-overview.h"
#include "ui/widgets/shk-rows.h"

struct _ShkSetsPage
{
  ShkPage parent_instance;

  GtkWidget *new_button;
  ShkJobBar *job;
  GtkBox *cards;

  ShkDocuments *documents;
  GStrv names;
};

G_DEFINE_FINAL_TYPE (ShkSetsPage, shk_sets_page, SHK_TYPE_PAGE)

static void
on_set_ready (ShkSetsPage *self, GAsyncResult *result)
{
  g_autoptr (GObject) set = g_async_result_get_source_object (result);

  shk_job_bar_end (self->job);
  if (shk_tell_of_set_job (self, result) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    shk_page_push (self, shk_set_page_new (shk_page_get_session (self), self->documents,
                                           SHK_EXERCISE_SET (set)));
}

static void
prepare_set (ShkSetsPage *self, const char *name, ShkSetJob job)
{
  if (!shk_get_flag (self->job, "idle"))
    return;

  g_autoptr (ShkExerciseSet) set =
      shk_exercise_set_new (shk_page_get_profile (self), *name != '\0' ? name : _ ("Exercises"));

  job.progress = shk_job_bar_begin (self->job);
  shk_exercise_set_run_async (set, &job, SHK_ANSWER_TO (self, on_set_ready));
}

static void
on_card_clicked (ShkSetsPage *self, GtkWidget *card)
{
  prepare_set (self, shk_choice_get_text (card), (ShkSetJob){ SHK_SET_LOAD });
}

static void
on_named (gpointer page, const char *name)
{
  g_autofree char *clean = shk_exercise_sets_clean_name (name);
  g_autoptr (GPtrArray) none = shk_exercises_new ();

  prepare_set (page, clean, (ShkSetJob){ SHK_SET_ADD, none });
}

static void
make_set (ShkSetsPage *self)
{
  shk_ask_name (&(ShkNameQuestion){ _ ("New Set"), _ ("Name"), _ ("C_reate") }, self, on_named);
}

void
shk_sets_page_open_file (ShkSetsPage *self, GFile *file)
{
  g_autofree char *title = shk_game_file_dup_title (file);
  g_autofree char *clean = shk_exercise_sets_clean_name (title);

  if (shk_check_may_read_exercises (self))
    prepare_set (self, clean, (ShkSetJob){ SHK_SET_OPEN, .file = file });
}

static void
choose_file (ShkSetsPage *self)
{
  shk_choose_file (SHK_PDN_REQUEST (_ ("Open Exercises"), NULL), GTK_WIDGET (self),
                   (ShkFileFunc) shk_sets_page_open_file);
}

static void
on_listed (ShkSetsPage *self, GAsyncResult *result)
{
  g_auto (GStrv) names = shk_exercise_set_list_finish (result);

  if (self->names != NULL
      && g_strv_equal ((const char *const *) names, (const char *const *) self->names))
    return;

  if (shk_remove_children (self->cards))
    gtk_widget_grab_focus (self->new_button);

  for (char **name = names; *name != NULL; name++)
    {
      GtkWidget *card =
          g_object_new (SHK_TYPE_LINK_CARD, "icon", "shk-puzzle-symbolic", "title", *name, NULL);

      shk_choice_set_text (card, *name);
      shk_connect_choice (card, G_CALLBACK (on_card_clicked), self);
      gtk_box_append (self->cards, card);
    }

  g_strfreev (self->names);
  self->names = g_steal_pointer (&names);
}

static void
list_sets (ShkSetsPage *self)
{
  shk_exercise_set_list_async (shk_page_get_profile (self), SHK_ANSWER_TO (self, on_listed));
}

static gboolean
shk_sets_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SHK_SETS_PAGE (widget)->new_button);
}

static void
shk_sets_page_dispose (GObject *object)
{
  ShkSetsPage *self = SHK_SETS_PAGE (object);

  g_clear_pointer (&self->names, g_strfreev);

  G_OBJECT_CLASS (shk_sets_page_parent_class)->dispose (object);
}

static void
shk_sets_page_class_init (ShkSetsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_sets_page_dispose;
  SHK_PAGE_CLASS (klass)->job = SHK_PAGE_JOB_FINDING_SOLUTIONS;
  widget_class->grab_focus = shk_sets_page_grab_focus;

  g_type_ensure (SHK_TYPE_JOB_BAR);
  g_type_ensure (SHK_TYPE_OVERVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/classroom/shk-sets-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkSetsPage, new_button);
  gtk_widget_class_bind_template_child (widget_class, ShkSetsPage, job);
  gtk_widget_class_bind_template_child (widget_class, ShkSetsPage, cards);
  gtk_widget_class_bind_template_callback (widget_class, make_set);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
}

static void
shk_sets_page_init (ShkSetsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_title (self, _ ("Exercise Sets"), NULL);
  g_signal_connect (self, "map", G_CALLBACK (list_sets), NULL);
}

ShkPage *
shk_sets_page_new (ShkPlaySession *session, ShkDocuments *documents)
{
  ShkSetsPage *self = shk_page_new (SHK_TYPE_SETS_PAGE, session);

  self->documents = documents;

  return SHK_PAGE (self);
}
