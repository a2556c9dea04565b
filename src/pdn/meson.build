pdn_lib = static_library(
  'pdn',
  'shk-charset.c',
  'shk-code-page.c',
  'shk-move-lookup.c',
  'shk-move-pattern.c',
  'shk-move-refusal.c',
  'shk-move-text.c',
  'shk-node.c',
  'shk-pdn-builder.c',
  'shk-pdn-decode.c',
  'shk-pdn-error.c',
  'shk-pdn-header.c',
  'shk-pdn-lexer.c',
  'shk-pdn-prose.c',
  'shk-pdn-reader.c',
  'shk-pdn-spelling.c',
  'shk-pdn-tag-lexer.c',
  'shk-pdn-writer.c',
  'shk-record.c',
  dependencies: [rules_dep, uchardet_dep],
)

pdn_dep = declare_dependency(link_with: pdn_lib, dependencies: rules_dep)
