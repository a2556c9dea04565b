#include "ui/learn/shk-exercise-page.h"

#include <glib/gi18n.h>

#include "rules/shk-notation.h"
#include "ui/analysis/shk-remark-lines.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/learn/shk-exercise-line.h"
#include "ui/shk-answer.h"
#include "ui/widgets/shk-stage.h"
#include "ui/widgets/shk-status-card.h"

typedef enum
{
  STATE_ASKING,
  /* For the first exercise, or for the verdict on a move. */
  STATE_WAITING,
  STATE_REPLYING,
  STATE_WRONG,
  STATE_DONE,
} State;

typedef struct
{
  GtkWidget *stage;
  ShkBoard *board;
  ShkStatusCard *status;
  ShkRemarkLines *lines;
  GtkWidget *buttons;
  GtkWidget *replay_button;
  GtkWidget *retry_button;
  GtkWidget *next_button;

  State state;
  gboolean needs_engine;
  gboolean hinted;
  /* Where the latest try ended. */
  ShkSquare landing;
  /* The card goes back to these after a refusal. */
  char *title;
  char *body;
  gboolean refusing;
  gboolean is_triumph;
  gboolean can_play_out;

  ShkExerciseLine *line;
  GCancellable *cancellable;
  ShkTrialFunc on_judged;
} ShkExercisePagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (ShkExercisePage, shk_exercise_page, SHK_TYPE_PAGE)

static ShkExercisePagePrivate *
get_private (gpointer self)
{
  return shk_exercise_page_get_instance_private (self);
}

static void
announce_status (ShkExercisePage *self)
{
  g_autofree char *text = shk_status_card_dup_text (get_private (self)->status);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && get_private (self)->title != NULL)
    shk_widget_announce (GTK_WIDGET (self), text);
}

static void
show_words (ShkExercisePage *self)
{
  static const ShkTone tones[] = {
    [STATE_WRONG] = SHK_TONE_WARNING, [STATE_DONE] = SHK_TONE_RESULT
  };
  ShkExercisePagePrivate *priv = get_private (self);
  ShkTone tone =
      priv->state == STATE_DONE && priv->is_triumph ? SHK_TONE_VICTORY : tones[priv->state];

  priv->refusing = FALSE;
  shk_status_card_show (priv->status, &(ShkStatus){ tone, priv->title, priv->body });
}

static void
on_refused (ShkExercisePage *self, const char *reason)
{
  ShkExercisePagePrivate *priv = get_private (self);

  priv->refusing = TRUE;
  shk_status_card_show (priv->status, &(ShkStatus){ SHK_TONE_WARNING, _ ("Not Allowed"), reason });
  announce_status (self);
}

static void
on_entry_changed (ShkExercisePage *self)
{
  if (get_private (self)->refusing)
    show_words (self);
}

/* Where Enter takes the obvious way on. */
static GtkWidget *
get_default_widget (ShkExercisePagePrivate *priv)
{
  if (priv->state == STATE_WRONG)
    return priv->retry_button;

  return priv->state == STATE_DONE ? priv->next_button : GTK_WIDGET (priv->board);
}

static void
set_state (ShkExercisePage *self, State state)
{
  ShkExercisePagePrivate *priv = get_private (self);
  ShkExercisePageClass *klass = SHK_EXERCISE_PAGE_GET_CLASS (self);
  GActionMap *actions = shk_page_get_actions (self);
  gboolean has_focus = gtk_widget_get_focus_child (priv->stage) != NULL;

  /* The focus has to leave a button before the button goes. */
  if (has_focus)
    gtk_widget_grab_focus (GTK_WIDGET (priv->board));

  priv->state = state;
  shk_set_flag (self, "tests-user", state != STATE_DONE);
  shk_remark_lines_show (priv->lines, NULL, 0, NULL);
  shk_board_set_playable (priv->board, state == STATE_ASKING);
  gtk_widget_set_sensitive (priv->buttons, state != STATE_WAITING && state != STATE_REPLYING);
  shk_actions_enable (actions, "hint", state < STATE_WRONG);
  shk_actions_enable (actions, "solve", state != STATE_DONE && klass->solve != NULL);
  shk_actions_enable (actions, "restart", state != STATE_DONE && klass->restart != NULL);
  shk_actions_enable (actions, "skip", state != STATE_DONE && klass->skip != NULL);
  shk_actions_enable (actions, "retry", state == STATE_WRONG);
  shk_actions_enable (actions, "replay", state == STATE_DONE);
  shk_actions_enable (actions, "play-out", state == STATE_DONE && priv->can_play_out);
  shk_actions_enable (actions, "next", state == STATE_DONE);

  if (has_focus)
    gtk_widget_grab_focus (get_default_widget (priv));
}

static void
on_response_shown (gpointer self)
{
  ShkExercisePagePrivate *priv = get_private (self);

  if (priv->state != STATE_REPLYING)
    return;

  shk_exercise_line_accept (priv->line);
  priv->hinted = FALSE;
  SHK_EXERCISE_PAGE_GET_CLASS (self)->ask (self);
}

