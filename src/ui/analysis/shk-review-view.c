#include "ui/analysis/shk-review-view.h"

#include <glib/gi18n.h>

#include "app/shk-editing.h"
#include "app/shk-reviewer.h"
#include "coach/review/shk-recap.h"
#include "ui/analysis/shk-chances-graph.h"
#include "ui/analysis/shk-remark-card.h"
#include "ui/analysis/shk-remark-lines.h"
#include "ui/analysis/shk-review-summary.h"
#include "ui/board/shk-line-player.h"
#include "ui/shk-actions.h"
#include "ui/shk-memory.h"
#include "ui/shk-messages.h"
#include "ui/shk-stepping.h"

struct _ShkReviewView
{
  GtkBox parent_instance;

  GtkProgressBar *bar;
  ShkChancesGraph *graph;
  ShkRemarkCard *card;
  ShkRemarkLines *lines;
  ShkReviewSummary *summary;

  ShkDocument *document;
  ShkCursor *cursor;
  ShkBoard *board;
  GActionMap *actions;
  ShkReviewer *reviewer;
  ShkLinePlayer *player;

  gboolean started;
  /* Whether the user has stepped, or looked at a line, since the review started. */
  gboolean has_moved;
  gboolean shows_summary;
  gboolean shows_line;
  /* The move whose lines are written out, counted from 1; or zero. */
  guint lines_ply;
  char *title;
  char *body;
};

G_DEFINE_FINAL_TYPE (ShkReviewView, shk_review_view, GTK_TYPE_BOX)

enum
{
  CHANGED,
  RETRY,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* As far as it has come; NULL while the view is stopped. */
static const ShkReview *
get_review (ShkReviewView *self)
{
  return self->started ? shk_reviewer_get_review (self->reviewer) : NULL;
}

static gboolean
is_finished (ShkReviewView *self)
{
  return self->started && !shk_get_flag (self->reviewer, "running");
}

/* The cursor's, or where its variation leaves the main line. */
static guint
get_main_ply (ShkReviewView *self)
{
  ShkNode *node = shk_cursor_get_node (self->cursor);

  while (shk_node_get_variation_start (node) != NULL)
    node = shk_node_get_parent (shk_node_get_variation_start (node));

  return shk_node_get_ply (node);
}

static const ShkJudgement *
get_judgement (ShkReviewView *self)
{
  guint ply = shk_node_get_ply (shk_cursor_get_node (self->cursor));

  return self->started && ply > shk_reviewer_get_first_judged (self->reviewer)
                 && ply == get_main_ply (self)
             ? &get_review (self)->plies[ply - 1]
             : NULL;
}

/* The ply after the nearest one in the direction of @step, or zero. In a game with nothing worse,
 * an inaccuracy counts. */
static guint
find_mistake (ShkReviewView *self, int step)
{
  const ShkReview *review = get_review (self);
  int n_plies = review != NULL ? (int) shk_game_get_n_plies (review->game) : 0;
  ShkVerdict least = SHK_VERDICT_INACCURACY;

  for (int ply = 0; ply < n_plies; ply++)
    if (review->plies[ply].verdict >= SHK_VERDICT_MISTAKE)
      least = SHK_VERDICT_MISTAKE;

  for (int ply = (int) get_main_ply (self) + step; ply > 0 && ply <= n_plies; ply += step)
    if (review->plies[ply - 1].verdict >= least)
      return ply;

  return 0;
}

static void
update_actions (ShkReviewView *self)
{
  shk_actions_enable (self->actions, "previous-mistake", find_mistake (self, -1) != 0);
  shk_actions_enable (self->actions, "next-mistake", find_mistake (self, 1) != 0);
  shk_actions_enable (self->actions, "show-line",
                      self->started && gtk_widget_get_visible (GTK_WIDGET (self->lines)));
  shk_actions_enable (self->actions, "return", self->shows_line);
  shk_actions_enable (self->actions, "annotate", is_finished (self));
  shk_actions_enable (self->actions, "summary", is_finished (self));
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, "summary")),
      g_variant_new_boolean (self->shows_summary));
}

