/* Libadwaita 1.2 crashes if a toast is dismissed while it is still rising. So newer news rewrites
 * a toast instead of dismissing it, and one that is closed early goes once it has risen. */

#include "ui/compat/shk-notice.h"

#include "ui/compat/shk-toolkit.h"

/* The longest that it takes. Later versions need no waiting. */
#define RISE_MS (ADW_CHECK_VERSION (1, 3, 0) ? 0 : 500)

#define WIDE_ENOUGH 600
#define NARROW_CHARS 30
#define NARROW_CHARS_BESIDE_BUTTON 20

typedef struct
{
  /* Weak. The latest toast that goes away by itself, until it has. */
  AdwToast *passing;
  /* Weak. The latest that stays, until it is closed. */
  AdwToast *lasting;
  /* Weak. It was closed while it rose. */
  AdwToast *leaving;
  /* Started just after libadwaita's own and on the same clock, so it never ends in an earlier
   * frame, however slow the frames are. */
  AdwAnimation *rise;
} Toasts;

static void
toasts_free (gpointer data)
{
  Toasts *toasts = data;

  g_clear_weak_pointer (&toasts->passing);
  g_clear_weak_pointer (&toasts->lasting);
  g_clear_weak_pointer (&toasts->leaving);
  g_object_unref (toasts->rise);
  g_free (toasts);
}

static void
ignore_progress (double progress, gpointer data)
{
}

static void
on_risen (Toasts *toasts)
{
  AdwToast *toast = toasts->leaving;

  g_clear_weak_pointer (&toasts->leaving);
  if (toast != NULL)
    g_signal_emit_by_name (toast, "dismissed");
}

static Toasts *
get_toasts (AdwToastOverlay *overlay)
{
  Toasts *toasts = g_object_get_data (G_OBJECT (overlay), "shk-toasts");

  if (toasts != NULL)
    return toasts;

  toasts = g_new0 (Toasts, 1);
  toasts->rise =
      adw_timed_animation_new (GTK_WIDGET (overlay), 0, 1, RISE_MS,
                               adw_callback_animation_target_new (ignore_progress, NULL, NULL));
  g_signal_connect_swapped (toasts->rise, "done", G_CALLBACK (on_risen), toasts);
  g_object_set_data_full (G_OBJECT (overlay), "shk-toasts", toasts, toasts_free);

  return toasts;
}

/* Before the overlay hears of it. */
static void
on_dismissed (AdwToast *toast, AdwToastOverlay *overlay)
{
  Toasts *toasts = get_toasts (overlay);

  if (toasts->passing == toast)
    g_clear_weak_pointer (&toasts->passing);
  if (toasts->lasting == toast)
    g_clear_weak_pointer (&toasts->lasting);
  if (adw_animation_get_state (toasts->rise) != ADW_ANIMATION_PLAYING)
    return;

  g_signal_stop_emission_by_name (toast, "dismissed");
  g_set_weak_pointer (&toasts->leaving, toast);
  /* Or its button could act twice. */
  adw_toast_set_action_name (toast, NULL);
}

/* Each new toast may start to rise, and so may the next one when one goes. */
static void
time_the_rise (AdwToastOverlay *overlay)
{
  AdwAnimation *rise = get_toasts (overlay)->rise;

  /* So that it also ends last if the window is hidden. */
  adw_animation_reset (rise);
  adw_animation_play (rise);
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
      g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay, 0);
      g_signal_connect_object (toast, "dismissed", G_CALLBACK (time_the_rise), overlay,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }

  write_toast (toast, notice, count_title_chars (notice, overlay));
  g_clear_weak_pointer (&toasts->passing);
  g_set_weak_pointer (notice->seconds > 0 ? &toasts->passing : &toasts->lasting, toast);
  /* For one that is showing, this restarts its time. */
  adw_toast_overlay_add_toast (overlay, toast);
  if (is_new)
    time_the_rise (overlay);
}
