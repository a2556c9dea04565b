#include "ui/compat/shk-speech.h"

#include <adwaita.h>

#if GTK_CHECK_VERSION(4, 12, 0)

void
shk_window_mend_speech (GtkWindow *window)
{
}

#else

/* Its name is its own label followed by its child's: "C_omputer Computer", or "Back GtkImage". */
static void
mend_button (GtkButton *button)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (button);

  if (gtk_button_get_icon_name (button) != NULL)
    gtk_accessible_reset_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (gtk_button_get_label (button) == NULL
      || !gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return;

  g_autofree char *difference = gtk_test_accessible_check_property (
      accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, gtk_button_get_label (button));

  if (difference == NULL)
    gtk_accessible_reset_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL);
}

/* A container with no name would be spoken by its type as the focus enters: "GtkStackPage". */
static void
mend_container (gpointer container)
{
  if (!gtk_test_accessible_has_property (container, GTK_ACCESSIBLE_PROPERTY_LABEL))
    gtk_accessible_update_property (container, GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

/* The focus is in the row's text, which has no role and so cannot report it. Once it can, Orca
 * speaks the row around it, with its title and content. */
static void
mend_entry_row (GtkEditable *row)
{
  GtkAccessible *text = GTK_ACCESSIBLE (gtk_editable_get_delegate (row));

  if (gtk_accessible_get_accessible_role (text) != GTK_ACCESSIBLE_ROLE_NONE)
    return;

  g_object_set (text, "accessible-role", GTK_ACCESSIBLE_ROLE_GENERIC, NULL);
  mend_container (text);
}

static gboolean
mend_name (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_BUTTON (widget))
    mend_button (GTK_BUTTON (widget));
  if (ADW_IS_ENTRY_ROW (widget))
    mend_entry_row (GTK_EDITABLE (widget));
  if (GTK_IS_LIST_BOX (widget) || GTK_IS_POPOVER (widget))
    mend_container (widget);
  if (GTK_IS_STACK (parent))
    mend_container (gtk_stack_get_page (GTK_STACK (parent), widget));

  return TRUE;
}

/* GTK reports the focus before it reports the window as active, so Orca would ignore it. */
static void
repeat_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (!gtk_window_is_active (window) || focus == NULL
      || gtk_widget_get_native (focus) != GTK_NATIVE (window))
    return;

  g_object_ref (focus);
  gtk_root_set_focus (GTK_ROOT (window), NULL);
  if (gtk_widget_get_root (focus) == GTK_ROOT (window))
    gtk_root_set_focus (GTK_ROOT (window), focus);
  g_object_unref (focus);
}

void
shk_window_mend_speech (GtkWindow *window)
{
  static gulong hook;

  if (hook == 0)
    hook = g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, mend_name, NULL,
                                       NULL);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (repeat_focus), NULL);
}

#endif
