coach_sources = files('shk-coach-phrases.c', 'shk-hints.c', 'shk-rule-tip.c')

subdir('analysis')
subdir('exercises')
subdir('lessons')
subdir('puzzles')
subdir('review')

coach_lib = static_library('coach', coach_sources, dependencies: play_dep)
coach_dep = declare_dependency(link_with: coach_lib, dependencies: play_dep)
