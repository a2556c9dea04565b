#pragma once

#include "rules/shk-position.h"

/* A file of samples is this line and then the samples as they lie in memory. */
#define SAMPLES_HEADER "Shashki train 1\n"

#define SAMPLE_CERTAIN_WIN G_MAXUINT16

/* A position with nothing to capture, and the expected result for the side to move. */
typedef struct
{
  guint32 pieces[SHK_N_SIDES];
  guint32 kings;
  guint16 turn;
  guint16 expectation;
} Sample;

/* Neighbouring ranks have their dark squares on different files, so the upper four ranks fit
 * between the squares of the lower four. */
static inline guint32
sample_pack (ShkBitboard squares)
{
  return (guint32) squares | __builtin_bswap32 (squares >> 32);
}

static inline ShkBitboard
sample_unpack (guint32 packed)
{
  return (packed | (ShkBitboard) __builtin_bswap32 (packed) << 32) & SHK_DARK_SQUARES;
}

static inline Sample
sample_make (const ShkPosition *position, double expectation)
{
  return (Sample){
    { sample_pack (position->pieces[SHK_WHITE]), sample_pack (position->pieces[SHK_BLACK]) },
    sample_pack (position->kings),
    position->turn,
    (guint16) (expectation * SAMPLE_CERTAIN_WIN + 0.5),
  };
}

static inline ShkPosition
sample_get_position (const Sample *sample)
{
  return (ShkPosition){
    { sample_unpack (sample->pieces[SHK_WHITE]), sample_unpack (sample->pieces[SHK_BLACK]) },
    sample_unpack (sample->kings),
    sample->turn == SHK_WHITE ? SHK_WHITE : SHK_BLACK,
  };
}
