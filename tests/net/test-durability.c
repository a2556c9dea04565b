#define _GNU_SOURCE

#include <glib/gstdio.h>
#include <sys/resource.h>

#include "net/shk-invite.h"
#include "net/shk-room-list.h"
#include "store/released.h"
#include "support/sql.h"
#include "visitors.h"

static const ShkTableOptions timed = { "Creator", SHK_SIDE_CHOICE_WHITE, { 600000, 0 } };

static void
pair_wait_for_status (Pair *pair, ShkClientStatus status)
{
  wait_for_status (pair->creator, status);
  wait_for_status (pair->guest, status);
}

static void
test_kill (void)
{
  const char *folder = use_empty_data_folder ();
  guint port;
  G_GNUC_UNUSED g_autoptr (GSocket) reserved = reserve_port (&port);
  g_autoptr (TestHost) first = test_host_spawn (folder, port, NULL);
  g_autoptr (Pair) pair = pair_new (first->base, &timed);

  shk_client_ask (pair->guest, SHK_WISH_RESIGN);
  pair_wait_for_phase (pair, SHK_PHASE_OVER);
  pair_rematch (pair);
  pair_play (pair, "c3-d4 b6-c5 d4:b6");
  test_host_kill (first);

  gint64 left = state_of (pair->creator)->clock.remaining[SHK_BLACK];
  ShkRoute reply = route_from (shk_game_get_position (state_of (pair->creator)->game), "c7:a5");

  pair_wait_for_status (pair, SHK_CLIENT_RECONNECTING);
  g_assert_false (shk_client_ask (pair->creator, SHK_WISH_RESIGN));
  shk_client_move (pair->creator, &reply);

  /* On a port that the players do not know, the table can be seen as it was stored. */
  g_autoptr (TestHost) elsewhere = test_host_spawn (folder, 0, NULL);
  g_autoptr (ShkClient) watcher =
      join_table (elsewhere->base, shk_client_get_table (pair->guest), NULL);

  g_assert_cmpuint (plies_of (watcher), ==, 3);
  g_assert_false (state_of (watcher)->clock.running);
  g_assert_cmpint (state_of (watcher)->clock.remaining[SHK_BLACK], >=, left);
  g_assert_cmpuint (state_of (watcher)->seats[SHK_BLACK].half_points, ==, 2);
  cut_off (watcher);
  test_host_kill (elsewhere);

  g_autoptr (TestHost) second = test_host_spawn (folder, port, NULL);

  g_assert_cmpstr (second->base, ==, first->base);
  WAIT_FOR (plies_of (pair->creator) == 4 && plies_of (pair->guest) == 4);
  g_assert_true (state_of (pair->guest)->clock.running);
  pair_play_to_end (pair);
}

static void
limit_file_size (const TestHost *host, rlim_t size)
{
  pid_t pid = (pid_t) g_ascii_strtoll (g_subprocess_get_identifier (host->process), NULL, 10);
  struct rlimit limit;

  g_assert_no_errno (prlimit (pid, RLIMIT_FSIZE, NULL, &limit));
  limit.rlim_cur = MIN (size, limit.rlim_max);
  g_assert_no_errno (prlimit (pid, RLIMIT_FSIZE, &limit, NULL));
}

static void
test_failed_write (void)
{
  g_autoptr (TestHost) host = test_host_spawn (use_empty_data_folder (), 0, NULL);
  g_autoptr (Pair) pair = pair_new (host->base, NULL);
  ShkRoute route = route_from (shk_game_get_position (state_of (pair->guest)->game), "c3-d4");

  limit_file_size (host, 0);
  shk_client_move (pair->creator, &route);
  wait_for_status (pair->guest, SHK_CLIENT_RECONNECTING);
  g_assert_error (shk_client_get_error (pair->guest), SHK_NET_ERROR, SHK_NET_ERROR_NOT_STORED);

  g_autoptr (ShkClient) newcomer = shk_client_new_create (host->base, &timed);

  wait_for_failure (newcomer, SHK_NET_ERROR_NOT_STORED);
  g_assert_null (shk_client_get_table (newcomer));
  g_assert_cmpuint (plies_of (pair->guest) + plies_of (pair->creator), ==, 0);

  limit_file_size (host, RLIM_INFINITY);
  WAIT_FOR (plies_of (pair->creator) == 1 && plies_of (pair->guest) == 1);
}

