#include "ui/dialogs/shk-tablebase-group.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "ui/compat/shk-alert.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/widgets/shk-rule-set-row.h"

struct _ShkTablebaseGroup
{
  AdwPreferencesGroup parent_instance;

  ShkRuleSetRow *rule_set_row;
  AdwActionRow *status_row;
  GtkButton *make_button;
  GtkWidget *progress_row;
  GtkProgressBar *progress_bar;
  AdwActionRow *size_row;

  /* Weak, so that a dialog which lingers cannot keep the work going after the application ends. */
  ShkTablebaseFolder *folders[SHK_N_RULE_SETS];
};

G_DEFINE_FINAL_TYPE (ShkTablebaseGroup, shk_tablebase_group, ADW_TYPE_PREFERENCES_GROUP)

static ShkTablebaseFolder *
get_folder (ShkTablebaseGroup *self)
{
  return self->folders[shk_rule_set_row_get (self->rule_set_row)];
}

static gboolean
is_complete (ShkTablebaseSurvey survey)
{
  return survey.n_tables > 0 && survey.n_sound == survey.n_tables;
}

static gboolean
is_begun (ShkTablebaseSurvey survey)
{
  return survey.most_pieces > survey.complete_pieces;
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
    return g_strdup (_ ("Ready for six pieces"));
  if (is_begun (survey))
    return g_strdup (survey.complete_pieces == SHK_USUAL_TABLEBASE_PIECES
                         ? _ ("Ready for five pieces, and partly for six")
                         : _ ("Partly prepared"));
  if (survey.complete_pieces == SHK_USUAL_TABLEBASE_PIECES)
    return g_strdup (_ ("Ready for five pieces. Six take up to an hour and 1 GB."));

  return g_strdup (_ ("Takes a few minutes and up to 25 MB. Nothing is downloaded."));
}

static const char *
choose_button_label (ShkTablebaseFolder *folder)
{
  ShkTablebaseSurvey survey = shk_tablebase_folder_get_survey (folder);

  if (shk_tablebase_folder_get_work (folder) == SHK_TABLEBASE_WORK_MAKING)
    return C_ ("endgame tables", "C_ancel");
  if (survey.n_faulty > 0)
    return C_ ("endgame tables", "Rep_air");
  if (is_begun (survey))
    return C_ ("endgame tables", "_Resume");

  return survey.complete_pieces == SHK_USUAL_TABLEBASE_PIECES
             ? C_ ("endgame tables", "P_repare Six")
             : C_ ("endgame tables", "P_repare");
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
  ShkTablebaseSurvey survey = shk_tablebase_folder_get_survey (get_folder (self));
  gboolean making = shk_tablebase_folder_get_work (get_folder (self)) == SHK_TABLEBASE_WORK_MAKING;
  g_autofree char *status = describe_status (get_folder (self));
  g_autofree char *markup = g_markup_escape_text (status, -1);
  g_autofree char *size = g_format_size (survey.n_bytes);

  adw_action_row_set_subtitle (self->status_row, markup);
  adw_action_row_set_subtitle (self->size_row, size);
  gtk_button_set_label (self->make_button, choose_button_label (get_folder (self)));
  gtk_progress_bar_set_fraction (self->progress_bar,
                                 shk_tablebase_folder_get_fraction (get_folder (self)));

  set_shown (self, self->make_button, survey.n_tables > 0 && !is_complete (survey));
  set_shown (self, self->progress_row, making);
  set_shown (self, self->size_row, !making && survey.n_bytes > 0);
}

/* The command line may have changed the folder since the last look. */
static void
check (ShkTablebaseGroup *self)
{
  shk_tablebase_folder_start (get_folder (self), SHK_TABLEBASE_WORK_CHECKING);
  update (self);
}

static void
on_finished (ShkTablebaseGroup *self, ShkTablebaseWork work, ShkTablebaseFolder *folder)
{
  g_autofree char *status = describe_status (folder);

  if (work != SHK_TABLEBASE_WORK_CHECKING)
    shk_widget_announce (GTK_WIDGET (self), status);
}

static void
on_make_clicked (ShkTablebaseGroup *self)
{
  if (shk_tablebase_folder_get_work (get_folder (self)) == SHK_TABLEBASE_WORK_MAKING)
    shk_tablebase_folder_cancel (get_folder (self));
  else
    shk_tablebase_folder_start (get_folder (self), SHK_TABLEBASE_WORK_MAKING);
}

static void
on_removal_answered (gpointer self, gboolean confirmed)
{
  if (confirmed && get_folder (self) != NULL)
    shk_tablebase_folder_start (get_folder (self), SHK_TABLEBASE_WORK_REMOVING);
}

static void
on_remove_clicked (ShkTablebaseGroup *self)
{
  shk_alert_present (&(ShkAlert){ _ ("Remove the Prepared Endings?"),
                                  _ ("Preparing them again can take up to an hour."), _ ("_Cancel"),
                                  _ ("_Remove"), TRUE },
                     GTK_WIDGET (self), on_removal_answered);
}

static void
shk_tablebase_group_dispose (GObject *object)
{
  ShkTablebaseGroup *self = SHK_TABLEBASE_GROUP (object);

  SHK_FOREACH_RULE_SET (each)
    {
      if (self->folders[each] != NULL)
        g_signal_handlers_disconnect_by_data (self->folders[each], self);
      g_clear_weak_pointer (&self->folders[each]);
    }

  G_OBJECT_CLASS (shk_tablebase_group_parent_class)->dispose (object);
}

static void
shk_tablebase_group_class_init (ShkTablebaseGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_tablebase_group_dispose;

  g_type_ensure (SHK_TYPE_RULE_SET_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/dialogs/shk-tablebase-group.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkTablebaseGroup, rule_set_row);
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
shk_tablebase_group_new (ShkTablebaseFolder *folders[SHK_N_RULE_SETS])
{
  ShkTablebaseGroup *self = g_object_new (SHK_TYPE_TABLEBASE_GROUP, NULL);

  SHK_FOREACH_RULE_SET (each)
    {
      g_set_weak_pointer (&self->folders[each], folders[each]);
      g_signal_connect_swapped (folders[each], "changed", G_CALLBACK (update), self);
      g_signal_connect_swapped (folders[each], "finished", G_CALLBACK (on_finished), self);
    }

  shk_rule_set_row_set (self->rule_set_row, shk_settings_get_study_rule_set ());
  g_signal_connect_swapped (self->rule_set_row, "notify::selected", G_CALLBACK (check), self);
  check (self);

  return ADW_PREFERENCES_GROUP (self);
}
