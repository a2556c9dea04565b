#include "ui/board/shk-sprites.h"

#include "ui/shk-look.h"

typedef struct
{
  ShkTheme *theme;
  int square;
  GdkTexture *board;
  GdkTexture *pieces[SHK_N_PIECES];
} Sheet;

struct _ShkSprites
{
  GObject parent_instance;

  GtkWidget *owner;
  gboolean with_board;
  ShkTheme *wanted_theme;
  int wanted_square;
  Sheet *sheet;
  gboolean drawing;
};

G_DEFINE_FINAL_TYPE (ShkSprites, shk_sprites, G_TYPE_OBJECT)

static void start_drawing (ShkSprites *self);

static void
sheet_free (gpointer data)
{
  Sheet *sheet = data;

  g_clear_object (&sheet->theme);
  g_clear_object (&sheet->board);
  for (int i = 0; i < SHK_N_PIECES; i++)
    g_clear_object (&sheet->pieces[i]);
  g_free (sheet);
}

/* SHK_NO_PIECE draws the board. */
static GdkTexture *
draw_texture (const Sheet *sheet, ShkPiece piece)
{
  ShkGeometry geometry = shk_geometry_for_square (sheet->theme, sheet->square);
  int size = piece == SHK_NO_PIECE ? shk_geometry_get_size (&geometry) : sheet->square;
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, size);
  guchar *pixels = g_malloc0_n (size, stride);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, size, size, stride);
  cairo_t *cr = cairo_create (surface);

  if (piece == SHK_NO_PIECE)
    shk_theme_paint_board (sheet->theme, cr, geometry.margin, geometry.margin, sheet->square);
  else
    shk_theme_paint_piece (sheet->theme, cr, piece, 0, 0, sheet->square);

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) size * stride);

  return gdk_memory_texture_new (size, size, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
draw_sheet (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Sheet *sheet = data;

  if (SHK_SPRITES (source)->with_board)
    sheet->board = draw_texture (sheet, SHK_NO_PIECE);
  for (ShkPiece piece = 0; piece < SHK_N_PIECES; piece++)
    sheet->pieces[piece] = draw_texture (sheet, piece);

  g_task_return_pointer (task, sheet, sheet_free);
}

static void
on_sheet_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  ShkSprites *self = SHK_SPRITES (source);

  g_clear_pointer (&self->sheet, sheet_free);
  self->sheet = g_task_propagate_pointer (G_TASK (result), NULL);
  self->drawing = FALSE;

  if (self->owner != NULL)
    {
      gtk_widget_queue_draw (self->owner);
      start_drawing (self);
    }
}

/* One sheet at a time, so that a resize draws only the sizes that it has time for. */
static void
start_drawing (ShkSprites *self)
{
  if (self->drawing
      || (self->sheet != NULL && self->sheet->theme == self->wanted_theme
          && self->sheet->square == self->wanted_square))
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_sheet_drawn, NULL);
  Sheet *sheet = g_new0 (Sheet, 1);

  sheet->theme = g_object_ref (self->wanted_theme);
  sheet->square = self->wanted_square;
  self->drawing = TRUE;
  g_task_set_task_data (task, sheet, NULL);
  g_task_run_in_thread (task, draw_sheet);
}

static void
shk_sprites_finalize (GObject *object)
{
  ShkSprites *self = SHK_SPRITES (object);

  g_clear_weak_pointer (&self->owner);
  g_clear_object (&self->wanted_theme);
  g_clear_pointer (&self->sheet, sheet_free);

  G_OBJECT_CLASS (shk_sprites_parent_class)->finalize (object);
}

static void
shk_sprites_class_init (ShkSpritesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_sprites_finalize;
}

static void
shk_sprites_init (ShkSprites *self)
{
}

ShkSprites *
shk_sprites_new (GtkWidget *owner, gboolean with_board)
{
  ShkSprites *self = g_object_new (SHK_TYPE_SPRITES, NULL);

  g_set_weak_pointer (&self->owner, owner);
  self->with_board = with_board;

  g_signal_connect (owner, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
  g_signal_connect_object (shk_look_get_default (), "changed",
                           G_CALLBACK (gtk_widget_queue_allocate), owner, G_CONNECT_SWAPPED);

  return self;
}

void
shk_sprites_request (ShkSprites *self, ShkTheme *theme, int square)
{
  g_return_if_fail (SHK_IS_SPRITES (self) && SHK_IS_THEME (theme) && square > 0);

  g_set_object (&self->wanted_theme, theme);
  self->wanted_square = square;
  start_drawing (self);
}

gboolean
shk_sprites_are_ready (ShkSprites *self)
{
  return self->sheet != NULL;
}

void
shk_sprites_snapshot_board (ShkSprites *self, GtkSnapshot *snapshot, double size)
{
  graphene_rect_t bounds = shk_rect_around ((ShkPoint){ size / 2, size / 2 }, size);

  if (self->sheet != NULL)
    gtk_snapshot_append_texture (snapshot, self->sheet->board, &bounds);
}

void
shk_sprites_snapshot_piece (ShkSprites *self,
                            GtkSnapshot *snapshot,
                            ShkPiece piece,
                            ShkPoint centre,
                            double size,
                            double opacity)
{
  graphene_rect_t bounds = shk_rect_around (centre, size);

  if (self->sheet == NULL || piece == SHK_NO_PIECE)
    return;

  gtk_snapshot_push_opacity (snapshot, opacity);
  gtk_snapshot_append_texture (snapshot, self->sheet->pieces[piece], &bounds);
  gtk_snapshot_pop (snapshot);
}
