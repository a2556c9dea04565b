#include "ui/classroom/shk-solutions-page.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "pdn/shk-move-text.h"
#include "ui/classroom/shk-set-news.h"
#include "ui/compat/shk-alert.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/shk-answer.h"
#include "ui/widgets/shk-icon-button.h"
#include "ui/widgets/shk-overview.h"
#include "ui/widgets/shk-rows.h"
#include "ui/widgets/shk-small-board.h"
#include "ui/widgets/shk-whole-moves.h"

#define BOARD_SIZE 96
#define MAX_PLIES_SHOWN 15

typedef struct
{
  ShkSoundness soundness;
  char text[];
} Verdict;

struct _ShkSolutionsPage
{
  ShkPage parent_instance;

  GtkLabel *summary;
  GtkListBox *rows;

  ShkDocuments *documents;
  ShkExerciseSet *set;
  /* By the digest of an exercise's text, so that only one that has changed is checked again. */
  GHashTable *verdicts;
  GCancellable *checking;
  guint checked;
  guint removed;
};

G_DEFINE_FINAL_TYPE (ShkSolutionsPage, shk_solutions_page, SHK_TYPE_PAGE)

static GPtrArray *
get_exercises (ShkSolutionsPage *self)
{
  return shk_exercise_set_get_exercises (self->set);
}

static const Verdict *
get_verdict (ShkSolutionsPage *self, guint index)
{
  ShkGamePlace place = shk_exercise_set_get_place (self->set, index);

  return g_hash_table_lookup (self->verdicts, place.digest);
}

static guint
count_other_moves (const ShkRecord *exercise)
{
  guint count = 0;

  for (const ShkNode *node = shk_record_get_root (exercise); node != NULL;
       node = shk_node_get_next_in_tree (node))
    count += shk_node_get_ply (node) % 2 == 1 && shk_node_starts_variation (node)
             && shk_exercise_leads_to (node);

  return count;
}

static char *
describe_solution (const ShkRecord *exercise)
{
  const ShkNode *root = shk_record_get_root (exercise);
  ShkRoute routes[MAX_PLIES_SHOWN];
  guint length = 0;
  const ShkNode *node = shk_node_get_first_child (root);

  for (; node != NULL && length < MAX_PLIES_SHOWN; node = shk_node_get_first_child (node))
    routes[length++] = *shk_node_get_route (node);

  g_auto (GStrv) moves = shk_move_text_format_line (
      shk_node_get_position (root), shk_node_get_next_number (root), routes, length);
  g_autofree char *line = g_strjoinv (" ", moves);
  guint n_others = count_other_moves (exercise);
  g_autofree char *others = g_strdup_printf (
      ngettext ("%u other move is accepted too.", "%u other moves are accepted too.", n_others),
      n_others);

  return g_strconcat (line, node != NULL ? " …" : "", n_others > 0 ? "\n" : NULL, others, NULL);
}

