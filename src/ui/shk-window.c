#include "ui/shk-window.h"

#include <glib/gi18n.h>

#include "ui/compat/shk-dialog.h"
#include "ui/pages/shk-library-page.h"
#include "ui/shk-messages.h"
#include "ui/shk-window-size.h"
#include "ui/widgets/shk-styling.h"

struct _ShkWindow
{
  AdwApplicationWindow parent_instance;

  ShkPlaces *places;
  AdwViewSwitcherBar *bar;
  ShkPlaySession *session;
  ShkDocuments *documents;
};

G_DEFINE_FINAL_TYPE (ShkWindow, shk_window, ADW_TYPE_APPLICATION_WINDOW)

static void
show_details (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *summary;
  const char *details;

  g_variant_get (parameter, "(&s&s)", &summary, &details);
  shk_present_problem (widget, summary, details);
}

static gboolean
has_lost_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus == NULL || !gtk_widget_is_visible (focus);
}

static gboolean
rescue_focus (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  if (has_lost_focus (GTK_WINDOW (widget)) && !shk_window_focus_dialog (GTK_WINDOW (widget)))
    gtk_widget_grab_focus (GTK_WIDGET (shk_window_get_page (SHK_WINDOW (widget))));

  return G_SOURCE_REMOVE;
}

/* The focus is dropped when its button is disabled or hidden, and a dialog hands it back to a page
 * that may have been left meanwhile. Either would leave the keys dead. */
static void
on_focus_changed (GtkWindow *window)
{
  if (SHK_WINDOW (window)->session == NULL)
    return;

  shk_page_remember_focus (shk_window_get_page (SHK_WINDOW (window)));
  if (has_lost_focus (window) && gtk_widget_get_mapped (GTK_WIDGET (window)))
    gtk_widget_add_tick_callback (GTK_WIDGET (window), rescue_focus, NULL, NULL);
}

/* On the window, because a toast is outside the library's page. */
static void
restore_games (GtkWidget *widget, const char *action, GVariant *parameter)
{
  shk_library_page_restore_recent (
      shk_places_get_root (SHK_WINDOW (widget)->places, SHK_PLACE_GAMES));
}

static void
follow_contrast (ShkWindow *self)
{
  shk_widget_set_style (self, "high-contrast",
                        adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

void
shk_window_save_size (ShkWindow *self)
{
  shk_window_size_save (GTK_WINDOW (self));
  shk_board_save_size (shk_page_get_board (shk_places_get_play_page (self->places)));
}

static void
shk_window_dispose (GObject *object)
{
  g_clear_object (&SHK_WINDOW (object)->session);
  g_clear_object (&SHK_WINDOW (object)->documents);

  G_OBJECT_CLASS (shk_window_parent_class)->dispose (object);
}

static void
shk_window_class_init (ShkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_window_dispose;

  gtk_widget_class_install_action (widget_class, "problem.show", "(ss)", show_details);
  gtk_widget_class_install_action (widget_class, "library.restore", NULL, restore_games);

  g_type_ensure (SHK_TYPE_PLACES);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/shk-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkWindow, places);
  gtk_widget_class_bind_template_child (widget_class, ShkWindow, bar);
}

static void
go_to_play (ShkPlaces *places)
{
  shk_places_show (places, SHK_PLACE_PLAY);
}

static void
go_to_puzzles (ShkPlaces *places)
{
  shk_places_show (places, SHK_PLACE_PUZZLES);
}

static void
go_to_learn (ShkPlaces *places)
{
  shk_places_show (places, SHK_PLACE_LEARN);
}

static void
go_to_games (ShkPlaces *places)
{
  shk_places_show (places, SHK_PLACE_GAMES);
}

static void
shk_window_init (ShkWindow *self)
{
  static const ShkAction actions[] = {
    { "show-game", G_CALLBACK (go_to_play), "<Alt>1|<Alt>Home" },
    { "go-to-puzzles", G_CALLBACK (go_to_puzzles), "<Alt>2" },
    { "go-to-learn", G_CALLBACK (go_to_learn), "<Alt>3" },
    { "go-to-games", G_CALLBACK (go_to_games), "<Alt>4" },
    /* The released name of the way forward. */
    { "show-pile", G_CALLBACK (shk_places_return), "<Alt>Right", "can-return" },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  shk_actions_add (G_ACTION_MAP (self), actions, self->places);
  shk_actions_bind (G_ACTION_MAP (self), actions, self->places);
  shk_actions_add_keys (GTK_WIDGET (self), "win", actions);
  shk_follow (adw_style_manager_get_default (), "notify::high-contrast", follow_contrast, self);
  follow_contrast (self);
}

ShkWindow *
shk_window_new (GtkApplication *application, ShkPlaySession *session, ShkDocuments *documents)
{
  ShkWindow *self = g_object_new (SHK_TYPE_WINDOW, "application", application, NULL);

  /* Not in init, after which the default of "maximized" is still to be set. */
  shk_window_size_restore (GTK_WINDOW (self));

  self->session = g_object_ref (session);
  self->documents = g_object_ref (documents);
  shk_places_start (self->places, session, documents, G_ACTION_MAP (self), self->bar);

  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
  shk_follow (shk_play_session_get_profile (session), "problem", shk_report, self);

  return self;
}

ShkPlaySession *
shk_window_get_session (ShkWindow *self)
{
  return self->session;
}

ShkDocuments *
shk_window_get_documents (ShkWindow *self)
{
  return self->documents;
}

ShkPlaces *
shk_window_get_places (ShkWindow *self)
{
  return self->places;
}

ShkPage *
shk_window_get_page (ShkWindow *self)
{
  return shk_places_get_page (self->places);
}

void
shk_window_add_actions (ShkWindow *self, const ShkAction *actions)
{
  shk_actions_add (G_ACTION_MAP (self), actions, self);
  shk_actions_add_keys (GTK_WIDGET (self), "win", actions);
}
