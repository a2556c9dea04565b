#include "pdn/shk-pdn-header-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pdn/shk-node-private.h"
#include "pdn/shk-pdn-error-private.h"
#include "pdn/shk-pdn-spelling-private.h"
#include "pdn/shk-written-position-private.h"
#include "rules/shk-fen.h"

/* Several times the longest FEN of any kind of draughts. */
#define MAX_FEN_LENGTH 1024

static guint *
find_line_field (ShkHeader *header, const char *name)
{
  if (g_ascii_strcasecmp (name, SHK_TAG_GAME_TYPE) == 0)
    return &header->game_type_line;
  if (g_ascii_strcasecmp (name, SHK_TAG_FEN) == 0)
    return &header->fen_line;
  if (g_ascii_strcasecmp (name, SHK_TAG_DRAW_RULES) == 0)
    return &header->draw_rules_line;

  return NULL;
}

static gboolean
add_tag (ShkHeader *header, const ShkToken *token, GError **error)
{
  g_autofree char *name = shk_span_dup (token->name);
  g_autofree char *value = shk_pdn_unescape_tag_value (token->value.start, token->value.end);
  const char *earlier = shk_record_get_tag (header->record, name);
  gboolean differs = earlier != NULL && !g_str_equal (earlier, value);
  guint *line = find_line_field (header, name);

  if (differs && line != NULL)
    return shk_pdn_fail (error, SHK_PDN_ERROR_SYNTAX,
                         _ ("The %s tag is given twice, with different values"), name);

  g_autofree char *joined = differs ? g_strconcat (earlier, "; ", value, NULL) : NULL;

  shk_record_set_tag (header->record, name, differs ? joined : value);
  if (line != NULL)
    *line = token->line;
  else if (g_ascii_strcasecmp (name, SHK_TAG_VARIANT) == 0)
    header->variant_line = token->line;

  return TRUE;
}

/* The writer adds these, and must not take a game over the limit by doing so. */
static gboolean
is_exempt_from_limit (const ShkHeader *header, const ShkToken *token)
{
  g_autofree char *name = shk_span_dup (token->name);

  return (g_ascii_strcasecmp (name, SHK_TAG_RESULT) == 0
          || g_ascii_strcasecmp (name, SHK_TAG_GAME_TYPE) == 0)
         && shk_record_get_tag (header->record, name) == NULL;
}

static gboolean
add_position (ShkHeader *header, const ShkToken *token, GError **error)
{
  gboolean has_turn;
  g_autofree char *fen = shk_written_position_dup_fen (token->text.start, &has_turn, error);

  header->fen_line = token->line;
  header->lacks_turn = !has_turn;
  if (fen != NULL)
    shk_record_set_tag (header->record, SHK_TAG_FEN, fen);

  return fen != NULL;
}

gboolean
shk_header_add (ShkHeader *header, const ShkToken *token, GError **error)
{
  header->n_tags++;
  if (token->type == SHK_TOKEN_POSITION)
    return add_position (header, token, error);
  if (token->type == SHK_TOKEN_TAG && is_exempt_from_limit (header, token))
    header->n_exempt_tags++;
  else if (header->n_tags - header->n_exempt_tags > SHK_PDN_MAX_TAGS)
    return shk_pdn_fail (error, SHK_PDN_ERROR_LIMIT,
                         _ ("The game has more tags than the limit of %d"), SHK_PDN_MAX_TAGS);

  if (token->type == SHK_TOKEN_BROKEN_TAG)
    {
      g_autofree char *excerpt = shk_pdn_excerpt (token->text.start, shk_span_length (token->text));

      return shk_pdn_fail (error, SHK_PDN_ERROR_SYNTAX,
                           _ ("The tag “%s” lacks a quotation mark or its closing bracket"),
                           excerpt);
    }

  return add_tag (header, token, error);
}

gboolean
shk_header_is_repeated (const ShkHeader *header, const ShkLexer *lexer)
{
  ShkLexer ahead = *lexer;

  for (guint i = 0; i < SHK_PDN_MAX_TAGS && ahead.token.type == SHK_TOKEN_TAG; i++)
    {
      g_autofree char *name = shk_span_dup (ahead.token.name);

      if (shk_record_get_tag (header->record, name) != NULL)
        return TRUE;

      shk_lexer_advance (&ahead);
      if (ahead.token.n_breaks > 1)
        break;
    }

  return FALSE;
}

/* NULL for a tag that is absent or says that its value is unknown. */
static char *
dup_known_value (const ShkRecord *record, const char *name)
{
  const char *value = shk_record_get_tag (record, name);
  g_autofree char *stripped = g_strstrip (g_strdup (value != NULL ? value : ""));

  return *stripped == '\0' || g_str_equal (stripped, "?") ? NULL : g_steal_pointer (&stripped);
}

