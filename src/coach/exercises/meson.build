coach_sources += files('shk-exercise-check.c', 'shk-exercise.c')
