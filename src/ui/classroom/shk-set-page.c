#include "ui/classroom/shk-set-page.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "ui/classroom/shk-job-bar.h"
#include "ui/classroom/shk-puzzles-dialog.h"
#include "ui/classroom/shk-results-page.h"
#include "ui/classroom/shk-set-news.h"
#include "ui/classroom/shk-solutions-page.h"
#include "ui/classroom/shk-solving-page.h"
#include "ui/compat/shk-alert.h"
#include "ui/dialogs/shk-name-dialog.h"
#include "ui/dialogs/shk-print-dialog.h"
#include "ui/learn/shk-columns.h"
#include "ui/learn/shk-link-card.h"
#include "ui/learn/shk-position-tile.h"
#include "ui/shk-answer.h"
#include "ui/shk-export.h"
#include "ui/shk-menus.h"
#include "ui/shk-messages.h"
#include "ui/shk-pdn-request.h"
#include "ui/widgets/shk-overview.h"
#include "ui/widgets/shk-rows.h"

/* For the next that the solver has not solved. */
#define ANY_EXERCISE G_MAXUINT

struct _ShkSetPage
{
  ShkPage parent_instance;

  GtkMenuButton *menu_button;
  GtkLabel *name;
  GtkLabel *standing;
  ShkJobBar *job;
  GtkWidget *empty;
  GtkWidget *buttons;
  GtkWidget *solve_button;
  GtkWidget *name_button;
  AdwBin *holder;

  ShkDocuments *documents;
  ShkExerciseSet *set;
  /* NULL until somebody has been asked, and empty for no name. */
  char *solver;
  guint wanted;
};

G_DEFINE_FINAL_TYPE (ShkSetPage, shk_set_page, SHK_TYPE_PAGE)

static GPtrArray *
get_exercises (ShkSetPage *self)
{
  return shk_exercise_set_get_exercises (self->set);
}

static void
show_results (ShkSetPage *self)
{
  GtkWidget *columns = adw_bin_get_child (self->holder);
  guint n_exercises = 0;
  guint n_solved = 0;

  for (GtkWidget *tile = columns != NULL ? gtk_widget_get_first_child (columns) : NULL;
       tile != NULL; tile = gtk_widget_get_next_sibling (tile))
    {
      ShkSolving solving = shk_exercise_set_get_solving (self->set, self->solver, n_exercises++);
      g_autofree char *number = g_strdup_printf (_ ("Exercise %u"), n_exercises);

      shk_position_tile_set_caption (
          tile, number, solving != SHK_SOLVING_NONE ? shk_solving_get_name (solving) : NULL);
      n_solved += solving >= SHK_SOLVING_AFTER_MISS;
    }

  g_autofree char *count =
      g_strdup_printf (ngettext ("%u exercise", "%u exercises", n_exercises), n_exercises);
  /* Translators: a pupil’s name, and how many of a set’s exercises they have solved. */
  g_autofree char *own =
      g_strdup_printf (_ ("%s: %u of %u solved"),
                       self->solver != NULL && *self->solver != '\0' ? self->solver : _ ("No name"),
                       n_solved, n_exercises);

  gtk_label_set_text (self->standing, self->solver != NULL ? own : count);
  gtk_widget_set_visible (self->name_button, self->solver != NULL);
}

static void
start_solving (ShkSetPage *self)
{
  guint index = self->wanted;

  if (index == ANY_EXERCISE)
    for (index = 0; index < get_exercises (self)->len
                    && shk_exercise_set_get_solving (self->set, self->solver, index)
                           >= SHK_SOLVING_AFTER_MISS;)
      index++;
  if (get_exercises (self)->len == 0)
    return;

  index %= get_exercises (self)->len;
  if (shk_node_get_first_child (shk_record_get_root (get_exercises (self)->pdata[index])) != NULL)
    {
      shk_page_push (
          self, shk_solving_page_new (shk_page_get_session (self), self->set, self->solver, index));
      return;
    }

  g_autofree char *message = g_strdup_printf (_ ("Exercise %u has no solution"), index + 1);

  shk_notify (self, message);
}

static void
use_name (gpointer page, const char *name)
{
  ShkSetPage *self = page;

  g_free (self->solver);
  self->solver = g_strdup (name);
  if (*name != '\0')
    shk_exercise_set_add_solver (self->set, name);
  show_results (self);
}

static void
solve_as (gpointer page, const char *name)
{
  use_name (page, name);
  start_solving (page);
}

static void
ask_name (ShkSetPage *self, ShkNameFunc named)
{
  const ShkSolvings *solvings = shk_exercise_set_get_solvings (self->set);

  shk_ask_name (
      &(ShkNameQuestion){ _ ("Who Is Solving?"), _ ("A new name"), _ ("C_ontinue"),
                          .known = solvings != NULL ? shk_solvings_get_solvers (solvings) : NULL,
                          _ ("_Without a Name") },
      self, named);
}

