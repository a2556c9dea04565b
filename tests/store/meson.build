test_env.set('SHASHKI_RELEASED_FILES', meson.current_source_dir() / 'released')

unit_tests += [
  ['store/autosave', store_dep],
  [
    'store/changed-puzzles',
    declare_dependency(dependencies: store_dep, link_args: '-Wl,--wrap=time'),
  ],
  [
    'store/collection',
    declare_dependency(dependencies: store_dep, link_args: '-Wl,--wrap=shk_game_file_load_bytes'),
  ],
  ['store/exercise-sets', [store_dep, record_support_dep]],
  ['store/game-file', store_dep],
  ['store/ledger', store_dep],
  ['store/library', store_dep],
  ['store/migration', store_dep],
  [
    'store/puzzle-progress',
    declare_dependency(dependencies: app_dep, link_args: '-Wl,--wrap=time'),
  ],
  ['store/preparation', [store_dep, record_support_dep]],
  ['store/tablebase-folder', store_dep],
  ['store/write-file', store_dep],
]
