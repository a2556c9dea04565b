store_lib = static_library(
  'store',
  'shk-autosave.c',
  'shk-collection.c',
  'shk-database.c',
  'shk-draft.c',
  'shk-game-file.c',
  'shk-game-index.c',
  'shk-game-list.c',
  'shk-ledger.c',
  'shk-library.c',
  'shk-played-game.c',
  'shk-progress.c',
  'shk-save-games.c',
  'shk-saved-match.c',
  'shk-library-games.c',
  'shk-sqlite.c',
  'shk-tablebase-folder.c',
  'shk-training-log.c',
  'shk-write-file.c',
  dependencies: [coach_dep, sqlite_dep],
)

store_dep = declare_dependency(link_with: store_lib, dependencies: [coach_dep, sqlite_dep])
