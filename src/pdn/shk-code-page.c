#include "pdn/shk-code-page-private.h"

#include <string.h>
#include <uchardet.h>

#define MAX_SAMPLE_SIZE ((gsize) 64 * 1024)

/* "аАвВьЬсСеЕнНкКхХ–—…" and the no-break space in Windows-1251: what people type into moves. */
#define MOVE_BYTES                                                                                 \
  "\xE0\xC0\xE2\xC2\xFC\xDC\xF1\xD1\xE5\xC5\xED\xCD\xEA\xCA\xF5\xD5\x96\x97\x85\xA0"

/* Words in Latin letters seldom have so many accents in a row. */
#define CYRILLIC_RUN 4

/* A few names do not tell a code page from its rare relatives, so each of uchardet's answers stands
 * for the one that draughts programs write. Greek, Hebrew and the like are its mistakes. */
static const struct
{
  const char *answers;
  const char *code_page;
  gboolean is_latin;
  /* Letters that are rare in this code page, and common in one that is mistaken for it. */
  const char *doubtful;
} code_pages[] = {
  { " WINDOWS-1251 MAC-CYRILLIC ", "WINDOWS-1251", FALSE, "" },
  { " KOI8-R ", "KOI8-R", FALSE, "" },
  { " IBM866 ", "IBM866", FALSE, "" },
  { " WINDOWS-1250 ", "WINDOWS-1250", TRUE, /* đĐţŢ */ "\xF0\xD0\xFE\xDE" },
  { " WINDOWS-1257 ISO-8859-13 ", "WINDOWS-1257", TRUE, /* ćśźń³¹ */ "\xE3\xFA\xEA\xF1\xB3\xB9" },
  { " WINDOWS-1252 ISO-8859-1 ISO-8859-15 ASCII ", "WINDOWS-1252", TRUE,
    /* ðÐþÞ³¹ */ "\xF0\xD0\xFE\xDE\xB3\xB9" },
  /* What it says of languages that it has no model for, such as Dutch. */
  { " ISO-8859-2 ISO-8859-3 ISO-8859-4 ISO-8859-9 ISO-8859-10 ISO-8859-13 ISO-8859-16 IBM852 IBM865"
    " MAC-CENTRALEUROPE VISCII WINDOWS-1258 ",
    "WINDOWS-1252", TRUE, /* ðÐþÞèÈ£³¹øì */ "\xF0\xD0\xFE\xDE\xE8\xC8\xA3\xB3\xB9\xF8\xEC" },
};

static gboolean
is_high (char byte)
{
  return (guchar) byte >= 0x80;
}

/* uchardet's models know neither moves nor capitals, and either would outweigh a few names. So the
 * sample has the other words that are not ASCII or, if there are none, the capitals twice: once
 * made small, and once as they are, for the small letters of KOI8-R have the same bytes. */
static GString *
take_sample (const char *bytes, gsize size, gboolean *only_capitals)
{
  g_autoptr (GString) words = g_string_new (NULL);
  g_autoptr (GString) capitals = g_string_new (NULL);

  for (gsize end = 0; end < size && words->len < MAX_SAMPLE_SIZE; end++)
    {
      gsize start = end;
      gboolean has_digit = FALSE;
      gboolean has_high = FALSE;
      gboolean fits_move = TRUE;
      gboolean is_capitals = TRUE;

      for (; end < size && (is_high (bytes[end]) || g_ascii_isalnum (bytes[end])); end++)
        {
          has_digit |= g_ascii_isdigit (bytes[end]);
          has_high |= is_high (bytes[end]);
          fits_move &= !is_high (bytes[end]) || strchr (MOVE_BYTES, bytes[end]) != NULL;
          is_capitals &= is_high (bytes[end]) && (guchar) bytes[end] < 0xE0;
        }

      GString *sample = is_capitals ? capitals : words;

      if (has_high && !(has_digit && fits_move) && sample->len < MAX_SAMPLE_SIZE)
        {
          g_string_append_len (sample, bytes + start, MIN (end - start, MAX_SAMPLE_SIZE));
          g_string_append_c (sample, ' ');
        }
    }

  for (gsize i = 0, length = capitals->len; i < length; i++)
    g_string_append_c (capitals, capitals->str[i] | ((guchar) capitals->str[i] >= 0xC0 ? 0x20 : 0));

  *only_capitals = words->len == 0;

  return words->len > 0 ? g_steal_pointer (&words) : g_steal_pointer (&capitals);
}

static gboolean
is_mostly_runs (const GString *sample)
{
  gssize balance = 0;
  gssize run = 0;

  for (const char *at = sample->str; *at != '\0'; at++)
    {
      if (!is_high (*at))
        balance += run >= CYRILLIC_RUN ? run : -run;
      run = is_high (*at) ? run + 1 : 0;
    }

  return balance > 0;
}

/* One word, or capitals alone, are too little for uchardet. Only in Windows-1251 do such words, as
 * people write them, start with these bytes. */
static gboolean
is_scant_russian (const GString *sample, gboolean capitals)
{
  gboolean one_word = strchr (sample->str, ' ') == sample->str + sample->len - 1;

  for (const char *at = sample->str; capitals && *at != '\0'; at++)
    if (*at != ' ' && (guchar) *at < 0xC0 && *at != '\xA8')
      return FALSE;

  return (capitals || one_word) && ((guchar) sample->str[0] & 0xE0) == 0xC0
         && is_mostly_runs (sample);
}

/* The answer has a space on each side, as in the table. */
static char *
ask_uchardet (const GString *sample)
{
  uchardet_t detector = uchardet_new ();

  uchardet_handle_data (detector, sample->str, sample->len);
  uchardet_data_end (detector);

  char *answer = g_strconcat (" ", uchardet_get_charset (detector), " ", NULL);

  uchardet_delete (detector);

  return answer;
}

const char *
shk_code_page_detect (const char *bytes, gsize size)
{
  gboolean only_capitals;
  g_autoptr (GString) sample = take_sample (bytes, size, &only_capitals);

  /* Then only moves are outside ASCII, so they were typed on a Russian keyboard. */
  if (sample->len == 0)
    return "WINDOWS-1251";

  g_autofree char *answer = ask_uchardet (sample);

  for (guint i = 0; i < G_N_ELEMENTS (code_pages); i++)
    if (strstr (code_pages[i].answers, answer) != NULL
        && strpbrk (sample->str, code_pages[i].doubtful) == NULL
        && !(code_pages[i].is_latin && is_mostly_runs (sample)))
      return code_pages[i].code_page;

  return is_scant_russian (sample, only_capitals) ? "WINDOWS-1251" : NULL;
}
