#pragma once

#include "cli/shk-command.h"
#include "rules/shk-rule-set.h"

/* Removes the options from the arguments. @parameters follows them in --help, and may be NULL.
 * FALSE after reporting bad usage. */
gboolean
tool_parse_options (const char *parameters, const GOptionEntry *entries, int *argc, char ***argv);

/* The same, with a --rules option as well. */
gboolean tool_parse_rules_options (const char *parameters,
                                   const GOptionEntry *entries,
                                   ShkRuleSet *rule_set,
                                   int *argc,
                                   char ***argv);

/* FALSE after reporting that @folder, unless it is NULL, is not a folder. A mistyped name would
 * otherwise pass for a folder with no tables. */
gboolean tool_check_folder (const char *folder);

/* Prints a line on standard error, and returns @status for main() to return. */
ShkExitStatus tool_fail (ShkExitStatus status, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The smallest of the doubles in @values that @percent of them do not exceed. It sorts them. */
double tool_find_percentile (GArray *values, guint percent);

/* The exit status of a tool whose standard output is kept as a file of @what. */
ShkExitStatus tool_finish_output (const char *what);
