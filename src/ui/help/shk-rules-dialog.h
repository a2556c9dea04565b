#pragma once

#include "ui/compat/shk-dialog.h"

#define SHK_TYPE_RULES_DIALOG (shk_rules_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkRulesDialog, shk_rules_dialog, SHK, RULES_DIALOG, ShkDialog)

/* @blocks is an array of ShkHelpBlock pointers. */
void shk_rules_dialog_present (GtkWidget *parent, GPtrArray *blocks);
