#include "pdn/shk-pdn-commentary-private.h"

#include <string.h>

#include "pdn/shk-cue-private.h"
#include "pdn/shk-written-position-private.h"
#include "rules/shk-fen.h"
#include "rules/shk-lookalike.h"

/* Bounds on looking ahead, which keep the time in step with the text's length. */
#define MAX_TOKENS_AHEAD 400
#define MAX_TOKENS_REACHED 100
#define MAX_PLIES_AHEAD 6
#define MAX_RIVALS 8

#define MAX_SLIP_CHARACTERS 16
#define MAX_SLIP_LETTERS 3

/* The move that a line is waiting for. */
typedef struct
{
  const ShkBuilder *builder;
  ShkPosition position;
  /* Zero before a game's first move, which may have any. */
  guint number;
  gboolean is_first;
  gboolean in_variation;
} Turn;

/* A lexer that also knows what came before its token. */
typedef struct
{
  ShkLexer lexer;
  ShkTokenType previous;
  /* The token before is a word's number, or could be. */
  gboolean after_label;
  /* Of the word before, and of the sentence so far. */
  ShkCue last_cue;
  ShkCue mood;
  /* Of parentheses, from where it began. */
  guint depth;
} Walk;

/* How surely a move in commentary is the game's next. */
typedef enum
{
  CLAIM_NONE,
  /* In a sentence that seems only to consider it. */
  CLAIM_ASIDE,
  CLAIM_BARE,
  CLAIM_BARE_OPENING,
  CLAIM_NUMBERED,
  CLAIM_NUMBERED_OPENING,
} Claim;

static gboolean
opens_sentence (const Walk *walk)
{
  const ShkLexer *lexer = &walk->lexer;
  const char *last = g_utf8_prev_char (lexer->previous_end);

  if (lexer->token.n_breaks > 1 || (lexer->token.n_breaks > 0 && walk->previous != SHK_TOKEN_WORD))
    return TRUE;

  /* A move's full stop is no part of its token. */
  return shk_lookalike_peek (lexer->previous_end) == '.'
         || (walk->previous != SHK_TOKEN_MOVE && walk->previous != SHK_TOKEN_NUMBER
             && strchr (".!?:", shk_lookalike_peek (last)) != NULL);
}

static void
step (Walk *walk)
{
  const ShkToken *token = &walk->lexer.token;
  ShkCue cue = token->type == SHK_TOKEN_WORD ? shk_cue_of_word (token->text) : SHK_CUE_NONE;

  if (walk->last_cue == SHK_CUE_NEAR_ASIDE && token->type != SHK_TOKEN_WORD
      && walk->mood != SHK_CUE_END)
    walk->mood = SHK_CUE_ASIDE;
  if (cue != SHK_CUE_NONE && cue != SHK_CUE_NEAR_ASIDE && walk->mood != SHK_CUE_END)
    walk->mood = cue;

  walk->last_cue = cue;
  walk->depth +=
      (token->type == SHK_TOKEN_OPEN) - (token->type == SHK_TOKEN_CLOSE && walk->depth > 0);
  walk->after_label =
      token->type == SHK_TOKEN_NUMBER && !token->has_ellipsis && walk->previous == SHK_TOKEN_WORD;
  if (token->type != SHK_TOKEN_GLYPH)
    walk->previous = token->type;

  shk_lexer_advance (&walk->lexer);
  if (opens_sentence (walk))
    walk->mood = walk->last_cue = SHK_CUE_NONE;
}

static gboolean
is_aside (const Walk *walk)
{
  return walk->mood == SHK_CUE_ASIDE || walk->mood == SHK_CUE_END
         || walk->last_cue == SHK_CUE_NEAR_ASIDE;
}

