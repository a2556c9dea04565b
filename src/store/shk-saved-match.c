#include "store/shk-saved-match.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "rules/shk-fen.h"
#include "rules/shk-notation.h"

/* Each version has only added keys, so one reader serves them all. */
#define FORMAT_VERSION 4

#define HEADER "Shashki"
#define CLOCK "Clock"
#define ONLINE "Online"
#define GAME "Game"

static const char *const seat_groups[SHK_N_SEATS] = { "First Player", "Second Player" };
static const char *const kind_words[] = { "person", "computer", "remote", NULL };
static const char *const venue_words[] = { "here", "server", "visited", NULL };
static const char *const side_words[] = { "white", "black", NULL };

enum
{
  TABLE_WAITING,
  TABLE_OPEN,
  TABLE_CLOSED
};
static const char *const table_words[] = { "waiting", "open", "closed", NULL };

static const char *const declaration_words[] = {
  "nothing",
  "white-resigned",
  "black-resigned",
  "white-out-of-time",
  "black-out-of-time",
  "draw-agreed",
  NULL,
};

/* What each of those words means. */
static const ShkOutcome declarations[] = {
  { SHK_RESULT_NONE, SHK_ENDING_NONE },
  { SHK_RESULT_BLACK_WINS, SHK_ENDING_RESIGNATION },
  { SHK_RESULT_WHITE_WINS, SHK_ENDING_RESIGNATION },
  { SHK_RESULT_BLACK_WINS, SHK_ENDING_OUT_OF_TIME },
  { SHK_RESULT_WHITE_WINS, SHK_ENDING_OUT_OF_TIME },
  { SHK_RESULT_DRAW, SHK_ENDING_AGREEMENT },
};

static const char *const remaining_keys[SHK_N_SIDES] = { "WhiteRemaining", "BlackRemaining" };

static const char *
spell_declaration (ShkOutcome declared)
{
  guint i = 0;

  while (declarations[i].result != declared.result || declarations[i].ending != declared.ending)
    i++;

  return declaration_words[i];
}

static void
write_clock (GKeyFile *keys, const ShkMatchState *state)
{
  g_autoptr (GString) times = g_string_new (NULL);

  for (guint i = 0; i < state->times->len; i++)
    g_string_append_printf (times, "%s%" G_GINT64_FORMAT, i > 0 ? " " : "",
                            g_array_index (state->times, gint64, i));

  g_key_file_set_int64 (keys, CLOCK, "Base", state->control.base);
  g_key_file_set_int64 (keys, CLOCK, "Increment", state->control.increment);
  for (ShkSide side = SHK_WHITE; side <= SHK_BLACK; side++)
    g_key_file_set_int64 (keys, CLOCK, remaining_keys[side],
                          shk_clock_get_remaining (&state->clock, side));
  g_key_file_set_string (keys, CLOCK, "Times", times->str);
}

static void
write_online (GKeyFile *keys, const ShkOnline *online)
{
  guint phase = online->waiting ? TABLE_WAITING : TABLE_OPEN;

  g_key_file_set_string (keys, ONLINE, "Venue", venue_words[online->venue]);
  g_key_file_set_string (keys, ONLINE, "Address", online->base);
  g_key_file_set_string (keys, ONLINE, "Table", online->table);
  g_key_file_set_string (keys, ONLINE, "Key", online->key);
  g_key_file_set_string (keys, ONLINE, "Phase",
                         table_words[online->contact == SHK_CONTACT_CLOSED ? TABLE_CLOSED : phase]);
}

static void
append_route (GString *moves, const ShkRoute *route)
{
  g_autofree char *text = shk_notation_format (route);

  g_string_append_printf (moves, "%s%s", moves->len > 0 ? " " : "", text);
}

static void
write_seat (GKeyFile *keys, const char *group, const ShkSeat *seat)
{
  g_key_file_set_string (keys, group, "Kind", kind_words[seat->kind]);
  if (seat->kind == SHK_SEAT_COMPUTER)
    g_key_file_set_uint64 (keys, group, "Level", seat->level);
  if (seat->level == SHK_MATCH_ME)
    g_key_file_set_integer_list (
        keys, group, "MatchMe",
        (int[]){ seat->match_me.strength, seat->match_me.step, seat->match_me.streak }, 3);
  if (seat->odds.men_removed > 0)
    g_key_file_set_uint64 (keys, group, "MenRemoved", seat->odds.men_removed);
  if (seat->odds.clock_divisor > 1)
    g_key_file_set_uint64 (keys, group, "ClockDivisor", seat->odds.clock_divisor);
  if (seat->name != NULL)
    g_key_file_set_string (keys, group, "Name", seat->name);
  g_key_file_set_uint64 (keys, group, "HalfPoints", seat->half_points);
}

