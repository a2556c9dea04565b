#include "cli/hub/shk-hub-settings.h"

#include "engine/shk-level.h"
#include "engine/tablebase/shk-tablebase.h"

/* "tt-size" is the binary logarithm of a number of 16-byte entries, so 16 is a megabyte. */
#define TT_SIZE_OF_MEGABYTE 16

static const char *const numberings[] = {
  [SHK_HUB_NUMBERING_B8] = "b8",
  [SHK_HUB_NUMBERING_A1] = "a1",
  [SHK_HUB_NUMBERING_G1] = "g1",
  NULL,
};

static void
apply_tables (const ShkHubSettings *settings)
{
  gboolean use_folder = settings->use_tables_folder && *settings->tables_folder != '\0';
  const char *folder = use_folder ? settings->tables_folder : NULL;
  g_autoptr (ShkTablebase) tables = settings->use_tables ? shk_tablebase_new (folder) : NULL;

  shk_engine_set_tablebase (settings->engine, tables);
}

void
shk_hub_settings_init (ShkHubSettings *settings, ShkRuleSet rule_set)
{
  *settings = (ShkHubSettings){
    .engine = shk_engine_new (SHK_MAX_LEVEL, g_random_int ()),
    .rule_set = rule_set,
    .level = SHK_MAX_LEVEL,
    .n_threads = 1,
    .hash_megabytes = SHK_DEFAULT_HASH_MEGABYTES,
    .use_book = TRUE,
    .learned_scores = TRUE,
    .use_tables = TRUE,
    .use_tables_folder = TRUE,
    .tables_folder = shk_tablebase_dup_default_folder (),
    .numbering = SHK_HUB_NUMBERING_B8,
    .draw_rules = SHK_DRAW_RULES_STANDARD,
  };

  apply_tables (settings);
}

void
shk_hub_settings_clear (ShkHubSettings *settings)
{
  g_clear_pointer (&settings->engine, shk_engine_free);
  g_clear_pointer (&settings->tables_folder, g_free);
}

static ShkHubLine *
new_declaration (const char *name, const char *value, const char *type)
{
  ShkHubLine *line = shk_hub_line_new ("param");

  shk_hub_line_add (line, "name", name);
  shk_hub_line_add (line, "value", value);
  shk_hub_line_add (line, "type", type);

  return line;
}

static void
declare_plain (const char *name, const char *value, const char *type)
{
  g_autoptr (ShkHubLine) line = new_declaration (name, value, type);

  shk_hub_line_print (line);
}

static void
declare_number (const char *name, guint value, guint min, guint max)
{
  g_autofree char *text = g_strdup_printf ("%u", value);
  g_autoptr (ShkHubLine) line = new_declaration (name, text, "int");

  shk_hub_line_add_count (line, "min", min);
  shk_hub_line_add_count (line, "max", max);
  shk_hub_line_print (line);
}

static void
declare_choice (const char *name, guint index, const char *const *choices)
{
  g_autofree char *values = g_strjoinv (" ", (char **) choices);
  g_autoptr (ShkHubLine) line = new_declaration (name, choices[index], "enum");

  shk_hub_line_add (line, "values", values);
  shk_hub_line_print (line);
}

void
shk_hub_settings_declare (const ShkHubSettings *settings)
{
  const char *const draws[] = {
    [SHK_DRAW_RULES_STANDARD] = shk_draw_rules_get_keyword (SHK_DRAW_RULES_STANDARD),
    [SHK_DRAW_RULES_TOURNAMENT] = shk_draw_rules_get_keyword (SHK_DRAW_RULES_TOURNAMENT),
    NULL,
  };
  const char *variants[SHK_N_RULE_SETS + 1] = { NULL };

  SHK_FOREACH_RULE_SET (each)
    variants[each] = shk_rules[each].name;

  declare_choice ("variant", settings->rule_set, variants);
  declare_number ("level", settings->level, SHK_MIN_LEVEL, SHK_MAX_LEVEL);
  declare_number ("threads", settings->n_threads, 1, SHK_MAX_THREADS);
  declare_number ("hash", settings->hash_megabytes, 1, SHK_MAX_HASH_MEGABYTES);
  declare_plain ("book", settings->use_book ? "true" : "false", "bool");
  declare_plain ("tables", settings->use_tables ? "true" : "false", "bool");
  declare_plain ("tables-folder", settings->tables_folder, "string");
  declare_choice ("draws", settings->draw_rules, draws);
  declare_choice ("numbering", settings->numbering, numberings);
  declare_plain ("learned-scores", settings->learned_scores ? "true" : "false", "bool");
}

static gboolean
refuse (GError **error, const char *expected)
{
  g_set_error (error, SHK_HUB_ERROR, SHK_HUB_ERROR_VALUE, "takes %s", expected);
  return FALSE;
}

static gboolean
read_number (const char *text, guint min, guint max, guint *number, GError **error)
{
  g_autofree char *expected = g_strdup_printf ("a whole number from %u to %u", min, max);
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, min, max, &value, NULL))
    return refuse (error, expected);

  *number = value;
  return TRUE;
}

