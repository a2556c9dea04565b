#include "config.h"

#include "ui/shk-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "store/shk-autosave.h"
#include "ui/board/shk-board.h"
#include "ui/compat/shk-dialog.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/dialogs/shk-app-dialogs.h"
#include "ui/dialogs/shk-new-game-dialog.h"
#include "ui/help/shk-help.h"
#include "ui/online/shk-hosting.h"
#include "ui/online/shk-session.h"
#include "ui/shk-actions.h"
#include "ui/shk-look.h"
#include "ui/shk-open-actions.h"
#include "ui/shk-settings.h"
#include "ui/shk-sounds.h"
#include "ui/shk-window.h"

#define EXIT_BAD_USAGE 2

struct _ShkApplication
{
  AdwApplication parent_instance;

  ShkAutosave *autosave;
  ShkLibrary *library;
  ShkMatch *match;
  ShkTablebaseFolder *tablebase_folder;
  ShkWindow *window;
  /* Kept until there is a window to show it in. */
  GError *theme_error;
  gboolean options_understood;
};

G_DEFINE_FINAL_TYPE (ShkApplication, shk_application, ADW_TYPE_APPLICATION)

static gboolean
has_room_for_dialog (ShkApplication *self)
{
  return self->window != NULL && !shk_window_has_dialog (GTK_WINDOW (self->window));
}

static void
present_dialog (ShkApplication *self, void (*present) (GtkWidget *parent))
{
  g_application_activate (G_APPLICATION (self));
  if (has_room_for_dialog (self))
    present (GTK_WIDGET (self->window));
}

/* Preferences may be closed by now; if it is open, it shows the error itself. */
static void
on_table_work_finished (ShkApplication *self, ShkTablebaseWork work)
{
  const GError *error = shk_tablebase_folder_get_error (self->tablebase_folder);

  if (work == SHK_TABLEBASE_WORK_MAKING && error != NULL && has_room_for_dialog (self))
    shk_window_report (self->window, _ ("Endgame tables could not be made"), error->message);
}

static ShkTablebaseFolder *
get_tablebase_folder (ShkApplication *self)
{
  if (self->tablebase_folder == NULL)
    {
      g_autofree char *folder = shk_tablebase_dup_default_folder ();
      ShkTablebaseSet set = shk_tablebase_set_for_folder (folder);

      self->tablebase_folder = shk_tablebase_folder_new (&set);
      g_signal_connect_object (self->tablebase_folder, "finished",
                               G_CALLBACK (on_table_work_finished), self, G_CONNECT_SWAPPED);
    }

  return self->tablebase_folder;
}

static void
show_preferences (ShkApplication *self)
{
  g_application_activate (G_APPLICATION (self));
  if (has_room_for_dialog (self))
    shk_present_preferences (GTK_WIDGET (self->window), get_tablebase_folder (self));
}

static void
show_shortcuts (ShkApplication *self)
{
  present_dialog (self, shk_present_shortcuts);
}

static void
show_help (ShkApplication *self)
{
  present_dialog (self, shk_present_help);
}

static void
show_about (ShkApplication *self)
{
  present_dialog (self, shk_present_about);
}

static void
destroy_window (ShkApplication *self)
{
  shk_window_save_size (self->window);
  gtk_window_destroy (GTK_WINDOW (self->window));
  g_clear_weak_pointer (&self->window);
}

static void
quit (ShkApplication *self)
{
  /* Through the window, which can ask about unsaved work and lets a file finish saving. */
  if (self->window == NULL)
    g_application_quit (G_APPLICATION (self));
  else if (shk_window_asks_before_closing (self->window))
    gtk_window_close (GTK_WINDOW (self->window));
  else
    destroy_window (self);
}

static gboolean
on_terminate (gpointer self)
{
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

static void
save_match (ShkApplication *self)
{
  shk_autosave_save (self->autosave, shk_match_get_state (self->match));
}

static void
on_save_failed (ShkApplication *self, const char *reason)
{
  if (self->window != NULL)
    shk_window_report (self->window, _ ("Game could not be saved"), reason);
}

static void
on_theme_failed (ShkApplication *self, const char *reason)
{
  if (self->window != NULL)
    shk_window_report (self->window, _ ("Theme could not be loaded"), reason);
}

/* The saved game is read before there is a window that could stall. */
static void
open_window (ShkApplication *self)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "shashki", "current-game.ini", NULL);
  g_autofree char *library_path =
      g_build_filename (g_get_user_data_dir (), "shashki", "library.sqlite", NULL);
  g_autoptr (GError) game_error = NULL;

  self->autosave = shk_autosave_new (path);
  self->library = shk_library_new (library_path);

  ShkMatchState *saved = shk_autosave_load (self->autosave, &game_error);

  self->match = shk_match_new (saved != NULL ? saved : shk_new_game_from_settings (NULL));
  g_signal_connect_object (self->match, "changed", G_CALLBACK (save_match), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->autosave, "failed", G_CALLBACK (on_save_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->autosave, "settled", G_CALLBACK (shk_session_note_saved),
                           self->match, G_CONNECT_SWAPPED);
  g_signal_connect_object (shk_look_get_default (), "failed", G_CALLBACK (on_theme_failed), self,
                           G_CONNECT_SWAPPED);
  g_set_weak_pointer (&self->window,
                      shk_window_new (GTK_APPLICATION (self), self->match, self->library));
  shk_session_resume (self->match);

  if (game_error != NULL)
    shk_window_report (self->window, _ ("Last game could not be restored"), game_error->message);
  if (self->theme_error != NULL)
    on_theme_failed (self, self->theme_error->message);
}

