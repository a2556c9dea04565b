unit_tests += [
  ['draw/theme', draw_dep],
]