/* A verdict is on a move in its position, so an edit leaves the earlier ones true. */
static void
update_marks (ShkReviewView *self)
{
  const ShkReview *review = shk_reviewer_get_review (self->reviewer);
  g_autoptr (ShkGame) game = shk_record_to_game (shk_cursor_get_record (self->cursor), NULL);
  guint n_plies = review != NULL ? shk_game_count_shared_plies (review->game, game) : 0;
  guint8 *glyphs = g_new (guint8, n_plies);
  g_autoptr (GBytes) marks = g_bytes_new_take (glyphs, n_plies);

  for (guint ply = 0; ply < n_plies; ply++)
    glyphs[ply] = shk_remark_get_mark (&review->plies[ply]);

  shk_cursor_set_marks (self->cursor, marks);
}

static void
return_to_move (ShkReviewView *self)
{
  if (shk_review_view_leave_line (self))
    shk_cursor_show_on_board (self->cursor, self->board, NULL);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
go_to_ply (ShkReviewView *self, guint ply)
{
  ShkNode *node = shk_record_find_ply (shk_cursor_get_record (self->cursor), ply);

  self->shows_summary = FALSE;
  if (node != shk_cursor_get_node (self->cursor))
    shk_cursor_go_to (self->cursor, node);
  else
    return_to_move (self);
}

static void
go_to_previous_mistake (ShkReviewView *self)
{
  go_to_ply (self, find_mistake (self, -1));
}

static void
go_to_next_mistake (ShkReviewView *self)
{
  go_to_ply (self, find_mistake (self, 1));
}

static void
on_moved (ShkReviewView *self)
{
  self->has_moved = TRUE;
  self->shows_summary = FALSE;
}

static void
on_summary_switched (ShkReviewView *self, GVariant *on)
{
  self->shows_summary = g_variant_get_boolean (on);
  return_to_move (self);
}

static void
enter_line (ShkReviewView *self)
{
  self->has_moved = TRUE;
  if (self->shows_line)
    return;

  self->shows_line = TRUE;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_line_chosen (ShkReviewView *self, const ShkRemarkLine *line, guint n_plies)
{
  shk_line_player_stop (self->player);
  enter_line (self);
  shk_board_show_line (self->board, &get_judgement (self)->explanation.start, line->routes,
                       n_plies);
}

static void
on_line_played (gpointer self, guint n_played, guint length)
{
  shk_remark_lines_set_current (SHK_REVIEW_VIEW (self)->lines, n_played);
}

static void
play_line (ShkReviewView *self)
{
  const ShkJudgement *judgement = get_judgement (self);
  ShkRemarkLine lines[SHK_MAX_REMARK_LINES];

  shk_remark_list_lines (judgement, lines);
  enter_line (self);
  shk_line_player_play (self->player, &judgement->explanation.start, lines[0].routes,
                        lines[0].length);

  /* So that the arrow keys take over from the player. */
  gtk_widget_grab_focus (GTK_WIDGET (self->lines));
}

static void
annotate (ShkReviewView *self)
{
  if (shk_document_add_review (self->document, get_review (self)))
    shk_notify (self, _ ("Review added to the game"));
  else
    shk_notify (self, _ ("The game has this review already"));
}

static void
retry (GtkWidget *widget, const char *action, GVariant *sides)
{
  g_signal_emit (widget, signals[RETRY], 0, get_review (SHK_REVIEW_VIEW (widget)),
                 g_variant_get_uint32 (sides));
}

static void
show_progress (ShkReviewView *self)
{
  const ShkReview *review = get_review (self);
  guint first = shk_reviewer_get_first_judged (self->reviewer);

  gtk_progress_bar_set_fraction (self->bar,
                                 1 - (double) first / shk_game_get_n_plies (review->game));
  shk_chances_graph_show (self->graph, review, first);
  update_marks (self);
  update_actions (self);

  if (is_finished (self))
    shk_review_summary_show (self->summary, review, shk_cursor_get_record (self->cursor),
                             shk_document_get_own_sides (self->document));
}

static void
on_judged (ShkReviewView *self)
{
  show_progress (self);
  if (self->lines_ply == 0 && get_judgement (self) != NULL && !is_finished (self))
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_finished (ShkReviewView *self)
{
  shk_memory_queue_trim ();

  if (self->has_moved)
    {
      if (self->lines_ply == 0)
        g_signal_emit (self, signals[CHANGED], 0);
      if (gtk_widget_get_mapped (GTK_WIDGET (self)))
        shk_notify (self, _ ("The review is finished"));
      return;
    }

  const ShkRecord *record = shk_cursor_get_record (self->cursor);
  const ShkJudgement *key =
      shk_recap_find_key_error (get_review (self), shk_record_get_result (record),
                                shk_document_get_own_sides (self->document));

  if (key != NULL)
    go_to_ply (self, key - get_review (self)->plies + 1);
  self->shows_summary = TRUE;
  g_signal_emit (self, signals[CHANGED], 0);
}

static gboolean
shk_review_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SHK_REVIEW_VIEW (widget)->card));
}