static void
test_own_table (void)
{
  g_autoptr (TestHost) first = test_host_new (&shk_host_config_application);
  g_autoptr (GAsyncResult) result = NULL;

  g_assert_null (shk_host_get_own_table (first->host));
  shk_host_create_table_async (first->host, &timed, keep_result, &result);
  WAIT_FOR (result != NULL);
  g_assert_true (shk_host_create_table_finish (first->host, result, NULL));

  g_autoptr (Pair) pair = pair_new_with (first->base, shk_client_new_local (first->host));
  g_autoptr (ShkClient) stranger = shk_client_new_create (first->base, &timed);

  wait_for_failure (stranger, SHK_NET_ERROR_NO_CREATING);
  pair_play (pair, "c3-d4 b6-a5");
  g_clear_object (&pair->creator);
  stop_host (first->host);
  g_clear_object (&first->host);
  wait_for_status (pair->guest, SHK_CLIENT_RECONNECTING);

  g_autoptr (ShkHost) second =
      open_host (g_getenv ("XDG_DATA_HOME"), &shk_host_config_application, NULL);
  const ShkOwnTable *own = shk_host_get_own_table (second);
  g_autofree char *base = shk_invite_build_base (own->address);

  g_assert_null (shk_host_get_address (second));
  g_assert_cmpstr (base, ==, first->base);
  g_assert_cmpstr (own->table, ==, shk_client_get_table (pair->guest));
  g_assert_true (shk_host_listen (second, own->address, NULL));
  pair->creator = shk_client_new_local (second);
  pair_wait_for_status (pair, SHK_CLIENT_CONNECTED);
  pair_play (pair, "b2-c3");

  shk_client_close_table (pair->creator);
  pair_wait_for_phase (pair, SHK_PHASE_CLOSED);
  g_assert_null (shk_host_get_own_table (second));
  g_assert_null (shk_host_get_address (second));
  stop_host (second);
}

static char *
dup_store_path (void)
{
  return g_build_filename (g_getenv ("XDG_DATA_HOME"), "tables.sqlite", NULL);
}

static ShkRoomList *
open_rooms (void)
{
  return shk_room_list_open (g_getenv ("XDG_DATA_HOME"), &shk_host_config_server, NULL);
}

/* Takes @rooms. */
static void
sweep_and_close (ShkRoomList *rooms)
{
  g_autoptr (GAsyncResult) result = NULL;

  shk_room_list_sweep (rooms);
  shk_room_list_close_async (rooms, keep_result, &result);
  WAIT_FOR (result != NULL);
  g_object_unref (rooms);
}

static void
test_downtime_does_not_expire_tables (void)
{
  g_autoptr (TestHost) host = test_host_new (NULL);
  G_GNUC_UNUSED g_autoptr (Pair) recent = pair_new (host->base, NULL);
  G_GNUC_UNUSED g_autoptr (Pair) stale = pair_new (host->base, NULL);
  g_autofree char *path = dup_store_path ();

  g_clear_pointer (&host, test_host_free);
  /* The host was off for ten days, and the second table had been empty for four before that. */
  run_sql (path, "UPDATE tables SET visited = visited - 86400000 * iif(rowid = 1, 10, 14)");
  sweep_and_close (open_rooms ());
  g_assert_cmpint (ask_sql (path, "SELECT count(*) FROM tables"), ==, 1);
  g_assert_cmpint (ask_sql (path, "SELECT rowid FROM tables"), ==, 1);

  /* A new table moves the latest visit to the present, and the next start must still forgive. */
  ShkRoomList *rooms = open_rooms ();
  ShkMessage create = shk_message_for_create (&timed);

  shk_room_list_create (rooms, &create, NULL, NULL, NULL);
  sweep_and_close (rooms);
  sweep_and_close (open_rooms ());
  g_assert_cmpint (ask_sql (path, "SELECT count(*) FROM tables"), ==, 2);
}

