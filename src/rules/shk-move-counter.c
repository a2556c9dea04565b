#include "rules/shk-move-counter.h"

#include "rules/shk-cpu.h"
#include "rules/shk-movegen.h"

/* Where the men on @from land after one jump. */
G_ALWAYS_INLINE static inline ShkBitboard
find_landings (const ShkPosition *position, ShkBitboard from)
{
  ShkBitboard landings = 0;

  SHK_FOREACH_DIRECTION (direction)
    landings |=
        shk_bitboard_shift (from & shk_position_get_takeoffs (position, direction), 2 * direction);

  return landings;
}

/* Empty if each first hop begins exactly one move: the side has no king, and its men's captures
 * end within two jumps, with no choice on the way and no crown. */
G_ALWAYS_INLINE static inline ShkBitboard
find_complications (const ShkPosition *position)
{
  ShkBitboard own = position->pieces[position->turn];
  ShkBitboard landings = find_landings (position, own);
  ShkBitboard takeoffs = 0;
  ShkBitboard forks = 0;

  SHK_FOREACH_DIRECTION (direction)
    {
      forks |= takeoffs & shk_position_get_takeoffs (position, direction);
      takeoffs |= shk_position_get_takeoffs (position, direction);
    }

  /* From a second landing the way back looks open, so any way on makes it a fork. */
  landings |= find_landings (position, landings);

  return (own & position->kings) | (landings & (forks | shk_side_crowning_row (position->turn)));
}

G_ALWAYS_INLINE static inline ShkPosition
get_position (const ShkMoveCounter *counter, gsize i, ShkSide turn)
{
  return (ShkPosition){
    { counter->white[i], counter->black[i] }, counter->kings[i], turn, counter->rule_set
  };
}

G_ALWAYS_INLINE static inline guint64
count_moves (const ShkRules *rules, const ShkMoveCounter *counter, ShkSide turn)
{
  guint64 first_hops[SHK_MOVE_COUNTER_SIZE];
  ShkBitboard complications[SHK_MOVE_COUNTER_SIZE];
  guint64 doubtful_jumps = rules->men_capture_backward && !rules->must_take_most ? 0 : G_MAXUINT64;
  guint64 n_moves = 0;

  /* A fixed length, a constant side and no branches make this loop vector code. */
  for (gsize i = 0; i < SHK_MOVE_COUNTER_SIZE; i++)
    {
      ShkPosition position = get_position (counter, i, turn);
      guint64 jumps = shk_position_get_first_jumps (&position, position.pieces[turn]);
      guint64 steps = shk_position_get_steps (&position, position.pieces[turn]);

      first_hops[i] = jumps != 0 ? jumps : steps;
      complications[i] = find_complications (&position) | (jumps & doubtful_jumps);
    }

  for (gsize i = 0; i < counter->n_waiting; i++)
    if (G_LIKELY (complications[i] == 0))
      n_moves += shk_bitboard_count (first_hops[i]);
    else
      {
        ShkPosition position = get_position (counter, i, turn);

        n_moves += shk_position_count_moves (&position);
      }

  return n_moves;
}

SHK_CPU_CLONES static guint64
count_waiting_moves (const ShkMoveCounter *counter)
{
  return counter->turn == SHK_WHITE
             ? SHK_CALL_WITH_RULES (counter->rule_set, count_moves, counter, SHK_WHITE)
             : SHK_CALL_WITH_RULES (counter->rule_set, count_moves, counter, SHK_BLACK);
}

guint64
shk_move_counter_flush (ShkMoveCounter *counter)
{
  counter->total += count_waiting_moves (counter);
  counter->n_waiting = 0;

  return counter->total;
}
