/* Finds where each game starts and ends, and hands its tags and moves to a header and a builder.
 * After a fault it goes on looking for the end in the same way, so the next game is not harmed. */

#include "pdn/shk-pdn-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pdn/shk-node-private.h"
#include "pdn/shk-pdn-builder-private.h"
#include "pdn/shk-pdn-commentary-private.h"
#include "pdn/shk-pdn-error-private.h"
#include "pdn/shk-pdn-header-private.h"
#include "pdn/shk-pdn-prose-private.h"
#include "pdn/shk-pdn-spelling-private.h"
#include "pdn/shk-written-position-private.h"

struct _ShkPdnReader
{
  const char *text;
  gsize offset;
  guint line;
  guint n_games;
  ShkRuleSet assumed;
  gboolean was_told;
};

/* The state of reading one game. */
typedef struct
{
  guint number;
  ShkToken first;
  ShkLexer lexer;
  ShkRecord *record;
  ShkHeader header;
  ShkBuilder builder;

  /* Prose that stood where moves could have: a fault, if the game turns out to have none. */
  ShkSpan doubtful_prose;
  guint doubtful_line;
  /* Up to here, words after a position are known to be followed by more tags. */
  const char *end_of_titles;
  GString *titles;

  /* Where the first fault is: a token, or else a whole line. */
  ShkSpan fault;
  guint fault_line;
  gboolean fault_wants_move;

  /* Unlike the builder's, these counts go on after a fault. */
  guint n_main_moves;
  guint depth;
  guint variation_line;
  gboolean has_numbered_move;
} Reading;

static gboolean
has_failed (const Reading *reading)
{
  return shk_record_get_error (reading->record) != NULL;
}

/* Only a game's first fault is kept. */
static void
fail_at_line (Reading *reading, guint line, const GError *reason)
{
  g_autoptr (GError) error = NULL;

  if (has_failed (reading))
    return;

  /* Translators: the last part is a sentence that says what is wrong. */
  shk_pdn_fail (&error, reason->code, _ ("Game %u, line %u: %s"), reading->number, line,
                reason->message);
  shk_record_set_error (reading->record, error);
  reading->fault_line = line;
}

static void
fail_at_move (Reading *reading, const ShkToken *token, const GError *reason)
{
  g_autofree char *number = shk_builder_format_next_number (&reading->builder);
  g_autofree char *move = shk_pdn_excerpt (token->text.start, shk_span_length (token->text));
  g_autoptr (GError) error = NULL;

  /* Translators: as in “Game 3, line 40, move 12. c3-d4: There is no piece on c3”. */
  shk_pdn_fail (&error, reason->code, _ ("Game %u, line %u, move %s %s: %s"), reading->number,
                token->line, number, move, reason->message);
  shk_record_set_error (reading->record, error);
}

static void
build (Reading *reading, const ShkToken *token)
{
  g_autoptr (GError) reason = NULL;

  if (has_failed (reading) || shk_builder_add (&reading->builder, token, &reason))
    return;

  reading->fault = token->text;
  reading->fault_wants_move = token->type == SHK_TOKEN_WORD
                              || reason->code == SHK_PDN_ERROR_ILLEGAL_MOVE
                              || reason->code == SHK_PDN_ERROR_AMBIGUOUS_MOVE;
  if (token->type == SHK_TOKEN_MOVE)
    fail_at_move (reading, token, reason);
  else
    fail_at_line (reading, token->line, reason);
}

/* FALSE if the tag is the next game's, as happens after a game with no moves and no result. */
static gboolean
read_tag (Reading *reading)
{
  const ShkToken *token = &reading->lexer.token;
  gboolean starts_block = token->n_breaks > 1 || reading->doubtful_line != 0;
  g_autoptr (GError) reason = NULL;

  if (token->type == SHK_TOKEN_POSITION && reading->header.fen_line != 0)
    return FALSE;
  if (starts_block && reading->header.n_tags > 0
      && shk_header_is_repeated (&reading->header, &reading->lexer))
    return FALSE;

  if (!shk_header_add (&reading->header, token, &reason))
    fail_at_line (reading, token->line, reason);

  reading->doubtful_line = 0;
  shk_lexer_advance (&reading->lexer);
  return TRUE;
}

