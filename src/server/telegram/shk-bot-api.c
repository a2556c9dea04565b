#include "server/telegram/shk-bot-api.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>

#include "net/shk-reach.h"

#define MAX_RUNNING 4
#define TIMEOUT_SECONDS (SHK_BOT_POLL_TIME + 20)
#define FIRST_BACKOFF G_TIME_SPAN_SECOND
#define LAST_BACKOFF G_TIME_SPAN_MINUTE
#define STATUS_TOO_MANY_REQUESTS 429

typedef struct
{
  char *method;
  JsonNode *parameters;
  /* What a demand to wait applies to: the chat or the message, or else the method. */
  char *subject;
  gint64 deadline;
} Call;

struct _ShkBotApi
{
  GObject parent_instance;

  char *base;
  char *token;
  SoupSession *session;
  GCancellable *stopping;

  /* Of GTask, each with a Call. */
  GQueue waiting;
  guint n_running;
  guint timer;
  /* For each subject that must wait, the gint64 time until which. */
  GHashTable *pauses;
  /* Both 0 unless Telegram is out of reach. */
  GTimeSpan backoff;
  gint64 down_until;
};

G_DEFINE_FINAL_TYPE (ShkBotApi, shk_bot_api, G_TYPE_OBJECT)

static void start_calls (ShkBotApi *self);

static void
call_free (gpointer data)
{
  Call *call = data;

  g_free (call->method);
  json_node_unref (call->parameters);
  g_free (call->subject);
  g_free (call);
}

/* The token is part of every address, so whatever describes a failure might quote it. */
static char *
hide_token (ShkBotApi *self, const char *text)
{
  GString *safe = g_string_new (text);

  g_string_replace (safe, strchr (self->token, ':') + 1, "…", 0);
  return g_string_free (safe, FALSE);
}

static void
note_outage (ShkBotApi *self, const char *reason)
{
  gint64 now = g_get_monotonic_time ();

  if (self->backoff == 0)
    {
      g_autofree char *safe = hide_token (self, reason);
      g_autofree char *sentence =
          g_strdup_printf (_ ("Telegram is out of reach, and the bot will keep trying: %s"), safe);

      g_signal_emit_by_name (self, "trouble", sentence);
    }

  /* Calls that were under way together fail together, and count once. */
  if (now >= self->down_until)
    {
      self->backoff = CLAMP (2 * self->backoff, FIRST_BACKOFF, LAST_BACKOFF);
      self->down_until = now + self->backoff;
    }
}

static void
note_contact (ShkBotApi *self)
{
  if (self->backoff > 0)
    g_signal_emit_by_name (self, "trouble", _ ("Telegram answers again"));
  self->backoff = self->down_until = 0;
}

static void
pause_subject (ShkBotApi *self, const Call *call, JsonObject *answer)
{
  gint64 seconds;

  if (!shk_json_get_int (shk_json_find (answer, "parameters.retry_after"), G_MAXINT, &seconds))
    seconds = LAST_BACKOFF / G_TIME_SPAN_SECOND;

  gint64 until = g_get_monotonic_time () + MAX (seconds, 1) * G_TIME_SPAN_SECOND;
  const gint64 *earlier = g_hash_table_lookup (self->pauses, call->subject);

  if (earlier == NULL || *earlier < until)
    g_hash_table_insert (self->pauses, g_strdup (call->subject), g_memdup2 (&until, sizeof until));
}

/* A group that grows into a supergroup gets a new number. */
static gboolean
follow_chat (const Call *call, JsonObject *answer)
{
  JsonObject *parameters = json_node_get_object (call->parameters);
  JsonNode *old = json_object_get_member (parameters, "chat_id");
  JsonNode *moved = shk_json_find (answer, "parameters.migrate_to_chat_id");

  /* Its messages get new numbers too, so an edit would hit another. */
  if (moved == NULL || old == NULL || json_node_equal (old, moved)
      || json_object_has_member (parameters, "message_id"))
    return FALSE;

  json_object_set_member (parameters, "chat_id", json_node_copy (moved));
  return TRUE;
}

