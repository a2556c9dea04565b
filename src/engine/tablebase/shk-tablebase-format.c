#include "engine/tablebase/shk-tablebase-format.h"

#include <string.h>

#define MAGIC "SHKTABLE"
#define VERSION 1

#define WORD sizeof (guint32)
#define VERSION_OFFSET (sizeof MAGIC - 1)
#define MATERIAL_OFFSET (VERSION_OFFSET + WORD)
#define DIRECTORY_OFFSET (MATERIAL_OFFSET + sizeof (ShkMaterial))

/* A run is an entry with its length less one in the top two bits. The highest of those lengths says
 * that a second byte adds to it. */
#define LENGTH_SHIFT 6
#define ENTRY_MASK ((1 << LENGTH_SHIFT) - 1)
#define LONG_RUN 4
#define MAX_RUN (LONG_RUN + G_MAXUINT8)

static guint32
read_word (const guint8 *bytes)
{
  guint32 word;

  memcpy (&word, bytes, WORD);
  return GUINT32_FROM_LE (word);
}

static void
write_word (guint8 *bytes, guint32 word)
{
  word = GUINT32_TO_LE (word);
  memcpy (bytes, &word, WORD);
}

/* FNV-1a. Each step is a bijection, so a change of one byte always shows. */
static guint32
compute_checksum (const guint8 *bytes, gsize size)
{
  guint32 sum = 2166136261U;

  for (gsize i = 0; i < size; i++)
    sum = (sum ^ bytes[i]) * 16777619U;

  return sum;
}

/* A page's record is the offset of its end, then its checksum. */
static gsize
get_record_offset (guint page)
{
  return DIRECTORY_OFFSET + 2 * WORD * page;
}

guint
shk_tablebase_count_pages (ShkMaterial material)
{
  return (shk_material_get_size (material) + SHK_TABLEBASE_PAGE_SIZE - 1) / SHK_TABLEBASE_PAGE_SIZE;
}

gsize
shk_tablebase_get_header_size (ShkMaterial material)
{
  return get_record_offset (shk_tablebase_count_pages (material)) + WORD;
}

/* Unused entries, and the padding after the last of @n_entries, join whichever run they meet. */
static gsize
pack_page (const guint8 *entries, guint n_entries, guint8 *packed)
{
  gsize size = 0;

  for (guint start = 0, end = 0; start < SHK_TABLEBASE_PAGE_SIZE; start = end)
    {
      guint8 entry = SHK_ENTRY_UNUSED;

      for (; end < MIN (start + MAX_RUN, SHK_TABLEBASE_PAGE_SIZE); end++)
        {
          if (end >= n_entries || (entries[end] & SHK_ENTRY_UNUSED) != 0)
            continue;
          if (entry != SHK_ENTRY_UNUSED && entry != entries[end])
            break;
          entry = entries[end];
        }

      packed[size++] = (entry & ENTRY_MASK) | (MIN (end - start, LONG_RUN) - 1) << LENGTH_SHIFT;
      if (end - start >= LONG_RUN)
        packed[size++] = end - start - LONG_RUN;
    }

  return size;
}

GBytes *
shk_tablebase_pack (ShkMaterial material, const guint8 *entries)
{
  gsize header_size = shk_tablebase_get_header_size (material);
  guint n_entries = shk_material_get_size (material);
  GByteArray *table = g_byte_array_set_size (g_byte_array_new (), header_size);

  memcpy (table->data, MAGIC, VERSION_OFFSET);
  write_word (table->data + VERSION_OFFSET, VERSION);
  memcpy (table->data + MATERIAL_OFFSET, &material, sizeof material);

  for (guint page = 0; page < shk_tablebase_count_pages (material); page++)
    {
      guint8 packed[SHK_TABLEBASE_PAGE_SIZE];
      guint first = page * SHK_TABLEBASE_PAGE_SIZE;
      gsize size = pack_page (entries + first, n_entries - first, packed);

      g_byte_array_append (table, packed, size);
      write_word (table->data + get_record_offset (page), table->len);
      write_word (table->data + get_record_offset (page) + WORD, compute_checksum (packed, size));
    }

  write_word (table->data + header_size - WORD, compute_checksum (table->data, header_size - WORD));

  return g_byte_array_free_to_bytes (table);
}

ShkTablebaseHealth
shk_tablebase_check_header (ShkMaterial material, const guint8 *header, gsize table_size)
{
  gsize header_size = shk_tablebase_get_header_size (material);
  guint n_pages = shk_tablebase_count_pages (material);
  gsize end = header_size;

  if (memcmp (header, MAGIC, MIN (table_size, VERSION_OFFSET)) != 0)
    return SHK_TABLEBASE_FOREIGN;
  if (table_size < DIRECTORY_OFFSET)
    return SHK_TABLEBASE_TRUNCATED;
  if (read_word (header + VERSION_OFFSET) != VERSION)
    return SHK_TABLEBASE_OTHER_VERSION;
  if (memcmp (header + MATERIAL_OFFSET, &material, sizeof material) != 0)
    return SHK_TABLEBASE_FOREIGN;
  if (table_size < header_size)
    return SHK_TABLEBASE_TRUNCATED;
  if (read_word (header + header_size - WORD) != compute_checksum (header, header_size - WORD))
    return SHK_TABLEBASE_DAMAGED;

  for (guint page = 0; page < n_pages; page++)
    {
      gsize start = end;

      end = read_word (header + get_record_offset (page));
      if (end <= start || end - start > SHK_TABLEBASE_PAGE_SIZE)
        return SHK_TABLEBASE_DAMAGED;
    }

  if (table_size != end)
    return table_size < end ? SHK_TABLEBASE_TRUNCATED : SHK_TABLEBASE_DAMAGED;

  return SHK_TABLEBASE_SOUND;
}

ShkPageExtent
shk_tablebase_find_page (ShkMaterial material, const guint8 *header, guint page)
{
  const guint8 *record = header + get_record_offset (page);
  guint32 start = page > 0 ? read_word (header + get_record_offset (page - 1))
                           : shk_tablebase_get_header_size (material);

  return (ShkPageExtent){ start, read_word (record) - start, read_word (record + WORD) };
}

gboolean
shk_tablebase_unpack_page (const ShkPageExtent *extent, const guint8 *packed, guint8 *entries)
{
  guint n_entries = 0;

  if (compute_checksum (packed, extent->size) != extent->checksum)
    return FALSE;

  for (guint i = 0; i < extent->size; i++)
    {
      guint8 entry = packed[i] & ENTRY_MASK;
      guint length = (packed[i] >> LENGTH_SHIFT) + 1;

      if (length == LONG_RUN && ++i < extent->size)
        length += packed[i];
      if (length > SHK_TABLEBASE_PAGE_SIZE - n_entries)
        return FALSE;

      memset (entries + n_entries, entry, length);
      n_entries += length;
    }

  return n_entries == SHK_TABLEBASE_PAGE_SIZE;
}
