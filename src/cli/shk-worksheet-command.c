#include "cli/shk-worksheet-command.h"

#include <glib/gi18n.h>

#include "cli/shk-game-walk.h"
#include "coach/exercises/shk-exercise.h"
#include "print/shk-worksheet.h"
#include "store/shk-exercise-sets.h"
#include "store/shk-write-file.h"

typedef struct
{
  GPtrArray *exercises;
  guint n_whole_games;
} Reading;

static void
add_exercise (ShkRecord *record, const char *text, const ShkPdnRange *range, gpointer data)
{
  Reading *reading = data;
  ShkRecord *exercise = shk_exercise_from_record (record);

  if (exercise != NULL)
    g_ptr_array_add (reading->exercises, exercise);
  else if (shk_record_get_error (record) != NULL)
    shk_print_error ("%s", shk_record_get_error (record)->message);
  else
    reading->n_whole_games++;
}

/* A slip of the hand must not turn a file of games into a worksheet. */
static gboolean
would_lose_data (const char *output)
{
  static const char signature[] = "%PDF";
  g_autoptr (GMappedFile) file =
      g_file_test (output, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (output, FALSE, NULL) : NULL;
  gsize size = file != NULL ? g_mapped_file_get_length (file) : 0;

  return size > 0
         && (size < strlen (signature)
             || memcmp (g_mapped_file_get_contents (file), signature, strlen (signature)) != 0);
}

static ShkExitStatus
write_worksheet (const char *path,
                 ShkRuleSet rule_set,
                 const char *output,
                 const char *title,
                 ShkPaper paper,
                 guint per_page)
{
  g_autoptr (GPtrArray) exercises = shk_exercises_new ();
  Reading reading = { exercises };
  ShkExitStatus status = shk_for_each_game (path, rule_set, add_exercise, &reading);
  g_autoptr (GError) error = NULL;

  if (reading.n_whole_games > 0)
    shk_print_error (ngettext ("%u game has no position to solve, and is left out",
                               "%u games have no position to solve, and are left out",
                               reading.n_whole_games),
                     reading.n_whole_games);
  if (exercises->len == 0)
    return SHK_EXIT_BAD_INPUT;

  g_autoptr (ShkPrintout) printout = shk_printout_new (paper);
  g_autoptr (GFile) target = g_file_new_for_path (output);

  shk_exercises_complete (exercises, NULL, NULL);
  shk_worksheet_add_diagrams (printout, title, exercises, per_page);
  shk_worksheet_add_answers (printout, title, exercises);

  g_autoptr (GBytes) pdf = shk_printout_to_pdf (printout);

  if (shk_write_file (target, g_bytes_get_data (pdf, NULL), g_bytes_get_size (pdf), &error))
    return status;

  shk_print_error ("%s", error->message);
  return SHK_EXIT_BAD_INPUT;
}

static ShkExitStatus
run_worksheet (const ShkCommand *command, GStrv *args)
{
  g_autofree char *output = NULL;
  g_autofree char *paper = NULL;
  g_autofree char *title = NULL;
  int per_page = 6;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write the PDF to this file"),
      "OUT.pdf" },
    { "per-page", 0, 0, G_OPTION_ARG_INT, &per_page, N_ ("Diagrams on a page (default: 6)"),
      "6|12" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &paper, N_ ("The paper’s size (default: a4)"),
      "a4|letter" },
    { "title", 0, 0, G_OPTION_ARG_STRING, &title, N_ ("The heading (default: the file’s name)"),
      "TEXT" },
    G_OPTION_ENTRY_NULL,
  };
  ShkRuleSet rule_set;

  if (!shk_command_parse (command, entries, args, &rule_set))
    return SHK_EXIT_BAD_USAGE;

  const char *path = (*args)[1];
  gboolean is_letter = paper != NULL && g_ascii_strcasecmp (paper, "letter") == 0;

  if (output == NULL || would_lose_data (output))
    shk_print_error (_ ("--output has to name a new file, or a PDF file to replace"));
  else if (per_page != 6 && per_page != 12)
    shk_print_error (_ ("--per-page takes 6 or 12, not %d"), per_page);
  else if (paper != NULL && !is_letter && g_ascii_strcasecmp (paper, "a4") != 0)
    shk_print_error (_ ("--paper takes “a4” or “letter”, not “%s”"), paper);
  else
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autofree char *name =
          g_str_equal (path, "-") ? g_strdup (_ ("Exercises")) : shk_game_file_dup_title (file);

      return write_worksheet (path, rule_set, output, title != NULL ? title : name,
                              is_letter ? SHK_PAPER_LETTER : SHK_PAPER_A4, per_page);
    }

  return SHK_EXIT_BAD_USAGE;
}

const ShkCommand shk_worksheet_command = {
  .name = "worksheet",
  .arguments = "FILE --output OUT.pdf",
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run_worksheet,
  .summary = N_ ("Make a worksheet of a file’s positions"),
};