static void
return_refusal (ShkBotApi *self, GTask *task, guint status, JsonObject *answer)
{
  const char *description = shk_json_get_string (shk_json_find (answer, "description"));
  g_autofree char *safe =
      hide_token (self, description != NULL ? description : soup_status_get_phrase (status));

  g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", safe);
}

/* Returns FALSE if the call has to be repeated. */
static gboolean
take_answer (ShkBotApi *self, GTask *task, guint status, GBytes *body)
{
  const Call *call = g_task_get_task_data (task);
  g_autoptr (JsonObject) answer =
      shk_json_parse (g_bytes_get_data (body, NULL), g_bytes_get_size (body));
  gboolean succeeded = FALSE;

  if (SOUP_STATUS_IS_SERVER_ERROR (status)
      || !shk_json_get_boolean (shk_json_find (answer, "ok"), &succeeded))
    {
      g_autofree char *reason = g_strdup_printf ("HTTP %u", status);

      note_outage (self, reason);
      return FALSE;
    }

  note_contact (self);
  if (status == STATUS_TOO_MANY_REQUESTS)
    {
      pause_subject (self, call, answer);
      return FALSE;
    }
  if (follow_chat (call, answer))
    return FALSE;

  if (succeeded)
    g_task_return_pointer (task, g_steal_pointer (&answer), (GDestroyNotify) json_object_unref);
  else
    return_refusal (self, task, status, answer);

  return TRUE;
}

static void
on_answered (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  ShkBotApi *self = g_task_get_source_object (task);
  SoupMessage *message = soup_session_get_async_result_message (SOUP_SESSION (session), result);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) body =
      soup_session_send_and_read_finish (SOUP_SESSION (session), result, &error);

  self->n_running--;
  if (g_task_return_error_if_cancelled (task))
    return;

  if (body == NULL)
    note_outage (self, error->message);
  if (body == NULL || !take_answer (self, task, soup_message_get_status (message), body))
    g_queue_push_tail (&self->waiting, g_object_ref (task));
  start_calls (self);
}

/* Takes @task. */
static void
start_call (ShkBotApi *self, GTask *task)
{
  const Call *call = g_task_get_task_data (task);
  g_autofree char *address = g_strconcat (self->base, "bot", self->token, "/", call->method, NULL);
  g_autoptr (SoupMessage) message = soup_message_new (SOUP_METHOD_POST, address);
  char *text = json_to_string (call->parameters, FALSE);
  g_autoptr (GBytes) body = g_bytes_new_take (text, strlen (text));

  soup_message_add_flags (message, SOUP_MESSAGE_NO_REDIRECT);
  soup_message_set_request_body_from_bytes (message, "application/json", body);
  self->n_running++;
  soup_session_send_and_read_async (self->session, message, G_PRIORITY_DEFAULT, self->stopping,
                                    on_answered, task);
}

static gboolean
is_past (gpointer subject, gpointer until, gpointer now)
{
  return *(gint64 *) until <= *(gint64 *) now;
}

static gboolean
on_timer (gpointer user_data)
{
  ShkBotApi *self = user_data;
  gint64 now = g_get_monotonic_time ();
  g_autoslist (GTask) late = NULL;

  self->timer = 0;
  g_hash_table_foreach_remove (self->pauses, is_past, &now);
  for (guint n = self->waiting.length; n > 0; n--)
    {
      GTask *task = g_queue_pop_head (&self->waiting);

      if (((Call *) g_task_get_task_data (task))->deadline < now)
        late = g_slist_prepend (late, task);
      else
        g_queue_push_tail (&self->waiting, task);
    }

  start_calls (self);
  for (GSList *item = late; item != NULL; item = item->next)
    g_task_return_new_error (item->data, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, "%s",
                             _ ("Telegram did not take it in time"));

  return G_SOURCE_REMOVE;
}

