#include "server/telegram/shk-bot.h"

#include <glib/gi18n.h>

#include "server/telegram/shk-bot-requests.h"
#include "server/telegram/shk-bot-table.h"

#define FOR_EVER (G_MAXINT64 / 2)
#define REFUSAL_PAUSE_SECONDS 30
/* At a time, since they are read on the thread that serves the games. */
#define MAX_UPDATES 20

struct _ShkBot
{
  GObject parent_instance;

  ShkHost *host;
  ShkBotApi *api;
  char *token;
  /* NULL until Telegram has said it. */
  char *name;
  gint64 next_update;
  guint pause;
  gboolean refused;
  /* Each ShkBotTable by its room and by its invitation. The first of these owns them. */
  GHashTable *by_room;
  GHashTable *by_invitation;
};

G_DEFINE_FINAL_TYPE (ShkBot, shk_bot, G_TYPE_OBJECT)

static void ask (ShkBot *self);

static void
report (ShkBot *self, const char *sentence)
{
  g_signal_emit_by_name (self, "trouble", sentence);
}

static void
add_table (ShkBot *self, ShkRoom *room)
{
  ShkBotTable *table = shk_bot_table_new (room, self->api);

  if (table == NULL)
    return;

  g_hash_table_insert (self->by_room, room, table);
  g_hash_table_replace (self->by_invitation, (gpointer) shk_bot_table_get_invitation (table),
                        table);
}

static void
on_table_written (ShkBot *self, ShkRoom *room, gboolean kept)
{
  ShkBotTable *table = g_hash_table_lookup (self->by_room, room);

  if (table == NULL)
    return;

  shk_bot_table_report (table, self->name, kept);
  if (!kept)
    {
      g_hash_table_remove (self->by_invitation, shk_bot_table_get_invitation (table));
      g_hash_table_remove (self->by_room, room);
    }
}

static gboolean
read_launch (gpointer user_data, const char *launch, ShkVisitor *visitor)
{
  ShkBot *self = user_data;
  ShkSecret invitation = { 0 };
  ShkBotUser user;

  if (!shk_bot_user_read_launch (launch, self->token, &user, &invitation))
    return FALSE;

  ShkBotTable *table = g_hash_table_lookup (self->by_invitation, &invitation);

  *visitor = (ShkVisitor){ 0 };
  if (table != NULL)
    shk_bot_table_admit (table, &user, visitor);

  return TRUE;
}

static void
take_update (ShkBot *self, JsonObject *update)
{
  g_auto (ShkBotWish) wish = { 0 };
  gint64 id;

  if (!shk_json_get_int (shk_json_find (update, "update_id"), G_MAXINT64 - 1, &id))
    return;

  self->next_update = id + 1;
  if (!shk_bot_answer (self->api, self->name, self->token, update, &wish)
      || g_hash_table_contains (self->by_invitation, &wish.invitation))
    return;

  ShkRoom *room = shk_bot_table_create_room (shk_host_get_rooms (self->host), &wish.invitation,
                                             &wish.user, wish.control, wish.place);

  if (room != NULL)
    add_table (self, room);
  else
    shk_bot_refuse (self->api, &wish);
}

static void
check_setting (ShkBot *self, JsonObject *answer, const char *path, const char *advice)
{
  gboolean set;

  if (!shk_json_get_boolean (shk_json_find (answer, path), &set) || !set)
    report (self, advice);
}

static gboolean
take_identity (ShkBot *self, JsonObject *answer)
{
  GHashTableIter iter;
  gpointer table;

  self->name = g_strdup (shk_json_get_string (shk_json_find (answer, "result.username")));
  if (self->name == NULL)
    return FALSE;

  check_setting (self, answer, "result.has_main_web_app",
                 _ ("Invitations will not open until BotFather has this server’s address as the "
                    "bot’s main Mini App"));
  check_setting (self, answer, "result.supports_inline_queries",
                 _ ("Only /play will work until the bot’s inline mode is turned on in BotFather"));
  shk_bot_publish_commands (self->api);

  g_hash_table_iter_init (&iter, self->by_room);
  while (g_hash_table_iter_next (&iter, NULL, &table))
    shk_bot_table_report (table, self->name, TRUE);

  return TRUE;
}

