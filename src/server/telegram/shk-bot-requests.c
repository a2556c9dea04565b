#include "server/telegram/shk-bot-requests.h"

#include <glib/gi18n.h>

#include "server/telegram/shk-bot-words.h"

#define REPLY_LIFETIME G_TIME_SPAN_MINUTE
#define QUERY_LIFETIME (10 * G_TIME_SPAN_SECOND)
/* Telegram keeps a command for a day, but by then nobody is waiting for the game. */
#define MAX_COMMAND_AGE_SECONDS 3600

/* Minutes, and perhaps seconds a move: "5", "3+2" or "3 2". Nothing is no clock. */
static gboolean
parse_clock (const char *text, ShkTimeControl *control)
{
  g_auto (GStrv) parts =
      g_regex_split_simple ("^\\s*(?:([0-9]{1,4})(?:[\\s+]+([0-9]{1,4}))?)?\\s*$", text, 0, 0);
  guint n_parts = g_strv_length (parts);

  *control = (ShkTimeControl){ 0 };
  if (n_parts > 1)
    control->base = g_ascii_strtoll (parts[1], NULL, 10) * 60000;
  if (n_parts > 2 && control->base > 0)
    control->increment = g_ascii_strtoll (parts[2], NULL, 10) * 1000;

  return (n_parts == 0 || *parts[0] == '\0') && control->base <= SHK_MAX_BASE_TIME
         && control->increment <= SHK_MAX_INCREMENT;
}

static JsonBuilder *
begin_reply (JsonNode *place, const char *text)
{
  g_autoptr (GList) names = json_object_get_members (json_node_get_object (place));
  JsonBuilder *json = shk_json_begin (NULL);

  for (GList *name = names; name != NULL; name = name->next)
    json_builder_add_value (json_builder_set_member_name (json, name->data),
                            json_object_dup_member (json_node_get_object (place), name->data));
  shk_bot_add_text (json, "text", text);

  return json;
}

static void
explain (ShkBotApi *api, const char *bot, const ShkBotWish *wish)
{
  const char *language = wish->user.language;
  g_autofree char *text = g_strdup_printf (
      shk_bot_translate (language,
                         /* Translators: %s is the bot's name. Leave /play as it is. */
                         N_ ("To invite someone to Russian draughts, type @%s in any chat, or send "
                             "/play in a group that I am in.\n\nFor a clock, add the minutes, and "
                             "the seconds for each move if you like: /play 3+2")),
      bot);
  g_autoptr (JsonBuilder) json = begin_reply (wish->place, text);

  shk_bot_add_button (json, shk_bot_translate (language, N_ ("Invite a Friend")),
                      "switch_inline_query", "");
  shk_bot_api_call_async (api, "sendMessage", json, REPLY_LIFETIME, NULL, NULL);
}

void
shk_bot_refuse (ShkBotApi *api, const ShkBotWish *wish)
{
  gboolean posts = json_object_has_member (json_node_get_object (wish->place), "chat_id");
  g_autoptr (JsonBuilder) json = begin_reply (
      wish->place, shk_bot_translate (wish->user.language,
                                      N_ ("The host has no room for another game right now.")));

  shk_bot_api_call_async (api, posts ? "sendMessage" : "editMessageText", json, REPLY_LIFETIME,
                          NULL, NULL);
}

static JsonNode *
dup_place_of_message (JsonObject *message)
{
  g_autoptr (JsonBuilder) json = shk_json_begin (NULL);
  gboolean in_topic;
  gint64 topic;

  json_builder_add_value (json_builder_set_member_name (json, "chat_id"),
                          json_node_copy (shk_json_find (message, "chat.id")));
  shk_json_get_boolean (shk_json_find (message, "is_topic_message"), &in_topic);
  if (in_topic
      && shk_json_get_int (shk_json_find (message, "message_thread_id"), G_MAXINT64, &topic))
    shk_json_add_int (json, "message_thread_id", topic);

  return shk_json_end (json);
}

static gboolean
is_recent (JsonObject *message)
{
  gint64 date;

  return shk_json_get_int (shk_json_find (message, "date"), G_MAXINT64, &date)
         && date > g_get_real_time () / G_TIME_SPAN_SECOND - MAX_COMMAND_AGE_SECONDS;
}

static gboolean
answer_message (ShkBotApi *api, const char *bot, JsonObject *message, ShkBotWish *wish)
{
  const char *text = shk_json_get_string (shk_json_find (message, "text"));
  const char *kind = shk_json_get_string (shk_json_find (message, "chat.type"));

  /* A message by way of a bot is an invitation, and is dealt with as a chosen result. */
  if (text == NULL || shk_json_find (message, "chat.id") == NULL || !is_recent (message)
      || shk_json_find (message, "via_bot") != NULL)
    return FALSE;

  g_autofree char *pattern = g_strdup_printf ("^/(play|start|help)(?:@\\Q%s\\E)?(?:\\s|$)", bot);
  g_auto (GStrv) parts = g_regex_split_simple (pattern, text, G_REGEX_CASELESS, 0);
  gboolean is_command = g_strv_length (parts) > 1;
  /* An anonymous administrator is no user, and could never open the seat. */
  gboolean is_person =
      shk_bot_user_read (shk_json_get_object (shk_json_find (message, "from")), &wish->user);

  wish->place = dup_place_of_message (message);
  if (is_command && is_person && g_ascii_strcasecmp (parts[1], "play") == 0
      && parse_clock (parts[2] != NULL ? parts[2] : "", &wish->control))
    return TRUE;

  if (is_command || g_strcmp0 (kind, "private") == 0)
    explain (api, bot, wish);

  return FALSE;
}

