measure_deps = [model_dep, geos_dep]

measure_lib = static_library('lu-measure',
  'lu-closing.c',
  'lu-crowd.c',
  'lu-formation.c',
  'lu-ground.c',
  'lu-groups.c',
  'lu-intricacy.c',
  'lu-landmarks.c',
  'lu-plan.c',
  'lu-reach.c',
  'lu-room.c',
  'lu-sight.c',
  'lu-zone.c',
  c_pch: '../lu-pch.h',
  include_directories: src_include,
  dependencies: measure_deps,
)

measure_dep = declare_dependency(
  link_with: measure_lib,
  include_directories: src_include,
  dependencies: measure_deps,
)
