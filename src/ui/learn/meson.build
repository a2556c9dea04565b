ui_sources += gnome.compile_resources(
  'learn-resources',
  'learn.gresource.xml',
  source_dir: meson.project_source_root() / 'data/icons',
  c_name: 'shk_learn',
)

ui_sources += files(
  'shk-exercise-line.c',
  'shk-exercise-page.c',
  'shk-learn-page.c',
  'shk-lesson-page.c',
  'shk-puzzle-page.c',
  'shk-retry-page.c',
)
