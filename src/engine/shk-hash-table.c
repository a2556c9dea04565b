#include "engine/shk-hash-table.h"

/* Deep results are dear and recent ones are likely to be asked for, so a bucket keeps one each. */
typedef struct
{
  ShkHashEntry deepest;
  ShkHashEntry latest;
} Bucket;

struct _ShkHashTable
{
  Bucket *buckets;
  gsize mask;
};

ShkHashTable *
shk_hash_table_new (gsize n_bytes)
{
  ShkHashTable *table = g_new0 (ShkHashTable, 1);
  gsize n_buckets = (gsize) 1 << (g_bit_storage (n_bytes / sizeof (Bucket)) - 1);

  table->buckets = g_new0 (Bucket, n_buckets);
  table->mask = n_buckets - 1;

  return table;
}

void
shk_hash_table_free (ShkHashTable *table)
{
  g_free (table->buckets);
  g_free (table);
}

const ShkHashEntry *
shk_hash_table_lookup (const ShkHashTable *table, guint64 key)
{
  const Bucket *bucket = &table->buckets[key & table->mask];
  const ShkHashEntry *entry = bucket->deepest.key == key ? &bucket->deepest : &bucket->latest;

  return entry->key == key && entry->bounds != 0 ? entry : NULL;
}

void
shk_hash_table_store (ShkHashTable *table, const ShkHashEntry *entry)
{
  Bucket *bucket = &table->buckets[entry->key & table->mask];

  if (bucket->deepest.key == entry->key || entry->depth >= bucket->deepest.depth)
    bucket->deepest = *entry;
  else
    bucket->latest = *entry;
}
