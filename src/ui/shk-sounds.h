#pragma once

typedef enum
{
  SHK_SOUND_NONE,
  SHK_SOUND_MOVE,
  SHK_SOUND_CAPTURE,
  SHK_SOUND_CROWN,
  SHK_SOUND_END,
  SHK_N_SOUNDS,
} ShkSound;

/* Silent when sounds are off, or GTK has no media backend. */
void shk_sound_play (ShkSound sound);

void shk_sounds_release (void);
