#pragma once

#include <gtk/gtk.h>

/* A QR code with its quiet zone, in whole pixels. */
#define SHK_TYPE_QR_CODE (shk_qr_code_get_type ())
G_DECLARE_FINAL_TYPE (ShkQrCode, shk_qr_code, SHK, QR_CODE, GtkWidget)

/* NULL without libqrencode, or if @text is too long for a code that a camera could read off the
 * screen. */
GtkWidget *shk_qr_code_new (const char *text);
