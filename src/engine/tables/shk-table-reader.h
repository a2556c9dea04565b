#pragma once

#include <stdatomic.h>

#include "engine/tables/shk-table-format.h"

/* A table's bytes in memory. */
typedef struct
{
  const guint8 *data;
  gsize size;
} ShkTableImage;

/* One table, whose pages are read, checked and unpacked on first use by any thread. Pages are
 * copied and not mapped, so that nothing done to the file later can reach a search. */
typedef struct
{
  ShkMaterial material;
  /* Either of these is the source. */
  char *path;
  const ShkTableImage *image;
  guint8 *header;
  _Atomic ShkTableHealth health;
  guint8 *_Atomic pages[];
} ShkTableReader;

/* Never NULL: a table that cannot be used gives a reader in bad health. */
ShkTableReader *
shk_table_reader_new (ShkMaterial material, const char *path, const ShkTableImage *image);
void shk_table_reader_free (ShkTableReader *reader);

/* Reads the whole table, and keeps none of it. */
ShkTableHealth shk_table_reader_check (ShkTableReader *reader);

const guint8 *shk_table_reader_load_page (ShkTableReader *reader, guint page);

/* NULL if the entry cannot be trusted. */
static inline const guint8 *
shk_table_reader_get_entry (ShkTableReader *reader, guint index)
{
  guint page = index / SHK_TABLE_PAGE_SIZE;
  const guint8 *entries = atomic_load_explicit (&reader->pages[page], memory_order_acquire);

  if (G_UNLIKELY (entries == NULL))
    entries = shk_table_reader_load_page (reader, page);

  return entries != NULL ? entries + index % SHK_TABLE_PAGE_SIZE : NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkTableReader, shk_table_reader_free)
