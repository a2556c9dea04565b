#include "play/shk-person.h"

struct _ShkPerson
{
  GObject parent_instance;

  GCancellable *move_question;
  GCancellable *draw_question;
};

static void shk_person_player_init (ShkPlayerInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (ShkPerson,
                               shk_person,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SHK_TYPE_PLAYER, shk_person_player_init))

static guint draw_asked_signal;

static void
shk_person_ask_move (ShkPlayer *player,
                     const ShkGame *game,
                     gint64 budget,
                     GCancellable *cancellable)
{
  g_set_object (&SHK_PERSON (player)->move_question, cancellable);
}

static void
shk_person_ask_draw (ShkPlayer *player,
                     const ShkGame *game,
                     ShkSide own_side,
                     GCancellable *cancellable)
{
  g_set_object (&SHK_PERSON (player)->draw_question, cancellable);
  g_signal_emit (player, draw_asked_signal, 0);
}

static void
shk_person_player_init (ShkPlayerInterface *iface)
{
  iface->ask_move = shk_person_ask_move;
  iface->ask_draw = shk_person_ask_draw;
}

static void
shk_person_dispose (GObject *object)
{
  ShkPerson *self = SHK_PERSON (object);

  g_clear_object (&self->move_question);
  g_clear_object (&self->draw_question);

  G_OBJECT_CLASS (shk_person_parent_class)->dispose (object);
}

static void
shk_person_class_init (ShkPersonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = shk_person_dispose;

  draw_asked_signal = g_signal_new ("draw-asked", SHK_TYPE_PERSON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
shk_person_init (ShkPerson *self)
{
}

ShkPlayer *
shk_person_new (void)
{
  return g_object_new (SHK_TYPE_PERSON, NULL);
}

/* Whether the question was open. */
static gboolean
close_question (GCancellable **question)
{
  g_autoptr (GCancellable) closed = g_steal_pointer (question);

  return closed != NULL && !g_cancellable_is_cancelled (closed);
}

void
shk_person_move (ShkPerson *self, const ShkRoute *route)
{
  g_return_if_fail (SHK_IS_PERSON (self));

  if (close_question (&self->move_question))
    shk_player_emit_moved (SHK_PLAYER (self), route);
}

void
shk_person_answer_draw (ShkPerson *self, gboolean accepted)
{
  g_return_if_fail (SHK_IS_PERSON (self));

  if (close_question (&self->draw_question))
    shk_player_emit_draw_answered (SHK_PLAYER (self), accepted);
}
