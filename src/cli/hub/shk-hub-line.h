#pragma once

#include <glib.h>

#define SHK_HUB_ERROR (shk_hub_error_quark ())

typedef enum
{
  SHK_HUB_ERROR_SYNTAX,
  SHK_HUB_ERROR_VALUE,
  SHK_HUB_ERROR_ILLEGAL_MOVE,
} ShkHubError;

GQuark shk_hub_error_quark (void);

/* A line of the Hub protocol, in either direction: `command name=value name="two words" flag`. */
typedef struct _ShkHubLine ShkHubLine;

ShkHubLine *shk_hub_line_new (const char *command);

/* A blank line has an empty command. */
ShkHubLine *shk_hub_line_parse (const char *text, gsize length, GError **error);
void shk_hub_line_free (ShkHubLine *line);

const char *shk_hub_line_get_command (const ShkHubLine *line);
gboolean shk_hub_line_is (const ShkHubLine *line, const char *command);

/* NULL if the argument is absent, and empty for a flag. */
const char *shk_hub_line_get (const ShkHubLine *line, const char *name);
const char *shk_hub_line_require (const ShkHubLine *line, const char *name, GError **error);

/* Both leave @number alone if the argument is absent. */
gboolean
shk_hub_line_read_count (const ShkHubLine *line, const char *name, guint64 *number, GError **error);
gboolean
shk_hub_line_read_real (const ShkHubLine *line, const char *name, double *number, GError **error);

/* The protocol has no escapes, so double quotes and control characters in @value are replaced. */
void shk_hub_line_add (ShkHubLine *line, const char *name, const char *value);
void shk_hub_line_add_count (ShkHubLine *line, const char *name, guint64 number);
void shk_hub_line_add_real (ShkHubLine *line, const char *name, double number, guint n_decimals);

/* Without a line break. */
char *shk_hub_line_format (const ShkHubLine *line);

/* Writes to standard output at once, and in one piece whichever thread calls. */
void shk_hub_line_print (const ShkHubLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ShkHubLine, shk_hub_line_free)