static gboolean
check_engine_allowed (ShkExercisePage *self)
{
  if (!get_private (self)->needs_engine
      || shk_get_flag (shk_page_get_session (self), "engine-help-allowed"))
    return TRUE;

  on_refused (self,
              _ ("This exercise uses the engine, so it waits until your online game is over"));

  return FALSE;
}

static void
on_move_entered (ShkExercisePage *self, const ShkRoute *route)
{
  ShkExercisePagePrivate *priv = get_private (self);

  if (!check_engine_allowed (self))
    {
      shk_exercise_line_take_back (priv->line);
      return;
    }

  priv->landing = route->move.to;
  shk_exercise_line_try (priv->line, route);
  set_state (self, STATE_WAITING);
  SHK_EXERCISE_PAGE_GET_CLASS (self)->judge (self, route);
}

static char *
describe_hint (const ShkRoute *route, gboolean whole)
{
  if (!whole)
    return g_strdup_printf (_ ("Move the Piece on %s"),
                            shk_square_get_label (route->move.from, route->rule_set));

  g_autofree char *move = shk_notation_display (route);

  /* Translators: a hint that names a move, such as c3-d4. */
  return g_strdup_printf (_ ("Play %s"), move);
}

/* First the piece, then its move. */
static void
give_hint (ShkExercisePage *self)
{
  ShkExercisePagePrivate *priv = get_private (self);

  if (priv->state != STATE_ASKING || !check_engine_allowed (self))
    return;

  ShkArrow arrow = { SHK_EXERCISE_PAGE_GET_CLASS (self)->take_hint (self), 1 };
  g_autofree char *title = describe_hint (&arrow.route, priv->hinted);

  shk_board_cancel_entry (priv->board);
  shk_board_point_out (priv->board, shk_square_bit (arrow.route.move.from), &arrow, priv->hinted);
  priv->hinted = TRUE;
  shk_exercise_page_say (self, title, priv->body);
}

static void
solve (ShkExercisePage *self)
{
  if (check_engine_allowed (self))
    SHK_EXERCISE_PAGE_GET_CLASS (self)->solve (self);
}

static void
restart (ShkExercisePage *self)
{
  SHK_EXERCISE_PAGE_GET_CLASS (self)->restart (self);
}

static void
skip (ShkExercisePage *self)
{
  SHK_EXERCISE_PAGE_GET_CLASS (self)->skip (self);
}

static void
retry (ShkExercisePage *self)
{
  if (get_private (self)->state != STATE_WRONG)
    return;

  shk_exercise_line_take_back (get_private (self)->line);
  SHK_EXERCISE_PAGE_GET_CLASS (self)->ask (self);
}

/* A double click on the landing would take a move back before its answer could be read. */
static void
on_square_activated (ShkExercisePage *self, int square)
{
  if (square != get_private (self)->landing)
    retry (self);
}

static void
on_line_chosen (ShkExercisePage *self, const ShkRemarkLine *line, guint n_plies)
{
  shk_exercise_line_browse (get_private (self)->line, line->routes, line->length, n_plies);
}

static void
replay (ShkExercisePage *self)
{
  shk_remark_lines_set_current (get_private (self)->lines, 0);
  shk_exercise_line_replay (get_private (self)->line);
}

static void
play_out (ShkExercisePage *self)
{
  SHK_EXERCISE_PAGE_GET_CLASS (self)->play_out (self);
}

static void
go_on (ShkExercisePage *self)
{
  SHK_EXERCISE_PAGE_GET_CLASS (self)->next (self);
}

static ShkRecord *
shk_exercise_page_dup_record (ShkPage *page)
{
  g_autoptr (ShkGame) shown = shk_exercise_line_dup_shown (get_private (page)->line);

  return shk_record_new_from_game (shown);
}

static gboolean
shk_exercise_page_grab_focus (GtkWidget *widget)
{
  gboolean grabbed = gtk_widget_grab_focus (get_default_widget (get_private (widget)));

  announce_status (SHK_EXERCISE_PAGE (widget));

  return grabbed;
}

