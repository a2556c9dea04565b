ui_sources += gnome.compile_resources(
  'online-resources',
  'online.gresource.xml',
  source_dir: meson.project_source_root() / 'data/icons',
  c_name: 'shk_online',
)

ui_sources += files(
  'shk-invite-dialog.c',
  'shk-join-dialog.c',
  'shk-leaving.c',
  'shk-online-status.c',
  'shk-place-group.c',
  'shk-server-group.c',
)

if qrencode_dep.found()
  ui_sources += files('shk-qr-code.c')
endif
