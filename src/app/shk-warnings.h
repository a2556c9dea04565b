#pragma once

#include <glib.h>

/* Against which opponents the user is warned of a move that loses pieces. The three choices are the
 * setting "warn-me" turned off, left alone, and turned on. */
typedef enum
{
  SHK_WARNINGS_NEVER,
  SHK_WARNINGS_FIRST_LEVELS,
  SHK_WARNINGS_UP_TO_CLASSIC,
} ShkWarnings;

ShkWarnings shk_warnings_get (void);
void shk_warnings_set (ShkWarnings warnings);

/* Zero for never. */
guint shk_warnings_get_max_level (void);
