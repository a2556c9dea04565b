#pragma once

#include "ui/compat/shk-dialog.h"

/* A dialog with a header bar and a scrolling column, to which templates add their children. It has
 * Cancel and a button that accepts it, or if its changes apply at once only Done. */
#define SHK_TYPE_FORM (shk_form_get_type ())
G_DECLARE_DERIVABLE_TYPE (ShkForm, shk_form, SHK, FORM, ShkDialog)

struct _ShkFormClass
{
  ShkDialogClass parent_class;

  /* Called before it closes, unless the widget that it was presented over has gone. */
  void (*accept) (ShkForm *self, gpointer owner);
};

/* These take any kind of form. @accept_label and @focus may be NULL. A form that @is_tall keeps its
 * height while its contents change. */
void shk_form_present (gpointer self,
                       gpointer owner,
                       const char *accept_label,
                       gpointer focus,
                       gboolean is_tall);
void shk_form_set_ready (gpointer self, gboolean ready);
void shk_form_accept (gpointer self);

/* NULL once it has left its window. */
gpointer shk_form_get_owner (gpointer self);
