#include "ui/dialogs/shk-form.h"

#include "ui/compat/shk-toolbar-view.h"

#define WIDTH 420
#define TALL_HEIGHT 600

typedef struct
{
  GtkWidget *cancel_button;
  GtkWidget *accept_button;
  GtkBox *column;
  /* Weak. */
  GtkWidget *owner;
  gboolean is_accepted;
} ShkFormPrivate;

static GtkBuildableIface *parent_buildable;

static void shk_form_buildable_init (GtkBuildableIface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (ShkForm,
                                  shk_form,
                                  SHK_TYPE_DIALOG,
                                  G_ADD_PRIVATE (ShkForm)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                             shk_form_buildable_init))

static ShkFormPrivate *
get_private (gpointer self)
{
  return shk_form_get_instance_private (self);
}

static void
shk_form_add_child (GtkBuildable *self, GtkBuilder *builder, GObject *child, const char *type)
{
  if (get_private (self)->column != NULL && GTK_IS_WIDGET (child))
    gtk_box_append (get_private (self)->column, GTK_WIDGET (child));
  else
    parent_buildable->add_child (self, builder, child, type);
}

static void
shk_form_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = shk_form_add_child;
}

static void
shk_form_dispose (GObject *object)
{
  g_clear_weak_pointer (&get_private (object)->owner);

  G_OBJECT_CLASS (shk_form_parent_class)->dispose (object);
}

static void
shk_form_class_init (ShkFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_form_dispose;

  g_type_ensure (SHK_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/dialogs/shk-form.ui");
  gtk_widget_class_bind_template_child_private (widget_class, ShkForm, cancel_button);
  gtk_widget_class_bind_template_child_private (widget_class, ShkForm, accept_button);
  gtk_widget_class_bind_template_child_private (widget_class, ShkForm, column);
  gtk_widget_class_bind_template_callback (widget_class, shk_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, shk_form_accept);
}

static void
shk_form_init (ShkForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
shk_form_present (gpointer self,
                  gpointer owner,
                  const char *accept_label,
                  gpointer focus,
                  gboolean is_tall)
{
  ShkFormPrivate *priv = get_private (self);

  g_set_weak_pointer (&priv->owner, owner);
  gtk_widget_set_visible (priv->cancel_button, accept_label != NULL);
  if (accept_label != NULL)
    gtk_button_set_label (GTK_BUTTON (priv->accept_button), accept_label);

  shk_dialog_set_default (self, priv->accept_button, focus);
  shk_dialog_present (self, owner, WIDTH, is_tall ? TALL_HEIGHT : -1);
}

void
shk_form_set_ready (gpointer self, gboolean ready)
{
  gtk_widget_set_sensitive (get_private (self)->accept_button, ready);
}

gpointer
shk_form_get_owner (gpointer self)
{
  GtkWidget *owner = get_private (self)->owner;

  return owner != NULL && gtk_widget_get_root (owner) != NULL ? owner : NULL;
}

void
shk_form_accept (gpointer self)
{
  /* It takes a moment to close, in which a second click could land. */
  if (get_private (self)->is_accepted)
    return;

  get_private (self)->is_accepted = TRUE;
  if (SHK_FORM_GET_CLASS (self)->accept != NULL && shk_form_get_owner (self) != NULL)
    SHK_FORM_GET_CLASS (self)->accept (self, shk_form_get_owner (self));
  shk_dialog_close (self);
}
