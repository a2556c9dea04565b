unit_tests += [
  ['cli/file-commands', rules_dep],
  ['cli/hub', hub_dep],
  ['cli/hub-lines', hub_dep],
  ['cli/position-commands', rules_dep],
  ['cli/puzzles-command', coach_dep],
  ['cli/review-command', rules_dep],
  ['cli/study-commands', rules_dep],
  ['cli/table-commands', rules_dep],
]
