#pragma once

#include "engine/tables/shk-table-index.h"

/* The bytes of a table, as docs/formats.md describes them. */

#define SHK_TABLE_PAGE_SIZE 4096

/* An entry is one byte: zero for a draw, the plies of a win, or SHK_ENTRY_LOSS plus those of a
 * loss. SHK_ENTRY_UNUSED marks one that no probe will read, and is never stored. */
#define SHK_ENTRY_DRAW 0
#define SHK_ENTRY_LOSS 0x20
#define SHK_ENTRY_PLIES 0x1F
#define SHK_ENTRY_UNUSED 0x40

typedef enum
{
  SHK_TABLE_SOUND,
  SHK_TABLE_MISSING,
  SHK_TABLE_UNREADABLE,
  SHK_TABLE_FOREIGN,
  SHK_TABLE_OTHER_VERSION,
  SHK_TABLE_TRUNCATED,
  SHK_TABLE_DAMAGED,
} ShkTableHealth;

/* Where a packed page lies in its table. */
typedef struct
{
  guint32 offset;
  guint32 size;
  guint32 checksum;
} ShkPageExtent;

static inline guint8
shk_entry_from_value (ShkTableValue value)
{
  return (value.result == SHK_TABLE_LOSS ? SHK_ENTRY_LOSS : 0) | value.plies;
}

static inline ShkTableValue
shk_entry_to_value (guint8 entry)
{
  guint plies = entry & SHK_ENTRY_PLIES;

  return (ShkTableValue){ (entry & SHK_ENTRY_LOSS) != 0 ? SHK_TABLE_LOSS : plies > 0, plies };
}

guint shk_table_count_pages (ShkMaterial material);
gsize shk_table_get_header_size (ShkMaterial material);

/* @entries has one for every index of @material. */
GBytes *shk_table_pack (ShkMaterial material, const guint8 *entries);

/* @header holds the start of a table of @table_size bytes, as much as there is of a header. */
ShkTableHealth
shk_table_check_header (ShkMaterial material, const guint8 *header, gsize table_size);

/* @header is sound, so the page lies inside the table and is no larger than when unpacked. */
ShkPageExtent shk_table_find_page (ShkMaterial material, const guint8 *header, guint page);

/* Fills SHK_TABLE_PAGE_SIZE entries; FALSE if the page is damaged. */
gboolean shk_table_unpack_page (const ShkPageExtent *extent, const guint8 *packed, guint8 *entries);
