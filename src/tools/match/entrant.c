#include "tools/match/entrant.h"

#include <string.h>

ShkEntrant *
shk_entrant_new (const char *name, const char *command_line, GError **error)
{
  g_autoptr (ShkEntrant) entrant = g_new0 (ShkEntrant, 1);

  entrant->name = g_strdup (name);
  entrant->params = g_ptr_array_new_with_free_func ((GDestroyNotify) shk_hub_line_free);
  if (!g_shell_parse_argv (command_line, NULL, &entrant->argv, error))
    return NULL;

  return g_steal_pointer (&entrant);
}

void
shk_entrant_free (ShkEntrant *entrant)
{
  g_free (entrant->name);
  g_strfreev (entrant->argv);
  g_ptr_array_unref (entrant->params);
  g_free (entrant);
}

static GStrv
split_setting (const char *setting, GError **error)
{
  if (strchr (setting, '=') != NULL)
    return g_strsplit (setting, "=", 2);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "“%s” is not NAME=VALUE", setting);
  return NULL;
}

gboolean
shk_entrant_add_param (ShkEntrant *entrant, const char *setting, GError **error)
{
  g_auto (GStrv) parts = split_setting (setting, error);

  if (parts == NULL)
    return FALSE;

  ShkHubLine *line = shk_hub_line_new ("set-param");

  shk_hub_line_add (line, "name", parts[0]);
  shk_hub_line_add (line, "value", parts[1]);
  g_ptr_array_add (entrant->params, line);

  return TRUE;
}

gboolean
shk_entrant_add_limit (ShkEntrant *entrant, const char *setting, GError **error)
{
  const struct
  {
    const char *name;
    guint64 *value;
    guint64 max;
  } limits[] = {
    { "move-time", &entrant->move_time, G_MAXINT }, { "nodes", &entrant->nodes, G_MAXINT64 },
    { "depth", &entrant->depth, G_MAXINT },         { "clock", &entrant->clock_time, G_MAXINT },
    { "increment", &entrant->increment, G_MAXINT },
  };
  g_auto (GStrv) parts = split_setting (setting, error);

  if (parts == NULL)
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    if (g_str_equal (parts[0], limits[i].name))
      return g_ascii_string_to_unsigned (parts[1], 10, 0, limits[i].max, limits[i].value, error);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               "A limit is move-time, nodes, depth, clock or increment, not “%s”", parts[0]);
  return FALSE;
}

ShkHubLine *
shk_entrant_format_level (const ShkEntrant *entrant, GTimeSpan time_left)
{
  if (entrant->move_time == 0 && entrant->nodes == 0 && entrant->depth == 0
      && entrant->clock_time == 0)
    return NULL;

  ShkHubLine *line = shk_hub_line_new ("level");

  if (entrant->depth != 0)
    shk_hub_line_add_count (line, "depth", entrant->depth);
  if (entrant->nodes != 0)
    shk_hub_line_add_count (line, "nodes", entrant->nodes);
  if (entrant->move_time != 0)
    shk_hub_line_add_real (line, "move-time", entrant->move_time / 1000.0, 3);
  if (entrant->clock_time != 0)
    shk_hub_line_add_real (line, "time", (double) time_left / G_TIME_SPAN_SECOND, 3);
  if (entrant->clock_time != 0 && entrant->increment != 0)
    shk_hub_line_add_real (line, "inc", entrant->increment / 1000.0, 3);

  return line;
}

char *
shk_entrant_describe (const ShkEntrant *entrant)
{
  g_autofree char *command = g_strjoinv (" ", entrant->argv);
  g_autoptr (ShkHubLine) level =
      shk_entrant_format_level (entrant, (GTimeSpan) entrant->clock_time * G_TIME_SPAN_MILLISECOND);
  GString *text = g_string_new (command);

  for (guint i = 0; i < entrant->params->len; i++)
    {
      const ShkHubLine *param = g_ptr_array_index (entrant->params, i);

      g_string_append_printf (text, ", %s=%s", shk_hub_line_get (param, "name"),
                              shk_hub_line_get (param, "value"));
    }

  if (level != NULL)
    {
      g_autofree char *limits = shk_hub_line_format (level);

      g_string_append_printf (text, ", %s", limits);
    }

  return g_string_free (text, FALSE);
}
