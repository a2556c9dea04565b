#include "ui/learn/shk-puzzles-page.h"

#include <glib/gi18n.h>

#include "app/shk-training-phrases.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/learn/shk-columns.h"
#include "ui/learn/shk-day-watch.h"
#include "ui/learn/shk-link-card.h"
#include "ui/learn/shk-puzzle-page.h"
#include "ui/learn/shk-streak-card.h"
#include "ui/shk-answer.h"
#include "ui/widgets/shk-small-board.h"

/* From the simplest ideas to the rarest. */
static const struct
{
  ShkPuzzleTheme theme;
  const char *idea;
} themes[SHK_N_PUZZLE_THEMES] = {
  { SHK_PUZZLE_THEME_SHOT, N_ ("Sacrifice once, and take more back") },
  { SHK_PUZZLE_THEME_COMBINATION, N_ ("Several sacrifices in a row") },
  { SHK_PUZZLE_THEME_CORONATION, N_ ("Win pieces and make a king") },
  { SHK_PUZZLE_THEME_BREAKTHROUGH, N_ ("Get a man to the far row") },
  { SHK_PUZZLE_THEME_TRAP, N_ ("Lure a king, and take it") },
  { SHK_PUZZLE_THEME_QUIET, N_ ("Begin without a sacrifice") },
  { SHK_PUZZLE_THEME_ENDING, N_ ("Win with few pieces on the board") },
  { SHK_PUZZLE_THEME_BLOCKADE, N_ ("Leave your opponent no move") },
};

struct _ShkPuzzlesPage
{
  ShkPage parent_instance;

  GtkLabel *date;
  ShkSmallBoard *board;
  GtkLabel *goal;
  GtkWidget *daily_button;
  ShkStreakCard *streak;
  GtkWidget *yesterday_card;
  GtkWidget *rated_card;
  ShkColumns *themes;

  /* In the order of the table. */
  GtkWidget *theme_cards[SHK_N_PUZZLE_THEMES];
};

G_DEFINE_FINAL_TYPE (ShkPuzzlesPage, shk_puzzles_page, SHK_TYPE_PAGE)

static void
open_daily (ShkPuzzlesPage *self)
{
  shk_page_push (self, shk_puzzle_page_new_daily (shk_page_get_session (self), shk_get_today ()));
}

static void
open_yesterday (ShkPuzzlesPage *self)
{
  shk_page_push (self,
                 shk_puzzle_page_new_daily (shk_page_get_session (self), shk_get_today () - 1));
}

void
shk_puzzles_page_open_rated (ShkPuzzlesPage *self)
{
  shk_page_push (self,
                 shk_puzzle_page_new_rated (shk_page_get_session (self), SHK_PUZZLE_THEME_ANY));
}

static void
on_theme_clicked (ShkPuzzlesPage *self, GtkWidget *card)
{
  guint index = 0;

  while (self->theme_cards[index] != card)
    index++;

  shk_page_push (self,
                 shk_puzzle_page_new_rated (shk_page_get_session (self), themes[index].theme));
}

static void
show_daily (ShkPuzzlesPage *self, guint32 day, gboolean played, gboolean solved)
{
  const ShkPuzzle *puzzle = shk_puzzles_get_daily (day);
  g_autofree char *date = shk_phrase_short_date (day);
  const char *outcome = solved ? _ ("Solved! A new one comes at midnight.")
                               : _ ("Played today. A new one comes at midnight.");

  gtk_label_set_text (self->date, date);
  shk_small_board_set_position (self->board, &puzzle->position, puzzle->position.turn == SHK_BLACK);
  gtk_label_set_text (self->goal, played ? outcome : shk_puzzle_get_goal (puzzle));
  gtk_button_set_label (GTK_BUTTON (self->daily_button),
                        played ? _ ("Play I_t Again") : _ ("Play _Today’s Puzzle"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->daily_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->goal), -1);
  if (played)
    gtk_widget_remove_css_class (self->daily_button, "suggested-action");
  else
    gtk_widget_add_css_class (self->daily_button, "suggested-action");
}