/* After a position, words may lead straight into the moves. */
static gboolean
is_at_commentary (Reading *reading)
{
  if (reading->header.fen_line == 0)
    return shk_lexer_is_at_stray_moves (&reading->lexer);
  if (reading->lexer.token.text.start < reading->end_of_titles)
    return FALSE;

  ShkLexer ahead = reading->lexer;

  while (shk_lexer_skip_note (&ahead))
    continue;
  reading->end_of_titles = ahead.token.text.start;

  return !shk_token_is_tag (&ahead.token) || shk_header_is_repeated (&reading->header, &ahead);
}

static gboolean
read_title (Reading *reading)
{
  gboolean numbered = reading->lexer.token.type == SHK_TOKEN_NUMBER;
  gboolean after_tags = reading->header.n_tags > 0;
  guint line = reading->lexer.token.line;
  ShkSpan prose;

  if ((numbered && after_tags)
      || (reading->lexer.token.type == SHK_TOKEN_WORD && is_at_commentary (reading))
      || !shk_lexer_skip_prose (&reading->lexer, &prose))
    return FALSE;

  shk_builder_add_prose (&reading->builder, prose);
  g_string_append_len (reading->titles, prose.start, (gssize) shk_span_length (prose));
  g_string_append_c (reading->titles, '\n');
  if ((numbered || after_tags) && reading->doubtful_line == 0)
    {
      reading->doubtful_prose = prose;
      reading->doubtful_line = line;
    }

  return TRUE;
}

/* Reads one of the things that may come before the moves; FALSE when there are no more. */
static gboolean
read_preamble_item (Reading *reading)
{
  const ShkToken *token = &reading->lexer.token;

  if (shk_token_is_tag (token) || token->type == SHK_TOKEN_SETUP
      || token->type == SHK_TOKEN_POSITION)
    return read_tag (reading);
  if (token->type == SHK_TOKEN_RESULT && reading->header.n_tags > 0)
    return FALSE;
  if (read_title (reading))
    return TRUE;
  if (token->type != SHK_TOKEN_COMMENT && token->type != SHK_TOKEN_RESULT)
    return FALSE;

  /* A result with no game before it ends nothing, and a star does not even say anything. */
  if (*token->text.start != '*')
    build (reading, token);
  shk_lexer_advance (&reading->lexer);
  return TRUE;
}

/* Going on would give another game than was meant, and no sign of it. */
static void
fail_for_position (Reading *reading)
{
  g_autoptr (GError) reason = NULL;

  shk_pdn_fail (&reason, SHK_PDN_ERROR_POSITION,
                _ ("These lists of squares look like a position. Write it as “White: a1, c1, Ke3. "
                   "Black: b8, h6”, or put the text in braces"));
  fail_at_line (reading, reading->first.line, reason);
}

static void
settle_position (Reading *reading)
{
  ShkPosition start = *shk_record_get_start (reading->record);

  if (!reading->header.has_position && shk_words_list_squares (reading->titles->str))
    fail_for_position (reading);
  if (!reading->header.has_position || !reading->header.lacks_turn)
    return;

  if (shk_lexer_is_at_another_king (&reading->lexer, &start))
    fail_for_position (reading);
  start.turn = shk_lexer_find_turn (&reading->lexer, reading->first.text.start, &start);
  shk_node_set_start (shk_record_get_root (reading->record), &start, 1);
}

static void
read_preamble (Reading *reading)
{
  g_autoptr (GError) reason = NULL;
  guint line;

  while (read_preamble_item (reading))
    continue;

  if (!shk_header_finish (&reading->header, &line, &reason))
    fail_at_line (reading, line, reason);
  settle_position (reading);
  reading->builder.has_position = reading->header.has_position;
  reading->builder.type = reading->header.type;
}

/* The end of the file, or the star that takes its place when a game is added after a footer. */
static gboolean
ends_footer (const ShkToken *token)
{
  return token->type == SHK_TOKEN_END || (*token->text.start == '*' && token->n_breaks > 1);
}

/* After a fault the board is unknown, and only the numbers tell a new game from a diagram. */
static gboolean
starts_game (ShkLexer ahead)
{
  do
    shk_lexer_advance (&ahead);
  while (ahead.token.type == SHK_TOKEN_WORD);

  return ahead.token.type != SHK_TOKEN_NUMBER || ahead.token.number == 1;
}

