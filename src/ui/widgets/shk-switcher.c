/* Not AdwViewSwitcherTitle, which is deprecated, builds every button twice, and takes a window that
 * has no size yet for a narrow one. */

#include "ui/widgets/shk-switcher.h"

#include "app/shk-properties.h"

/* Around and between the buttons' contents. */
#define BUTTON_SLACK 6
/* No header bar narrower than this has room for the pages. */
#define SURELY_NARROW 640

struct _ShkSwitcher
{
  GtkWidget parent_instance;

  GtkWidget *pages;
  GtkWidget *title;
  AdwViewSwitcherBar *bar;
  guint narrow_source;
};

G_DEFINE_FINAL_TYPE (ShkSwitcher, shk_switcher, GTK_TYPE_WIDGET)

/* The buttons are equally wide, and would ask for more than the longest name needs. */
static int
measure_pages (ShkSwitcher *self)
{
  int widest = 0;
  int n_buttons = 0;

  for (GtkWidget *button = gtk_widget_get_first_child (self->pages); button != NULL;
       button = gtk_widget_get_next_sibling (button), n_buttons++)
    {
      int width;

      gtk_widget_measure (gtk_widget_get_first_child (button), GTK_ORIENTATION_HORIZONTAL, -1, NULL,
                          &width, NULL, NULL);
      widest = MAX (widest, width);
    }

  int least;

  gtk_widget_measure (self->pages, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);

  return MAX (least, n_buttons * (widest + BUTTON_SLACK));
}

static void
shk_switcher_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  ShkSwitcher *self = SHK_SWITCHER (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      /* With large text, the title goes sooner than widen the window. */
      *minimum = 0;
      *natural = measure_pages (self);
      return;
    }

  gtk_widget_measure (self->title, orientation, -1, minimum, NULL, NULL, NULL);
  gtk_widget_measure (self->pages, orientation, -1, NULL, natural, NULL, NULL);
  *minimum = *natural = MAX (*natural, *minimum);
}

static void
set_narrow (ShkSwitcher *self, gboolean narrow)
{
  /* Only now, since most windows never need the bar's buttons. */
  if (narrow)
    adw_view_switcher_bar_set_stack (self->bar,
                                     adw_view_switcher_get_stack (ADW_VIEW_SWITCHER (self->pages)));
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->pages), GTK_ACCESSIBLE_STATE_HIDDEN, narrow,
                               -1);
  shk_set_flag (self, "narrow", narrow);
}

static gboolean
apply_narrow (gpointer data)
{
  ShkSwitcher *self = data;

  self->narrow_source = 0;
  set_narrow (self, !gtk_widget_get_child_visible (self->pages));

  return G_SOURCE_REMOVE;
}

/* A bar that came after the first frame would have the board drawn at two sizes. */
static void
shk_switcher_root (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  int width;
  int height;

  GTK_WIDGET_CLASS (shk_switcher_parent_class)->root (widget);

  gtk_window_get_default_size (window, &width, &height);
  if (!gtk_widget_get_realized (GTK_WIDGET (window)) && width < SURELY_NARROW)
    set_narrow (SHK_SWITCHER (widget), TRUE);
}

static void
shk_switcher_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ShkSwitcher *self = SHK_SWITCHER (widget);
  gboolean narrow = width < measure_pages (self);
  GtkWidget *shown = narrow ? self->title : self->pages;
  int least;

  gtk_widget_measure (shown, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_set_child_visible (self->pages, !narrow);
  gtk_widget_set_child_visible (self->title, narrow && width >= least);
  if (width >= least)
    gtk_widget_allocate (shown, width, height, baseline, NULL);

  /* No widget may appear in the middle of a layout. */
  if (narrow != shk_get_flag (self, "narrow") && self->narrow_source == 0)
    self->narrow_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, apply_narrow, self, NULL);
}

static void
shk_switcher_dispose (GObject *object)
{
  ShkSwitcher *self = SHK_SWITCHER (object);

  g_clear_handle_id (&self->narrow_source, g_source_remove);
  g_clear_pointer (&self->pages, gtk_widget_unparent);
  g_clear_pointer (&self->title, gtk_widget_unparent);
  if (self->bar != NULL)
    adw_view_switcher_bar_set_stack (self->bar, NULL);
  g_clear_object (&self->bar);

  G_OBJECT_CLASS (shk_switcher_parent_class)->dispose (object);
}

static void
shk_switcher_class_init (ShkSwitcherClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_switcher_dispose;
  widget_class->root = shk_switcher_root;
  widget_class->measure = shk_switcher_measure;
  widget_class->size_allocate = shk_switcher_size_allocate;
  shk_class_install_flags (klass, (const char *[]){ "narrow", NULL });
}

static void
shk_switcher_init (ShkSwitcher *self)
{
  self->pages =
      g_object_new (ADW_TYPE_VIEW_SWITCHER, "policy", ADW_VIEW_SWITCHER_POLICY_WIDE, NULL);
  self->title = adw_window_title_new ("", "");
  gtk_widget_set_parent (self->pages, GTK_WIDGET (self));
  gtk_widget_set_parent (self->title, GTK_WIDGET (self));
}

ShkSwitcher *
shk_switcher_new (AdwViewStack *stack, AdwViewSwitcherBar *bar)
{
  ShkSwitcher *self = g_object_new (SHK_TYPE_SWITCHER, NULL);

  adw_view_switcher_set_stack (ADW_VIEW_SWITCHER (self->pages), stack);
  adw_view_switcher_bar_set_reveal (bar, TRUE);
  self->bar = g_object_ref (bar);
  shk_bind (self, "narrow", bar, "visible");

  return self;
}

void
shk_switcher_set_title (ShkSwitcher *self, const char *title, const char *subtitle)
{
  g_object_set (self->title, "title", title, "subtitle", subtitle, NULL);
}
