#include "net/shk-input-watch.h"

#include <glib-unix.h>
#include <sys/epoll.h>

#define EVENTS_AT_ONCE 64

/* The main loop stops at the first priority with work, so it seldom visits these sources. */
#define WAITING_PRIORITY G_MAXINT

typedef struct
{
  GSource source;
  GObject *stream;
  int descriptor;
} Watch;

static int epoll = -1;
/* The latest Watch of each descriptor. */
static GHashTable *watches;

static gboolean
on_events (int descriptor, GIOCondition condition, gpointer user_data)
{
  struct epoll_event events[EVENTS_AT_ONCE];
  int n_events = epoll_wait (epoll, events, EVENTS_AT_ONCE, 0);

  for (int i = 0; i < n_events; i++)
    {
      GSource *source = g_hash_table_lookup (watches, GINT_TO_POINTER (events[i].data.fd));

      if (source != NULL && !g_source_is_destroyed (source))
        {
          g_source_set_priority (source, G_PRIORITY_DEFAULT);
          g_source_set_ready_time (source, 0);
        }
    }

  return G_SOURCE_CONTINUE;
}

static gboolean
ensure_epoll (void)
{
  if (epoll < 0 && (epoll = epoll_create1 (EPOLL_CLOEXEC)) >= 0)
    {
      watches = g_hash_table_new (NULL, NULL);
      g_unix_fd_add (epoll, G_IO_IN, on_events, NULL);
    }

  return epoll >= 0;
}

/* The kernel forgets a descriptor by itself when it is closed. */
static gboolean
arm (Watch *watch)
{
  struct epoll_event event = { .events = EPOLLIN | EPOLLONESHOT, .data.fd = watch->descriptor };

  g_source_set_priority (&watch->source, WAITING_PRIORITY);
  g_source_set_ready_time (&watch->source, -1);

  return epoll_ctl (epoll, EPOLL_CTL_MOD, watch->descriptor, &event) == 0
         || epoll_ctl (epoll, EPOLL_CTL_ADD, watch->descriptor, &event) == 0;
}

static gboolean
watch_dispatch (GSource *source, GSourceFunc callback, gpointer user_data)
{
  Watch *watch = (Watch *) source;
  GPollableSourceFunc function = (GPollableSourceFunc) G_CALLBACK (callback);

  return function (watch->stream, user_data) && !g_source_is_destroyed (source) && arm (watch);
}

static void
watch_finalize (GSource *source)
{
  Watch *watch = (Watch *) source;

  if (g_hash_table_lookup (watches, GINT_TO_POINTER (watch->descriptor)) == watch)
    g_hash_table_remove (watches, GINT_TO_POINTER (watch->descriptor));
  g_object_unref (watch->stream);
}

GSource *
shk_input_watch_new (GSocket *socket, GObject *stream)
{
  static GSourceFuncs funcs = { .dispatch = watch_dispatch, .finalize = watch_finalize };

  if (!ensure_epoll ())
    return NULL;

  g_autoptr (GSource) source = g_source_new (&funcs, sizeof (Watch));
  Watch *watch = (Watch *) source;

  watch->stream = g_object_ref (stream);
  watch->descriptor = g_socket_get_fd (socket);
  g_hash_table_insert (watches, GINT_TO_POINTER (watch->descriptor), watch);

  return arm (watch) ? g_steal_pointer (&source) : NULL;
}
