#include "ui/analysis/shk-analysis-view.h"

#include <glib/gi18n.h>

#include "app/shk-editing.h"
#include "app/shk-phrases.h"
#include "app/shk-settings.h"
#include "coach/analysis/shk-analyser.h"
#include "coach/analysis/shk-opening-names.h"
#include "coach/review/shk-chances.h"
#include "coach/shk-coach-phrases.h"
#include "pdn/shk-move-text.h"
#include "ui/analysis/shk-candidate-list.h"
#include "ui/analysis/shk-chances-bar.h"
#include "ui/analysis/shk-ink-picker.h"
#include "ui/board/shk-line-player.h"
#include "ui/compat/shk-on-screen.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/shk-actions.h"
#include "ui/shk-memory.h"
#include "ui/shk-menus.h"
#include "ui/shk-messages.h"
#include "ui/shk-stepping.h"

/* The arrows after the first fade with the chances that their moves give up. */
#define RIVAL_STRENGTH 0.6
#define LEAST_STRENGTH 0.25

G_STATIC_ASSERT (SHK_MAX_LINES <= SHK_MAX_ARROWS);

struct _ShkAnalysisView
{
  GtkBox parent_instance;

  GtkMenuButton *menu_button;
  ShkChancesBar *bar;
  GtkLabel *depth;
  GtkToggleButton *endless_button;
  GtkToggleButton *pen_button;
  GtkStack *headline;
  GtkWidget *verdict;
  GtkLabel *assessment;
  GtkLabel *opening;
  GtkWidget *return_button;
  GtkWidget *pen_tools;
  ShkInkPicker *inks;
  ShkCandidateList *candidates;

  GtkWidget *page;
  ShkDocument *document;
  ShkBoard *board;
  ShkAnalyser *analyser;
  ShkGame *game;
  /* Lags behind the analyser while a line is in use. Empty until there is an answer. */
  ShkAnalysis *shown;
  gboolean announced;

  /* The board has the first @n_plies of this candidate, or with none the cursor's position. */
  guint line;
  guint n_plies;
  char *line_title;
};

G_DEFINE_FINAL_TYPE (ShkAnalysisView, shk_analysis_view, GTK_TYPE_BOX)

static guint changed_signal;

static guint
count_lines (void)
{
  return g_settings_get_uint (shk_settings_get (), "analysis-lines");
}

static gboolean
has_focus (ShkAnalysisView *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self)) == GTK_WIDGET (self->candidates);
}

static void
draw_arrows (ShkAnalysisView *self)
{
  const ShkAnalysis *analysis = self->shown;
  double best =
      shk_chances_from_score (shk_game_get_rule_set (self->game), analysis->assessment.score);
  guint n_arrows = self->n_plies == 0 ? MIN (analysis->n_candidates, count_lines ()) : 0;
  ShkArrow arrows[SHK_MAX_LINES];

  for (guint i = 0; i < n_arrows; i++)
    {
      const ShkCandidate *candidate = &analysis->candidates[i];
      double loss = ABS (best
                         - shk_chances_from_score (shk_game_get_rule_set (self->game),
                                                   candidate->assessment.score));

      arrows[i] = (ShkArrow){ candidate->routes[0],
                              i > 0 ? MAX (RIVAL_STRENGTH - loss, LEAST_STRENGTH) : 1 };
    }

  shk_board_point_out (self->board, 0, arrows, n_arrows);
}

static void
show_depth (ShkAnalysisView *self, const ShkAnalysis *analysis)
{
  /* Translators: how many half-moves ahead the computer has looked. Keep it short. */
  g_autofree char *depth = g_strdup_printf (_ ("Depth %u"), analysis->depth);

  /* Translators: stands for the depth when the endgame tables know the position. Keep it short. */
  gtk_label_set_text (self->depth, analysis->from_tables ? _ ("Exact")
                                   : analysis->depth > 0 ? depth
                                                         : "");
}

static guint
get_move_number (ShkAnalysisView *self)
{
  return shk_node_get_next_number (shk_cursor_get_node (shk_document_get_cursor (self->document)));
}

static void
show_analysis (ShkAnalysisView *self, const ShkAnalysis *analysis)
{
  g_autofree char *assessment =
      shk_phrase_assessment (analysis->assessment, shk_game_get_rule_set (self->game));

  *self->shown = *analysis;
  gtk_label_set_text (self->assessment, assessment);
  shk_chances_bar_show (self->bar, shk_chances_from_score (shk_game_get_rule_set (self->game),
                                                           analysis->assessment.score));
  shk_candidate_list_show (self->candidates, analysis, shk_game_get_position (self->game),
                           get_move_number (self));
  show_depth (self, analysis);
  draw_arrows (self);
}