static void
shk_exercise_page_constructed (GObject *object)
{
  GtkWidget *button = get_private (object)->replay_button;

  G_OBJECT_CLASS (shk_exercise_page_parent_class)->constructed (object);
  if (SHK_EXERCISE_PAGE_GET_CLASS (object)->play_out == NULL)
    return;

  /* A phone has no room for three labels. */
  g_object_set (button, "icon-name", "view-refresh-symbolic", "tooltip-text", _ ("Replay"),
                "hexpand", FALSE, NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Replay"), -1);
}

static void
shk_exercise_page_dispose (GObject *object)
{
  ShkExercisePagePrivate *priv = get_private (object);

  g_cancellable_cancel (priv->cancellable);
  g_clear_object (&priv->cancellable);
  g_clear_pointer (&priv->line, shk_exercise_line_free);
  g_clear_pointer (&priv->title, g_free);
  g_clear_pointer (&priv->body, g_free);

  G_OBJECT_CLASS (shk_exercise_page_parent_class)->dispose (object);
}

static void
shk_exercise_page_class_init (ShkExercisePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = shk_exercise_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = shk_exercise_page_dispose;
  widget_class->grab_focus = shk_exercise_page_grab_focus;
  SHK_PAGE_CLASS (klass)->dup_record = shk_exercise_page_dup_record;

  g_type_ensure (SHK_TYPE_BOARD);
  g_type_ensure (SHK_TYPE_REMARK_LINES);
  g_type_ensure (SHK_TYPE_STAGE);
  g_type_ensure (SHK_TYPE_STATUS_CARD);

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/learn/shk-exercise-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, ShkExercisePage, stage);
  gtk_widget_class_bind_template_child_private (widget_class, ShkExercisePage, board);
  gtk_widget_class_bind_template_child_private (widget_class, ShkExercisePage, status);
  gtk_widget_class_bind_template_child_private (widget_class, ShkExercisePage, lines);
  gtk_widget_class_bind_template_child_private (widget_class, ShkExercisePage, buttons);
  gtk_widget_class_bind_template_child_private (widget_class, ShkExercisePage, replay_button);
  gtk_widget_class_bind_template_child_private (widget_class, ShkExercisePage, retry_button);
  gtk_widget_class_bind_template_child_private (widget_class, ShkExercisePage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_move_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_refused);
  gtk_widget_class_bind_template_callback (widget_class, on_line_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_square_activated);
}

static void
shk_exercise_page_init (ShkExercisePage *self)
{
  static const ShkAction actions[] = {
    { "hint", G_CALLBACK (give_hint), "<Control>h" },
    { "solve", G_CALLBACK (solve) },
    { "restart", G_CALLBACK (restart) },
    { "skip", G_CALLBACK (skip) },
    { "retry", G_CALLBACK (retry), "<Control>z" },
    { "replay", G_CALLBACK (replay), "<Alt>r" },
    { "play-out", G_CALLBACK (play_out) },
    { "next", G_CALLBACK (go_on) },
    { NULL },
  };
  ShkExercisePagePrivate *priv = get_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  priv->line = shk_exercise_line_new (priv->board, on_response_shown, self);
  priv->cancellable = g_cancellable_new ();
  shk_page_set_board (self, priv->board);
  shk_page_add_actions (self, actions, self, NULL);
  set_state (self, STATE_WAITING);
}

void
shk_exercise_page_begin (ShkExercisePage *self, const ShkGame *game, gboolean needs_engine)
{
  ShkExercisePagePrivate *priv = get_private (self);

  priv->needs_engine = needs_engine;
  priv->hinted = FALSE;
  shk_exercise_line_begin (priv->line, game);
  SHK_EXERCISE_PAGE_GET_CLASS (self)->ask (self);
}

ShkGame *
shk_exercise_page_dup_game (ShkExercisePage *self)
{
  return shk_exercise_line_dup_asked (get_private (self)->line);
}

void
shk_exercise_page_ask (ShkExercisePage *self, const char *title, const char *task)
{
  set_state (self, STATE_ASKING);
  shk_exercise_page_say (self, title, task);
}

void
shk_exercise_page_respond (ShkExercisePage *self, const ShkResponse *response)
{
  static const State states[] = {
    [SHK_RESPONSE_GO_ON] = STATE_REPLYING,
    [SHK_RESPONSE_WRONG] = STATE_WRONG,
    [SHK_RESPONSE_DONE] = STATE_DONE,
  };
  ShkExercisePagePrivate *priv = get_private (self);

  if (response->kind == SHK_RESPONSE_DONE)
    gtk_button_set_label (GTK_BUTTON (priv->next_button), response->next_label);
  priv->is_triumph = response->is_triumph;
  priv->can_play_out = response->can_play_out;
  set_state (self, states[response->kind]);
  shk_exercise_page_say (self, response->title, response->body);
  shk_remark_lines_show (priv->lines, response->judgement, response->move_number, response->routes);
  shk_exercise_line_respond (priv->line, response->routes, response->length);
}

void
shk_exercise_page_say (ShkExercisePage *self, const char *title, const char *body)
{
  ShkExercisePagePrivate *priv = get_private (self);
  /* @body can be the one that it replaces. */
  char *copy = g_strdup (body);

  g_free (priv->title);
  g_free (priv->body);
  priv->title = g_strdup (title);
  priv->body = copy;
  show_words (self);
  announce_status (self);
}

static void
on_trial_run (ShkExercisePage *self, GAsyncResult *result)
{
  get_private (self)->on_judged (self, shk_trial_run_finish (result, NULL));
}

void
shk_exercise_page_start_trial (ShkExercisePage *self,
                               const ShkRoute *route,
                               guint64 nodes,
                               ShkTrialFunc on_judged)
{
  g_autoptr (ShkGame) game = shk_exercise_page_dup_game (self);

  get_private (self)->on_judged = on_judged;
  shk_trial_run_async (game, route, nodes, get_private (self)->cancellable,
                       SHK_ANSWER_TO (self, on_trial_run));
  shk_exercise_page_say (self, _ ("Checking Your Move…"), NULL);
}
