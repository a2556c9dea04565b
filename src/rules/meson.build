rules_sources = files(
  'shk-capture-walk.c',
  'shk-draw-rules.c',
  'shk-fen.c',
  'shk-game.c',
  'shk-lookalike.c',
  'shk-move-counter.c',
  'shk-move.c',
  'shk-movegen.c',
  'shk-notation.c',
  'shk-perft.c',
  'shk-position.c',
  'shk-route.c',
  'shk-rule-set.c',
  'shk-square.c',
)

rules_lib = static_library('rules', rules_sources, dependencies: base_dep)
rules_dep = declare_dependency(link_with: rules_lib, dependencies: base_dep)
