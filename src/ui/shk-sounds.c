#include "ui/shk-sounds.h"

#include <gtk/gtk.h>

#include "app/shk-settings.h"

static const char *const resources[SHK_N_SOUNDS] = {
  [SHK_SOUND_MOVE] = "/shashki/sounds/move.ogg",
  [SHK_SOUND_CAPTURE] = "/shashki/sounds/capture.ogg",
  [SHK_SOUND_CROWN] = "/shashki/sounds/crown.ogg",
  [SHK_SOUND_END] = "/shashki/sounds/end.ogg",
};

/* Made on first use, since the media backend is slow to load and large. Kept from then on, since
 * with GL a freed stream leaves its threads and descriptors behind (GTK 4.18). */
static GtkMediaStream *streams[SHK_N_SOUNDS];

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
}

void
shk_sounds_release (void)
{
  for (int i = 0; i < SHK_N_SOUNDS; i++)
    g_clear_object (&streams[i]);
}
