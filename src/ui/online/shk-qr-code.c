#include "ui/online/shk-qr-code.h"

#include <glib/gi18n.h>

#include "net/shk-invite.h"

/* In modules, as the standard asks. */
#define QUIET_ZONE 4
/* In pixels. */
#define LARGEST_SIZE 250

struct _ShkQrCode
{
  GtkWidget parent_instance;

  GStrv rows;
  int n_rows;
};

G_DEFINE_FINAL_TYPE (ShkQrCode, shk_qr_code, GTK_TYPE_WIDGET)

static int
get_module_size (ShkQrCode *self)
{
  return LARGEST_SIZE / (self->n_rows + 2 * QUIET_ZONE);
}

static void
shk_qr_code_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  ShkQrCode *self = SHK_QR_CODE (widget);

  *minimum = *natural = get_module_size (self) * (self->n_rows + 2 * QUIET_ZONE);
}

/* As one path, which leaves no seams between modules at a fractional scale. */
static void
shk_qr_code_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ShkQrCode *self = SHK_QR_CODE (widget);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_scale (cr, get_module_size (self), get_module_size (self));
  for (int y = 0; y < self->n_rows; y++)
    for (int x = 0; x < self->n_rows; x++)
      if (self->rows[y][x] == '1')
        cairo_rectangle (cr, QUIET_ZONE + x, QUIET_ZONE + y, 1, 1);

  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
shk_qr_code_finalize (GObject *object)
{
  g_strfreev (SHK_QR_CODE (object)->rows);

  G_OBJECT_CLASS (shk_qr_code_parent_class)->finalize (object);
}

static void
shk_qr_code_class_init (ShkQrCodeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_qr_code_finalize;
  widget_class->measure = shk_qr_code_measure;
  widget_class->snapshot = shk_qr_code_snapshot;

  gtk_widget_class_set_css_name (widget_class, "qrcode");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
shk_qr_code_init (ShkQrCode *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("QR code of the invite link"), -1);
}

GtkWidget *
shk_qr_code_new (const char *text)
{
  GStrv rows = shk_invite_draw_qr_code (text);

  if (rows == NULL)
    return NULL;

  ShkQrCode *self = g_object_new (SHK_TYPE_QR_CODE, NULL);

  self->rows = rows;
  self->n_rows = g_strv_length (rows);

  return GTK_WIDGET (self);
}
