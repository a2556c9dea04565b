#include "server/telegram/shk-bot-table.h"

#include <glib/gi18n.h>

#include "server/telegram/shk-bot-words.h"

#define NEWS_LIFETIME G_TIME_SPAN_DAY
/* In a long outage the oldest news makes way. */
#define MAX_NEWS 16

/* A stage is a game's number times N_STEPS, plus the step. It only ever grows. */
enum
{
  STEP_WAITING,
  STEP_PLAYING,
  STEP_OVER,
  STEP_REMATCH_WANTED,
  STEP_CLOSED,
  N_STEPS,
};

typedef struct
{
  guint stage;
  /* Whether it deserves a message of its own, where the bot can post one. */
  gboolean fresh;
  char *text;
  /* Both NULL without a button. */
  const char *label;
  char *parameter;
} News;

struct _ShkBotTable
{
  GObject parent_instance;

  ShkBotApi *api;
  char *bot;
  /* NULL once the table is gone. */
  ShkRoom *room;
  JsonNode *chat;
  ShkSecret invitation;
  ShkSecret salt;
  const char *language;

  /* The latest stage that has been put into @waiting. */
  guint stage;
  GQueue waiting;
  News *sending;
};

G_DEFINE_FINAL_TYPE (ShkBotTable, shk_bot_table, G_TYPE_OBJECT)

static void send_next (ShkBotTable *self);

static void
news_free (gpointer data)
{
  News *news = data;

  g_free (news->text);
  g_free (news->parameter);
  g_free (news);
}

static ShkSecret
derive_key (const ShkSecret *salt, const ShkBotUser *user)
{
  g_autofree char *id = g_strdup_printf ("%" G_GINT64_FORMAT, user->id);

  return shk_secret_derive (salt->text, id);
}

ShkRoom *
shk_bot_table_create_room (ShkRoomList *rooms,
                           const ShkSecret *invitation,
                           const ShkBotUser *user,
                           ShkTimeControl control,
                           JsonNode *place)
{
  g_autofree char *origin = g_strdup_printf ("Telegram user %" G_GINT64_FORMAT, user->id);

  if (!shk_room_list_make_way (rooms, origin))
    return NULL;

  ShkMessage create = shk_message_for_create (
      &(ShkTableOptions){ user->name, SHK_SIDE_CHOICE_RANDOM, control, SHK_DRAW_RULES_STANDARD });
  ShkSecret salt = shk_secret_generate ();
  g_autoptr (JsonBuilder) json = shk_json_begin (NULL);

  create.key = derive_key (&salt, user);
  shk_json_add_string (json, "invitation", invitation->text);
  shk_json_add_string (json, "salt", salt.text);
  shk_json_add_string (json, "language", user->language);
  shk_json_add_int (json, "told", 0);
  json_builder_add_value (json_builder_set_member_name (json, "place"), json_node_copy (place));

  g_autoptr (JsonNode) chat = shk_json_end (json);
  g_autofree char *text = json_to_string (chat, FALSE);

  return shk_room_list_create (rooms, &create, origin, NULL, text);
}

static JsonObject *
get_place (ShkBotTable *self)
{
  return shk_json_get_object (shk_json_find (json_node_get_object (self->chat), "place"));
}

static void
copy_member (JsonBuilder *json, JsonObject *from, const char *name)
{
  if (json_object_has_member (from, name))
    json_builder_add_value (json_builder_set_member_name (json, name),
                            json_object_dup_member (from, name));
}

/* A refusal, as for a message that has been deleted, counts as told: asking again cannot help. */
static void
on_told (GObject *api, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ShkBotTable) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) answer = shk_bot_api_call_finish (SHK_BOT_API (api), result, &error);
  JsonNode *message = shk_json_find (answer, "result.message_id");
  JsonNode *chat = shk_json_find (answer, "result.chat.id");

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (message != NULL && chat != NULL)
    {
      json_object_set_member (get_place (self), "message_id", json_node_copy (message));
      json_object_set_member (get_place (self), "chat_id", json_node_copy (chat));
    }
  json_object_set_int_member (json_node_get_object (self->chat), "told", self->sending->stage);
  g_clear_pointer (&self->sending, news_free);

  g_autofree char *text = json_to_string (self->chat, FALSE);

  if (self->room != NULL && !shk_room_is_discarded (self->room))
    shk_room_set_chat (self->room, text);
  send_next (self);
}

static void
send_next (ShkBotTable *self)
{
  if (self->sending != NULL || self->bot == NULL || self->waiting.length == 0)
    return;

  const News *news = self->sending = g_queue_pop_head (&self->waiting);
  JsonObject *place = get_place (self);
  gboolean posts = json_object_has_member (place, "chat_id")
                   && (news->fresh || !json_object_has_member (place, "message_id"));
  g_autoptr (JsonBuilder) json = shk_json_begin (NULL);

  copy_member (json, place, "chat_id");
  copy_member (json, place, "inline_message_id");
  copy_member (json, place, posts ? "message_thread_id" : "message_id");
  shk_bot_add_text (json, "text", news->text);
  if (news->label != NULL)
    shk_bot_add_app_button (json, news->label, self->bot, news->parameter);

  shk_bot_api_call_async (self->api, posts ? "sendMessage" : "editMessageText", json, NEWS_LIFETIME,
                          on_told, g_object_ref (self));
}

