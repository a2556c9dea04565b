#pragma once

#include <gio/gio.h>

#include "rules/shk-game.h"

#define SHK_MAX_DEPTH 64

typedef enum
{
  /* Judges each move by how the board looks straight after it, blind to any reply. */
  SHK_SEARCH_GLANCE,
  /* Every line to exactly the given depth, captures played out, with the simple evaluation. */
  SHK_SEARCH_PLAIN,
  /* Forced lines deeper and unlikely ones less deep, with the full evaluation. */
  SHK_SEARCH_SELECTIVE,
} ShkSearchStyle;

/* The search ends at the first limit that it meets. Zero sets no limit. */
typedef struct
{
  ShkSearchStyle style;
  guint depth;
  guint64 nodes;
  guint milliseconds;
  /* Each move gets a random bonus below this, so the choice is never worse by as much. */
  guint whim;
} ShkSearchOptions;

typedef struct
{
  ShkRoute route;
  /* The chosen move's own score, without its bonus. */
  int score;
  /* The last depth that was searched to its end. */
  guint depth;
  guint64 nodes;
} ShkSearchResult;

/* Chooses a move in a game whose side to move has one. FALSE if it was cancelled. */
gboolean shk_search (const ShkGame *game,
                     const ShkSearchOptions *options,
                     GRand *rand,
                     GCancellable *cancellable,
                     ShkSearchResult *result);
