rules_deps = [orders_dep, measure_dep, ballistics_dep]

rules_lib = static_library('lu-rules',
  'little-wars/lu-lw-book.c',
  'little-wars/lu-lw-end.c',
  'little-wars/lu-lw-escorts.c',
  'little-wars/lu-lw-fates.c',
  'little-wars/lu-lw-field.c',
  'little-wars/lu-lw-fire.c',
  'little-wars/lu-lw-guns.c',
  'little-wars/lu-lw-march.c',
  'little-wars/lu-lw-melee.c',
  'little-wars/lu-lw-move.c',
  'little-wars/lu-lw-score.c',
  'little-wars/lu-lw-tally.c',
  'lu-arrange.c',
  'lu-book.c',
  'lu-common.c',
  'lu-hearing.c',
  'lu-muster.c',
  'lu-pick.c',
  'lu-ruling.c',
  include_directories: src_include,
  dependencies: rules_deps,
)

rules_dep = declare_dependency(
  link_with: rules_lib,
  include_directories: src_include,
  dependencies: rules_deps,
)
