#include "store/shk-game-index.h"

#include <glib/gi18n.h>
#include <string.h>

#include "coach/analysis/shk-opening-names.h"
#include "pdn/shk-pdn-result.h"
#include "store/shk-words.h"

#define CHUNK_SIZE 65536
#define YEAR_DIGITS 4

/* Men only go forward, so no named position can stand later. */
#define MAX_OPENING_PLIES 24

enum
{
  WHITE,
  BLACK,
  EVENT,
  DATE,
  RESULT,
  RULES,
  /* The search does not look at this. */
  OPENING,
  N_FIELDS
};

/* Names repeat from game to game, so each distinct text is kept, folded and searched only once. */
typedef struct
{
  const char *text;
  const char *folded;
  /* If it is a date that has one. */
  guint year;
  guint n_games[SHK_N_KINDS_OF_NAMES];
  gboolean is_collection;
} Term;

typedef struct
{
  ShkGameSummary summary;
  guint terms[N_FIELDS];
} Entry;

struct _ShkGameIndex
{
  GObject parent_instance;

  GArray *entries;
  GArray *terms;
  /* From a text to its place in @terms. */
  GHashTable *places;
  GStringChunk *strings;
};

G_DEFINE_FINAL_TYPE (ShkGameIndex, shk_game_index, G_TYPE_OBJECT)

static void
shk_game_index_finalize (GObject *object)
{
  ShkGameIndex *self = SHK_GAME_INDEX (object);

  g_array_unref (self->entries);
  g_array_unref (self->terms);
  g_hash_table_unref (self->places);
  g_string_chunk_free (self->strings);

  G_OBJECT_CLASS (shk_game_index_parent_class)->finalize (object);
}

static void
shk_game_index_class_init (ShkGameIndexClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_game_index_finalize;
}

static void
shk_game_index_init (ShkGameIndex *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->terms = g_array_new (FALSE, FALSE, sizeof (Term));
  self->places = g_hash_table_new (g_str_hash, g_str_equal);
  self->strings = g_string_chunk_new (CHUNK_SIZE);
}

/* PDN writes question marks for what is not known. */
static const char *
get_known_tag (const ShkRecord *record, const char *name)
{
  const char *value = shk_record_get_tag (record, name);

  return value == NULL || value[strspn (value, "?.- ")] == '\0' ? "" : value;
}

ShkGameSummary
shk_game_summary_of (const ShkRecord *record)
{
  return (ShkGameSummary){
    .white = get_known_tag (record, "White"),
    .black = get_known_tag (record, "Black"),
    .event = get_known_tag (record, "Event"),
    .date = get_known_tag (record, "Date"),
    .opening = "",
    .result = shk_record_get_result (record),
    .n_plies = shk_node_get_ply (shk_record_get_end (record)),
    .faulty = shk_record_get_error (record) != NULL,
    .rule_set = shk_record_get_rule_set (record),
  };
}

const char *
shk_game_summary_get_rules (const ShkGameSummary *summary)
{
  return summary->rule_set != SHK_DEFAULT_RULE_SET ? shk_rule_set_get_title (summary->rule_set)
                                                   : "";
}

const char *
shk_record_find_opening (const ShkRecord *record)
{
  g_autoptr (ShkGame) game =
      shk_record_to_game (record, shk_record_find_ply (record, MAX_OPENING_PLIES));
  const char *key = shk_opening_find_key (game);

  return key != NULL ? key : "";
}

guint
shk_game_summary_get_key (const ShkGameSummary *summary)
{
  return summary->id != 0 ? (guint) summary->id : summary->range.number;
}

char *
shk_spell_date (const char *text)
{
  if (strlen (text) != strlen ("YYYY.MM.DD") || text[4] != '.' || text[7] != '.')
    return NULL;

  g_autofree char *noon = g_strdelimit (g_strconcat (text, "T12:00:00Z", NULL), ".", '-');
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (noon, NULL);

  /* Translators: a day, a short month and a year, in the codes of strftime. */
  return date != NULL ? g_date_time_format (date, _ ("%-d %b %Y")) : NULL;
}

ShkGameIndex *
shk_game_index_new (void)
{
  return g_object_new (SHK_TYPE_GAME_INDEX, NULL);
}

