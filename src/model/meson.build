model_deps = [base_dep]

model_lib = static_library('lu-model',
  'lu-apply-exercise.c',
  'lu-apply-piece.c',
  'lu-apply.c',
  'lu-country.c',
  'lu-event-specs.c',
  'lu-event.c',
  'lu-exercise.c',
  'lu-finding.c',
  'lu-kit.c',
  'lu-numbers.c',
  'lu-piece.c',
  'lu-table.c',
  c_pch: '../lu-pch.h',
  include_directories: src_include,
  dependencies: model_deps,
)

model_dep = declare_dependency(
  link_with: model_lib,
  include_directories: src_include,
  dependencies: model_deps,
)