/* Whether a game with no result has ended, to go by the next one's "1." or its position. */
static gboolean
is_at_untagged_game (const Reading *reading)
{
  const ShkToken *token = &reading->lexer.token;

  if (token->type == SHK_TOKEN_POSITION && reading->depth == 0)
    return has_failed (reading) ? starts_game (reading->lexer)
                                : !shk_commentary_is_diagram (
                                    &reading->lexer, shk_node_get_position (reading->builder.node));

  return token->n_breaks > 0 && reading->depth == 0 && reading->n_main_moves >= 2
         && shk_token_is_first_number (token);
}

static gboolean
is_at_end_of_moves (const Reading *reading)
{
  const ShkToken *token = &reading->lexer.token;

  /* A variation may close with a result of its own. */
  if (token->type == SHK_TOKEN_RESULT && reading->depth > 0)
    {
      ShkTokenType next = shk_lexer_peek_type (&reading->lexer);

      return next != SHK_TOKEN_CLOSE && next != SHK_TOKEN_COMMENT;
    }

  return token->type == SHK_TOKEN_RESULT || token->type == SHK_TOKEN_END || shk_token_is_tag (token)
         || is_at_untagged_game (reading);
}

/* Keeps any commentary that starts here. FALSE if there is none, or it is the next game's title. */
static gboolean
read_commentary (Reading *reading, gboolean after_number, gboolean *is_title)
{
  ShkLexer *lexer = &reading->lexer;
  ShkTokenType type = lexer->token.type;
  ShkSpan words;

  if (has_failed (reading))
    return FALSE;

  if (shk_commentary_starts (lexer, after_number))
    {
      words = shk_commentary_skip (lexer, &reading->builder);
      *is_title = shk_span_length (words) == 0;
    }
  else if (type != SHK_TOKEN_OPEN || !shk_commentary_skip_remark (lexer, &reading->builder, &words))
    return FALSE;

  shk_builder_add_prose (&reading->builder, words);
  return TRUE;
}

static void
read_moves (Reading *reading)
{
  const ShkToken *token = &reading->lexer.token;
  gboolean after_number = FALSE;
  gboolean is_title = FALSE;

  while (!is_title && !is_at_end_of_moves (reading))
    {
      if (read_commentary (reading, after_number, &is_title))
        {
          after_number = FALSE;
          continue;
        }

      build (reading, token);
      after_number = token->type == SHK_TOKEN_NUMBER;
      reading->has_numbered_move |= token->type == SHK_TOKEN_MOVE && token->pattern.is_numbered;

      if (token->type == SHK_TOKEN_MOVE && reading->depth == 0)
        reading->n_main_moves++;
      else if (token->type == SHK_TOKEN_OPEN && reading->depth++ == 0)
        reading->variation_line = token->line;
      else if (token->type == SHK_TOKEN_CLOSE && reading->depth > 0)
        reading->depth--;
      shk_lexer_advance (&reading->lexer);
    }
}

static void
check_moves_are_whole (Reading *reading)
{
  ShkSpan prose = reading->doubtful_prose;
  g_autoptr (GError) reason = NULL;

  if (reading->depth > 0)
    {
      shk_pdn_fail (&reason, SHK_PDN_ERROR_SYNTAX, _ ("A variation is opened but never closed"));
      fail_at_line (reading, reading->variation_line, reason);
    }
  else if (reading->n_main_moves == 0 && reading->doubtful_line != 0
           && !reading->header.has_position)
    {
      shk_pdn_fail_not_a_move (&reason, prose.start, shk_span_length (prose));
      fail_at_line (reading, reading->doubtful_line, reason);
    }
}

static gboolean
agrees_with_tag (const Reading *reading, const ShkToken *result)
{
  return shk_result_as_scored (result->result, shk_record_get_rule_set (reading->record))
         == shk_record_get_result (reading->record);
}

