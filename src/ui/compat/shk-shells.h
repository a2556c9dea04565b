#pragma once

#include <adwaita.h>

typedef struct
{
  /* Not yet translated; the context is "shortcut window". */
  const char *title;
  /* NULL makes this the heading of the shortcuts that follow. */
  const char *accelerator;
} ShkShortcut;

/* A dialog of rows, such as Preferences. */
void shk_show_rows (GtkWidget *parent, AdwPreferencesPage *page, const char *title);

void shk_show_shortcuts (GtkWidget *parent, const ShkShortcut *shortcuts, guint n_shortcuts);

/* Takes the properties that AdwAboutWindow and AdwAboutDialog share. */
void shk_show_about (GtkWidget *parent, const char *first_property, ...) G_GNUC_NULL_TERMINATED;