/* Its id says all that the table needs, which is opened only if the result is chosen. */
static void
append_result (JsonBuilder *json, const char *bot, const ShkBotUser *user, ShkTimeControl control)
{
  ShkSecret invitation = shk_secret_generate ();
  g_autofree char *id = g_strdup_printf ("%s %d+%d", invitation.text, (int) (control.base / 60000),
                                         (int) (control.increment / 1000));
  g_autofree char *clock = shk_bot_phrase_clock (user->language, control);
  g_autofree char *text = shk_bot_phrase_invitation (user->language, user->name, control);

  json_builder_begin_object (json);
  shk_json_add_string (json, "type", "article");
  shk_json_add_string (json, "id", id);
  shk_json_add_string (json, "title", shk_bot_translate (user->language, N_ ("Russian Draughts")));
  shk_json_add_string (json, "description", clock);
  json_builder_begin_object (json_builder_set_member_name (json, "input_message_content"));
  shk_bot_add_text (json, "message_text", text);
  json_builder_end_object (json);
  shk_bot_add_app_button (json, shk_bot_translate (user->language, N_ ("Join the Game")), bot,
                          invitation.text);
  json_builder_end_object (json);
}

static void
answer_query (ShkBotApi *api, const char *bot, JsonObject *query)
{
  static const ShkTimeControl usual[] = { { 0 }, { 180000, 2000 }, { 300000 }, { 900000 } };
  const char *id = shk_json_get_string (shk_json_find (query, "id"));
  const char *text = shk_json_get_string (shk_json_find (query, "query"));
  ShkTimeControl typed;
  ShkBotUser user;

  if (id == NULL || text == NULL
      || !shk_bot_user_read (shk_json_get_object (shk_json_find (query, "from")), &user))
    return;

  g_autoptr (JsonBuilder) json = shk_json_begin (NULL);

  shk_json_add_string (json, "inline_query_id", id);
  /* An invitation must never be offered twice. */
  shk_json_add_int (json, "cache_time", 0);
  shk_json_add_boolean (json, "is_personal", TRUE);
  json_builder_begin_array (json_builder_set_member_name (json, "results"));
  if (parse_clock (text, &typed) && typed.base > 0)
    append_result (json, bot, &user, typed);
  else
    for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
      append_result (json, bot, &user, usual[i]);
  json_builder_end_array (json);

  shk_bot_api_call_async (api, "answerInlineQuery", json, QUERY_LIFETIME, NULL, NULL);
}

static gboolean
read_chosen_result (JsonObject *chosen, ShkBotWish *wish)
{
  const char *id = shk_json_get_string (shk_json_find (chosen, "result_id"));
  const char *message = shk_json_get_string (shk_json_find (chosen, "inline_message_id"));
  g_autofree char *invitation = g_strndup (id, SHK_SECRET_LENGTH);
  g_autoptr (JsonBuilder) json = shk_json_begin (NULL);

  shk_json_add_string (json, "inline_message_id", message);
  wish->place = shk_json_end (json);

  return message != NULL && shk_secret_parse (invitation, &wish->invitation)
         && parse_clock (id + SHK_SECRET_LENGTH, &wish->control)
         && shk_bot_user_read (shk_json_get_object (shk_json_find (chosen, "from")), &wish->user);
}

gboolean
shk_bot_answer (ShkBotApi *api,
                const char *bot,
                const char *token,
                JsonObject *update,
                ShkBotWish *wish)
{
  JsonObject *message = shk_json_get_object (shk_json_find (update, "message"));
  JsonObject *query = shk_json_get_object (shk_json_find (update, "inline_query"));
  JsonObject *chosen = shk_json_get_object (shk_json_find (update, "chosen_inline_result"));

  if (query != NULL)
    answer_query (api, bot, query);
  if (chosen != NULL)
    return read_chosen_result (chosen, wish);
  if (message == NULL || !answer_message (api, bot, message, wish))
    return FALSE;

  g_autofree char *place = json_to_string (wish->place, FALSE);
  g_autofree char *command =
      g_strdup_printf ("%s %" G_GINT64_FORMAT, place,
                       json_object_get_int_member_with_default (message, "message_id", 0));

  wish->invitation = shk_secret_derive (token, command);
  return TRUE;
}

static void
publish_command (ShkBotApi *api, const char *language)
{
  g_autoptr (JsonBuilder) json = shk_json_begin (NULL);
  /* Telegram takes only two letters here. */
  g_autofree char *code = g_strndup (language, 2);

  shk_json_add_string (json, "language_code", code);
  json_builder_begin_array (json_builder_set_member_name (json, "commands"));
  json_builder_begin_object (json);
  shk_json_add_string (json, "command", "play");
  shk_json_add_string (json, "description", shk_bot_translate (language, N_ ("Invite a Friend")));
  json_builder_end_array (json_builder_end_object (json));
  shk_bot_api_call_async (api, "setMyCommands", json, G_TIME_SPAN_HOUR, NULL, NULL);
}

void
shk_bot_publish_commands (ShkBotApi *api)
{
  g_auto (GStrv) languages = shk_bot_list_languages ();

  publish_command (api, "");
  for (char **language = languages; *language != NULL; language++)
    publish_command (api, *language);
}

void
shk_bot_wish_clear (ShkBotWish *wish)
{
  g_clear_pointer (&wish->place, json_node_unref);
}
