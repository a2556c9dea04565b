#include "ui/widgets/shk-theme-preview.h"

#include <math.h>

#include "ui/board/shk-sprites.h"
#include "ui/compat/shk-toolkit.h"

#define WIDTH 132
#define COLUMNS 4
#define ROWS 3

struct _ShkThemePreview
{
  GtkWidget parent_instance;

  ShkTheme *theme;
  ShkSprites *sprites;
};

G_DEFINE_FINAL_TYPE (ShkThemePreview, shk_theme_preview, GTK_TYPE_WIDGET)

static ShkGeometry
get_geometry (ShkThemePreview *self)
{
  double width = WIDTH * shk_widget_get_scale (GTK_WIDGET (self));

  return shk_geometry_for_square (
      self->theme, (int) ceil (width / (COLUMNS + shk_theme_get_frame (self->theme))));
}

static void
shk_theme_preview_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ShkThemePreview *self = SHK_THEME_PREVIEW (widget);

  shk_sprites_request (self->sprites, self->theme, get_geometry (self).square, SHK_ALL_PICTURES);
}

static void
shk_theme_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const char *const squares[SHK_N_PIECES] = {
    [SHK_WHITE_MAN] = "b6",
    [SHK_WHITE_KING] = "a7",
    [SHK_BLACK_MAN] = "d8",
    [SHK_BLACK_KING] = "c7",
  };
  ShkThemePreview *self = SHK_THEME_PREVIEW (widget);
  ShkGeometry geometry = get_geometry (self);
  float pixel = (float) (1 / shk_widget_get_scale (widget));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, pixel, pixel);
  shk_sprites_snapshot_board (self->sprites, snapshot, shk_geometry_get_size (&geometry));
  for (ShkPiece piece = 0; piece < SHK_N_PIECES; piece++)
    shk_sprites_snapshot_piece (
        self->sprites, snapshot, piece,
        shk_geometry_get_centre (&geometry, shk_square_parse (squares[piece])), geometry.square, 1);
  gtk_snapshot_restore (snapshot);
}

static void
shk_theme_preview_finalize (GObject *object)
{
  ShkThemePreview *self = SHK_THEME_PREVIEW (object);

  g_clear_object (&self->theme);
  g_clear_object (&self->sprites);

  G_OBJECT_CLASS (shk_theme_preview_parent_class)->finalize (object);
}

static void
shk_theme_preview_class_init (ShkThemePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_theme_preview_finalize;
  widget_class->size_allocate = shk_theme_preview_size_allocate;
  widget_class->snapshot = shk_theme_preview_snapshot;

  gtk_widget_class_set_css_name (widget_class, "preview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
shk_theme_preview_init (ShkThemePreview *self)
{
  self->sprites = shk_sprites_new ();
  shk_sprites_set_owner (self->sprites, GTK_WIDGET (self));
  gtk_widget_set_size_request (GTK_WIDGET (self), WIDTH,
                               (int) (WIDTH * (ROWS + 0.4) / (COLUMNS + 0.4)));
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
shk_theme_preview_new (ShkTheme *theme)
{
  ShkThemePreview *self = g_object_new (SHK_TYPE_THEME_PREVIEW, NULL);

  self->theme = g_object_ref (theme);

  return GTK_WIDGET (self);
}
