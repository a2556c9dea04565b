#include "config.h"

#include "server/shk-server-options.h"

#include <glib/gi18n.h>

#include "net/shk-invite.h"
#include "net/shk-reach.h"
#include "server/telegram/shk-bot.h"

#define TOKEN_VARIABLE "SHASHKI_TELEGRAM_TOKEN"
#define MAX_LIMIT 100000000
#define MS_PER_SECOND 1000

static GInetSocketAddress *
parse_address (const char *text, GError **error)
{
  g_autofree char *uri = g_strconcat ("tcp://", text, NULL);
  g_autofree char *host = NULL;
  GSocketAddress *address = NULL;
  int port = -1;

  if (strpbrk (text, "/@?#") == NULL
      && g_uri_split_network (uri, G_URI_FLAGS_NONE, NULL, &host, &port, NULL) && port >= 0)
    address = g_inet_socket_address_new_from_string (host, port);

  if (address == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("“%s” is not an address and port such as 127.0.0.1:8064 or [::]:8064"), text);

  return G_INET_SOCKET_ADDRESS (address);
}

static gboolean
check_numbers (const GOptionEntry *entries, GError **error)
{
  for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
    if (entry->arg == G_OPTION_ARG_INT
        && (*(int *) entry->arg_data < 1 || *(int *) entry->arg_data > MAX_LIMIT))
      {
        g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                     _ ("--%s needs a number from 1 to %d"), entry->long_name, MAX_LIMIT);
        return FALSE;
      }

  return TRUE;
}

/* No message may quote the text, nor the file's name, which could be the token given by mistake. */
static gboolean
read_token (ShkServerOptions *options, const char *path, GError **error)
{
  g_autofree char *text = path == NULL ? g_strdup (g_getenv (TOKEN_VARIABLE)) : NULL;

  if (path != NULL && !g_file_get_contents (path, &text, NULL, NULL))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("--telegram-token-file names no file that can be read"));
      return FALSE;
    }
  if (path == NULL && (text == NULL || *text == '\0'))
    return TRUE;

  g_auto (GStrv) parts = g_regex_split_simple (
      "^(?:\\xEF\\xBB\\xBF)?\\s*([0-9]+:[A-Za-z0-9_-]+)\\s*$", text, G_REGEX_RAW, 0);

  if (g_strv_length (parts) < 2)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("The Telegram token must be just what BotFather gave: digits, a "
                              "colon, and letters"));
      return FALSE;
    }

  options->telegram_token = g_strdup (parts[1]);
  return TRUE;
}

static gboolean
set_up_telegram (ShkServerOptions *options, const char *token_file, const char *api, GError **error)
{
  if (!read_token (options, token_file, error))
    return FALSE;
  if (options->telegram_token == NULL)
    return TRUE;

  options->config.framer = SHK_TELEGRAM_FRAMER;
  options->telegram_api = shk_invite_parse_server (api != NULL ? api : SHK_TELEGRAM_API, NULL);
  if (options->telegram_api != NULL
      && (g_str_has_prefix (options->telegram_api, "https:")
          || shk_reach_of_base (options->telegram_api) == SHK_REACH_COMPUTER))
    return TRUE;

  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("--telegram-api needs an https address, or one on this computer"));
  return FALSE;
}

gboolean
shk_server_options_parse (ShkServerOptions *options, char **argv, GError **error)
{
  ShkHostConfig *config = &options->config;
  g_autofree char *listen = NULL;
  g_autofree char *token_file = NULL;
  g_autofree char *api = NULL;
  int expiry = shk_host_config_server.expiry / MS_PER_SECOND;
  const GOptionEntry entries[] = {
    { "listen", 0, 0, G_OPTION_ARG_STRING, &listen, N_ ("Where to listen; port 0 picks a free one"),
      N_ ("ADDRESS:PORT") },
    { "data", 0, 0, G_OPTION_ARG_FILENAME, &options->folder, N_ ("The folder that keeps the games"),
      N_ ("DIR") },
    { "behind-proxy", 0, 0, G_OPTION_ARG_NONE, &config->behind_proxy,
      N_ ("Take visitors’ addresses from X-Forwarded-For") },
    { "max-connections", 0, 0, G_OPTION_ARG_INT, &config->max_connections,
      N_ ("The most connections in all"), "N" },
    { "max-connections-per-address", 0, 0, G_OPTION_ARG_INT, &config->max_connections_per_address,
      N_ ("The most connections from one address"), "N" },
    { "max-tables", 0, 0, G_OPTION_ARG_INT, &config->max_tables, N_ ("The most tables in all"),
      "N" },
    { "max-tables-per-address", 0, 0, G_OPTION_ARG_INT, &config->max_tables_per_address,
      N_ ("The most tables opened from one address"), "N" },
    { "max-watchers", 0, 0, G_OPTION_ARG_INT, &config->max_watchers,
      N_ ("The most watchers at a table"), "N" },
    { "max-rate", 0, 0, G_OPTION_ARG_INT, &config->max_messages_per_second,
      N_ ("The most messages a second on a connection"), "N" },
    { "expiry", 0, 0, G_OPTION_ARG_INT, &expiry, N_ ("How long a table lasts without its players"),
      N_ ("SECONDS") },
    { "telegram-token-file", 0, 0, G_OPTION_ARG_FILENAME, &token_file,
      N_ ("Run a Telegram bot, with the token in this file"), N_ ("FILE") },
    { "telegram-api", 0, 0, G_OPTION_ARG_STRING, &api,
      N_ ("A Bot API server to use in place of Telegram’s own"), "URL" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_ ("Print the version") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) args = g_strdupv (argv);

  *config = shk_host_config_server;
  g_option_context_set_summary (context, _ ("Host online games of Russian draughts."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &args, error) || !check_numbers (entries, error))
    return FALSE;
  if (options->version)
    return TRUE;

  if (listen == NULL || options->folder == NULL || *options->folder == '\0' || args[1] != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Usage: shashki-server --listen ADDRESS:PORT --data DIR"));
      return FALSE;
    }

  config->expiry = (gint64) expiry * MS_PER_SECOND;
  options->address = parse_address (listen, error);

  return options->address != NULL && set_up_telegram (options, token_file, api, error);
}

void
shk_server_options_clear (ShkServerOptions *options)
{
  g_clear_object (&options->address);
  g_free (options->folder);
  g_free (options->telegram_token);
  g_free (options->telegram_api);
}
