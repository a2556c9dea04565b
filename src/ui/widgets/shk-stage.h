#pragma once

#include <gtk/gtk.h>

/* Templates name these with <child type="board">, "top", "bottom", "status", "list",
 * "list-button" and "actions". Only the board is required. */
typedef enum
{
  SHK_SLOT_BOARD,
  SHK_SLOT_TOP,
  SHK_SLOT_LIST,
  SHK_SLOT_BOTTOM,
  SHK_SLOT_STATUS,
  /* Stands in for the list where there is no room for it. */
  SHK_SLOT_LIST_BUTTON,
  SHK_SLOT_ACTIONS,
  SHK_N_SLOTS,
} ShkSlot;

/* A board as large as will fit, with its companions beside it or, on a phone, above and below. */
#define SHK_TYPE_STAGE (shk_stage_get_type ())
G_DECLARE_FINAL_TYPE (ShkStage, shk_stage, SHK, STAGE, GtkWidget)

/* NULL if the slot is empty or its widget is hidden. */
GtkWidget *shk_stage_get_child (ShkStage *self, ShkSlot slot);
