#pragma once

#include "cli/hub/shk-hub-line.h"

#define SHK_N_ENTRANTS 2

/* One of a match's two engines: how to start it and how long it may think. */
typedef struct
{
  char *name;
  GStrv argv;
  /* "set-param" lines. */
  GPtrArray *params;
  /* Times are in milliseconds, and zero sets no limit. */
  guint64 move_time;
  guint64 nodes;
  guint64 depth;
  guint64 clock_time;
  guint64 increment;
} ShkEntrant;

ShkEntrant *shk_entrant_new (const char *name, const char *command_line, GError **error);
void shk_entrant_free (ShkEntrant *entrant);

/* Each takes NAME=VALUE. */
gboolean shk_entrant_add_param (ShkEntrant *entrant, const char *setting, GError **error);
gboolean shk_entrant_add_limit (ShkEntrant *entrant, const char *setting, GError **error);

/* The "level" line for a move with @time_left on the clock; NULL if there is no limit. */
ShkHubLine *shk_entrant_format_level (const ShkEntrant *entrant, GTimeSpan time_left);

/* All that bears on its play, in a line. */
char *shk_entrant_describe (const ShkEntrant *entrant);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkEntrant, shk_entrant_free)
