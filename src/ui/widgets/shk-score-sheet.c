#include "ui/widgets/shk-score-sheet.h"

#include <glib/gi18n.h>

#include "ui/compat/shk-accent.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/widgets/shk-score-text.h"

#define MARGIN 12
/* Kept in view above and below the current move. */
#define CONTEXT 40
#define MARK_PADDING 5
#define MARK_RADIUS 6
#define MARK_OPACITY 0.25F

struct _ShkScoreSheet
{
  GtkTextView parent_instance;

  ShkCursor *cursor;
  /* Of ShkMoveSpan; NULL while the text is out of date, which it is only when out of sight. */
  GArray *spans;
  guint scroll_callback;
  /* Set from new marks until the cursor's next move, so that they do not undo the user's scrolling.
   */
  gboolean stays_put;
};

G_DEFINE_FINAL_TYPE (ShkScoreSheet, shk_score_sheet, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *
get_buffer (ShkScoreSheet *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static const ShkMoveSpan *
find_current_span (ShkScoreSheet *self)
{
  for (guint i = 0; self->spans != NULL && i < self->spans->len; i++)
    if (g_array_index (self->spans, ShkMoveSpan, i).node == shk_cursor_get_node (self->cursor))
      return &g_array_index (self->spans, ShkMoveSpan, i);

  return NULL;
}

static gboolean
scroll_to_cursor (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ShkScoreSheet *self = SHK_SCORE_SHEET (widget);
  const ShkMoveSpan *span = find_current_span (self);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self));
  GdkRectangle area;
  GtkTextIter iter;

  self->scroll_callback = 0;

  /* A view that is scrolled before it has a size, and then finds that all its text fits, stays
   * scrolled with no way back. Getting its size calls for this again. */
  if (gtk_adjustment_get_page_size (adjustment) == 0)
    return G_SOURCE_REMOVE;

  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &iter, span != NULL ? span->start : 0);
  gtk_text_view_get_iter_location (GTK_TEXT_VIEW (self), &iter, &area);
  gtk_adjustment_clamp_page (adjustment, area.y - CONTEXT, area.y + area.height + CONTEXT);

  return G_SOURCE_REMOVE;
}

/* The text view measures its lines bit by bit, and its own scrolling stops short of those it has
 * not reached. So this runs again whenever the height changes, each time before the next frame. */
static void
follow_cursor (ShkScoreSheet *self)
{
  if (self->scroll_callback == 0 && !self->stays_put)
    self->scroll_callback =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_cursor, NULL, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_adjustment_set (ShkScoreSheet *self)
{
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self)), "changed",
                           G_CALLBACK (follow_cursor), self, G_CONNECT_SWAPPED);
}

