#define _GNU_SOURCE

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/shk-write-file.h"
#include "support/support.h"

#define OLD "The old games"
#define NEW "The new games, which are longer"
#define NOBODY 65534

typedef enum
{
  STEP_NONE,
  STEP_CREATE,
  STEP_WRITE,
  STEP_SYNC,
  STEP_CLOSE,
  STEP_RENAME,
  N_STEPS,
} Step;

static Step failing_step;
static gboolean failure_kills;
static int written_fd = -1;

static gboolean
fails (Step step)
{
  if (step != failing_step)
    return FALSE;
  if (failure_kills)
    raise (SIGKILL);

  errno = ENOSPC;
  return TRUE;
}

/* These take the place of the C library's, for GLib too. Its headers give the parameters names that
 * are reserved. */
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

int
open64 (const char *path, int flags, ...)
{
  va_list args;

  if ((flags & O_CREAT) == 0)
    return (int) syscall (SYS_openat, AT_FDCWD, path, flags, 0);

  va_start (args, flags);
  // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it misses va_start() after a first file.
  int mode = va_arg (args, int);
  va_end (args);

  written_fd = fails (STEP_CREATE) ? -1 : (int) syscall (SYS_openat, AT_FDCWD, path, flags, mode);
  return written_fd;
}

/* A disk fills up part of the way through. */
ssize_t
write (int fd, const void *data, size_t size)
{
  if (fd != written_fd || failing_step != STEP_WRITE)
    return syscall (SYS_write, fd, data, size);
  if (size > 1)
    return syscall (SYS_write, fd, data, size - 1);

  fails (STEP_WRITE);
  return -1;
}

int
fsync (int fd)
{
  return fd == written_fd && fails (STEP_SYNC) ? -1 : (int) syscall (SYS_fsync, fd);
}

int
close (int fd)
{
  int status = (int) syscall (SYS_close, fd);

  if (fd != written_fd)
    return status;

  written_fd = -1;
  return fails (STEP_CLOSE) ? -1 : status;
}

int
rename (const char *from, const char *to)
{
  return fails (STEP_RENAME) ? -1 : renameat (AT_FDCWD, from, AT_FDCWD, to);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

/* Three names for one file: its own, a hard link and a chain of symbolic links. */
static const char *const names[] = { "games", "twin", "link" };
#define N_ENTRIES 4

static void
enter_new_folder (void)
{
  const char *folder = use_empty_data_folder ();

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_cmpint (g_chdir (folder), ==, 0);
  g_assert_true (g_file_set_contents ("games", OLD, -1, NULL));
  g_assert_cmpint (link ("games", "twin"), ==, 0);
  g_assert_cmpint (g_mkdir ("inner", 0755), ==, 0);
  g_assert_cmpint (symlink ("../games", "inner/link"), ==, 0);
  g_assert_cmpint (symlink ("inner/link", "link"), ==, 0);
}

static gboolean
write_new (const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);

  return shk_write_file (file, NEW, strlen (NEW), error);
}

static void
assert_holds (const char *name, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (name, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_no_stray_file (void)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);
  guint n_entries = 0;

  while (g_dir_read_name (folder) != NULL)
    n_entries++;
  g_assert_cmpuint (n_entries, ==, N_ENTRIES);
}

static void
assert_refused (const char *name, GIOErrorEnum code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (write_new (name, &error));
  g_assert_error (error, G_IO_ERROR, (int) code);
}

static int
wait_for (pid_t child)
{
  int status;

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);

  return status;
}

static void
test_links (void)
{
  enter_new_folder ();
  g_assert_true (write_new ("link", NULL));
  assert_holds ("games", NEW);
  assert_holds ("twin", OLD);
  g_assert_true (g_file_test ("link", G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_test ("inner/link", G_FILE_TEST_IS_SYMLINK));
  assert_no_stray_file ();

  g_assert_cmpint (g_unlink ("games"), ==, 0);
  g_assert_true (write_new ("link", NULL));
  assert_holds ("games", NEW);
}

static void
test_permissions (void)
{
  static const guint modes[] = { 0600, 0664, 0755 };
  gid_t group = getuid () == 0 ? NOBODY : getgid ();
  GStatBuf status;

  enter_new_folder ();
  umask (022);
  g_assert_cmpint (chown ("games", -1, group), ==, 0);

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_assert_cmpint (g_chmod ("games", modes[i]), ==, 0);
      g_assert_true (write_new ("link", NULL));
      g_assert_cmpint (g_stat ("games", &status), ==, 0);
      g_assert_cmpuint (status.st_mode & 0777, ==, modes[i]);
      g_assert_cmpuint (status.st_gid, ==, group);
    }

  g_assert_true (write_new ("fresh", NULL));
  g_assert_cmpint (g_stat ("fresh", &status), ==, 0);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0644);
}

