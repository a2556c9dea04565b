#include "ui/board/shk-sprites.h"

#include "app/shk-properties.h"
#include "draw/shk-draw-process.h"
#include "draw/shk-picture-cache.h"
#include "ui/shk-look.h"
#include "ui/shk-memory.h"

/* A software renderer copies a whole texture to repaint any part of it, so the board is cut up. */
#define TILE_SIZE 128

typedef struct
{
  ShkSheet contents;
  /* Only a first sheet is: the later ones are mostly the passing sizes of a resize. */
  gboolean cached;
  GBytes *pixels;
  GError *error;
  GskRenderNode *board;
  GdkTexture *pieces[SHK_N_PIECES];
} Sheet;

struct _ShkSprites
{
  GObject parent_instance;

  ShkSheet wanted;
  Sheet *sheet;
  /* The latest, if it could not be drawn. */
  Sheet *failed;
  /* The sheet that is awaited, which its task owns. */
  const Sheet *drawing;
};

G_DEFINE_FINAL_TYPE (ShkSprites, shk_sprites, G_TYPE_OBJECT)

static guint drawn_signal;

static void start_drawing (ShkSprites *self);

static void
sheet_free (gpointer data)
{
  Sheet *sheet = data;

  g_clear_object (&sheet->contents.theme);
  g_clear_pointer (&sheet->pixels, g_bytes_unref);
  g_clear_error (&sheet->error);
  g_clear_pointer (&sheet->board, gsk_render_node_unref);
  for (int i = 0; i < SHK_N_PIECES; i++)
    g_clear_object (&sheet->pieces[i]);
  g_free (sheet);
}

static char *
dup_cache_name (const ShkSheet *contents)
{
  g_autofree char *fingerprint = shk_theme_dup_fingerprint (contents->theme);

  return g_strdup_printf ("%s-%d-x%x", fingerprint, contents->square, contents->pictures);
}

/* Shares the sheet's pixels. */
static GdkTexture *
cut_texture (const Sheet *sheet, int picture, int x, int y, int limit)
{
  int side = shk_sheet_get_side (&sheet->contents, picture);
  gsize stride = (gsize) side * SHK_PIXEL_BYTES;
  gsize offset =
      shk_sheet_get_offset (&sheet->contents, picture) + y * stride + (gsize) x * SHK_PIXEL_BYTES;
  g_autoptr (GBytes) part =
      g_bytes_new_from_bytes (sheet->pixels, offset, g_bytes_get_size (sheet->pixels) - offset);

  return gdk_memory_texture_new (MIN (limit, side - x), MIN (limit, side - y), GDK_MEMORY_DEFAULT,
                                 part, stride);
}

static GskRenderNode *
tile_board (const Sheet *sheet)
{
  int size = shk_sheet_get_side (&sheet->contents, SHK_BOARD_PICTURE);
  g_autoptr (GPtrArray) tiles =
      g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);

  for (int y = 0; y < size; y += TILE_SIZE)
    {
      for (int x = 0; x < size; x += TILE_SIZE)
        {
          g_autoptr (GdkTexture) tile = cut_texture (sheet, SHK_BOARD_PICTURE, x, y, TILE_SIZE);
          graphene_rect_t bounds = GRAPHENE_RECT_INIT (x, y, gdk_texture_get_width (tile),
                                                       gdk_texture_get_height (tile));

          g_ptr_array_add (tiles, gsk_texture_node_new (tile, &bounds));
        }
    }

  return gsk_container_node_new ((GskRenderNode **) tiles->pdata, tiles->len);
}

/* Not for the worker, which may run before the toolkit has registered its render nodes. */
static void
cut_sheet (Sheet *sheet)
{
  if (sheet->contents.pictures & SHK_PICTURE_BOARD)
    sheet->board = tile_board (sheet);
  for (ShkPiece piece = 0; piece < SHK_N_PIECES; piece++)
    if (sheet->contents.pictures & SHK_PICTURE_OF (piece))
      sheet->pieces[piece] = cut_texture (sheet, piece, 0, 0, sheet->contents.square);
}

static void
draw_sheet (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Sheet *sheet = data;
  g_autofree char *name = sheet->cached ? dup_cache_name (&sheet->contents) : NULL;

  if (name != NULL)
    sheet->pixels = shk_picture_cache_load (name, shk_sheet_get_size (&sheet->contents));
  if (sheet->pixels == NULL
      && (sheet->pixels = shk_draw_process_draw_sheet (&sheet->contents, &sheet->error)) != NULL
      && name != NULL)
    shk_picture_cache_store_later (name, sheet->pixels);

  g_task_return_pointer (task, sheet, sheet_free);
}

