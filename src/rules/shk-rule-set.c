#include "rules/shk-rule-set.h"

gboolean
shk_rule_set_from_name (const char *name, ShkRuleSet *rule_set)
{
  for (ShkRuleSet each = 0; each < SHK_N_RULE_SETS; each++)
    if (g_str_equal (name, shk_rules[each].name))
      {
        *rule_set = each;
        return TRUE;
      }

  return FALSE;
}