/* A line must not play on, and be spoken, behind another page. */
static void
shk_review_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (shk_review_view_parent_class)->unmap (widget);

  if (SHK_REVIEW_VIEW (widget)->player != NULL)
    shk_line_player_stop (SHK_REVIEW_VIEW (widget)->player);
}

static void
shk_review_view_dispose (GObject *object)
{
  ShkReviewView *self = SHK_REVIEW_VIEW (object);

  if (self->reviewer != NULL)
    shk_reviewer_cancel (self->reviewer);
  g_clear_object (&self->reviewer);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->player, shk_line_player_free);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->body, g_free);

  G_OBJECT_CLASS (shk_review_view_parent_class)->dispose (object);
}

static void
shk_review_view_class_init (ShkReviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_review_view_dispose;
  widget_class->grab_focus = shk_review_view_grab_focus;
  widget_class->unmap = shk_review_view_unmap;

  signals[CHANGED] = shk_class_install_signal (klass, "changed", 0);
  signals[RETRY] = shk_class_install_signal (klass, "retry", 2, G_TYPE_POINTER, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "review.retry", "u", retry);

  g_type_ensure (SHK_TYPE_CHANCES_GRAPH);
  g_type_ensure (SHK_TYPE_REMARK_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/analysis/shk-review-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkReviewView, bar);
  gtk_widget_class_bind_template_child (widget_class, ShkReviewView, graph);
  gtk_widget_class_bind_template_child (widget_class, ShkReviewView, card);
  gtk_widget_class_bind_template_callback (widget_class, go_to_ply);
}

static void
shk_review_view_init (ShkReviewView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  self->lines = g_object_new (SHK_TYPE_REMARK_LINES, NULL);
  self->summary = g_object_new (SHK_TYPE_REVIEW_SUMMARY, NULL);
  shk_remark_card_append (self->card, GTK_WIDGET (self->lines));
  shk_remark_card_append (self->card, GTK_WIDGET (self->summary));
  shk_follow (self->lines, "line-chosen", on_line_chosen, self);
  shk_follow (self->summary, "ply-chosen", go_to_ply, self);
}

void
shk_review_view_attach (ShkReviewView *self,
                        GtkWidget *page,
                        ShkDocument *document,
                        ShkBoard *board,
                        ShkLibrary *library)
{
  static const ShkAction actions[] = {
    { "previous-mistake", G_CALLBACK (go_to_previous_mistake), "<Control>Page_Up" },
    { "next-mistake", G_CALLBACK (go_to_next_mistake), "<Control>Page_Down" },
    { "show-line", G_CALLBACK (play_line) },
    { "return", G_CALLBACK (return_to_move), "Escape" },
    { "annotate", G_CALLBACK (annotate) },
    { NULL },
  };
  g_autoptr (GSimpleAction) summary =
      g_simple_action_new_stateful ("summary", NULL, g_variant_new_boolean (FALSE));

  self->document = document;
  self->cursor = shk_document_get_cursor (document);
  self->board = board;
  self->reviewer = shk_reviewer_new (library);
  self->player = shk_line_player_new (board, on_line_played, self);

  shk_actions_add (self->actions, actions, self);
  g_action_map_add_action (self->actions, G_ACTION (summary));
  shk_actions_add_keys (page, "review", actions);
  gtk_widget_insert_action_group (page, "review", G_ACTION_GROUP (self->actions));

  shk_bind (self->reviewer, "running", self->bar, "visible");
  shk_follow (self->reviewer, "judged", on_judged, self);
  shk_follow (self->reviewer, "finished", on_finished, self);
  shk_follow (self->cursor, "reset", update_marks, self);
  shk_follow (self->cursor, "moved", on_moved, self);
  shk_follow (summary, "change-state", on_summary_switched, self);
  update_actions (self);
}

