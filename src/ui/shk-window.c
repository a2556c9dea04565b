#include "ui/shk-window.h"

#include <glib/gi18n.h>

#include "ui/compat/shk-toolkit.h"
#include "ui/dialogs/shk-app-dialogs.h"
#include "ui/pages/shk-play-page.h"
#include "ui/shk-settings.h"

#define HEIGHT_AROUND_BOARD 71
#define MAX_GUESSED_BOARD 1000

struct _ShkWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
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

static void
restore_size (GtkWindow *window)
{
  int width;
  int height;

  g_settings_get (shk_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, -1), MAX (height, -1));
  if (g_settings_get_boolean (shk_settings_get (), "window-maximized"))
    gtk_window_maximize (window);
}

int
shk_window_guess_board_size (void)
{
  int width;
  int height;

  g_settings_get (shk_settings_get (), "window-size", "(ii)", &width, &height);

  return CLAMP (MIN (width, height - HEIGHT_AROUND_BOARD), 0, MAX_GUESSED_BOARD);
}

void
shk_window_save_size (ShkWindow *self)
{
  GtkWindow *window = GTK_WINDOW (self);
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (shk_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (shk_settings_get (), "window-maximized",
                          gtk_window_is_maximized (window));
}

static gboolean
shk_window_close_request (GtkWindow *window)
{
  shk_window_save_size (SHK_WINDOW (window));

  return GTK_WINDOW_CLASS (shk_window_parent_class)->close_request (window);
}

static void
shk_window_class_init (ShkWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_WINDOW_CLASS (klass)->close_request = shk_window_close_request;

  gtk_widget_class_install_action (widget_class, "problem.show", "(ss)", show_details);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/shk-window.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkWindow, toasts);
}

static void
shk_window_init (ShkWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  restore_size (GTK_WINDOW (self));
}

ShkWindow *
shk_window_new (GtkApplication *application, ShkMatch *match)
{
  ShkWindow *self = g_object_new (SHK_TYPE_WINDOW, "application", application, NULL);
  GtkWidget *page = shk_play_page_new (match, G_ACTION_MAP (self));

  adw_toast_overlay_set_child (self->toasts, page);
  gtk_widget_grab_focus (page);

  return self;
}

void
shk_window_report (ShkWindow *self, const char *summary, const char *details)
{
  g_return_if_fail (SHK_IS_WINDOW (self));

  g_autofree char *title = g_markup_escape_text (summary, -1);
  g_autofree char *valid_details = g_utf8_make_valid (details, -1);
  AdwToast *toast = adw_toast_new (title);

  adw_toast_set_timeout (toast, 0);
  adw_toast_set_button_label (toast, _("_Details"));
  adw_toast_set_action_name (toast, "problem.show");
  adw_toast_set_action_target (toast, "(ss)", summary, valid_details);
  adw_toast_overlay_add_toast (self->toasts, toast);
  shk_widget_announce (GTK_WIDGET (self), summary);
}
