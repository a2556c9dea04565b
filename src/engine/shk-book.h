#pragma once

#include "rules/shk-position.h"

#define SHK_BOOK_HEADER "Shashki book 1\n"

/* A move that the opening book offers, and its score for the side that plays it. */
typedef struct
{
  ShkMove move;
  int score;
} ShkBookMove;

/* An array of ShkBookMove, best first; empty out of the book. Transpositions are found. */
GArray *shk_book_list_moves (const ShkPosition *position);

/* Picks one of them, the better ones more often. FALSE out of the book. */
gboolean shk_book_choose (const ShkPosition *position, GRand *rand, ShkBookMove *choice);
