#pragma once

#include <adwaita.h>

/* What the stronger of two players gives up in a new game. */
#define SHK_TYPE_ODDS_GROUP (shk_odds_group_get_type ())
G_DECLARE_FINAL_TYPE (ShkOddsGroup, shk_odds_group, SHK, ODDS_GROUP, AdwPreferencesGroup)

void shk_odds_group_set_names (ShkOddsGroup *self, const char *first, const char *second);

/* Time can be given only with a clock, and men only from the usual position. */
void shk_odds_group_allow (ShkOddsGroup *self, gboolean men, gboolean time);

gboolean shk_odds_group_is_unfolded (ShkOddsGroup *self);

/* Makes the choices the settings for new games. */
void shk_odds_group_save (ShkOddsGroup *self);
