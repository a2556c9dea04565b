executable('shashki-ladder', 'ladder.c', dependencies: engine_dep)
