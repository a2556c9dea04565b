ui_sources += gnome.compile_resources(
  'analysis-resources',
  'analysis.gresource.xml',
  source_dir: meson.project_source_root() / 'data/icons',
  c_name: 'shk_analysis',
)

ui_sources += files(
  'shk-analysis-view.c',
  'shk-chances-bar.c',
  'shk-chances-graph.c',
  'shk-marks.c',
  'shk-notes-dialog.c',
  'shk-review-summary.c',
  'shk-review-view.c',
)