static void
write_if_seen (ShkScoreSheet *self)
{
  if (self->spans != NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->spans = shk_score_text_write (get_buffer (self), shk_cursor_get_record (self->cursor),
                                      shk_cursor_get_marks (self->cursor));
  follow_cursor (self);

  /* Or the text would be measured while it is painted, too late for the scroll bar. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_reset (ShkScoreSheet *self)
{
  self->stays_put = FALSE;
  g_clear_pointer (&self->spans, g_array_unref);
  write_if_seen (self);
}

static void
on_marked (ShkScoreSheet *self)
{
  self->stays_put = self->spans != NULL && self->scroll_callback == 0
                    && gtk_widget_get_mapped (GTK_WIDGET (self));
  g_clear_pointer (&self->spans, g_array_unref);
  write_if_seen (self);
}

static void
on_moved (ShkScoreSheet *self)
{
  self->stays_put = FALSE;
  follow_cursor (self);
}

static ShkNode *
pick (ShkScoreSheet *self, double x, double y)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GtkTextIter iter;
  int buffer_x;
  int buffer_y;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_WIDGET, (int) x, (int) y, &buffer_x,
                                         &buffer_y);
  gtk_text_view_get_iter_at_location (view, &iter, buffer_x, buffer_y);

  int offset = gtk_text_iter_get_offset (&iter);

  /* The gap after a move counts as the move, which makes a column easy to hit. */
  for (guint i = 0; self->spans != NULL && i < self->spans->len; i++)
    {
      const ShkMoveSpan *span = &g_array_index (self->spans, ShkMoveSpan, i);

      if (offset >= span->start && offset <= span->end)
        return span->node;
    }

  return NULL;
}

static void
on_released (ShkScoreSheet *self, int n_presses, double x, double y)
{
  shk_cursor_go_to (self->cursor, pick (self, x, y));
}

static void
shk_score_sheet_snapshot_layer (GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  const ShkMoveSpan *span = find_current_span (SHK_SCORE_SHEET (view));
  GdkRGBA color = shk_get_accent_color ();
  GdkRectangle area = { 0 };
  GskRoundedRect mark;

  if (layer != GTK_TEXT_VIEW_LAYER_BELOW_TEXT || span == NULL)
    return;

  for (int offset = span->start; offset < span->end; offset++)
    {
      GdkRectangle character;
      GtkTextIter iter;

      gtk_text_buffer_get_iter_at_offset (gtk_text_view_get_buffer (view), &iter, offset);
      gtk_text_view_get_iter_location (view, &iter, &character);
      gdk_rectangle_union (offset == span->start ? &character : &area, &character, &area);
    }

  color.alpha = MARK_OPACITY;
  gsk_rounded_rect_init_from_rect (&mark,
                                   &GRAPHENE_RECT_INIT (area.x - MARK_PADDING, area.y - 2,
                                                        area.width + 2 * MARK_PADDING,
                                                        area.height + 4),
                                   MARK_RADIUS);
  gtk_snapshot_push_rounded_clip (snapshot, &mark);
  gtk_snapshot_append_color (snapshot, &color, &mark.bounds);
  gtk_snapshot_pop (snapshot);
}

static void
shk_score_sheet_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (shk_score_sheet_parent_class)->css_changed (widget, change);
  shk_score_text_suit_view (GTK_TEXT_VIEW (widget));
}

static void
shk_score_sheet_finalize (GObject *object)
{
  ShkScoreSheet *self = SHK_SCORE_SHEET (object);

  g_clear_object (&self->cursor);
  g_clear_pointer (&self->spans, g_array_unref);

  G_OBJECT_CLASS (shk_score_sheet_parent_class)->finalize (object);
}

static void
shk_score_sheet_class_init (ShkScoreSheetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = shk_score_sheet_finalize;
  GTK_WIDGET_CLASS (klass)->css_changed = shk_score_sheet_css_changed;
  GTK_TEXT_VIEW_CLASS (klass)->snapshot_layer = shk_score_sheet_snapshot_layer;
}

static void
shk_score_sheet_init (ShkScoreSheet *self)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (self));
  GtkGesture *click = gtk_gesture_click_new ();

  shk_score_text_prepare (get_buffer (self));

  /* This is a list to choose from, so the text view's own selecting and editing are off. */
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }

  g_object_set (self, "editable", FALSE, "cursor-visible", FALSE, "focusable", FALSE, "wrap-mode",
                GTK_WRAP_WORD_CHAR, "left-margin", MARGIN, "right-margin", MARGIN, "top-margin",
                MARGIN / 2, "bottom-margin", MARGIN / 2, "pixels-above-lines", 3,
                "pixels-below-lines", 3, NULL);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (GTK_WIDGET (self), "score-sheet");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Moves"),
                                  -1);

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  shk_widget_add_gesture (GTK_WIDGET (self), click);
  g_signal_connect (self, "notify::vadjustment", G_CALLBACK (on_adjustment_set), NULL);
  g_signal_connect (self, "map", G_CALLBACK (write_if_seen), NULL);
}

GtkWidget *
shk_score_sheet_new (ShkCursor *cursor)
{
  ShkScoreSheet *self = g_object_new (SHK_TYPE_SCORE_SHEET, NULL);

  self->cursor = g_object_ref (cursor);
  g_signal_connect_object (cursor, "reset", G_CALLBACK (on_reset), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (cursor, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (cursor, "marked", G_CALLBACK (on_marked), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
