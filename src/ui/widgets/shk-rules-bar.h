#pragma once

#include <gtk/gtk.h>

/* Names the rules and leads to them. Until a newcomer's first move, it also offers to show how they
 * differ from checkers. */
#define SHK_TYPE_RULES_BAR (shk_rules_bar_get_type ())
G_DECLARE_FINAL_TYPE (ShkRulesBar, shk_rules_bar, SHK, RULES_BAR, GtkBox)