static void
shk_application_activate (GApplication *application)
{
  ShkApplication *self = SHK_APPLICATION (application);

  if (self->match == NULL)
    open_window (self);
  if (self->window != NULL)
    gtk_window_present (GTK_WINDOW (self->window));
}

static void
shk_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  ShkApplication *self = SHK_APPLICATION (application);

  shk_application_activate (application);
  for (int i = 0; i < n_files && self->window != NULL; i++)
    shk_window_open_file (self->window, files[i]);
}

static void
set_accelerator (GApplication *application, const char *action, const char *keys)
{
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), action,
                                         (const char *[]){ keys, NULL });
}

static void
shk_application_startup (GApplication *application)
{
  static const ShkAction actions[] = {
    { "preferences", G_CALLBACK (show_preferences) },
    { "shortcuts", G_CALLBACK (show_shortcuts) },
    { "help", G_CALLBACK (show_help) },
    { "about", G_CALLBACK (show_about) },
    { "quit", G_CALLBACK (quit) },
    { NULL },
  };

  shk_look_load (shk_look_get_default (), &SHK_APPLICATION (application)->theme_error);
  shk_board_draw_ahead ();
  shk_toolkit_start_early ();

  G_APPLICATION_CLASS (shk_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (SHK_APP_ID);
  shk_actions_add (G_ACTION_MAP (application), actions, application);
  set_accelerator (application, "app.preferences", "<Control>comma");
  set_accelerator (application, "app.shortcuts", "<Control>question");
  set_accelerator (application, "app.help", "F1");
  set_accelerator (application, "app.quit", "<Control>q");
  set_accelerator (application, "window.close", "<Control>w");

  g_unix_signal_add (SIGINT, on_terminate, application);
  g_unix_signal_add (SIGTERM, on_terminate, application);
}

static void
shk_application_shutdown (GApplication *application)
{
  ShkApplication *self = SHK_APPLICATION (application);

  if (self->match != NULL)
    {
      shk_match_stop (self->match);
      /* For the time that has run since the last move. */
      if (shk_match_can_pause (self->match))
        save_match (self);
      if (self->window != NULL)
        destroy_window (self);
      shk_autosave_flush (self->autosave);
      shk_library_flush (self->library);
    }

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->match);
  shk_hosting_release ();
  g_clear_object (&self->autosave);
  g_clear_object (&self->library);
  g_clear_object (&self->tablebase_folder);
  g_clear_error (&self->theme_error);
  shk_sounds_release ();

  G_APPLICATION_CLASS (shk_application_parent_class)->shutdown (application);
}

static int
shk_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;

  SHK_APPLICATION (application)->options_understood = TRUE;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("shashki %s\n", SHK_VERSION);
      return EXIT_SUCCESS;
    }

  if (!shk_settings_open (&error))
    {
      g_printerr ("shashki: %s\n", error->message);
      return EXIT_FAILURE;
    }

  return -1;
}

/* GApplication gives bad usage the same exit status as any other failure. */
static gboolean
shk_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  gboolean handled = G_APPLICATION_CLASS (shk_application_parent_class)
                         ->local_command_line (application, arguments, status);

  if (!SHK_APPLICATION (application)->options_understood)
    *status = EXIT_BAD_USAGE;

  return handled;
}

static void
shk_application_class_init (ShkApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = shk_application_handle_local_options;
  application_class->local_command_line = shk_application_local_command_line;
  application_class->startup = shk_application_startup;
  application_class->activate = shk_application_activate;
  application_class->open = shk_application_open;
  application_class->shutdown = shk_application_shutdown;
}

static void
shk_application_init (ShkApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}

ShkApplication *
shk_application_new (void)
{
  return g_object_new (SHK_TYPE_APPLICATION, "application-id", SHK_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, "resource-base-path", "/shashki", NULL);
}
