#include "coach/analysis/shk-opening-names.h"

#include <glib/gi18n.h>

#include "rules/shk-movegen.h"
#include "rules/shk-notation.h"

#define MAX_LINES 6

/* A formation that comes later, or after more exchanges, belongs to the middle game. */
#define LAST_FORMATION_PLY 12
#define LEAST_FORMATION_MEN 10

/* No named position has fewer, which spares most of a long game the search. */
#define LEAST_NAMED_PIECES 16

/* The names are Russian by tradition; their English forms are model-translated. Each line ends on a
 * position that a source gives the name to. docs/analysis.md lists the sources. */
static const struct
{
  const char *name;
  const char *lines[MAX_LINES];
} openings[] = {
  /* Translators: the opening «Кол». */
  { N_ ("Kol"), { "c3-d4 b6-a5 d4-c5" } },
  /* Translators: the opening «Двойной кол». */
  { N_ ("Double Kol"),
    { "c3-d4 b6-a5 d4-c5 d6:b4 a3:c5 f6-g5 b2-c3 g7-f6 g3-h4 g5-f4 e3:g5 h6:f4" } },
  /* Translators: the opening «Городская партия». */
  { N_ ("City Game"),
    { "c3-d4 d6-c5 b2-c3 f6-g5 c3-b4 g5-h4 b4:d6 e7:c5", "c3-d4 d6-c5 b2-c3 f6-g5",
      "c3-d4 d6-c5 d2-c3 f6-g5", "c3-d4 d6-c5 b2-c3 f6-g5 c3-b4", "c3-d4 d6-c5 d2-c3 f6-g5 c3-b4",
      "c3-d4 d6-c5 b2-c3 f6-g5 g3-f4" } },
  /* Translators: the opening «Отказанная городская партия». */
  { N_ ("City Game Declined"), { "c3-d4 d6-c5 d2-c3 f6-g5 g3-h4 g5-f4 e3:g5 h6:f4" } },
  /* Translators: the opening «Старая партия». */
  { N_ ("Old Game"), { "c3-d4 d6-c5 b2-c3 e7-d6" } },
  /* Translators: the opening «Отыгрыш». */
  { N_ ("Otygrysh"),
    { "c3-d4 d6-c5 b2-c3 c7-d6 c3-b4 b6-a5 d4:b6 a5:c7", "c3-d4 d6-c5 b2-c3 c7-d6 a1-b2",
      "c3-d4 d6-c5 b2-c3 c7-d6 g3-f4", "c3-d4 d6-c5 d2-c3" } },
  /* Translators: the opening «Отыгрыш Сокова». */
  { N_ ("Sokov’s Otygrysh"), { "c3-d4 d6-c5 g3-h4" } },
  /* Translators: the opening «Отказанный отыгрыш». */
  { N_ ("Otygrysh Declined"), { "c3-d4 d6-c5 b2-c3 c7-d6 c3-b4 f6-e5 d4:f6 g7:e5" } },
  /* Translators: the opening «Безымянная». */
  { N_ ("Nameless Game"), { "c3-d4 d6-c5 g3-h4 c7-d6 f2-g3" } },
  /* Translators: the opening «Перекрёсток». */
  { N_ ("Crossroads"), { "c3-d4 d6-e5 b2-c3 e7-d6 e3-f4", "c3-d4 d6-e5 b2-c3 e7-d6" } },
  /* Translators: the opening «Отказанный перекрёсток». */
  { N_ ("Crossroads Declined"), { "c3-d4 d6-e5 b2-c3 e7-d6 e3-f4 b6-a5 d2-e3" } },
  /* Translators: the opening «Обратный перекрёсток». */
  { N_ ("Reverse Crossroads"),
    { "c3-d4 d6-e5 b2-c3 e7-d6 g3-h4", "c3-d4 d6-c5 g3-h4 c7-d6 b2-c3 d6-e5 a1-b2 e7-d6" } },
  /* Translators: the opening «Отказанный обратный перекрёсток». */
  { N_ ("Reverse Crossroads Declined"),
    { "c3-d4 d6-e5 b2-c3 e7-d6 g3-h4 h6-g5", "c3-d4 d6-e5 b2-c3 e7-d6 g3-h4 f8-e7" } },
  /* Translators: the opening «Вилочка». */
  { N_ ("Fork"), { "c3-d4 d6-e5 g3-f4" } },
  /* Translators: the opening «Игра Романычева». */
  { N_ ("Romanychev’s Game"), { "c3-d4 f6-e5" } },
  /* Translators: the opening «Гибельное начало». */
  { N_ ("Fatal Opening"), { "c3-d4 f6-e5 d4:f6 g7:e5 a3-b4" } },
  /* Translators: the opening «Атака шашки g5». */
  { N_ ("Attack on g5"), { "c3-d4 f6-g5 g3-h4" } },
  /* Translators: the opening «Центральная партия». */
  { N_ ("Central Game"),
    { "c3-d4 f6-g5 g3-f4 g7-f6 b2-c3 h8-g7", "c3-d4 f6-g5 g3-f4 g7-f6 b2-c3" } },
  /* Translators: the opening «Игра Рамма — Цукерника». */
  { N_ ("Ramm–Tsukernik Game"), { "c3-d4 f6-g5 g3-f4 g7-f6 b2-c3 g5-h4 f4-g5" } },
  /* Translators: the opening «Игра Медкова». */
  { N_ ("Medkov’s Game"), { "c3-d4 f6-g5 b2-c3 g7-f6 a1-b2 d6-c5 g3-h4" } },
  /* Translators: the opening «Игра Когана». */
  { N_ ("Kogan’s Game"), { "c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 d6-e5 d4:f6 g7:e5" } },
  /* Translators: the opening «Защита Святого — Коршунова». */
  { N_ ("Svyatoy–Korshunov Defense"), { "c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 d6-e5 d4:f6 e7:g5" } },
  /* Translators: the opening «Киевская защита». */
  { N_ ("Kiev Defense"), { "c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 h6-g5" } },
  /* Translators: the opening «Ленинградская защита». */
  { N_ ("Leningrad Defense"),
    { "c3-d4 f6-g5 b2-c3 g7-f6 c3-b4 b6-a5 d4-c5", "c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 b6-a5 d4-c5" } },
  /* Translators: the opening «Новоленинградская защита». */
  { N_ ("New Leningrad Defense"), { "c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 g7-f6 d4-c5" } },
  /* Translators: the opening «Игра Дьячкова». */
  { N_ ("Dyachkov’s Game"),
    { "c3-d4 f6-g5 b2-c3 g7-f6 c3-b4 b6-c5 d4:b6 c7:a5:c3",
      "c3-b4 b6-c5 b2-c3 f6-g5 g3-f4 g5-h4 c3-d4 g7-f6 d4:b6 c7:a5:c3" } },
  /* Translators: the opening «Обратная игра Дьячкова». */
  { N_ ("Reverse Dyachkov’s Game"),
    { "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 f6-e5 a1-b2 e5:g3 f2:h4:f6",
      "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 f6-e5 b4-a5 e5:g3 f2:h4:f6" } },
  /* Translators: the opening «Новое начало». */
  { N_ ("New Opening"), { "c3-d4 b6-c5 d4:b6 a7:c5" } },
  /* Translators: the opening «Начало Ивашко». */
  { N_ ("Ivashko’s Opening"), { "c3-d4 f6-g5 d2-c3" } },
  /* Translators: the opening «Обратная игра Бодянского». */
  { N_ ("Reverse Bodyansky’s Game"), { "c3-d4 h6-g5 g3-h4" } },
  /* Translators: the opening «Отказанная обратная игра Бодянского». */
  { N_ ("Reverse Bodyansky’s Game Declined"), { "c3-d4 h6-g5 b2-c3", "c3-d4 h6-g5 g3-f4" } },
  /* Translators: the opening «Тычок». */
  { N_ ("Tychok"), { "c3-b4 f6-g5 b4-c5", "c3-b4 f6-e5 b4-c5" } },
  /* Translators: the opening «Жертва Кукуева». */
  { N_ ("Kukuev’s Sacrifice"), { "c3-b4 f6-g5 b4-c5 b6:d4 e3:c5 d6:b4 a3:c5 g5-f4" } },
  /* Translators: the opening «Обратный тычок». */
  { N_ ("Reverse Tychok"), { "c3-b4 f6-g5 b2-c3 g5-f4", "c3-d4 f6-g5 b2-c3 g5-f4" } },
  /* Translators: the opening «Игра Блиндера». */
  { N_ ("Blinder’s Game"), { "c3-b4 f6-g5 d2-c3" } },
  /* Translators: the opening «Обратная городская партия». */
  { N_ ("Reverse City Game"),
    { "c3-b4 f6-e5 e3-f4 g7-f6 b4-a5 f6-g5 b2-c3 g5:e3 d2:f4",
      "c3-b4 f6-e5 e3-f4 e7-f6 b4-a5 f6-g5 b2-c3 g5:e3 d2:f4", "c3-b4 f6-e5 e3-f4 g7-f6 d2-e3" } },
  /* Translators: the opening «Обратный кол». */
  { N_ ("Reverse Kol"), { "c3-b4 f6-e5 g3-h4 e5-f4 e3:g5 h6:f4" } },
  /* Translators: the opening «Косяк». */
  { N_ ("Kosyak"),
    { "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 b6-c5 b4-a5 g5-h4 c3-b4 f6-g5",
      "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 b6-c5",
      "c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 g7-f6 b4-a5 b6-c5 d4:b6 a7:c5" } },
  /* Translators: the opening «Классический косяк». */
  { N_ ("Classical Kosyak"), { "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 b6-c5 b4-a5 g5-h4" } },
  /* Translators: the opening «Челябинский косяк». */
  { N_ ("Chelyabinsk Kosyak"), { "c3-b4 f6-g5 b2-c3 g5-h4 e3-f4" } },
  /* Translators: the opening «Обратный косяк». */
  { N_ ("Reverse Kosyak"),
    { "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 f6-e5 a1-b2", "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 f6-e5" } },
  /* Translators: the opening «Слепая партия». */
  { N_ ("Blind Game"), { "c3-b4 f6-e5 e3-f4 e7-f6 b4-a5 f6-g5 f2-e3 g5-h4 g1-f2" } },
  /* Translators: the opening «Игра Бодянского». */
  { N_ ("Bodyansky’s Game"), { "a3-b4 b6-a5 b2-a3", "a3-b4 b6-a5" } },
  /* Translators: the opening «Двойная игра Бодянского». */
  { N_ ("Double Bodyansky’s Game"), { "a3-b4 h6-g5 g3-h4" } },
  /* Translators: the opening «Отказанная игра Бодянского». */
  { N_ ("Bodyansky’s Game Declined"), { "a3-b4 f6-e5", "a3-b4 h6-g5", "a3-b4 b6-c5" } },
  /* Translators: the opening «Игра Петрова». */
  { N_ ("Petrov’s Game"), { "g3-h4 b6-a5" } },
  /* Translators: the opening «Игра Каулена». */
  { N_ ("Kaulen’s Game"), { "g3-f4 f6-e5 h2-g3" } },
  /* Translators: the opening «Отказанная игра Каулена». */
  { N_ ("Kaulen’s Game Declined"), { "g3-f4 d6-c5" } },
  /* Translators: the opening «Обратная вилочка». */
  { N_ ("Reverse Fork"), { "g3-f4 f6-e5 c3-d4" } },
  /* Translators: the opening «Игра Боброва». */
  { N_ ("Bobrov’s Game"), { "e3-f4 f6-g5 d2-e3" } },
  /* Translators: the opening «Игра Шмульяна». */
  { N_ ("Shmulyan’s Game"), { "e3-f4 f6-g5 c3-b4", "e3-f4 f6-g5 f2-e3 g5-h4 g1-f2" } },
  /* Translators: the opening «Игра Матасова — Петрова». */
  { N_ ("Matasov–Petrov Game"), { "e3-f4 f6-g5 f4-e5 d6:f4 g3:e5" } },
  /* Translators: the opening «Игра Филиппова». */
  { N_ ("Filippov’s Game"), { "e3-d4" } },
};

