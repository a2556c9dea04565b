#pragma once

#include <gio/gio.h>

#include "pdn/shk-pdn-reader.h"

/* Enough of a game to list it and to find it again. No string is NULL. */
typedef struct
{
  const char *white;
  const char *black;
  const char *event;
  const char *date;
  ShkResult result;
  guint n_plies;
  gboolean faulty;
  /* A game in the library that was played to its end with this profile. */
  gboolean played_here;
  /* Where the game is: in a file's text, or in the library. */
  ShkPdnRange range;
  gint64 id;
} ShkGameSummary;

/* The summaries of a file or of the library. One thread fills it, and then any may read it. */
#define SHK_TYPE_GAME_INDEX (shk_game_index_get_type ())
G_DECLARE_FINAL_TYPE (ShkGameIndex, shk_game_index, SHK, GAME_INDEX, GObject)

/* The strings are the record's own. */
ShkGameSummary shk_game_summary_of (const ShkRecord *record);

/* A whole PDN date as the user's language writes it, or NULL for any other text. */
char *shk_spell_date (const char *text);

ShkGameIndex *shk_game_index_new (void);

/* Copies the strings. */
void shk_game_index_add (ShkGameIndex *self, const ShkGameSummary *summary);

guint shk_game_index_get_length (ShkGameIndex *self);
const ShkGameSummary *shk_game_index_get (ShkGameIndex *self, guint position);

/* The positions, as guint, of the games whose players, event, date or result hold every word of
 * @query, whatever its case or accents. A date is found both as stored and as spelt. */
GArray *shk_game_index_search (ShkGameIndex *self, const char *query);
