playouts = files('playout.c')

shashki_self_play = executable(
  'shashki-self-play',
  'careless-opening.c',
  'self-play.c',
  playouts,
  dependencies: [openings_dep, tool_dep],
)

# With the sanitizers' checks in them, the unrolled loops take a minute to compile at -O3.
speed_args = get_option('b_sanitize') == 'none' ? ['-O3'] : []

# The compiler may vectorise sums of floats only if it is free to reorder them.
shashki_train = executable(
  'shashki-train',
  'model.c',
  'train.c',
  playouts,
  c_args: [speed_args, '-ffast-math'],
  link_args: '-ffast-math',
  dependencies: [engine_dep, tool_dep],
)

shashki_tune = executable(
  'shashki-tune',
  'careless-opening.c',
  'duel.c',
  'tune.c',
  dependencies: [play_dep, tool_dep],
)
