#include "draw/shk-theme.h"

#include <glib/gi18n.h>
#include <string.h>

#include "draw/shk-picture.h"

#define FORMAT_VERSION 1
#define DESCRIPTION_FILE "theme.ini"
#define MAX_FILE_BYTES ((goffset) 8 * 1024 * 1024)

/* In pixels: about the largest that a window or a diagram asks for. */
#define BOARD_SIDE 1024
#define PIECE_SIDE 256

#define BOARD_PICTURE SHK_N_PIECES
#define N_PICTURES (SHK_N_PIECES + 1)

struct _ShkTheme
{
  GObject parent_instance;

  char *id;
  char *name;
  double frame;
  double corner;
  ShkColor colors[SHK_N_COLORS];
  /* Kept as text, because a parsed SVG cannot be shared between threads. */
  GBytes *pictures[N_PICTURES];
};

G_DEFINE_FINAL_TYPE (ShkTheme, shk_theme, G_TYPE_OBJECT)

static const char *const picture_files[N_PICTURES] = {
  [SHK_WHITE_MAN] = "white-man.svg", [SHK_WHITE_KING] = "white-king.svg",
  [SHK_BLACK_MAN] = "black-man.svg", [SHK_BLACK_KING] = "black-king.svg",
  [BOARD_PICTURE] = "board.svg",
};

static const struct
{
  const char *key;
  const char *fallback;
} color_keys[SHK_N_COLORS] = {
  [SHK_COLOR_COORDINATES] = { "Coordinates", "#ffffff" },
  [SHK_COLOR_LAST_MOVE] = { "LastMove", "#f6d32d55" },
  [SHK_COLOR_SELECTION] = { "Selection", "#57e38988" },
  [SHK_COLOR_TARGET] = { "Target", "#8ff0a4" },
  [SHK_COLOR_RING] = { "Ring", "#ffa348" },
  [SHK_COLOR_FOCUS] = { "Focus", "#99c1f1" },
  [SHK_COLOR_ARROW] = { "Arrow", "#33d17a" },
};

static void
shk_theme_finalize (GObject *object)
{
  ShkTheme *self = SHK_THEME (object);

  g_free (self->id);
  g_free (self->name);
  for (int i = 0; i < N_PICTURES; i++)
    g_clear_pointer (&self->pictures[i], g_bytes_unref);

  G_OBJECT_CLASS (shk_theme_parent_class)->finalize (object);
}

static void
shk_theme_class_init (ShkThemeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_theme_finalize;
}

static void
shk_theme_init (ShkTheme *self)
{
}

static GBytes *
read_file (GFile *folder, const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "standard::type,standard::size", 0, NULL, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("%s is missing"), name);
      return NULL;
    }
  if (g_file_info_get_size (info) > MAX_FILE_BYTES)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("%s is larger than 8 MB"), name);
      return NULL;
    }

  return g_file_load_bytes (file, NULL, NULL, error);
}

static gboolean
parse_color (const char *text, ShkColor *color)
{
  gsize length = strlen (text);
  guint64 bits;

  if (text[0] != '#' || (length != 7 && length != 9)
      || !g_ascii_string_to_unsigned (text + 1, 16, 0, G_MAXUINT32, &bits, NULL))
    return FALSE;

  if (length == 7)
    bits = bits << 8 | 0xFF;
  color->red = (float) (bits >> 24) / 255;
  color->green = (float) (bits >> 16 & 0xFF) / 255;
  color->blue = (float) (bits >> 8 & 0xFF) / 255;
  color->alpha = (float) (bits & 0xFF) / 255;

  return TRUE;
}

static gboolean
read_colors (ShkTheme *self, GKeyFile *keys, GError **error)
{
  for (int i = 0; i < SHK_N_COLORS; i++)
    {
      g_autofree char *text = g_key_file_get_string (keys, "Colors", color_keys[i].key, NULL);

      if (!parse_color (text != NULL ? g_strstrip (text) : color_keys[i].fallback,
                        &self->colors[i]))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("%s must be a color such as #ffa348"), color_keys[i].key);
          return FALSE;
        }
    }

  return TRUE;
}

static gboolean
read_length (GKeyFile *keys, const char *key, double *length, GError **error)
{
  g_autoptr (GError) parse_error = NULL;

  if (!g_key_file_has_key (keys, "Theme", key, NULL))
    return TRUE;

  *length = g_key_file_get_double (keys, "Theme", key, &parse_error);
  if (parse_error == NULL && *length >= 0 && *length <= 1)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("%s must be a number from 0 to 1"),
               key);
  return FALSE;
}