/* The Result tag prevails. A result after the moves that contradicts it is kept as a comment. */
static void
read_result (Reading *reading)
{
  const ShkToken *token = &reading->lexer.token;
  const char *tag = shk_record_get_tag (reading->record, SHK_TAG_RESULT);
  gboolean is_unknown = tag == NULL || tag[strspn (tag, "*? ")] == '\0';
  g_autofree char *text = shk_span_dup (token->text);

  if (*text != '*' && is_unknown)
    shk_record_set_tag (reading->record, SHK_TAG_RESULT, text);
  else if (*text != '*' && !agrees_with_tag (reading, token))
    build (reading, token);

  shk_lexer_advance (&reading->lexer);
}

static gboolean
is_same_result (const Reading *reading, const ShkToken *token)
{
  return token->type == SHK_TOKEN_RESULT && *token->text.start != '*' && token->n_breaks < 2
         && agrees_with_tag (reading, token);
}

/* Some sites give the result again after the words on how it came about. */
static gboolean
repeats_result (const Reading *reading)
{
  ShkLexer ahead = reading->lexer;

  if (!is_same_result (reading, &ahead.token))
    return FALSE;

  shk_lexer_advance (&ahead);
  return ahead.token.type != SHK_TOKEN_WORD || ahead.token.n_breaks > 0;
}

/* Notes on the result's own line can be about no later game. Nor can a footer. */
static void
read_closing_notes (Reading *reading)
{
  ShkLexer *lexer = &reading->lexer;
  ShkToken next = shk_lexer_peek_past_notes (lexer);
  gboolean is_footer =
      ends_footer (&next) || (lexer->token.n_breaks < 2 && is_same_result (reading, &next));

  while (is_footer || lexer->token.n_breaks == 0 || repeats_result (reading))
    {
      ShkToken first = lexer->token;

      if (repeats_result (reading))
        {
          shk_lexer_advance (lexer);
          next = shk_lexer_peek_past_notes (lexer);
          is_footer = ends_footer (&next);
          continue;
        }
      if (!shk_lexer_skip_note (lexer))
        break;

      if (first.type == SHK_TOKEN_COMMENT)
        build (reading, &first);
      else if (!has_failed (reading))
        shk_builder_add_prose (&reading->builder,
                               (ShkSpan){ first.text.start, lexer->previous_end });
    }
}

/* FALSE if the rest of the text holds no game. */
static gboolean
read_game (Reading *reading)
{
  read_preamble (reading);
  if (reading->lexer.token.type == SHK_TOKEN_END && reading->header.n_tags == 0
      && reading->doubtful_line == 0 && !has_failed (reading))
    return FALSE;

  read_moves (reading);
  check_moves_are_whole (reading);
  if (reading->lexer.token.type == SHK_TOKEN_RESULT)
    read_result (reading);
  read_closing_notes (reading);
  shk_builder_finish (&reading->builder);

  return TRUE;
}

static void
keep_fault (const Reading *reading)
{
  const char *start = reading->first.text.start;
  const char *end = MAX (start, reading->lexer.previous_end);
  g_autoptr (GRefString) text = g_ref_string_new_len (start, end - start);
  ShkFault fault = { text, .wants_move = reading->fault_wants_move,
                     .position = *shk_node_get_position (reading->builder.node),
                     .has_unusual_numbers = reading->builder.type.corner != SHK_USUAL_CORNER };

  if (reading->fault.start != NULL)
    {
      fault.start = reading->fault.start - start;
      fault.end = reading->fault.end - start;
    }
  else
    {
      for (guint line = reading->first.line;
           line < reading->fault_line && text[fault.start] != '\0';)
        line += text[fault.start++] == '\n';
      fault.end = fault.start + strcspn (text + fault.start, "\n");
    }

  shk_record_set_fault (reading->record, &fault);
}

ShkPdnReader *
shk_pdn_reader_new (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  ShkPdnReader *reader = g_new0 (ShkPdnReader, 1);

  reader->text = text;
  reader->line = 1;

  return reader;
}

void
shk_pdn_reader_free (ShkPdnReader *reader)
{
  g_free (reader);
}

void
shk_pdn_reader_assume (ShkPdnReader *reader, ShkRuleSet rule_set)
{
  reader->assumed = rule_set;
  reader->was_told = TRUE;
}

/* One way to read the reader's next game. */
typedef struct
{
  /* NULL if there is none. */
  ShkRecord *record;
  ShkPdnRange range;
  guint end_line;
  /* It numbers its squares, and does not name its rule set. */
  gboolean is_open_to_doubt;
} Attempt;

