#pragma once

#include "store/shk-library-games.h"

/* Where a game is stored. It may be in the library, in a file, in both or in neither. */
typedef struct
{
  ShkLibraryRow row;
  GFile *file;
  ShkGamePlace place;
  /* The stored game goes on past an error, so writing over it would drop the rest. */
  gboolean cut_short;
} ShkOrigin;

typedef enum
{
  SHK_MODE_REPLAYING,
  /* A new move corrects the one that was recorded. */
  SHK_MODE_EDITING,
  /* A new move starts a variation. */
  SHK_MODE_ANALYZING,
  SHK_MODE_REVIEWING,
  /* There are no moves, and the start may be any arrangement of pieces. */
  SHK_MODE_SETTING_UP,
} ShkMode;

/* Work on a game that has not been saved; docs/formats.md describes its text. */
typedef struct
{
  ShkRecord *record;
  /* The move in it that is being looked at. */
  ShkNode *node;
  ShkOrigin origin;
  ShkMode mode;
} ShkDraft;

char *shk_draft_format (const ShkDraft *draft);
ShkDraft *shk_draft_parse (const char *text, gsize length, GError **error);
void shk_draft_free (ShkDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkDraft, shk_draft_free)