static void
write_terms (GKeyFile *keys, const ShkMatchState *state)
{
  g_key_file_set_string (keys, GAME, "Rules", shk_rules[shk_match_state_get_rule_set (state)].name);
  if (state->ballot != NULL)
    g_key_file_set_string (keys, GAME, "Ballot", state->ballot->number);
  if (state->micro_match.game > 0)
    {
      g_key_file_set_uint64 (keys, GAME, "MicroMatchGame", state->micro_match.game);
      g_key_file_set_uint64 (keys, GAME, "MicroMatchHalfPoints", state->micro_match.half_points);
    }
}

char *
shk_saved_match_format (const ShkMatchState *state)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autofree char *start = shk_fen_format (shk_game_get_position_before (state->game, 0));

  g_key_file_set_integer (keys, HEADER, "Version", FORMAT_VERSION);
  for (guint i = 0; i < SHK_N_SEATS; i++)
    write_seat (keys, seat_groups[i], &state->seats[i]);

  for (guint ply = 0; ply < shk_game_get_n_plies (state->game); ply++)
    append_route (moves, shk_game_get_route (state->game, ply));
  for (guint i = state->undone->len; i > 0; i--)
    append_route (moves, &g_array_index (state->undone, ShkRoute, i - 1));

  if (shk_match_state_is_timed (state))
    write_clock (keys, state);
  if (state->online != NULL)
    write_online (keys, state->online);

  g_key_file_set_string (keys, GAME, "Id", state->uid);
  g_key_file_set_int64 (keys, GAME, "Started", state->started);
  g_key_file_set_string (keys, GAME, "DrawRules",
                         shk_draw_rules_get_keyword (shk_game_get_draw_rules (state->game)));
  g_key_file_set_uint64 (keys, GAME, "TakeBacks", state->n_take_backs);
  if (state->n_hints > 0)
    g_key_file_set_uint64 (keys, GAME, "Hints", state->n_hints);
  write_terms (keys, state);
  g_key_file_set_string (keys, GAME, "Start", start);
  g_key_file_set_string (keys, GAME, "Moves", moves->str);
  if (state->n_given_plies > 0)
    g_key_file_set_uint64 (keys, GAME, "Given", state->n_given_plies);
  g_key_file_set_uint64 (keys, GAME, "Undone", state->undone->len);
  g_key_file_set_string (keys, GAME, "FirstPlayerSide", side_words[state->first_seat_side]);
  if (state->is_unplayed_retry)
    g_key_file_set_boolean (keys, GAME, "UnplayedRetry", TRUE);
  if (state->knows_offer)
    g_key_file_set_string (keys, GAME, "DrawOfferedBy", side_words[state->offered_by]);
  /* A required word comes last, so that a file cut short anywhere is noticed. */
  g_key_file_set_string (keys, GAME, "Declared", spell_declaration (state->declared));

  return g_key_file_to_data (keys, NULL, NULL);
}

static gboolean
refuse_value (const char *key, GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               _ ("The value of %s is missing or wrong"), key);
  return FALSE;
}

static gboolean
read_word (GKeyFile *keys,
           const char *group,
           const char *key,
           const char *const *words,
           guint *index,
           GError **error)
{
  g_autofree char *text = g_key_file_get_string (keys, group, key, NULL);

  for (*index = 0; words[*index] != NULL; (*index)++)
    if (g_strcmp0 (text, words[*index]) == 0)
      return TRUE;

  return refuse_value (key, error);
}

static gboolean
read_number (GKeyFile *keys,
             const char *group,
             const char *key,
             guint min,
             guint max,
             guint *number,
             GError **error)
{
  g_autofree char *text = g_key_file_get_string (keys, group, key, NULL);
  guint64 value;

  if (text == NULL || !g_ascii_string_to_unsigned (text, 10, min, max, &value, NULL))
    return refuse_value (key, error);

  *number = value;
  return TRUE;
}

static gboolean
read_optional_count (GKeyFile *keys,
                     const char *group,
                     const char *key,
                     guint max,
                     guint *count,
                     GError **error)
{
  return !g_key_file_has_key (keys, group, key, NULL)
         || read_number (keys, group, key, 0, max, count, error);
}

static gboolean
read_level (GKeyFile *keys, const char *group, ShkSeat *seat, GError **error)
{
  gsize length = 0;
  g_autofree int *numbers = g_key_file_get_integer_list (keys, group, "MatchMe", &length, NULL);

  if (numbers != NULL && length == 3)
    seat->match_me = (ShkMatchMe){ numbers[0], numbers[1], numbers[2] };

  return read_number (keys, group, "Level", SHK_MIN_LEVEL, SHK_MATCH_ME, &seat->level, error)
         && (seat->level != SHK_MATCH_ME || shk_match_me_is_valid (seat->match_me)
             || refuse_value ("MatchMe", error));
}