static void
show_headline (ShkAnalysisView *self)
{
  GtkWidget *calm = self->n_plies > 0 ? self->return_button : self->verdict;

  gtk_stack_set_visible_child (
      self->headline, gtk_toggle_button_get_active (self->pen_button) ? self->pen_tools : calm);
}

static void
fold_lines (ShkAnalysisView *self)
{
  shk_candidate_list_reset (self->candidates,
                            g_settings_get_boolean (shk_settings_get (), "analysis-unfolded"));
}

/* Puts @n_plies of a candidate's line on the board, or with none the cursor's position. */
static void
show_line (ShkAnalysisView *self, guint line, guint n_plies)
{
  const ShkRoute *routes = self->shown->candidates[line].routes;
  ShkPosition before = *shk_game_get_position (self->game);
  guint number = get_move_number (self);

  self->line = line;
  self->n_plies = n_plies;
  for (guint i = 0; i + 1 < n_plies; i++)
    {
      number += shk_position_is_reply (&before);
      before = shk_position_after (&before, &routes[i].move);
    }

  if (n_plies == 0)
    shk_cursor_show_on_board (shk_document_get_cursor (self->document), self->board, NULL);
  else
    {
      g_autofree char *move = shk_move_text_format_numbered (&before, number, &routes[n_plies - 1]);

      g_free (self->line_title);
      /* Translators: the %s is a move that the computer expects, with its number. */
      self->line_title = g_strdup_printf (_ ("Computer’s Line: %s"), move);
      shk_board_show_line (self->board, shk_game_get_position (self->game), routes, n_plies);
    }

  show_headline (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
return_to_game (ShkAnalysisView *self)
{
  if (shk_analysis_view_leave_line (self))
    show_line (self, 0, 0);
}

static void
insert_line (ShkAnalysisView *self, guint line)
{
  ShkCandidate candidate = self->shown->candidates[line];

  shk_document_add_line (self->document, candidate.routes, candidate.length,
                         line == self->line ? MAX (self->n_plies, 1) : 1);
  shk_notify (self, _ ("Line added to the game"));
}

/* Leaves the chances bar, so that it slides from its last value. */
static void
clear (ShkAnalysisView *self)
{
  gboolean is_mapped = gtk_widget_get_mapped (GTK_WIDGET (self));

  if (is_mapped && has_focus (self))
    gtk_widget_grab_focus (self->page);

  self->shown->n_candidates = 0;
  self->announced = FALSE;
  gtk_label_set_text (self->assessment, "…");
  gtk_label_set_text (self->depth, "");
  shk_candidate_list_clear (self->candidates);
  fold_lines (self);

  /* While this view is hidden, the arrows on the board are the review's. */
  if (is_mapped)
    draw_arrows (self);
}

static void
announce (ShkAnalysisView *self)
{
  const ShkCandidate *best = &self->shown->candidates[0];

  self->announced = TRUE;
  if (self->shown->n_candidates == 0)
    return;

  g_autofree char *move = shk_phrase_line (shk_game_get_position (self->game), best->routes, 1);
  g_autofree char *assessment =
      shk_phrase_assessment (best->assessment, shk_game_get_rule_set (self->game));
  g_autofree char *both = g_strjoin (", ", move, assessment, NULL);
  /* Translators: a move, and how the position then stands. */
  g_autofree char *message = g_strdup_printf (_ ("Best move: %s"), both);

  shk_widget_announce (GTK_WIDGET (self), message);
}

/* A screen reader hears of a position once, and of a line that has the focus once more at most. A
 * line that is on the board does not change at all. */
static void
on_analyser_changed (ShkAnalysisView *self)
{
  const ShkAnalysis *analysis = shk_analyser_get_analysis (self->analyser);
  ShkAnalyserState state = shk_analyser_get_state (self->analyser);
  gboolean due = !self->announced && state >= SHK_ANALYSER_DEEPENING;

  if (self->n_plies > 0)
    return;

  if (analysis == NULL)
    clear (self);
  else if (due || state == SHK_ANALYSER_FINISHED || !has_focus (self))
    show_analysis (self, analysis);
  if (analysis != NULL && due)
    announce (self);
}

static void
run_if_on_screen (ShkAnalysisView *self)
{
  ShkAnalysisLimits limits = {
    gtk_toggle_button_get_active (self->endless_button) ? 0 : SHK_ANALYSIS_NODES, count_lines ()
  };

  if (self->game != NULL && shk_widget_is_on_screen (GTK_WIDGET (self)))
    shk_analyser_start (self->analyser, self->game, limits);
  else if (shk_analyser_get_state (self->analyser) != SHK_ANALYSER_STOPPED)
    {
      shk_analyser_stop (self->analyser);
      shk_memory_queue_trim ();
    }
}

static void
on_setting_changed (ShkAnalysisView *self)
{
  return_to_game (self);
  fold_lines (self);
  run_if_on_screen (self);
}

static void
set_drawing (ShkAnalysisView *self)
{
  gboolean has_pen = gtk_toggle_button_get_active (self->pen_button);
  ShkDrawing drawing = has_pen ? SHK_DRAWING_ONLY : SHK_DRAWING_ALLOWED;

  shk_board_set_drawing (self->board,
                         shk_get_flag (self->document, "analyzing") ? drawing : SHK_DRAWING_OFF,
                         has_pen ? shk_ink_picker_get_ink (self->inks) : SHK_INK_GREEN);
  show_headline (self);
}

static void
put_pen_down (ShkAnalysisView *self)
{
  gtk_toggle_button_set_active (self->pen_button, FALSE);
  set_drawing (self);
}

static void
toggle_pen (ShkAnalysisView *self)
{
  gboolean has_pen = !gtk_toggle_button_get_active (self->pen_button);

  gtk_toggle_button_set_active (self->pen_button, has_pen);
  shk_widget_announce (GTK_WIDGET (self),
                       has_pen ? _ ("Choose two squares for an arrow, or one twice for a mark")
                               : _ ("The board takes moves again"));
}

static void
on_shape_drawn (ShkAnalysisView *self, const ShkShape *shape)
{
  shk_analysis_view_keep_line (self);

  gboolean added = shk_document_toggle_shape (self->document, shape);
  g_autofree char *name = shk_phrase_shape (shape, shk_game_get_rule_set (self->game));
  /* Translators: for a screen reader. The %s is such as “Red mark on d4”. */
  g_autofree char *removal = g_strdup_printf (_ ("Removed: %s"), name);

  shk_widget_announce (GTK_WIDGET (self), added ? name : removal);
}

static void
clear_shapes (ShkAnalysisView *self)
{
  /* They belong to the game's position, and so are not on the board with a line. */
  if (self->n_plies > 0)
    return;

  shk_document_clear_shapes (self->document);
  shk_widget_announce (GTK_WIDGET (self), _ ("Arrows and marks cleared"));
}

/* Not a shortcut, since Escape has other uses on the page. */
static gboolean
on_page_key (ShkAnalysisView *self, guint keyval)
{
  gboolean has_pen = gtk_toggle_button_get_active (self->pen_button);

  if (keyval != GDK_KEY_Escape || (!has_pen && self->n_plies == 0))
    return GDK_EVENT_PROPAGATE;
  if (shk_board_cancel_entry (self->board))
    return GDK_EVENT_STOP;

  if (has_pen)
    toggle_pen (self);
  else
    return_to_game (self);

  return GDK_EVENT_STOP;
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
  g_free (self->shown);
  g_free (self->line_title);

  G_OBJECT_CLASS (shk_analysis_view_parent_class)->finalize (object);
}

static void
shk_analysis_view_class_init (ShkAnalysisViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = shk_analysis_view_finalize;
  widget_class->map = shk_analysis_view_map;
  widget_class->unmap = shk_analysis_view_unmap;

  changed_signal = shk_class_install_signal (klass, "changed", 0);

  g_type_ensure (SHK_TYPE_CANDIDATE_LIST);
  g_type_ensure (SHK_TYPE_CHANCES_BAR);
  g_type_ensure (SHK_TYPE_INK_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/shashki/analysis/shk-analysis-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, bar);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, depth);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, endless_button);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, pen_button);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, headline);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, verdict);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, assessment);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, opening);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, return_button);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, pen_tools);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, inks);
  gtk_widget_class_bind_template_child (widget_class, ShkAnalysisView, candidates);
  gtk_widget_class_bind_template_callback (widget_class, run_if_on_screen);
  gtk_widget_class_bind_template_callback (widget_class, set_drawing);
  gtk_widget_class_bind_template_callback (widget_class, show_line);
  gtk_widget_class_bind_template_callback (widget_class, return_to_game);
  gtk_widget_class_bind_template_callback (widget_class, insert_line);
}

