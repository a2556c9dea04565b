unit_tests += [
  ['store/autosave', store_dep],
  ['store/ledger', store_dep],
  ['store/library', store_dep],
  ['store/puzzle-progress', store_dep],
  ['store/tablebase-folder', store_dep],
  ['store/write-file', store_dep],
]