static gboolean
read_seat (GKeyFile *keys, const char *group, ShkSeat *seat, GError **error)
{
  g_autofree char *name = g_key_file_get_string (keys, group, "Name", NULL);

  if (name != NULL)
    shk_seat_set_name (seat, name);

  return read_word (keys, group, "Kind", kind_words, &seat->kind, error)
         && read_number (keys, group, "HalfPoints", 0, G_MAXINT, &seat->half_points, error)
         && read_optional_count (keys, group, "MenRemoved", SHK_MAX_MEN_REMOVED,
                                 &seat->odds.men_removed, error)
         && read_optional_count (keys, group, "ClockDivisor", SHK_MAX_CLOCK_DIVISOR,
                                 &seat->odds.clock_divisor, error)
         && (seat->kind != SHK_SEAT_COMPUTER || read_level (keys, group, seat, error));
}

static gboolean
read_moves (GKeyFile *keys, ShkMatchState *state, GError **error)
{
  g_autofree char *text = g_key_file_get_string (keys, GAME, "Moves", NULL);
  g_auto (GStrv) moves = text != NULL ? g_strsplit (text, " ", -1) : NULL;
  ShkGame *game = state->game;
  guint n_undone;

  if (moves == NULL)
    return refuse_value ("Moves", error);

  for (guint i = 0; moves[i] != NULL; i++)
    if (!shk_game_play_text (game, moves[i]))
      {
        g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s” is not a legal move"),
                     moves[i]);
        return FALSE;
      }

  if (!read_number (keys, GAME, "Undone", 0, shk_game_get_n_plies (game), &n_undone, error))
    return FALSE;

  while (state->undone->len < n_undone)
    shk_match_state_take_back (state);

  return read_optional_count (keys, GAME, "Given", shk_game_get_n_plies (game),
                              &state->n_given_plies, error);
}

static gboolean
read_time (GKeyFile *keys, const char *key, gint64 *time, GError **error)
{
  guint milliseconds;

  if (!read_number (keys, CLOCK, key, 0, G_MAXINT, &milliseconds, error))
    return FALSE;

  *time = milliseconds;
  return TRUE;
}

static gboolean
read_clock (GKeyFile *keys, ShkMatchState *state, GError **error)
{
  if (!g_key_file_has_group (keys, CLOCK))
    return TRUE;

  g_autofree char *text = g_key_file_get_string (keys, CLOCK, "Times", NULL);
  g_auto (GStrv) times = g_strsplit (text != NULL ? text : "", " ", -1);
  guint64 time;

  for (guint i = 0;
       times[i] != NULL && g_ascii_string_to_unsigned (times[i], 10, 0, G_MAXINT, &time, NULL); i++)
    g_array_append_val (state->times, time);
  if (state->times->len != shk_game_get_n_plies (state->game) + state->undone->len)
    return refuse_value ("Times", error);

  return read_time (keys, "Base", &state->control.base, error)
         && read_time (keys, "Increment", &state->control.increment, error)
         && read_time (keys, remaining_keys[SHK_WHITE], &state->clock.remaining[SHK_WHITE], error)
         && read_time (keys, remaining_keys[SHK_BLACK], &state->clock.remaining[SHK_BLACK], error);
}

/* These may be absent, and then keep the values of a new game. */
static gboolean
read_particulars (GKeyFile *keys, ShkMatchState *state, GError **error)
{
  g_autofree char *uid = g_key_file_get_string (keys, GAME, "Id", NULL);
  g_autofree char *keyword = g_key_file_get_string (keys, GAME, "DrawRules", NULL);
  ShkDrawRules rules = SHK_DRAW_RULES_STANDARD;
  guint started = state->started;

  if (uid != NULL && !g_uuid_string_is_valid (uid))
    return refuse_value ("Id", error);
  if (keyword != NULL && !shk_draw_rules_parse (keyword, &rules))
    return refuse_value ("DrawRules", error);
  if (g_key_file_has_key (keys, GAME, "Started", NULL)
      && !read_number (keys, GAME, "Started", 0, G_MAXUINT, &started, error))
    return FALSE;

  if (uid != NULL)
    {
      g_free (state->uid);
      state->uid = g_steal_pointer (&uid);
    }
  state->started = started;
  shk_game_set_draw_rules (state->game, rules);
  state->is_unplayed_retry = g_key_file_get_boolean (keys, GAME, "UnplayedRetry", NULL);
  state->knows_offer = g_key_file_has_key (keys, GAME, "DrawOfferedBy", NULL);

  return (!state->knows_offer
          || read_word (keys, GAME, "DrawOfferedBy", side_words, &state->offered_by, error))
         && read_optional_count (keys, GAME, "TakeBacks", G_MAXINT, &state->n_take_backs, error)
         && read_optional_count (keys, GAME, "Hints", G_MAXINT, &state->n_hints, error);
}