/* Of "1999.01.??", and of "02.01.1999" or "1999 г." too. */
static guint
find_year (const char *date)
{
  while (*date != '\0')
    {
      gsize n_digits = strspn (date, "0123456789");

      if (n_digits == YEAR_DIGITS)
        return g_ascii_strtoull (date, NULL, 10);
      date += MAX (n_digits, 1);
    }

  return 0;
}

static Term *
get_term (ShkGameIndex *self, guint place)
{
  return &g_array_index (self->terms, Term, place);
}

static guint
intern (ShkGameIndex *self, const char *text)
{
  gpointer place;

  if (g_hash_table_lookup_extended (self->places, text, NULL, &place))
    return GPOINTER_TO_UINT (place);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *date = shk_spell_date (valid);
  g_autofree char *searched = g_strjoin (" ", valid, date, NULL);
  g_autofree char *folded = g_strstrip (shk_words_fold (searched));
  char *kept = g_string_chunk_insert (self->strings, valid);
  Term term = { kept, g_string_chunk_insert (self->strings, folded), find_year (valid) };

  g_hash_table_insert (self->places, kept, GUINT_TO_POINTER (self->terms->len));
  g_array_append_val (self->terms, term);

  return self->terms->len - 1;
}

void
shk_game_index_add (ShkGameIndex *self, const ShkGameSummary *summary)
{
  Entry entry = { *summary };
  const char *result =
      shk_pdn_spell_result (shk_result_as_scored (summary->result, summary->rule_set));
  const char *rules = shk_game_summary_get_rules (summary);
  const char **texts[N_FIELDS] = { &entry.summary.white,
                                   &entry.summary.black,
                                   &entry.summary.event,
                                   &entry.summary.date,
                                   &result,
                                   &rules,
                                   &entry.summary.opening };

  for (int field = 0; field < N_FIELDS; field++)
    {
      entry.terms[field] = intern (self, *texts[field]);
      *texts[field] = get_term (self, entry.terms[field])->text;
    }

  get_term (self, entry.terms[WHITE])->n_games[SHK_NAMES_PLAYERS]++;
  get_term (self, entry.terms[BLACK])->n_games[SHK_NAMES_PLAYERS] +=
      entry.terms[BLACK] != entry.terms[WHITE];
  get_term (self, entry.terms[EVENT])->n_games[SHK_NAMES_EVENTS]++;
  get_term (self, entry.terms[OPENING])->n_games[SHK_NAMES_OPENINGS]++;
  g_array_append_val (self->entries, entry);
}

guint
shk_game_index_get_length (ShkGameIndex *self)
{
  return self->entries->len;
}

const ShkGameSummary *
shk_game_index_get (ShkGameIndex *self, guint position)
{
  g_assert (position < self->entries->len);

  return &g_array_index (self->entries, Entry, position).summary;
}

static int
compare_keys (const void *key, const void *entry)
{
  const ShkGameSummary *summary = &((const Entry *) entry)->summary;
  gint64 difference = (gint64) * (const guint *) key - shk_game_summary_get_key (summary);

  /* The library lists its newest game first. */
  return (int) CLAMP (summary->id != 0 ? -difference : difference, -1, 1);
}

const ShkGameSummary *
shk_game_index_find (ShkGameIndex *self, guint key)
{
  const Entry *entry =
      self->entries->len > 0
          ? bsearch (&key, self->entries->data, self->entries->len, sizeof (Entry), compare_keys)
          : NULL;

  return entry != NULL ? &entry->summary : NULL;
}

void
shk_game_index_add_collection (ShkGameIndex *self, const char *name, guint n_games)
{
  Term *term = get_term (self, intern (self, name));

  term->is_collection = TRUE;
  term->n_games[SHK_NAMES_COLLECTIONS] = n_games;
}

static GStrv
split_query (const char *query)
{
  g_autofree char *folded = shk_words_fold (query);

  return g_strsplit (folded, " ", -1);
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) ((const ShkNameCount *) b)->n_games - (int) ((const ShkNameCount *) a)->n_games;
}

