#include <glib/gi18n.h>
#include <math.h>

#include "app/shk-properties.h"
#include "app/shk-settings.h"
#include "rules/shk-movegen.h"
#include "ui/board/shk-board-private.h"
#include "ui/compat/shk-toolkit.h"
#include "ui/shk-look.h"

#define MIN_SIZE 150
#define NATURAL_SIZE 600
#define MAX_SAVED_SQUARE 512

G_DEFINE_FINAL_TYPE (ShkBoard, shk_board, GTK_TYPE_WIDGET)

enum
{
  MOVE_ENTERED,
  ENTRY_CHANGED,
  REFUSED,
  SQUARE_ACTIVATED,
  PIECE_CARRIED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* For the first board that is made. */
static ShkSprites *head_start;

static guint
count_entered_hops (ShkBoard *self)
{
  return self->entry != NULL ? shk_move_entry_get_n_hops (self->entry) : 0;
}

static ShkSquare
get_selection (ShkBoard *self)
{
  return self->entry != NULL ? shk_move_entry_get_square (self->entry) : self->lifted;
}

static void
refresh (ShkBoard *self)
{
  shk_board_name_squares (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
restart_entry (ShkBoard *self, gboolean playable)
{
  g_clear_pointer (&self->entry, shk_move_entry_free);
  if (playable)
    self->entry = shk_move_entry_new (&self->position);

  self->held = self->lifted = SHK_NO_SQUARE;
  self->typed = '\0';
  self->sketching = FALSE;
  refresh (self);
}

static void
fade_to_position (ShkBoard *self)
{
  const ShkScene *shown = shk_animator_get_goal (self->animator);
  /* Arrows are hidden during a fade, so a needless one would make them blink. */
  gboolean differs = !shk_position_equal (&shown->position, &self->position) || shown->dimmed != 0
                     || shown->trail != self->trail;

  shk_animator_finish (self->animator);
  if (differs)
    shk_animator_add_fade (self->animator,
                           &(ShkScene){ self->position, 0, self->trail, self->geometry.flipped });
}

static ShkMarks
gather_marks (ShkBoard *self)
{
  ShkSquare selection = get_selection (self);
  ShkMarks marks = { .spotlight = self->spotlight,
                     .arrows = self->arrows,
                     .n_arrows = self->n_arrows,
                     .shapes = self->shapes,
                     .sketch = self->sketching ? &self->sketch : NULL,
                     .hand = self->hand };

  if (self->cursor_shown && gtk_widget_has_focus (self->buttons[self->cursor]))
    marks.cursor = shk_square_bit (self->cursor);
  if (self->held != SHK_NO_SQUARE && self->carried)
    marks.held = shk_square_bit (self->held);
  if (selection != SHK_NO_SQUARE)
    marks.selected = shk_square_bit (selection);
  SHK_FOREACH_SQUARE (square, self->typed != '\0' ? SHK_DARK_SQUARES : 0)
    if (shk_square_get_label (square, self->position.rule_set)[0] == self->typed)
      marks.cursor |= shk_square_bit (square);

  if (self->entry != NULL && g_settings_get_boolean (shk_settings_get (), "show-targets"))
    {
      marks.landings = shk_move_entry_get_landings (self->entry);
      marks.shortcuts = shk_move_entry_get_shortcuts (self->entry);
    }
  if (self->entry != NULL && g_settings_get_boolean (shk_settings_get (), "show-rings"))
    marks.rings = shk_board_is_mid_capture (self) ? marks.selected
                                                  : shk_move_entry_get_capturers (self->entry);

  return marks;
}

static void
shk_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ShkBoard *self = SHK_BOARD (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  ShkCanvas canvas = { snapshot, shk_look_get_theme (shk_look_get_default ()), self->sprites,
                       self->geometry };
  ShkMoment moment = shk_animator_get_moment (self->animator);
  ShkMarks marks = gather_marks (self);

  if (g_settings_get_boolean (shk_settings_get (), "show-coordinates"))
    canvas.layout = layout;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_scale (snapshot, (float) (1 / self->scale), (float) (1 / self->scale));
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((float) self->origin.x, (float) self->origin.y));
  shk_board_paint (&canvas, &moment, &marks);
  gtk_snapshot_restore (snapshot);
}

static void
shk_board_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  *minimum = MIN_SIZE;
  *natural = NATURAL_SIZE;
}

static void
place_buttons (ShkBoard *self)
{
  double half = self->geometry.square / 2.0;
  int side = (int) round (self->geometry.square / self->scale);

  SHK_FOREACH_SQUARE (square, SHK_DARK_SQUARES)
    {
      ShkPoint centre = shk_geometry_get_centre (&self->geometry, square);
      GtkAllocation area = { (int) round ((self->origin.x + centre.x - half) / self->scale),
                             (int) round ((self->origin.y + centre.y - half) / self->scale), side,
                             side };

      gtk_widget_measure (self->buttons[square], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->buttons[square], &area, -1);
    }
}

/* How far the widget's corner is from the device pixel before it, at a fractional scale. */
static ShkPoint
measure_misalignment (ShkBoard *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  graphene_point_t corner;
  ShkPoint inset;

  if (!gtk_widget_compute_point (GTK_WIDGET (self), GTK_WIDGET (native), graphene_point_zero (),
                                 &corner))
    return (ShkPoint){ 0, 0 };

  gtk_native_get_surface_transform (native, &inset.x, &inset.y);

  return (ShkPoint){ fmod ((corner.x + inset.x) * self->scale, 1),
                     fmod ((corner.y + inset.y) * self->scale, 1) };
}

static void
shk_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ShkBoard *self = SHK_BOARD (widget);
  ShkTheme *theme = shk_look_get_theme (shk_look_get_default ());
  gboolean flipped = self->geometry.flipped;
  int drawn = shk_sprites_get_requested_square (self->sprites);

