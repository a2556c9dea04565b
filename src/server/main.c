#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <sys/resource.h>

#include "cli/shk-command.h"
#include "net/shk-invite.h"
#include "net/shk-listener.h"
#include "server/shk-server-options.h"
#include "server/telegram/shk-bot.h"

/* Descriptors besides the sockets: the store, the main loop and the standard streams. */
#define OTHER_DESCRIPTORS 32

static void
report (const char *message)
{
  g_printerr ("shashki-server: %s\n", message);
}

/* Raises the limit on open files, or else lowers the one on connections to fit it. */
static void
fit_descriptors (ShkHostConfig *config)
{
  const rlim_t spare = SHK_SPARE_SOCKETS + OTHER_DESCRIPTORS;
  rlim_t wanted = config->max_connections + spare;
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted)
    return;

  limit.rlim_cur = MIN (wanted, limit.rlim_max);
  if (setrlimit (RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur == wanted)
    return;

  config->max_connections =
      limit.rlim_cur > 2 * spare ? limit.rlim_cur - spare : limit.rlim_cur / 2;

  g_autofree char *message = g_strdup_printf (
      _ ("The limit on open files lowers --max-connections to %u"), config->max_connections);

  report (message);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

static GAsyncResult *
wait_for (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *result;
}

static gboolean
on_signal (gpointer user_data)
{
  *(gboolean *) user_data = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
on_bot_trouble (ShkBot *bot, const char *sentence)
{
  report (sentence);
}

static void
serve_until_signal (ShkHost *host, const ShkServerOptions *options)
{
  static gboolean signalled;
  g_autoptr (ShkBot) bot = NULL;
  g_autofree char *base = shk_invite_build_base (shk_host_get_address (host));

  if (options->telegram_token != NULL)
    {
      bot = shk_bot_new (host, options->telegram_api, options->telegram_token);
      g_signal_connect (bot, "trouble", G_CALLBACK (on_bot_trouble), NULL);
    }

  g_unix_signal_add (SIGTERM, on_signal, &signalled);
  g_unix_signal_add (SIGINT, on_signal, &signalled);
  g_print ("%s\n", base);
  fflush (stdout);

  while (!signalled)
    g_main_context_iteration (NULL, TRUE);

  if (bot != NULL)
    shk_bot_stop (bot);
}

static void
on_store_failed (ShkHost *host, const GError *error)
{
  report (error->message);
}

static gboolean
serve (const ShkServerOptions *options, GError **error)
{
  g_autoptr (GAsyncResult) opened = NULL;
  g_autoptr (GAsyncResult) stopped = NULL;

  shk_host_open_async (options->folder, &options->config, NULL, keep_result, &opened);

  g_autoptr (ShkHost) host = shk_host_open_finish (wait_for (&opened), error);

  if (host == NULL)
    return FALSE;

  gboolean listening = shk_host_listen (host, options->address, error);

  g_signal_connect (host, "store-failed", G_CALLBACK (on_store_failed), NULL);
  if (listening)
    serve_until_signal (host, options);
  shk_host_stop_async (host, keep_result, &stopped);
  wait_for (&stopped);

  return listening && shk_host_stop_finish (host, stopped, error);
}

int
main (int argc, char **argv)
{
  g_auto (ShkServerOptions) options = { 0 };
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, SHK_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* Services often run with no locale, where GLib would print each quotation mark as "?". */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");

  if (!shk_server_options_parse (&options, argv, &error))
    {
      report (error->message);
      return SHK_EXIT_BAD_USAGE;
    }
  if (options.version)
    {
      g_print ("shashki-server %s\n", SHK_VERSION);
      return SHK_EXIT_DONE;
    }

  /* A file that may not grow is then a failed write, which the players are told of. */
  signal (SIGXFSZ, SIG_IGN);
  fit_descriptors (&options.config);
  if (!serve (&options, &error))
    {
      report (error->message);
      return SHK_EXIT_BAD_INPUT;
    }

  return SHK_EXIT_DONE;
}
