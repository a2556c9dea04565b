#include "pdn/shk-written-position-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "pdn/shk-move-pattern-private.h"
#include "pdn/shk-pdn-error-private.h"
#include "rules/shk-lookalike.h"

#define MAX_WORD_BYTES 24
#define MAX_ASIDE_BYTES 80
/* Of a list's squares and words together. */
#define MAX_ITEMS 64
#define LEAST_DESCRIBED_SQUARES 4

typedef enum
{
  WORD_WHITE,
  WORD_BLACK,
  WORD_KING,
  WORD_KINGS,
  /* It does not show whether one king follows or several. */
  WORD_KING_ABBREVIATION,
  WORD_MEN,
  WORD_FILLER,
  WORD_OTHER,
} Word;

/* Each between spaces, in small letters. */
static const char *const vocabulary[WORD_OTHER] = {
  [WORD_WHITE] = " белые белых бел б white білі weiß weiss blancas brancas ",
  [WORD_BLACK] = " чёрные черные чёрных черных чёрн черн чер ч black чорні schwarz negras pretas ",
  [WORD_KING] = " дамка king dame dama ",
  [WORD_KINGS] = " дамки kings damen damas ",
  [WORD_KING_ABBREVIATION] = " д дам дм k к ",
  [WORD_MEN] =
      " пр п простые простая прості проста шашки шашка man men stein steine peones pedras ",
  [WORD_FILLER] = " и на поле полях і та у and on at und auf y en e em ",
};

typedef struct
{
  ShkSide side;
  ShkSquare squares[MAX_ITEMS];
  gboolean kings[MAX_ITEMS];
  guint length;
  /* The number in parentheses after it, or zero. */
  guint stated_length;
  gboolean has_colon;
  gboolean has_numbers;
  gboolean names_men;
  /* A square after an abbreviation's first one, which may be a king's or a man's. */
  ShkSquare doubtful;
} List;

static const char *
scan_word (const char *text, Word *word)
{
  char spaced[MAX_WORD_BYTES + 8] = " ";
  gsize length = 1;
  ShkSquare square;
  const char *end = text;

  /* A king's letter may be joined to its square. */
  for (; g_unichar_isalpha (g_utf8_get_char (end)) && length < MAX_WORD_BYTES;
       end = g_utf8_next_char (end))
    {
      const char *after = end > text ? shk_move_pattern_scan_square (end, &square) : NULL;

      if (after != NULL && end == g_utf8_next_char (text)
          && !g_unichar_isalpha (g_utf8_get_char (after)))
        break;
      length += g_unichar_to_utf8 (g_unichar_tolower (g_utf8_get_char (end)), spaced + length);
    }

  spaced[length] = ' ';
  for (*word = 0; *word < WORD_OTHER; ++*word)
    if (end > text && strstr (vocabulary[*word], spaced) != NULL)
      break;

  return end;
}

static gboolean
is_king_word (Word word)
{
  return word == WORD_KING || word == WORD_KINGS || word == WORD_KING_ABBREVIATION;
}

static const char *
skip_punctuation (const char *text)
{
  while (*text != '\0' && strchr (" \t\n,;:.-", shk_lookalike_peek (text)) != NULL)
    text = g_utf8_next_char (text);

  return text;
}

/* A square that is no part of a move, and a number that is no move's. */
static const char *
scan_lone_square (const char *text, ShkSquare *square)
{
  ShkMovePattern pattern;
  char *end;

  if (shk_move_pattern_scan (&pattern, text) != NULL)
    return NULL;
  if (!g_ascii_isdigit (*text))
    {
      const char *after = shk_move_pattern_scan_square (text, square);
      gboolean is_file = g_ascii_tolower (shk_lookalike_peek (text)) <= 'j';

      return after != NULL && is_file && !g_unichar_isalnum (g_utf8_get_char (after)) ? after
                                                                                      : NULL;
    }

  *square = shk_square_from_number ((int) MIN (g_ascii_strtoull (text, &end, 10), SHK_N_SQUARES));

  const char *next = shk_lookalike_skip_blanks (end + strspn (end, "."));

  return shk_move_pattern_scan (&pattern, next) == NULL ? end : NULL;
}

/* "(3)" counts the pieces, "(дамка)" crowns the last, and before the first it may name a player. */
static const char *
scan_aside (List *list, const char *text)
{
  const char *end = memchr (text, ')', strnlen (text, MAX_ASIDE_BYTES));
  ShkMovePattern pattern;
  Word word;

  scan_word (text + 1, &word);
  if (end == NULL || shk_move_pattern_scan (&pattern, text + 1) != NULL)
    return NULL;

  if (g_ascii_isdigit (text[1]) && text[1 + strspn (text + 1, "0123456789")] != '.')
    list->stated_length = MIN (g_ascii_strtoull (text + 1, NULL, 10), MAX_ITEMS);
  else if (list->length > 0 && is_king_word (word))
    list->kings[list->length - 1] = TRUE;
  else if (list->length > 0)
    return NULL;

  return end + 1;
}

