#include "ui/compat/shk-dialog.h"

#include "ui/compat/shk-speech.h"

#if ADW_CHECK_VERSION(1, 5, 0)

G_DEFINE_TYPE (ShkDialog, shk_dialog, ADW_TYPE_DIALOG)

static void
shk_dialog_class_init (ShkDialogClass *klass)
{
}

static void
shk_dialog_init (ShkDialog *self)
{
}

ShkDialog *
shk_dialog_new (const char *title, GtkWidget *child)
{
  return g_object_new (SHK_TYPE_DIALOG, "title", title, "child", child, NULL);
}

/* A bottom sheet in libadwaita 1.7 forgets the focus that it was given. It starts on Cancel, or on
 * a label, which that selects. */
static gboolean
focus_default (GtkWidget *dialog, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *widget = g_object_get_data (G_OBJECT (dialog), "first-focus");

  if (widget == NULL)
    return G_SOURCE_REMOVE;
  if (!gtk_widget_get_mapped (widget))
    return G_SOURCE_CONTINUE;

  GtkWidget *mistaken = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (GTK_IS_LABEL (mistaken))
    gtk_label_select_region (GTK_LABEL (mistaken), 0, 0);
  gtk_widget_grab_focus (widget);
  return G_SOURCE_REMOVE;
}

/* If the window is resized past the width of a bottom sheet while a dialog is closing, libadwaita
 * frees the dialog in the middle of laying it out. */
static void
keep_until_idle (GtkWidget *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

/* When a widget goes with the focus inside, GTK holds it until the next frame, and for good if
 * another goes first. Parts of a dialog go one after another when it closes or changes its sheet.
 * Setting the focus again releases them; the whole dialog, which goes last, is left to GTK. */
static void
release_hidden_part (GtkWidget *dialog)
{
  if (!gtk_widget_get_mapped (dialog))
    return;

  GtkRoot *root = gtk_widget_get_root (dialog);
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus != NULL && gtk_widget_is_ancestor (focus, dialog))
    gtk_root_set_focus (root, focus);
}

void
shk_present_any_dialog (AdwDialog *dialog, GtkWidget *parent)
{
  GtkWidget *content = adw_dialog_get_child (dialog);

  g_signal_connect (dialog, "unrealize", G_CALLBACK (keep_until_idle), NULL);
  g_signal_connect_object (content, "unmap", G_CALLBACK (release_hidden_part), dialog,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (content, "unrealize", G_CALLBACK (release_hidden_part), dialog,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, parent);
}

void
shk_dialog_present (ShkDialog *self, GtkWidget *parent, int width, int height)
{
  adw_dialog_set_content_width (ADW_DIALOG (self), width);
  adw_dialog_set_content_height (ADW_DIALOG (self), height);
  shk_present_any_dialog (ADW_DIALOG (self), parent);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), focus_default, NULL, NULL);
}

/* A button that a key has pressed is clicked a moment later, perhaps after Escape. */
void
shk_dialog_close (ShkDialog *self)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    adw_dialog_close (ADW_DIALOG (self));
}

void
shk_dialog_set_default (ShkDialog *self, GtkWidget *widget, GtkWidget *focus)
{
  adw_dialog_set_default_widget (ADW_DIALOG (self), widget);
  adw_dialog_set_focus (ADW_DIALOG (self), focus != NULL ? focus : widget);
  g_object_set_data (G_OBJECT (self), "first-focus", focus != NULL ? focus : widget);
}

gboolean
shk_window_has_dialog (GtkWindow *window)
{
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL;
}

gboolean
shk_window_focus_dialog (GtkWindow *window)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window));

  /* One that is still to appear takes the focus itself. */
  if (dialog != NULL && gtk_widget_get_mapped (adw_dialog_get_child (dialog)))
    gtk_widget_grab_focus (GTK_WIDGET (dialog));

  return dialog != NULL;
}

#else

G_DEFINE_TYPE (ShkDialog, shk_dialog, ADW_TYPE_WINDOW)

static void
shk_dialog_class_init (ShkDialogClass *klass)
{
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
shk_dialog_init (ShkDialog *self)
{
  /* Orca follows the focus only into a window of this role, which GTK 4.8 forgets to give. */
  g_object_set (self, "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW, NULL);
  gtk_window_set_modal (GTK_WINDOW (self), TRUE);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (self), TRUE);
  shk_window_mend_speech (GTK_WINDOW (self));
}

ShkDialog *
shk_dialog_new (const char *title, GtkWidget *child)
{
  return g_object_new (SHK_TYPE_DIALOG, "title", title, "content", child, NULL);
}

void
shk_dialog_present (ShkDialog *self, GtkWidget *parent, int width, int height)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  int natural;

  width = MIN (width, gtk_widget_get_width (window));
  gtk_widget_measure (adw_window_get_content (ADW_WINDOW (self)), GTK_ORIENTATION_VERTICAL, -1,
                      NULL, &natural, NULL, NULL);
  if ((height < 0 ? natural : height) > gtk_widget_get_height (window))
    height = gtk_widget_get_height (window);

  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  gtk_window_set_transient_for (GTK_WINDOW (self), GTK_WINDOW (window));
  gtk_window_present (GTK_WINDOW (self));
}

void
shk_dialog_close (ShkDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  gtk_window_close (GTK_WINDOW (self));
  /* If an alert above it has just closed too, the window manager may leave nothing focused. */
  if (parent != NULL)
    gtk_window_present (parent);
}

void
shk_dialog_set_default (ShkDialog *self, GtkWidget *widget, GtkWidget *focus)
{
  gtk_window_set_default_widget (GTK_WINDOW (self), widget);
  gtk_widget_grab_focus (focus != NULL ? focus : widget);
}

gboolean
shk_window_has_dialog (GtkWindow *window)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i);

      if (gtk_window_get_transient_for (other) == window
          && gtk_widget_get_visible (GTK_WIDGET (other)))
        return TRUE;
    }

  return FALSE;
}

gboolean
shk_window_focus_dialog (GtkWindow *window)
{
  return FALSE;
}

#endif