void
shk_review_view_start (ShkReviewView *self)
{
  const ShkRecord *record = shk_cursor_get_record (self->cursor);
  g_autoptr (ShkGame) game = shk_record_to_game (record, NULL);

  shk_reviewer_start (self->reviewer, game,
                      shk_node_get_next_number (shk_record_get_root (record)));
  self->started = TRUE;
  self->has_moved = FALSE;
  self->shows_summary &= is_finished (self);
  self->lines_ply = G_MAXUINT;
  show_progress (self);
}

void
shk_review_view_stop (ShkReviewView *self)
{
  shk_review_view_leave_line (self);
  shk_reviewer_cancel (self->reviewer);
  self->started = FALSE;
  update_marks (self);
  update_actions (self);
}

void
shk_review_view_forget (ShkReviewView *self)
{
  shk_reviewer_forget (self->reviewer);
  shk_review_view_stop (self);
}

static void
describe_move (ShkReviewView *self, const ShkJudgement *judgement, ShkStatus *status)
{
  status->title = self->title =
      g_strjoin (" · ", status->title, shk_remark_get_title (judgement), NULL);
  self->body = shk_remark_to_text (judgement);
  if (self->body == NULL)
    return;

  status->body = self->body;
  status->tone = judgement->praise != SHK_PRAISE_NONE ? SHK_TONE_PRAISE : SHK_TONE_WARNING;

  if (self->shows_line)
    *status =
        (ShkStatus){ SHK_TONE_RESULT, self->title, self->body, _ ("_Return"), "review.return" };
  else if (gtk_widget_get_visible (GTK_WIDGET (self->lines)))
    {
      /* Translators: the button plays a line of moves on the board. Keep it short. */
      status->button_label = _ ("_Show");
      status->button_action = "review.show-line";
    }
}

/* Under the text go the summary's particulars, or the lines of @judgement, which may be NULL. */
static void
show_details (ShkReviewView *self, const ShkJudgement *judgement)
{
  const ShkNode *node = shk_cursor_get_node (self->cursor);
  guint ply = judgement != NULL && !self->shows_summary ? shk_node_get_ply (node) : 0;

  /* The focus has to leave a widget before the widget goes. */
  if ((ply != self->lines_ply && gtk_widget_get_focus_child (GTK_WIDGET (self->lines)) != NULL)
      || (!self->shows_summary && gtk_widget_get_focus_child (GTK_WIDGET (self->summary)) != NULL))
    gtk_widget_grab_focus (GTK_WIDGET (self->card));

  if (ply != self->lines_ply)
    shk_remark_lines_show (self->lines, ply > 0 ? judgement : NULL, shk_node_get_move_number (node),
                           NULL);
  self->lines_ply = ply;
  gtk_widget_set_visible (GTK_WIDGET (self->summary), self->shows_summary);
}

void
shk_review_view_show (ShkReviewView *self, ShkStatus *status)
{
  const ShkJudgement *judgement = get_judgement (self);

  /* The page can be asked to show itself between entering the mode and starting the review. */
  if (!self->started)
    return;

  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->body, g_free);
  show_details (self, judgement);
  update_actions (self);
  shk_chances_graph_set_ply (self->graph, get_main_ply (self));

  if (self->shows_summary)
    {
      self->body = shk_recap_to_text (get_review (self),
                                      shk_record_get_result (shk_cursor_get_record (self->cursor)),
                                      shk_document_get_own_sides (self->document));
      *status = (ShkStatus){ SHK_TONE_PLAIN, _ ("Summary"), self->body };
    }
  else if (judgement != NULL)
    describe_move (self, judgement, status);
  else if (!is_finished (self) && status->body == NULL)
    status->body = _ ("The game is being reviewed, from its last move to its first.");

  if (judgement != NULL && judgement->verdict >= SHK_VERDICT_INACCURACY && !self->shows_line)
    shk_board_point_out (self->board, 0, &(ShkArrow){ judgement->better, 1 }, 1);
  shk_remark_card_show (self->card, status);
}

gboolean
shk_review_view_leave_line (ShkReviewView *self)
{
  if (!self->shows_line)
    return FALSE;

  self->shows_line = FALSE;
  shk_line_player_stop (self->player);
  shk_remark_lines_set_current (self->lines, 0);

  /* So that the arrow keys step through the game again. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->lines)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->card));

  return TRUE;
}