static void
add_square (List *list, ShkSquare square, Word *kind, guint *n_of_kind)
{
  if (*kind == WORD_KING_ABBREVIATION && *n_of_kind > 0 && list->doubtful == SHK_NO_SQUARE)
    list->doubtful = square;

  list->squares[list->length] = square;
  list->kings[list->length++] = is_king_word (*kind);
  *n_of_kind += 1;
  if (*kind == WORD_KING)
    *kind = WORD_MEN;
}

/* These two tell "h6 — дамка." from "a3, дамка e1". */
static gboolean
follows_dash (const char *text)
{
  return text[-1] == ' ' && shk_lookalike_peek (g_utf8_prev_char (text - 1)) == '-';
}

static gboolean
precedes_square (const char *text)
{
  ShkSquare square;

  return scan_lone_square (shk_lookalike_skip_blanks (text), &square) != NULL;
}

/* Reads a side's name and its squares. Returns the end of the last thing that belongs to it. */
static const char *
scan_list (List *list, const char *text)
{
  Word kind;
  const char *at = scan_word (text, &kind);
  const char *end = NULL;
  guint n_of_kind = 0;

  if (kind != WORD_WHITE && kind != WORD_BLACK)
    return NULL;

  *list = (List){ .side = kind == WORD_WHITE ? SHK_WHITE : SHK_BLACK,
                  .has_colon = *at == ':',
                  .doubtful = SHK_NO_SQUARE };

  for (guint i = 0; i < MAX_ITEMS; i++)
    {
      const char *item = skip_punctuation (at);
      gboolean is_number = g_ascii_isdigit (*item);
      ShkSquare square;
      Word word;

      /* A number on a later line, or after names, is more likely that of a move or a diagram. */
      if (is_number && list->length > 0
          && (!list->has_numbers || (memchr (at, '\n', item - at) != NULL && *at != ',')))
        break;

      if (*item == '(' && (at = scan_aside (list, item)) != NULL)
        end = list->length > 0 ? at : NULL;
      else if ((at = scan_lone_square (item, &square)) != NULL)
        {
          list->has_numbers |= is_number;
          add_square (list, square, &kind, &n_of_kind);
          end = at;
        }
      else if (at = scan_word (item, &word), word == WORD_KING && list->length > 0
                                                 && follows_dash (item) && !precedes_square (at))
        {
          list->kings[list->length - 1] = TRUE;
          end = at;
        }
      else if (word == WORD_MEN || is_king_word (word))
        {
          gboolean is_joined = g_unichar_isalnum (g_utf8_get_char (at));

          kind = is_joined && word == WORD_KING_ABBREVIATION ? WORD_KING : word;
          n_of_kind = 0;
          list->names_men |= word == WORD_MEN;
        }
      else if (word != WORD_FILLER)
        break;
    }

  return end;
}

/* One list alone is taken too if it can be nothing else, so that it is refused and not ignored. */
static const char *
scan_lists (List lists[SHK_N_SIDES], const char *text)
{
  const char *middle = scan_list (&lists[0], text);
  const char *end = middle != NULL ? scan_list (&lists[1], skip_punctuation (middle)) : NULL;

  /* "White: 1, Black: 2" is a score. */
  if (end != NULL && lists[0].side != lists[1].side
      && (!lists[0].has_numbers || lists[0].length + lists[1].length > 2))
    return end;

  lists[1].length = 0;

  return middle != NULL && lists[0].has_colon && lists[0].length > 1 && !lists[0].has_numbers
             ? middle
             : NULL;
}

static const char *
scan_fen (const char *text)
{
  char turn = shk_lookalike_peek (text);

  if (turn != 'W' && turn != 'B' && turn != 'w' && turn != 'b')
    return NULL;

  const char *colon = shk_lookalike_skip_blanks (g_utf8_next_char (text));
  const char *end = *colon == ':' ? shk_lookalike_skip_blanks (colon + 1) : "";
  char first = g_ascii_toupper (shk_lookalike_peek (end));
  gboolean names_white = FALSE;

  if ((first != 'W' && first != 'B')
      || (g_unichar_isalpha (g_utf8_get_char (g_utf8_next_char (end)))
          && shk_move_pattern_scan_square (g_utf8_next_char (end), &(ShkSquare){ 0 }) == NULL
          && g_ascii_toupper (shk_lookalike_peek (g_utf8_next_char (end))) != 'K'))
    return NULL;

  while (g_ascii_isalnum (shk_lookalike_peek (end)) || shk_lookalike_peek_digit (end) > 0
         || (*end != '\0' && strchr (",:-", *end) != NULL))
    {
      const char *next = g_utf8_next_char (end);
      const char *later = shk_lookalike_skip_blanks (next);

      names_white |= g_ascii_toupper (*end) == 'W';
      end = *end == ',' || *end == ':' || *later == ':' ? later : next;
    }

  /* "b:b4" is a capture. */
  return names_white || g_ascii_toupper (turn) == 'W' ? end : NULL;
}

