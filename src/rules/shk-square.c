#include "rules/shk-square.h"

#define RANK_NAMES(rank)                                                                           \
  "a" rank, "b" rank, "c" rank, "d" rank, "e" rank, "f" rank, "g" rank, "h" rank

const char *
shk_square_get_name (ShkSquare square)
{
  static const char names[SHK_N_SQUARES][3] = {
    RANK_NAMES ("1"), RANK_NAMES ("2"), RANK_NAMES ("3"), RANK_NAMES ("4"),
    RANK_NAMES ("5"), RANK_NAMES ("6"), RANK_NAMES ("7"), RANK_NAMES ("8"),
  };

  g_return_val_if_fail (square >= 0 && square < SHK_N_SQUARES, "");

  return names[square];
}

ShkSquare
shk_square_parse (const char *text)
{
  char letter = g_ascii_tolower (text[0]);

  if (letter < 'a' || letter > 'h' || text[1] < '1' || text[1] > '8')
    return SHK_NO_SQUARE;

  return shk_square_at (letter - 'a', text[1] - '1');
}

ShkSquare
shk_square_from_number (int number)
{
  if (number < 1 || number > SHK_N_DARK_SQUARES)
    return SHK_NO_SQUARE;

  int rank = 7 - (number - 1) / 4;

  return shk_square_at ((number - 1) % 4 * 2 + rank % 2, rank);
}
