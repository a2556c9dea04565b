#include "cli/shk-position-commands.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/shk-engine.h"
#include "engine/tablebase/shk-tablebase.h"
#include "rules/shk-fen.h"
#include "rules/shk-movegen.h"
#include "rules/shk-notation.h"
#include "rules/shk-perft.h"

#define MAX_PERFT_DEPTH 64
#define MAX_MOVE_TIME (24 * 60 * 60 * 1000)

/* Returns the line to print. */
typedef char *(*AnswerFunc) (const ShkPosition *position, gpointer data);

typedef struct
{
  AnswerFunc answer;
  gpointer data;
  ShkRuleSet rule_set;
} Question;

/* At once, so that a program can hold a conversation through a pipe. */
static void
print_line (const char *line)
{
  puts (line);
  fflush (stdout);
}

static gboolean
answer_fen (const char *fen, const Question *question, GError **error)
{
  ShkPosition position;

  if (!shk_fen_parse (fen, question->rule_set, &position, error))
    return FALSE;

  g_autofree char *line = question->answer (&position, question->data);

  print_line (line);
  return TRUE;
}

static ShkExitStatus
answer_each_line (const Question *question)
{
  ShkExitStatus status = SHK_EXIT_DONE;
  char *line = NULL;
  size_t capacity = 0;

  for (guint number = 1; getline (&line, &capacity, stdin) >= 0; number++)
    {
      g_autoptr (GError) error = NULL;

      if (answer_fen (line, question, &error))
        continue;

      /* A bad line still gets an answer, to keep the two streams in step. */
      print_line ("error");
      shk_print_error (_ ("Line %u: %s"), number, error->message);
      status = SHK_EXIT_BAD_INPUT;
    }

  free (line);
  return status;
}

static ShkExitStatus
answer_argument (const char *fen, const Question *question)
{
  g_autoptr (GError) error = NULL;

  if (g_str_equal (fen, "-"))
    return answer_each_line (question);

  if (!answer_fen (fen, question, &error))
    {
      shk_print_error ("%s", error->message);
      return SHK_EXIT_BAD_INPUT;
    }

  return SHK_EXIT_DONE;
}

static char *
answer_moves (const ShkPosition *position, gpointer data)
{
  g_autoptr (GArray) routes = shk_position_list_routes (position);
  GString *line = g_string_new (NULL);

  for (guint i = 0; i < routes->len; i++)
    {
      const ShkRoute *route = &g_array_index (routes, ShkRoute, i);
      guint first = 0;

      while (!shk_move_equal (&g_array_index (routes, ShkRoute, first).move, &route->move))
        first++;
      if (first < i)
        continue;

      g_autofree char *text = shk_notation_format (route);

      g_string_append_printf (line, "%s%s", i > 0 ? " " : "", text);
    }

  return g_string_free (line, FALSE);
}

static ShkExitStatus
run_moves (const ShkCommand *command, GStrv *args)
{
  Question question = { answer_moves };

  if (!shk_command_parse (command, NULL, args, &question.rule_set))
    return SHK_EXIT_BAD_USAGE;

  return answer_argument ((*args)[1], &question);
}

static char *
answer_perft (const ShkPosition *position, gpointer depth)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, shk_perft (position, *(guint *) depth));
}

static ShkExitStatus
run_perft (const ShkCommand *command, GStrv *args)
{
  guint depth;
  Question question = { answer_perft, &depth };

  if (!shk_command_parse (command, NULL, args, &question.rule_set)
      || !shk_command_parse_number ("DEPTH", (*args)[1], 0, MAX_PERFT_DEPTH, &depth))
    return SHK_EXIT_BAD_USAGE;

  ShkPosition initial = shk_position_initial (question.rule_set);
  g_autofree char *initial_fen = shk_fen_format (&initial);

  return answer_argument ((*args)[2] != NULL ? (*args)[2] : initial_fen, &question);
}

