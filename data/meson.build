substitutions = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/'),
  'BINDIR': prefix / get_option('bindir'),
}

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: substitutions,
  install_dir: datadir / 'glib-2.0/schemas',
)

# So that the program also runs from the build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
schema_dir = meson.current_build_dir()
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': schema_dir})

desktop_file = i18n.merge_file(
  input: configure_file(
    input: 'app.desktop.in.in',
    output: 'app.desktop.in',
    configuration: substitutions,
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

assert(
  homepage == '' or homepage.startswith('https://') or homepage.startswith('http://'),
  'The homepage option must be empty or start with https:// or http://',
)
foreach character : [' ', '"', '#', '&', '<', '>', '?', '\\']
  assert(not homepage.contains(character), 'The homepage option cannot contain “@0@”'.format(character))
endforeach

# Without a home page the screenshots have no address, and that part becomes a comment.
i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in.in',
    output: 'app.metainfo.xml.in',
    configuration: substitutions + {
      'BEGIN_NEEDS_HOMEPAGE': homepage == '' ? '<!-- Built without a home page:' : '',
      'END_NEEDS_HOMEPAGE': homepage == '' ? '-->' : '',
      'DEVELOPER_ID': import('fs').stem(app_id).to_lower(),
      'HOMEPAGE': homepage,
      'SCREENSHOTS': homepage.strip('/') + '/screenshots',
    },
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: 'app.service.in',
  output: app_id + '.service',
  configuration: substitutions,
  install_dir: datadir / 'dbus-1/services',
)

install_data(
  'icons/app.svg',
  rename: app_id + '.svg',
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data(
  'icons/app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

install_data('app.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')

install_man('man/shashki.6', 'man/shashki-cli.6')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
