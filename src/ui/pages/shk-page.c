#include "ui/pages/shk-page.h"

#include "ui/compat/shk-toolbar-view.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/pages/shk-game-menu.h"
#include "ui/shk-menus.h"
#include "ui/shk-stepping.h"
#include "ui/widgets/shk-icon-button.h"
#include "ui/widgets/shk-theme-picker.h"

typedef struct
{
  AdwHeaderBar *header;
  AdwBin *switcher_holder;
  GtkWidget *new_game_button;
  GtkWidget *side_title;
  GtkInscription *title;
  GtkInscription *subtitle;
  GtkMenuButton *game_button;
  GtkMenuButton *theme_button;
  GtkMenuButton *menu_button;
  AdwBin *content;

  GSimpleActionGroup *actions;
  /* Weak. */
  GtkWidget *last_focus;
  gboolean follows_switcher;

  ShkPlaySession *session;
  ShkBoard *board;
  ShkCursor *cursor;
  ShkDocument *document;
} ShkPagePrivate;

static void shk_page_buildable_init (GtkBuildableIface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (ShkPage,
                                  shk_page,
                                  ADW_TYPE_BIN,
                                  G_ADD_PRIVATE (ShkPage)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                             shk_page_buildable_init))

static guint push_signal;
static guint close_signal;

static ShkPagePrivate *
get_private (gpointer self)
{
  return shk_page_get_instance_private (self);
}

static void
shk_page_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  ShkPagePrivate *priv = get_private (buildable);

  if (g_strcmp0 (type, "start") == 0)
    adw_header_bar_pack_start (priv->header, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "end") == 0)
    adw_header_bar_pack_end (priv->header, GTK_WIDGET (child));
  else
    adw_bin_set_child (priv->content, GTK_WIDGET (child));
}

static void
shk_page_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = shk_page_add_child;
}

/* On first use, because building a menu would delay the first frame. */
static void
create_menu (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, shk_menus_get ("main"));
}

/* By default Tab would enter at the widget that grabs the focus, and pass over the header bar. */
static gboolean
shk_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
shk_page_constructed (GObject *object)
{
  ShkPagePrivate *priv = get_private (object);

  G_OBJECT_CLASS (shk_page_parent_class)->constructed (object);

  gtk_widget_set_visible (priv->new_game_button, SHK_PAGE_GET_CLASS (object)->is_root);
}

static void
shk_page_finalize (GObject *object)
{
  ShkPagePrivate *priv = get_private (object);

  g_clear_weak_pointer (&priv->last_focus);
  g_object_unref (priv->actions);
  g_object_unref (priv->session);
  g_clear_object (&priv->cursor);
  g_clear_object (&priv->document);

  G_OBJECT_CLASS (shk_page_parent_class)->finalize (object);
}

static void
shk_page_class_init (ShkPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = shk_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = shk_page_finalize;

  widget_class->focus = shk_page_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  shk_class_install_flags (klass, (const char *[]){ "busy", "tests-user", NULL });
  push_signal = shk_class_install_signal (klass, "push", 1, G_TYPE_POINTER);
  close_signal = shk_class_install_signal (klass, "close", 0);

  g_type_ensure (SHK_TYPE_ICON_BUTTON);
  g_type_ensure (SHK_TYPE_TOOLBAR_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/pages/shk-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, ShkPage, header);
  gtk_widget_class_bind_template_child_private (widget_class, ShkPage, title);
  gtk_widget_class_bind_template_child_private (widget_class, ShkPage, subtitle);
  gtk_widget_class_bind_template_child_private (widget_class, ShkPage, side_title);
  gtk_widget_class_bind_template_child_private (widget_class, ShkPage, switcher_holder);
  gtk_widget_class_bind_template_child_private (widget_class, ShkPage, new_game_button);
  gtk_widget_class_bind_template_child_private (widget_class, ShkPage, game_button);
  gtk_widget_class_bind_template_child_private (widget_class, ShkPage, theme_button);
  gtk_widget_class_bind_template_child_private (widget_class, ShkPage, menu_button);
  gtk_widget_class_bind_template_child_private (widget_class, ShkPage, content);
}

static void
shk_page_init (ShkPage *self)
{
  ShkPagePrivate *priv = get_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (priv->menu_button, create_menu, NULL, NULL);
  /* Otherwise the side title narrows the switcher, which hides the title, which widens the
   * switcher, in a loop. */
  shk_header_title_shrink_last (GTK_WIDGET (priv->switcher_holder));
  shk_theme_picker_attach (priv->theme_button);
  shk_game_menu_attach (priv->game_button, NULL);
  priv->actions = g_simple_action_group_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "page", G_ACTION_GROUP (priv->actions));
}

static void
lend_title (ShkPagePrivate *priv)
{
  GtkWidget *switcher = adw_bin_get_child (priv->switcher_holder);

  if (switcher != NULL)
    shk_switcher_set_title (SHK_SWITCHER (switcher), gtk_inscription_get_text (priv->title),
                            gtk_inscription_get_text (priv->subtitle));
}

