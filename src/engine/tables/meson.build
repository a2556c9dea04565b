table_sources = files(
  'shk-table-format.c',
  'shk-table-index.c',
  'shk-table-maker.c',
  'shk-table-reader.c',
  'shk-table-set.c',
  'shk-table-solver.c',
  'shk-tables.c',
)

# Runs on the build machine, and at full speed in any kind of build. Its output suits any host.
embed_tables = executable(
  'embed-tables',
  'embed-tables.c',
  table_sources,
  rules_sources,
  include_directories: include_directories('../..', '../../..'),
  dependencies: dependency('gio-2.0', version: '>= 2.74', include_type: 'system', native: true),
  c_args: ['-Wno-unused-parameter', '-Wno-missing-field-initializers'],
  override_options: ['optimization=2', 'b_sanitize=none', 'b_coverage=false'],
  native: true,
)

built_in_tables = custom_target(
  output: 'built-in-tables.c',
  command: [embed_tables, '@PRIVATE_DIR@', '@OUTPUT@'],
)

tables_lib = static_library(
  'tables',
  'shk-built-in-tables.c',
  table_sources,
  built_in_tables,
  dependencies: rules_dep,
)

tables_dep = declare_dependency(link_with: tables_lib, dependencies: rules_dep)
