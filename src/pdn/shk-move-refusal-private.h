#pragma once

#include "pdn/shk-move-pattern-private.h"

/* Each sets an error that says why a written move cannot be played, and returns FALSE. */

gboolean shk_move_refuse_illegal (const ShkMovePattern *pattern,
                                  const ShkPosition *position,
                                  GError **error);

/* @candidates is an array of ShkRoute. */
gboolean shk_move_refuse_ambiguous (GArray *candidates, GError **error);