void
shk_page_take_switcher (ShkPage *self, ShkSwitcher *switcher)
{
  ShkPagePrivate *priv = get_private (self);
  GtkWidget *former_holder = gtk_widget_get_parent (GTK_WIDGET (switcher));

  if (former_holder != NULL)
    adw_bin_set_child (ADW_BIN (former_holder), NULL);
  adw_bin_set_child (priv->switcher_holder, GTK_WIDGET (switcher));
  lend_title (priv);

  if (!priv->follows_switcher)
    g_object_bind_property (switcher, "narrow", priv->side_title, "visible",
                            G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  priv->follows_switcher = TRUE;
}

void
shk_page_set_title (gpointer self, const char *title, const char *subtitle)
{
  ShkPagePrivate *priv = get_private (self);
  /* A tag in a file can hold line breaks, which would stretch the bar. */
  g_autofree char *first = g_strdelimit (g_strdup (title), "\n\r", ' ');
  g_autofree char *second = g_strdelimit (g_strdup (subtitle != NULL ? subtitle : ""), "\n\r", ' ');

  gtk_inscription_set_text (priv->title, first);
  gtk_inscription_set_text (priv->subtitle, second);
  gtk_widget_set_visible (GTK_WIDGET (priv->subtitle), second[0] != '\0');
  lend_title (priv);
  /* Spoken as the focus enters, since the window's own title never changes. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, first, -1);
}

void
shk_page_remember_focus (ShkPage *self)
{
  ShkPagePrivate *priv = get_private (self);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (priv->content)))
    g_set_weak_pointer (&priv->last_focus, focus);
}

void
shk_page_restore_focus (ShkPage *self)
{
  ShkPagePrivate *priv = get_private (self);

  if (priv->last_focus == NULL || !gtk_widget_get_mapped (priv->last_focus)
      || !gtk_widget_grab_focus (priv->last_focus))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

gpointer
shk_page_new (GType type, ShkPlaySession *session)
{
  ShkPage *self = g_object_new (type, NULL);

  get_private (self)->session = g_object_ref (session);

  return self;
}

ShkPlaySession *
shk_page_get_session (gpointer self)
{
  return get_private (self)->session;
}

ShkProfile *
shk_page_get_profile (gpointer self)
{
  return shk_play_session_get_profile (shk_page_get_session (self));
}

ShkLibrary *
shk_page_get_library (gpointer self)
{
  return shk_profile_get_library (shk_page_get_profile (self));
}

ShkMatch *
shk_page_get_match (gpointer self)
{
  return shk_play_session_get_match (get_private (self)->session);
}

ShkBoard *
shk_page_get_board (gpointer self)
{
  return get_private (self)->board;
}

ShkCursor *
shk_page_get_cursor (gpointer self)
{
  return get_private (self)->cursor;
}

ShkDocument *
shk_page_get_document (gpointer self)
{
  return get_private (self)->document;
}

void
shk_page_set_board (gpointer self, ShkBoard *board)
{
  static const ShkAction actions[] = { { "flip-board", G_CALLBACK (shk_board_flip), "<Control>r" },
                                       { NULL } };

  get_private (self)->board = board;
  shk_board_capture_keys (board, self);
  if (SHK_PAGE_GET_CLASS (self)->is_root)
    return;

  gtk_widget_set_visible (GTK_WIDGET (get_private (self)->game_button), TRUE);
  shk_page_add_actions (self, actions, board, NULL);
}

void
shk_page_set_cursor (gpointer self, ShkCursor *cursor)
{
  get_private (self)->cursor = g_object_ref (cursor);
  shk_stepping_add_actions (self, cursor);
}

static void
show_document_title (ShkPage *self)
{
  ShkDocument *document = get_private (self)->document;
  g_autofree char *title = g_strconcat (shk_get_flag (document, "modified") ? "• " : "",
                                        shk_get_text (document, "title"), NULL);

  shk_page_set_title (self, title, shk_get_text (document, "subtitle"));
}

void
shk_page_set_document (gpointer self, ShkDocument *document)
{
  get_private (self)->document = g_object_ref (document);
  shk_page_set_cursor (self, shk_document_get_cursor (document));
  shk_follow (document, "notify", show_document_title, self);
  show_document_title (self);
}

ShkRecord *
shk_page_dup_record (gpointer self)
{
  ShkPagePrivate *priv = get_private (self);

  if (priv->document != NULL)
    return shk_record_copy (shk_cursor_get_record (priv->cursor));

  return priv->board != NULL ? SHK_PAGE_GET_CLASS (self)->dup_record (self) : NULL;
}

gboolean
shk_page_has_unsaved_work (ShkPage *self)
{
  ShkDocument *document = get_private (self)->document;

  return shk_get_flag (self, "busy") || (document != NULL && shk_get_flag (document, "modified"));
}

GActionMap *
shk_page_get_actions (gpointer self)
{
  return G_ACTION_MAP (get_private (self)->actions);
}

GtkShortcutController *
shk_page_add_actions (gpointer self, const ShkAction *actions, gpointer owner, gpointer model)
{
  shk_actions_add (shk_page_get_actions (self), actions, owner);
  shk_actions_bind (shk_page_get_actions (self), actions, model);

  return shk_actions_add_keys (self, "page", actions);
}

void
shk_page_push (gpointer self, ShkPage *next)
{
  g_signal_emit (self, push_signal, 0, next);
}

void
shk_page_close (gpointer self)
{
  g_signal_emit (self, close_signal, 0);
}
