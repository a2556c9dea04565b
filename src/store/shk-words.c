#include "store/shk-words.h"

#include <string.h>

char *
shk_words_fold (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *decomposed = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *folded = g_string_new (NULL);

  for (const char *p = decomposed; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_ismark (g_utf8_get_char (p)))
      g_string_append_unichar (folded, g_utf8_get_char (p));

  return g_string_free (folded, FALSE);
}

static void
append_words (GString *words, const char *text)
{
  g_autofree char *folded = text != NULL ? shk_words_fold (text) : NULL;
  gboolean in_word = FALSE;

  for (const char *at = folded; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    {
      gboolean was_in_word = in_word;

      in_word = g_unichar_isalnum (g_utf8_get_char (at));
      if (in_word && !was_in_word)
        g_string_append_c (words, ' ');
      if (in_word)
        g_string_append_unichar (words, g_utf8_get_char (at));
    }
}

char *
shk_words_of_text (const char *text)
{
  GString *words = g_string_new (NULL);

  append_words (words, text);

  return g_string_free (words, FALSE);
}

char *
shk_words_of_comments (const ShkRecord *record)
{
  GString *words = g_string_new (NULL);

  for (const ShkNode *node = shk_record_get_root (record); node != NULL;
       node = shk_node_get_next_in_tree (node))
    {
      append_words (words, shk_node_get_comment_before (node));
      append_words (words, shk_node_get_comment_after (node));
    }

  return g_string_free (words, FALSE);
}

gboolean
shk_words_include (const char *words, const char *wanted)
{
  while (*wanted != '\0')
    {
      gsize length = 1 + strcspn (wanted + 1, " ");
      const char *at = words;

      while (at != NULL && strncmp (at, wanted, length) != 0)
        at = *at != '\0' ? strchr (at + 1, ' ') : NULL;
      if (at == NULL)
        return FALSE;

      wanted += length;
    }

  return TRUE;
}