/* Passes over moves with nothing between them, and counts them. */
static guint
skip_run (Walk *walk)
{
  guint n_moves = 0;

  for (guint i = 0; i < MAX_TOKENS_AHEAD; i++, step (walk))
    {
      ShkTokenType type = walk->lexer.token.type;

      if (type != SHK_TOKEN_MOVE && type != SHK_TOKEN_NUMBER && type != SHK_TOKEN_GLYPH)
        break;
      n_moves += type == SHK_TOKEN_MOVE;
    }

  return n_moves;
}

static gboolean
looks_like_move (ShkSpan word)
{
  guint n_characters = 0;
  guint n_letters = 0;
  guint n_digits = 0;
  gboolean has_square = FALSE;
  char before = '\0';
  char earlier = '\0';

  for (const char *at = word.start; at < word.end; at = g_utf8_next_char (at))
    {
      char ascii = g_ascii_tolower (shk_lookalike_peek (at));
      gboolean joins_numbers =
          g_ascii_isdigit (earlier) && before != '\0' && strchr ("-:x", before);

      n_letters = g_unichar_isalpha (g_utf8_get_char (at)) && ascii != 'x' ? n_letters + 1 : 0;
      n_digits = g_ascii_isdigit (ascii) ? n_digits + 1 : 0;
      has_square |= n_digits == 1 && (g_ascii_isalpha (before) || joins_numbers);
      if (++n_characters > MAX_SLIP_CHARACTERS || n_letters > MAX_SLIP_LETTERS || n_digits > 3)
        return FALSE;

      earlier = before;
      before = ascii;
    }

  return has_square;
}

static gboolean
is_slip (const ShkLexer *lexer, gboolean after_number)
{
  ShkSpan word = lexer->token.text;
  gboolean is_short = shk_span_length (word) <= MAX_SLIP_LETTERS && g_ascii_islower (*word.start);

  return looks_like_move (word) || (after_number && is_short);
}

gboolean
shk_commentary_starts (const ShkLexer *lexer, gboolean after_number)
{
  ShkLexer ahead = *lexer;

  /* A heading such as "2. Ivanov – Petrov". */
  if (ahead.token.type == SHK_TOKEN_NUMBER && ahead.token.n_breaks > 1)
    {
      shk_lexer_advance (&ahead);
      after_number = TRUE;
    }

  return lexer->token.type == SHK_TOKEN_POSITION
         || (ahead.token.type == SHK_TOKEN_WORD && !is_slip (&ahead, after_number));
}

gboolean
shk_commentary_is_diagram (const ShkLexer *lexer, const ShkPosition *position)
{
  gboolean has_turn;
  g_autofree char *fen = shk_written_position_dup_fen (lexer->token.text.start, &has_turn, NULL);
  ShkPosition shown;

  if (fen == NULL || !shk_fen_parse (fen, position->rule_set, &shown, NULL))
    return FALSE;

  shown.turn = position->turn;
  return shk_position_equal (&shown, position);
}

static gboolean
starts_next_game (const Walk *walk, const Turn *turn)
{
  const ShkToken *token = &walk->lexer.token;

  if (token->type == SHK_TOKEN_POSITION)
    return !turn->in_variation && !shk_commentary_is_diagram (&walk->lexer, &turn->position);

  if (!shk_token_is_first_number (token) || turn->number <= 1 || turn->in_variation
      || is_aside (walk))
    return shk_token_is_tag (token);

  Walk run = *walk;

  /* Within a line it takes a heading, as in "No. 2. 1. c3-d4 b6-a5". */
  return token->n_breaks > 0 ? shk_lexer_peek_type (&walk->lexer) == SHK_TOKEN_MOVE
                             : walk->previous == SHK_TOKEN_NUMBER && skip_run (&run) > 1;
}

static gboolean
ends_line_of_play (const Walk *walk, const Turn *turn)
{
  ShkLexer ahead = walk->lexer;

  switch (ahead.token.type)
    {
    case SHK_TOKEN_END:
    case SHK_TOKEN_SETUP:
    case SHK_TOKEN_UNCLOSED_COMMENT:
      return TRUE;
    case SHK_TOKEN_CLOSE:
      return walk->depth == 0 && turn->in_variation;
    case SHK_TOKEN_RESULT:
      /* Not "it stood 1:0 by then". */
      shk_lexer_advance (&ahead);
      return walk->depth == 0 && !turn->in_variation
             && (ahead.token.type != SHK_TOKEN_WORD || ahead.token.n_breaks > 0
                 || opens_sentence (walk));
    default:
      return starts_next_game (walk, turn);
    }
}

