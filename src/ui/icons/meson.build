make_bitmap = executable('make-bitmap', 'make-bitmap.c', dependencies: [gio_dep, rsvg_dep])

# The icons of the first frame.
icon_bitmaps = []
foreach name : ['flip', 'game', 'hint', 'invite', 'leave', 'lesson', 'more', 'moves', 'puzzle', 'redo', 'review', 'theme', 'undo']
  icon_bitmaps += custom_target(
    input: meson.project_source_root() / 'data/icons/actions/shk-@0@-symbolic.svg'.format(name),
    output: '@BASENAME@.symbolic.png',
    command: [make_bitmap, '@INPUT@', '@OUTPUT@'],
    env: {'LSAN_OPTIONS': 'detect_leaks=0'},
  )
endforeach

foreach name : ['bear', 'cat', 'chameleon', 'chick', 'fox', 'hedgehog', 'owl', 'penguin', 'rabbit']
  icon_bitmaps += custom_target(
    input: meson.project_source_root() / 'data/portraits/@0@.svg'.format(name),
    output: '@BASENAME@.png',
    command: [make_bitmap, '--portrait', '@INPUT@', '@OUTPUT@'],
    env: {'LSAN_OPTIONS': 'detect_leaks=0'},
  )
endforeach

ui_sources += gnome.compile_resources(
  'icon-resources',
  'icons.gresource.xml',
  source_dir: meson.project_source_root() / 'data/icons/actions',
  dependencies: icon_bitmaps,
  c_name: 'shk_icons',
)
