ballistics_deps = [measure_dep]

ballistics_lib = static_library('lu-ballistics',
  'lu-bolt.c',
  'lu-capsule.c',
  'lu-grid.c',
  'lu-gunnery.c',
  'lu-laying.c',
  'lu-physics.c',
  'lu-rings.c',
  'lu-terrain.c',
  'lu-toll.c',
  'lu-troops.c',
  include_directories: src_include,
  dependencies: ballistics_deps,
)

ballistics_dep = declare_dependency(
  link_with: ballistics_lib,
  include_directories: src_include,
  dependencies: ballistics_deps,
)