static gboolean
is_legal (const Turn *turn, const ShkToken *token, ShkRoute *route)
{
  return token->type == SHK_TOKEN_MOVE
         && shk_builder_look_up (turn->builder, token, &turn->position, route, NULL);
}

/* FALSE unless @lexer is at the number of something that is meant as a move, which it sets. */
static gboolean
find_numbered_move (const ShkLexer *lexer, ShkToken *move)
{
  ShkLexer ahead = *lexer;

  if (ahead.token.type != SHK_TOKEN_NUMBER)
    return FALSE;

  shk_lexer_advance (&ahead);
  *move = ahead.token;

  return move->type == SHK_TOKEN_MOVE
         || (move->type == SHK_TOKEN_WORD && looks_like_move (move->text));
}

/* In plies, from the move that is due to the one that a number announces. */
static int
count_plies_to (const Turn *turn, const ShkToken *number)
{
  int moves = turn->number > 0 ? (int) number->number - (int) turn->number : 0;

  return 2 * moves + number->has_ellipsis - shk_position_is_reply (&turn->position);
}

/* A move with no number in the middle of a sentence counts only if play goes straight on. */
static gboolean
is_followed_by_play (const Walk *walk, const Turn *turn)
{
  Walk next = *walk;

  do
    step (&next);
  while (next.lexer.token.type == SHK_TOKEN_GLYPH);

  return next.lexer.token.type == SHK_TOKEN_NUMBER && count_plies_to (turn, &next.lexer.token) == 1;
}

static Claim
weigh_form (const Walk *walk, const Turn *turn)
{
  const ShkToken *token = &walk->lexer.token;
  ShkToken move;
  ShkRoute route;

  if (find_numbered_move (&walk->lexer, &move))
    {
      int distance = count_plies_to (turn, token);

      /* Some write Black's number with one dot. */
      if (distance == 0
          || (distance == -1 && !token->has_ellipsis && is_legal (turn, &move, &route)))
        return opens_sentence (walk) ? CLAIM_NUMBERED_OPENING : CLAIM_NUMBERED;
    }

  if (!is_legal (turn, token, &route))
    return CLAIM_NONE;

  /* In "See diagram 5. b6-a5" the number only ends a sentence. */
  if (walk->previous == SHK_TOKEN_NUMBER)
    return shk_position_is_reply (&turn->position) && walk->after_label ? CLAIM_BARE_OPENING
                                                                        : CLAIM_NONE;
  if (opens_sentence (walk))
    return CLAIM_BARE_OPENING;

  return walk->previous != SHK_TOKEN_MOVE
                 && (turn->is_first || walk->mood == SHK_CUE_PLAY
                     || is_followed_by_play (walk, turn))
             ? CLAIM_BARE
             : CLAIM_NONE;
}

static Claim
weigh (const Walk *walk, const Turn *turn)
{
  Claim claim = walk->depth == 0 ? weigh_form (walk, turn) : CLAIM_NONE;

  /* A variation is an aside from the start. */
  if (claim == CLAIM_NONE || !is_aside (walk) || turn->in_variation)
    return claim;

  return walk->mood == SHK_CUE_END ? CLAIM_NONE : CLAIM_ASIDE;
}

/* Whether the moves at @walk go on to the game's end with no word or full stop. An aside would have
 * one. */
static gboolean
runs_to_end (Walk walk, const Turn *turn)
{
  guint n_moves = skip_run (&walk);

  return n_moves > 1 && *walk.lexer.previous_end != '.' && ends_line_of_play (&walk, turn);
}

