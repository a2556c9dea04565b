#include "engine/search/shk-endgame.h"

#include "engine/network/shk-network.h"
#include "rules/shk-movegen.h"

#define LIKELY_WIN (18 * SHK_STEPS_PER_LOG_ODDS)

/* Longer than any stretch that the tables store. */
#define NEVER (2 * SHK_MAX_IDLE_PLIES)

/* More than any position of the tables has. */
#define MANY_MOVES 256

static inline gboolean
is_too_slow (const ShkSearchNode *node, ShkTablebaseValue value)
{
  return node->tally.idle_plies + value.plies > shk_position_get_idle_limit (&node->position);
}

static inline gboolean
probe (ShkTablebase *tables, const ShkSearchNode *node, ShkTablebaseValue *value)
{
  if (!shk_tablebase_probe (tables, &node->position, value))
    return FALSE;

  if (is_too_slow (node, *value))
    value->result = SHK_TABLEBASE_DRAW;

  return TRUE;
}

/* Falls with every capture and every man's move. */
static int
count_changes_left (const ShkPosition *position)
{
  int n_changes = shk_bitboard_count (shk_position_occupied (position));

  SHK_FOREACH_SQUARE (square, shk_position_occupied (position) & ~position->kings)
    n_changes += shk_bitboard_has (position->pieces[SHK_WHITE], square)
                     ? 7 - shk_square_rank (square)
                     : shk_square_rank (square);

  return n_changes;
}

static int
score_for_tournament (const ShkSearchNode *node, ShkTablebaseValue value)
{
  /* The main road's count ends when the king leaves it; the others only with a capture or a
   * crowning, which cannot be forced any sooner than the tables say. */
  ShkDrawTally off_road = node->tally;

  off_road.main_road_plies = 0;

  ShkDrawCount count =
      shk_draw_tally_get_nearest (&off_road, &node->position, SHK_DRAW_RULES_TOURNAMENT);

  if (count.ending != SHK_ENDING_NONE && count.ending != SHK_ENDING_MAIN_ROAD
      && count.plies_left < value.plies)
    return SHK_SCORE_DRAW;

  return value.result
         * (LIKELY_WIN
            - (int) (shk_position_get_idle_limit (&node->position) + 1)
                  * count_changes_left (&node->position)
            - (int) value.plies);
}

gboolean
shk_endgame_score (ShkTablebase *tables, const ShkPath *path, const ShkSearchNode *node, int *score)
{
  ShkTablebaseValue value;

  if (!probe (tables, node, &value))
    return FALSE;

  /* A king's move makes progress only if it brings the next capture or man's move nearer. */
  int distance = node->ply + (node->tally.idle_plies > 0 ? (int) value.plies : 0);

  *score = path->tournament ? score_for_tournament (node, value)
                            : value.result * (SHK_SCORE_TABLEBASE_WIN - distance);
  return TRUE;
}

/* The root's value if a move is played. */
typedef struct
{
  ShkTablebaseValue by_rules;
  /* What is left if the count or a repetition draws, and nobody claims it. */
  ShkTablebaseResult playing_on;
} MoveValue;

static gboolean
probe_move (ShkTablebase *tables,
            ShkPath *path,
            const ShkSearchNode *root,
            const ShkMove *move,
            MoveValue *value)
{
  ShkSearchNode child;
  ShkTablebaseValue reply;

  shk_path_step (path, root, move, &child);

  if (!shk_position_can_move (&child.position))
    {
      ShkTablebaseResult result = -shk_tablebase_value_of_end (&child.position).result;

      *value = (MoveValue){ { result, 0 }, result };
      return TRUE;
    }
  if (!shk_tablebase_probe (tables, &child.position, &reply))
    return FALSE;

  *value = (MoveValue){ { -reply.result, child.tally.idle_plies > 0 ? reply.plies + 1 : 1 },
                        -reply.result };
  if (shk_path_enter (path, &child) || is_too_slow (&child, reply))
    value->by_rules.result = SHK_TABLEBASE_DRAW;

  return TRUE;
}

/* Quick wins rank highest and quick losses lowest. Draws rank in the same way among themselves, by
 * what they leave for playing on. */
static inline int
rank_of (MoveValue value)
{
  return 2 * NEVER * value.by_rules.result
         + value.playing_on * (NEVER - (int) value.by_rules.plies);
}

/* How hard a drawing move is to answer: the fewer replies hold, and then the more lose, the higher.
 * Zero if none loses, and for a sacrifice, after which there would be nothing left to try with. */
static int
rate_trial (ShkTablebase *tables, ShkPath *path, const ShkSearchNode *root, const ShkMove *move)
{
  g_auto (ShkMoveList) replies;
  ShkSearchNode child;
  int n_losing = 0;

  shk_move_list_init (&replies);
  shk_path_step (path, root, move, &child);
  if (shk_path_enter (path, &child)
      || (shk_position_get_capturers (&child.position) != 0
          && !shk_position_get_rules (&child.position)->wins_without_moves))
    return 0;

  shk_position_list_moves (&child.position, &replies);
  for (guint i = 0; i < replies.length; i++)
    {
      MoveValue value;

      n_losing += probe_move (tables, path, &child, &replies.moves[i], &value)
                  && value.by_rules.result == SHK_TABLEBASE_LOSS;
    }

  return n_losing > 0 ? MANY_MOVES * (MANY_MOVES - ((int) replies.length - n_losing)) + n_losing
                      : 0;
}

static void
keep_most_trying (ShkTablebase *tables,
                  ShkPath *path,
                  const ShkSearchNode *root,
                  ShkMoveList *moves)
{
  guint n_kept = 0;
  int best = 0;

  for (guint i = 0; i < moves->length; i++)
    {
      int rating = rate_trial (tables, path, root, &moves->moves[i]);

      if (rating > best)
        n_kept = 0;
      best = MAX (best, rating);
      if (rating == best)
        moves->moves[n_kept++] = moves->moves[i];
    }

  moves->length = n_kept;
}

gboolean
shk_endgame_sift_moves (ShkTablebase *tables,
                        ShkPath *path,
                        const ShkSearchNode *root,
                        ShkMoveList *moves,
                        guint *n_surest,
                        int *score)
{
  ShkTablebaseValue value;

  if (!probe (tables, root, &value) || (path->tournament && value.result != SHK_TABLEBASE_DRAW))
    return FALSE;

  g_autofree MoveValue *values = g_new (MoveValue, moves->length);
  MoveValue best = { { SHK_TABLEBASE_LOSS, 0 }, SHK_TABLEBASE_LOSS };
  guint n_kept = 0;

  for (guint i = 0; i < moves->length; i++)
    {
      if (!probe_move (tables, path, root, &moves->moves[i], &values[i]))
        return FALSE;
      if (rank_of (values[i]) > rank_of (best))
        best = values[i];
    }

  *n_surest = 0;
  for (guint i = 0; i < moves->length; i++)
    {
      if (values[i].by_rules.result != best.by_rules.result
          || values[i].playing_on != best.playing_on)
        continue;

      moves->moves[n_kept] = moves->moves[i];
      if (rank_of (values[i]) == rank_of (best))
        shk_move_list_swap (moves, (*n_surest)++, n_kept);
      n_kept++;
    }

  moves->length = n_kept;
  if (best.playing_on == SHK_TABLEBASE_DRAW)
    {
      keep_most_trying (tables, path, root, moves);
      *n_surest = moves->length;
    }
  *score = best.by_rules.result * (SHK_SCORE_TABLEBASE_WIN - (int) best.by_rules.plies);

  return TRUE;
}
