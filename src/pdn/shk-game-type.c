#include "pdn/shk-game-type-private.h"

#include <glib/gi18n.h>

#include "pdn/shk-pdn-error-private.h"

#define refuse(error, ...) shk_pdn_fail (error, SHK_PDN_ERROR_GAME_TYPE, __VA_ARGS__)

enum
{
  FIELD_NUMBER,
  FIELD_STARTER,
  FIELD_WIDTH,
  FIELD_HEIGHT,
  FIELD_NOTATION,
  FIELD_INVERTED,
  N_FIELDS,
};

ShkGameType
shk_game_type_for (ShkRuleSet rule_set)
{
  return (ShkGameType){ rule_set, shk_rule_set_get_first_side (rule_set), SHK_USUAL_CORNER };
}

gboolean
shk_variant_parse (const char *text, ShkRuleSet *rule_set)
{
  static const char *const losing_games[] = { "antidraughts", "anti",     "losing",   "poddavki",
                                              "suicide",      "поддавки", "піддавки", NULL };
  g_autofree char *name = g_utf8_strdown (text, -1);

  SHK_FOREACH_RULE_SET (each)
    if (g_str_equal (name, shk_rules[each].name)
        || (shk_rules[each].wins_without_moves && g_strv_contains (losing_games, name)))
      {
        *rule_set = each;
        return TRUE;
      }

  return FALSE;
}

gboolean
shk_variant_is_foreign (const char *text)
{
  /* The first is English draughts written as if White moved first. */
  static const char *const names[] = { "american/english", "pool",  "portuguese", "spanish",
                                       "italian",          "czech", NULL };
  g_autofree char *name = g_ascii_strdown (text, -1);

  return g_strv_contains (names, name);
}

static gboolean
find_rule_set (const char *number, ShkRuleSet *rule_set)
{
  SHK_FOREACH_RULE_SET (each)
    if (shk_rules[each].variant == NULL && g_str_equal (number, shk_rules[each].game_type))
      {
        *rule_set = each;
        return TRUE;
      }

  return FALSE;
}

gboolean
shk_game_type_parse (const char *text, ShkGameType *type, GError **error)
{
  g_autofree char *excerpt = shk_pdn_excerpt (text, -1);
  g_autofree char *upper = g_ascii_strup (text, -1);
  g_auto (GStrv) given = g_strsplit (upper, ",", N_FIELDS);
  const char *fields[N_FIELDS] = { "", "", "8", "8", "A0", "0" };

  for (guint i = 0; given[i] != NULL; i++)
    if (*g_strstrip (given[i]) != '\0')
      fields[i] = given[i];

  const char *notation = fields[FIELD_NOTATION];
  ShkRuleSet rule_set;

  if (!find_rule_set (fields[FIELD_NUMBER], &rule_set))
    return refuse (error,
                   _ ("GameType “%s” is another kind of draughts; Russian is 25, Brazilian 26 and "
                      "English 21"),
                   excerpt);
  if (!g_strv_contains ((const char *[]){ "", "W", "B", NULL }, fields[FIELD_STARTER]))
    return refuse (error, _ ("GameType “%s” has a start color that is neither W nor B"), excerpt);
  if (!g_str_equal (fields[FIELD_WIDTH], "8") || !g_str_equal (fields[FIELD_HEIGHT], "8"))
    return refuse (error, _ ("GameType “%s” has a board size other than 8 by 8"), excerpt);
  if (!g_strv_contains ((const char *[]){ "A0", "S0", "N0", "N1", "N2", "N3", NULL }, notation))
    return refuse (
        error, _ ("GameType “%s” has a notation that is not supported; A0, S0 and N0 to N3 are"),
        excerpt);
  if (!g_str_equal (fields[FIELD_INVERTED], "0"))
    return refuse (error,
                   _ ("GameType “%s” has an inverted board, with no playing square at the bottom "
                      "left, which is not supported"),
                   excerpt);

  *type = shk_game_type_for (rule_set);
  if (*fields[FIELD_STARTER] != '\0')
    type->starter = *fields[FIELD_STARTER] == 'W' ? SHK_WHITE : SHK_BLACK;
  type->is_algebraic = g_strv_length (given) > FIELD_NOTATION && notation[0] == 'A';
  if (notation[0] == 'N')
    type->corner = (ShkCorner) (notation[1] - '0');

  /* The tag gives the corner as the side that starts the game sees it. */
  if (notation[0] == 'N' && shk_rules[rule_set].black_starts)
    type->corner = SHK_CORNER_TOP_RIGHT - type->corner;

  return TRUE;
}

static ShkSquare
apply (ShkCorner corner, ShkSquare square)
{
  gboolean from_bottom = corner == SHK_CORNER_BOTTOM_LEFT || corner == SHK_CORNER_BOTTOM_RIGHT;
  gboolean from_right = corner == SHK_CORNER_BOTTOM_RIGHT || corner == SHK_CORNER_TOP_RIGHT;
  int rank = from_bottom ? 7 - shk_square_rank (square) : shk_square_rank (square);
  int column = from_right ? 3 - shk_square_file (square) / 2 : shk_square_file (square) / 2;

  return shk_square_at (2 * column + rank % 2, rank);
}

void
shk_corner_apply_to_move (ShkCorner corner, ShkMovePattern *pattern)
{
  if (!pattern->is_numbered || pattern->off_board)
    return;

  pattern->origins = shk_square_bit (apply (corner, shk_bitboard_first (pattern->origins)));
  for (guint i = 0; i < pattern->n_landings; i++)
    pattern->landings[i] = apply (corner, pattern->landings[i]);
}

static gboolean
name_range (const GMatchInfo *match, GString *out, gpointer corner)
{
  g_auto (GStrv) parts = g_match_info_fetch_all (match);
  int first = (int) g_ascii_strtoll (parts[2], NULL, 10);
  int last = parts[3] != NULL ? (int) g_ascii_strtoll (parts[3], NULL, 10) : first;

  /* Left for the FEN's reader to refuse. */
  if (first < 1 || last < first || last > SHK_N_DARK_SQUARES)
    g_string_append (out, parts[0]);
  else
    for (int number = first; number <= last; number++)
      g_string_append_printf (
          out, "%s%s,", parts[1],
          shk_square_get_name (apply (*(ShkCorner *) corner, shk_square_from_number (number))));

  return FALSE;
}

char *
shk_corner_apply_to_fen (ShkCorner corner, const char *fen)
{
  if (corner == SHK_USUAL_CORNER)
    return g_strdup (fen);

  g_autoptr (GRegex) ranges = g_regex_new ("(?<=:[WB]|: [WB]|[, ])(K?)(\\d\\d?)(?:-(\\d\\d?))?\\b",
                                           G_REGEX_CASELESS, 0, NULL);

  return g_regex_replace_eval (ranges, fen, -1, 0, 0, name_range, &corner, NULL);
}