static void
solve (ShkSetPage *self, guint index)
{
  self->wanted = index;
  if (self->solver != NULL)
    start_solving (self);
  else
    ask_name (self, solve_as);
}

static void
solve_next (ShkSetPage *self)
{
  solve (self, ANY_EXERCISE);
}

static void
on_tile_clicked (ShkSetPage *self, GtkWidget *tile)
{
  solve (self, shk_choice_get_index (tile));
}

static void
change_name (ShkSetPage *self)
{
  ask_name (self, use_name);
}

static void
show_exercises (ShkSetPage *self)
{
  GtkWidget *columns = shk_columns_new (SHK_POSITION_TILE_WIDTH);
  GPtrArray *exercises = get_exercises (self);

  for (guint i = 0; i < exercises->len; i++)
    {
      g_autofree char *goal = shk_exercise_describe_goal (exercises->pdata[i]);
      GtkWidget *tile = shk_position_tile_new (shk_record_get_start (exercises->pdata[i]), goal);

      shk_choice_set_index (tile, i);
      shk_connect_choice (tile, G_CALLBACK (on_tile_clicked), self);
      shk_columns_append (SHK_COLUMNS (columns), tile);
    }

  gtk_widget_set_visible (self->buttons, exercises->len > 0);
  gtk_widget_set_visible (self->empty, exercises->len == 0);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  adw_bin_set_child (self->holder, columns);
  gtk_label_set_text (self->name, shk_exercise_set_get_name (self->set));
  shk_page_set_title (self, shk_exercise_set_get_name (self->set), NULL);
  g_settings_set_string (shk_settings_get (), "exercise-set",
                         shk_exercise_set_get_name (self->set));
  shk_set_flag (self, "has-exercises", exercises->len > 0);
  show_results (self);
}

static void
on_added (ShkSetPage *self, GAsyncResult *result)
{
  shk_job_bar_end (self->job);
  shk_tell_of_set_job (self, result);
}

static void
add_chosen_puzzles (gpointer page, GPtrArray *exercises, guint most)
{
  ShkSetPage *self = page;

  shk_exercise_set_run_async (self->set,
                              &(ShkSetJob){ SHK_SET_ADD, exercises, .most = most,
                                            .progress = shk_job_bar_begin (self->job) },
                              SHK_ANSWER_TO (self, on_added));
}

static void
add_puzzles (ShkSetPage *self)
{
  shk_puzzles_dialog_present (self, add_chosen_puzzles);
}

static void
add_chosen_file (gpointer page, GFile *file)
{
  ShkSetPage *self = page;

  if (shk_check_may_read_exercises (self))
    shk_exercise_set_run_async (
        self->set,
        &(ShkSetJob){ SHK_SET_ADD, .file = file, .progress = shk_job_bar_begin (self->job) },
        SHK_ANSWER_TO (self, on_added));
}

static void
add_file (ShkSetPage *self)
{
  shk_choose_file (SHK_PDN_REQUEST (_ ("Add from a File"), NULL), GTK_WIDGET (self),
                   add_chosen_file);
}

static void
show_solutions (ShkSetPage *self)
{
  shk_page_push (self,
                 shk_solutions_page_new (shk_page_get_session (self), self->documents, self->set));
}

static void
show_everybodys_results (ShkSetPage *self)
{
  shk_page_push (self, shk_results_page_new (shk_page_get_session (self), self->set));
}

static void
print (ShkSetPage *self)
{
  shk_print_exercises (self, shk_exercise_set_get_name (self->set), get_exercises (self));
}

static void
export_set (ShkSetPage *self)
{
  shk_export_games (self, shk_exercise_set_get_name (self->set),
                    shk_exercises_write (get_exercises (self)));
}

static void
on_renamed (gpointer page, const char *name)
{
  ShkExerciseSet *set = SHK_SET_PAGE (page)->set;
  g_autofree char *clean = shk_exercise_sets_clean_name (name);

  if (*clean != '\0' && !g_str_equal (clean, shk_exercise_set_get_name (set)))
    shk_exercise_set_run_async (set, &(ShkSetJob){ SHK_SET_RENAME, .name = clean },
                                SHK_ANSWER_TO (page, shk_on_set_job_done));
}

static void
rename_set (ShkSetPage *self)
{
  shk_ask_name (&(ShkNameQuestion){ _ ("Rename"), _ ("Name"), _ ("_Rename"),
                                    shk_exercise_set_get_name (self->set) },
                self, on_renamed);
}

