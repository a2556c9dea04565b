#pragma once

#include <glib.h>

/* A set of games' keys, which are small numbers, as one bit each. One thread fills it, and then any
 * may read it. */
typedef GByteArray ShkKeySet;

static inline ShkKeySet *
shk_key_set_new (void)
{
  return g_byte_array_new ();
}

static inline void
shk_key_set_add (ShkKeySet *set, guint key)
{
  while (set->len <= key / 8)
    g_byte_array_append (set, (const guint8[64]){ 0 }, 64);

  set->data[key / 8] |= 1 << key % 8;
}

/* A NULL @set has every key. */
static inline gboolean
shk_key_set_has (const ShkKeySet *set, guint key)
{
  return set == NULL || (key / 8 < set->len && set->data[key / 8] >> key % 8 & 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkKeySet, g_byte_array_unref)