  self->scale = shk_widget_get_scale (widget);
  self->geometry = shk_geometry_fit (theme, (int) (MIN (width, height) * self->scale));
  /* Window frames differ, and one pixel a square is not worth drawing the board again. */
  if (drawn > 0 && self->geometry.square > drawn
      && self->geometry.square <= drawn + ceil (self->scale))
    self->geometry = shk_geometry_for_square (theme, drawn);
  self->geometry.flipped = flipped;

  int size = shk_geometry_get_size (&self->geometry);
  ShkPoint misalignment = measure_misalignment (self);

  self->origin.x = floor ((width * self->scale - size) / 2) - misalignment.x;
  self->origin.y = floor ((height * self->scale - size) / 2) - misalignment.y;
  shk_sprites_request (self->sprites, theme, self->geometry.square, SHK_ALL_PICTURES);
  place_buttons (self);
}

static void
shk_board_dispose (GObject *object)
{
  ShkBoard *self = SHK_BOARD (object);

  g_clear_pointer (&self->animator, shk_animator_free);
  g_clear_pointer (&self->entry, shk_move_entry_free);
  g_clear_pointer (&self->shapes, g_array_unref);
  g_clear_object (&self->sprites);
  SHK_FOREACH_SQUARE (square, SHK_DARK_SQUARES)
    g_clear_pointer (&self->buttons[square], gtk_widget_unparent);

  G_OBJECT_CLASS (shk_board_parent_class)->dispose (object);
}

static void
shk_board_class_init (ShkBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = shk_board_dispose;
  widget_class->snapshot = shk_board_snapshot;
  widget_class->measure = shk_board_measure;
  widget_class->size_allocate = shk_board_size_allocate;
  widget_class->focus = shk_board_focus;
  widget_class->grab_focus = shk_board_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  signals[MOVE_ENTERED] = shk_class_install_signal (klass, "move-entered", 1, G_TYPE_POINTER);
  signals[ENTRY_CHANGED] = shk_class_install_signal (klass, "entry-changed", 0);
  signals[SQUARE_ACTIVATED] = shk_class_install_signal (klass, "square-activated", 1, G_TYPE_INT);
  signals[PIECE_CARRIED] =
      shk_class_install_signal (klass, "piece-carried", 2, G_TYPE_INT, G_TYPE_INT);
  shk_class_install_signal (klass, "shape-drawn", 1, G_TYPE_POINTER);
  signals[REFUSED] = shk_class_install_signal (klass, "refused", 1, G_TYPE_STRING);
}

