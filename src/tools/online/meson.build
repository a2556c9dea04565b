server_process = files('server-process.c')

shashki_bench_online = executable(
  'shashki-bench-online',
  'bench-online.c',
  server_process,
  dependencies: [net_dep, tool_dep],
)
