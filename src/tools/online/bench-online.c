/* Starts a server on loopback, plays many games on it at once, and prints how long moves took from
 * one player to the other, and what the server used. */

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>

#include "net/shk-dial.h"
#include "net/shk-message.h"
#include "rules/shk-movegen.h"
#include "rules/shk-notation.h"
#include "tools/online/server-process.h"
#include "tools/tool.h"

#define MAX_GAMES 5000
#define MAX_SECONDS 600
#define GAMES_OPENING_AT_ONCE 20
#define PATIENCE_SECONDS 60
#define BROWSER_HEADERS "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"

typedef struct _Table Table;

typedef struct
{
  Table *table;
  ShkLink *link;
} Player;

struct _Table
{
  /* The creator, who is White in odd games, and the guest. */
  Player players[2];
  ShkSecret token;
  ShkGame *game;
  guint number;
  /* Whose state is awaited, or NULL when the next move can be made. */
  Player *awaited;
  /* When the move in flight was due, so that a late start counts against it; otherwise 0. */
  gint64 due;
};

static int n_games = 1000;
static int interval = 2000;
static int seconds = 120;

static char *base;
static Table *tables;
static int n_opened;
static int n_ready;
static guint n_missed;
static GArray *delays;
static double server_microseconds;

static void G_GNUC_NORETURN
die (const char *reason)
{
  g_printerr ("shashki-bench-online: %s\n", reason);
  exit (1);
}

static void
send_message (Player *player, ShkMessage message)
{
  g_autofree char *text = shk_message_format (&message);

  shk_link_send (player->link, text);
}

static Player *
get_mover (Table *table)
{
  return &table->players[(table->number + 1 + shk_game_get_n_plies (table->game)) % 2];
}

static void on_dialed (GObject *source, GAsyncResult *result, gpointer user_data);

static void
open_next_table (void)
{
  if (n_opened == n_games)
    return;

  Table *table = &tables[n_opened++];

  *table = (Table){ .players = { { table }, { table } },
                    .game = shk_game_new_initial (SHK_DEFAULT_RULE_SET),
                    .number = 1 };
  table->awaited = &table->players[0];
  shk_dial_async (base, BROWSER_HEADERS, NULL, on_dialed, table->awaited);
}

static void
take_welcome (Player *player, JsonObject *object)
{
  Table *table = player->table;

  if (player == &table->players[1])
    {
      send_message (player, (ShkMessage){ .type = SHK_MESSAGE_SIT, .name = "Guest" });
      return;
    }

  shk_secret_parse (json_object_get_string_member (object, "table"), &table->token);
  shk_dial_async (base, BROWSER_HEADERS, NULL, on_dialed, &table->players[1]);
}

static void
ask_rematch (Table *table)
{
  for (int i = 0; i < 2; i++)
    send_message (&table->players[i],
                  (ShkMessage){ .type = SHK_MESSAGE_REMATCH, .game = table->number });

  table->number++;
  shk_game_truncate (table->game, 0);
  table->awaited = get_mover (table);
}

static void
take_state (Player *player, JsonObject *object)
{
  Table *table = player->table;
  const char *phase = json_object_get_string_member (object, "phase");
  guint n_plies = json_array_get_length (json_object_get_array_member (object, "moves"));

  if (player != table->awaited || g_str_equal (phase, "waiting")
      || json_object_get_int_member (object, "game") != table->number
      || n_plies != shk_game_get_n_plies (table->game))
    return;

  if (table->due != 0)
    {
      double delay = (double) (g_get_monotonic_time () - table->due) / G_TIME_SPAN_MILLISECOND;

      g_array_append_val (delays, delay);
    }
  else if (table->number == 1)
    {
      n_ready++;
      open_next_table ();
    }

  table->due = 0;
  table->awaited = NULL;
  if (g_str_equal (phase, "over"))
    ask_rematch (table);
}

static void
on_received (gpointer player, const char *text, gsize length)
{
  g_autoptr (JsonObject) object = shk_json_parse (text, length);
  const char *type = json_object_get_string_member (object, "type");

  if (g_str_equal (type, "error"))
    die (text);
  else if (g_str_equal (type, "welcome"))
    take_welcome (player, object);
  else if (g_str_equal (type, "state"))
    take_state (player, object);

  send_message (player, (ShkMessage){ .type = SHK_MESSAGE_ACK,
                                      .seq = json_object_get_int_member (object, "seq") });
}

static void
on_violated (gpointer player, ShkNetError code)
{
  die ("The server sent a bad message");
}

static void
on_ended (gpointer player)
{
  die ("The server dropped a connection");
}

static void
on_dialed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  static const ShkLinkHandlers handlers = { on_received, on_violated, on_ended };
  static const ShkTableOptions options = { "Creator", SHK_SIDE_CHOICE_WHITE, { 1800000, 5000 } };
  g_autoptr (GError) error = NULL;
  Player *player = user_data;
  ShkMessage join = { .type = SHK_MESSAGE_JOIN, .table = player->table->token };

  player->link = shk_dial_finish (result, &error);
  if (player->link == NULL)
    die (error->message);

  shk_link_set_handlers (player->link, &handlers, player);
  send_message (player, shk_secret_is_set (&join.table) ? join : shk_message_for_create (&options));
}

