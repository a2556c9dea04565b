#include "engine/search/shk-hash-table.h"

#include <string.h>
#include <sys/mman.h>

#define SLOTS_PER_BUCKET 4
#define N_AGES 32
#define MIN_BYTES ((gsize) 64 * 1024)

/* The check is the key and the data under exclusive or, so a slot that two threads wrote at once
 * matches no position. */
typedef struct
{
  _Atomic guint64 check;
  _Atomic guint64 data;
} Slot;

/* One cache line. */
typedef struct
{
  Slot slots[SLOTS_PER_BUCKET];
} Bucket;

typedef union
{
  ShkHashEntry entry;
  guint64 data;
} Packed;

G_STATIC_ASSERT (sizeof (Packed) == sizeof (guint64));

struct _ShkHashTable
{
  Bucket *buckets;
  gsize n_buckets;
  guint age;
};

ShkHashTable *
shk_hash_table_new (gsize n_bytes)
{
  ShkHashTable *table = g_new0 (ShkHashTable, 1);

  /* Mapped directly, so that freeing really returns the memory. */
  while ((table->buckets =
              mmap (NULL, n_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))
         == MAP_FAILED)
    {
      n_bytes /= 2;
      if (n_bytes < MIN_BYTES)
        g_error ("There is no memory for a hash table");
    }

  /* Lookups are scattered, so with small pages most would also miss the address cache. */
  madvise (table->buckets, n_bytes, MADV_HUGEPAGE);
  table->n_buckets = n_bytes / sizeof (Bucket);

  return table;
}

void
shk_hash_table_free (ShkHashTable *table)
{
  munmap (table->buckets, table->n_buckets * sizeof (Bucket));
  g_free (table);
}

void
shk_hash_table_clear (ShkHashTable *table)
{
  memset (table->buckets, 0, table->n_buckets * sizeof (Bucket));
  table->age = 0;
}

void
shk_hash_table_age (ShkHashTable *table)
{
  table->age = (table->age + 1) % N_AGES;
}

static inline Slot *
find_slots (const ShkHashTable *table, guint64 key)
{
  return table->buckets[(key >> 32) * table->n_buckets >> 32].slots;
}

/* Reads a slot's entry, and tells whether it is @key's. */
static inline gboolean
read_slot (Slot *slot, guint64 key, ShkHashEntry *entry)
{
  Packed packed = { .data = atomic_load_explicit (&slot->data, memory_order_relaxed) };

  *entry = packed.entry;

  return (atomic_load_explicit (&slot->check, memory_order_relaxed) ^ packed.data) == key;
}

void
shk_hash_table_prefetch (const ShkHashTable *table, guint64 key)
{
  __builtin_prefetch (find_slots (table, key));
}

gboolean
shk_hash_table_lookup (const ShkHashTable *table, guint64 key, ShkHashEntry *entry)
{
  Slot *slots = find_slots (table, key);

  for (int i = 0; i < SLOTS_PER_BUCKET; i++)
    if (read_slot (&slots[i], key, entry))
      return TRUE;

  return FALSE;
}

void
shk_hash_table_store (ShkHashTable *table, guint64 key, ShkHashEntry entry)
{
  Slot *slots = find_slots (table, key);
  Slot *victim = slots;
  int least_worth = G_MAXINT;

  for (int i = 0; i < SLOTS_PER_BUCKET; i++)
    {
      ShkHashEntry old;

      if (read_slot (&slots[i], key, &old))
        {
          /* A shallow bound is not worth a much deeper result of the same search. */
          if (old.age == table->age && old.depth > entry.depth + 3
              && entry.bounds != (SHK_BOUND_LOWER | SHK_BOUND_UPPER))
            return;

          victim = &slots[i];
          break;
        }

      int worth = old.depth - 4 * (int) ((table->age - old.age) % N_AGES);

      if (old.bounds == 0)
        worth = G_MININT;
      if (worth < least_worth)
        {
          victim = &slots[i];
          least_worth = worth;
        }
    }

  entry.age = table->age;

  guint64 data = (Packed){ entry }.data;

  atomic_store_explicit (&victim->check, key ^ data, memory_order_relaxed);
  atomic_store_explicit (&victim->data, data, memory_order_relaxed);
}
