#include "ui/classroom/shk-moment-dialog.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "play/shk-game-phrases.h"
#include "ui/classroom/shk-set-news.h"
#include "ui/shk-answer.h"
#include "ui/shk-messages.h"
#include "ui/widgets/shk-rows.h"

struct _ShkMomentDialog
{
  ShkForm parent_instance;

  AdwComboRow *set_row;
  GtkWidget *name_row;
  AdwComboRow *solution_row;
  GtkEditable *task_row;

  GStrv sets;
};

G_DEFINE_FINAL_TYPE (ShkMomentDialog, shk_moment_dialog, SHK_TYPE_FORM)

/* The last choice is a new set. */
static gboolean
makes_set (ShkMomentDialog *self)
{
  return adw_combo_row_get_selected (self->set_row) >= g_strv_length (self->sets);
}

static char *
dup_set_name (ShkMomentDialog *self)
{
  return makes_set (self)
             ? shk_exercise_sets_clean_name (gtk_editable_get_text (GTK_EDITABLE (self->name_row)))
             : g_strdup (self->sets[adw_combo_row_get_selected (self->set_row)]);
}

static void
on_changed (ShkMomentDialog *self)
{
  if (self->sets == NULL)
    return;

  g_autofree char *name = dup_set_name (self);

  gtk_widget_set_visible (self->name_row, makes_set (self));
  shk_form_set_ready (self, *name != '\0');
}

static void
shk_moment_dialog_accept (ShkForm *form, gpointer page)
{
  ShkMomentDialog *self = SHK_MOMENT_DIALOG (form);
  g_autofree char *name = dup_set_name (self);
  g_autofree char *task = shk_editable_dup_text (self->task_row);
  g_autoptr (ShkExerciseSet) set = shk_exercise_set_new (shk_page_get_profile (page), name);
  g_autoptr (GPtrArray) exercises = shk_exercises_new ();
  ShkRecord *exercise =
      shk_exercise_from_moment (shk_cursor_get_node (shk_page_get_cursor (page)),
                                adw_combo_row_get_selected (self->solution_row) == 1);

  shk_node_set_comment_after (shk_record_get_root (exercise), task);
  g_ptr_array_add (exercises, exercise);
  g_settings_set_string (shk_settings_get (), "exercise-set", name);
  shk_exercise_set_run_async (
      set, &(ShkSetJob){ SHK_SET_ADD, exercises },
      SHK_WRITE_ANSWER_TO (gtk_widget_get_root (page), shk_on_set_job_done));
}

static void
shk_moment_dialog_dispose (GObject *object)
{
  ShkMomentDialog *self = SHK_MOMENT_DIALOG (object);

  g_clear_pointer (&self->sets, g_strfreev);

  G_OBJECT_CLASS (shk_moment_dialog_parent_class)->dispose (object);
}

static void
shk_moment_dialog_class_init (ShkMomentDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_moment_dialog_dispose;
  SHK_FORM_CLASS (klass)->accept = shk_moment_dialog_accept;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/classroom/shk-moment-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkMomentDialog, set_row);
  gtk_widget_class_bind_template_child (widget_class, ShkMomentDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, ShkMomentDialog, solution_row);
  gtk_widget_class_bind_template_child (widget_class, ShkMomentDialog, task_row);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
shk_moment_dialog_init (ShkMomentDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_sets_listed (ShkPage *page, GAsyncResult *result)
{
  g_auto (GStrv) sets = shk_exercise_set_list_finish (result);
  const ShkNode *node = shk_cursor_get_node (shk_page_get_cursor (page));
  g_autofree char *obstacle = shk_phrase_why_unplayable (shk_node_get_position (node));

  if (!gtk_widget_get_mapped (GTK_WIDGET (page)))
    return;
  if (obstacle != NULL)
    {
      shk_present_problem (GTK_WIDGET (page), _ ("Cannot Be Played"), obstacle);
      return;
    }

  ShkMomentDialog *self = g_object_new (SHK_TYPE_MOMENT_DIALOG, NULL);
  g_autoptr (GtkStringList) choices = gtk_string_list_new ((const char *const *) sets);
  g_autofree char *latest = g_settings_get_string (shk_settings_get (), "exercise-set");

  gtk_string_list_append (choices, _ ("New Set"));
  adw_combo_row_set_model (self->set_row, G_LIST_MODEL (choices));
  for (guint i = 0; sets[i] != NULL; i++)
    if (g_str_equal (sets[i], latest))
      adw_combo_row_set_selected (self->set_row, i);

  gtk_widget_set_visible (GTK_WIDGET (self->set_row), sets[0] != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->solution_row), shk_node_get_first_child (node) != NULL);
  self->sets = g_steal_pointer (&sets);
  on_changed (self);
  shk_form_present (self, page, _ ("_Add"),
                    makes_set (self) ? self->name_row : GTK_WIDGET (self->task_row), FALSE);
}

void
shk_moment_dialog_present (ShkPage *page)
{
  shk_exercise_set_list_async (shk_page_get_profile (page), SHK_ANSWER_TO (page, on_sets_listed));
}
