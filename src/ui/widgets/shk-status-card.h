#pragma once

#include <gtk/gtk.h>

typedef enum
{
  SHK_TONE_PLAIN,
  SHK_TONE_WARNING,
  SHK_TONE_RESULT,
  SHK_TONE_TIP,
  SHK_TONE_VICTORY,
  SHK_TONE_PRAISE,
} ShkTone;

/* The style class that a "status-card" has for it; NULL for the plain one. */
const char *shk_tone_get_style (ShkTone tone);

typedef struct
{
  ShkTone tone;
  const char *title;
  /* The rest may be NULL. */
  const char *body;
  const char *button_label;
  const char *button_action;
  /* A lesser choice. The buttons go under the text if there are two, or if that is less tall. */
  const char *other_label;
  const char *other_action;
} ShkStatus;

/* A line or two beside the board on how things stand, so that nothing has to cover it. */
#define SHK_TYPE_STATUS_CARD (shk_status_card_get_type ())
G_DECLARE_FINAL_TYPE (ShkStatusCard, shk_status_card, SHK, STATUS_CARD, GtkWidget)

void shk_status_card_show (ShkStatusCard *self, const ShkStatus *status);

/* The title and the body, for a screen reader. */
char *shk_status_card_dup_text (ShkStatusCard *self);
