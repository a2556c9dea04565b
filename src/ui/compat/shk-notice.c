/* Libadwaita 1.2 crashes when a toast that is replacing another is dismissed within 200 ms. So
 * newer news rewrites a toast instead of dismissing it, and a hasty Escape or click is ignored. */

#include "ui/compat/shk-notice.h"

#include "ui/compat/shk-toolkit.h"

#define SETTLING_TIME (300 * G_TIME_SPAN_MILLISECOND)

#define WIDE_ENOUGH 600
#define NARROW_CHARS 30
#define NARROW_CHARS_BESIDE_BUTTON 20

typedef struct
{
  /* Weak. The latest toast that goes away by itself, until it has. */
  AdwToast *passing;
  /* Weak. The latest that stays, until it is closed. */
  AdwToast *lasting;
  gint64 last_change;
} Toasts;

static void
toasts_free (gpointer toasts)
{
  g_clear_weak_pointer (&((Toasts *) toasts)->passing);
  g_clear_weak_pointer (&((Toasts *) toasts)->lasting);
  g_free (toasts);
}

static gboolean
is_settling (GtkWidget *overlay, GVariant *arguments, gpointer toasts)
{
  return adw_get_enable_animations (overlay)
         && g_get_monotonic_time () - ((Toasts *) toasts)->last_change < SETTLING_TIME;
}

static void
on_pressed (GtkGesture *click, int n_presses, double x, double y, Toasts *toasts)
{
  GtkWidget *overlay = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click));
  GtkWidget *content = adw_toast_overlay_get_child (ADW_TOAST_OVERLAY (overlay));
  GtkWidget *target = gtk_widget_pick (overlay, x, y, GTK_PICK_DEFAULT);
  gboolean is_hasty = is_settling (overlay, NULL, toasts) && target != NULL
                      && !gtk_widget_is_ancestor (target, content);

  gtk_gesture_set_state (click, is_hasty ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
}

static Toasts *
get_toasts (AdwToastOverlay *overlay)
{
  Toasts *toasts = g_object_get_data (G_OBJECT (overlay), "shk-toasts");

  if (toasts != NULL)
    return toasts;

  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  toasts = g_new0 (Toasts, 1);
  g_object_set_data_full (G_OBJECT (overlay), "shk-toasts", toasts, toasts_free);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (is_settling, toasts, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (overlay), keys);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), toasts);
  shk_widget_add_gesture (GTK_WIDGET (overlay), click);

  return toasts;
}

static void
on_dismissed (AdwToast *toast, AdwToastOverlay *overlay)
{
  Toasts *toasts = get_toasts (overlay);

  toasts->last_change = g_get_monotonic_time ();
  if (toasts->passing == toast)
    g_clear_weak_pointer (&toasts->passing);
  if (toasts->lasting == toast)
    g_clear_weak_pointer (&toasts->lasting);
}

/* A toast's own title is cut short in a narrow window. */
static AdwToast *
new_wrapping_toast (void)
{
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "lines", 4, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (title, "heading");
  return g_object_new (ADW_TYPE_TOAST, "custom-title", title, NULL);
}

/* The overlay gives a toast only its natural height, so the title has to know where to wrap. */
static int
count_title_chars (const ShkNotice *notice, AdwToastOverlay *overlay)
{
  if (gtk_widget_get_width (GTK_WIDGET (overlay)) >= WIDE_ENOUGH)
    return -1;

  return notice->button_label != NULL ? NARROW_CHARS_BESIDE_BUTTON : NARROW_CHARS;
}

static void
write_toast (AdwToast *toast, const ShkNotice *notice, int title_chars)
{
  g_object_set (adw_toast_get_custom_title (toast), "label", notice->text, "max-width-chars",
                title_chars, NULL);
  adw_toast_set_timeout (toast, notice->seconds);
  adw_toast_set_button_label (toast, notice->button_label);
  /* Or the old action would meet the new target. */
  adw_toast_set_action_name (toast, NULL);
  adw_toast_set_action_target_value (toast, notice->target);
  adw_toast_set_action_name (toast, notice->action);
}

/* The same trouble again does not queue up behind itself. */
static gboolean
is_still_shown (const Toasts *toasts, GVariant *target)
{
  GVariant *shown =
      toasts->lasting != NULL ? adw_toast_get_action_target_value (toasts->lasting) : NULL;

  return shown != NULL && target != NULL && g_variant_equal (shown, target);
}

void
shk_notice_show (const ShkNotice *notice, AdwToastOverlay *overlay)
{
  Toasts *toasts = get_toasts (overlay);
  g_autoptr (GVariant) target = notice->target != NULL ? g_variant_ref_sink (notice->target) : NULL;

  /* Libadwaita does not speak a custom title. */
  shk_widget_announce (GTK_WIDGET (overlay), notice->text);
  if (is_still_shown (toasts, target))
    return;

  gboolean is_new = toasts->passing == NULL;
  AdwToast *toast = is_new ? new_wrapping_toast () : g_object_ref (toasts->passing);

  if (is_new)
    {
      toasts->last_change = g_get_monotonic_time ();
      g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay, 0);
    }

  write_toast (toast, notice, count_title_chars (notice, overlay));
  g_clear_weak_pointer (&toasts->passing);
  g_set_weak_pointer (notice->seconds > 0 ? &toasts->passing : &toasts->lasting, toast);
  /* For one that is showing, this restarts its time. */
  adw_toast_overlay_add_toast (overlay, toast);
}
