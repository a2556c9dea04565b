#include "config.h"

#include "ui/dialogs/shk-app-dialogs.h"

#include <glib/gi18n.h>

#include "app/shk-settings.h"
#include "app/shk-warnings.h"
#include "ui/compat/shk-shells.h"
#include "ui/dialogs/shk-tablebase-group.h"

static void
on_warnings_chosen (AdwComboRow *row)
{
  shk_warnings_set (adw_combo_row_get_selected (row));
}

void
shk_present_preferences (GtkWidget *parent, ShkTablebaseFolder *folders[SHK_N_RULE_SETS])
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/shashki/dialogs/shk-preferences.ui");
  g_autoptr (GSList) objects = gtk_builder_get_objects (builder);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page"));
  AdwComboRow *warnings = ADW_COMBO_ROW (gtk_builder_get_object (builder, "warnings"));

  /* Each switch is named after its setting. */
  for (GSList *item = objects; item != NULL; item = item->next)
    if (GTK_IS_SWITCH (item->data))
      g_settings_bind (shk_settings_get (), gtk_buildable_get_buildable_id (item->data), item->data,
                       "active", G_SETTINGS_BIND_DEFAULT);

  adw_combo_row_set_selected (warnings, shk_warnings_get ());
  g_signal_connect (warnings, "notify::selected", G_CALLBACK (on_warnings_chosen), NULL);

  adw_preferences_page_add (page, shk_tablebase_group_new (folders));
  shk_show_rows (parent, page, _ ("Preferences"));
}

void
shk_present_shortcuts (GtkWidget *parent)
{
  static const ShkShortcut shortcuts[] = {
    { NC_ ("shortcut window", "Board") },
    { NC_ ("shortcut window", "Move the Cursor"), "Left Right Up Down" },
    { NC_ ("shortcut window", "Choose the Square"), "Return" },
    { NC_ ("shortcut window", "Type a Square, Such as c3 or 22"), "c+3" },
    { NC_ ("shortcut window", "Put the Piece Back"), "Escape" },
    { NC_ ("shortcut window", "Pick Up a Piece While Setting Up"), "<Shift>Return" },
    { NC_ ("shortcut window", "Flip Board"), "<Control>r" },
    { NC_ ("shortcut window", "Describe to a Screen Reader"), "<Control>d" },
    { NC_ ("shortcut window", "Game") },
    { NC_ ("shortcut window", "New Game"), "<Control>n" },
    { NC_ ("shortcut window", "Undo"), "<Control>z" },
    { NC_ ("shortcut window", "Redo"), "<Control><Shift>z" },
    { NC_ ("shortcut window", "Hint"), "<Control>h" },
    { NC_ ("shortcut window", "Replay in a Puzzle or Lesson"), "<Alt>r" },
    { NC_ ("shortcut window", "Pause or Resume"), "<Control>p" },
    { NC_ ("shortcut window", "Looking Through Moves") },
    { NC_ ("shortcut window", "Previous Move"), "Page_Up Left" },
    { NC_ ("shortcut window", "Next Move"), "Page_Down Right" },
    { NC_ ("shortcut window", "Start of the Game"), "Home" },
    { NC_ ("shortcut window", "End of the Game"), "End" },
    { NC_ ("shortcut window", "Switch Variation"), "Up Down" },
    { NC_ ("shortcut window", "Coach") },
    { NC_ ("shortcut window", "Analyze"), "<Control>b" },
    { NC_ ("shortcut window", "Review"), "<Control>g" },
    { NC_ ("shortcut window", "Previous Mistake"), "<Control>Page_Up" },
    { NC_ ("shortcut window", "Next Mistake"), "<Control>Page_Down" },
    { NC_ ("shortcut window", "Comment"), "<Control>m" },
    { NC_ ("shortcut window", "Promote Variation"), "<Control>u" },
    { NC_ ("shortcut window", "Delete Variation"), "Delete" },
    { NC_ ("shortcut window", "Draw Arrows and Marks"), "<Control>k" },
    { NC_ ("shortcut window", "Clear Arrows and Marks"), "<Control><Shift>k" },
    { NC_ ("shortcut window", "Games and Files") },
    { NC_ ("shortcut window", "Library"), "<Control>l" },
    { NC_ ("shortcut window", "Search the Games"), "<Control>f" },
    { NC_ ("shortcut window", "Delete a Game from the Library"), "Delete" },
    { NC_ ("shortcut window", "Open a File"), "<Control>o" },
    { NC_ ("shortcut window", "Save"), "<Control>s" },
    { NC_ ("shortcut window", "Save As"), "<Control><Shift>s" },
    { NC_ ("shortcut window", "Print"), "<Control>p" },
    { NC_ ("shortcut window", "Game Details"), "<Control>i" },
    { NC_ ("shortcut window", "Copy Game"), "<Control>c" },
    { NC_ ("shortcut window", "Copy Position"), "<Control><Shift>c" },
    { NC_ ("shortcut window", "Paste"), "<Control>v" },
    { NC_ ("shortcut window", "Set Up or Edit a Position"), "<Control>e" },
    { NC_ ("shortcut window", "Places") },
    { NC_ ("shortcut window", "Play"), "<Alt>1" },
    { NC_ ("shortcut window", "Puzzles"), "<Alt>2" },
    { NC_ ("shortcut window", "Learn"), "<Alt>3" },
    { NC_ ("shortcut window", "Games"), "<Alt>4" },
    { NC_ ("shortcut window", "Go Back"), "<Alt>Left" },
    { NC_ ("shortcut window", "Return from Play to the Last Place"), "<Alt>Right" },
    { NC_ ("shortcut window", "General") },
    { NC_ ("shortcut window", "Help"), "F1" },
    { NC_ ("shortcut window", "Main Menu"), "F10" },
    { NC_ ("shortcut window", "Preferences"), "<Control>comma" },
    { NC_ ("shortcut window", "Keyboard Shortcuts"), "<Control>question" },
    { NC_ ("shortcut window", "Close Window"), "<Control>w" },
    { NC_ ("shortcut window", "Quit"), "<Control>q" },
  };

  shk_show_shortcuts (parent, shortcuts, G_N_ELEMENTS (shortcuts));
}

void
shk_present_about (GtkWidget *parent)
{
  shk_show_about (parent, "application-name", _ ("Shashki"), "application-icon", SHK_APP_ID,
                  "version", SHK_VERSION, "developer-name", _ ("The Shashki Project"), "comments",
                  _ ("Play Russian draughts"), "license-type", GTK_LICENSE_GPL_3_0,
                  /* Translators: say who made the translation, or that a model did. */
                  "translator-credits", _ ("translator-credits"), "website", SHK_HOMEPAGE, NULL);
}
