store_lib = static_library(
  'store',
  'shk-autosave.c',
  'shk-saved-match.c',
  dependencies: play_dep,
)

store_dep = declare_dependency(link_with: store_lib, dependencies: play_dep)
