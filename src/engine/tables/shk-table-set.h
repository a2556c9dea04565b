#pragma once

#include <gio/gio.h>

#include "engine/tables/shk-table-reader.h"

/* Where the tables of up to @max_pieces are. */
typedef struct
{
  /* Those of up to SHK_BUILT_IN_TABLE_PIECES by material key, or NULL if they too are files. */
  const ShkTableImage *built_in;
  const char *folder;
  guint max_pieces;
} ShkTableSet;

/* What a set's folder holds. */
typedef struct
{
  guint n_tables;
  guint n_sound;
  /* Present, but not to be used. */
  guint n_faulty;
  guint64 n_bytes;
} ShkTableSurvey;

/* Gets a sentence about a faulty file. */
typedef void (*ShkTableFaultFunc) (const char *message, gpointer data);

/* The set that shk_tables_new() probes. It borrows @folder. */
ShkTableSet shk_table_set_for_folder (const char *folder);

ShkTables *shk_tables_new_for_set (const ShkTableSet *set);

/* An array of the ShkMaterial that are kept as files, in an order in which they can be made. */
GArray *shk_table_set_list_files (const ShkTableSet *set);
char *shk_table_set_dup_path (const ShkTableSet *set, ShkMaterial material);
ShkTableReader *shk_table_set_open (const ShkTableSet *set, ShkMaterial material);
gboolean shk_table_set_has_files (const ShkTableSet *set);

/* Reads and checks every file. @on_fault may be NULL. */
ShkTableSurvey
shk_table_set_survey (const ShkTableSet *set, ShkTableFaultFunc on_fault, gpointer data);

/* Deletes the set's files, and nothing else in the folder. */
gboolean shk_table_set_remove (const ShkTableSet *set, GError **error);