/* Whether a sentence opens with a later move, so that the one that is due has to be before it. */
static gboolean
has_gone_on (const Walk *walk, const Turn *turn)
{
  ShkToken move;

  return walk->depth == 0 && find_numbered_move (&walk->lexer, &move)
         && count_plies_to (turn, &walk->lexer.token) > 0 && opens_sentence (walk);
}

/* How many plies can be played if the game goes on at @walk. */
static guint
measure_reach (Walk walk, Turn turn)
{
  gboolean in_run = TRUE;
  guint n_plies = 0;
  ShkRoute route;

  for (guint i = 0; i < MAX_TOKENS_REACHED && n_plies < MAX_PLIES_AHEAD; i++, step (&walk))
    {
      const ShkToken *token = &walk.lexer.token;

      if (i > 0 && ends_line_of_play (&walk, &turn))
        break;
      if (walk.depth > 0 || token->type == SHK_TOKEN_GLYPH)
        continue;

      if (token->type == SHK_TOKEN_NUMBER)
        {
          in_run = count_plies_to (&turn, token) == 0;
          turn.number = turn.number > 0 ? turn.number : token->number;
        }
      else if ((in_run = in_run && is_legal (&turn, token, &route)))
        {
          turn.number += shk_position_is_reply (&turn.position);
          turn.position = shk_position_after (&turn.position, &route.move);
          n_plies++;
        }
    }

  return n_plies;
}

/* Moves @walk to the best claim ahead, or else to where the search ended, and returns FALSE. */
static gboolean
find_next_move (Walk *walk, const Turn *turn)
{
  Walk best = *walk;
  Claim best_claim = CLAIM_NONE;
  guint best_reach = 0;
  guint n_rivals = 0;
  /* Moves with a number that is not due: an error, if they are all that is left of the game. */
  Walk stray = { 0 };
  ShkToken move;

  for (guint i = 0;
       i < MAX_TOKENS_AHEAD && !ends_line_of_play (walk, turn) && !has_gone_on (walk, turn);
       i++, step (walk))
    {
      Claim claim = weigh (walk, turn);

      if (claim == CLAIM_NONE && walk->depth == 0 && walk->previous == SHK_TOKEN_WORD
          && !is_aside (walk) && find_numbered_move (&walk->lexer, &move))
        stray = *walk;
      if (claim == CLAIM_NONE || claim < best_claim
          || (claim == best_claim && n_rivals++ >= MAX_RIVALS))
        continue;

      guint reach = measure_reach (*walk, *turn);

      if (claim > best_claim || reach > best_reach)
        {
          best = *walk;
          best_claim = claim;
          best_reach = reach;
        }
    }

  if (best_claim > CLAIM_ASIDE
      || (best_claim == CLAIM_ASIDE
          && (has_gone_on (walk, turn) || runs_to_end (best, turn)
              || best_reach == MAX_PLIES_AHEAD)))
    *walk = best;
  else if (stray.lexer.previous_end != NULL && !turn->in_variation && runs_to_end (stray, turn))
    *walk = stray;
  else
    return FALSE;

  return TRUE;
}

static Turn
get_turn (const ShkBuilder *builder, const ShkNode *node)
{
  gboolean in_variation = builder->branch_points->len > 0 || node != builder->node;

  return (Turn){ builder, *shk_node_get_position (node),
                 builder->n_moves > 0 ? shk_node_get_next_number (node) : 0,
                 !builder->line_has_move || node != builder->node, in_variation };
}