static gboolean
read_switch (const char *text, gboolean *on, GError **error)
{
  g_autofree char *word = g_ascii_strdown (text, -1);

  if (g_strv_contains ((const char *const[]){ "true", "on", "1", NULL }, word))
    *on = TRUE;
  else if (g_strv_contains ((const char *const[]){ "false", "off", "0", NULL }, word))
    *on = FALSE;
  else
    return refuse (error, "true or false");

  return TRUE;
}

static gboolean
set_variant (ShkHubSettings *settings, const char *value, GError **error)
{
  g_autofree char *names = shk_rule_set_join_names (", ");

  /* To a client, "normal" is whichever game the engine plays by default. */
  return shk_rule_set_parse (g_str_equal (value, "normal") ? NULL : value, &settings->rule_set,
                             NULL)
         || refuse (error, names);
}

static gboolean
set_level (ShkHubSettings *settings, const char *value, GError **error)
{
  if (!read_number (value, SHK_MIN_LEVEL, SHK_MAX_LEVEL, &settings->level, error))
    return FALSE;

  shk_engine_set_level (settings->engine, settings->level);
  return TRUE;
}

static gboolean
set_threads (ShkHubSettings *settings, const char *value, GError **error)
{
  if (!read_number (value, 1, SHK_MAX_THREADS, &settings->n_threads, error))
    return FALSE;

  shk_engine_set_threads (settings->engine, settings->n_threads);
  return TRUE;
}

static gboolean
set_hash (ShkHubSettings *settings, const char *value, GError **error)
{
  if (!read_number (value, 1, SHK_MAX_HASH_MEGABYTES, &settings->hash_megabytes, error))
    return FALSE;

  shk_engine_set_hash_size (settings->engine, settings->hash_megabytes);
  return TRUE;
}

static gboolean
set_tt_size (ShkHubSettings *settings, const char *value, GError **error)
{
  guint max = TT_SIZE_OF_MEGABYTE + g_bit_nth_msf (SHK_MAX_HASH_MEGABYTES, -1);
  guint size;

  if (!read_number (value, TT_SIZE_OF_MEGABYTE, max, &size, error))
    return FALSE;

  settings->hash_megabytes = 1U << (size - TT_SIZE_OF_MEGABYTE);
  shk_engine_set_hash_size (settings->engine, settings->hash_megabytes);
  return TRUE;
}

static gboolean
set_book (ShkHubSettings *settings, const char *value, GError **error)
{
  if (!read_switch (value, &settings->use_book, error))
    return FALSE;

  shk_engine_set_book (settings->engine, settings->use_book);
  return TRUE;
}

static gboolean
set_learned_scores (ShkHubSettings *settings, const char *value, GError **error)
{
  if (!read_switch (value, &settings->learned_scores, error))
    return FALSE;

  shk_engine_set_plain_evaluation (settings->engine, !settings->learned_scores);
  return TRUE;
}

static gboolean
set_tables (ShkHubSettings *settings, const char *value, GError **error)
{
  if (!read_switch (value, &settings->use_tables, error))
    return FALSE;

  apply_tables (settings);
  return TRUE;
}

/* Clients send 0 when Scan's table files are not installed, so it leaves the built-in ones on. */
static gboolean
set_bb_size (ShkHubSettings *settings, const char *value, GError **error)
{
  guint n_pieces;

  if (!read_number (value, 0, SHK_N_SIDES * SHK_MAX_PIECES, &n_pieces, error))
    return FALSE;

  settings->use_tables_folder = n_pieces > 0;
  settings->use_tables |= n_pieces > 0;
  apply_tables (settings);
  return TRUE;
}

static gboolean
set_tables_folder (ShkHubSettings *settings, const char *value, GError **error)
{
  if (*value != '\0' && !g_file_test (value, G_FILE_TEST_IS_DIR))
    return refuse (error, "a folder that exists, or nothing");

  g_free (settings->tables_folder);
  settings->tables_folder = g_strdup (value);
  apply_tables (settings);
  return TRUE;
}

static gboolean
set_draws (ShkHubSettings *settings, const char *value, GError **error)
{
  return shk_draw_rules_parse (value, &settings->draw_rules)
         || refuse (error, "standard or tournament");
}

static gboolean
set_numbering (ShkHubSettings *settings, const char *value, GError **error)
{
  for (guint i = 0; numberings[i] != NULL; i++)
    {
      if (g_str_equal (value, numberings[i]))
        {
          settings->numbering = i;
          return TRUE;
        }
    }

  return refuse (error, "b8, a1 or g1");
}

static const struct
{
  const char *name;
  gboolean (*set) (ShkHubSettings *settings, const char *value, GError **error);
} setters[] = {
  { "variant", set_variant },     { "level", set_level },
  { "threads", set_threads },     { "hash", set_hash },
  { "tt-size", set_tt_size },     { "book", set_book },
  { "tables", set_tables },       { "tables-folder", set_tables_folder },
  { "bb-size", set_bb_size },     { "draws", set_draws },
  { "numbering", set_numbering }, { "learned-scores", set_learned_scores },
};

gboolean
shk_hub_settings_set (ShkHubSettings *settings, const char *name, const char *value, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (setters); i++)
    {
      if (g_str_equal (name, setters[i].name) && !setters[i].set (settings, value, error))
        {
          g_prefix_error (error, "%s ", name);
          return FALSE;
        }
    }

  return TRUE;
}
