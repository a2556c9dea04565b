#include "rules/shk-rule-set.h"

#include <glib/gi18n.h>

static const struct
{
  const char *label;
  const char *title;
  const char *summary;
} words[SHK_N_RULE_SETS] = {
  [SHK_RUSSIAN] = {
      /* Translators: a choice under the heading “Rules”. */
      NC_ ("rule set", "Russian"),
      N_ ("Russian draughts"),
      N_ ("Men capture backward too, and kings fly"),
  },
  [SHK_GIVEAWAY] = {
      /* Translators: poddavki, in which the aim is to lose every piece. */
      NC_ ("rule set", "Giveaway"),
      N_ ("Giveaway draughts"),
      N_ ("Russian moves, but you win by running out of pieces or moves"),
  },
  [SHK_BRAZILIAN] = {
      NC_ ("rule set", "Brazilian"),
      N_ ("Brazilian draughts"),
      N_ ("You must take the most pieces, and crown only by stopping on the far row"),
  },
  [SHK_ENGLISH] = {
      NC_ ("rule set", "English"),
      /* Translators: the game that Americans call checkers. */
      N_ ("English draughts"),
      N_ ("Checkers: Black starts, men capture only forward, and kings step one square"),
  },
};

gboolean
shk_rule_set_parse (const char *name, ShkRuleSet *rule_set, GError **error)
{
  SHK_FOREACH_RULE_SET (each)
    if (name != NULL ? g_str_equal (name, shk_rules[each].name) : each == SHK_DEFAULT_RULE_SET)
      {
        *rule_set = each;
        return TRUE;
      }

  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *names = shk_rule_set_join_names (", ");

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("“%s” is not one of the rule sets: %s"), valid, names);
  return FALSE;
}

char *
shk_rule_set_join_names (const char *separator)
{
  GString *names = g_string_new (NULL);

  SHK_FOREACH_RULE_SET (each)
    g_string_append_printf (names, "%s%s", each > 0 ? separator : "", shk_rules[each].name);

  return g_string_free (names, FALSE);
}

const char *
shk_rule_set_get_label (ShkRuleSet rule_set)
{
  return g_dpgettext2 (NULL, "rule set", words[rule_set].label);
}

const char *
shk_rule_set_get_title (ShkRuleSet rule_set)
{
  return _ (words[rule_set].title);
}

const char *
shk_rule_set_get_summary (ShkRuleSet rule_set)
{
  return _ (words[rule_set].summary);
}

char *
shk_rule_set_qualify (ShkRuleSet rule_set, const char *task)
{
  return rule_set == SHK_DEFAULT_RULE_SET
             ? g_strdup (task)
             : g_strjoin (". ", shk_rule_set_get_label (rule_set), task, NULL);
}