gboolean
shk_commentary_skip_remark (ShkLexer *lexer, const ShkBuilder *builder, ShkSpan *inside)
{
  Walk walk = { *lexer, SHK_TOKEN_OPEN };
  ShkToken move;

  shk_lexer_advance (&walk.lexer);

  const ShkToken first = walk.lexer.token;
  gboolean is_prose = first.type == SHK_TOKEN_NUMBER
                          ? !find_numbered_move (&walk.lexer, &move)
                                && shk_lexer_peek_type (&walk.lexer) == SHK_TOKEN_WORD
                          : first.type == SHK_TOKEN_POSITION
                                || (first.type == SHK_TOKEN_WORD && !looks_like_move (first.text));

  if (!is_prose)
    return FALSE;

  Turn turn = get_turn (builder, builder->line_has_move ? shk_node_get_parent (builder->node)
                                                        : builder->node);

  turn.in_variation = TRUE;
  if (builder->line_has_move && find_next_move (&walk, &turn))
    return FALSE;

  for (guint i = 0; i < MAX_TOKENS_AHEAD && !ends_line_of_play (&walk, &turn); i++)
    step (&walk);
  if (walk.lexer.token.type != SHK_TOKEN_CLOSE || walk.depth > 0)
    return FALSE;

  *inside = (ShkSpan){ lexer->token.text.end, walk.lexer.token.text.start };
  *lexer = walk.lexer;
  shk_lexer_advance (lexer);
  return TRUE;
}

static gboolean
may_be_move (const ShkLexer *lexer)
{
  ShkToken move;

  return lexer->token.type == SHK_TOKEN_MOVE || find_numbered_move (lexer, &move);
}

/* Returns where the commentary from @walk ends. */
static const char *
find_end (Walk walk, const Turn *turn)
{
  gboolean names_moves = FALSE;
  ShkSpan inside;

  while (!ends_line_of_play (&walk, turn))
    {
      ShkTokenType type = walk.lexer.token.type;

      if (may_be_move (&walk.lexer))
        {
          if (find_next_move (&walk, turn) || has_gone_on (&walk, turn))
            break;
          names_moves = TRUE;
        }
      /* After moves that are only named, a parenthesis is about those. */
      else if (type == SHK_TOKEN_OPEN && !names_moves)
        {
          if (!shk_commentary_skip_remark (&walk.lexer, turn->builder, &inside))
            break;
        }
      else if (type == SHK_TOKEN_COMMENT && walk.depth == 0)
        break;
      else
        step (&walk);
    }

  return walk.lexer.token.text.start;
}

/* Moves @walk to @end, and returns where the title would start if another game began there: at the
 * last paragraph, or else at a last line that is no sentence. Words on how a game ended are none.
 */
static ShkLexer
find_title (Walk *walk, const char *end)
{
  ShkLexer paragraph = { 0 };
  ShkLexer line = { 0 };

  for (; walk->lexer.token.text.start < end; step (walk))
    {
      const ShkToken *token = &walk->lexer.token;
      /* In small letters, it goes on with the sentence that the moves began. */
      gboolean may_be_title = !g_unichar_islower (g_utf8_get_char (token->text.start));

      if (token->n_breaks > 1 && may_be_title)
        paragraph = walk->lexer;
      if (token->n_breaks > 0 && may_be_title)
        line = walk->lexer;
      if (token->type == SHK_TOKEN_WORD && shk_cue_of_word (token->text) == SHK_CUE_END)
        paragraph = line = (ShkLexer){ 0 };
    }

  if (paragraph.previous_end != NULL)
    return paragraph;

  gboolean is_sentence =
      walk->lexer.token.n_breaks > 0
      && (*walk->lexer.previous_end == '.' || strchr (".!?", walk->lexer.previous_end[-1]) != NULL);

  return line.previous_end != NULL && !is_sentence ? line : walk->lexer;
}

ShkSpan
shk_commentary_skip (ShkLexer *lexer, const ShkBuilder *builder)
{
  Turn turn = get_turn (builder, builder->node);
  Walk walk = { *lexer, SHK_TOKEN_WORD };
  const char *start = lexer->token.text.start;
  ShkLexer title = find_title (&walk, find_end (walk, &turn));

  *lexer = starts_next_game (&walk, &turn) ? title : walk.lexer;
  if (lexer->token.text.start == start)
    return (ShkSpan){ start, start };

  /* After a move, the full stop is in no token. */
  return (ShkSpan){ start, lexer->previous_end + (*lexer->previous_end == '.') };
}