static gboolean
read_tournament_start (GKeyFile *keys, ShkMatchState *state, GError **error)
{
  g_autofree char *ballot = g_key_file_get_string (keys, GAME, "Ballot", NULL);

  if (ballot != NULL)
    state->ballot = shk_ballots_find (shk_match_state_get_rule_set (state), ballot);

  return (ballot == NULL || state->ballot != NULL || refuse_value ("Ballot", error))
         && read_optional_count (keys, GAME, "MicroMatchGame", 2, &state->micro_match.game, error)
         && read_optional_count (keys, GAME, "MicroMatchHalfPoints", 2,
                                 &state->micro_match.half_points, error);
}

static gboolean
read_text (GKeyFile *keys, const char *key, const char *pattern, char **text, GError **error)
{
  *text = g_key_file_get_string (keys, ONLINE, key, NULL);

  return (*text != NULL && g_regex_match_simple (pattern, *text, G_REGEX_DOLLAR_ENDONLY, 0))
         || refuse_value (key, error);
}

static gboolean
read_online (GKeyFile *keys, ShkMatchState *state, GError **error)
{
  static const char token[] = "^[0-9a-f]{32}$";
  guint phase;

  if (!g_key_file_has_group (keys, ONLINE))
    return TRUE;

  ShkOnline *online = shk_online_new (SHK_VENUE_HERE, NULL, NULL, NULL);

  state->online = online;
  if (!read_word (keys, ONLINE, "Venue", venue_words, &online->venue, error)
      || !read_text (keys, "Address", "^https?://\\S+/$", &online->base, error)
      || !read_text (keys, "Table", token, &online->table, error)
      || !read_text (keys, "Key", token, &online->key, error)
      || !read_word (keys, ONLINE, "Phase", table_words, &phase, error))
    return FALSE;

  online->waiting = phase == TABLE_WAITING;
  online->contact = phase == TABLE_CLOSED ? SHK_CONTACT_CLOSED : SHK_CONTACT_CONNECTING;

  return state->undone->len == 0 || refuse_value ("Undone", error);
}

static gboolean
check_kinds (const ShkMatchState *state, GError **error)
{
  ShkSeatKind first = state->seats[0].kind;
  gboolean online = state->online != NULL;

  return ((first == SHK_SEAT_PERSON || (first == SHK_SEAT_REMOTE && online))
          && (state->seats[1].kind == SHK_SEAT_REMOTE) == online)
         || refuse_value ("Kind", error);
}

static gboolean
read_declaration (GKeyFile *keys, ShkOutcome *declared, GError **error)
{
  guint index;

  if (!read_word (keys, GAME, "Declared", declaration_words, &index, error))
    return FALSE;

  *declared = declarations[index];
  return TRUE;
}

static gboolean
read_header (GKeyFile *keys, const char *text, gsize length, GError **error)
{
  guint version;

  if (!g_key_file_load_from_data (keys, text, length, G_KEY_FILE_NONE, NULL))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("The file is not a saved game"));
      return FALSE;
    }
  if (!read_number (keys, HEADER, "Version", 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > FORMAT_VERSION)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("It was saved by a newer version of Shashki"));
      return FALSE;
    }

  return TRUE;
}

ShkMatchState *
shk_saved_match_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  ShkPosition start;

  if (!read_header (keys, text, length, error))
    return NULL;

  g_autofree char *fen = g_key_file_get_string (keys, GAME, "Start", NULL);
  g_autofree char *rules = g_key_file_get_string (keys, GAME, "Rules", NULL);
  ShkRuleSet rule_set;

  if (!shk_rule_set_parse (rules, &rule_set, NULL) && !refuse_value ("Rules", error))
    return NULL;
  if (fen == NULL ? !refuse_value ("Start", error) : !shk_fen_parse (fen, rule_set, &start, error))
    return NULL;

  g_autoptr (ShkMatchState) state = shk_match_state_new (&start);

  for (guint i = 0; i < SHK_N_SEATS; i++)
    if (!read_seat (keys, seat_groups[i], &state->seats[i], error))
      return NULL;

  if (!read_moves (keys, state, error) || !read_clock (keys, state, error)
      || !read_online (keys, state, error) || !check_kinds (state, error)
      || !read_particulars (keys, state, error) || !read_tournament_start (keys, state, error)
      || !read_word (keys, GAME, "FirstPlayerSide", side_words, &state->first_seat_side, error)
      || !read_declaration (keys, &state->declared, error))
    return NULL;

  return g_steal_pointer (&state);
}
