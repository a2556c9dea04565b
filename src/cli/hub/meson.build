# The protocol's text, apart from the engine that speaks it: the match runner needs it too.
hub_lib = static_library(
  'hub',
  'shk-hub-limits.c',
  'shk-hub-line.c',
  'shk-hub-notation.c',
  dependencies: rules_dep,
)

hub_dep = declare_dependency(link_with: hub_lib, dependencies: rules_dep)

hub_command_sources = files('shk-hub-command.c', 'shk-hub-search.c', 'shk-hub-settings.c')
