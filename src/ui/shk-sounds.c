#include "ui/shk-sounds.h"

#include <gtk/gtk.h>

#include "ui/shk-settings.h"

/* An open stream keeps the sound server awake, so they are closed after this much silence. */
#define RELEASE_AFTER_MS 20000

static const char *const resources[SHK_N_SOUNDS] = {
  [SHK_SOUND_MOVE] = "/shashki/sounds/move.ogg",
  [SHK_SOUND_CAPTURE] = "/shashki/sounds/capture.ogg",
  [SHK_SOUND_CROWN] = "/shashki/sounds/crown.ogg",
  [SHK_SOUND_END] = "/shashki/sounds/end.ogg",
};

/* Made on first use: the media backend is slow to load and large. */
static GtkMediaStream *streams[SHK_N_SOUNDS];
static guint release_source;

static void
on_silence (gpointer data)
{
  release_source = 0;
  shk_sounds_release ();
}

void
shk_sound_play (ShkSound sound)
{
  if (sound == SHK_SOUND_NONE || !g_settings_get_boolean (shk_settings_get (), "sounds"))
    return;

  if (streams[sound] == NULL)
    streams[sound] = gtk_media_file_new_for_resource (resources[sound]);
  if (gtk_media_stream_get_error (streams[sound]) != NULL)
    return;

  if (gtk_media_stream_is_seekable (streams[sound]))
    gtk_media_stream_seek (streams[sound], 0);
  gtk_media_stream_play (streams[sound]);

  g_clear_handle_id (&release_source, g_source_remove);
  release_source = g_timeout_add_once (RELEASE_AFTER_MS, on_silence, NULL);
}

void
shk_sounds_release (void)
{
  g_clear_handle_id (&release_source, g_source_remove);
  for (int i = 0; i < SHK_N_SOUNDS; i++)
    g_clear_object (&streams[i]);
}
