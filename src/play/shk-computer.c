#include "play/shk-computer.h"

#include "engine/shk-engine.h"

/* Time allowing, no reply comes sooner than this, so that the eye can follow. */
#define PAUSE_MS 600

struct _ShkComputer
{
  GObject parent_instance;

  guint level;
  ShkMatchMe match_me;
};

/* A cancelled thread may still be winding down when the next starts, so they share nothing. */
typedef struct
{
  guint level;
  ShkGame *game;
  ShkSide own_side;
  gint64 budget;
  ShkSearchResult result;
} Question;

static void shk_computer_player_init (ShkPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ShkComputer,
                               shk_computer,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SHK_TYPE_PLAYER, shk_computer_player_init))

static void
question_free (gpointer data)
{
  Question *question = data;

  shk_game_free (question->game);
  g_free (question);
}

static Question *
question_new (ShkComputer *self, const ShkGame *game)
{
  Question *question = g_new0 (Question, 1);

  question->level = self->level == SHK_MATCH_ME
                        ? shk_match_me_pick_level (self->match_me, g_random_double ())
                        : self->level;
  question->game = shk_game_copy (game);

  return question;
}

/* An engine is made and freed on the worker thread, so its memory and threads exist only while the
 * computer thinks, and tables made meanwhile serve from the next move. */
static ShkEngine *
new_engine (const Question *question)
{
  ShkEngine *engine = shk_engine_new (question->level, g_random_int ());

  if (question->level == SHK_MAX_LEVEL)
    {
      g_autoptr (ShkTablebase) tables = shk_tablebase_new_for_user ();

      shk_engine_set_tablebase (engine, tables);
    }

  shk_engine_use_spare_processors (engine);

  return engine;
}

static void
think (ShkPlayer *player,
       Question *question,
       GCancellable *cancellable,
       GTaskThreadFunc work,
       GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (player, cancellable, done, NULL);

  g_task_set_task_data (task, question, question_free);
  g_task_run_in_thread (task, work);
}

static void
sleep_until (gint64 time, GCancellable *cancellable)
{
  gint64 remaining = time - g_get_monotonic_time ();
  GPollFD cancelled;

  if (remaining > 0 && g_cancellable_make_pollfd (cancellable, &cancelled))
    {
      g_poll (&cancelled, 1, (int) (remaining / G_TIME_SPAN_MILLISECOND));
      g_cancellable_release_fd (cancellable);
    }
}

static void
choose_move (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;
  gint64 earliest =
      g_get_monotonic_time () + MIN (PAUSE_MS, question->budget) * G_TIME_SPAN_MILLISECOND;
  g_autoptr (ShkEngine) engine = new_engine (question);
  gboolean chosen = shk_engine_choose_move (engine, question->game,
                                            &(ShkRequest){ .max_time = (guint) question->budget },
                                            cancellable, &question->result);

  sleep_until (earliest, cancellable);
  g_task_return_boolean (task, chosen);
}

static void
on_move_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  Question *question = g_task_get_task_data (G_TASK (result));

  /* GTask looks at the cancellable here, on the main thread, so no stale answer gets through. */
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    shk_player_emit_moved (SHK_PLAYER (source), &question->result.route);
}

static void
consider_draw (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;
  g_autoptr (ShkEngine) engine = new_engine (question);

  g_task_return_boolean (
      task, shk_engine_accepts_draw (engine, question->game, question->own_side, cancellable));
}

static void
on_draw_considered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) cancelled = NULL;
  gboolean accepted = g_task_propagate_boolean (G_TASK (result), &cancelled);

  if (cancelled == NULL)
    shk_player_emit_draw_answered (SHK_PLAYER (source), accepted);
}

static void
shk_computer_ask_move (ShkPlayer *player,
                       const ShkGame *game,
                       gint64 budget,
                       GCancellable *cancellable)
{
  Question *question = question_new (SHK_COMPUTER (player), game);

  question->budget = budget;

  think (player, question, cancellable, choose_move, on_move_chosen);
}

static void
shk_computer_ask_draw (ShkPlayer *player,
                       const ShkGame *game,
                       ShkSide own_side,
                       GCancellable *cancellable)
{
  Question *question = question_new (SHK_COMPUTER (player), game);

  question->own_side = own_side;
  think (player, question, cancellable, consider_draw, on_draw_considered);
}

static void
shk_computer_player_init (ShkPlayerInterface *iface)
{
  iface->ask_move = shk_computer_ask_move;
  iface->ask_draw = shk_computer_ask_draw;
}

static void
shk_computer_class_init (ShkComputerClass *klass)
{
}

static void
shk_computer_init (ShkComputer *self)
{
}

ShkPlayer *
shk_computer_new (guint level, ShkMatchMe match_me)
{
  ShkComputer *self = g_object_new (SHK_TYPE_COMPUTER, NULL);

  self->level = level;
  self->match_me = match_me;

  return SHK_PLAYER (self);
}
