#pragma once

#include <gtk/gtk.h>

#include "store/shk-ledger.h"

/* One opponent of the ladder, as the content of a row or of a button. */
#define SHK_TYPE_LADDER_RUNG (shk_ladder_rung_get_type ())
G_DECLARE_FINAL_TYPE (ShkLadderRung, shk_ladder_rung, SHK, LADDER_RUNG, GtkBox)

typedef enum
{
  SHK_RUNG_ROW,
  /* Shows only the portrait, the mark and the name. */
  SHK_RUNG_TILE,
} ShkRungShape;

/* @holder is the row or button that it goes into, which it names and describes. */
ShkLadderRung *shk_ladder_rung_new (guint level, ShkRungShape shape, GtkAccessible *holder);
void shk_ladder_rung_show (ShkLadderRung *self, const ShkStatistics *statistics);

/* The record and the mark in words; empty until the statistics are shown. */
const char *shk_ladder_rung_get_record (ShkLadderRung *self);