/* Openings that are known by a few men, wherever the others stand. With the colors exchanged they
 * have their reverse names. The first that fits counts. */
static const struct
{
  const char *name;
  const char *reverse_name;
  const char *white;
  const char *black;
} formations[] = {
  { N_ ("Kol"), N_ ("Reverse Kol"), "c5", "a5" },
  { N_ ("Tychok"), N_ ("Reverse Tychok"), "c5", "" },
  { N_ ("City Game"), N_ ("Reverse City Game"), "c3e3d4", "b6c5g5" },
  { N_ ("City Game"), N_ ("Reverse City Game"), "c3e3d4", "b6c5h4" },
  { N_ ("Crossroads"), N_ ("Reverse Crossroads"), "c3g3d4f4", "d6f6e5" },
};

typedef struct
{
  ShkPosition position;
  const char *name;
} NamedPosition;

static ShkPosition
play_out (const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  ShkPosition position = shk_position_initial (SHK_RUSSIAN);

  for (guint i = 0; words[i] != NULL; i++)
    {
      ShkRoute route;

      if (!shk_notation_parse (&position, words[i], &route))
        g_error ("%s is not legal in %s", words[i], moves);
      position = shk_position_after (&position, &route.move);
    }

  return position;
}

/* Ends with an entry that has no name. */
static const NamedPosition *
get_positions (void)
{
  static NamedPosition positions[G_N_ELEMENTS (openings) * MAX_LINES];
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      NamedPosition *next = positions;

      for (guint i = 0; i < G_N_ELEMENTS (openings); i++)
        for (guint j = 0; j < MAX_LINES && openings[i].lines[j] != NULL; j++)
          *next++ = (NamedPosition){ play_out (openings[i].lines[j]), openings[i].name };
      g_once_init_leave (&ready, TRUE);
    }

  return positions;
}

