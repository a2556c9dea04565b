#pragma once

#include "engine/shk-engine.h"

/* A first move is proved if it scores at least FIRST_MOVE_WINS, and every other move at most
 * FIRST_MOVE_FAILS: expected results of 97% and 72%. */
#define FIRST_MOVE_WINS 110
#define FIRST_MOVE_FAILS 30

/* The same for later moves, where the doubt is only over which ones to accept. */
#define LATER_MOVE_WINS 90
#define LATER_MOVE_FAILS 45

/* Later positions are nearer the end, so they get this many times fewer nodes. */
#define LATER_NODES_DIVISOR 6

/* With more winning moves than this, there is nothing left to find. */
#define MAX_WINNING_MOVES 4

/* The best moves of a position, best first. */
typedef struct
{
  guint length;
  ShkLine lines[MAX_WINNING_MOVES + 1];
} Ranking;

/* The top level with a small hash table, and the larger endgame tables in @folder, if given. */
ShkEngine *oracle_new (const char *folder);

ShkSearchResult oracle_search (ShkEngine *oracle, const ShkGame *game, guint64 nodes);

/* Scores the best two moves. */
Ranking oracle_rank_two (ShkEngine *oracle, const ShkGame *game, guint64 nodes);

/* Scores every move above LATER_MOVE_FAILS, as far as a ranking has room. */
Ranking oracle_rank_winners (ShkEngine *oracle, const ShkGame *game, guint64 nodes);

guint ranking_count_from (const Ranking *ranking, int score);

/* Whether the best move wins and no other does, by the margin that a first move needs. */
gboolean ranking_has_one_winner (const Ranking *ranking);