static void
shk_analysis_view_init (ShkAnalysisView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button, shk_menus_get ("analysis"));

  self->shown = g_new0 (ShkAnalysis, 1);
  self->analyser = shk_analyser_new ();
  shk_follow (self->analyser, "changed", on_analyser_changed, self);
}

static void
add_actions (ShkAnalysisView *self)
{
  static const ShkAction actions[] = {
    { "draw", G_CALLBACK (toggle_pen), "<Control>k" },
    { "clear-shapes", G_CALLBACK (clear_shapes), "<Control><Shift>k", "has-shapes" },
    { NULL },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GAction) lines = g_settings_create_action (shk_settings_get (), "analysis-lines");
  g_autoptr (GAction) unfolded =
      g_settings_create_action (shk_settings_get (), "analysis-unfolded");
  g_autoptr (GAction) explorer =
      g_settings_create_action (shk_settings_get (), "analysis-explorer");

  shk_actions_add (G_ACTION_MAP (group), actions, self);
  shk_actions_bind (G_ACTION_MAP (group), actions, self->document);
  shk_actions_add_keys (GTK_WIDGET (self), "analysis", actions);
  g_action_map_add_action (G_ACTION_MAP (group), lines);
  g_action_map_add_action (G_ACTION_MAP (group), unfolded);
  g_action_map_add_action (G_ACTION_MAP (group), explorer);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "analysis", G_ACTION_GROUP (group));
}

