#pragma once

#include "tools/match/options.h"
#include "tools/match/report.h"

/* Keeps a process of each entrant, and sees them through one game at a time. */
typedef struct _ShkGameRunner ShkGameRunner;

ShkGameRunner *shk_game_runner_new (const ShkOptions *options);
void shk_game_runner_free (ShkGameRunner *runner);

/* Plays on from the opening in @report, and fills in the rest. An engine at fault loses and is
 * started anew for the next game; only one that cannot be started is an error. */
gboolean shk_game_runner_play (ShkGameRunner *runner, ShkReport *report, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkGameRunner, shk_game_runner_free)
