#pragma once

#include <gtk/gtk.h>

#include "store/shk-streak.h"

/* The current and best streak, the last seven days, and what keeps it going. */
#define SHK_TYPE_STREAK_CARD (shk_streak_card_get_type ())
G_DECLARE_FINAL_TYPE (ShkStreakCard, shk_streak_card, SHK, STREAK_CARD, GtkBox)

void shk_streak_card_show (ShkStreakCard *self, const ShkStreak *streak);
