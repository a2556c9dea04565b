engine_lib = static_library(
  'engine',
  'shk-engine.c',
  'shk-evaluate.c',
  'shk-hash-table.c',
  'shk-level.c',
  'shk-search.c',
  dependencies: tables_dep,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: tables_dep)
