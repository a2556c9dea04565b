#include "pdn/shk-cue-private.h"

#include <string.h>

#define MAX_WORD_BYTES 32

/* Whole words between spaces, in small letters. */
static const char *const cues[] = {
  [SHK_CUE_ASIDE] =
      " если нельзя плохо хуже лучше слабее сильнее точнее возможно можно надо следовало"
      " грозит грозило угроза угрозой угрожая угрожают напрашивается случае проигрывает"
      " спасает спасало заслуживало вместо из-за ввиду например"
      " if better worse weaker stronger threatens threatening threat instead possible"
      " could would should ",
  [SHK_CUE_NEAR_ASIDE] = " на не или not or ",
  [SHK_CUE_PLAY] = " последовало последовали далее сыграл сыграла сыграли сыграно ответил ответила"
                   " ответили поэтому потому продолжалась"
                   " played went followed continued replied answered so therefore ",
  [SHK_CUE_END] = " сдались сдался сдалась ничью ничья resigned resigns drawn ",
};

ShkCue
shk_cue_of_word (ShkSpan word)
{
  char spaced[MAX_WORD_BYTES + 8] = " ";
  gsize length = 1;

  for (const char *at = word.start; at < word.end && length < MAX_WORD_BYTES;
       at = g_utf8_next_char (at))
    if (g_unichar_isalpha (g_utf8_get_char (at)) || *at == '-')
      length += g_unichar_to_utf8 (g_unichar_tolower (g_utf8_get_char (at)), spaced + length);
  spaced[length] = ' ';

  for (ShkCue cue = SHK_CUE_ASIDE; length > 1 && cue <= SHK_CUE_END; cue++)
    if (strstr (cues[cue], spaced) != NULL)
      return cue;

  return SHK_CUE_NONE;
}
