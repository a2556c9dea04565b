unit_tests += [
  ['draw/contrast', draw_dep],
  ['draw/theme', draw_dep],
]
