/* The rules for a system with no help viewer. Each block is a row of a list, so that the arrow keys
 * step through the text and a screen reader speaks it on the way. */

#include "ui/help/shk-rules-dialog.h"

#include "ui/compat/shk-toolbar-view.h"
#include "ui/help/shk-mallard.h"

#define WIDTH 520
#define HEIGHT 680
/* As large as fits the narrowest window. */
#define FIGURE_SIZE 300

struct _ShkRulesDialog
{
  ShkDialog parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (ShkRulesDialog, shk_rules_dialog, SHK_TYPE_DIALOG)

static GtkWidget *
new_text (const ShkHelpBlock *block)
{
  static const char *const style_classes[] = {
    [SHK_HELP_TITLE] = "title-2",
    [SHK_HELP_HEADING] = "heading",
    [SHK_HELP_PARAGRAPH] = "body",
  };
  GtkAccessibleRole role =
      block->kind == SHK_HELP_PARAGRAPH ? GTK_ACCESSIBLE_ROLE_LABEL : GTK_ACCESSIBLE_ROLE_HEADING;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "accessible-role", role, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  gtk_label_set_markup (GTK_LABEL (label), block->markup);
  gtk_widget_add_css_class (label, style_classes[block->kind]);

  return label;
}

static GtkWidget *
new_row (const ShkHelpBlock *block)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, NULL);
  g_autofree char *text = NULL;

  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row),
                              block->texture != NULL
                                  ? g_object_new (GTK_TYPE_IMAGE, "paintable", block->texture,
                                                  "pixel-size", FIGURE_SIZE, NULL)
                                  : new_text (block));
  pango_parse_markup (block->markup, -1, 0, NULL, &text, NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);

  return row;
}

static void
shk_rules_dialog_class_init (ShkRulesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SHK_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/help/shk-rules-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkRulesDialog, list);
}

static void
shk_rules_dialog_init (ShkRulesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
shk_rules_dialog_present (GtkWidget *parent, GPtrArray *blocks)
{
  g_return_if_fail (GTK_IS_WIDGET (parent) && blocks != NULL);

  ShkRulesDialog *self = g_object_new (SHK_TYPE_RULES_DIALOG, NULL);

  for (guint i = 0; i < blocks->len; i++)
    gtk_list_box_append (self->list, new_row (blocks->pdata[i]));

  shk_dialog_set_default (SHK_DIALOG (self),
                          GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)), NULL);
  shk_dialog_present (SHK_DIALOG (self), parent, WIDTH, HEIGHT);
}