typedef struct
{
  ShkEngine *engine;
  ShkRequest request;
} Adviser;

static char *
answer_best (const ShkPosition *position, gpointer data)
{
  Adviser *adviser = data;
  g_autoptr (ShkGame) game = shk_game_new (position);
  ShkSearchResult result;

  if (!shk_position_can_move (position))
    return g_strdup ("none");

  shk_engine_choose_move (adviser->engine, game, &adviser->request, NULL, &result);

  g_autofree char *move = shk_notation_format (&result.route);

  return g_strdup_printf ("%s\t%d\t%u\t%" G_GUINT64_FORMAT, move, result.score, result.depth,
                          result.nodes);
}

static ShkExitStatus
run_best (const ShkCommand *command, GStrv *args)
{
  g_autofree char *level_text = NULL;
  g_autofree char *time_text = NULL;
  const GOptionEntry entries[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &level_text,
      N_ ("Play at this level, from 1 to 8 (default: 8)"), "N" },
    { "time", 0, 0, G_OPTION_ARG_STRING, &time_text,
      N_ ("Think for at most this many milliseconds"), "MS" },
    G_OPTION_ENTRY_NULL,
  };
  guint level = SHK_MAX_LEVEL;
  guint move_time = 0;
  ShkRuleSet rule_set;

  if (!shk_command_parse (command, entries, args, &rule_set)
      || (level_text != NULL
          && !shk_command_parse_number ("--level", level_text, SHK_MIN_LEVEL, SHK_MAX_LEVEL,
                                        &level))
      || (time_text != NULL
          && !shk_command_parse_number ("--time", time_text, 1, MAX_MOVE_TIME, &move_time)))
    return SHK_EXIT_BAD_USAGE;

  g_autoptr (ShkEngine) engine = shk_engine_new (level, g_random_int ());

  g_autoptr (ShkTablebase) tables = shk_tablebase_new_for_user ();
  Adviser adviser = { engine, { .move_time = move_time } };

  shk_engine_set_tablebase (engine, tables);

  return answer_argument ((*args)[1], &(Question){ answer_best, &adviser, rule_set });
}

static char *
answer_probe (const ShkPosition *position, gpointer tables)
{
  ShkTablebaseValue value;

  if (!shk_tablebase_probe (tables, position, &value))
    return g_strdup ("unknown");
  if (value.result == SHK_TABLEBASE_DRAW)
    return g_strdup ("draw");

  return g_strdup_printf ("%s\t%u", value.result == SHK_TABLEBASE_WIN ? "win" : "loss",
                          value.plies);
}

static ShkExitStatus
run_probe (const ShkCommand *command, GStrv *args)
{
  g_autofree char *folder = NULL;
  ShkRuleSet rule_set;
  const GOptionEntry entries[] = {
    { "folder", 0, 0, G_OPTION_ARG_FILENAME, &folder, N_ ("Use this folder for the larger tables"),
      "DIR" },
    G_OPTION_ENTRY_NULL,
  };

  if (!shk_command_parse (command, entries, args, &rule_set))
    return SHK_EXIT_BAD_USAGE;
  if (folder == NULL)
    folder = shk_tablebase_dup_default_folder ();

  g_autoptr (ShkTablebase) tables = shk_tablebase_new (folder);

  return answer_argument ((*args)[1], &(Question){ answer_probe, tables, rule_set });
}

const ShkCommand shk_moves_command = {
  "moves", "FEN", N_ ("List the legal moves"), 1, 1, run_moves
};

const ShkCommand shk_perft_command = {
  "perft", "DEPTH [FEN]", N_ ("Count the move sequences of a given length"), 1, 2, run_perft
};

const ShkCommand shk_best_command = {
  "best", "FEN [--level N] [--time MS]", N_ ("Choose a move"), 1, 1, run_best
};

const ShkCommand shk_probe_command = {
  "probe", "FEN [--folder DIR]", N_ ("Look a position up in the endgame tables"), 1, 1, run_probe
};
