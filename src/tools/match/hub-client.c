#include "tools/match/hub-client.h"

#include <gio/gio.h>

#include "cli/hub/shk-hub-notation.h"

/* For anything but a move: an engine may have large files to load. */
#define SETUP_TIMEOUT (60 * G_TIME_SPAN_SECOND)
#define QUIT_TIMEOUT (2 * G_TIME_SPAN_SECOND)

struct _ShkHubClient
{
  GSubprocess *process;
  GDataInputStream *replies;
  /* Its own, so that each game can wait on a thread of its own. */
  GMainContext *context;
  gint64 deadline;
  ShkHubNumbering numbering;
};

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static gboolean
cancel_reading (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return G_SOURCE_REMOVE;
}

/* A pipe has no blocking read with a deadline, so this runs an asynchronous one. */
static char *
read_text (ShkHubClient *client, gsize *length, GError **error)
{
  gint64 milliseconds = (client->deadline - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND + 1;
  g_autoptr (GSource) timer = g_timeout_source_new (CLAMP (milliseconds, 0, G_MAXINT));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;

  g_source_set_callback (timer, cancel_reading, cancellable, NULL);
  g_source_attach (timer, client->context);
  g_main_context_push_thread_default (client->context);
  g_data_input_stream_read_line_async (client->replies, G_PRIORITY_DEFAULT, cancellable,
                                       keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (client->context, TRUE);
  g_main_context_pop_thread_default (client->context);
  g_source_destroy (timer);

  g_autofree char *text =
      g_data_input_stream_read_line_finish (client->replies, result, length, NULL);

  if (g_get_monotonic_time () >= client->deadline || g_cancellable_is_cancelled (cancellable))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, "it did not answer in time");
  else if (text == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE, "it has exited");
  else
    return g_steal_pointer (&text);

  return NULL;
}

/* Skips what is not a line of the protocol, such as an engine's own log. */
static ShkHubLine *
read_line (ShkHubClient *client, GError **error)
{
  g_autoptr (ShkHubLine) line = NULL;

  while (line == NULL)
    {
      gsize length = 0;
      g_autofree char *text = read_text (client, &length, error);

      if (text == NULL)
        return NULL;

      line = shk_hub_line_parse (text, length, NULL);
    }

  if (shk_hub_line_is (line, "error"))
    {
      const char *message = shk_hub_line_get (line, "message");

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "it reported an error: %s",
                   message != NULL ? message : "");
      return NULL;
    }

  return g_steal_pointer (&line);
}

static gboolean
wait_for (ShkHubClient *client, const char *command, GError **error)
{
  for (;;)
    {
      g_autoptr (ShkHubLine) line = read_line (client, error);

      if (line == NULL || shk_hub_line_is (line, command))
        return line != NULL;
    }
}

/* An engine that cannot be written to has exited, which the next read reports. */
static void
send_text (ShkHubClient *client, const char *text)
{
  g_output_stream_printf (g_subprocess_get_stdin_pipe (client->process), NULL, NULL, NULL, "%s\n",
                          text);
}

static void
send_line (ShkHubClient *client, const ShkHubLine *line)
{
  g_autofree char *text = shk_hub_line_format (line);

  send_text (client, text);
}

static void
ask (ShkHubClient *client, const char *text, GTimeSpan timeout)
{
  client->deadline = g_get_monotonic_time () + timeout;
  send_text (client, text);
}

static GPtrArray *
list_declared_params (ShkHubClient *client, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  ask (client, "hub", SETUP_TIMEOUT);
  for (;;)
    {
      g_autoptr (ShkHubLine) line = read_line (client, error);

      if (line == NULL)
        return NULL;
      if (shk_hub_line_is (line, "wait"))
        return g_steal_pointer (&names);
      if (shk_hub_line_is (line, "param") && shk_hub_line_get (line, "name") != NULL)
        g_ptr_array_add (names, g_strdup (shk_hub_line_get (line, "name")));
    }
}

static gboolean
set_up (ShkHubClient *client, const GPtrArray *params, GError **error)
{
  g_autoptr (GPtrArray) declared = list_declared_params (client, error);

  if (declared == NULL)
    return FALSE;

  for (guint i = 0; i < params->len; i++)
    {
      const ShkHubLine *param = g_ptr_array_index (params, i);
      const char *name = shk_hub_line_get (param, "name");

      if (!g_ptr_array_find_with_equal_func (declared, name, g_str_equal, NULL))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "it has no parameter “%s”",
                       name);
          return FALSE;
        }

      if (g_str_equal (name, "numbering"))
        client->numbering = g_str_equal (shk_hub_line_get (param, "value"), "a1")
                                ? SHK_HUB_NUMBERING_A1
                                : SHK_HUB_NUMBERING_B8;
      send_line (client, param);
    }

  ask (client, "init", SETUP_TIMEOUT);
  return wait_for (client, "ready", error);
}

ShkHubClient *
shk_hub_client_new (const ShkEntrant *entrant, GError **error)
{
  GSubprocess *process =
      g_subprocess_newv ((const char *const *) entrant->argv,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error);

  if (process == NULL)
    return NULL;

  g_autoptr (ShkHubClient) client = g_new0 (ShkHubClient, 1);

  client->process = process;
  client->replies = g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  client->context = g_main_context_new ();
  client->numbering = SHK_HUB_NUMBERING_B8;

  return set_up (client, entrant->params, error) ? g_steal_pointer (&client) : NULL;
}

void
shk_hub_client_free (ShkHubClient *client)
{
  char *text;

  /* Its output closes as it exits. */
  ask (client, "quit", QUIT_TIMEOUT);
  while ((text = read_text (client, NULL, NULL)) != NULL)
    g_free (text);
  g_subprocess_force_exit (client->process);
  g_subprocess_wait (client->process, NULL, NULL);

  g_object_unref (client->replies);
  g_object_unref (client->process);
  g_main_context_unref (client->context);
  g_free (client);
}

gboolean
shk_hub_client_start_game (ShkHubClient *client, GError **error)
{
  /* The ping keeps the clearing of a hash table off the first move's time. */
  send_text (client, "new-game");
  ask (client, "ping", SETUP_TIMEOUT);

  return wait_for (client, "pong", error);
}

gboolean
shk_hub_client_think (ShkHubClient *client,
                      const ShkGame *game,
                      const ShkHubLine *level,
                      GTimeSpan timeout,
                      ShkHubAnswer *answer,
                      GError **error)
{
  g_autoptr (ShkHubLine) position = shk_hub_format_game (game, client->numbering);
  g_autoptr (ShkHubLine) line = NULL;
  gint64 start = g_get_monotonic_time ();

  *answer = (ShkHubAnswer){ 0 };
  send_line (client, position);
  if (level != NULL)
    send_line (client, level);
  ask (client, "go think", timeout);

  while ((line = read_line (client, error)) != NULL && !shk_hub_line_is (line, "done"))
    {
      if (shk_hub_line_is (line, "info"))
        {
          shk_hub_line_read_count (line, "depth", &answer->depth, NULL);
          shk_hub_line_read_count (line, "nodes", &answer->nodes, NULL);
        }
      g_clear_pointer (&line, shk_hub_line_free);
    }
  answer->time = g_get_monotonic_time () - start;

  const char *move = line != NULL ? shk_hub_line_require (line, "move", error) : NULL;

  return move != NULL
         && shk_hub_parse_move (shk_game_get_position (game), move, client->numbering,
                                &answer->route, error);
}
