#include "coach/exercises/shk-exercise.h"

#include <glib/gi18n.h>

#include "coach/puzzles/shk-plain-win.h"
#include "rules/shk-movegen.h"

/* Longer than this, what follows a moment is the rest of a game and no solution. */
#define MAX_SOLUTION_PLIES 15
#define MAX_LINES 64

static const char *const goal_words[] = { "best", "win", "draw" };

static ShkNode *
copy_move (const ShkNode *from, ShkNode *parent)
{
  ShkNode *copy = shk_node_append (parent, shk_node_get_route (from));
  guint n_glyphs;
  const guint8 *glyphs = shk_node_get_glyphs (from, &n_glyphs);
  guint n_shapes;
  const ShkShape *shapes = shk_node_get_shapes (from, &n_shapes);

  for (guint i = 0; i < n_glyphs; i++)
    shk_node_add_glyph (copy, glyphs[i]);
  shk_node_set_shapes (copy, shapes, n_shapes);
  shk_node_set_comment_before (copy, shk_node_get_comment_before (from));
  shk_node_set_comment_after (copy, shk_node_get_comment_after (from));

  return copy;
}

static void
copy_sequels (const ShkNode *from, ShkNode *to)
{
  for (from = shk_node_get_first_child (from); from != NULL; from = shk_node_get_first_child (from))
    {
      ShkNode *parent = to;

      to = copy_move (from, parent);
      for (const ShkNode *other = shk_node_get_next_sibling (from); other != NULL;
           other = shk_node_get_next_sibling (other))
        copy_sequels (other, copy_move (other, parent));
    }
}

/* A book may start with the loser's mistake, and then the question comes after it. */
static ShkRecord *
start_after_first_move (const ShkRecord *record)
{
  const ShkNode *first = shk_node_get_first_child (shk_record_get_root (record));
  ShkRecord *exercise = shk_record_new (shk_node_get_position (first));
  const char *introduction = shk_node_get_comment_after (shk_record_get_root (record));
  g_autofree char *task = g_strjoin (" ", introduction != NULL ? introduction : "",
                                     shk_node_get_comment_after (first), NULL);

  for (guint i = 0; i < shk_record_get_n_tags (record); i++)
    shk_record_set_tag (exercise, shk_record_get_tag_name (record, i),
                        shk_record_get_tag_value (record, i));
  shk_node_set_comment_after (shk_record_get_root (exercise), task);
  copy_sequels (first, shk_record_get_root (exercise));

  return exercise;
}

ShkRecord *
shk_exercise_from_record (const ShkRecord *record)
{
  const ShkPosition *start = shk_record_get_start (record);
  gboolean is_marked = shk_record_get_tag (record, SHK_TAG_EXERCISE) != NULL;

  if (shk_record_get_error (record) != NULL || !shk_position_can_move (start)
      || (!is_marked && shk_position_is_initial (start)))
    return NULL;

  if (!is_marked && shk_node_get_ply (shk_record_get_end (record)) > 1
      && shk_record_get_result (record) == shk_result_win_for (shk_side_opponent (start->turn)))
    return start_after_first_move (record);

  return shk_record_copy (record);
}

ShkRecord *
shk_exercise_from_moment (const ShkNode *node, gboolean with_moves)
{
  ShkRecord *exercise = shk_record_new (shk_node_get_position (node));
  ShkSequel line = { .positions = { *shk_node_get_position (node) } };

  for (const ShkNode *next = shk_node_get_first_child (node);
       with_moves && next != NULL && line.length < SHK_MAX_LINE_LENGTH;
       next = shk_node_get_first_child (next))
    shk_sequel_append (&line, shk_node_get_route (next));

  if (line.length > MAX_SOLUTION_PLIES)
    shk_exercise_take_solution (exercise, &line);
  else if (with_moves)
    copy_sequels (node, shk_record_get_root (exercise));

  return exercise;
}

