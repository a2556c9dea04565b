#include "plain-generator.h"

#include <string.h>

#define EMPTY '.'
#define TAKEN 'x'
#define OUTSIDE '#'

typedef struct
{
  char cells[65];
  char text[64];
  /* The moving piece, which is off the grid while it moves. */
  char piece;
  int file;
  int rank;
  /* Not the table of rules, so that a mistake in it shows. */
  gboolean is_brazilian;
  gboolean is_english;
} State;

static char
cell (const State *state, int file, int rank)
{
  return file < 0 || file > 7 || rank < 0 || rank > 7 ? OUTSIDE : state->cells[rank * 8 + file];
}

static gboolean
is_white (char piece)
{
  return piece == 'w' || piece == 'W';
}

static void
crown (State *state)
{
  if (state->rank == (is_white (state->piece) ? 7 : 0))
    state->piece = g_ascii_toupper (state->piece);
}

static State
land (State state, char separator, int file, int rank)
{
  gsize length = strlen (state.text);

  g_snprintf (state.text + length, sizeof state.text - length, "%c%c%d", separator, 'a' + file,
              rank + 1);
  state.file = file;
  state.rank = rank;
  if (!state.is_brazilian && !state.is_english)
    crown (&state);

  return state;
}

static void
finish (State state, GPtrArray *found)
{
  crown (&state);
  state.cells[state.rank * 8 + state.file] = state.piece;
  g_strdelimit (state.cells, (char[]){ TAKEN, '\0' }, EMPTY);
  g_ptr_array_add (found, g_strdup_printf ("%s>%s", state.text, state.cells));
}

static void
list_captures (const State *state, GPtrArray *found)
{
  gboolean king = g_ascii_isupper (state->piece);
  gboolean flies = king && !state->is_english;

  for (int way = 0; way < 4; way++)
    {
      int dx = way % 2 == 0 ? 1 : -1;
      int dy = way < 2 ? 1 : -1;
      int x = state->file + dx;
      int y = state->rank + dy;

      if (state->is_english && !king && (dy > 0) != is_white (state->piece))
        continue;
      while (flies && cell (state, x, y) == EMPTY)
        {
          x += dx;
          y += dy;
        }
      if (g_ascii_tolower (cell (state, x, y)) != (is_white (state->piece) ? 'b' : 'w'))
        continue;

      State jumped = *state;
      guint found_before = found->len;
      int n_landings = 0;

      jumped.cells[y * 8 + x] = TAKEN;
      while (cell (state, x + dx * (n_landings + 1), y + dy * (n_landings + 1)) == EMPTY
             && (flies || n_landings == 0))
        n_landings++;

      for (int i = 1; i <= n_landings; i++)
        {
          State landed = land (jumped, ':', x + dx * i, y + dy * i);

          list_captures (&landed, found);
        }
      if (found->len > found_before && !state->is_brazilian)
        continue;
      for (int i = 1; i <= n_landings; i++)
        finish (land (jumped, ':', x + dx * i, y + dy * i), found);
    }
}

static void
list_steps (const State *state, GPtrArray *found)
{
  gboolean king = g_ascii_isupper (state->piece);
  int reach = king && !state->is_english ? 7 : 1;

  for (int way = 0; way < 4; way++)
    {
      int dx = way % 2 == 0 ? 1 : -1;
      int dy = way < 2 ? 1 : -1;

      if (!king && (dy > 0) != is_white (state->piece))
        continue;
      for (int i = 1;
           i <= reach && cell (state, state->file + dx * i, state->rank + dy * i) == EMPTY; i++)
        finish (land (*state, '-', state->file + dx * i, state->rank + dy * i), found);
    }
}

/* Each jump adds as much to the text. */
static void
keep_longest (GPtrArray *found)
{
  gsize most = 0;

  for (guint i = 0; i < found->len; i++)
    most = MAX (most, strlen (found->pdata[i]));
  for (guint i = found->len; i > 0; i--)
    if (strlen (found->pdata[i - 1]) < most)
      g_ptr_array_remove_index (found, i - 1);
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

char *
plain_describe (const ShkPosition *position)
{
  char *cells = g_strnfill (64, EMPTY);

  for (int i = 0; i < 64; i++)
    {
      int king = position->kings >> i & 1;

      if (position->pieces[SHK_WHITE] >> i & 1)
        cells[i] = "wW"[king];
      else if (position->pieces[SHK_BLACK] >> i & 1)
        cells[i] = "bB"[king];
      else if (king)
        cells[i] = '?';
    }

  return cells;
}

GPtrArray *
plain_list_routes (const ShkPosition *position)
{
  g_autofree char *cells = plain_describe (position);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (int pass = 0; pass < 2 && found->len == 0; pass++)
    {
      for (int i = 0; i < 64; i++)
        {
          State state = {
            .text = { 'a' + i % 8, '1' + i / 8 },
            .piece = cells[i],
            .file = i % 8,
            .rank = i / 8,
            .is_brazilian = position->rule_set == SHK_BRAZILIAN,
            .is_english = position->rule_set == SHK_ENGLISH,
          };

          if (cells[i] == EMPTY || is_white (cells[i]) != (position->turn == SHK_WHITE))
            continue;

          g_strlcpy (state.cells, cells, sizeof state.cells);
          state.cells[i] = EMPTY;
          (pass == 0 ? list_captures : list_steps) (&state, found);
        }
    }

  if (position->rule_set == SHK_BRAZILIAN)
    keep_longest (found);

  g_ptr_array_sort (found, compare_strings);
  return found;
}
