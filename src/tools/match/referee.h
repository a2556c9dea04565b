#pragma once

#include "tools/match/options.h"
#include "tools/match/report.h"

/* Keeps a process of each entrant, and sees them through one game at a time. */
typedef struct _ShkReferee ShkReferee;

ShkReferee *shk_referee_new (const ShkOptions *options);
void shk_referee_free (ShkReferee *referee);

/* Plays on from the opening in @report, and fills in the rest. An engine at fault loses and is
 * started anew for the next game; only one that cannot be started is an error. */
gboolean shk_referee_play (ShkReferee *referee, ShkReport *report, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkReferee, shk_referee_free)
