#pragma once

#include "play/shk-player.h"

/* Someone at this screen. It emits "draw-asked" when the window should put a draw offer to them. */
#define SHK_TYPE_PERSON (shk_person_get_type ())
G_DECLARE_FINAL_TYPE (ShkPerson, shk_person, SHK, PERSON, GObject)

ShkPlayer *shk_person_new (void);

/* Each does nothing unless its question is still open. */
void shk_person_move (ShkPerson *self, const ShkRoute *route);
void shk_person_answer_draw (ShkPerson *self, gboolean accepted);
