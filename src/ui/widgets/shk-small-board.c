#include "ui/widgets/shk-small-board.h"

#include <math.h>

#include "ui/board/shk-sprites.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/shk-look.h"

/* In logical pixels. Below this, a white piece is hard to tell from a light square. */
#define TINY_SQUARE 12
#define TINY_SHADE 0.22F

struct _ShkSmallBoard
{
  GtkWidget parent_instance;

  int size;
  ShkSprites *sprites;
  ShkPosition position;
  gboolean flipped;
};

G_DEFINE_FINAL_TYPE (ShkSmallBoard, shk_small_board, GTK_TYPE_WIDGET)

enum
{
  PROP_SIZE = 1,
  N_PROPERTIES
};

/* From a size to its sprites, which last only as long as a board has them. */
static GHashTable *shared_sprites;

static void
forget_sprites (gpointer size, GObject *sprites)
{
  g_hash_table_remove (shared_sprites, size);
}

static ShkSprites *
dup_shared_sprites (int size)
{
  gpointer key = GINT_TO_POINTER (size);

  if (shared_sprites == NULL)
    shared_sprites = g_hash_table_new (NULL, NULL);

  ShkSprites *sprites = g_hash_table_lookup (shared_sprites, key);

  if (sprites != NULL)
    return g_object_ref (sprites);

  sprites = shk_sprites_new ();
  g_hash_table_insert (shared_sprites, key, sprites);
  g_object_weak_ref (G_OBJECT (sprites), forget_sprites, key);

  return sprites;
}

static ShkGeometry
get_geometry (ShkSmallBoard *self)
{
  double pixels = self->size * shk_widget_get_scale (GTK_WIDGET (self));
  ShkGeometry geometry = shk_geometry_for_square (shk_look_get_theme (shk_look_get_default ()),
                                                  (int) ceil (pixels / 8));

  geometry.flipped = self->flipped;

  return geometry;
}

static void
shk_small_board_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  *minimum = *natural = SHK_SMALL_BOARD (widget)->size;
}

static void
shk_small_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ShkSmallBoard *self = SHK_SMALL_BOARD (widget);

  shk_sprites_request (self->sprites, shk_look_get_theme (shk_look_get_default ()),
                       get_geometry (self).square, SHK_ALL_PICTURES);
}

static void
shade_light_squares (GtkSnapshot *snapshot, const ShkGeometry *geometry)
{
  SHK_FOREACH_SQUARE (square, ~SHK_DARK_SQUARES)
    {
      graphene_rect_t bounds =
          shk_rect_around (shk_geometry_get_centre (geometry, square), geometry->square);

      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.2F, 0.1F, 0, TINY_SHADE }, &bounds);
    }
}

static void
shk_small_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ShkSmallBoard *self = SHK_SMALL_BOARD (widget);
  ShkGeometry geometry = get_geometry (self);
  float pixel = (float) self->size / (float) (8 * geometry.square);
  float corner = (float) -geometry.margin;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, pixel, pixel);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (corner, corner));
  shk_sprites_snapshot_board (self->sprites, snapshot, shk_geometry_get_size (&geometry));
  if (self->size < 8 * TINY_SQUARE && shk_sprites_are_ready (self->sprites))
    shade_light_squares (snapshot, &geometry);
  SHK_FOREACH_SQUARE (square, shk_position_occupied (&self->position))
    shk_sprites_snapshot_piece (self->sprites, snapshot,
                                shk_position_get_piece (&self->position, square),
                                shk_geometry_get_centre (&geometry, square), geometry.square, 1);
  gtk_snapshot_restore (snapshot);
}

static void
shk_small_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ShkSmallBoard *self = SHK_SMALL_BOARD (object);

  g_assert (id == PROP_SIZE);

  self->size = g_value_get_int (value);
  self->sprites = dup_shared_sprites (self->size);
  shk_sprites_set_owner (self->sprites, GTK_WIDGET (self));
}

static void
shk_small_board_finalize (GObject *object)
{
  g_clear_object (&SHK_SMALL_BOARD (object)->sprites);

  G_OBJECT_CLASS (shk_small_board_parent_class)->finalize (object);
}

static void
shk_small_board_class_init (ShkSmallBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = shk_small_board_set_property;
  object_class->finalize = shk_small_board_finalize;
  widget_class->measure = shk_small_board_measure;
  widget_class->size_allocate = shk_small_board_size_allocate;
  widget_class->snapshot = shk_small_board_snapshot;

  g_object_class_install_property (
      object_class, PROP_SIZE,
      g_param_spec_int ("size", NULL, NULL, 8, 1024, 64,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "smallboard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
shk_small_board_init (ShkSmallBoard *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
shk_small_board_new (int size)
{
  return g_object_new (SHK_TYPE_SMALL_BOARD, "size", size, NULL);
}

void
shk_small_board_set_position (ShkSmallBoard *self, const ShkPosition *position, gboolean flipped)
{
  g_return_if_fail (SHK_IS_SMALL_BOARD (self));

  self->position = position != NULL ? *position : (ShkPosition){ 0 };
  self->flipped = flipped;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
