#include "config.h"

#include "ui/shk-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "draw/shk-draw-process.h"
#include "ui/compat/shk-dialog.h"
#include "ui/compat/shk-speech.h"
#include "ui/compat/shk-toolbar-view.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/dialogs/shk-app-dialogs.h"
#include "ui/help/shk-help.h"
#include "ui/shk-closing.h"
#include "ui/shk-fonts.h"
#include "ui/shk-game-actions.h"
#include "ui/shk-look.h"
#include "ui/shk-messages.h"
#include "ui/shk-open-actions.h"
#include "ui/shk-window-size.h"

#define EXIT_BAD_USAGE 2
#define RECOVERY_NOTICE_SECONDS 30

struct _ShkApplication
{
  AdwApplication parent_instance;

  ShkPlaySession *session;
  ShkDocuments *documents;
  ShkTablebaseFolder *tablebase_folders[SHK_N_RULE_SETS];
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
on_table_work_finished (ShkApplication *self, ShkTablebaseWork work, ShkTablebaseFolder *folder)
{
  const GError *error = shk_tablebase_folder_get_error (folder);

  if (work == SHK_TABLEBASE_WORK_MAKING && error != NULL && has_room_for_dialog (self))
    shk_report (self->window, _ ("Perfect endings could not be prepared"), error);
}

static ShkTablebaseFolder **
get_tablebase_folders (ShkApplication *self)
{
  g_autofree char *folder = shk_tablebase_dup_default_folder ();

  SHK_FOREACH_RULE_SET (each)
    if (self->tablebase_folders[each] == NULL)
      {
        ShkTablebaseSet set = shk_tablebase_set_for_folder (folder, each);

        self->tablebase_folders[each] = shk_tablebase_folder_new (&set);
        shk_follow (self->tablebase_folders[each], "finished", on_table_work_finished, self);
      }

  return self->tablebase_folders;
}

static void
show_preferences (ShkApplication *self)
{
  g_application_activate (G_APPLICATION (self));
  if (has_room_for_dialog (self))
    shk_present_preferences (GTK_WIDGET (self->window), get_tablebase_folders (self));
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
  else if (shk_closing_asks_first (self->window))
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
on_theme_failed (ShkApplication *self, const char *reason)
{
  if (self->window != NULL)
    shk_report (self->window, _ ("Theme could not be loaded"),
                &(GError){ .message = (char *) reason });
}

static void
offer_drafts (ShkApplication *self)
{
  guint count = shk_documents_recover (self->documents);
  g_autofree char *news = g_strdup_printf (
      ngettext ("%u unsaved game was recovered", "%u unsaved games were recovered", count), count);

  if (count == 0)
    return;

  shk_places_show_root (shk_window_get_places (self->window), SHK_PLACE_GAMES);
  shk_places_show (shk_window_get_places (self->window), SHK_PLACE_PLAY);
  shk_show_notice (self->window,
                   &(ShkNotice){ news, RECOVERY_NOTICE_SECONDS, _ ("_Open"), "win.show-unsaved" });
}

/* The saved game and the drafts are read before there is a window on screen that could stall. */
static void
open_window (ShkApplication *self, ShkProfile *profile)
{
  self->session = shk_play_session_new (profile);
  self->documents = shk_documents_new (self->session);
  g_set_weak_pointer (&self->window,
                      shk_window_new (GTK_APPLICATION (self), self->session, self->documents));
  shk_window_mend_speech (GTK_WINDOW (self->window));
  shk_closing_guard (self->window);
  shk_open_actions_add (self->window);
  shk_game_actions_add (self->window);
  shk_follow (shk_look_get_default (), "failed", on_theme_failed, self);

  shk_play_session_resume (self->session);
  if (self->theme_error != NULL)
    on_theme_failed (self, self->theme_error->message);
  offer_drafts (self);
}

static void
start (ShkApplication *self)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "shashki", NULL);
  g_autoptr (ShkProfile) profile = shk_profile_open (folder);

  if (profile != NULL)
    {
      open_window (self, profile);
      return;
    }

  g_type_ensure (SHK_TYPE_TOOLBAR_VIEW);

  /* The other copy is on another session bus, or on none, or this one would have handed over. */
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/shashki/shk-already-open.ui");
  GtkWindow *refusal = GTK_WINDOW (gtk_builder_get_object (builder, "window"));

  gtk_window_set_application (refusal, GTK_APPLICATION (self));
  gtk_window_present (refusal);
}

static void
shk_application_activate (GApplication *application)
{
  ShkApplication *self = SHK_APPLICATION (application);

  if (self->session == NULL && gtk_application_get_windows (GTK_APPLICATION (self)) == NULL)
    start (self);
  shk_fonts_take_over ();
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
load_style_sheet (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, "/shashki/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* On other threads, while the toolkit starts and the window is built. */
static void
prepare_first_frame (void)
{
  int square = shk_window_size_guess_square ();

  shk_board_draw_ahead (square);
  shk_fonts_load_ahead (square);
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
  /* On a first start nothing is cached, and the board's size waits for the screen's. */
  if (shk_window_size_guess_square () == 0)
    shk_draw_process_warm_up ();
  shk_toolkit_open_display_early ();
  prepare_first_frame ();
  shk_toolkit_start_early ();

  G_APPLICATION_CLASS (shk_application_parent_class)->startup (application);

  /* Newer GTK has opened the display only now. */
  prepare_first_frame ();
  load_style_sheet ();
  shk_toolkit_mend_popovers ();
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

  if (self->window != NULL)
    destroy_window (self);
  if (self->session != NULL)
    {
      shk_documents_flush (self->documents);
      shk_play_session_close (self->session);
      /* A save that was still running may have made a draft needless. */
      shk_documents_flush (self->documents);
    }

  g_clear_object (&self->documents);
  g_clear_object (&self->session);
  SHK_FOREACH_RULE_SET (each)
    g_clear_object (&self->tablebase_folders[each]);
  g_clear_error (&self->theme_error);
  shk_sounds_release ();
  shk_fonts_take_over ();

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
  ShkApplication *self = g_object_new (SHK_TYPE_APPLICATION, "application-id", SHK_APP_ID, "flags",
                                       G_APPLICATION_HANDLES_OPEN, NULL);

  /* GTK would add it to the icon themes' paths, and then read them all again. */
  g_application_set_resource_base_path (G_APPLICATION (self), NULL);

  return self;
}
