#pragma once

#include "rules/shk-position.h"

#define SHK_BUILT_IN_TABLEBASE_PIECES 4
#define SHK_MAX_TABLEBASE_PIECES 5

/* The endgame tables. Any number of threads may probe them at once, and none takes a lock. */
typedef struct _ShkTablebase ShkTablebase;

typedef enum
{
  SHK_TABLEBASE_LOSS = -1,
  SHK_TABLEBASE_DRAW,
  SHK_TABLEBASE_WIN,
} ShkTablebaseResult;

/* For the side to move, under the standard draws with the count at zero. For a win or loss, @plies
 * counts best play up to and including the next capture, man move or last move of the game; so with
 * n idle plies already counted it stands exactly when n + plies <= 30. */
typedef struct
{
  ShkTablebaseResult result;
  guint plies;
} ShkTablebaseValue;

/* The built-in tables, and the larger ones in @folder, which may be NULL. Nothing is loaded until
 * it is probed. */
ShkTablebase *shk_tablebase_new (const char *folder);

/* The same for the default folder. */
ShkTablebase *shk_tablebase_new_for_user (void);

ShkTablebase *shk_tablebase_ref (ShkTablebase *tables);
void shk_tablebase_unref (ShkTablebase *tables);

char *shk_tablebase_dup_default_folder (void);

/* Counts the larger tables if the folder held any when @tables was made. */
guint shk_tablebase_get_max_pieces (const ShkTablebase *tables);

/* Takes any legal position, also one with a capture pending or no move. FALSE if it is not covered
 * or the data is damaged. */
gboolean
shk_tablebase_probe (ShkTablebase *tables, const ShkPosition *position, ShkTablebaseValue *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkTablebase, shk_tablebase_unref)
