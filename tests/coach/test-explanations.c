#include <stdlib.h>

#include "coach/review/shk-judgement.h"
#include "engine/shk-engine.h"
#include "pdn/shk-pdn-decode.h"
#include "pdn/shk-pdn-reader.h"
#include "rules/shk-fen.h"
#include "rules/shk-movegen.h"
#include "rules/shk-notation.h"
#include "support/support.h"

#define QUICK_NODES 4000

/* Each motif's line is followed by a near twin in which it must not be named. */
static void
test_motifs (void)
{
  static const struct
  {
    const char *fen;
    const char *moves;
    ShkMotif motif;
  } cases[] = {
    { "B:Wa1,d4,h2:Bb8,c5", "c5:e3 a1-b2", SHK_MOTIF_HANGING_PIECE },
    { "B:Wa1,d4,f2,g1:Bb8,c5", "c5:e3 f2:d4 b8-c7", SHK_MOTIF_NONE },
    { "B:Wa3,a5,c3,e3:Bc5,d6,f4,g5", "f4:d2:b4 a5:c3 g5-h4", SHK_MOTIF_EXCHANGE },
    { "B:Wa3,a5,c3,e3:Bc5,d6,d4,g5", "d4:b2 a3:c1 g5-h4", SHK_MOTIF_NONE },
    { "B:Wb2,d6,e1,h2:Ba5,a7,b6,f8,h8", "b6-c5 d6:b4 a5:c3:a1 h2-g3", SHK_MOTIF_SHOT },
    { "B:Wa1,b2,d6,e1,h2:Ba5,a7,b6,f8,h8", "b6-c5 d6:b4 a5:c3 b2:d4", SHK_MOTIF_NONE },
    { "B:Wa1,b2,c5,d2,d4,e3,f2,f4,g3:Ba5,a7,b8,c7,d8,e7,f8,h4,h6",
      "h6-g5 f4:h6 f8-g7 h6:f8:d6 c7:e5:c3:e1", SHK_MOTIF_SHOT_TO_KING },
    { "B:Wa1,b2,c5,d2,d4,e1,e3,f2,f4,g3:Ba5,a7,b8,c7,d8,e7,f8,h4,h6",
      "h6-g5 f4:h6 f8-g7 h6:f8:d6 c7:e5:c3 b2:d4", SHK_MOTIF_NONE },
    { "W:Wa3,c1,c3,e3,f4:Bc5,d6,d8,f6,h6", "c3-d4 f6-g5 d4:b6", SHK_MOTIF_ATTACK },
    { "W:Wa1,c3,e3:Bc5,h8", "c3-d4 c5-b4 a1-b2", SHK_MOTIF_NONE },
    { "W:WKd8,f4:BKd4,h6,h8", "f4-e5 d4:f6 d8:h4 h8-g7", SHK_MOTIF_TRAPPED_KING },
    { "W:WKd8,a3:BKf6,h8", "d8:h4 h8-g7", SHK_MOTIF_HANGING_PIECE },
    { "W:Wc3,h2:BKd4,f6,g7", "c3:e5 f6:d4 h2-g3 g7-h6", SHK_MOTIF_NONE },
    { "W:Wd2,f4,g1,h6:Bb8,e7,f6,h2", "f4-e5 f6:d4 h6-g7 b8-c7 g7-h8", SHK_MOTIF_BREAKTHROUGH },
    { "W:Wh2,a7:Bd2,h6", "a7-b8 d2-c1 b8-a7", SHK_MOTIF_NONE },
    { "W:Wb4,c3,d4,e3:Bd6,f6,h4", "e3-f4", SHK_MOTIF_NO_SAFE_MOVES },
    { "W:Wb4,c3,d4,e3:Bd6,f6,h4,h8", "e3-f4", SHK_MOTIF_NONE },
    { "W:Wa3,c3,e1,e3,g1:Ba5,b6,c5,d6,d8", "e3-f4 d8-e7 e1-d2 c5-d4 c3:e5:c7 b6:d8",
      SHK_MOTIF_PRESSURE },
    { "W:Wa3,c3,e1,e3,g1:Ba5,b6,c5,d6,d8", "e3-f4 d8-e7 e1-d2 e7-f6", SHK_MOTIF_NONE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s %s", cases[i].fen, cases[i].moves);

      g_autoptr (ShkGame) game = game_from (cases[i].fen, cases[i].moves);
      ShkSequel sequel = { .positions = { position_from (cases[i].fen) } };

      for (guint ply = 0; ply < shk_game_get_n_plies (game); ply++)
        shk_sequel_append (&sequel, shk_game_get_route (game, ply));

      g_assert_cmpint (shk_sequel_find_motif (&sequel, 0).motif, ==, cases[i].motif);
    }
}

static char *
explain (const char *fen, const char *move)
{
  g_autoptr (ShkGame) game = game_from (fen, "");
  ShkRoute route = route_from (shk_game_get_position (game), move);
  ShkJudgement judgement;

  shk_judge_move (game, &route, SHK_JUDGEMENT_NODES, NULL, &judgement);

  return judgement.verdict >= SHK_VERDICT_INACCURACY
             ? shk_explanation_to_text (&judgement.explanation)
             : g_strdup ("");
}

typedef struct
{
  const char *fen;
  const char *move;
  const char *words;
} Saying;

static void
test_named (void)
{
  static const Saying cases[] = {
    { "W:Wa5,b2,g3,h6:Bc5,e5,f6,f8", "a5-b6",
      "This leaves the piece on b6 hanging: Black takes it with c5:a7." },
    { "B:Wa5,b4,c1,d2,g1,h2,h4:Bb8,c7,d4,d6,f4,f6,h6", "d6-e5",
      "This allows a shot: White gives 1 piece with d2-e3 and takes 2." },
    { "W:Wa3,c1,c3,c5,d2,e1,g1,h2:Ba5,a7,b8,c7,e7,f4,g7,h4,h6", "g1-f2",
      "This misses a shot: c5-b6 gives 2 pieces and takes 3." },
    { "B:Wd2,f4,g1,h6:Bb8,f6,f8,h2", "f8-e7",
      "This lets White break through to a king on h8 in 3 moves." },
    { "B:WKd8,f4:BKc3,g7,h6", "c3-d4",
      "This lets White trap the king: after f4-e5 it is caught on f6." },
    { "B:Wb4,c3,d4,e3:Bd6,f6,g5", "g5-h4", "After this, Black runs out of safe moves in 1 move." },
    { "B:Wd6,h4:BKd2,f8", "d2-c3", "This throws away a won ending: it is now a draw." },
    { "W:Wc3,g1:Bb6,e3", "c3-b4", "This throws away a drawn ending: it is now lost." },
    { "B:Wb4,c3,h2:Bb8,f2", "f2-e1", "This throws away a won ending: it is now lost." },
    { "W:Wa3,b4,e1,f2,g1,g3,h2:Bb8,c5,d6,e5,f4,g7,h8", "e1-d2", "only positional" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = explain (cases[i].fen, cases[i].move);

      assert_contains (text, cases[i].words);
    }
}

static void
test_not_named (void)
{
  static const Saying cases[] = {
    /* Either move crowns the man. */
    { "B:Wb4,c3,h2:Bb8,f2", "f2-e1", "breakthrough" },
    /* The first was lost already, and the second is still won. */
    { "W:Wc1:BKb8,Kf8,Kh4", "c1-b2", "throws away" },
    { "W:WKb8,Kf8,Kh4:Ba7", "h4-e1", "throws away" },
    /* A king that is put where it can be taken has not been trapped. */
    { "W:WKc1,h2:Bb8,h6,Ka7", "c1-g5", "trap" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = explain (cases[i].fen, cases[i].move);

      g_assert_null (strstr (text, cases[i].words));
    }
}

/* The man is given for two, so it is not left hanging, and the shot has not been missed. */
static void
test_a_sacrifice_is_not_blamed (void)
{
  g_autofree char *text = explain ("W:Wa5,b4,c1,d2,g1,h2,h4:Bb8,c7,d4,e5,f4,f6,h6", "d2-e3");

  g_assert_cmpstr (text, ==, "");
}

/* What an explanation's line does for the side that its sentence is about, by replaying it. */
typedef struct
{
  ShkSide winner;
  ShkPosition end;
  char first_move[64];
  guint n_moves;
  guint n_moves_to_capture;
  guint n_moves_to_king;
  guint given;
  guint taken;
  guint n_free_replies;
  ShkBitboard victims;
  ShkBitboard fallen_kings;
  ShkBitboard crownings;
} Replay;

static Replay
replay_line (const ShkJudgement *judgement, gboolean missed)
{
  const ShkExplanation *explanation = &judgement->explanation;
  Replay replay = { missed ? judgement->side : shk_side_opponent (judgement->side),
                    explanation->start };
  guint first = missed ? 0 : 1;

  g_assert_true (shk_move_equal (&explanation->routes[0].move,
                                 missed ? &judgement->better.move : &judgement->played.move));

  for (guint ply = 0; ply < explanation->length; ply++)
    {
      g_autofree char *text = shk_notation_format (&explanation->routes[ply]);
      ShkMove move = route_from (&replay.end, text).move;
      ShkPosition before = replay.end;

      replay.end = shk_position_after (&before, &move);
      if (ply == first)
        g_strlcpy (replay.first_move, text, sizeof replay.first_move);
      if (before.turn == replay.winner)
        {
          replay.n_moves++;
          replay.taken += shk_bitboard_count (move.taken);
          replay.victims |= move.taken;
          replay.fallen_kings |= move.taken & before.kings;
          if (move.taken != 0)
            replay.n_moves_to_capture = replay.n_moves;
          if (!shk_bitboard_has (before.kings, move.from)
              && shk_bitboard_has (replay.end.kings, move.to))
            {
              replay.crownings |= shk_square_bit (move.to);
              replay.n_moves_to_king = replay.n_moves;
            }
        }
      else if (ply > first)
        {
          replay.given += shk_bitboard_count (move.taken);
          replay.n_free_replies += move.taken == 0;
        }
    }

  return replay;
}

static gboolean
says (const char *text, const char *pattern)
{
  return g_regex_match_simple (pattern, text, 0, 0);
}

/* The pattern's group, or NULL. */
static char *
quote (const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static void
check_number (const char *text, const char *pattern, guint truth)
{
  g_autofree char *claim = quote (text, pattern);

  if (claim != NULL)
    g_assert_cmpuint (strtoul (claim, NULL, 10), ==, truth);
}

static void
check_square (const char *text, const char *pattern, ShkBitboard truth)
{
  g_autofree char *claim = quote (text, pattern);

  if (claim != NULL)
    g_assert_true (shk_bitboard_has (truth, square_from (claim)));
}

static void
check_every_move_is_answered_by_a_capture (const ShkPosition *position)
{
  g_autoptr (GArray) routes = shk_position_list_routes (position);

  for (guint i = 0; i < routes->len; i++)
    {
      ShkPosition next = shk_position_after (position, &g_array_index (routes, ShkRoute, i).move);

      g_assert_cmpuint (shk_position_get_capturers (&next), !=, 0);
    }
}

static void
check_ending (const char *text, const ShkGame *game, const ShkJudgement *judgement)
{
  g_autoptr (ShkTablebase) tables = shk_tablebase_new (NULL);
  ShkPosition after = shk_position_after (shk_game_get_position (game), &judgement->played.move);
  ShkTablebaseValue value;

  /* The tables know nothing of a count that is running. */
  if (!says (text, "throws away") || shk_game_get_idle_plies (game) > 0)
    return;

  if (shk_tablebase_probe (tables, shk_game_get_position (game), &value))
    g_assert_cmpint (value.result, ==,
                     says (text, "won ending") ? SHK_TABLEBASE_WIN : SHK_TABLEBASE_DRAW);
  if (shk_tablebase_probe (tables, &after, &value) && value.plies < SHK_IDLE_PLIES_TO_DRAW)
    g_assert_cmpint (value.result, ==,
                     says (text, "now lost") ? SHK_TABLEBASE_WIN : SHK_TABLEBASE_DRAW);
}

/* Goes by the words alone, and not by the finding that they were made from. */
static void
check_claims (const ShkGame *game, const ShkJudgement *judgement)
{
  g_autofree char *text = shk_explanation_to_text (&judgement->explanation);
  g_autofree char *fen = shk_fen_format (shk_game_get_position (game));
  g_autofree char *move = quote (text, "([a-h][1-8](?:[-:][a-h][1-8])+)");
  Replay replay = replay_line (judgement, says (text, "misses|wrong capture"));

  g_test_message ("%s: %s", fen, text);
  if (move != NULL)
    g_assert_cmpstr (move, ==, replay.first_move);
  if (says (text, "White|Black"))
    g_assert_cmpint (says (text, "White(?! runs)|Black runs"), ==, replay.winner == SHK_WHITE);

  check_number (text, "(?:gives|loses only) (\\d+)", replay.given);
  check_number (text, "(?:takes|wins?|leaves) (\\d+)", replay.taken);
  check_number (text, "safe moves in (\\d+) move", replay.n_moves);
  check_number (text, "a piece in (\\d+) move", replay.n_moves_to_capture);
  check_number (text, "a king on .. in (\\d+) move", replay.n_moves_to_king);
  check_square (text, "piece on (..) hanging", replay.victims);
  check_square (text, "caught on (..)", replay.fallen_kings);
  check_square (text, "a king on (..)", replay.crownings);

  if (says (text, "hanging"))
    g_assert_cmpuint (replay.given, ==, 0);
  if (says (text, "a shot"))
    g_assert_true (replay.given > 0 && replay.n_free_replies == 0);
  if (says (text, "gets a king"))
    g_assert_cmpuint (replay.crownings, !=, 0);
  if (says (text, "wins a piece|takes|wrong capture|attack"))
    g_assert_cmpuint (replay.taken, >, replay.given);
  if (says (text, "safe moves"))
    check_every_move_is_answered_by_a_capture (&replay.end);
  check_ending (text, game, judgement);
}

typedef struct
{
  guint n_blunders;
  guint n_concrete_blunders;
  guint motifs[SHK_N_MOTIFS];
} Census;

static void
check_move (const ShkGame *game, const ShkRoute *route, guint64 nodes, Census *census)
{
  ShkJudgement judgement;

  shk_judge_move (game, route, nodes, NULL, &judgement);
  if (judgement.verdict < SHK_VERDICT_INACCURACY)
    return;

  check_claims (game, &judgement);
  census->motifs[judgement.explanation.finding.motif]++;
  if (judgement.verdict == SHK_VERDICT_BLUNDER)
    {
      census->n_blunders++;
      census->n_concrete_blunders += shk_explanation_is_concrete (&judgement.explanation);
    }
}

static void
test_claims_in_weak_games (void)
{
  Census census = { 0 };

  for (guint seed = 0; seed < (g_test_slow () ? 400 : 30); seed++)
    {
      g_autoptr (ShkGame) game = shk_game_new (NULL);
      g_autoptr (ShkEngine) engine = shk_engine_new (1 + seed % 3, seed);
      ShkSearchResult result;

      while (shk_game_get_outcome (game).result == SHK_RESULT_NONE)
        {
          shk_engine_choose_move (engine, game, NULL, NULL, &result);
          check_move (game, &result.route, QUICK_NODES, &census);
          shk_game_play (game, &result.route);
        }
    }

  for (guint motif = 0; motif < SHK_N_MOTIFS; motif++)
    g_assert_cmpuint (census.motifs[motif], >, 0);
}

/* With -m slow, the searches are those of a real review. */
static void
test_claims_in_real_games (void)
{
  static const char *const names[] = { "pdn/real/abatsiev.pdn", "pdn/real/annotated.pdn",
                                       "pdn/real/lidraughts.pdn" };
  Census census = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = find_reference_file (names[i]);

      if (path == NULL)
        return;

      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autofree char *text = shk_pdn_load_file (file, NULL, NULL);
      g_autoptr (ShkPdnReader) reader = shk_pdn_reader_new (text);

      for (ShkRecord *record; (record = shk_pdn_reader_next (reader, NULL)) != NULL;
           shk_record_free (record))
        for (const ShkNode *node = shk_record_get_end (record); shk_node_get_ply (node) > 0;
             node = shk_node_get_parent (node))
          {
            g_autoptr (ShkGame) game = shk_record_to_game (record, shk_node_get_parent (node));

            check_move (game, shk_node_get_route (node),
                        g_test_slow () ? SHK_JUDGEMENT_NODES : QUICK_NODES, &census);
          }
    }

  g_test_message ("%u of %u blunders are concrete", census.n_concrete_blunders, census.n_blunders);
  g_assert_cmpuint (census.n_blunders, >, 30);
  g_assert_cmpfloat (census.n_concrete_blunders, >=, 0.8 * census.n_blunders);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explanations/motifs", test_motifs);
  g_test_add_func ("/explanations/named", test_named);
  g_test_add_func ("/explanations/not-named", test_not_named);
  g_test_add_func ("/explanations/a-sacrifice-is-not-blamed", test_a_sacrifice_is_not_blamed);
  g_test_add_func ("/explanations/claims-in-weak-games", test_claims_in_weak_games);
  g_test_add_func ("/explanations/claims-in-real-games", test_claims_in_real_games);
  return g_test_run ();
}
