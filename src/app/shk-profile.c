#include "app/shk-profile.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

struct _ShkProfile
{
  GObject parent_instance;

  char *folder;
  int lock;
  ShkLibrary *library;
};

G_DEFINE_FINAL_TYPE (ShkProfile, shk_profile, G_TYPE_OBJECT)

static guint problem_signal;

static void
shk_profile_finalize (GObject *object)
{
  ShkProfile *self = SHK_PROFILE (object);

  g_object_unref (self->library);
  g_free (self->folder);
  if (self->lock >= 0)
    close (self->lock);

  G_OBJECT_CLASS (shk_profile_parent_class)->finalize (object);
}

static void
shk_profile_class_init (ShkProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_profile_finalize;

  problem_signal = g_signal_new ("problem", SHK_TYPE_PROFILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void
shk_profile_init (ShkProfile *self)
{
}

ShkProfile *
shk_profile_open (const char *folder)
{
  g_autoptr (ShkProfile) self = g_object_new (SHK_TYPE_PROFILE, NULL);
  g_autofree char *lock = g_build_filename (folder, "lock", NULL);
  g_autofree char *library = g_build_filename (folder, "library.sqlite", NULL);

  self->folder = g_strdup (folder);
  self->library = shk_library_new (library);

  /* A folder that cannot be written needs no lock, and the first save says what is wrong. */
  g_mkdir_with_parents (folder, 0700);
  self->lock = open (lock, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return NULL;

  return g_steal_pointer (&self);
}

const char *
shk_profile_get_folder (ShkProfile *self)
{
  return self->folder;
}

ShkLibrary *
shk_profile_get_library (ShkProfile *self)
{
  return self->library;
}

void
shk_profile_report (ShkProfile *self, const char *summary, const GError *error)
{
  g_signal_emit (self, problem_signal, 0, summary, error);
}
