#include "ui/widgets/shk-piece-row.h"

#include <math.h>
#include <string.h>

#include "ui/board/shk-sprites.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/shk-look.h"

/* From one piece to the next, in pieces, when there is room. */
#define STRIDE 0.5

/* In pieces, and then in pixels, so that a small piece still has a rim. */
#define RIM_SIZE 0.8
#define RIM_MARGIN 2.5

static const char piece_letters[SHK_N_PIECES + 1] = "wWbB";

struct _ShkPieceRow
{
  GtkWidget parent_instance;

  ShkSprites *sprites;
  char *letters;
  int size;
};

G_DEFINE_FINAL_TYPE (ShkPieceRow, shk_piece_row, GTK_TYPE_WIDGET)

enum
{
  PROP_PIECES = 1,
  PROP_SIZE,
  N_PROPERTIES
};

static ShkPiece
get_piece (ShkPieceRow *self, int index)
{
  return (ShkPiece) strcspn (piece_letters, (char[]){ self->letters[index], '\0' });
}

static int
count_gaps (ShkPieceRow *self)
{
  return MAX ((int) strlen (self->letters) - 1, 0);
}

static void
shk_piece_row_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  ShkPieceRow *self = SHK_PIECE_ROW (widget);

  *minimum = *natural = self->size;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural += (int) ceil (count_gaps (self) * self->size * STRIDE);
}

static void
shk_piece_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ShkPieceRow *self = SHK_PIECE_ROW (widget);
  guint pictures = 0;

  for (int i = 0; self->letters[i] != '\0'; i++)
    pictures |= SHK_PICTURE_OF (get_piece (self, i));

  shk_sprites_request (self->sprites, shk_look_get_theme (shk_look_get_default ()),
                       (int) round (self->size * shk_widget_get_scale (widget)), pictures);
}

/* Without a light rim, a black piece vanishes into a dark window and into its neighbours. */
static void
snapshot_rim (GtkSnapshot *snapshot, ShkPoint centre, double size)
{
  const GdkRGBA light = { 1, 1, 1, 0.6F };
  graphene_rect_t bounds = shk_rect_around (centre, size);
  float width = (float) size / 8;
  GskRoundedRect rim;

  gsk_rounded_rect_init_from_rect (&rim, &bounds, (float) size / 2);
  gtk_snapshot_append_border (snapshot, &rim, (float[4]){ width, width, width, width },
                              (GdkRGBA[4]){ light, light, light, light });
}

static void
shk_piece_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ShkPieceRow *self = SHK_PIECE_ROW (widget);
  double room = gtk_widget_get_width (widget) - self->size;
  double stride = MIN (self->size * STRIDE, room / MAX (count_gaps (self), 1));
  double top = floor ((gtk_widget_get_height (widget) - self->size) / 2.0);

  for (int i = 0; self->letters[i] != '\0'; i++)
    {
      ShkPoint centre = { round (i * stride) + self->size / 2.0, top + self->size / 2.0 };

      snapshot_rim (snapshot, centre, self->size * RIM_SIZE + RIM_MARGIN);
      shk_sprites_snapshot_piece (self->sprites, snapshot, get_piece (self, i), centre, self->size,
                                  1);
    }
}

static void
shk_piece_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ShkPieceRow *self = SHK_PIECE_ROW (object);

  if (id == PROP_PIECES)
    shk_piece_row_set_pieces (self, g_value_get_string (value));
  else if (id == PROP_SIZE)
    self->size = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
shk_piece_row_finalize (GObject *object)
{
  ShkPieceRow *self = SHK_PIECE_ROW (object);

  g_clear_object (&self->sprites);
  g_free (self->letters);

  G_OBJECT_CLASS (shk_piece_row_parent_class)->finalize (object);
}

static void
shk_piece_row_class_init (ShkPieceRowClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = shk_piece_row_set_property;
  object_class->finalize = shk_piece_row_finalize;
  widget_class->measure = shk_piece_row_measure;
  widget_class->size_allocate = shk_piece_row_size_allocate;
  widget_class->snapshot = shk_piece_row_snapshot;

  g_object_class_install_property (object_class, PROP_PIECES,
                                   g_param_spec_string ("pieces", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_SIZE,
                                   g_param_spec_int ("size", NULL, NULL, 1, 512, 32, flags));

  gtk_widget_class_set_css_name (widget_class, "pieces");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
shk_piece_row_init (ShkPieceRow *self)
{
  self->sprites = shk_sprites_new ();
  shk_sprites_set_owner (self->sprites, GTK_WIDGET (self));
}

void
shk_piece_row_set_pieces (ShkPieceRow *self, const char *letters)
{
  g_return_if_fail (SHK_IS_PIECE_ROW (self) && letters != NULL);

  if (g_strcmp0 (self->letters, letters) == 0)
    return;

  g_free (self->letters);
  self->letters = g_strdup (letters);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

char
shk_piece_get_letter (ShkPiece piece)
{
  return piece_letters[piece];
}