static gboolean
set_position (ShkHeader *header, const char *fen, GError **error)
{
  g_autoptr (GError) reason = NULL;
  ShkPosition start;

  if (strlen (fen) > MAX_FEN_LENGTH)
    return shk_pdn_fail (error, SHK_PDN_ERROR_POSITION, _ ("The FEN is too long to be a position"));

  g_autofree char *usual = shk_corner_apply_to_fen (header->type.corner, fen);

  if (!shk_fen_parse (usual, header->type.rule_set, &start, &reason))
    return shk_pdn_fail (error, SHK_PDN_ERROR_POSITION,
                         header->lacks_turn ? _ ("The position is not valid. %s")
                                            : _ ("The FEN is not valid. %s"),
                         reason->message);

  shk_node_set_start (shk_record_get_root (header->record), &start, 1);
  header->has_position = TRUE;
  header->has_numbered_position = !g_regex_match_simple ("[a-h][1-8]", fen, 0, 0);
  return TRUE;
}

static gboolean
set_draw_rules (ShkHeader *header, const char *keyword, GError **error)
{
  g_autofree char *excerpt = shk_pdn_excerpt (keyword, -1);
  ShkDrawRules rules;

  if (!shk_draw_rules_parse (keyword, &rules))
    return shk_pdn_fail (error, SHK_PDN_ERROR_SYNTAX,
                         _ ("DrawRules takes “standard” or “tournament”, not “%s”"), excerpt);

  shk_record_set_draw_rules (header->record, rules);
  return TRUE;
}

/* An unusual start color is taken only if a FEN gives that side the move. Otherwise it would mean
 * that White and Black have swapped names. */
static gboolean
check_starter (const ShkHeader *header, ShkSide starter, GError **error)
{
  if (starter == shk_rule_set_get_first_side (header->type.rule_set)
      || starter == shk_record_get_start (header->record)->turn)
    return TRUE;

  return shk_pdn_fail (error, SHK_PDN_ERROR_GAME_TYPE,
                       starter == SHK_BLACK
                           ? _ ("GameType gives Black as the start color, but no FEN gives Black "
                                "the move; by these rules White starts")
                           : _ ("GameType gives White as the start color, but no FEN gives White "
                                "the move; by these rules Black starts"));
}

/* A Variant tag that the rule set needs is not kept, since the writer derives it. */
static gboolean
settle_rule_set (ShkHeader *header, const char *type, GError **error)
{
  g_autofree char *variant = dup_known_value (header->record, SHK_TAG_VARIANT);
  ShkRuleSet named = header->assumed;
  gboolean is_named = variant != NULL && shk_variant_parse (variant, &named);

  if (type == NULL && variant != NULL && shk_variant_is_foreign (variant))
    return shk_pdn_fail (error, SHK_PDN_ERROR_GAME_TYPE,
                         _ ("Games with the Variant “%s” cannot be read"), variant);

  header->names_rule_set = type != NULL || is_named;
  header->type = shk_game_type_for (named);
  if (type != NULL && !shk_game_type_parse (type, &header->type, error))
    return FALSE;

  if (is_named
      && !g_str_equal (shk_rules[named].game_type, shk_rules[header->type.rule_set].game_type))
    return shk_pdn_fail (error, SHK_PDN_ERROR_GAME_TYPE,
                         _ ("The Variant “%s” cannot be played with GameType %s"), variant,
                         shk_rules[header->type.rule_set].game_type);
  if (is_named)
    header->type.rule_set = named;
  if (is_named && shk_rules[named].variant != NULL)
    shk_record_remove_tag (header->record, SHK_TAG_VARIANT);

  ShkPosition start = shk_position_initial (header->type.rule_set);

  shk_node_set_start (shk_record_get_root (header->record), &start, 1);
  return TRUE;
}

gboolean
shk_header_finish (ShkHeader *header, guint *line, GError **error)
{
  g_autofree char *type = dup_known_value (header->record, SHK_TAG_GAME_TYPE);
  g_autofree char *fen = dup_known_value (header->record, SHK_TAG_FEN);
  g_autofree char *rules = dup_known_value (header->record, SHK_TAG_DRAW_RULES);

  shk_record_remove_tag (header->record, SHK_TAG_GAME_TYPE);
  shk_record_remove_tag (header->record, SHK_TAG_FEN);

  /* First, because another kind of game explains whatever else is wrong. */
  gboolean is_known = settle_rule_set (header, type, error);

  if (is_known && fen != NULL && !set_position (header, fen, error))
    *line = header->fen_line;
  else if (!is_known || !check_starter (header, header->type.starter, error))
    *line = type != NULL ? header->game_type_line : header->variant_line;
  else if (rules != NULL && !set_draw_rules (header, rules, error))
    *line = header->draw_rules_line;
  else
    return TRUE;

  return FALSE;
}
