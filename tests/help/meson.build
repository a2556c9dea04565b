test(
  'pages',
  executable('test-pages', 'test-pages.c', figure_table, dependencies: rules_dep),
  args: [diagrams, help_folders],
  suite: 'help',
  protocol: 'tap',
  env: test_env,
)
