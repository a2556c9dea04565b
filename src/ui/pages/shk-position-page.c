#include "ui/pages/shk-position-page.h"

#include <glib/gi18n.h>

#include "app/shk-editing.h"
#include "app/shk-phrases.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/pages/shk-document-actions.h"
#include "ui/widgets/shk-piece-row.h"
#include "ui/widgets/shk-rule-set-row.h"
#include "ui/widgets/shk-stage.h"
#include "ui/widgets/shk-status-card.h"

struct _ShkPositionPage
{
  ShkPage parent_instance;

  ShkBoard *board;
  ShkRuleSetRow *rule_set_row;
  /* Its buttons are in the order of ShkPiece, and the last one erases. */
  GtkWidget *palette;
  GtkToggleButton *white_button;
  GtkToggleButton *black_button;
  ShkStatusCard *status;
  gboolean unplayable;
};

G_DEFINE_FINAL_TYPE (ShkPositionPage, shk_position_page, SHK_TYPE_PAGE)

static ShkPiece
get_chosen_piece (ShkPositionPage *self)
{
  GtkWidget *button = gtk_widget_get_first_child (self->palette);
  ShkPiece piece = 0;

  for (; !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)); piece++)
    button = gtk_widget_get_next_sibling (button);

  return piece;
}

static void
warn (ShkPositionPage *self, const char *title, const char *reason)
{
  shk_status_card_show (self->status, &(ShkStatus){ SHK_TONE_WARNING, title, reason,
                                                    self->unplayable ? NULL : _ ("_Play…"),
                                                    "win.play-from-here" });
  shk_widget_announce (GTK_WIDGET (self), reason);
}

static void
show_position (ShkPositionPage *self)
{
  ShkPosition position = *shk_node_get_position (shk_cursor_get_node (shk_page_get_cursor (self)));
  g_autofree char *obstacle = shk_phrase_why_unplayable (&position);

  shk_board_show_position (self->board, &position, NULL);

  /* Otherwise the last thing heard would be an obstacle that has gone. */
  if (obstacle == NULL && self->unplayable)
    shk_widget_announce (GTK_WIDGET (self), shk_phrase_turn (position.turn));
  self->unplayable = obstacle != NULL;

  if (obstacle != NULL)
    warn (self, _ ("Cannot Be Played"), obstacle);
  else
    shk_status_card_show (
        self->status, &(ShkStatus){ SHK_TONE_PLAIN, shk_phrase_turn (position.turn),
                                    _ ("Choose a piece, then its squares. Drag one to move it."),
                                    _ ("_Play…"), "win.play-from-here" });

  gtk_toggle_button_set_active (
      position.turn == SHK_BLACK ? self->black_button : self->white_button, TRUE);
  shk_rule_set_row_set (self->rule_set_row, position.rule_set);
}

static void
set_pieces (ShkPositionPage *self, ShkPosition position)
{
  position.turn = gtk_toggle_button_get_active (self->black_button) ? SHK_BLACK : SHK_WHITE;
  shk_document_set_position (shk_page_get_document (self), &position);
}

static gboolean
check_square (ShkPositionPage *self, ShkSquare square)
{
  if (!shk_square_is_dark (square))
    warn (self, shk_phrase_turn (shk_board_get_position (self->board)->turn),
          _ ("Pieces stand only on the dark squares"));

  return shk_square_is_dark (square);
}

static void
on_square_activated (ShkPositionPage *self, ShkSquare square)
{
  ShkPosition position = *shk_board_get_position (self->board);
  ShkPiece piece = get_chosen_piece (self);

  if (!check_square (self, square))
    return;

  shk_position_set_piece (&position, square,
                          shk_position_get_piece (&position, square) == piece ? SHK_NO_PIECE
                                                                              : piece);
  set_pieces (self, position);
}

/* Two pieces change places, so that a slip of the hand loses none. */
static void
on_piece_carried (ShkPositionPage *self, ShkSquare from, ShkSquare to)
{
  ShkPosition position = *shk_board_get_position (self->board);
  ShkPiece piece = shk_position_get_piece (&position, from);

  if (!check_square (self, to))
    return;

  g_autofree char *spoken = shk_phrase_square (to, piece, position.rule_set);

  shk_widget_announce (GTK_WIDGET (self), spoken);
  shk_position_set_piece (&position, from, shk_position_get_piece (&position, to));
  shk_position_set_piece (&position, to, piece);
  set_pieces (self, position);
}

static void
on_turn_changed (ShkPositionPage *self)
{
  set_pieces (self, *shk_board_get_position (self->board));
}

static void
on_rule_set_changed (ShkPositionPage *self)
{
  shk_document_set_rule_set (shk_page_get_document (self),
                             shk_rule_set_row_get (self->rule_set_row));
}

static void
clear_board (ShkPositionPage *self)
{
  set_pieces (self, (ShkPosition){ .rule_set = shk_board_get_position (self->board)->rule_set });
}

static void
reset_board (ShkPositionPage *self)
{
  self->unplayable = FALSE;
  set_pieces (self, shk_position_initial (shk_board_get_position (self->board)->rule_set));
  shk_widget_announce (GTK_WIDGET (self), _ ("Starting Position"));
}

static gboolean
shk_position_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SHK_POSITION_PAGE (widget)->board));
}

static void
shk_position_page_class_init (ShkPositionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = shk_position_page_grab_focus;

  g_type_ensure (SHK_TYPE_BOARD);
  g_type_ensure (SHK_TYPE_PIECE_ROW);
  g_type_ensure (SHK_TYPE_STAGE);
  g_type_ensure (SHK_TYPE_STATUS_CARD);
  g_type_ensure (SHK_TYPE_RULE_SET_ROW);

  gtk_widget_class_set_template_from_resource (widget_class, "/shashki/pages/shk-position-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ShkPositionPage, rule_set_row);
  gtk_widget_class_bind_template_child (widget_class, ShkPositionPage, board);
  gtk_widget_class_bind_template_child (widget_class, ShkPositionPage, palette);
  gtk_widget_class_bind_template_child (widget_class, ShkPositionPage, white_button);
  gtk_widget_class_bind_template_child (widget_class, ShkPositionPage, black_button);
  gtk_widget_class_bind_template_child (widget_class, ShkPositionPage, status);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_set_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_square_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_carried);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_changed);
}

static void
shk_position_page_init (ShkPositionPage *self)
{
  static const ShkAction actions[] = {
    { "clear", G_CALLBACK (clear_board) },
    { "reset", G_CALLBACK (reset_board) },
    { NULL },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  shk_page_set_board (self, self->board);
  shk_board_make_arrangeable (self->board);
  shk_page_add_actions (self, actions, self, NULL);
}

ShkPage *
shk_position_page_new (ShkPlaySession *session, ShkDocument *document)
{
  ShkPositionPage *self = shk_page_new (SHK_TYPE_POSITION_PAGE, session);

  shk_page_set_document (self, document);
  shk_document_actions_add (self);
  shk_follow (document, "edited", show_position, self);
  show_position (self);

  return SHK_PAGE (self);
}