static void
test_each_step_fails (void)
{
  enter_new_folder ();

  for (Step step = STEP_CREATE; step < N_STEPS; step++)
    {
      for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        {
          g_autoptr (GError) error = NULL;

          failing_step = step;
          write_new (names[i], &error);
          failing_step = STEP_NONE;

          assert_holds (names[i], OLD);
          g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
          assert_no_stray_file ();
        }
    }
}

static void
test_killed_at_each_step (void)
{
  enter_new_folder ();

  for (Step step = STEP_CREATE; step < N_STEPS; step++)
    {
      for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        {
          pid_t child = fork ();

          if (child == 0)
            {
              failing_step = step;
              failure_kills = TRUE;
              _exit (write_new (names[i], NULL));
            }

          g_assert_cmpint (WTERMSIG (wait_for (child)), ==, SIGKILL);
          assert_holds (names[i], OLD);
        }
    }
}

static void
test_size_limit (void)
{
  struct rlimit usual;

  enter_new_folder ();
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;

      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ strlen (OLD), usual.rlim_max });
      write_new (names[i], &error);
      setrlimit (RLIMIT_FSIZE, &usual);

      assert_holds (names[i], OLD);
      g_assert_nonnull (error);
      assert_contains (error->message, g_strerror (EFBIG));
      assert_no_stray_file ();
    }
}

static void
test_refusals (void)
{
  enter_new_folder ();
  g_assert_cmpint (g_chmod ("games", 0444), ==, 0);
  assert_refused ("link", G_IO_ERROR_PERMISSION_DENIED);
  assert_holds ("games", OLD);

  g_assert_cmpint (mkfifo ("pipe", 0600), ==, 0);
  g_assert_cmpint (symlink ("pipe", "to-pipe"), ==, 0);
  g_assert_cmpint (symlink ("circle", "circle"), ==, 0);
  assert_refused ("pipe", G_IO_ERROR_NOT_REGULAR_FILE);
  assert_refused ("to-pipe", G_IO_ERROR_NOT_REGULAR_FILE);
  assert_refused ("inner", G_IO_ERROR_NOT_REGULAR_FILE);
  assert_refused ("circle", G_IO_ERROR_TOO_MANY_LINKS);
  assert_refused ("absent/games", G_IO_ERROR_NOT_FOUND);
}

static void
test_read_only_folder (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  g_assert_cmpint (g_chdir (folder), ==, 0);
  g_assert_true (g_file_set_contents ("games", OLD, -1, NULL));
  g_assert_cmpint (g_chmod ("games", 0666), ==, 0);
  g_assert_cmpint (g_chmod (".", 0555), ==, 0);

  pid_t child = fork ();

  if (child == 0)
    {
      /* No folder is closed to root. */
      g_assert_true (getuid () != 0 || setuid (NOBODY) == 0);
      assert_refused ("games", G_IO_ERROR_PERMISSION_DENIED);
      _exit (0);
    }

  g_assert_cmpint (wait_for (child), ==, 0);
  assert_holds ("games", OLD);
  g_assert_cmpint (g_chmod (".", 0700), ==, 0);
  g_assert_cmpint (g_unlink ("games"), ==, 0);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

int
main (int argc, char **argv)
{
  /* Another would start threads, which do not survive a fork. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/write-file/links", test_links);
  g_test_add_func ("/write-file/permissions", test_permissions);
  g_test_add_func ("/write-file/each-step-fails", test_each_step_fails);
  g_test_add_func ("/write-file/killed-at-each-step", test_killed_at_each_step);
  g_test_add_func ("/write-file/size-limit", test_size_limit);
  g_test_add_func ("/write-file/refusals", test_refusals);
  g_test_add_func ("/write-file/read-only-folder", test_read_only_folder);
  return g_test_run ();
}
