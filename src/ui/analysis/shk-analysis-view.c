#include "ui/analysis/shk-analysis-view.h"

#include <glib/gi18n.h>

#include "app/shk-properties.h"
#include "coach/analysis/shk-analyser.h"
#include "coach/analysis/shk-opening-names.h"
#include "coach/review/shk-chances.h"
#include "coach/shk-coach-phrases.h"
#include "ui/analysis/shk-chances-bar.h"
#include "ui/compat/shk-on-screen.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/shk-memory.h"

#define SPOKEN_PLIES 4

/* The arrows after the first fade with the chances that their moves give up. */
#define RIVAL_STRENGTH 0.6
#define LEAST_STRENGTH 0.25

typedef struct
{
  GtkWidget *button;
  GtkLabel *score;
  GtkLabel *moves;
} Row;

struct _ShkAnalysisView
{
  GtkBox parent_instance;

  ShkChancesBar *bar;
  GtkLabel *assessment;
  GtkLabel *opening;
  GtkWidget *candidates;
  Row rows[SHK_N_CANDIDATES];

  ShkBoard *board;
  ShkAnalyser *analyser;
  ShkGame *game;
  /* Lags behind the analyser while a line has the focus. Empty until there is an answer. */
  ShkAnalysis shown;
  gboolean announced;
};

G_DEFINE_FINAL_TYPE (ShkAnalysisView, shk_analysis_view, GTK_TYPE_BOX)

static guint move_chosen_signal;

static void
draw_arrows (ShkAnalysisView *self)
{
  const ShkAnalysis *analysis = &self->shown;
  double best = shk_chances_from_score (analysis->assessment.score);
  ShkArrow arrows[SHK_N_CANDIDATES];

  for (guint i = 0; i < analysis->n_candidates; i++)
    {
      const ShkCandidate *candidate = &analysis->candidates[i];
      double loss = ABS (best - shk_chances_from_score (candidate->assessment.score));

      arrows[i] = (ShkArrow){ candidate->routes[0],
                              i > 0 ? MAX (RIVAL_STRENGTH - loss, LEAST_STRENGTH) : 1 };
    }

  shk_board_point_out (self->board, 0, arrows, analysis->n_candidates);
}

static char *
describe (ShkAnalysisView *self, const ShkCandidate *candidate, guint most_plies)
{
  g_autofree char *assessment = shk_phrase_assessment (candidate->assessment);
  g_autofree char *moves = shk_phrase_line (shk_game_get_position (self->game), candidate->routes,
                                            MIN (candidate->length, most_plies));

  return g_strjoin (", ", moves, assessment, NULL);
}

static void
fill_row (const Row *row, const char *score, const char *moves, const char *spoken)
{
  gtk_label_set_text (row->score, score);
  gtk_label_set_text (row->moves, moves);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken, -1);
}

static void
show_candidate (ShkAnalysisView *self, const Row *row, const ShkCandidate *candidate)
{
  g_autofree char *score = shk_phrase_short_assessment (candidate->assessment);
  g_autofree char *moves =
      shk_phrase_line (shk_game_get_position (self->game), candidate->routes, candidate->length);
  g_autofree char *spoken = describe (self, candidate, SPOKEN_PLIES);

  fill_row (row, score, moves, spoken);
}

static void
show_analysis (ShkAnalysisView *self, const ShkAnalysis *analysis)
{
  g_autofree char *assessment = shk_phrase_assessment (analysis->assessment);

  self->shown = *analysis;
  gtk_label_set_text (self->assessment, assessment);
  shk_chances_bar_show (self->bar, shk_chances_from_score (analysis->assessment.score));

  for (guint i = 0; i < SHK_N_CANDIDATES; i++)
    {
      if (i < analysis->n_candidates)
        show_candidate (self, &self->rows[i], &analysis->candidates[i]);
      gtk_widget_set_visible (self->rows[i].button, i < analysis->n_candidates);
    }

  draw_arrows (self);
}

/* The bar stays, to slide from there, and so do the buttons, one of which may have the focus. */
static void
clear (ShkAnalysisView *self)
{
  self->shown.n_candidates = 0;
  self->announced = FALSE;
  gtk_label_set_text (self->assessment, "…");
  for (guint i = 0; i < SHK_N_CANDIDATES; i++)
    fill_row (&self->rows[i], "", "", _ ("Analyzing"));

  /* Otherwise the board may have somebody else's by now. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    draw_arrows (self);
}

static void
announce (ShkAnalysisView *self)
{
  self->announced = TRUE;
  if (self->shown.n_candidates == 0)
    return;

  g_autofree char *best = describe (self, &self->shown.candidates[0], 1);
  /* Translators: a move, and how the position then stands. */
  g_autofree char *message = g_strdup_printf (_ ("Best move: %s"), best);

  shk_widget_announce (GTK_WIDGET (self), message);
}