static void
play_move (Table *table, gint64 due)
{
  g_autoptr (GArray) routes = shk_position_list_routes (shk_game_get_position (table->game));
  const ShkRoute *route = &g_array_index (routes, ShkRoute, g_random_int_range (0, routes->len));
  g_autofree char *text = shk_notation_format (route);
  ShkMessage move = { .type = SHK_MESSAGE_MOVE,
                      .game = table->number,
                      .ply = shk_game_get_n_plies (table->game) };

  g_strlcpy (move.route, text, sizeof move.route);
  send_message (get_mover (table), move);
  shk_game_play (table->game, route);
  table->awaited = get_mover (table);
  table->due = due;
}

static gboolean
on_alarm (GSource *source, GSourceFunc callback, gpointer user_data)
{
  return G_SOURCE_CONTINUE;
}

/* The games take their turns evenly through each interval. */
static void
play (void)
{
  static GSourceFuncs alarm_funcs = { .dispatch = on_alarm };
  g_autoptr (GSource) wake = g_source_new (&alarm_funcs, sizeof (GSource));
  gint64 n_turns = (gint64) n_games * seconds * 1000 / interval;
  gint64 start = g_get_monotonic_time ();

  g_source_attach (wake, NULL);
  for (gint64 turn = 0; turn < n_turns; turn++)
    {
      gint64 due = start + turn * interval * G_TIME_SPAN_MILLISECOND / n_games;
      Table *table = &tables[turn % n_games];

      g_source_set_ready_time (wake, due);
      while (g_get_monotonic_time () < due)
        g_main_context_iteration (NULL, TRUE);

      if (table->awaited == NULL)
        play_move (table, due);
      else
        n_missed++;
    }

  g_source_destroy (wake);
  while (delays->len + n_missed < n_turns)
    g_main_context_iteration (NULL, TRUE);
}

static void
on_timeout (gpointer user_data)
{
  die ("The server stopped answering");
}

static double
get_processor_microseconds (GSubprocess *process)
{
  struct timespec time;
  clockid_t clock;

  if (clock_getcpuclockid (g_ascii_strtoll (g_subprocess_get_identifier (process), NULL, 10),
                           &clock)
          != 0
      || clock_gettime (clock, &time) != 0)
    die ("The server has gone");

  return (double) time.tv_sec * G_USEC_PER_SEC + (double) time.tv_nsec / 1000;
}

/* The server has ended, and was the only child. */
static void
report (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  printf ("games\t%d\nmoves\t%u\nmissed-turns\t%u\n", n_games, delays->len, n_missed);
  printf ("p50-ms\t%.1f\np99-ms\t%.1f\nmax-ms\t%.1f\n", tool_find_percentile (delays, 50),
          tool_find_percentile (delays, 99), tool_find_percentile (delays, 100));
  printf ("server-peak-mb\t%.1f\n", (double) usage.ru_maxrss * 1024 / 1e6);
  printf ("server-us-per-move\t%.0f\n", server_microseconds / delays->len);
}

static void
run (const char *program, const char *folder)
{
  g_autofree char *most = g_strdup_printf ("%d", 2 * n_games);
  const char *argv[] = {
    program,
    "--listen=127.0.0.1:0",
    "--data",
    folder,
    "--max-connections",
    most,
    "--max-connections-per-address",
    most,
    "--max-tables-per-address",
    most,
    NULL,
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) server = server_process_start (argv, &base, &error);
  struct rlimit files;

  if (server == NULL)
    die (error->message);

  getrlimit (RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit (RLIMIT_NOFILE, &files);
  g_timeout_add_once ((seconds + 2 * PATIENCE_SECONDS) * 1000, on_timeout, NULL);

  for (int i = 0; i < GAMES_OPENING_AT_ONCE; i++)
    open_next_table ();
  while (n_ready < n_games)
    g_main_context_iteration (NULL, TRUE);

  double before = get_processor_microseconds (server);

  play ();
  server_microseconds = get_processor_microseconds (server) - before;

  g_subprocess_send_signal (server, SIGTERM);
  if (!g_subprocess_wait_check (server, NULL, &error))
    die (error->message);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games at once (1000)", "N" },
    { "interval", 0, 0, G_OPTION_ARG_INT, &interval, "Between the moves of a game (2000)", "MS" },
    { "seconds", 0, 0, G_OPTION_ARG_INT, &seconds, "How long to play (120)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("SHASHKI-SERVER");
  g_autoptr (GError) error = NULL;
  /* Not among the temporary files, which may be in memory. */
  char folder[] = "bench-online-XXXXXX";

  g_option_context_set_summary (context,
                                "The games are stored under the current folder, and then removed.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 2 || n_games < 1
      || n_games > MAX_GAMES || seconds < 1 || seconds > MAX_SECONDS || interval < 100
      || interval > seconds * 1000)
    {
      g_printerr ("shashki-bench-online: %s\n",
                  error != NULL ? error->message : "Bad usage; see --help");
      return 2;
    }
  if (g_mkdtemp (folder) == NULL)
    die ("No folder can be made here");

  g_autofree char *file = g_build_filename (folder, "tables.sqlite", NULL);

  tables = g_new0 (Table, n_games);
  delays = g_array_new (FALSE, FALSE, sizeof (double));
  run (argv[1], folder);
  report ();
  g_remove (file);
  g_rmdir (folder);

  return 0;
}