static void
test_visit_without_move_is_stored (void)
{
  g_autoptr (TestHost) host = test_host_new (NULL);
  G_GNUC_UNUSED g_autoptr (Pair) recent = pair_new (host->base, NULL);
  g_autoptr (Pair) slow = pair_new (host->base, NULL);
  g_autofree char *path = dup_store_path ();

  g_clear_pointer (&host, test_host_free);
  run_sql (path, "UPDATE tables SET visited = visited - 2 * 86400000 WHERE rowid = 2");
  host = test_host_spawn (g_getenv ("XDG_DATA_HOME"), 0, NULL);

  g_autoptr (Raw) player =
      raw_join (host->base, shk_client_get_table (slow->guest), shk_client_get_key (slow->guest));

  /* The second state follows the write. */
  raw_expect (player, "state");
  raw_expect (player, "state");
  test_host_kill (host);
  g_assert_cmpint (ask_sql (path, "SELECT (max(visited) - min(visited)) / 3600000 FROM tables"), ==,
                   0);
}

static void
assert_left_alone (const char *path, GIOErrorEnum code)
{
  g_autoptr (GBytes) before = read_bytes (path);
  g_autoptr (GError) error = NULL;

  g_assert_null (open_host (g_getenv ("XDG_DATA_HOME"), &shk_host_config_server, &error));
  g_assert_error (error, G_IO_ERROR, (int) code);
  assert_contains (error->message, path);

  g_autoptr (GBytes) after = read_bytes (path);

  g_assert_true (g_bytes_equal (before, after));
}

static void
test_unusable_files (void)
{
  g_autoptr (TestHost) host = test_host_new (NULL);
  g_autofree char *path = dup_store_path ();
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
  assert_left_alone (path, G_IO_ERROR_BUSY);
  g_clear_pointer (&host, test_host_free);

  run_sql (path, "PRAGMA user_version = 3");
  assert_left_alone (path, G_IO_ERROR_NOT_SUPPORTED);
  run_sql (path, "PRAGMA user_version = 1; PRAGMA application_id = 7");
  assert_left_alone (path, G_IO_ERROR_INVALID_DATA);
  g_assert_true (g_file_set_contents (path, "This is not a database at all.", -1, NULL));
  assert_left_alone (path, G_IO_ERROR_INVALID_DATA);
}

static void
test_damaged_row (void)
{
  const char *folder = use_empty_data_folder ();
  guint port;
  G_GNUC_UNUSED g_autoptr (GSocket) reserved = reserve_port (&port);
  g_autoptr (TestHost) first = test_host_spawn (folder, port, NULL);
  g_autoptr (Pair) damaged = pair_new (first->base, NULL);
  g_autoptr (Pair) sound = pair_new (first->base, NULL);
  g_autofree char *path = dup_store_path ();

  pair_play (damaged, "c3-d4");
  g_clear_pointer (&first, test_host_free);
  run_sql (path, "UPDATE tables SET state = replace (state, 'c3-d4', 'c3-c4')");

  g_autoptr (TestHost) second = test_host_spawn (folder, port, NULL);

  g_assert_cmpuint (port_of (second->base), ==, port);
  wait_for_failure (damaged->guest, SHK_NET_ERROR_NO_TABLE);
  pair_play (sound, "a3-b4");
}

static void
test_released_file (void)
{
  static const char table[] = "d6af6fd75ecb2b123fae51ebdc728bc6";
  const char *folder = use_empty_data_folder ();
  g_autofree char *path = dup_store_path ();

  copy_released_file ("tables.sqlite", path);
  run_sql (path, "UPDATE tables SET visited = strftime ('%s') * 1000");

  g_autoptr (TestHost) host = test_host_spawn (folder, 0, NULL);
  g_autoptr (Pair) pair = g_new0 (Pair, 1);

  pair->creator = join_table (host->base, table, "882fdad509179e78c392f701213c021d");
  pair->guest = join_table (host->base, table, "059522eb82845ddedf2979a03dfdd36d");
  g_assert_cmpstr (state_of (pair->guest)->seats[SHK_WHITE].name, ==, "Анна");
  g_assert_cmpint (state_of (pair->guest)->control.increment, ==, 5000);
  g_assert_cmpuint (plies_of (pair->guest), ==, 3);
  pair_play (pair, "c7:a5 g3-h4");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/durability/kill", test_kill);
  g_test_add_func ("/durability/failed-write", test_failed_write);
  g_test_add_func ("/durability/own-table", test_own_table);
  g_test_add_func ("/durability/downtime", test_downtime_does_not_expire_tables);
  g_test_add_func ("/durability/visit", test_visit_without_move_is_stored);
  g_test_add_func ("/durability/unusable-files", test_unusable_files);
  g_test_add_func ("/durability/damaged-row", test_damaged_row);
  g_test_add_func ("/durability/released-file", test_released_file);

  return g_test_run ();
}
