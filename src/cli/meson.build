shashki_cli = executable(
  'shashki-cli',
  'main.c',
  'shk-command.c',
  'shk-position-commands.c',
  dependencies: engine_dep,
  install: true,
)