static void
report_entry (ShkBoard *self)
{
  g_autofree char *choices = shk_board_describe_choices (self);

  g_signal_emit (self, signals[ENTRY_CHANGED], 0);
  shk_widget_announce (GTK_WIDGET (self), choices);
}

static void
shk_board_init (ShkBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->animator = shk_animator_new (widget);
  self->sprites = head_start != NULL ? g_steal_pointer (&head_start) : shk_sprites_new ();
  shk_sprites_set_owner (self->sprites, widget);
  self->scale = 1;

  /* The board is the same in every script. */
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
  shk_board_init_keyboard (self);
  shk_board_init_pointer (self);
  shk_board_init_drawing (self);
  restart_entry (self, FALSE);

  g_signal_connect_object (shk_settings_get (), "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

void
shk_board_save_size (ShkBoard *self)
{
  if (self->geometry.square > 0)
    g_settings_set_int (shk_settings_get (), "square-size",
                        MIN (self->geometry.square, MAX_SAVED_SQUARE));
}

void
shk_board_draw_ahead (int square)
{
  if (head_start != NULL || square == 0)
    return;

  head_start = shk_sprites_new ();
  shk_sprites_request (head_start, shk_look_get_theme (shk_look_get_default ()), square,
                       SHK_ALL_PICTURES);
}

gboolean
shk_board_can_lift (ShkBoard *self, ShkSquare square)
{
  return self->arrangeable && self->entry == NULL && self->lifted == SHK_NO_SQUARE
         && shk_bitboard_has (shk_position_occupied (&self->position), square);
}

void
shk_board_lift (ShkBoard *self, ShkSquare square)
{
  self->lifted = square;
  refresh (self);
  report_entry (self);
}

static void
put_down (ShkBoard *self, ShkSquare square, gboolean glide)
{
  ShkSquare from = self->lifted;

  restart_entry (self, FALSE);
  g_signal_emit (self, signals[PIECE_CARRIED], 0, from, square);
  if (!glide)
    shk_animator_finish (self->animator);
}

ShkChoice
shk_board_choose (ShkBoard *self, ShkSquare square, gboolean glide)
{
  if (self->drawing == SHK_DRAWING_ONLY)
    {
      shk_board_draw_at (self, square);
      return SHK_CHOICE_IGNORED;
    }

  if (self->entry == NULL)
    {
      if (self->lifted != SHK_NO_SQUARE)
        put_down (self, square, glide);
      else
        g_signal_emit (self, signals[SQUARE_ACTIVATED], 0, square);
      return SHK_CHOICE_IGNORED;
    }

  guint hops_before = count_entered_hops (self);
  ShkChoice choice = shk_move_entry_choose (self->entry, square);

  if (shk_choice_explain (choice) != NULL)
    g_signal_emit (self, signals[REFUSED], 0, shk_choice_explain (choice));
  if (shk_choice_explain (choice) != NULL || choice == SHK_CHOICE_IGNORED)
    return choice;

  ShkRoute route = *shk_move_entry_get_route (self->entry);

  /* A quick hand never waits for the animation. */
  shk_animator_finish (self->animator);
  shk_animator_add_hops (self->animator, &self->position, &route, hops_before,
                         count_entered_hops (self), glide);
  refresh (self);

  if (choice == SHK_CHOICE_COMPLETED)
    g_signal_emit (self, signals[MOVE_ENTERED], 0, &route);
  else
    report_entry (self);

  return choice;
}

gboolean
shk_board_is_selected (ShkBoard *self, ShkSquare square)
{
  return get_selection (self) == square && !shk_board_is_mid_capture (self);
}

void
shk_board_show_position (ShkBoard *self, const ShkPosition *position, const ShkRoute *last)
{
  g_return_if_fail (SHK_IS_BOARD (self));

  self->position = *position;
  shk_board_point_out (self, 0, NULL, 0);
  shk_board_show_shapes (self, NULL, 0);
  self->trail = last != NULL ? shk_route_get_path (last) : 0;
  fade_to_position (self);
  restart_entry (self, self->entry != NULL);
}

void
shk_board_show_move (ShkBoard *self, const ShkRoute *route)
{
  g_return_if_fail (SHK_IS_BOARD (self));

  guint shown = count_entered_hops (self);

  if (shown > 0 && !shk_route_shares_hops (route, shk_move_entry_get_route (self->entry), shown))
    {
      fade_to_position (self);
      shown = 0;
    }

  shk_animator_add_hops (self->animator, &self->position, route, shown, route->n_hops, TRUE);
  self->position = shk_position_after (&self->position, &route->move);
  self->trail = shk_route_get_path (route);
  shk_board_point_out (self, 0, NULL, 0);
  shk_board_show_shapes (self, NULL, 0);
  shk_animator_add_sweep (self->animator, &self->position);
  restart_entry (self, self->entry != NULL);
}

const ShkPosition *
shk_board_get_position (ShkBoard *self)
{
  return &self->position;
}

void
shk_board_point_out (ShkBoard *self, ShkBitboard spotlight, const ShkArrow *arrows, guint n_arrows)
{
  g_return_if_fail (SHK_IS_BOARD (self) && n_arrows <= SHK_MAX_ARROWS);

  self->spotlight = spotlight;
  self->n_arrows = n_arrows;
  for (guint i = 0; i < n_arrows; i++)
    self->arrows[i] = arrows[i];

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
shk_board_finish_moving (ShkBoard *self)
{
  if (!shk_board_is_mid_capture (self))
    shk_animator_finish (self->animator);
}

void
shk_board_set_flipped (ShkBoard *self, gboolean flipped)
{
  g_return_if_fail (SHK_IS_BOARD (self));

  ShkScene scene = *shk_animator_get_goal (self->animator);

  if (self->geometry.flipped == !!flipped)
    return;

  self->geometry.flipped = scene.flipped = !!flipped;
  shk_animator_add_fade (self->animator, &scene);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

gboolean
shk_board_get_flipped (ShkBoard *self)
{
  return self->geometry.flipped;
}

void
shk_board_flip (ShkBoard *self)
{
  g_return_if_fail (SHK_IS_BOARD (self));

  shk_board_set_flipped (self, !self->geometry.flipped);
  shk_widget_announce (GTK_WIDGET (self), self->geometry.flipped ? _ ("Black is at the bottom")
                                                                 : _ ("White is at the bottom"));
}

void
shk_board_set_playable (ShkBoard *self, gboolean playable)
{
  g_return_if_fail (SHK_IS_BOARD (self));

  if (!!playable == (self->entry != NULL))
    return;

  if (shk_board_is_mid_capture (self))
    fade_to_position (self);
  restart_entry (self, playable);
}

void
shk_board_make_arrangeable (ShkBoard *self)
{
  g_return_if_fail (SHK_IS_BOARD (self));

  self->arrangeable = TRUE;
}

gboolean
shk_board_is_mid_capture (ShkBoard *self)
{
  return count_entered_hops (self) > 0;
}

gboolean
shk_board_cancel_entry (ShkBoard *self)
{
  g_return_val_if_fail (SHK_IS_BOARD (self), FALSE);

  if (get_selection (self) == SHK_NO_SQUARE)
    return shk_board_drop_sketch (self);

  if (shk_board_is_mid_capture (self))
    fade_to_position (self);
  restart_entry (self, self->entry != NULL);
  report_entry (self);

  return TRUE;
}

void
shk_board_queue_sound (ShkBoard *self, ShkSound sound)
{
  shk_animator_add_sound (self->animator, sound);
}
