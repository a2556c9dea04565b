#include "app/shk-warnings.h"

#include "app/shk-settings.h"
#include "engine/shk-level.h"

#define KEY "warn-me"

ShkWarnings
shk_warnings_get (void)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (shk_settings_get (), KEY);

  if (chosen == NULL)
    return SHK_WARNINGS_FIRST_LEVELS;

  return g_variant_get_boolean (chosen) ? SHK_WARNINGS_UP_TO_CLASSIC : SHK_WARNINGS_NEVER;
}

void
shk_warnings_set (ShkWarnings warnings)
{
  if (warnings == SHK_WARNINGS_FIRST_LEVELS)
    g_settings_reset (shk_settings_get (), KEY);
  else
    g_settings_set_boolean (shk_settings_get (), KEY, warnings == SHK_WARNINGS_UP_TO_CLASSIC);
}

guint
shk_warnings_get_max_level (void)
{
  static const guint levels[] = {
    [SHK_WARNINGS_NEVER] = 0,
    [SHK_WARNINGS_FIRST_LEVELS] = SHK_MIN_LEVEL + 1,
    [SHK_WARNINGS_UP_TO_CLASSIC] = SHK_CLASSIC_LEVEL,
  };

  return levels[shk_warnings_get ()];
}
