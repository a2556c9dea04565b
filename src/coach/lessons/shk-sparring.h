#pragma once

#include "engine/tablebase/shk-tablebase.h"
#include "rules/shk-game.h"

/* Playing out a won ending against perfect defense. Every position must be in the tables. */

#define SHK_MAX_SPARRING_LINE 4

typedef enum
{
  SHK_SPARRING_KEEPS_WIN,
  SHK_SPARRING_WON,

  /* The rest let the win go. */
  SHK_SPARRING_TOO_SLOW,
  SHK_SPARRING_REPEATS,
  SHK_SPARRING_GIVES_PIECE,
  SHK_SPARRING_GIVES_MAIN_ROAD,
  SHK_SPARRING_DRAWS,
  SHK_SPARRING_LOSES,
} ShkSparringVerdict;

typedef struct
{
  ShkSparringVerdict verdict;
  /* The move and the defender's reply; after a bad move, also the captures that follow. */
  guint length;
  ShkRoute routes[SHK_MAX_SPARRING_LINE];
} ShkSparringTurn;

/* The quickest win or the longest defense, under the game's draws. There must be a move. */
ShkRoute shk_sparring_choose (ShkTablebase *tables, const ShkGame *game);

ShkSparringTurn
shk_sparring_answer (ShkTablebase *tables, const ShkGame *game, const ShkRoute *route);

/* Translated; NULL for a move that keeps the win. */
const char *shk_sparring_explain (ShkSparringVerdict verdict);
