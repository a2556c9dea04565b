#include "ui/dialogs/shk-tablebase-group.h"

#include <glib/gi18n.h>

#include "ui/compat/shk-toolkit.h"

struct _ShkTablebaseGroup
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *status_row;
  GtkButton *make_button;
  GtkWidget *progress_row;
  GtkProgressBar *progress_bar;
  AdwActionRow *size_row;

  /* Weak, so that a dialog which lingers cannot keep the work going after the application ends. */
  ShkTablebaseFolder *folder;
};

G_DEFINE_FINAL_TYPE (ShkTablebaseGroup, shk_tablebase_group, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
is_complete (ShkTablebaseSurvey survey)
{
  return survey.n_tables > 0 && survey.n_sound == survey.n_tables;
}

static char *
describe_status (ShkTablebaseFolder *folder)
{
  ShkTablebaseSurvey survey = shk_tablebase_folder_get_survey (folder);
  const GError *error = shk_tablebase_folder_get_error (folder);

  if (shk_tablebase_folder_get_work (folder) == SHK_TABLEBASE_WORK_MAKING)
    return g_strdup_printf (_ ("%d%% done. You can play meanwhile."),
                            (int) (shk_tablebase_folder_get_fraction (folder) * 100));
  if (error != NULL)
    return g_strdup (error->message);
  if (survey.n_tables == 0)
    return g_strdup (_ ("Checking…"));
  if (survey.n_faulty > 0)
    return g_strdup (_ ("Some files are damaged or out of date, and are not used"));
  if (is_complete (survey))
    return g_strdup (_ ("Ready"));
  if (survey.n_sound > 0)
    return g_strdup (_ ("Partly prepared"));

  return g_strdup (_ ("Takes a few minutes and 15 MB. Nothing is downloaded."));
}

static const char *
choose_button_label (ShkTablebaseFolder *folder)
{
  ShkTablebaseSurvey survey = shk_tablebase_folder_get_survey (folder);

  if (shk_tablebase_folder_get_work (folder) == SHK_TABLEBASE_WORK_MAKING)
    return C_ ("endgame tables", "C_ancel");
  if (survey.n_faulty > 0)
    return C_ ("endgame tables", "Rep_air");

  return survey.n_sound > 0 ? C_ ("endgame tables", "_Resume") : C_ ("endgame tables", "P_repare");
}

/* A widget that hides would leave the keyboard's user nowhere. */
static void
set_shown (ShkTablebaseGroup *self, gpointer widget, gboolean shown)
{
  if (!shown && (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->status_row));
  gtk_widget_set_visible (widget, shown);
}

static void
update (ShkTablebaseGroup *self)
{
  ShkTablebaseSurvey survey = shk_tablebase_folder_get_survey (self->folder);
  gboolean making = shk_tablebase_folder_get_work (self->folder) == SHK_TABLEBASE_WORK_MAKING;
  g_autofree char *status = describe_status (self->folder);
  g_autofree char *markup = g_markup_escape_text (status, -1);
  g_autofree char *size = g_format_size (survey.n_bytes);

  adw_action_row_set_subtitle (self->status_row, markup);
  adw_action_row_set_subtitle (self->size_row, size);
  gtk_button_set_label (self->make_button, choose_button_label (self->folder));
  gtk_progress_bar_set_fraction (self->progress_bar,
                                 shk_tablebase_folder_get_fraction (self->folder));

  set_shown (self, self->make_button, survey.n_tables > 0 && !is_complete (survey));
  set_shown (self, self->progress_row, making);
  set_shown (self, self->size_row, !making && survey.n_sound + survey.n_faulty > 0);
}

static void
on_finished (ShkTablebaseGroup *self, ShkTablebaseWork work)
{
  g_autofree char *status = describe_status (self->folder);

  if (work != SHK_TABLEBASE_WORK_CHECKING)
    shk_widget_announce (GTK_WIDGET (self), status);
}

static void
on_make_clicked (ShkTablebaseGroup *self)
{
  if (shk_tablebase_folder_get_work (self->folder) == SHK_TABLEBASE_WORK_MAKING)
    shk_tablebase_folder_cancel (self->folder);
  else
    shk_tablebase_folder_start (self->folder, SHK_TABLEBASE_WORK_MAKING);
}

static void
on_remove_clicked (ShkTablebaseGroup *self)
{
  shk_tablebase_folder_start (self->folder, SHK_TABLEBASE_WORK_REMOVING);
}

static void
shk_tablebase_group_dispose (GObject *object)
{
  ShkTablebaseGroup *self = SHK_TABLEBASE_GROUP (object);

  if (self->folder != NULL)
    g_signal_handlers_disconnect_by_data (self->folder, self);
  g_clear_weak_pointer (&self->folder);

  G_OBJECT_CLASS (shk_tablebase_group_parent_class)->dispose (object);
}

static void
shk_tablebase_group_class_init (ShkTablebaseGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_tablebase_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/dialogs/shk-tablebase-group.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkTablebaseGroup, status_row);
  gtk_widget_class_bind_template_child (widget_class, ShkTablebaseGroup, make_button);
  gtk_widget_class_bind_template_child (widget_class, ShkTablebaseGroup, progress_row);
  gtk_widget_class_bind_template_child (widget_class, ShkTablebaseGroup, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, ShkTablebaseGroup, size_row);
  gtk_widget_class_bind_template_callback (widget_class, on_make_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
shk_tablebase_group_init (ShkTablebaseGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesGroup *
shk_tablebase_group_new (ShkTablebaseFolder *folder)
{
  g_return_val_if_fail (SHK_IS_TABLEBASE_FOLDER (folder), NULL);

  ShkTablebaseGroup *self = g_object_new (SHK_TYPE_TABLEBASE_GROUP, NULL);

  g_set_weak_pointer (&self->folder, folder);
  /* The command line may have changed the folder since the last look. */
  shk_tablebase_folder_start (folder, SHK_TABLEBASE_WORK_CHECKING);
  g_signal_connect_swapped (folder, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (folder, "finished", G_CALLBACK (on_finished), self);
  update (self);

  return ADW_PREFERENCES_GROUP (self);
}
