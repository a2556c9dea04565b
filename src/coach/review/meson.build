coach_sources += files(
  'shk-chances.c',
  'shk-explanation-text.c',
  'shk-explanation.c',
  'shk-hint-reason.c',
  'shk-hint.c',
  'shk-judgement.c',
  'shk-motif.c',
  'shk-review.c',
  'shk-line-search.c',
  'shk-turning-point.c',
)
