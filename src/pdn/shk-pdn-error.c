#include "pdn/shk-pdn-error-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_EXCERPT_CHARACTERS 40

G_DEFINE_QUARK (shk_pdn_error, shk_pdn_error)

const char *
shk_pdn_get_failure_hint (guint n_games, guint n_failed)
{
  /* One failure is more likely a slip of the pen. */
  if (n_failed < 2 || n_failed <= n_games / 2)
    return NULL;

  return _ ("Most of the games could not be read, so this file may be another kind of draughts");
}

gboolean
shk_pdn_fail (GError **error, ShkPdnError code, const char *format, ...)
{
  g_autoptr (GString) line = g_string_new (NULL);
  va_list args;

  va_start (args, format);
  g_autofree char *message = g_strdup_vprintf (format, args);
  va_end (args);

  for (const char *at = message; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      gboolean breaks = g_unichar_iscntrl (character)
                        || g_unichar_break_type (character) == G_UNICODE_BREAK_MANDATORY;

      g_string_append_unichar (line, breaks ? ' ' : character);
    }

  g_set_error_literal (error, SHK_PDN_ERROR, code, line->str);
  return FALSE;
}

gboolean
shk_pdn_fail_not_a_move (GError **error, const char *text, gssize length)
{
  g_autofree char *excerpt = shk_pdn_excerpt (text, length);

  return shk_pdn_fail (error, SHK_PDN_ERROR_SYNTAX, _ ("“%s” is not a move"), excerpt);
}

char *
shk_pdn_excerpt (const char *text, gssize length)
{
  const char *end = text + (length < 0 ? strlen (text) : (gsize) length);
  const char *cut = text;

  for (guint i = 0; i < MAX_EXCERPT_CHARACTERS && cut < end; i++)
    cut = g_utf8_next_char (cut);

  return g_strdup_printf ("%.*s%s", (int) (cut - text), text, cut < end ? "…" : "");
}