static void
on_deleted (ShkSetPage *self, GAsyncResult *result)
{
  if (shk_tell_of_set_job (self, result))
    shk_page_close (self);
}

static void
on_deletion_answered (gpointer page, gboolean confirmed)
{
  if (confirmed)
    shk_exercise_set_run_async (SHK_SET_PAGE (page)->set, &(ShkSetJob){ SHK_SET_DELETE },
                                SHK_ANSWER_TO (page, on_deleted));
}

static void
delete_set (ShkSetPage *self)
{
  shk_alert_present (
      &(ShkAlert){ _ ("Delete the Set?"),
                   _ ("Its exercises and everybody’s results for it will be erased."),
                   _ ("_Cancel"), _ ("_Delete"), TRUE },
      GTK_WIDGET (self), on_deletion_answered);
}

/* A position may have been added while the page was out of sight. */
static void
on_map (ShkSetPage *self)
{
  shk_exercise_set_run_async (self->set, &(ShkSetJob){ SHK_SET_LOAD },
                              SHK_ANSWER_TO (self, shk_on_set_job_done));
}

static gboolean
shk_set_page_grab_focus (GtkWidget *widget)
{
  ShkSetPage *self = SHK_SET_PAGE (widget);

  if (gtk_widget_get_visible (self->buttons))
    return gtk_widget_grab_focus (self->solve_button);

  return gtk_widget_child_focus (gtk_widget_get_visible (self->empty) ? self->empty : widget,
                                 GTK_DIR_TAB_FORWARD);
}

static void
shk_set_page_dispose (GObject *object)
{
  ShkSetPage *self = SHK_SET_PAGE (object);

  if (self->set != NULL)
    g_signal_handlers_disconnect_by_data (self->set, self);
  g_clear_object (&self->set);
  g_clear_pointer (&self->solver, g_free);

  G_OBJECT_CLASS (shk_set_page_parent_class)->dispose (object);
}

static void
shk_set_page_class_init (ShkSetPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_set_page_dispose;
  SHK_PAGE_CLASS (klass)->job = SHK_PAGE_JOB_FINDING_SOLUTIONS;
  widget_class->grab_focus = shk_set_page_grab_focus;
  shk_class_install_flags (klass, (const char *[]){ "has-exercises", NULL });

  g_type_ensure (SHK_TYPE_JOB_BAR);
  g_type_ensure (SHK_TYPE_LINK_CARD);
  g_type_ensure (SHK_TYPE_OVERVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/classroom/shk-set-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkSetPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ShkSetPage, name);
  gtk_widget_class_bind_template_child (widget_class, ShkSetPage, standing);
  gtk_widget_class_bind_template_child (widget_class, ShkSetPage, job);
  gtk_widget_class_bind_template_child (widget_class, ShkSetPage, empty);
  gtk_widget_class_bind_template_child (widget_class, ShkSetPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, ShkSetPage, solve_button);
  gtk_widget_class_bind_template_child (widget_class, ShkSetPage, name_button);
  gtk_widget_class_bind_template_child (widget_class, ShkSetPage, holder);
  gtk_widget_class_bind_template_callback (widget_class, solve_next);
  gtk_widget_class_bind_template_callback (widget_class, change_name);
}

static void
shk_set_page_init (ShkSetPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button, shk_menus_get ("exercise-set"));

  static const ShkAction uses[] = {
    { "solutions", G_CALLBACK (show_solutions), NULL, "has-exercises" },
    { "results", G_CALLBACK (show_everybodys_results), NULL, "has-exercises" },
    { "print", G_CALLBACK (print), "<Control>p", "has-exercises" },
    { "export", G_CALLBACK (export_set), NULL, "has-exercises" },
    { NULL },
  };
  static const ShkAction changes[] = {
    { "add-puzzles", G_CALLBACK (add_puzzles), NULL, "idle" },
    { "add-file", G_CALLBACK (add_file), NULL, "idle" },
    { "rename", G_CALLBACK (rename_set), NULL, "idle" },
    { "delete", G_CALLBACK (delete_set), NULL, "idle" },
    { NULL },
  };

  shk_page_add_actions (self, uses, self, self);
  shk_page_add_actions (self, changes, self, self->job);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
}

ShkPage *
shk_set_page_new (ShkPlaySession *session, ShkDocuments *documents, ShkExerciseSet *set)
{
  ShkSetPage *self = shk_page_new (SHK_TYPE_SET_PAGE, session);

  self->documents = documents;
  self->set = g_object_ref (set);
  shk_follow (set, "changed", show_exercises, self);
  shk_follow (set, "results-changed", show_results, self);
  shk_follow (set, "renamed", shk_documents_follow_rename, documents);
  show_exercises (self);

  return SHK_PAGE (self);
}
