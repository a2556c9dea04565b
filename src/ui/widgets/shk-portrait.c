#include "ui/widgets/shk-portrait.h"

#include <math.h>

#include "engine/shk-level.h"
#include "ui/compat/shk-toolkit.h"

static const char *const animals[] = {
  [SHK_MIN_LEVEL] = "chick",    "rabbit", "hedgehog", "cat", "penguin", "fox", "owl", "bear",
  [SHK_MATCH_ME] = "chameleon",
};

struct _ShkPortrait
{
  GtkWidget parent_instance;

  guint level;
  /* Made when it is first drawn, at the size in device pixels. */
  GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE (ShkPortrait, shk_portrait, GTK_TYPE_WIDGET)

static cairo_status_t
read_png (gpointer stream, guchar *data, guint length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

/* Cairo shrinks a picture smoothly, where GTK's renderers would skip pixels. */
static GdkTexture *
load_texture (guint level, int pixels)
{
  g_autofree char *path = g_strdup_printf ("/shashki/portraits/%s.png", animals[level]);
  g_autoptr (GInputStream) stream = g_resources_open_stream (path, 0, NULL);
  cairo_surface_t *large = cairo_image_surface_create_from_png_stream (read_png, stream);
  cairo_surface_t *small = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create (small);
  double scale = (double) pixels / cairo_image_surface_get_width (large);
  gsize stride = cairo_image_surface_get_stride (small);

  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, large, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (large);
  cairo_surface_flush (small);

  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (small), stride * pixels,
                                  (GDestroyNotify) cairo_surface_destroy, small);

  return gdk_memory_texture_new (pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
shk_portrait_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ShkPortrait *self = SHK_PORTRAIT (widget);
  int size = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  int pixels = (int) ceil (size * shk_widget_get_scale (widget));

  if (pixels == 0)
    return;

  if (self->texture != NULL && gdk_texture_get_width (self->texture) != pixels)
    g_clear_object (&self->texture);
  if (self->texture == NULL)
    self->texture = load_texture (self->level, pixels);

  gtk_snapshot_append_texture (snapshot, self->texture, &GRAPHENE_RECT_INIT (0, 0, size, size));
}

static void
shk_portrait_finalize (GObject *object)
{
  g_clear_object (&SHK_PORTRAIT (object)->texture);

  G_OBJECT_CLASS (shk_portrait_parent_class)->finalize (object);
}

static void
shk_portrait_class_init (ShkPortraitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_portrait_finalize;
  widget_class->snapshot = shk_portrait_snapshot;

  gtk_widget_class_set_css_name (widget_class, "portrait");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
shk_portrait_init (ShkPortrait *self)
{
  self->level = SHK_MIN_LEVEL;
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
shk_portrait_new (guint level, int size)
{
  ShkPortrait *self =
      g_object_new (SHK_TYPE_PORTRAIT, "width-request", size, "height-request", size, NULL);

  shk_portrait_set_level (self, level);

  return GTK_WIDGET (self);
}

void
shk_portrait_set_level (ShkPortrait *self, guint level)
{
  g_return_if_fail (SHK_IS_PORTRAIT (self) && level >= SHK_MIN_LEVEL && level <= SHK_MATCH_ME);

  if (self->level == level)
    return;

  self->level = level;
  g_clear_object (&self->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