static void
show_themes (ShkPuzzlesPage *self, const ShkTraining *training)
{
  for (guint i = 0; i < SHK_N_PUZZLE_THEMES; i++)
    {
      guint solved = training->n_solved_in_theme[themes[i].theme];
      guint total = training->n_in_theme[themes[i].theme];
      g_autofree char *count = g_strdup_printf ("%u/%u", solved, total);
      g_autofree char *spoken = g_strdup_printf (
          /* Translators: for a screen reader: what a theme is about, then two counts of puzzles. */
          ngettext ("%s. %u of %u solved", "%s. %u of %u solved", solved), _ (themes[i].idea),
          solved, total);

      g_object_set (self->theme_cards[i], "count", count, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->theme_cards[i]),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
    }
}

/* Trouble with the file is reported where it matters, on a puzzle's own page. */
static void
on_progress_read (ShkPuzzlesPage *self, GAsyncResult *result)
{
  const ShkTraining *training = shk_library_training_finish (result, NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->streak), training != NULL);
  gtk_widget_set_visible (self->yesterday_card, training != NULL && training->streak.at_risk > 0);
  if (training == NULL)
    {
      show_daily (self, shk_get_today (), FALSE, FALSE);
      return;
    }

  g_autofree char *progress =
      g_strdup_printf (ngettext ("Your rating: %d, with %u puzzle solved",
                                 "Your rating: %d, with %u puzzles solved", training->n_solved),
                       training->rating, training->n_solved);

  show_daily (self, training->streak.today, training->streak.played[0], training->daily_solved);
  shk_streak_card_show (self->streak, &training->streak);
  g_object_set (self->rated_card, "subtitle", progress, NULL);
  show_themes (self, training);
}

static void
read_progress (ShkPuzzlesPage *self)
{
  shk_library_read_training_async (shk_page_get_library (self),
                                   SHK_ANSWER_TO (self, on_progress_read));
}

static gboolean
shk_puzzles_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SHK_PUZZLES_PAGE (widget)->daily_button);
}

static void
shk_puzzles_page_class_init (ShkPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SHK_PAGE_CLASS (klass)->is_root = TRUE;
  widget_class->grab_focus = shk_puzzles_page_grab_focus;

  g_type_ensure (SHK_TYPE_COLUMNS);
  g_type_ensure (SHK_TYPE_LINK_CARD);
  g_type_ensure (SHK_TYPE_SMALL_BOARD);
  g_type_ensure (SHK_TYPE_STREAK_CARD);

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/learn/shk-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, date);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, board);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, goal);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, daily_button);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, streak);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, yesterday_card);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, rated_card);
  gtk_widget_class_bind_template_child (widget_class, ShkPuzzlesPage, themes);
  gtk_widget_class_bind_template_callback (widget_class, open_daily);
  gtk_widget_class_bind_template_callback (widget_class, open_yesterday);
  gtk_widget_class_bind_template_callback (widget_class, shk_puzzles_page_open_rated);
}

static void
add_theme (ShkPuzzlesPage *self, guint index)
{
  GtkWidget *card =
      g_object_new (SHK_TYPE_LINK_CARD, "title", shk_puzzle_theme_get_name (themes[index].theme),
                    "subtitle", _ (themes[index].idea), NULL);

  g_signal_connect_swapped (card, "clicked", G_CALLBACK (on_theme_clicked), self);
  shk_columns_append (self->themes, card);
  self->theme_cards[index] = card;
}

static void
shk_puzzles_page_init (ShkPuzzlesPage *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_title (self, _ ("Puzzles"), NULL);

  /* People reach for the pieces. The keyboard has the button below. */
  g_signal_connect_swapped (click, "released", G_CALLBACK (open_daily), self);
  shk_widget_add_gesture (GTK_WIDGET (self->board), click);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->board), "pointer");

  for (guint i = 0; i < SHK_N_PUZZLE_THEMES; i++)
    add_theme (self, i);

  g_signal_connect (self, "map", G_CALLBACK (read_progress), NULL);
  shk_watch_day (self, G_CALLBACK (read_progress));
}
