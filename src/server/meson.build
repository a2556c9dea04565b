shashki_server = executable(
  'shashki-server',
  'main.c',
  'shk-server-options.c',
  'telegram/shk-bot-api.c',
  'telegram/shk-bot-requests.c',
  'telegram/shk-bot-table.c',
  'telegram/shk-bot-user.c',
  'telegram/shk-bot-words.c',
  'telegram/shk-bot.c',
  dependencies: net_dep,
  install: true,
)

configure_file(
  input: 'shashki-server.service.in',
  output: 'shashki-server.service',
  configuration: {'BINDIR': prefix / get_option('bindir')},
  install_dir: 'lib/systemd/system',
)

install_man('shashki-server.6')