void
shk_analysis_view_attach (ShkAnalysisView *self,
                          GtkWidget *page,
                          ShkDocument *document,
                          ShkBoard *board)
{
  g_return_if_fail (SHK_IS_ANALYSIS_VIEW (self) && SHK_IS_DOCUMENT (document)
                    && SHK_IS_BOARD (board));

  GtkEventController *keys = gtk_event_controller_key_new ();

  self->page = page;
  self->document = document;
  self->board = board;
  add_actions (self);
  shk_follow (keys, "key-pressed", on_page_key, self);
  gtk_widget_add_controller (page, keys);

  shk_follow (board, "shape-drawn", on_shape_drawn, self);
  shk_follow (document, "mode-changed", put_pen_down, self);
  shk_follow (shk_settings_get (), "changed::analysis-lines", on_setting_changed, self);
  shk_follow (shk_settings_get (), "changed::analysis-unfolded", on_setting_changed, self);
  shk_follow (shk_settings_get (), "changed::analysis-explorer", return_to_game, self);
  g_settings_bind (shk_settings_get (), "analysis-explorer", self->candidates, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY
                       | G_SETTINGS_BIND_INVERT_BOOLEAN);
  put_pen_down (self);
}

void
shk_analysis_view_show (ShkAnalysisView *self, ShkStatus *status)
{
  g_return_if_fail (SHK_IS_ANALYSIS_VIEW (self) && status != NULL);

  if (self->n_plies > 0)
    {
      *status = (ShkStatus){ status->tone, self->line_title,
                             status->tone == SHK_TONE_WARNING ? status->body : NULL };
      return;
    }

  g_clear_pointer (&self->game, shk_game_free);
  self->game = shk_document_dup_judged_game (self->document);

  const char *opening = shk_opening_find_name (self->game);

  gtk_label_set_text (self->opening, opening != NULL ? opening : "");
  run_if_on_screen (self);

  /* To catch up after a line, and because the board drops its arrows whenever it is shown. */
  on_analyser_changed (self);
  draw_arrows (self);
}

gboolean
shk_analysis_view_leave_line (ShkAnalysisView *self)
{
  if (self->n_plies == 0)
    return FALSE;

  /* There the arrow keys step through the game again. */
  if (has_focus (self) || gtk_widget_has_focus (self->return_button))
    gtk_widget_grab_focus (self->page);

  self->n_plies = 0;
  fold_lines (self);
  show_headline (self);

  return TRUE;
}

void
shk_analysis_view_keep_line (ShkAnalysisView *self)
{
  ShkCandidate candidate = self->shown->candidates[self->line];

  if (self->n_plies > 0)
    shk_document_add_line (self->document, candidate.routes, self->n_plies, self->n_plies);
}
