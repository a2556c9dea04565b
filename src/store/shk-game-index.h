#pragma once

#include <gio/gio.h>

#include "pdn/shk-pdn-reader.h"
#include "store/shk-game-filter.h"
#include "store/shk-key-set.h"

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
  /* A key of shk-opening-names.h, or empty. shk_game_summary_of() leaves it empty. */
  const char *opening;
  ShkRuleSet rule_set;
} ShkGameSummary;

typedef enum
{
  SHK_NAMES_PLAYERS,
  SHK_NAMES_EVENTS,
  SHK_NAMES_OPENINGS,
  SHK_NAMES_COLLECTIONS,
  SHK_N_KINDS_OF_NAMES,
} ShkNames;

typedef struct
{
  const char *name;
  guint n_games;
} ShkNameCount;

/* The summaries of a file or of the library. One thread fills it, and then any may read it. */
#define SHK_TYPE_GAME_INDEX (shk_game_index_get_type ())
G_DECLARE_FINAL_TYPE (ShkGameIndex, shk_game_index, SHK, GAME_INDEX, GObject)

/* The strings are the record's own. */
ShkGameSummary shk_game_summary_of (const ShkRecord *record);

/* The title of its rule set, or an empty string for the default one, which goes without saying. */
const char *shk_game_summary_get_rules (const ShkGameSummary *summary);

/* The key of its opening, or an empty string. */
const char *shk_record_find_opening (const ShkRecord *record);

/* What tells a game from the others in its index: its id, or its number in the file. */
guint shk_game_summary_get_key (const ShkGameSummary *summary);

/* A whole PDN date as the user's language writes it, or NULL for any other text. */
char *shk_spell_date (const char *text);

ShkGameIndex *shk_game_index_new (void);

/* Copies the strings. */
void shk_game_index_add (ShkGameIndex *self, const ShkGameSummary *summary);

guint shk_game_index_get_length (ShkGameIndex *self);
const ShkGameSummary *shk_game_index_get (ShkGameIndex *self, guint position);

/* NULL if no game has @key. */
const ShkGameSummary *shk_game_index_find (ShkGameIndex *self, guint key);

void shk_game_index_add_collection (ShkGameIndex *self, const char *name, guint n_games);

/* The names that hold every word of @query, as ShkNameCount. Those with most games come first. */
GArray *
shk_game_index_list_names (ShkGameIndex *self, ShkNames kind, const char *query, guint most);

/* The positions, as guint, of the games among @keys that @filter admits. It knows nothing of
 * comments or collections, which is what @keys is for. Both may be NULL. */
GArray *
shk_game_index_filter (ShkGameIndex *self, const ShkGameFilter *filter, const ShkKeySet *keys);

/* Keeps the @positions of the games whose players, event, date, result or rules hold every word of
 * @query, whatever its case or accents. A date is found both as stored and as spelt. */
void shk_game_index_search (ShkGameIndex *self, GArray *positions, const char *query);
