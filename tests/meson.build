test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'SHASHKI_CLI': shashki_cli.full_path(),
  'SHASHKI_REFERENCE_DATA': meson.project_source_root() / '..' / 'shared' / 'data',
})

support_lib = static_library('support', 'support/support.c', dependencies: rules_dep)
support_dep = declare_dependency(link_with: support_lib, include_directories: '.')

# Each is a GLib test program: its folder and name, what it links, and any further sources.
unit_tests = [
  ['rules/fen', rules_dep],
  ['rules/game', rules_dep],
  ['rules/movegen', rules_dep, 'rules/plain-generator.c'],
  ['draw/theme', draw_dep],
  ['engine/search', engine_dep],
  ['play/match', play_dep],
  ['play/move-entry', play_dep],
  ['store/autosave', store_dep],
  ['cli/position-commands', rules_dep],
]

foreach entry : unit_tests
  folder = entry[0].split('/')[0]
  name = entry[0].split('/')[1]
  program = executable(
    'test-' + name,
    folder / 'test-' + name + '.c',
    entry.get(2, []),
    dependencies: [entry[1], support_dep],
  )
  test(name, program, suite: folder, protocol: 'tap', env: test_env, depends: shashki_cli, timeout: 300)
endforeach

subdir('help')