static Attempt
attempt_game (const ShkPdnReader *reader, ShkRuleSet assumed)
{
  g_autoptr (ShkRecord) record = shk_record_new (NULL);
  g_autoptr (GString) titles = g_string_new (NULL);
  Reading reading = {
    .number = reader->n_games + 1, .record = record, .titles = titles, .header = { record, assumed }
  };

  shk_lexer_init (&reading.lexer, reader->text + reader->offset, reader->line);
  shk_builder_init (&reading.builder, record);

  ShkToken first = reading.first = reading.lexer.token;
  gboolean found = read_game (&reading);

  if (has_failed (&reading))
    keep_fault (&reading);
  shk_builder_clear (&reading.builder);

  return (Attempt){
    found ? g_steal_pointer (&record) : NULL,
    { first.text.start - reader->text, reading.lexer.previous_end - reader->text, first.line,
      reading.number },
    reading.lexer.previous_line,
    found && !reading.header.names_rule_set
        && (reading.has_numbered_move || reading.header.has_numbered_position),
  };
}

/* How many plies were read. A sound game beats any that failed. */
static guint
measure_reach (const ShkRecord *record)
{
  return shk_record_get_error (record) == NULL ? G_MAXUINT
                                               : shk_node_get_ply (shk_record_get_end (record));
}

/* By custom, the tag of the side that starts comes first. */
static gboolean
names_black_first (const ShkRecord *record)
{
  for (guint i = 0; i < shk_record_get_n_tags (record); i++)
    if (g_str_equal (shk_record_get_tag_name (record, i), "White"))
      return FALSE;
    else if (g_str_equal (shk_record_get_tag_name (record, i), "Black"))
      return shk_record_get_tag (record, "White") != NULL;

  return FALSE;
}

static void
name_better_rules (ShkRecord *record, ShkRuleSet better)
{
  const GError *fault = shk_record_get_error (record);
  /* Translators: what is wrong with a game, then a rule set such as “English draughts”. */
  g_autoptr (GError) error =
      g_error_new (fault->domain, fault->code, _ ("%s. The moves are legal in %s, GameType %s"),
                   fault->message, shk_rule_set_get_title (better), shk_rules[better].game_type);

  shk_record_set_error (record, error);
}

/* Collections of games with numbered squares seldom say what game they are. */
static void
reconsider (const ShkPdnReader *reader, Attempt *attempt, ShkRuleSet rule_set)
{
  gboolean is_customary =
      !reader->was_told && shk_rules[rule_set].black_starts && names_black_first (attempt->record);
  guint reach = measure_reach (attempt->record);

  if (!is_customary && reach == G_MAXUINT)
    return;

  Attempt other = attempt_game (reader, rule_set);
  g_autoptr (ShkRecord) record = other.record;

  if (record == NULL || measure_reach (record) < reach + (is_customary ? 0 : 1))
    return;

  if (!reader->was_told)
    {
      shk_record_free (attempt->record);
      *attempt = other;
      attempt->record = g_steal_pointer (&record);
    }
  else if (shk_record_get_error (record) == NULL)
    name_better_rules (attempt->record, rule_set);
}

ShkRecord *
shk_pdn_reader_next (ShkPdnReader *reader, ShkPdnRange *range)
{
  g_return_val_if_fail (reader != NULL, NULL);

  Attempt attempt = attempt_game (reader, reader->assumed);

  SHK_FOREACH_RULE_SET (each)
    if (attempt.is_open_to_doubt && each != reader->assumed && shk_rules[each].numbers_squares)
      reconsider (reader, &attempt, each);

  reader->offset = attempt.range.end;
  reader->line = attempt.end_line;
  reader->n_games += attempt.record != NULL;
  if (attempt.record != NULL && range != NULL)
    *range = attempt.range;

  return attempt.record;
}

ShkRecord *
shk_pdn_read_range (const char *text, const ShkPdnRange *range)
{
  g_return_val_if_fail (text != NULL && range != NULL, NULL);

  ShkPdnReader reader = { text, range->start, range->line, range->number - 1 };

  return shk_pdn_reader_next (&reader, NULL);
}
