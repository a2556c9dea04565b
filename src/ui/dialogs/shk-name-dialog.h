#pragma once

#include "ui/dialogs/shk-form.h"

#define SHK_TYPE_NAME_DIALOG (shk_name_dialog_get_type ())
G_DECLARE_FINAL_TYPE (ShkNameDialog, shk_name_dialog, SHK, NAME_DIALOG, ShkForm)

/* Asks for a name, which may be typed or be one of some that are known. All texts are plain. */
typedef struct
{
  const char *title;
  const char *entry_title;
  const char *accept_label;
  /* The rest may be NULL. */
  const char *name;
  const char *const *known;
  /* Of a last choice, which answers with an empty name. */
  const char *none_label;
} ShkNameQuestion;

typedef void (*ShkNameFunc) (gpointer owner, const char *name);

/* @named is not called if the user gives up. */
void shk_ask_name (const ShkNameQuestion *question, gpointer owner, ShkNameFunc named);
