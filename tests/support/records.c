#include "records.h"

#include "pdn/shk-pdn-decode.h"
#include "pdn/shk-pdn-reader.h"
#include "pdn/shk-pdn-writer.h"

GPtrArray *
records_from (const char *pdn)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = shk_pdn_decode (pdn, strlen (pdn), &error);

  g_assert_no_error (error);

  g_autoptr (ShkPdnReader) reader = shk_pdn_reader_new (text);
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) shk_record_free);
  ShkRecord *record;

  while ((record = shk_pdn_reader_next (reader, NULL)) != NULL)
    g_ptr_array_add (records, record);

  return records;
}

ShkRecord *
record_from (const char *pdn)
{
  g_autoptr (GPtrArray) records = records_from (pdn);

  if (records->len != 1)
    g_error ("There are %u games in “%s”", records->len, pdn);
  if (shk_record_get_error (records->pdata[0]) != NULL)
    g_error ("%s, in “%s”", shk_record_get_error (records->pdata[0])->message, pdn);

  return g_ptr_array_steal_index (records, 0);
}

ShkNode *
node_at (const ShkRecord *record, guint ply)
{
  ShkNode *node = shk_record_get_root (record);

  for (guint i = 0; i < ply; i++)
    {
      node = shk_node_get_first_child (node);
      g_assert_nonnull (node);
    }

  return node;
}

void
assert_moves (const ShkRecord *record, const char *expected)
{
  g_autofree char *pdn = shk_pdn_write (record);
  char *moves = g_strdelimit (strstr (pdn, "\n\n"), "\n", ' ');

  *strrchr (moves, '*') = '\0';
  g_assert_cmpstr (g_strstrip (moves), ==, expected);
}

static void
assert_same_node (const ShkNode *a, const ShkNode *b)
{
  guint n_a;
  guint n_b;
  const guint8 *glyphs_a = shk_node_get_glyphs (a, &n_a);
  const guint8 *glyphs_b = shk_node_get_glyphs (b, &n_b);

  g_assert_true (shk_position_equal (shk_node_get_position (a), shk_node_get_position (b)));
  g_assert_cmpuint (shk_node_get_move_number (a), ==, shk_node_get_move_number (b));
  g_assert_cmpstr (shk_node_get_comment_before (a), ==, shk_node_get_comment_before (b));
  g_assert_cmpstr (shk_node_get_comment_after (a), ==, shk_node_get_comment_after (b));
  g_assert_cmpint (shk_node_get_clock (a), ==, shk_node_get_clock (b));
  g_assert_cmpmem (glyphs_a, n_a, glyphs_b, n_b);
  if (shk_node_get_ply (a) > 0)
    g_assert_cmpint (shk_route_compare (shk_node_get_route (a), shk_node_get_route (b)), ==, 0);
}

static void
assert_same_tree (ShkNode *root_a, ShkNode *root_b)
{
  g_autoptr (GPtrArray) pairs = g_ptr_array_new ();

  g_ptr_array_add (pairs, root_a);
  g_ptr_array_add (pairs, root_b);

  for (guint i = 0; i < pairs->len; i += 2)
    {
      const ShkNode *a = pairs->pdata[i];
      const ShkNode *b = pairs->pdata[i + 1];

      g_assert_true ((a == NULL) == (b == NULL));
      if (a == NULL)
        continue;

      assert_same_node (a, b);
      g_ptr_array_add (pairs, shk_node_get_first_child (a));
      g_ptr_array_add (pairs, shk_node_get_first_child (b));
      g_ptr_array_add (pairs, shk_node_get_next_sibling (a));
      g_ptr_array_add (pairs, shk_node_get_next_sibling (b));
    }
}

static void
assert_has_tags_of (const ShkRecord *record, const ShkRecord *other)
{
  for (guint i = 0; i < shk_record_get_n_tags (other); i++)
    {
      const char *name = shk_record_get_tag_name (other, i);

      if (g_ascii_strcasecmp (name, "Result") != 0)
        g_assert_cmpstr (shk_record_get_tag (record, name), ==,
                         shk_record_get_tag_value (other, i));
    }
}

void
assert_same_record (const ShkRecord *a, const ShkRecord *b)
{
  assert_has_tags_of (a, b);
  assert_has_tags_of (b, a);
  g_assert_cmpint (shk_record_get_result (a), ==, shk_record_get_result (b));
  assert_same_tree (shk_record_get_root (a), shk_record_get_root (b));
}

void
assert_survives_writing (const ShkRecord *record)
{
  g_autofree char *first = shk_pdn_write (record);
  g_autoptr (ShkRecord) read = record_from (first);
  g_autofree char *second = shk_pdn_write (read);

  assert_same_record (record, read);
  g_assert_cmpstr (first, ==, second);
}
