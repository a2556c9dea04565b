#pragma once

#include "coach/analysis/shk-assessment.h"
#include "engine/shk-engine.h"

#define SHK_N_CANDIDATES 3

/* One of the best moves, and the play that follows it. */
typedef struct
{
  ShkAssessment assessment;
  guint length;
  ShkRoute routes[SHK_MAX_LINE_LENGTH];
} ShkCandidate;

/* What the engine makes of a position. A plain value. */
typedef struct
{
  ShkAssessment assessment;
  /* Zero where the game has ended. */
  guint n_candidates;
  ShkCandidate candidates[SHK_N_CANDIDATES];
} ShkAnalysis;

typedef void (*ShkAnalysisFunc) (const ShkAnalysis *analysis, gpointer data);

/* Blocks while @engine, which has been given @tables, searches the game's latest position for up to
 * @nodes on each thread. @report is called at every new depth. */
void shk_analyze (const ShkGame *game,
                  ShkEngine *engine,
                  ShkTablebase *tables,
                  guint64 nodes,
                  ShkAnalysisFunc report,
                  gpointer data,
                  GCancellable *cancellable);
