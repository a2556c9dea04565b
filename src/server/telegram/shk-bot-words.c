#include "server/telegram/shk-bot-words.h"

#include <glib/gi18n.h>

#include "net/shk-guest-page.h"
#include "play/shk-game-phrases.h"

#define WORD_JOINER "\u2060"
#define ISOLATE 0x2068
#define END_ISOLATE 0x2069

/* The messages of each language, by its tag. */
static JsonObject *
get_catalogues (void)
{
  static JsonObject *catalogues;

  if (catalogues == NULL)
    {
      g_autoptr (GBytes) file = shk_guest_page_read ("bot.catalogues");

      catalogues = shk_json_parse (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
    }

  return catalogues;
}

GStrv
shk_bot_list_languages (void)
{
  g_autoptr (GList) tags = json_object_get_members (get_catalogues ());
  g_autoptr (GStrvBuilder) languages = g_strv_builder_new ();

  for (GList *tag = tags; tag != NULL; tag = tag->next)
    g_strv_builder_add (languages, tag->data);

  return g_strv_builder_end (languages);
}

/* That of the reader's own region, or else of the language alone, or else of another region. */
static JsonNode *
find_catalogue (const char *language)
{
  JsonObject *catalogues = get_catalogues ();
  g_autofree char *tag = g_ascii_strdown (language, -1);

  if (!json_object_has_member (catalogues, tag))
    g_strdelimit (tag, "-", '\0');
  if (json_object_has_member (catalogues, tag))
    return json_object_get_member (catalogues, tag);

  g_autofree char *prefix = g_strconcat (tag, "-", NULL);
  g_autoptr (GList) tags = json_object_get_members (catalogues);

  for (GList *other = tags; other != NULL; other = other->next)
    if (g_str_has_prefix (other->data, prefix))
      return json_object_get_member (catalogues, other->data);

  return NULL;
}

const char *
shk_bot_translate (const char *language, const char *message)
{
  JsonObject *catalogue = shk_json_get_object (find_catalogue (language));

  return catalogue != NULL
             ? json_object_get_string_member_with_default (catalogue, message, message)
             : message;
}

/* Even in plain text, Telegram makes links, mentions and commands of what looks like them. An
 * invisible joiner prevents that, and the isolates keep a name's writing direction to itself. */
static char *
quote_name (const char *name)
{
  GString *quoted = g_string_append_unichar (g_string_new (NULL), ISOLATE);

  for (const char *at = name; *at != '\0'; at++)
    {
      g_string_append_c (quoted, *at);
      if (strchr ("@/#$.:+", *at) != NULL)
        g_string_append (quoted, WORD_JOINER);
    }

  return g_string_free (g_string_append_unichar (quoted, END_ISOLATE), FALSE);
}

char *
shk_bot_phrase_clock (const char *language, ShkTimeControl control)
{
  guint minutes = control.base / 60000;
  guint seconds = control.increment / 1000;

  if (minutes == 0)
    return g_strdup (shk_bot_translate (language, N_ ("No clock")));
  if (seconds == 0)
    return g_strdup_printf (shk_bot_translate (language, N_ ("%u min")), minutes);

  return g_strdup_printf (shk_bot_translate (language, N_ ("%u min + %u s")), minutes, seconds);
}

/* Takes @headline. */
static char *
add_terms (const char *language, char *headline, ShkTimeControl control)
{
  g_autofree char *first = headline;
  g_autofree char *clock = shk_bot_phrase_clock (language, control);

  return g_strdup_printf ("%s\n%s · %s", first,
                          shk_bot_translate (language, N_ ("Russian Draughts")), clock);
}

char *
shk_bot_phrase_invitation (const char *language, const char *name, ShkTimeControl control)
{
  g_autofree char *quoted = quote_name (name);
  char *headline =
      g_strdup_printf (shk_bot_translate (language, N_ ("%s invites you to a game")), quoted);

  return add_terms (language, headline, control);
}

static void
append_result (GString *text, const char *language, const ShkTableState *state, char **names)
{
  ShkSide winner = state->outcome.result == SHK_RESULT_WHITE_WINS ? SHK_WHITE : SHK_BLACK;

  g_string_append (text, "\n\n");
  if (state->outcome.result == SHK_RESULT_DRAW)
    g_string_append (text, shk_bot_translate (language, N_ ("The game is drawn")));
  else
    /* Translators: %s is a player's name. */
    g_string_append_printf (text, shk_bot_translate (language, N_ ("%s wins")), names[winner]);
  g_string_append_c (text, '\n');
  g_string_append (
      text, shk_bot_translate (language, shk_phrase_ending_in_english (
                                             state->outcome, shk_game_get_rule_set (state->game))));

  for (ShkSide side = SHK_WHITE; side <= SHK_BLACK; side++)
    if (state->seats[side].wants_rematch && state->phase == SHK_PHASE_OVER)
      /* Translators: %s is a player's name. */
      g_string_append_printf (g_string_append (text, "\n\n"),
                              shk_bot_translate (language, N_ ("%s wants a rematch")), names[side]);
}

char *
shk_bot_phrase_table (const char *language, const ShkTableState *state)
{
  const ShkTableSeat *white = &state->seats[SHK_WHITE];
  const ShkTableSeat *black = &state->seats[SHK_BLACK];

  if (!white->taken || !black->taken)
    return shk_bot_phrase_invitation (language, (white->taken ? white : black)->name,
                                      state->control);

  g_autofree char *white_name = quote_name (white->name);
  g_autofree char *black_name = quote_name (black->name);
  g_autofree char *white_points = shk_phrase_points (white->half_points);
  g_autofree char *black_points = shk_phrase_points (black->half_points);
  char *headline = state->number > 1 ? g_strdup_printf ("⚪ %s  %s – %s  %s ⚫", white_name,
                                                        white_points, black_points, black_name)
                                     : g_strdup_printf ("⚪ %s – %s ⚫", white_name, black_name);
  g_autofree char *pairing = add_terms (language, headline, state->control);
  GString *text = g_string_new (pairing);

  if (state->outcome.result != SHK_RESULT_NONE)
    append_result (text, language, state, (char *[]){ white_name, black_name });

  return g_string_free (text, FALSE);
}

void
shk_bot_add_text (JsonBuilder *json, const char *name, const char *text)
{
  shk_json_add_string (json, name, text);
  json_builder_begin_object (json_builder_set_member_name (json, "link_preview_options"));
  shk_json_add_boolean (json, "is_disabled", TRUE);
  json_builder_end_object (json);
}

void
shk_bot_add_button (JsonBuilder *json, const char *label, const char *kind, const char *value)
{
  json_builder_begin_object (json_builder_set_member_name (json, "reply_markup"));
  json_builder_begin_array (json_builder_set_member_name (json, "inline_keyboard"));
  json_builder_begin_object (json_builder_begin_array (json));
  shk_json_add_string (json, "text", label);
  shk_json_add_string (json, kind, value);
  json_builder_end_array (json_builder_end_object (json));
  json_builder_end_object (json_builder_end_array (json));
}

/* Telegram allows a button of the kind "web_app" only in a private chat with the bot. */
void
shk_bot_add_app_button (JsonBuilder *json,
                        const char *label,
                        const char *bot,
                        const char *parameter)
{
  g_autofree char *address = g_strdup_printf ("https://t.me/%s?startapp=%s", bot, parameter);

  shk_bot_add_button (json, label, "url", address);
}
