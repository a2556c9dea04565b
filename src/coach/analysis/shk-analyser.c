#include "coach/analysis/shk-analyser.h"

#define HASH_MEGABYTES 32

/* The pause between updates doubles from the first to the longest. */
#define FIRST_PAUSE_MS 60
#define STEADY_PAUSE_MS 900
#define LONGEST_PAUSE_MS 2000

/* What a worker thread uses. It passes from one search to the next, for its hash table's sake. */
typedef struct
{
  ShkEngine *engine;
  ShkTablebase *tables;
  ShkGame *game;
  guint64 nodes;

  GMutex lock;
  ShkAnalysis latest;
  gboolean has_news;
} Desk;

struct _ShkAnalyser
{
  GObject parent_instance;

  guint64 nodes;
  Desk *desk;
  /* Set for as long as a thread is at the desk. */
  GCancellable *search;
  guint pause;
  guint pause_source;

  ShkAnalyserState state;
  ShkGame *game;
  ShkAnalysis analysis;
  gboolean has_analysis;
};

G_DEFINE_FINAL_TYPE (ShkAnalyser, shk_analyser, G_TYPE_OBJECT)

static guint changed_signal;

static void begin_search (ShkAnalyser *self);

static void
desk_free (Desk *desk)
{
  g_clear_pointer (&desk->engine, shk_engine_free);
  g_clear_pointer (&desk->tables, shk_tablebase_unref);
  g_clear_pointer (&desk->game, shk_game_free);
  g_mutex_clear (&desk->lock);
  g_free (desk);
}

static void
make_engine (Desk *desk)
{
  desk->tables = shk_tablebase_new_for_user ();
  desk->engine = shk_engine_new (SHK_MAX_LEVEL, 0);
  shk_engine_set_tablebase (desk->engine, desk->tables);
  shk_engine_set_hash_size (desk->engine, HASH_MEGABYTES);
  shk_engine_use_spare_processors (desk->engine);
}

static void
leave_news (const ShkAnalysis *analysis, gpointer data)
{
  Desk *desk = data;

  g_mutex_lock (&desk->lock);
  desk->latest = *analysis;
  desk->has_news = TRUE;
  g_mutex_unlock (&desk->lock);
}

static void
search (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Desk *desk = data;

  if (desk->engine == NULL)
    make_engine (desk);

  shk_analyze (desk->game, desk->engine, desk->tables, desk->nodes, leave_news, desk, cancellable);
  g_task_return_boolean (task, TRUE);
}

static gboolean
collect_news (ShkAnalyser *self)
{
  g_mutex_lock (&self->desk->lock);

  gboolean has_news = self->desk->has_news;

  if (has_news)
    self->analysis = self->desk->latest;
  self->desk->has_news = FALSE;
  g_mutex_unlock (&self->desk->lock);

  self->has_analysis |= has_news;

  return has_news;
}

static void
on_pause_ended (gpointer data)
{
  ShkAnalyser *self = data;
  gboolean has_news = collect_news (self);

  if (self->has_analysis)
    self->pause = MIN (2 * self->pause, LONGEST_PAUSE_MS);
  self->pause_source = g_timeout_add_once (self->pause, on_pause_ended, self);

  if (self->state == SHK_ANALYSER_STARTING && self->pause >= STEADY_PAUSE_MS)
    self->state = SHK_ANALYSER_DEEPENING;
  else if (!has_news)
    return;

  g_signal_emit (self, changed_signal, 0);
}

static void
on_search_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  ShkAnalyser *self = SHK_ANALYSER (source);

  g_clear_object (&self->search);
  g_clear_handle_id (&self->pause_source, g_source_remove);

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      collect_news (self);
      self->state = SHK_ANALYSER_FINISHED;
      g_signal_emit (self, changed_signal, 0);
    }
  else if (self->game != NULL)
    begin_search (self);
  else
    g_clear_pointer (&self->desk, desk_free);
}

static void
begin_search (ShkAnalyser *self)
{
  if (self->desk == NULL)
    {
      self->desk = g_new0 (Desk, 1);
      self->desk->nodes = self->nodes;
      g_mutex_init (&self->desk->lock);
    }

  g_clear_pointer (&self->desk->game, shk_game_free);
  self->desk->game = shk_game_copy (self->game);
  self->desk->has_news = FALSE;
  self->search = g_cancellable_new ();
  self->pause = FIRST_PAUSE_MS;
  self->pause_source = g_timeout_add_once (self->pause, on_pause_ended, self);

  g_autoptr (GTask) task = g_task_new (self, self->search, on_search_ended, NULL);

  g_task_set_task_data (task, self->desk, NULL);
  g_task_run_in_thread (task, search);
}

/* A search that is still winding down keeps the desk, and its end takes up from here. */
static void
turn_to (ShkAnalyser *self, const ShkGame *game)
{
  g_clear_handle_id (&self->pause_source, g_source_remove);
  g_clear_pointer (&self->game, shk_game_free);
  self->game = game != NULL ? shk_game_copy (game) : NULL;
  self->state = game != NULL ? SHK_ANALYSER_STARTING : SHK_ANALYSER_STOPPED;
  self->has_analysis = FALSE;

  if (self->search != NULL)
    g_cancellable_cancel (self->search);
  else if (game != NULL)
    begin_search (self);
  else
    g_clear_pointer (&self->desk, desk_free);

  g_signal_emit (self, changed_signal, 0);
}

static void
shk_analyser_finalize (GObject *object)
{
  ShkAnalyser *self = SHK_ANALYSER (object);

  g_clear_pointer (&self->desk, desk_free);
  g_clear_pointer (&self->game, shk_game_free);

  G_OBJECT_CLASS (shk_analyser_parent_class)->finalize (object);
}

static void
shk_analyser_class_init (ShkAnalyserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_analyser_finalize;

  changed_signal = g_signal_new ("changed", SHK_TYPE_ANALYSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
shk_analyser_init (ShkAnalyser *self)
{
}

ShkAnalyser *
shk_analyser_new (guint64 nodes)
{
  ShkAnalyser *self = g_object_new (SHK_TYPE_ANALYSER, NULL);

  self->nodes = nodes;

  return self;
}

void
shk_analyser_start (ShkAnalyser *self, const ShkGame *game)
{
  g_return_if_fail (SHK_IS_ANALYSER (self) && game != NULL);

  if (self->game == NULL || !shk_game_equal (self->game, game))
    turn_to (self, game);
}

void
shk_analyser_stop (ShkAnalyser *self)
{
  g_return_if_fail (SHK_IS_ANALYSER (self));

  if (self->game != NULL)
    turn_to (self, NULL);
}

ShkAnalyserState
shk_analyser_get_state (ShkAnalyser *self)
{
  return self->state;
}

const ShkAnalysis *
shk_analyser_get_analysis (ShkAnalyser *self)
{
  return self->has_analysis ? &self->analysis : NULL;
}
