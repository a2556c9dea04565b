#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "cli/hub/shk-hub-command.h"
#include "cli/shk-explore-command.h"
#include "cli/shk-file-commands.h"
#include "cli/shk-position-commands.h"
#include "cli/shk-puzzles-command.h"
#include "cli/shk-review-command.h"
#include "cli/shk-tables-command.h"
#include "cli/shk-worksheet-command.h"

/* Of the help's first column. */
#define CALL_WIDTH 44

static const ShkCommand *const commands[] = {
  &shk_moves_command,   &shk_perft_command,  &shk_best_command,    &shk_check_command,
  &shk_convert_command, &shk_review_command, &shk_explore_command, &shk_worksheet_command,
  &shk_puzzles_command, &shk_probe_command,  &shk_tables_command,  &shk_hub_command,
};

static void
append_command (GString *text, const ShkCommand *command)
{
  g_autofree char *call = g_strdup_printf ("%-9s %s", command->name, command->arguments);

  if (strlen (call) > CALL_WIDTH)
    g_string_append_printf (text, "  %s\n  %*s", call, CALL_WIDTH, "");
  else
    g_string_append_printf (text, "  %-*s", CALL_WIDTH, call);
  g_string_append_printf (text, " %s\n", _ (command->summary));
}

static char *
describe_usage (void)
{
  GString *text = g_string_new (_ ("Usage: shashki-cli COMMAND [ARGUMENT…]"));

  g_string_append (text, "\n\n");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    append_command (text, commands[i]);
  g_string_append_printf (text, "  %-*s %s\n\n", CALL_WIDTH, "--version", _ ("Print the version"));
  g_string_append (text, _ ("A FEN looks like W:Wa1,c1,Ke3:Bb8,Kh6. Where a command takes no "
                            "FILE, “-” in its place reads one FEN a line from standard input."));
  g_string_append_c (text, '\n');
  /* Translators: keep the word FILE, as in the commands above it. */
  g_string_append (text, _ ("A FILE holds games in PDN. In its place, “-” reads standard input."));
  g_string_append_c (text, '\n');

  g_autofree char *names = shk_rule_set_join_names ("|");

  /* Translators: the %s is a list of names. */
  g_string_append_printf (text, _ ("Every command takes --rules %s."), names);

  return g_string_free (text, FALSE);
}

static ShkExitStatus
run (char **argv)
{
  g_autofree char *usage = describe_usage ();
  const char *name = argv[1];

  if (name == NULL)
    {
      g_printerr ("%s\n", usage);
      return SHK_EXIT_BAD_USAGE;
    }
  if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    {
      g_print ("%s\n", usage);
      return SHK_EXIT_DONE;
    }
  if (g_str_equal (name, "--version"))
    {
      g_print ("shashki-cli %s\n", SHK_VERSION);
      return SHK_EXIT_DONE;
    }

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (g_str_equal (name, commands[i]->name))
        {
          g_auto (GStrv) args = g_strdupv (argv + 1);

          return commands[i]->run (commands[i], &args);
        }
    }

  g_autofree char *quoted = g_utf8_make_valid (name, -1);

  shk_print_error (_ ("There is no command “%s”; --help lists them"), quoted);
  return SHK_EXIT_BAD_USAGE;
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, SHK_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Scripts often run with no locale, where GLib would print each quotation mark as "?". */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");

  ShkExitStatus status = run (argv);

  if (fflush (stdout) != 0 || ferror (stdout))
    {
      shk_print_error (_ ("The results could not be written"));
      return SHK_EXIT_BAD_INPUT;
    }

  return status;
}
