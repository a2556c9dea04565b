/* Each block is a row of a list, so that the arrow keys step through the text and a screen reader
 * speaks it on the way. */

#include "ui/help/shk-rules-page.h"
#include "ui/widgets/shk-rows.h"
#include "ui/widgets/shk-rule-set-row.h"

#include <glib/gi18n.h>

#include "ui/help/shk-help-files.h"
#include "ui/help/shk-mallard.h"
#include "ui/shk-answer.h"

/* As large as fits the narrowest window. */
#define FIGURE_SIZE 300

struct _ShkRulesPage
{
  ShkPage parent_instance;

  GtkWidget *contents_button;
  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkWidget *sheet;
  ShkRuleSetRow *rule_set_row;
  GtkListBox *contents;
  GtkListBox *list;
  AdwStatusPage *problem;

  /* For each entry of the contents, the row that it leads to. */
  GPtrArray *titles;
};

G_DEFINE_FINAL_TYPE (ShkRulesPage, shk_rules_page, SHK_TYPE_PAGE)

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
append_row (GtkListBox *list, GtkWidget *child, const char *name, gboolean activatable)
{
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", activatable, "child", child, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_list_box_append (list, row);

  return row;
}

static void
add_block (ShkRulesPage *self, const ShkHelpBlock *block)
{
  GtkWidget *child = block->texture != NULL
                         ? g_object_new (GTK_TYPE_IMAGE, "paintable", block->texture, "pixel-size",
                                         FIGURE_SIZE, NULL)
                         : new_text (block);
  g_autofree char *text = NULL;

  pango_parse_markup (block->markup, -1, 0, NULL, &text, NULL, NULL);

  GtkWidget *row = append_row (self->list, child, text, FALSE);

  if (block->kind != SHK_HELP_TITLE)
    return;

  g_ptr_array_add (self->titles, row);

  g_autofree char *entry = g_strdup_printf ("%u. %s", self->titles->len, text);

  append_row (self->contents,
              g_object_new (GTK_TYPE_LABEL, "label", entry, "wrap", TRUE, "xalign", 0.0, NULL),
              entry, TRUE);
}

/* The focus alone would bring a title only as far as the bottom edge. */
static void
on_entry_activated (ShkRulesPage *self, GtkListBoxRow *entry)
{
  GtkWidget *title = self->titles->pdata[gtk_list_box_row_get_index (entry)];
  graphene_rect_t bounds;

  gtk_widget_grab_focus (title);
  if (gtk_widget_compute_bounds (title, self->sheet, &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                              bounds.origin.y);
}

static gboolean
shk_rules_page_grab_focus (GtkWidget *widget)
{
  ShkRulesPage *self = SHK_RULES_PAGE (widget);
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (
      gtk_widget_get_visible (GTK_WIDGET (self->contents)) ? self->contents : self->list, 0);

  return first != NULL ? gtk_widget_grab_focus (GTK_WIDGET (first))
                       : gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
show_contents (ShkRulesPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
read_rules (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autofree char *data_dir = shk_help_find_data_dir ();
  GError *error = NULL;
  GPtrArray *blocks = shk_help_read_rules (data_dir, GPOINTER_TO_UINT (data), &error);

  if (blocks != NULL)
    g_task_return_pointer (task, blocks, (GDestroyNotify) g_ptr_array_unref);
  else
    g_task_return_error (task, error);
}

static void
on_rules_read (ShkRulesPage *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) blocks = g_task_propagate_pointer (G_TASK (result), &error);

  if (GPOINTER_TO_UINT (g_task_get_task_data (G_TASK (result)))
      != shk_rule_set_row_get (self->rule_set_row))
    return;
  if (blocks == NULL)
    {
      g_autofree char *reason = g_utf8_make_valid (error->message, -1);
      g_autofree char *markup = g_markup_escape_text (reason, -1);

      adw_status_page_set_description (self->problem, markup);
      gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->problem));
      return;
    }

  gboolean is_first = self->titles->len == 0;

  shk_remove_children (self->contents);
  shk_remove_children (self->list);
  g_ptr_array_set_size (self->titles, 0);
  for (guint i = 0; i < blocks->len; i++)
    add_block (self, blocks->pdata[i]);

  gtk_widget_set_visible (GTK_WIDGET (self->contents), self->titles->len > 1);
  gtk_widget_set_visible (self->contents_button, self->titles->len > 1);
  if (is_first && gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_contents (self);
}

static void
read_chosen_rules (ShkRulesPage *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, SHK_ANSWER_TO (self, on_rules_read));

  g_task_set_task_data (task, GUINT_TO_POINTER (shk_rule_set_row_get (self->rule_set_row)), NULL);
  g_task_run_in_thread (task, read_rules);
}

static void
shk_rules_page_finalize (GObject *object)
{
  g_ptr_array_unref (SHK_RULES_PAGE (object)->titles);

  G_OBJECT_CLASS (shk_rules_page_parent_class)->finalize (object);
}

static void
shk_rules_page_class_init (ShkRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_rules_page_finalize;
  widget_class->grab_focus = shk_rules_page_grab_focus;

  g_type_ensure (SHK_TYPE_RULE_SET_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/help/shk-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkRulesPage, rule_set_row);
  gtk_widget_class_bind_template_child (widget_class, ShkRulesPage, contents_button);
  gtk_widget_class_bind_template_child (widget_class, ShkRulesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, ShkRulesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, ShkRulesPage, sheet);
  gtk_widget_class_bind_template_child (widget_class, ShkRulesPage, contents);
  gtk_widget_class_bind_template_child (widget_class, ShkRulesPage, list);
  gtk_widget_class_bind_template_child (widget_class, ShkRulesPage, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, show_contents);
}

static void
shk_rules_page_init (ShkRulesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_title (self, _ ("Rules"), NULL);
  self->titles = g_ptr_array_new ();
}

ShkPage *
shk_rules_page_new (ShkPlaySession *session, ShkRuleSet rule_set)
{
  ShkRulesPage *self = shk_page_new (SHK_TYPE_RULES_PAGE, session);

  shk_rule_set_row_set (self->rule_set_row, rule_set);
  shk_follow (self->rule_set_row, "notify::selected", read_chosen_rules, self);
  read_chosen_rules (self);

  return SHK_PAGE (self);
}
