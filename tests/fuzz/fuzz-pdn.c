/* Any bytes give games that are the same when read again by range, and when written and read. */

#include "fuzz.h"
#include "pdn/shk-pdn-decode.h"
#include "pdn/shk-pdn-reader.h"
#include "support/records.h"

static void
check_game (const ShkRecord *record, const char *text, const ShkPdnRange *range)
{
  g_autoptr (ShkRecord) again = shk_pdn_read_range (text, range);
  const GError *error = shk_record_get_error (record);

  assert_same_record (record, again);
  g_assert_true ((error == NULL) == (shk_record_get_error (again) == NULL));

  if (error != NULL)
    {
      g_assert_cmpstr (error->message, ==, shk_record_get_error (again)->message);
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_null (strpbrk (error->message, "\t\r\n"));
    }
  else
    {
      assert_survives_writing (record);
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = shk_pdn_decode (data, size, NULL);

  if (text == NULL)
    return 0;

  g_autoptr (ShkPdnReader) reader = shk_pdn_reader_new (text);
  gsize previous_end = 0;

  g_assert_true (g_utf8_validate (text, -1, NULL));

  while (TRUE)
    {
      ShkPdnRange range;
      g_autoptr (ShkRecord) record = shk_pdn_reader_next (reader, &range);

      if (record == NULL)
        return 0;

      g_assert_true (previous_end <= range.start && range.start < range.end);
      previous_end = range.end;
      check_game (record, text, &range);
    }
}
