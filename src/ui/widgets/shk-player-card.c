#include "ui/widgets/shk-player-card.h"

#include <glib/gi18n.h>

#include "app/shk-phrases.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/widgets/shk-piece-row.h"
#include "ui/widgets/shk-portrait.h"
#include "ui/widgets/shk-styling.h"

struct _ShkPlayerCard
{
  GtkBox parent_instance;

  ShkPieceRow *avatar;
  ShkPortrait *portrait;
  GtkLabel *name;
  GtkLabel *detail;
  GtkSpinner *spinner;
  ShkPieceRow *captured;
  GtkLabel *n_captured;
  GtkLabel *score;
  GtkLabel *points;
  GtkLabel *clock;

  ShkSide side;
};

G_DEFINE_FINAL_TYPE (ShkPlayerCard, shk_player_card, GTK_TYPE_BOX)

static void
set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
add_words (GString *spoken, const char *words)
{
  if (words != NULL && words[0] != '\0')
    g_string_append_printf (spoken, ", %s", words);
}

/* Named only now, or a screen reader would speak every tick of the clock. */
static gboolean
shk_player_card_grab_focus (GtkWidget *widget)
{
  ShkPlayerCard *self = SHK_PLAYER_CARD (widget);
  const char *side = shk_phrase_side (self->side);
  const char *name = gtk_label_get_text (self->name);
  const char *detail = gtk_label_get_text (self->detail);
  g_autoptr (GString) spoken = g_string_new (side);

  add_words (spoken, g_str_equal (name, side) ? NULL : name);
  add_words (spoken, gtk_label_get_text (self->clock));
  add_words (spoken, g_str_equal (detail, side) ? NULL : detail);
  add_words (spoken, gtk_widget_get_tooltip_text (GTK_WIDGET (self->captured)));
  add_words (spoken, gtk_label_get_text (self->score));
  if (gtk_widget_get_visible (GTK_WIDGET (self->points)))
    {
      g_autofree char *points =
          g_strdup_printf (_ ("Score: %s"), gtk_label_get_text (self->points));

      add_words (spoken, points);
    }
  set_accessible_name (self, spoken->str);

  return GTK_WIDGET_CLASS (shk_player_card_parent_class)->grab_focus (widget);
}

static void
shk_player_card_class_init (ShkPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  shk_widget_class_stop_tab (widget_class);
  widget_class->grab_focus = shk_player_card_grab_focus;

  g_type_ensure (SHK_TYPE_PIECE_ROW);
  g_type_ensure (SHK_TYPE_PORTRAIT);
  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/widgets/shk-player-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerCard, avatar);
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerCard, portrait);
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerCard, name);
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerCard, detail);
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerCard, spinner);
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerCard, captured);
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerCard, n_captured);
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerCard, score);
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerCard, points);
  gtk_widget_class_bind_template_child (widget_class, ShkPlayerCard, clock);
}

static void
shk_player_card_init (ShkPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_captured (ShkPlayerCard *self, ShkSide side, const ShkGame *game)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (guint ply = 0; ply < shk_game_get_n_plies (game); ply++)
    {
      const ShkPosition *before = shk_game_get_position_before (game, ply);

      SHK_FOREACH_SQUARE (square,
                          before->turn == side ? shk_game_get_route (game, ply)->move.taken : 0)
        g_string_append_c (letters, shk_piece_get_letter (shk_position_get_piece (before, square)));
    }

  int count = (int) letters->len;
  g_autofree char *summary =
      g_strdup_printf (ngettext ("%d piece taken", "%d pieces taken", count), count);
  /* Translators: how many pieces a player has captured. Keep it short. */
  g_autofree char *brief = g_strdup_printf (ngettext ("%d taken", "%d taken", count), count);

  gtk_label_set_text (self->n_captured, count > 0 ? brief : _ ("None taken"));
  gtk_widget_set_visible (GTK_WIDGET (self->captured), count > 0);
  shk_piece_row_set_pieces (self->captured, letters->str);
  set_accessible_name (self->captured, summary);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->captured), count > 0 ? summary : NULL);
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
shk_player_card_show (ShkPlayerCard *self, const ShkPlayerInfo *info, const ShkGame *game)
{
  g_return_if_fail (SHK_IS_PLAYER_CARD (self));

  self->side = info->side;
  shk_piece_row_set_pieces (self->avatar, info->side == SHK_WHITE ? "w" : "b");
  set_accessible_name (self->avatar, shk_phrase_side (info->side));
  gtk_widget_set_visible (GTK_WIDGET (self->avatar), info->level == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->portrait), info->level > 0);
  if (info->level > 0)
    shk_portrait_set_level (self->portrait, info->level);
  show_text (self->score, info->score);
  show_text (self->name, info->name);
  show_text (self->detail, info->absence != NULL ? info->absence : info->detail);
  show_text (self->points, info->points);
  show_captured (self, info->side, game);

  gtk_spinner_set_spinning (self->spinner, info->thinking);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), info->thinking);

  shk_widget_set_style (self, "to-move", info->to_move && info->absence == NULL);
  shk_widget_set_style (self, "absent", info->absence != NULL);
}

void
shk_player_card_show_clock (ShkPlayerCard *self, gint64 milliseconds, gboolean running)
{
  g_return_if_fail (SHK_IS_PLAYER_CARD (self));

  g_autofree char *text = milliseconds >= 0 ? shk_phrase_clock (milliseconds) : NULL;

  show_text (self->clock, text);
  shk_widget_set_style (self->clock, "running", running);
  shk_widget_set_style (self->clock, "fallen", milliseconds == 0);
  shk_widget_set_style (self->clock, "short", milliseconds < SHK_TENTHS_SHOWN_BELOW);
}
