#pragma once

#include "store/shk-game-index.h"
#include "store/shk-library-index.h"

/* Named collections of the library's games. A game may be in any number, and outlives them. These
 * block, and those that write need a transaction to be open. */

typedef enum
{
  /* Makes the collection if there is none. */
  SHK_COLLECTION_ADD_GAMES,
  SHK_COLLECTION_REMOVE_GAMES,
  /* No other may have the new name. */
  SHK_COLLECTION_RENAME,
  SHK_COLLECTION_DELETE,
} ShkCollectionChangeKind;

typedef struct
{
  ShkCollectionChangeKind kind;
  const char *name;
  const char *new_name;
  /* Of gint64. */
  GArray *ids;
} ShkCollectionChange;

gboolean shk_library_collections_change (ShkDatabase *database,
                                         const ShkCollectionChange *change,
                                         GError **error);

gboolean shk_library_collections_list (ShkDatabase *database, ShkGameIndex *index, GError **error);
ShkKeySet *shk_library_collections_find (ShkDatabase *database, const char *name, GError **error);
