#pragma once

#include "engine/tables/shk-table-set.h"

typedef enum
{
  SHK_TABLE_WORK_NONE,
  SHK_TABLE_WORK_CHECKING,
  SHK_TABLE_WORK_MAKING,
  SHK_TABLE_WORK_REMOVING,
} ShkTableWork;

/* Checks, makes and removes the endgame tables of a folder in the background, one thing at a time.
 * Emits "changed" as work starts, advances and ends, and then "finished" with the ShkTableWork. */
#define SHK_TYPE_TABLE_KEEPER (shk_table_keeper_get_type ())
G_DECLARE_FINAL_TYPE (ShkTableKeeper, shk_table_keeper, SHK, TABLE_KEEPER, GObject)

ShkTableKeeper *shk_table_keeper_new (const ShkTableSet *set);

/* Does nothing while other work goes on. */
void shk_table_keeper_start (ShkTableKeeper *self, ShkTableWork work);

/* Only making can be cancelled, and that is no error. */
void shk_table_keeper_cancel (ShkTableKeeper *self);

ShkTableWork shk_table_keeper_get_work (ShkTableKeeper *self);

/* How much of the tables is made, while they are being made. */
double shk_table_keeper_get_fraction (ShkTableKeeper *self);

/* The folder as the last work left it; all zero before any. */
ShkTableSurvey shk_table_keeper_get_survey (ShkTableKeeper *self);

/* Why the last making or removing failed, or NULL. */
const GError *shk_table_keeper_get_error (ShkTableKeeper *self);