GArray *
shk_game_index_list_names (ShkGameIndex *self, ShkNames kind, const char *query, guint most)
{
  GArray *names = g_array_new (FALSE, FALSE, sizeof (ShkNameCount));
  g_auto (GStrv) words = split_query (query);

  for (guint i = 0; i < self->terms->len; i++)
    {
      const Term *term = get_term (self, i);
      gboolean fits =
          kind == SHK_NAMES_COLLECTIONS
              ? term->is_collection
              : term->n_games[kind] > 0 && (*term->text != '\0' || kind == SHK_NAMES_OPENINGS);

      for (char **word = words; fits && *word != NULL; word++)
        fits = strstr (term->folded, *word) != NULL;
      if (fits)
        g_array_append_vals (names, &(ShkNameCount){ term->text, term->n_games[kind] }, 1);
    }

  g_array_sort (names, compare_counts);

  return g_array_set_size (names, MIN (names->len, most));
}

/* For each term, whether it is @name; NULL if there is none to look for. */
static guint8 *
match_whole (ShkGameIndex *self, const char *name)
{
  if (name == NULL)
    return NULL;

  g_autofree char *folded = g_strstrip (shk_words_fold (name));
  guint8 *matches = g_new (guint8, self->terms->len);

  for (guint i = 0; i < self->terms->len; i++)
    matches[i] = g_str_equal (get_term (self, i)->folded, folded);

  return matches;
}

static gboolean
admits_as_player (const ShkGameFilter *filter, ShkSide side, ShkResult result)
{
  ShkSide winner = filter->outcome == SHK_OUTCOME_PLAYER_WINS ? side : shk_side_opponent (side);

  return filter->color != (side == SHK_WHITE ? SHK_COLOR_BLACK : SHK_COLOR_WHITE)
         && (filter->outcome <= SHK_OUTCOME_DRAW || result == shk_result_win_for (winner));
}

static gboolean
admits_year (const ShkGameFilter *filter, guint year)
{
  return year >= filter->first_year
         && (filter->last_year == 0 || (year != 0 && year <= filter->last_year));
}

GArray *
shk_game_index_filter (ShkGameIndex *self, const ShkGameFilter *filter, const ShkKeySet *keys)
{
  static const ShkGameFilter none;
  GArray *positions = g_array_sized_new (FALSE, FALSE, sizeof (guint), self->entries->len);

  filter = filter != NULL ? filter : &none;

  g_autofree guint8 *players = match_whole (self, filter->player);
  g_autofree guint8 *events = match_whole (self, filter->event);
  g_autofree guint8 *openings = match_whole (self, filter->opening);
  gboolean wants_result = filter->outcome != SHK_OUTCOME_ANY && filter->outcome <= SHK_OUTCOME_DRAW;

  for (guint position = 0; position < self->entries->len; position++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, position);
      ShkResult result = entry->summary.result;

      if ((players == NULL
           || (players[entry->terms[WHITE]] && admits_as_player (filter, SHK_WHITE, result))
           || (players[entry->terms[BLACK]] && admits_as_player (filter, SHK_BLACK, result)))
          && (events == NULL || events[entry->terms[EVENT]])
          && (openings == NULL || openings[entry->terms[OPENING]])
          && (filter->rule_sets == 0 || (filter->rule_sets & 1U << entry->summary.rule_set) != 0)
          && (!wants_result || result == (ShkResult) filter->outcome)
          && admits_year (filter, get_term (self, entry->terms[DATE])->year)
          && shk_key_set_has (keys, shk_game_summary_get_key (&entry->summary)))
        g_array_append_val (positions, position);
    }

  return positions;
}

static void
keep_matches (ShkGameIndex *self, GArray *positions, const char *word)
{
  g_autofree guint8 *matches = g_new (guint8, self->terms->len);
  guint n_kept = 0;

  for (guint i = 0; i < self->terms->len; i++)
    matches[i] = strstr (get_term (self, i)->folded, word) != NULL;

  for (guint i = 0; i < positions->len; i++)
    {
      guint position = g_array_index (positions, guint, i);
      const Entry *entry = &g_array_index (self->entries, Entry, position);
      gboolean found = FALSE;

      for (int field = 0; field < OPENING; field++)
        found |= matches[entry->terms[field]];
      if (found)
        g_array_index (positions, guint, n_kept++) = position;
    }

  g_array_set_size (positions, n_kept);
}

void
shk_game_index_search (ShkGameIndex *self, GArray *positions, const char *query)
{
  g_auto (GStrv) words = split_query (query);

  for (guint i = 0; words[i] != NULL && positions->len > 0; i++)
    if (words[i][0] != '\0')
      keep_matches (self, positions, words[i]);
}
