#pragma once

#include "engine/tablebase/shk-tablebase-index.h"

/* The bytes of a table, as docs/formats.md describes them. */

#define SHK_TABLEBASE_PAGE_SIZE 4096

/* An entry is one byte: zero for a draw, the plies of a win, or SHK_ENTRY_LOSS plus those of a
 * loss. SHK_ENTRY_UNUSED marks one that no probe will read, and is never stored. */
#define SHK_ENTRY_DRAW 0
#define SHK_ENTRY_LOSS 0x20
#define SHK_ENTRY_PLIES 0x1F
#define SHK_ENTRY_UNUSED 0x40

typedef enum
{
  SHK_TABLEBASE_SOUND,
  SHK_TABLEBASE_MISSING,
  SHK_TABLEBASE_UNREADABLE,
  SHK_TABLEBASE_FOREIGN,
  SHK_TABLEBASE_OTHER_VERSION,
  SHK_TABLEBASE_TRUNCATED,
  SHK_TABLEBASE_DAMAGED,
} ShkTablebaseHealth;

/* Where a packed page lies in its table. */
typedef struct
{
  guint32 offset;
  guint32 size;
  guint32 checksum;
} ShkPageExtent;

static inline guint8
shk_entry_from_value (ShkTablebaseValue value)
{
  return (value.result == SHK_TABLEBASE_LOSS ? SHK_ENTRY_LOSS : 0) | value.plies;
}

static inline ShkTablebaseValue
shk_entry_to_value (guint8 entry)
{
  guint plies = entry & SHK_ENTRY_PLIES;

  return (ShkTablebaseValue){ (entry & SHK_ENTRY_LOSS) != 0 ? SHK_TABLEBASE_LOSS : plies > 0,
                              plies };
}

guint shk_tablebase_count_pages (ShkMaterial material);
gsize shk_tablebase_get_header_size (ShkMaterial material);

/* @entries has one for every index of @material. */
GBytes *shk_tablebase_pack (ShkMaterial material, const guint8 *entries);

/* @header holds the start of a table of @table_size bytes, as much as there is of a header. */
ShkTablebaseHealth
shk_tablebase_check_header (ShkMaterial material, const guint8 *header, gsize table_size);

/* @header is sound, so the page lies inside the table and is no larger than when unpacked. */
ShkPageExtent shk_tablebase_find_page (ShkMaterial material, const guint8 *header, guint page);

/* Fills SHK_TABLEBASE_PAGE_SIZE entries; FALSE if the page is damaged. */
gboolean
shk_tablebase_unpack_page (const ShkPageExtent *extent, const guint8 *packed, guint8 *entries);
