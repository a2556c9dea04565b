#include "coach/analysis/shk-analysis.h"

#include "engine/shk-score.h"
#include "rules/shk-movegen.h"

#define FINISH_NODES 400000

typedef struct
{
  const ShkGame *game;
  ShkTablebase *tables;
  ShkResult proved;
  /* Empty unless the end of a won ending is in sight. */
  ShkLine finish;
  ShkAnalysisFunc report;
  gpointer data;
} Inquiry;

static void
add_candidate (ShkAnalysis *analysis, const Inquiry *inquiry, const ShkLine *line)
{
  ShkCandidate *candidate = &analysis->candidates[analysis->n_candidates++];
  ShkPosition position = *shk_game_get_position (inquiry->game);

  candidate->length = line->length;
  for (guint i = 0; i < line->length; i++)
    {
      candidate->routes[i] = shk_position_find_route (&position, &line->moves[i]);
      position = shk_position_after (&position, &line->moves[i]);
    }

  candidate->assessment =
      shk_assess_move (inquiry->game, &candidate->routes[0], line->score, inquiry->tables);
}

/* A best move that draws proves no draw while another may yet turn out to win. */
static ShkAssessment
assess_position (const ShkAnalysis *analysis, const Inquiry *inquiry)
{
  ShkAssessment best = analysis->candidates[0].assessment;
  g_auto (ShkMoveList) moves;

  shk_move_list_init (&moves);
  shk_position_list_moves (shk_game_get_position (inquiry->game), &moves);

  gboolean all_proved = moves.length == analysis->n_candidates;

  for (guint i = 0; i < analysis->n_candidates; i++)
    all_proved &= analysis->candidates[i].assessment.result != SHK_RESULT_NONE;

  if (inquiry->proved == SHK_RESULT_DRAW)
    return (ShkAssessment){ SHK_SCORE_DRAW, SHK_RESULT_DRAW };
  if (best.result == SHK_RESULT_DRAW && !all_proved)
    best.result = SHK_RESULT_NONE;

  return best;
}

static void
on_progress (const ShkSearchProgress *progress, gpointer data)
{
  const Inquiry *inquiry = data;
  const ShkLine *finish = &inquiry->finish;
  ShkAnalysis analysis = { 0 };

  if (finish->length > 0)
    add_candidate (&analysis, inquiry, finish);

  for (guint i = 0; i < progress->n_lines && analysis.n_candidates < SHK_N_CANDIDATES; i++)
    if (finish->length == 0 || !shk_move_equal (&finish->moves[0], &progress->lines[i].moves[0]))
      add_candidate (&analysis, inquiry, &progress->lines[i]);

  analysis.assessment = assess_position (&analysis, inquiry);
  inquiry->report (&analysis, inquiry->data);
}

/* A search for several lines stops at the tables; only one for the best move plays through them. */
static void
look_for_finish (Inquiry *inquiry, ShkEngine *engine, GCancellable *cancellable)
{
  ShkRequest request = { .nodes = FINISH_NODES, .analysis = TRUE };
  ShkSearchResult result;

  if (shk_engine_choose_move (engine, inquiry->game, &request, cancellable, &result)
      && shk_score_is_finish (result.score))
    inquiry->finish = result.line;
}

static void
report_ending (const Inquiry *inquiry)
{
  int half_points = (int) shk_result_get_half_points (inquiry->proved, SHK_WHITE);
  ShkAnalysis analysis = { .assessment = { (half_points - 1) * SHK_SCORE_WIN, inquiry->proved } };

  inquiry->report (&analysis, inquiry->data);
}

void
shk_analyze (const ShkGame *game,
             ShkEngine *engine,
             ShkTablebase *tables,
             guint64 nodes,
             ShkAnalysisFunc report,
             gpointer data,
             GCancellable *cancellable)
{
  guint n_plies = shk_game_get_n_plies (game);
  /* A draw that has only just come about is reported as the game's end. */
  g_autoptr (ShkGame) judged = shk_game_ignores_draw (game, n_plies)
                                   ? shk_game_dup_live (game, n_plies)
                                   : shk_game_copy (game);
  Inquiry inquiry = { judged, tables, shk_prove_result (judged, tables), .report = report,
                      .data = data };
  ShkRequest request = { .nodes = nodes,
                         .analysis = TRUE,
                         .n_lines = SHK_N_CANDIDATES,
                         .on_progress = on_progress,
                         .progress_data = &inquiry };
  ShkSearchResult result;

  if (shk_game_get_outcome (judged).result != SHK_RESULT_NONE)
    {
      report_ending (&inquiry);
      return;
    }

  if (inquiry.proved != SHK_RESULT_NONE && inquiry.proved != SHK_RESULT_DRAW)
    look_for_finish (&inquiry, engine, cancellable);
  shk_engine_choose_move (engine, judged, &request, cancellable, &result);
}
