#pragma once

#include <gio/gio.h>

/* Keeps files of the profile up to date, on a worker thread. Each is replaced atomically, and none
 * before those that were asked for earlier: one that fails holds the rest back, and is tried
 * again each second, since the user may make room.
 * It emits "failed" (const GError *) when writing stops working, once until it has worked again,
 * and "settled" when everything is written or cannot be. */
#define SHK_TYPE_AUTOSAVE (shk_autosave_get_type ())
G_DECLARE_FINAL_TYPE (ShkAutosave, shk_autosave, SHK, AUTOSAVE, GObject)

ShkAutosave *shk_autosave_new (void);

/* Takes @text over. NULL removes the file. */
void shk_autosave_write (ShkAutosave *self, const char *path, char *text);

gboolean shk_autosave_is_failing (ShkAutosave *self);

/* Runs the main context until it has settled. */
void shk_autosave_flush (ShkAutosave *self);

typedef gpointer (*ShkParseFunc) (const char *text, gsize length, GError **error);

/* Blocks. NULL without an error if there is no such file. One that cannot be used is renamed, and
 * the error says why and to what. If it is still at @path then, it must not be written over. */
gpointer shk_autosave_read (const char *path, ShkParseFunc parse, GError **error);
