#pragma once

#include "play/shk-match.h"

/* Explains each of the surprising rules once in a user's life: when either side first uses it in a
 * match, or a person first has to. Its "text" stays until a person's next move, and is NULL while
 * there is nothing to explain. */
#define SHK_TYPE_TIPS (shk_tips_get_type ())
G_DECLARE_FINAL_TYPE (ShkTips, shk_tips, SHK, TIPS, GObject)

ShkTips *shk_tips_new (ShkMatch *match);
