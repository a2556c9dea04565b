#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *title;
  const char *filter_name;
  /* Without its dot. */
  const char *suffix;
  /* The name to suggest for saving, without its suffix. NULL opens a file instead. */
  const char *name;
} ShkFileRequest;

typedef void (*ShkFileFunc) (gpointer parent, GFile *file);

/* @chosen is called with @parent, unless the choice is cancelled or @parent has left its window. */
void shk_choose_file (const ShkFileRequest *request, GtkWidget *parent, ShkFileFunc chosen);
