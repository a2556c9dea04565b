#include "net/shk-hosting.h"

typedef struct
{
  /* To create a table. */
  GInetAddress *address;
  ShkTableOptions options;
  char *name;
  /* To close one. */
  char *table;
} Job;

struct _ShkHosting
{
  char *folder;
  ShkHost *host;
  /* Sits down only to close the table. */
  ShkClient *closer;
  /* Why the host is being stopped. */
  GError *failure;
  /* Of GTask, each with a Job. The first one is running. */
  GQueue tasks;
};

static void advance (ShkHosting *self);

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_object (&job->address);
  g_free (job->name);
  g_free (job->table);
  g_free (job);
}

/* Takes @error over. */
static void
finish_job (ShkHosting *self, GError *error)
{
  g_autoptr (GTask) task = g_queue_pop_head (&self->tasks);

  if (!g_queue_is_empty (&self->tasks))
    advance (self);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, self->host, NULL);
}

static void
on_closer_news (ShkClient *client, ShkHosting *self)
{
  ShkClientStatus status = shk_client_get_status (client);
  const GError *error = shk_client_get_error (client);

  if (status == SHK_CLIENT_CONNECTED)
    shk_client_close_table (client);
  if (status == SHK_CLIENT_CONNECTING || status == SHK_CLIENT_CONNECTED)
    return;

  g_autoptr (ShkClient) finished = g_steal_pointer (&self->closer);

  g_signal_handlers_disconnect_by_func (finished, on_closer_news, self);
  if (error != NULL && shk_host_get_own_table (self->host) != NULL)
    finish_job (self, g_error_copy (error));
  else
    advance (self);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  ShkHosting *self = data;
  GError *error = NULL;

  self->host = shk_host_open_finish (result, &error);
  if (self->host != NULL)
    advance (self);
  else
    finish_job (self, error);
}

static void
on_given_up (GObject *source, GAsyncResult *result, gpointer data)
{
  ShkHosting *self = data;

  g_clear_object (&self->host);
  finish_job (self, g_steal_pointer (&self->failure));
}

/* Without a table, nothing may go on listening. */
static void
on_created (GObject *source, GAsyncResult *result, gpointer data)
{
  ShkHosting *self = data;

  if (shk_host_create_table_finish (self->host, result, &self->failure))
    finish_job (self, NULL);
  else
    shk_host_stop_async (self->host, on_given_up, self);
}

static gboolean
listen_on (ShkHosting *self, GInetAddress *address, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) place = g_inet_socket_address_new (address, port);

  return shk_host_listen (self->host, G_INET_SOCKET_ADDRESS (place), error);
}

/* The usual port comes first, for the sake of a firewall that was opened for it. */
static void
create_table (ShkHosting *self, const Job *job)
{
  GError *error = NULL;

  if (listen_on (self, job->address, SHK_DEFAULT_PORT, NULL)
      || listen_on (self, job->address, 0, &error))
    shk_host_create_table_async (self->host, &job->options, on_created, self);
  else
    finish_job (self, error);
}

/* Takes the running job's next step. */
static void
advance (ShkHosting *self)
{
  const Job *job = g_task_get_task_data (g_queue_peek_head (&self->tasks));
  const ShkOwnTable *own = self->host != NULL ? shk_host_get_own_table (self->host) : NULL;

  if (self->host == NULL)
    shk_host_open_async (self->folder, &shk_host_config_application, NULL, on_opened, self);
  else if (own != NULL && (job->address != NULL || g_strcmp0 (job->table, own->table) == 0))
    {
      self->closer = shk_client_new_local (self->host);
      g_signal_connect (self->closer, "status-changed", G_CALLBACK (on_closer_news), self);
    }
  else if (job->address != NULL)
    create_table (self, job);
  else
    finish_job (self, NULL);
}

static void
add_job (ShkHosting *self, const Job *job, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (job, sizeof *job), free_job);
  g_queue_push_tail (&self->tasks, task);
  if (self->tasks.length == 1)
    advance (self);
}

ShkHosting *
shk_hosting_new (const char *folder)
{
  ShkHosting *self = g_new0 (ShkHosting, 1);

  self->folder = g_strdup (folder);

  return self;
}

void
shk_hosting_open_async (ShkHosting *self,
                        GInetAddress *address,
                        const ShkTableOptions *options,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  Job job = { 0 };

  if (options != NULL)
    {
      job = (Job){ g_object_ref (address), *options, g_strdup (options->name) };
      job.options.name = job.name;
    }

  add_job (self, &job, callback, user_data);
}

ShkHost *
shk_hosting_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
shk_hosting_close_table (ShkHosting *self, const char *table)
{
  add_job (self, &(Job){ .table = g_strdup (table) }, NULL, NULL);
}

static void
on_stopped (GObject *source, GAsyncResult *result, gpointer self)
{
  g_clear_object (&((ShkHosting *) self)->host);
}

void
shk_hosting_free (ShkHosting *self)
{
  while (!g_queue_is_empty (&self->tasks))
    g_main_context_iteration (NULL, TRUE);

  if (self->host != NULL)
    shk_host_stop_async (self->host, on_stopped, self);
  while (self->host != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_free (self->folder);
  g_free (self);
}
