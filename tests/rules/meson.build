unit_tests += [
  ['rules/draw-rules', rules_dep],
  ['rules/fen', rules_dep],
  ['rules/game', rules_dep],
  ['rules/movegen', rules_dep, 'rules/plain-generator.c'],
]
