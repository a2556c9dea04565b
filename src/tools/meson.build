tool_dep = declare_dependency(link_with: static_library('tool', 'tool.c', dependencies: rules_dep), dependencies: rules_dep)

figure_table = files('figure-table.c')
shashki_figures = executable('shashki-figures', 'figures.c', figure_table, dependencies: svg_dep)

if not get_option('tests')
  subdir_done()
endif

table_checks = files('forward-search.c', 'table-checks.c')
executable(
  'shashki-bench-tables',
  'bench-tables.c',
  table_checks,
  dependencies: [tables_dep, tool_dep],
)
executable(
  'shashki-verify-tables',
  'verify-tables.c',
  table_checks,
  dependencies: [tables_dep, tool_dep],
)

executable('shashki-bench-library', 'bench-library.c', dependencies: [store_dep, tool_dep])
executable('shashki-bench', 'bench.c', dependencies: [engine_dep, tool_dep])
executable('shashki-conversion', 'conversion.c', dependencies: [engine_dep, tool_dep])
executable('shashki-fit-chances', 'fit-chances.c', dependencies: [coach_dep, tool_dep])
executable('shashki-make-book', 'make-book.c', dependencies: [engine_dep, tool_dep])
executable('shashki-ladder', 'ladder.c', dependencies: [engine_dep, tool_dep])
executable('shashki-match-me', 'match-me.c', dependencies: [engine_dep, tool_dep])
shashki_random_games = executable(
  'shashki-random-games',
  'random-games.c',
  dependencies: [engine_dep, pdn_dep, tool_dep],
)
executable('shashki-stop-latency', 'stop-latency.c', dependencies: engine_dep)

openings_lib = static_library('openings', 'openings.c', dependencies: play_dep)
openings_dep = declare_dependency(link_with: openings_lib, dependencies: play_dep)

subdir('match')
subdir('online')
subdir('puzzles')
subdir('review')
subdir('training')
