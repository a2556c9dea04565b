#include "coach/shk-hints.h"

#include "coach/review/shk-hint.h"

struct _ShkHints
{
  GObject parent_instance;

  ShkMatch *match;
  /* Once it is cancelled, a search's callback must not touch the hints: they may be gone. */
  GCancellable *thinking;
  ShkHint hint;
};

G_DEFINE_FINAL_TYPE (ShkHints, shk_hints, G_TYPE_OBJECT)

static guint changed_signal;

static void
enter (ShkHints *self, ShkHintStage stage)
{
  self->hint.stage = stage;
  g_signal_emit (self, changed_signal, 0);
}

static void
forget (ShkHints *self)
{
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
  g_clear_pointer (&self->hint.reason, g_free);
  g_clear_pointer (&self->hint.shot, g_free);
}

static void
start_afresh (ShkHints *self, ShkHintStage stage)
{
  forget (self);
  self->thinking = g_cancellable_new ();
  enter (self, stage);
}

static void
on_hint_found (GObject *source, GAsyncResult *result, gpointer data)
{
  ShkHints *self = data;
  ShkHint found = { SHK_HINTS_FINDING };

  if (!shk_hint_find_finish (result, &found.route, &found.reason))
    return;

  self->hint = found;
  shk_match_note_hint (self->match);
  enter (self, SHK_HINTS_PIECE);
}

void
shk_hints_ask (ShkHints *self)
{
  if (self->hint.stage == SHK_HINTS_PIECE || self->hint.stage == SHK_HINTS_MOVE)
    enter (self, SHK_HINTS_MOVE);
  else if (self->hint.stage == SHK_HINTS_SILENT)
    {
      start_afresh (self, SHK_HINTS_FINDING);
      shk_hint_find_async (shk_match_get_state (self->match)->game, self->thinking, on_hint_found,
                           self);
    }
}

static void
on_move_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  ShkHints *self = data;
  g_autoptr (GError) cancelled = NULL;
  ShkExplanation *shot = shk_warning_find_finish (result, &cancelled);

  if (cancelled != NULL)
    return;

  self->hint.shot = shot;
  if (shot != NULL)
    enter (self, SHK_HINTS_WARNING);
  else
    shk_match_go_on (self->match);
}

void
shk_hints_check_move (ShkHints *self, guint max_level)
{
  const ShkMatchState *state = shk_match_get_state (self->match);
  const ShkSeat *next = shk_match_state_get_seat (state, shk_game_get_position (state->game)->turn);

  if (shk_match_state_is_over (state) || next->kind != SHK_SEAT_COMPUTER
      || shk_seat_get_nearest_level (next) > max_level)
    return;

  shk_match_stop (self->match);
  start_afresh (self, SHK_HINTS_CHECKING);
  shk_warning_find_async (state->game, self->thinking, on_move_checked, self);
}

void
shk_hints_drop (ShkHints *self)
{
  if (self->hint.stage == SHK_HINTS_CHECKING)
    shk_match_go_on (self->match);
  else if (self->hint.stage != SHK_HINTS_WARNING)
    start_afresh (self, SHK_HINTS_SILENT);
}

static void
on_match_changed (ShkHints *self, ShkChange change)
{
  if (change != SHK_CHANGE_TABLE && change != SHK_CHANGE_HINTED)
    start_afresh (self, SHK_HINTS_SILENT);
}

static void
shk_hints_finalize (GObject *object)
{
  forget (SHK_HINTS (object));
  g_object_unref (SHK_HINTS (object)->match);

  G_OBJECT_CLASS (shk_hints_parent_class)->finalize (object);
}

static void
shk_hints_class_init (ShkHintsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_hints_finalize;

  changed_signal = g_signal_new ("changed", SHK_TYPE_HINTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
shk_hints_init (ShkHints *self)
{
}

ShkHints *
shk_hints_new (ShkMatch *match)
{
  ShkHints *self = g_object_new (SHK_TYPE_HINTS, NULL);

  self->match = g_object_ref (match);
  g_signal_connect_object (match, "changed", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

const ShkHint *
shk_hints_get (ShkHints *self)
{
  return &self->hint;
}