/* A screen reader hears of a position once, and of a line that has the focus once more at most. */
static void
on_analyser_changed (ShkAnalysisView *self)
{
  const ShkAnalysis *analysis = shk_analyser_get_analysis (self->analyser);
  ShkAnalyserState state = shk_analyser_get_state (self->analyser);
  gboolean due = !self->announced && state >= SHK_ANALYSER_DEEPENING;

  if (analysis == NULL)
    {
      clear (self);
      return;
    }

  if (due || state == SHK_ANALYSER_FINISHED
      || gtk_widget_get_focus_child (self->candidates) == NULL)
    show_analysis (self, analysis);
  if (due)
    announce (self);
}

static void
run_if_on_screen (ShkAnalysisView *self)
{
  if (self->game != NULL && shk_widget_is_on_screen (GTK_WIDGET (self)))
    shk_analyser_start (self->analyser, self->game);
  else if (shk_analyser_get_state (self->analyser) != SHK_ANALYSER_STOPPED)
    {
      shk_analyser_stop (self->analyser);
      shk_memory_queue_trim ();
    }
}

static void
on_row_clicked (GtkWidget *button, ShkAnalysisView *self)
{
  for (guint i = 0; i < self->shown.n_candidates; i++)
    if (self->rows[i].button == button)
      {
        ShkRoute route = self->shown.candidates[i].routes[0];

        g_signal_emit (self, move_chosen_signal, 0, &route);
      }
}

static GdkSurface *
get_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

static void
shk_analysis_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (shk_analysis_view_parent_class)->map (widget);

  g_signal_connect_swapped (get_surface (widget), "notify::state", G_CALLBACK (run_if_on_screen),
                            widget);
  run_if_on_screen (SHK_ANALYSIS_VIEW (widget));
}

static void
shk_analysis_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (shk_analysis_view_parent_class)->unmap (widget);

  g_signal_handlers_disconnect_by_func (get_surface (widget), run_if_on_screen, widget);
  run_if_on_screen (SHK_ANALYSIS_VIEW (widget));
}

static void
shk_analysis_view_finalize (GObject *object)
{
  ShkAnalysisView *self = SHK_ANALYSIS_VIEW (object);

  g_object_unref (self->analyser);
  g_clear_pointer (&self->game, shk_game_free);

  G_OBJECT_CLASS (shk_analysis_view_parent_class)->finalize (object);
}

static void
shk_analysis_view_class_init (ShkAnalysisViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_analysis_view_finalize;
  widget_class->map = shk_analysis_view_map;
  widget_class->unmap = shk_analysis_view_unmap;

  move_chosen_signal = shk_class_install_signal (klass, "move-chosen", 1, G_TYPE_POINTER);

  g_type_ensure (SHK_TYPE_CHANCES_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/analysis/shk-analysis-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, bar);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, assessment);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, opening);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, candidates);
}

static Row
add_row (ShkAnalysisView *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  Row row = {
    g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focus-on-click", FALSE, NULL),
    g_object_new (GTK_TYPE_LABEL, "width-chars", 5, "xalign", 0.0, "css-classes",
                  (const char *[]){ "score", "numeric", NULL }, NULL),
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL),
  };

  gtk_box_append (box, GTK_WIDGET (row.score));
  gtk_box_append (box, GTK_WIDGET (row.moves));
  gtk_box_append (GTK_BOX (self->candidates), row.button);
  g_signal_connect (row.button, "clicked", G_CALLBACK (on_row_clicked), self);

  return row;
}

static void
shk_analysis_view_init (ShkAnalysisView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < SHK_N_CANDIDATES; i++)
    self->rows[i] = add_row (self);

  self->analyser = shk_analyser_new (SHK_ANALYSIS_NODES);
  shk_follow (self->analyser, "changed", on_analyser_changed, self);
}

void
shk_analysis_view_attach (ShkAnalysisView *self, ShkBoard *board)
{
  g_return_if_fail (SHK_IS_ANALYSIS_VIEW (self) && SHK_IS_BOARD (board));

  self->board = board;
}

void
shk_analysis_view_show (ShkAnalysisView *self, const ShkGame *game)
{
  g_return_if_fail (SHK_IS_ANALYSIS_VIEW (self) && game != NULL);

  const char *opening = shk_opening_find_name (game);

  g_clear_pointer (&self->game, shk_game_free);
  self->game = shk_game_copy (game);
  gtk_label_set_text (self->opening, opening != NULL ? opening : "");
  run_if_on_screen (self);

  /* The board drops them even when it is shown the same position again. */
  draw_arrows (self);
}
