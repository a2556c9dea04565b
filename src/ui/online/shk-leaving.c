#include "ui/online/shk-leaving.h"

#include <glib/gi18n.h>

static ShkAlert
get_leaving_question (ShkMatch *match)
{
  const ShkMatchState *state = shk_match_get_state (match);

  if (shk_match_leaving_resigns (match))
    return (ShkAlert){ _ ("Resign and Leave?"),
                       _ ("Your friend will win, and the table will close."),
                       .accept = _ ("_Leave") };
  if (shk_match_state_has_own_seat (state) && shk_match_state_is_live (state))
    return (
        ShkAlert){ _ ("Give Up Your Seat?"),
                   _ ("The table is out of reach. You will not be able to come back to this game."),
                   .accept = _ ("_Leave") };
  if (shk_match_state_has_own_seat (state) && state->online->waiting)
    return (ShkAlert){ _ ("Close the Table?"), _ ("The invite link will stop working."),
                       .accept = _ ("C_lose Table") };
  if (state->online == NULL && shk_match_is_under_way (match))
    return (ShkAlert){ _ ("Abandon the Current Game?"),
                       _ ("It will be kept in the library as an unfinished game."),
                       .accept = _ ("_Abandon") };

  return (ShkAlert){ NULL };
}

static void
on_match_changed (GCancellable *question, ShkChange change)
{
  if (change == SHK_CHANGE_STARTED)
    g_cancellable_cancel (question);
}

void
shk_confirm_leaving (ShkMatch *match, GtkWidget *parent, ShkAlertFunc answered)
{
  ShkAlert question = get_leaving_question (match);

  if (question.heading == NULL)
    {
      answered (parent, TRUE);
      return;
    }

  question.dismiss = _ ("_Cancel");
  question.destructive = TRUE;
  /* If the friend sits down meanwhile, a yes to closing the table would resign their game. */
  question.cancellable = g_cancellable_new ();
  g_object_set_data_full (G_OBJECT (parent), "leaving", question.cancellable, g_object_unref);
  g_signal_connect_object (match, "changed", G_CALLBACK (on_match_changed), question.cancellable,
                           G_CONNECT_SWAPPED);
  shk_alert_present (&question, parent, answered);
}

ShkAlert
shk_get_quitting_question (ShkMatch *match)
{
  const ShkMatchState *state = shk_match_get_state (match);
  ShkAlert question = { .dismiss = _ ("_Cancel"), .accept = _ ("_Quit") };

  if (!shk_match_state_has_own_seat (state) || shk_match_state_is_over (state))
    return question;

  if (state->online->venue == SHK_VENUE_HERE)
    {
      question.heading = _ ("Quit While Hosting?");
      question.body = _ ("Your friend cannot play until you open Shashki again. The game is kept, "
                         "and the same link will work.");
    }
  else if (state->clock.running)
    {
      question.heading = _ ("Quit During the Game?");
      question.body = _ ("Your seat is kept, but the clocks go on running.");
    }

  return question;
}
