#pragma once

#include <glib.h>

typedef enum
{
  SHK_BOUND_LOWER = 1 << 0,
  SHK_BOUND_UPPER = 1 << 1,
} ShkBound;

/* What an earlier search found out about a position. An exact score has both bounds. */
typedef struct
{
  guint64 key;
  gint16 score;
  /* The ends of the best move: enough to try it first. */
  guint8 from;
  guint8 to;
  guint8 depth;
  guint8 bounds;
  /* The count towards the 15-move draw under which the score was found. */
  guint8 idle_plies;
  /* Whether a tournament count could have ended the game within the search. */
  guint8 count_in_sight;
} ShkHashEntry;

typedef struct _ShkHashTable ShkHashTable;

ShkHashTable *shk_hash_table_new (gsize n_bytes);
void shk_hash_table_free (ShkHashTable *table);

/* NULL if nothing is known. */
const ShkHashEntry *shk_hash_table_lookup (const ShkHashTable *table, guint64 key);
void shk_hash_table_store (ShkHashTable *table, const ShkHashEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkHashTable, shk_hash_table_free)
