#include "ui/shk-look.h"

#include "app/shk-properties.h"
#include "app/shk-settings.h"
#include "draw/shk-theme-catalogue.h"

struct _ShkLook
{
  GObject parent_instance;

  ShkTheme *theme;
};

G_DEFINE_FINAL_TYPE (ShkLook, shk_look, G_TYPE_OBJECT)

enum
{
  CHANGED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
use_theme (ShkLook *self, ShkTheme *theme)
{
  if (g_set_object (&self->theme, theme))
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_setting_changed (ShkLook *self)
{
  g_autofree char *id = g_settings_get_string (shk_settings_get (), "theme");
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (id, shk_theme_get_id (self->theme)) && !shk_look_load (self, &error))
    shk_look_report_failure (self, error);
}

static void
shk_look_dispose (GObject *object)
{
  g_clear_object (&SHK_LOOK (object)->theme);

  G_OBJECT_CLASS (shk_look_parent_class)->dispose (object);
}

static void
shk_look_class_init (ShkLookClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = shk_look_dispose;

  signals[CHANGED] = shk_class_install_signal (klass, "changed", 0);
  signals[FAILED] = shk_class_install_signal (klass, "failed", 1, G_TYPE_STRING);
}

static void
shk_look_init (ShkLook *self)
{
  g_signal_connect_object (shk_settings_get (), "changed::theme", G_CALLBACK (on_setting_changed),
                           self, G_CONNECT_SWAPPED);
}

ShkLook *
shk_look_get_default (void)
{
  static ShkLook *look;

  if (look == NULL)
    look = g_object_new (SHK_TYPE_LOOK, NULL);

  return look;
}

gboolean
shk_look_load (ShkLook *self, GError **error)
{
  g_return_val_if_fail (SHK_IS_LOOK (self), FALSE);

  g_autofree char *id = g_settings_get_string (shk_settings_get (), "theme");
  g_autoptr (ShkTheme) theme = shk_theme_catalogue_load (id, error);
  gboolean loaded = theme != NULL;

  if (!loaded)
    theme = shk_theme_catalogue_load_built_in (SHK_FALLBACK_THEME);
  use_theme (self, theme);

  return loaded;
}

ShkTheme *
shk_look_get_theme (ShkLook *self)
{
  return self->theme;
}

void
shk_look_choose (ShkLook *self, ShkTheme *theme)
{
  g_return_if_fail (SHK_IS_LOOK (self) && SHK_IS_THEME (theme));

  use_theme (self, theme);
  g_settings_set_string (shk_settings_get (), "theme", shk_theme_get_id (theme));
}

void
shk_look_report_failure (ShkLook *self, const GError *error)
{
  g_signal_emit (self, signals[FAILED], 0, error->message);
}
