/* The toolkit has several ways to keep a closed dialog, and no leak checker sees them. */

#include "ui/compat/shk-alert.h"
#include "ui/compat/shk-dialog.h"
#include "ui/compat/shk-shells.h"

#define WIDE 820
#define NARROW 400
#define HEIGHT 600
#define PATIENCE (30 * G_TIME_SPAN_SECOND)

typedef void (*ShowFunc) (GtkWidget *parent);

typedef struct
{
  const char *name;
  ShowFunc show;
} Kind;

typedef struct
{
  GtkWindow *window;
  /* Sets of the widgets that were there before the dialog, and of its own that are still alive. */
  GHashTable *earlier;
  GHashTable *alive;
} Fixture;

static void
show_plain (GtkWidget *parent)
{
  GtkWidget *button = gtk_button_new_with_label ("Start");
  ShkDialog *dialog = shk_dialog_new ("Plain", button);

  shk_dialog_set_default (dialog, button, NULL);
  shk_dialog_present (dialog, parent, NARROW, -1);
}

static void
show_alert (GtkWidget *parent)
{
  shk_alert_present (&(ShkAlert){ "Heading", "Body", "_No", "_Yes" }, parent, NULL);
}

static void
show_rows (GtkWidget *parent)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  adw_preferences_group_add (group, g_object_new (ADW_TYPE_ACTION_ROW, "title", "Row", NULL));
  adw_preferences_page_add (page, group);
  shk_show_rows (parent, page, "Rows");
}

static void
show_shortcuts (GtkWidget *parent)
{
  static const ShkShortcut shortcuts[] = { { "General", NULL }, { "Quit", "<Control>q" } };

  shk_show_shortcuts (parent, shortcuts, G_N_ELEMENTS (shortcuts));
}

static void
show_about (GtkWidget *parent)
{
  shk_show_about (parent, "application-name", "Shashki", "version", "1", NULL);
}

static void
forget (gpointer alive, GObject *widget)
{
  g_hash_table_remove (alive, widget);
}

static void
list_widgets (GHashTable *widgets)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GQueue waiting = G_QUEUE_INIT;

  for (GList *window = windows; window != NULL; window = window->next)
    if (gtk_widget_get_visible (window->data))
      g_queue_push_tail (&waiting, window->data);

  for (GtkWidget *widget; (widget = g_queue_pop_head (&waiting)) != NULL;)
    {
      g_hash_table_add (widgets, widget);
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_queue_push_tail (&waiting, child);
    }
}

static void
watch_new_widgets (Fixture *fixture)
{
  g_autoptr (GHashTable) widgets = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;

  list_widgets (widgets);
  g_hash_table_iter_init (&iter, widgets);
  for (gpointer widget; g_hash_table_iter_next (&iter, &widget, NULL);)
    if (!g_hash_table_contains (fixture->earlier, widget)
        && g_hash_table_add (fixture->alive, widget))
      g_object_weak_ref (widget, forget, fixture->alive);
}

static gboolean
count_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  int *left = data;

  return --*left > 0;
}

static void
draw_frames (Fixture *fixture, int count)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (fixture->window), count_frame, &count, NULL);
  while (count > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
resize (Fixture *fixture, int width)
{
  int before = gtk_widget_get_width (GTK_WIDGET (fixture->window));

  gtk_window_set_default_size (fixture->window, width, HEIGHT);
  while (gtk_widget_get_width (GTK_WIDGET (fixture->window)) == before)
    draw_frames (fixture, 1);
  draw_frames (fixture, 10);
  watch_new_widgets (fixture);
}

/* Nothing in the window takes the focus, so a dialog still has it when it goes. */
static void
set_up (Fixture *fixture, gconstpointer data)
{
  const Kind *kind = data;

  fixture->earlier = g_hash_table_new (NULL, NULL);
  fixture->alive = g_hash_table_new (NULL, NULL);
  fixture->window = g_object_new (ADW_TYPE_APPLICATION_WINDOW, "content", gtk_label_new ("Board"),
                                  "default-width", WIDE, "default-height", HEIGHT, NULL);
  gtk_window_present (fixture->window);
  draw_frames (fixture, 10);
  list_widgets (fixture->earlier);

  kind->show (GTK_WIDGET (fixture->window));
  draw_frames (fixture, 10);
  watch_new_widgets (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (fixture->window);
  g_hash_table_unref (fixture->earlier);
  g_hash_table_unref (fixture->alive);
}

static void
test_freed (Fixture *fixture, gconstpointer data)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *front = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  g_assert_true (shk_window_has_dialog (fixture->window));
  g_assert_cmpuint (g_hash_table_size (fixture->alive), >, 0);

  /* Where a dialog is part of its window, this closes only the dialog. */
  gtk_window_close (front);
  g_object_unref (front);

  while (g_hash_table_size (fixture->alive) > 0 && g_get_monotonic_time () < deadline)
    draw_frames (fixture, 1);
  g_assert_cmpuint (g_hash_table_size (fixture->alive), ==, 0);
}

static void
test_freed_after_resizing (Fixture *fixture, gconstpointer data)
{
  resize (fixture, NARROW);
  resize (fixture, WIDE);
  test_freed (fixture, data);
}

static void
test_closed_twice (Fixture *fixture, gconstpointer data)
{
  g_autoptr (ShkDialog) dialog = g_object_ref (shk_dialog_new ("Second", gtk_label_new ("Text")));
  GtkWidget *widget = GTK_WIDGET (dialog);

  shk_dialog_present (dialog, GTK_WIDGET (fixture->window), NARROW, -1);
  draw_frames (fixture, 10);
  g_assert_true (gtk_widget_get_mapped (widget));

  shk_dialog_close (dialog);
  while (gtk_widget_get_mapped (widget))
    draw_frames (fixture, 1);
  shk_dialog_close (dialog);
  test_freed (fixture, data);
}

int
main (int argc, char **argv)
{
  static const Kind kinds[] = {
    { "plain", show_plain },         { "alert", show_alert }, { "rows", show_rows },
    { "shortcuts", show_shortcuts }, { "about", show_about },
  };

  g_test_init (&argc, &argv, NULL);
  adw_init ();

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *freed = g_strconcat ("/dialogs/freed/", kinds[i].name, NULL);
      g_autofree char *resized =
          g_strconcat ("/dialogs/freed-after-resizing/", kinds[i].name, NULL);

      g_test_add (freed, Fixture, &kinds[i], set_up, test_freed, tear_down);
      g_test_add (resized, Fixture, &kinds[i], set_up, test_freed_after_resizing, tear_down);
    }

  g_test_add ("/dialogs/closed-twice", Fixture, kinds, set_up, test_closed_twice, tear_down);

  return g_test_run ();
}