static void
start_calls (ShkBotApi *self)
{
  guint most = g_get_monotonic_time () < self->down_until ? 0 : MAX_RUNNING;

  for (GList *link = self->waiting.head, *next; link != NULL && self->n_running < most; link = next)
    {
      const Call *call = g_task_get_task_data (link->data);

      next = link->next;
      if (!g_hash_table_contains (self->pauses, call->subject))
        {
          start_call (self, link->data);
          g_queue_delete_link (&self->waiting, link);
        }
    }

  if (self->timer == 0 && (self->waiting.length > 0 || g_hash_table_size (self->pauses) > 0))
    self->timer = g_timeout_add_seconds (1, on_timer, self);
}

static char *
dup_subject (const char *method, JsonObject *parameters)
{
  JsonNode *chat = json_object_get_member (parameters, "chat_id");
  JsonNode *subject =
      chat != NULL ? chat : json_object_get_member (parameters, "inline_message_id");

  return subject != NULL ? json_to_string (subject, FALSE) : g_strdup (method);
}

void
shk_bot_api_call_async (ShkBotApi *self,
                        const char *method,
                        JsonBuilder *parameters,
                        GTimeSpan lifetime,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_return_if_fail (SHK_IS_BOT_API (self));

  g_autoptr (GTask) task = g_task_new (self, self->stopping, callback, user_data);
  Call *call = g_new (Call, 1);

  call->method = g_strdup (method);
  call->parameters = shk_json_end (parameters);
  call->subject = dup_subject (method, json_node_get_object (call->parameters));
  call->deadline = g_get_monotonic_time () + lifetime;
  g_task_set_task_data (task, call, call_free);
  if (g_task_return_error_if_cancelled (task))
    return;

  g_queue_push_tail (&self->waiting, g_steal_pointer (&task));
  start_calls (self);
}

JsonObject *
shk_bot_api_call_finish (ShkBotApi *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
shk_bot_api_stop (ShkBotApi *self)
{
  g_return_if_fail (SHK_IS_BOT_API (self));

  g_cancellable_cancel (self->stopping);
  g_clear_handle_id (&self->timer, g_source_remove);
  while (self->waiting.length > 0)
    {
      g_autoptr (GTask) task = g_queue_pop_head (&self->waiting);

      g_task_return_error_if_cancelled (task);
    }
}

static void
shk_bot_api_finalize (GObject *object)
{
  ShkBotApi *self = SHK_BOT_API (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_hash_table_unref (self->pauses);
  g_object_unref (self->stopping);
  g_object_unref (self->session);
  g_free (self->base);
  g_free (self->token);

  G_OBJECT_CLASS (shk_bot_api_parent_class)->finalize (object);
}

static void
shk_bot_api_class_init (ShkBotApiClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_bot_api_finalize;

  g_signal_new ("trouble", SHK_TYPE_BOT_API, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
shk_bot_api_init (ShkBotApi *self)
{
  self->session = soup_session_new_with_options ("timeout", TIMEOUT_SECONDS, "max-conns-per-host",
                                                 MAX_RUNNING, NULL);
  self->stopping = g_cancellable_new ();
  self->pauses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

ShkBotApi *
shk_bot_api_new (const char *base, const char *token)
{
  g_return_val_if_fail (base != NULL && token != NULL && strchr (token, ':') != NULL, NULL);

  ShkBotApi *self = g_object_new (SHK_TYPE_BOT_API, NULL);

  self->base = g_strdup (base);
  self->token = g_strdup (token);
  /* Only this computer is spoken to without TLS, and a proxy would then see the token. */
  if (shk_reach_of_base (base) == SHK_REACH_COMPUTER)
    soup_session_set_proxy_resolver (self->session, NULL);

  return self;
}
