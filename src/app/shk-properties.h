#pragma once

#include <glib-object.h>

/* Read-only properties, which their object sets and views bind to. Setting one notifies only if it
 * changes. The names are static, and each list ends with NULL. They take over get_property(). */
void shk_class_install_flags (gpointer klass, const char *const *names);
void shk_class_install_text (gpointer klass, const char *name);

void shk_set_flag (gpointer object, const char *name, gboolean value);
gboolean shk_get_flag (gpointer object, const char *name);

/* Takes @value over, which may be NULL. */
void shk_take_text (gpointer object, const char *name, char *value);
const char *shk_get_text (gpointer object, const char *name);

/* Calls @handler with @follower, and then the signal's arguments, for as long as both objects last.
 */
#define shk_follow(object, signal, handler, follower)                                              \
  g_signal_connect_object (object, signal, G_CALLBACK (handler), follower, G_CONNECT_SWAPPED)

#define shk_bind(model, property, view, view_property)                                             \
  g_object_bind_property (model, property, view, view_property, G_BINDING_SYNC_CREATE)

/* A signal with no result. The count of its parameters follows, and then their types. */
#define shk_class_install_signal(klass, name, ...)                                                 \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                G_TYPE_NONE, __VA_ARGS__)
