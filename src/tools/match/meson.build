match_statistics = files('statistics.c')

shashki_match = executable(
  'shashki-match',
  'entrant.c',
  'hub-client.c',
  'journal.c',
  'main.c',
  'options.c',
  'game-runner.c',
  'standings.c',
  match_statistics,
  dependencies: [hub_dep, openings_dep, pdn_dep],
)