static guint
get_step (const ShkTableState *state)
{
  switch (state->phase)
    {
    case SHK_PHASE_WAITING:
      return STEP_WAITING;
    case SHK_PHASE_PLAYING:
      return STEP_PLAYING;
    case SHK_PHASE_OVER:
      return state->seats[SHK_WHITE].wants_rematch || state->seats[SHK_BLACK].wants_rematch
                 ? STEP_REMATCH_WANTED
                 : STEP_OVER;
    default:
      return STEP_CLOSED;
    }
}

/* The page asks for a rematch of the game whose number follows the invitation. */
static void
choose_button (ShkBotTable *self, News *news, guint game, guint step)
{
  static const char *const labels[] = {
    /* Translators: a button under an invitation in a chat. */
    [STEP_WAITING] = N_ ("Join the Game"),
    [STEP_PLAYING] = N_ ("Open the Board"),
    [STEP_OVER] = N_ ("Rematch"),
    [STEP_REMATCH_WANTED] = N_ ("Rematch"),
  };

  news->label = shk_bot_translate (self->language, labels[step]);
  news->parameter = step >= STEP_OVER ? g_strdup_printf ("%s-%u", self->invitation.text, game)
                                      : g_strdup (self->invitation.text);
}

static void
add_news (ShkBotTable *self, const ShkTableState *state, guint step)
{
  guint start = state->number * N_STEPS;
  gboolean decided = state->outcome.result != SHK_RESULT_NONE;

  if (start + step <= self->stage)
    return;

  News *news = g_new0 (News, 1);

  news->stage = start + step;
  news->fresh =
      decided ? self->stage < start + STEP_OVER : step == STEP_PLAYING && state->number > 1;
  if (step == STEP_CLOSED && !decided)
    news->text = g_strdup (
        shk_bot_translate (self->language, N_ ("This game has been closed or has expired.")));
  else
    news->text = shk_bot_phrase_table (self->language, state);
  if (step != STEP_CLOSED)
    choose_button (self, news, state->number, step);

  self->stage = news->stage;
  g_queue_push_tail (&self->waiting, news);
  if (self->waiting.length > MAX_NEWS)
    news_free (g_queue_pop_head (&self->waiting));
}

void
shk_bot_table_report (ShkBotTable *self, const char *bot, gboolean kept)
{
  g_return_if_fail (SHK_IS_BOT_TABLE (self) && self->room != NULL);

  const ShkTableState *state = shk_room_get_stored_state (self->room);

  if (self->bot == NULL)
    self->bot = g_strdup (bot);
  if (state != NULL)
    add_news (self, state, kept ? get_step (state) : STEP_CLOSED);
  if (!kept)
    self->room = NULL;
  send_next (self);
}

const ShkSecret *
shk_bot_table_get_invitation (ShkBotTable *self)
{
  g_return_val_if_fail (SHK_IS_BOT_TABLE (self), NULL);

  return &self->invitation;
}

void
shk_bot_table_admit (ShkBotTable *self, const ShkBotUser *user, ShkVisitor *visitor)
{
  g_return_if_fail (SHK_IS_BOT_TABLE (self) && self->room != NULL);

  visitor->table = *shk_room_get_token (self->room);
  visitor->key = derive_key (&self->salt, user);
  shk_name_tidy (visitor->name, user->name);
}

static void
shk_bot_table_finalize (GObject *object)
{
  ShkBotTable *self = SHK_BOT_TABLE (object);

  g_queue_clear_full (&self->waiting, news_free);
  g_clear_pointer (&self->sending, news_free);
  json_node_unref (self->chat);
  g_free (self->bot);
  g_object_unref (self->api);

  G_OBJECT_CLASS (shk_bot_table_parent_class)->finalize (object);
}

static void
shk_bot_table_class_init (ShkBotTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_bot_table_finalize;
}

static void
shk_bot_table_init (ShkBotTable *self)
{
}

ShkBotTable *
shk_bot_table_new (ShkRoom *room, ShkBotApi *api)
{
  const char *text = shk_room_get_chat (room);
  g_autoptr (JsonObject) chat = text != NULL ? shk_json_parse (text, strlen (text)) : NULL;

  if (chat == NULL)
    return NULL;

  g_autoptr (ShkBotTable) self = g_object_new (SHK_TYPE_BOT_TABLE, NULL);

  self->api = g_object_ref (api);
  self->room = room;
  self->chat = json_node_init_object (json_node_alloc (), chat);
  self->language = shk_json_get_string (shk_json_find (chat, "language"));

  if (self->language == NULL || get_place (self) == NULL
      || !shk_json_get_uint (shk_json_find (chat, "told"), &self->stage)
      || !shk_secret_parse (shk_json_get_string (shk_json_find (chat, "salt")), &self->salt)
      || !shk_secret_parse (shk_json_get_string (shk_json_find (chat, "invitation")),
                            &self->invitation))
    return NULL;

  return g_steal_pointer (&self);
}
