#include "tools/tool.h"

#include <locale.h>
#include <stdio.h>

gboolean
tool_parse_rules_options (const char *parameters,
                          const GOptionEntry *entries,
                          ShkRuleSet *rule_set,
                          int *argc,
                          char ***argv)
{
  g_autofree char *name = NULL;
  g_autofree char *names = shk_rule_set_join_names ("|");
  const GOptionEntry rules_entries[] = {
    { "rules", 0, 0, G_OPTION_ARG_STRING, &name, "The rule set", names },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (parameters);
  g_autoptr (GError) error = NULL;

  /* Otherwise GLib prints "?" for all but ASCII. Figures keep their point in any language. */
  setlocale (LC_CTYPE, "C.UTF-8");
  g_option_context_add_main_entries (context, entries, NULL);
  if (rule_set != NULL)
    g_option_context_add_main_entries (context, rules_entries, NULL);
  if (g_option_context_parse (context, argc, argv, &error)
      && (rule_set == NULL || shk_rule_set_parse (name, rule_set, &error)))
    return TRUE;

  g_printerr ("%s\n", error->message);
  return FALSE;
}

gboolean
tool_parse_options (const char *parameters, const GOptionEntry *entries, int *argc, char ***argv)
{
  return tool_parse_rules_options (parameters, entries, NULL, argc, argv);
}

gboolean
tool_check_folder (const char *folder)
{
  if (folder == NULL || g_file_test (folder, G_FILE_TEST_IS_DIR))
    return TRUE;

  g_printerr ("“%s” is not a folder\n", folder);
  return FALSE;
}

ShkExitStatus
tool_fail (ShkExitStatus status, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *message = g_strdup_vprintf (format, args);
  va_end (args);

  g_printerr ("%s\n", message);

  return status;
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
tool_find_percentile (GArray *values, guint percent)
{
  g_assert (values->len > 0 && percent > 0 && percent <= 100);

  g_array_sort (values, compare_doubles);
  return g_array_index (values, double, (values->len * percent + 99) / 100 - 1);
}

ShkExitStatus
tool_finish_output (const char *what)
{
  if (fflush (stdout) != 0 || ferror (stdout))
    return tool_fail (SHK_EXIT_BAD_INPUT, "The %s could not be written", what);

  return SHK_EXIT_DONE;
}
