#pragma once

#include "tools/match/options.h"
#include "tools/match/report.h"

/* The totals of the games so far, for the first entrant. */
typedef struct _ShkStandings ShkStandings;

ShkStandings *shk_standings_new (const ShkOptions *options);
void shk_standings_free (ShkStandings *standings);

/* Games may come in any order, but each only once. */
void shk_standings_add (ShkStandings *standings, const ShkReport *report);
gboolean shk_standings_has_game (const ShkStandings *standings, guint index);

/* Whether the sequential test has given its verdict, which later games do not take back. */
gboolean shk_standings_is_decided (const ShkStandings *standings);

/* One line, and several. */
char *shk_standings_format_progress (const ShkStandings *standings);
char *shk_standings_format_summary (const ShkStandings *standings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkStandings, shk_standings_free)