static void
show_verdict (ShkSolutionsPage *self, guint index)
{
  static const char *const styles[] = { [SHK_EXERCISE_SOUND] = "success",
                                        [SHK_EXERCISE_LATER_CHOICE] = NULL,
                                        [SHK_EXERCISE_SECOND_SOLUTION] = "warning",
                                        [SHK_EXERCISE_FAULTY] = "error" };
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, (int) index);
  GtkWidget *label = g_object_get_data (G_OBJECT (row), "verdict");
  const Verdict *verdict = get_verdict (self, index);
  g_autofree char *spoken =
      g_strjoin (". ", shk_choice_get_text (row), verdict != NULL ? verdict->text : NULL, NULL);

  shk_label_set_text_with_moves (GTK_LABEL (label),
                                 verdict != NULL ? verdict->text : _ ("Not checked yet"));
  gtk_widget_set_css_classes (
      label, (const char *[]){ "caption",
                               verdict != NULL ? styles[verdict->soundness] : "dim-label", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void check_next (ShkSolutionsPage *self);

static void
on_checked (ShkSolutionsPage *self, GAsyncResult *result)
{
  ShkSoundness soundness;
  g_autofree char *text = shk_exercise_check_finish (result, &soundness);

  if (text == NULL)
    return;

  Verdict *verdict = g_malloc (sizeof (Verdict) + strlen (text) + 1);
  ShkGamePlace place = shk_exercise_set_get_place (self->set, self->checked);

  verdict->soundness = soundness;
  g_strlcpy (verdict->text, text, strlen (text) + 1);
  g_hash_table_insert (self->verdicts, g_strdup (place.digest), verdict);
  check_next (self);
}

static void
stop_checking (ShkSolutionsPage *self)
{
  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
}

static void
check_next (ShkSolutionsPage *self)
{
  guint n_exercises = get_exercises (self)->len;
  guint n_doubtful = 0;

  stop_checking (self);
  for (self->checked = 0; self->checked < n_exercises && get_verdict (self, self->checked) != NULL;
       self->checked++)
    {
      n_doubtful += get_verdict (self, self->checked)->soundness >= SHK_EXERCISE_SECOND_SOLUTION;
      show_verdict (self, self->checked);
    }

  g_autofree char *progress =
      g_strdup_printf (_ ("Checking exercise %u of %u…"), self->checked + 1, n_exercises);
  g_autofree char *doubts = g_strdup_printf (
      ngettext ("%u exercise needs a look", "%u exercises need a look", n_doubtful), n_doubtful);
  const char *outcome = n_doubtful > 0 ? doubts : _ ("Every solution works");
  gboolean may_check = shk_get_flag (shk_page_get_session (self), "engine-help-allowed");

  if (self->checked == n_exercises)
    {
      gtk_label_set_text (self->summary, n_exercises > 0 ? outcome : _ ("No Exercises Yet"));
      if (gtk_widget_get_mapped (GTK_WIDGET (self)))
        shk_widget_announce (GTK_WIDGET (self), gtk_label_get_text (self->summary));
      return;
    }

  gtk_label_set_text (self->summary,
                      may_check ? progress : _ ("Checking waits until your online game is over"));
  if (!may_check || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->checking = g_cancellable_new ();
  shk_exercise_check_async (get_exercises (self)->pdata[self->checked], self->checking,
                            SHK_ANSWER_TO (self, on_checked));
}

static void
edit (ShkSolutionsPage *self, GtkWidget *button)
{
  guint index = shk_choice_get_index (button);
  g_autoptr (GFile) file = shk_exercise_set_dup_file (self->set);
  ShkOrigin origin = { .file = file, .place = shk_exercise_set_get_place (self->set, index) };

  shk_documents_open (self->documents, shk_record_copy (get_exercises (self)->pdata[index]),
                      &origin, SHK_MODE_ANALYZING);
}

static void
on_removal_answered (gpointer page, gboolean confirmed)
{
  ShkSolutionsPage *self = page;

  if (confirmed && self->removed < get_exercises (self)->len)
    shk_exercise_set_run_async (self->set, &(ShkSetJob){ SHK_SET_REMOVE, .index = self->removed },
                                SHK_ANSWER_TO (self, shk_on_set_job_done));
}

static void
ask_to_remove (ShkSolutionsPage *self, GtkWidget *button)
{
  self->removed = shk_choice_get_index (button);

  g_autofree char *heading = g_strdup_printf (_ ("Remove Exercise %u?"), self->removed + 1);

  shk_alert_present (&(ShkAlert){ heading, _ ("The exercises after it get new numbers."),
                                  _ ("_Cancel"), _ ("_Remove"), TRUE },
                     GTK_WIDGET (self), on_removal_answered);
}

static GtkWidget *
new_text (const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0F,
                    "hexpand", TRUE, "css-classes", (const char *[]){ style, NULL }, NULL);

  shk_label_set_text_with_moves (GTK_LABEL (label), text);

  return label;
}

static GtkWidget *
new_button (ShkSolutionsPage *self,
            guint index,
            const char *icon,
            const char *name,
            GCallback clicked)
{
  GtkWidget *button = g_object_new (SHK_TYPE_ICON_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "has-frame", FALSE, NULL);

  shk_choice_set_index (button, index);
  shk_connect_choice (button, clicked, self);

  return button;
}

static void
add_row (ShkSolutionsPage *self, guint index)
{
  const ShkRecord *exercise = get_exercises (self)->pdata[index];
  g_autofree char *goal = shk_exercise_describe_goal (exercise);
  g_autofree char *heading = g_strdup_printf ("%u. %s", index + 1, goal);
  g_autofree char *solution = describe_solution (exercise);
  g_autofree char *spoken = g_strjoin (" ", heading, solution, NULL);
  GtkWidget *board = shk_small_board_new (BOARD_SIZE);
  GtkWidget *verdict = new_text ("", NULL);
  GtkBox *texts =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 9, "css-classes",
                              (const char *[]){ "solution", NULL }, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  shk_small_board_set_position (SHK_SMALL_BOARD (board), shk_record_get_start (exercise), FALSE);
  gtk_widget_set_valign (board, GTK_ALIGN_START);
  gtk_box_append (texts, new_text (heading, "heading"));
  gtk_box_append (texts, new_text (solution, "caption"));
  gtk_box_append (texts, verdict);
  gtk_box_append (
      buttons, new_button (self, index, "document-edit-symbolic", _ ("Edit"), G_CALLBACK (edit)));
  gtk_box_append (buttons, new_button (self, index, "user-trash-symbolic", _ ("Remove"),
                                       G_CALLBACK (ask_to_remove)));
  gtk_box_append (box, board);
  gtk_box_append (box, GTK_WIDGET (texts));
  gtk_box_append (box, GTK_WIDGET (buttons));

  g_object_set_data (G_OBJECT (row), "verdict", verdict);
  shk_choice_set_text (row, spoken);
  gtk_list_box_append (self->rows, row);
  show_verdict (self, index);
}

static void
show_exercises (ShkSolutionsPage *self)
{
  shk_remove_children (self->rows);
  for (guint i = 0; i < get_exercises (self)->len; i++)
    add_row (self, i);

  gtk_widget_set_visible (GTK_WIDGET (self->rows), get_exercises (self)->len > 0);
  check_next (self);
}

/* An exercise may have been edited while the page was out of sight. */
static void
on_map (ShkSolutionsPage *self)
{
  shk_exercise_set_run_async (self->set, &(ShkSetJob){ SHK_SET_LOAD },
                              SHK_ANSWER_TO (self, shk_on_set_job_done));
  check_next (self);
}

static gboolean
shk_solutions_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (SHK_SOLUTIONS_PAGE (widget)->rows));

  return first != NULL ? gtk_widget_grab_focus (first)
                       : gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
shk_solutions_page_dispose (GObject *object)
{
  ShkSolutionsPage *self = SHK_SOLUTIONS_PAGE (object);

  stop_checking (self);
  if (self->set != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->set, self);
      g_signal_handlers_disconnect_by_data (shk_page_get_session (self), self);
    }
  g_clear_object (&self->set);
  g_clear_pointer (&self->verdicts, g_hash_table_unref);

  G_OBJECT_CLASS (shk_solutions_page_parent_class)->dispose (object);
}

static void
shk_solutions_page_class_init (ShkSolutionsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_solutions_page_dispose;
  widget_class->grab_focus = shk_solutions_page_grab_focus;

  g_type_ensure (SHK_TYPE_OVERVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/classroom/shk-solutions-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkSolutionsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, ShkSolutionsPage, rows);
}

static void
shk_solutions_page_init (ShkSolutionsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->verdicts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_signal_connect_after (self, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_checking), NULL);
}

ShkPage *
shk_solutions_page_new (ShkPlaySession *session, ShkDocuments *documents, ShkExerciseSet *set)
{
  ShkSolutionsPage *self = shk_page_new (SHK_TYPE_SOLUTIONS_PAGE, session);

  self->documents = documents;
  self->set = g_object_ref (set);
  shk_page_set_title (self, _ ("Solutions"), shk_exercise_set_get_name (set));
  shk_follow (set, "changed", show_exercises, self);
  shk_follow (session, "notify::engine-help-allowed", check_next, self);
  show_exercises (self);

  return SHK_PAGE (self);
}
