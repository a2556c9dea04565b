#pragma once

#include "coach/puzzles/shk-puzzle.h"

/* How a line begins, for as long as the opponent has to capture. */
typedef struct
{
  guint n_sacrifices;
  /* Pieces taken less pieces lost, and less one that is about to be. */
  int gain;
  gboolean crowns;
} Assault;

/* What happens in a line, for the side that begins it. */
typedef struct
{
  guint n_moves;
  Assault assault;
  /* Moves that take nothing, and leave the opponent no capture. */
  guint n_quiet_moves;
  gboolean starts_quietly;
  /* Pieces taken less pieces lost: at the end, and at the lowest. */
  int gain;
  int lowest_gain;
  /* The most pieces that one move takes, by either side. */
  int most_hops;
  /* Whether a man is crowned with no pieces won so far. */
  gboolean breaks_through;
  gboolean takes_king;
  gboolean blocks;
  gboolean is_ending;
  /* Whether the aim of the game is to lose one's pieces. */
  gboolean gives_away;
} Story;

Story story_read (const ShkGame *line);
ShkPuzzleTheme story_get_theme (const Story *story);

/* Whether there is no more to find after the solver's move that ends @line: the game is over, or
 * the solver has gained a lead in material that the next moves cannot take away. */
gboolean line_makes_its_point (const ShkGame *line);
