#include "ui/classroom/shk-results-page.h"

#include <glib/gi18n.h>

#include "ui/compat/shk-alert.h"
#include "ui/shk-export.h"
#include "ui/widgets/shk-overview.h"
#include "ui/widgets/shk-rows.h"

struct _ShkResultsPage
{
  ShkPage parent_instance;

  GtkWidget *empty;
  GtkListBox *rows;

  ShkExerciseSet *set;
  char *removed;
};

G_DEFINE_FINAL_TYPE (ShkResultsPage, shk_results_page, SHK_TYPE_PAGE)

static GBytes *
take_text (gpointer text, GError **error)
{
  return g_bytes_new (text, strlen (text));
}

static void
export_results (ShkResultsPage *self)
{
  shk_export (self,
              &(ShkFileRequest){ _ ("Export"), _ ("Spreadsheets (CSV)"), "csv",
                                 shk_exercise_set_get_name (self->set) },
              take_text,
              shk_solvings_format_csv (shk_exercise_set_get_solvings (self->set),
                                       shk_exercise_set_get_exercises (self->set)),
              g_free);
}

static void
on_removal_answered (gpointer page, gboolean confirmed)
{
  if (confirmed)
    shk_exercise_set_remove_solver (SHK_RESULTS_PAGE (page)->set, SHK_RESULTS_PAGE (page)->removed);
}

static void
ask_to_remove (ShkResultsPage *self, GtkWidget *button)
{
  g_free (self->removed);
  self->removed = g_strdup (shk_choice_get_text (button));

  /* Translators: the %s is a pupil’s name. */
  g_autofree char *body = g_strdup_printf (
      _ ("The name “%s” and its results in every set will be erased."), self->removed);

  shk_alert_present (
      &(ShkAlert){ _ ("Remove the Name?"), body, _ ("_Cancel"), _ ("_Remove"), TRUE },
      GTK_WIDGET (self), on_removal_answered);
}

/* A line for each way that some exercises stand, with their numbers: "1–4, 7". */
static char *
describe_results (ShkResultsPage *self, const char *solver)
{
  guint n_exercises = shk_exercise_set_get_exercises (self->set)->len;
  GString *text = g_string_new (NULL);

  for (int solving = SHK_SOLVING_SOLVED; solving >= 0; solving--)
    {
      guint n_runs = 0;

      for (guint first = 0, end = 0; first < n_exercises; first = ++end)
        {
          while (end < n_exercises
                 && shk_exercise_set_get_solving (self->set, solver, end) == (ShkSolving) solving)
            end++;
          if (end == first)
            continue;

          if (n_runs++ == 0)
            g_string_append_printf (text, "%s%s: ", text->len > 0 ? "\n" : "",
                                    shk_solving_get_name (solving));
          g_string_append_printf (text, "%s%u", n_runs > 1 ? ", " : "", first + 1);
          if (end > first + 1)
            g_string_append_printf (text, "–%u", end);
        }
    }

  return g_string_free (text, FALSE);
}

static void
add_row (ShkResultsPage *self, const char *solver)
{
  GPtrArray *exercises = shk_exercise_set_get_exercises (self->set);
  g_autofree char *results = describe_results (self, solver);
  AdwActionRow *row = shk_row_new (solver, results);
  guint counts[SHK_N_SOLVINGS];

  shk_solvings_count (shk_exercise_set_get_solvings (self->set), solver, exercises, counts);

  g_autofree char *score = g_strdup_printf (
      "%u/%u", counts[SHK_SOLVING_SOLVED] + counts[SHK_SOLVING_AFTER_MISS], exercises->len);

  adw_action_row_add_suffix (row,
                             g_object_new (GTK_TYPE_LABEL, "label", score, "css-classes",
                                           (const char *[]){ "heading", "numeric", NULL }, NULL));

  GtkWidget *button = shk_row_add_button (row, "user-trash-symbolic", _ ("Remove"));

  shk_choice_set_text (button, solver);
  shk_connect_choice (button, G_CALLBACK (ask_to_remove), self);
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
}

static void
show_results (ShkResultsPage *self)
{
  const ShkSolvings *solvings = shk_exercise_set_get_solvings (self->set);
  const char *const *solvers =
      solvings != NULL ? shk_solvings_get_solvers (solvings) : (const char *[]){ NULL };

  shk_remove_children (self->rows);
  gtk_widget_set_visible (self->empty, solvers[0] == NULL);
  for (guint i = 0; solvers[i] != NULL; i++)
    add_row (self, solvers[i]);
}

static gboolean
shk_results_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (SHK_RESULTS_PAGE (widget)->rows));

  return first != NULL ? gtk_widget_grab_focus (first)
                       : gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
shk_results_page_dispose (GObject *object)
{
  ShkResultsPage *self = SHK_RESULTS_PAGE (object);

  if (self->set != NULL)
    g_signal_handlers_disconnect_by_data (self->set, self);
  g_clear_object (&self->set);
  g_clear_pointer (&self->removed, g_free);

  G_OBJECT_CLASS (shk_results_page_parent_class)->dispose (object);
}

static void
shk_results_page_class_init (ShkResultsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_results_page_dispose;
  widget_class->grab_focus = shk_results_page_grab_focus;

  g_type_ensure (SHK_TYPE_OVERVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/classroom/shk-results-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkResultsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, ShkResultsPage, rows);
  gtk_widget_class_bind_template_callback (widget_class, export_results);
}

static void
shk_results_page_init (ShkResultsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

ShkPage *
shk_results_page_new (ShkPlaySession *session, ShkExerciseSet *set)
{
  ShkResultsPage *self = shk_page_new (SHK_TYPE_RESULTS_PAGE, session);

  self->set = g_object_ref (set);
  shk_page_set_title (self, _ ("Results"), shk_exercise_set_get_name (set));
  shk_follow (set, "results-changed", show_results, self);
  show_results (self);

  return SHK_PAGE (self);
}
