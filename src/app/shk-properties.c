#include "app/shk-properties.h"

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  gpointer stored = g_object_get_data (object, pspec->name);

  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, stored != NULL);
  else
    g_value_set_string (value, stored);
}

/* The value is found by its name, so the id is of no use. */
static void
install (GObjectClass *klass, GParamSpec *pspec)
{
  klass->get_property = get_property;
  g_object_class_install_property (klass, 1, pspec);
}

void
shk_class_install_flags (gpointer klass, const char *const *names)
{
  for (; *names != NULL; names++)
    install (klass, g_param_spec_boolean (*names, NULL, NULL, FALSE,
                                          G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

void
shk_class_install_text (gpointer klass, const char *name)
{
  install (klass,
           g_param_spec_string (name, NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

void
shk_set_flag (gpointer object, const char *name, gboolean value)
{
  if (shk_get_flag (object, name) == !!value)
    return;

  g_object_set_data (object, name, value ? object : NULL);
  g_object_notify (object, name);
}

gboolean
shk_get_flag (gpointer object, const char *name)
{
  gboolean value = FALSE;

  g_object_get (object, name, &value, NULL);

  return value;
}

void
shk_take_text (gpointer object, const char *name, char *value)
{
  gboolean changes = g_strcmp0 (shk_get_text (object, name), value) != 0;

  g_object_set_data_full (object, name, value, g_free);
  if (changes)
    g_object_notify (object, name);
}

const char *
shk_get_text (gpointer object, const char *name)
{
  return g_object_get_data (object, name);
}