static void
on_sheet_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  ShkSprites *self = SHK_SPRITES (source);

  if (g_task_get_task_data (G_TASK (result)) != self->drawing)
    return;

  Sheet *sheet = g_task_propagate_pointer (G_TASK (result), NULL);

  self->drawing = NULL;
  if (sheet->error == NULL)
    cut_sheet (sheet);
  else if (self->failed == NULL)
    shk_look_report_failure (shk_look_get_default (), sheet->error);

  /* The old pictures are better than none. */
  Sheet **place = sheet->error != NULL && self->sheet != NULL ? &self->failed : &self->sheet;

  g_clear_pointer (&self->failed, sheet_free);
  g_clear_pointer (place, sheet_free);
  *place = sheet;
  shk_memory_queue_trim ();

  g_signal_emit (self, drawn_signal, 0);
  start_drawing (self);
}

static gboolean
is_of (const Sheet *sheet, const ShkSheet *wanted)
{
  return sheet != NULL && sheet->contents.theme == wanted->theme
         && sheet->contents.square == wanted->square
         && (wanted->pictures & ~sheet->contents.pictures) == 0;
}

/* One sheet at a time, so that a resize draws only the sizes that it has time for. Another theme
 * does not wait, since the last may be a slow one. A sheet that failed is not tried again. */
static void
start_drawing (ShkSprites *self)
{
  if ((self->drawing != NULL && self->drawing->contents.theme == self->wanted.theme)
      || is_of (self->sheet, &self->wanted) || is_of (self->failed, &self->wanted))
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_sheet_drawn, NULL);
  Sheet *sheet = g_new0 (Sheet, 1);

  sheet->contents = self->wanted;
  g_object_ref (sheet->contents.theme);
  sheet->cached = self->sheet == NULL;
  self->drawing = sheet;
  g_task_set_task_data (task, sheet, NULL);
  g_task_run_in_thread (task, draw_sheet);
}

static void
shk_sprites_finalize (GObject *object)
{
  ShkSprites *self = SHK_SPRITES (object);

  g_clear_object (&self->wanted.theme);
  g_clear_pointer (&self->sheet, sheet_free);
  g_clear_pointer (&self->failed, sheet_free);

  G_OBJECT_CLASS (shk_sprites_parent_class)->finalize (object);
}

static void
shk_sprites_class_init (ShkSpritesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_sprites_finalize;

  drawn_signal = shk_class_install_signal (klass, "drawn", 0);
}

static void
shk_sprites_init (ShkSprites *self)
{
}

ShkSprites *
shk_sprites_new (void)
{
  return g_object_new (SHK_TYPE_SPRITES, NULL);
}

void
shk_sprites_set_owner (ShkSprites *self, GtkWidget *owner)
{
  g_signal_connect_object (self, "drawn", G_CALLBACK (gtk_widget_queue_draw), owner,
                           G_CONNECT_SWAPPED);
  g_signal_connect (owner, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
  g_signal_connect_object (shk_look_get_default (), "changed",
                           G_CALLBACK (gtk_widget_queue_allocate), owner, G_CONNECT_SWAPPED);
}

void
shk_sprites_request (ShkSprites *self, ShkTheme *theme, int square, guint pictures)
{
  g_return_if_fail (SHK_IS_SPRITES (self) && SHK_IS_THEME (theme) && square > 0);

  g_set_object (&self->wanted.theme, theme);
  self->wanted.square = square;
  self->wanted.pictures = pictures;
  if (pictures != 0)
    start_drawing (self);
}

int
shk_sprites_get_requested_square (ShkSprites *self)
{
  return self->wanted.square;
}

gboolean
shk_sprites_are_ready (ShkSprites *self)
{
  return self->sheet != NULL;
}

void
shk_sprites_snapshot_board (ShkSprites *self, GtkSnapshot *snapshot, double size)
{
  graphene_rect_t bounds;

  if (self->sheet == NULL || self->sheet->board == NULL)
    return;

  gsk_render_node_get_bounds (self->sheet->board, &bounds);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, (float) size / bounds.size.width,
                      (float) size / bounds.size.height);
  gtk_snapshot_append_node (snapshot, self->sheet->board);
  gtk_snapshot_restore (snapshot);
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

  if (self->sheet == NULL || piece == SHK_NO_PIECE || self->sheet->pieces[piece] == NULL)
    return;

  gtk_snapshot_push_opacity (snapshot, opacity);
  gtk_snapshot_append_texture (snapshot, self->sheet->pieces[piece], &bounds);
  gtk_snapshot_pop (snapshot);
}