static gboolean
take_updates (ShkBot *self, JsonObject *answer)
{
  JsonArray *updates = shk_json_get_array (shk_json_find (answer, "result"));

  for (guint i = 0; updates != NULL && i < json_array_get_length (updates); i++)
    take_update (self, shk_json_get_object (json_array_get_element (updates, i)));

  return updates != NULL;
}

static void
on_pause_over (gpointer user_data)
{
  ShkBot *self = user_data;

  self->pause = 0;
  ask (self);
}

/* A refusal is a wrong token, a webhook or a second server, any of which the operator may mend. */
static void
on_answered (GObject *api, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ShkBot) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) answer = shk_bot_api_call_finish (self->api, result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (error != NULL && !self->refused)
    {
      g_autofree char *sentence =
          g_strdup_printf (_ ("Telegram refuses the bot: %s"), error->message);

      report (self, sentence);
    }

  self->refused =
      !(self->name == NULL ? take_identity (self, answer) : take_updates (self, answer));
  if (self->refused)
    self->pause = g_timeout_add_once (REFUSAL_PAUSE_SECONDS * 1000, on_pause_over, self);
  else
    ask (self);
}

/* Asks for the bot's name until that is known, and then for updates. */
static void
ask (ShkBot *self)
{
  g_autoptr (JsonBuilder) json = shk_json_begin (NULL);

  if (self->name != NULL)
    {
      shk_json_add_int (json, "offset", self->next_update);
      shk_json_add_int (json, "limit", MAX_UPDATES);
      shk_json_add_int (json, "timeout", SHK_BOT_POLL_TIME);
      json_builder_begin_array (json_builder_set_member_name (json, "allowed_updates"));
      json_builder_add_string_value (json, "message");
      json_builder_add_string_value (json, "inline_query");
      json_builder_add_string_value (json, "chosen_inline_result");
      json_builder_end_array (json);
    }

  shk_bot_api_call_async (self->api, self->name != NULL ? "getUpdates" : "getMe", json, FOR_EVER,
                          on_answered, g_object_ref (self));
}

void
shk_bot_stop (ShkBot *self)
{
  g_return_if_fail (SHK_IS_BOT (self));

  shk_host_set_launch_func (self->host, NULL, NULL);
  g_signal_handlers_disconnect_by_data (shk_host_get_rooms (self->host), self);
  g_clear_handle_id (&self->pause, g_source_remove);
  shk_bot_api_stop (self->api);
}

static void
shk_bot_finalize (GObject *object)
{
  ShkBot *self = SHK_BOT (object);

  g_hash_table_unref (self->by_invitation);
  g_hash_table_unref (self->by_room);
  g_free (self->name);
  g_free (self->token);
  g_object_unref (self->api);
  g_object_unref (self->host);

  G_OBJECT_CLASS (shk_bot_parent_class)->finalize (object);
}

static void
shk_bot_class_init (ShkBotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_bot_finalize;

  g_signal_new ("trouble", SHK_TYPE_BOT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
shk_bot_init (ShkBot *self)
{
  self->by_room = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->by_invitation =
      g_hash_table_new ((GHashFunc) shk_secret_hash, (GEqualFunc) shk_secret_equal);
}

ShkBot *
shk_bot_new (ShkHost *host, const char *api, const char *token)
{
  g_return_val_if_fail (SHK_IS_HOST (host), NULL);

  ShkBot *self = g_object_new (SHK_TYPE_BOT, NULL);
  ShkRoomList *rooms = shk_host_get_rooms (host);
  g_autoptr (GList) stored = shk_room_list_get_all (rooms);

  self->host = g_object_ref (host);
  self->api = shk_bot_api_new (api, token);
  self->token = g_strdup (token);
  for (GList *room = stored; room != NULL; room = room->next)
    add_table (self, room->data);

  g_signal_connect_object (self->api, "trouble", G_CALLBACK (report), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (rooms, "chat-table-written", G_CALLBACK (on_table_written), self);
  shk_host_set_launch_func (host, read_launch, self);
  ask (self);

  return self;
}
