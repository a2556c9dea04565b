#include "store/shk-played-game.h"

#include <glib/gi18n.h>

#include "pdn/shk-pdn-writer.h"
#include "play/shk-match-record.h"
#include "store/shk-library-games.h"

struct _ShkPlayedGame
{
  char *uid;
  ShkRecord *record;
  ShkKeepFlags flags;
  ShkLedgerEntry entry;
};

static ShkOpponent
get_opponent (const ShkMatchState *state)
{
  static const ShkOpponent opponents[] = {
    [SHK_SEAT_PERSON] = SHK_OPPONENT_AT_SCREEN,
    [SHK_SEAT_COMPUTER] = SHK_OPPONENT_COMPUTER,
    [SHK_SEAT_REMOTE] = SHK_OPPONENT_ONLINE,
  };

  return shk_match_state_is_watched (state) ? SHK_OPPONENT_NONE : opponents[state->seats[1].kind];
}

ShkPlayedGame *
shk_played_game_new (const ShkMatchState *state, ShkKeepFlags flags)
{
  ShkPlayedGame *game = g_new (ShkPlayedGame, 1);
  ShkPosition initial = shk_position_initial ();

  *game = (ShkPlayedGame){ g_strdup (state->uid), shk_match_state_to_record (state), flags };
  game->entry = (ShkLedgerEntry){
    .opponent = get_opponent (state),
    .level = state->seats[1].level,
    .half_points = shk_result_get_half_points (shk_match_state_get_outcome (state).result,
                                               state->first_seat_side),
    .n_plies = shk_game_get_n_plies (state->game),
    .assisted = state->n_take_backs > 0 || state->n_hints > 0
                || !shk_position_equal (shk_game_get_position_before (state->game, 0), &initial),
  };

  return game;
}

void
shk_played_game_free (ShkPlayedGame *game)
{
  g_free (game->uid);
  shk_record_free (game->record);
  g_free (game);
}

static gboolean
write_played_game (const ShkPlayedGame *game, ShkDatabase *database, guint *paid, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%Y-%m-%d");
  ShkLedgerEntry entry = game->entry;
  gint64 finished = FALSE;

  entry.uid = game->uid;
  entry.pay_day = game->flags & SHK_KEEP_PAY ? today : NULL;

  if (!shk_database_run (database, "SELECT count(*) FROM results WHERE uid = ?",
                         g_variant_new ("(s)", game->uid), &finished, error))
    return FALSE;
  if (finished && shk_record_get_result (game->record) == SHK_RESULT_NONE)
    {
      g_autofree char *uid = g_strconcat (game->uid, "-continued", NULL);

      return shk_library_games_put (database, uid, game->record, error);
    }
  if (finished && game->flags & SHK_KEEP_UNLESS_FINISHED)
    return TRUE;

  return shk_library_games_put (database, game->uid, game->record, error)
         && (shk_record_get_result (game->record) == SHK_RESULT_NONE
             || shk_ledger_enter (database, &entry, paid, error));
}

/* As in the library, an abandoned line goes beside its finished self. */
static char *
dup_rescue_path (const ShkPlayedGame *game, const char *folder)
{
  g_autofree char *path = g_strdup_printf ("%s/game-%s.pdn", folder, game->uid);

  if (shk_record_get_result (game->record) == SHK_RESULT_NONE
      && g_file_test (path, G_FILE_TEST_EXISTS))
    return g_strdup_printf ("%s/game-%s-continued.pdn", folder, game->uid);

  return g_steal_pointer (&path);
}

static void
rescue_game (const ShkPlayedGame *game, const char *folder, GError **error)
{
  g_autofree char *path = dup_rescue_path (game, folder);
  g_autofree char *text = shk_pdn_write (game->record);

  if (!g_file_set_contents (path, text, -1, NULL))
    return;

  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GError) cause = g_steal_pointer (error);

  g_set_error (error, cause->domain, cause->code,
               /* Translators: the first %s is a sentence about the library. */
               _ ("%s The game was saved in the same folder, under the name %s."), cause->message,
               name);
}

gboolean
shk_played_game_keep (const ShkPlayedGame *game,
                      ShkDatabase *database,
                      const char *folder,
                      guint *paid,
                      GError **error)
{
  if (shk_database_begin (database, error)
      && shk_database_end (database, write_played_game (game, database, paid, error), error))
    return TRUE;

  rescue_game (game, folder, error);
  return FALSE;
}