ShkRecord *
shk_exercise_from_puzzle (const ShkPuzzle *puzzle)
{
  ShkRecord *exercise = shk_record_new (&puzzle->position);

  for (guint i = 0; puzzle->lines[i] != NULL; i++)
    {
      g_autoptr (ShkGame) line = shk_puzzle_play_line (puzzle, i);
      ShkNode *node = shk_record_get_root (exercise);

      for (guint ply = 0; ply < shk_game_get_n_plies (line); ply++)
        {
          const ShkRoute *route = shk_game_get_route (line, ply);
          ShkNode *known = shk_node_find_route (shk_node_get_first_child (node), route);

          node = known != NULL ? known : shk_node_append (node, route);
        }
    }

  shk_exercise_set_goal (exercise, SHK_GOAL_WIN);

  return exercise;
}

ShkGoal
shk_exercise_get_goal (const ShkRecord *exercise)
{
  const char *word = shk_record_get_tag (exercise, SHK_TAG_EXERCISE);

  for (ShkGoal goal = 0; word != NULL && goal < G_N_ELEMENTS (goal_words); goal++)
    if (g_ascii_strcasecmp (word, goal_words[goal]) == 0)
      return goal;

  return SHK_GOAL_BEST;
}

void
shk_exercise_set_goal (ShkRecord *exercise, ShkGoal goal)
{
  shk_record_set_tag (exercise, SHK_TAG_EXERCISE, goal_words[goal]);
}

char *
shk_exercise_describe_goal (const ShkRecord *exercise)
{
  static const char *const goals[][SHK_N_SIDES] = {
    [SHK_GOAL_BEST] = { N_ ("White to move."), N_ ("Black to move.") },
    [SHK_GOAL_WIN] = { N_ ("White to move and win."), N_ ("Black to move and win.") },
    [SHK_GOAL_DRAW] = { N_ ("White to move and draw."), N_ ("Black to move and draw.") },
  };
  const ShkPosition *start = shk_record_get_start (exercise);

  return shk_rule_set_qualify (start->rule_set,
                               _ (goals[shk_exercise_get_goal (exercise)][start->turn]));
}

void
shk_exercise_take_solution (ShkRecord *exercise, const ShkSequel *line)
{
  ShkNode *node = shk_record_get_root (exercise);
  guint most = MIN (line->length, MAX_SOLUTION_PLIES);
  guint length = 1;

  while (length <= most && !shk_is_plain_win (&line->positions[length]))
    length += 2;
  if (length > most)
    length = shk_sequel_cut (line, 1).length;

  for (guint ply = 0; ply < length; ply++)
    node = shk_node_append (node, &line->routes[ply]);
}

gboolean
shk_exercise_accepts (const ShkNode *move)
{
  ShkGlyph mark = shk_node_get_mark (move);

  return !shk_node_starts_variation (move)
         || (mark != SHK_GLYPH_MISTAKE && mark != SHK_GLYPH_BLUNDER && mark != SHK_GLYPH_DUBIOUS);
}

gboolean
shk_exercise_leads_to (const ShkNode *end)
{
  for (const ShkNode *node = end; shk_node_get_parent (node) != NULL;
       node = shk_node_get_parent (node))
    if (shk_node_get_ply (node) % 2 == 1 ? !shk_exercise_accepts (node)
                                         : shk_node_starts_variation (node))
      return FALSE;

  return TRUE;
}

ShkPuzzle *
shk_exercise_to_puzzle (const ShkRecord *exercise)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  guint n_lines = 0;

  for (const ShkNode *node = shk_record_get_root (exercise); node != NULL && n_lines < MAX_LINES;
       node = shk_node_get_next_in_tree (node))
    {
      if (shk_node_get_first_child (node) != NULL || shk_node_get_ply (node) == 0
          || !shk_exercise_leads_to (node))
        continue;

      g_autoptr (ShkGame) game = shk_record_to_game (exercise, node);
      g_autofree char *line = shk_puzzle_format_line (game, (shk_node_get_ply (node) - 1) | 1);

      g_strv_builder_add (lines, line);
      n_lines++;
    }

  return n_lines > 0 ? shk_puzzle_new (shk_record_get_start (exercise), g_strv_builder_end (lines))
                     : NULL;
}