const char *
shk_written_position_scan (const char *text)
{
  List lists[SHK_N_SIDES];
  const char *end = scan_fen (text);

  /* Moves are most of the text, and no side's name has a digit in second place. */
  if (end != NULL || !g_unichar_isalpha (g_utf8_get_char (text)) || g_ascii_isdigit (text[1]))
    return end;

  return scan_lists (lists, text);
}

static gboolean
append_list (GString *fen, const List *list, GError **error)
{
  if (list->stated_length != 0 && list->stated_length != list->length)
    return shk_pdn_fail (error, SHK_PDN_ERROR_POSITION,
                         /* Translators: a book gives “(3)” after a side’s list of squares. */
                         _ ("The position counts %u for one side’s pieces, but lists %u"),
                         list->stated_length, list->length);
  if (list->doubtful != SHK_NO_SQUARE && !list->names_men)
    return shk_pdn_fail (error, SHK_PDN_ERROR_POSITION,
                         _ ("It is unclear whether %s has a king or a man. Put K straight before "
                            "each king’s square, as in Ke1"),
                         shk_square_get_name (list->doubtful));

  g_string_append (fen, list->side == SHK_WHITE ? ":W" : ":B");
  for (guint i = 0; i < list->length; i++)
    {
      if (list->squares[i] == SHK_NO_SQUARE)
        return shk_pdn_fail (error, SHK_PDN_ERROR_POSITION,
                             _ ("The board has only the squares a1 to h8, or 1 to 32"));

      g_string_append_printf (fen, "%s%s,", list->kings[i] ? "K" : "",
                              shk_square_get_name (list->squares[i]));
    }

  return TRUE;
}

char *
shk_written_position_dup_fen (const char *text, gboolean *has_turn, GError **error)
{
  const char *end = scan_fen (text);
  List lists[SHK_N_SIDES];

  *has_turn = end != NULL;
  if (end != NULL)
    return g_strndup (text, end - text);

  g_autoptr (GString) fen = g_string_new ("W");

  if (scan_lists (lists, text) == NULL || lists[1].length == 0)
    {
      shk_pdn_fail (error, SHK_PDN_ERROR_POSITION,
                    _ ("The position lists the pieces of only one side"));
      return NULL;
    }

  return append_list (fen, &lists[0], error) && append_list (fen, &lists[1], error)
             ? g_string_free (g_steal_pointer (&fen), FALSE)
             : NULL;
}

gboolean
shk_words_give_turn (const char *text, gsize length, ShkSide *side)
{
  static const char *const phrases[SHK_N_SIDES] = {
    "(?<!последний |после )хода? (за )?белы[хм]|белые (начинают|ходят)|начинают белые"
    "|хід білих|білі починають"
    "|white to (move|play)|white (moves|plays) and|wei(ß|ss) (am zug|zieht)|juegan (las )?blancas",
    "(?<!последний |после )хода? (за )?ч[её]рны[хм]|ч[её]рные (начинают|ходят)"
    "|начинают ч[её]рные|хід чорних|чорні починають"
    "|black to (move|play)|black (moves|plays) and|schwarz (am zug|zieht)|juegan (las )?negras",
  };
  g_autofree char *lower = g_utf8_strdown (text, (gssize) length);
  gboolean white = g_regex_match_simple (phrases[SHK_WHITE], lower, 0, 0);
  gboolean black = g_regex_match_simple (phrases[SHK_BLACK], lower, 0, 0);

  if (white != black)
    *side = white ? SHK_WHITE : SHK_BLACK;

  return white != black;
}

ShkSquare
shk_words_name_king (const char *text)
{
  Word word;
  const char *end = scan_word (text, &word);
  ShkSquare square;

  return word == WORD_KING && scan_lone_square (shk_lookalike_skip_blanks (end), &square) != NULL
             ? square
             : SHK_NO_SQUARE;
}

gboolean
shk_words_list_squares (const char *text)
{
  gboolean is_named[WORD_OTHER + 1] = { FALSE };
  guint n_squares = 0;
  guint n_lists = 0;
  guint length = 0;
  ShkSquare square;
  Word word;

  while (*text != '\0')
    {
      const char *end = g_ascii_isdigit (*text) ? NULL : scan_lone_square (text, &square);

      n_squares += end != NULL;
      length = end != NULL ? length + 1 : 0;
      n_lists += length == 2;
      if (end == NULL)
        {
          scan_word (text, &word);
          is_named[word] = TRUE;
          for (end = g_utf8_next_char (text);
               *end == '-' || g_unichar_isalnum (g_utf8_get_char (end));)
            end = g_utf8_next_char (end);
        }
      text = end + strspn (end, ", \n");
    }

  return n_lists >= SHK_N_SIDES
         || (n_squares >= LEAST_DESCRIBED_SQUARES && is_named[WORD_WHITE] && is_named[WORD_BLACK]);
}