static gboolean
parse_description (ShkTheme *self, GBytes *text, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  gsize length;
  const char *data = g_bytes_get_data (text, &length);
  /* Some editors start a file with a byte order mark. */
  gsize skip = length >= 3 && memcmp (data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;

  if (length > 0
      && !g_key_file_load_from_data (keys, data + skip, length - skip, G_KEY_FILE_NONE, error))
    return FALSE;

  if (g_key_file_get_integer (keys, "Theme", "Version", NULL) != FORMAT_VERSION)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                   _ ("This version of Shashki needs the line Version=%d under [Theme]"),
                   FORMAT_VERSION);
      return FALSE;
    }

  if (self->name == NULL)
    self->name = g_key_file_get_locale_string (keys, "Theme", "Name", NULL, NULL);
  if (self->name == NULL)
    self->name = g_filename_display_name (self->id);

  return read_length (keys, "Frame", &self->frame, error)
         && read_length (keys, "Corner", &self->corner, error) && read_colors (self, keys, error);
}

ShkTheme *
shk_theme_load (GFile *folder, const char *name, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (folder), NULL);

  g_autoptr (ShkTheme) self = g_object_new (SHK_TYPE_THEME, NULL);
  g_autoptr (GBytes) description = read_file (folder, DESCRIPTION_FILE, error);

  self->id = g_file_get_basename (folder);
  self->name = g_strdup (name);

  if (description == NULL)
    return NULL;
  if (!parse_description (self, description, error))
    {
      g_prefix_error (error, "%s: ", DESCRIPTION_FILE);
      return NULL;
    }

  for (int i = 0; i < N_PICTURES; i++)
    {
      self->pictures[i] = read_file (folder, picture_files[i], error);
      if (self->pictures[i] == NULL)
        return NULL;
    }

  return g_steal_pointer (&self);
}

gboolean
shk_theme_check (ShkTheme *self, GError **error)
{
  g_return_val_if_fail (SHK_IS_THEME (self), FALSE);

  for (int i = 0; i < N_PICTURES; i++)
    if (!shk_picture_check (self->pictures[i], i == BOARD_PICTURE ? BOARD_SIDE : PIECE_SIDE, error))
      {
        g_prefix_error (error, "%s: ", picture_files[i]);
        return FALSE;
      }

  return TRUE;
}

const char *
shk_theme_get_id (ShkTheme *self)
{
  return self->id;
}

const char *
shk_theme_get_name (ShkTheme *self)
{
  return self->name;
}

ShkColor
shk_theme_get_color (ShkTheme *self, ShkColorRole role)
{
  return self->colors[role];
}

double
shk_theme_get_frame (ShkTheme *self)
{
  return self->frame;
}

double
shk_theme_get_corner (ShkTheme *self)
{
  return self->corner;
}

char *
shk_theme_dup_fingerprint (ShkTheme *self)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  g_checksum_update (checksum, (const guchar *) &self->frame, sizeof self->frame);
  for (int i = 0; i < N_PICTURES; i++)
    g_checksum_update (checksum, g_bytes_get_data (self->pictures[i], NULL),
                       (gssize) g_bytes_get_size (self->pictures[i]));

  return g_strdup (g_checksum_get_string (checksum));
}

static void
paint_or_warn (ShkTheme *self, int picture, cairo_t *cr, double x, double y, double side)
{
  g_autoptr (GError) error = NULL;

  if (!shk_picture_paint (self->pictures[picture], cr, x, y, side, &error))
    g_warning ("Cannot draw %s of the theme %s: %s", picture_files[picture], self->id,
               error->message);
}

void
shk_theme_paint_board (ShkTheme *self, cairo_t *cr, double x, double y, double square)
{
  g_return_if_fail (SHK_IS_THEME (self));

  double frame = self->frame * square;

  paint_or_warn (self, BOARD_PICTURE, cr, x - frame, y - frame, 8 * square + 2 * frame);
}

void
shk_theme_paint_piece (ShkTheme *self,
                       cairo_t *cr,
                       ShkPiece piece,
                       double x,
                       double y,
                       double square)
{
  g_return_if_fail (SHK_IS_THEME (self) && piece < SHK_N_PIECES);

  paint_or_warn (self, piece, cr, x, y, square);
}