static gboolean
covers (ShkBitboard pieces, const char *squares)
{
  for (; *squares != '\0'; squares += 2)
    if (!shk_bitboard_has (pieces, shk_square_parse (squares)))
      return FALSE;

  return TRUE;
}

static const char *
name_formation (const ShkPosition *position)
{
  ShkBitboard white = position->pieces[SHK_WHITE];
  ShkBitboard black = position->pieces[SHK_BLACK];
  int n_men = shk_bitboard_count (white);

  if (n_men < LEAST_FORMATION_MEN || n_men != shk_bitboard_count (black)
      || shk_position_get_capturers (position) != 0)
    return NULL;

  for (guint i = 0; i < G_N_ELEMENTS (formations); i++)
    {
      if (covers (white, formations[i].white) && covers (black, formations[i].black))
        return formations[i].name;
      if (covers (shk_bitboard_rotate (black), formations[i].white)
          && covers (shk_bitboard_rotate (white), formations[i].black))
        return formations[i].reverse_name;
    }

  return NULL;
}

static const char *
find_named_position (const ShkPosition *position)
{
  if (shk_bitboard_count (shk_position_occupied (position)) < LEAST_NAMED_PIECES)
    return NULL;

  for (const NamedPosition *named = get_positions (); named->name != NULL; named++)
    if (shk_position_equal (&named->position, position))
      return named->name;

  return NULL;
}

const char *
shk_opening_find_key (const ShkGame *game)
{
  ShkPosition initial = shk_position_initial (SHK_RUSSIAN);
  guint n_plies = shk_game_get_n_plies (game);
  const char *name = NULL;

  for (guint ply = n_plies + 1; ply-- > 0 && name == NULL;)
    name = find_named_position (shk_game_get_position_before (game, ply));

  if (!shk_position_equal (&initial, shk_game_get_position_before (game, 0)))
    return name;

  for (guint ply = 1; ply <= MIN (n_plies, LAST_FORMATION_PLY) && name == NULL; ply++)
    name = name_formation (shk_game_get_position_before (game, ply));

  return name;
}

const char *
shk_opening_get_name (const char *key)
{
  return *key != '\0' ? _ (key) : _ ("Unnamed Opening");
}

const char *
shk_opening_find_name (const ShkGame *game)
{
  const char *key = shk_opening_find_key (game);

  return key != NULL ? shk_opening_get_name (key) : NULL;
}
