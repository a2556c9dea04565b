print_deps = [coach_dep, pango_dep, dependency('cairo-pdf', include_type: 'system')]

print_lib = static_library(
  'print',
  'shk-game-printout.c',
  'shk-ink-diagram.c',
  'shk-move-markup.c',
  'shk-printout.c',
  'shk-worksheet.c',
  dependencies: print_deps,
)

print_dep = declare_dependency(link_with: print_lib, dependencies: print_deps)
