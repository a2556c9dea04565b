engine_resources = gnome.compile_resources(
  'shk-engine-resources',
  meson.project_source_root() / 'data/engine/engine.gresource.xml',
  source_dir: meson.project_source_root() / 'data/engine',
  c_name: 'shk_engine',
)

engine_deps = [tables_dep, dependency('threads')]

engine_lib = static_library(
  'engine',
  'network/shk-kernel.c',
  'network/shk-network.c',
  'search/shk-deepening.c',
  'search/shk-endgame.c',
  'search/shk-hash-table.c',
  'search/shk-searcher.c',
  'search/shk-worker.c',
  'shk-book.c',
  'shk-engine-data.c',
  'shk-engine.c',
  'shk-evaluate.c',
  'shk-level.c',
  'shk-limits.c',
  'shk-match-me.c',
  'shk-path.c',
  'shk-plain-search.c',
  engine_resources,
  dependencies: engine_deps,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: engine_deps)
