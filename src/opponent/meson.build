opponent_deps = [battle_dep]

opponent_lib = static_library('lu-opponent',
  'lu-general.c',
  'lu-lesson-opening.c',
  'lu-lesson.c',
  'lu-op-aim.c',
  'lu-op-boxes.c',
  'lu-op-charge.c',
  'lu-op-danger.c',
  'lu-op-deploy.c',
  'lu-op-errands.c',
  'lu-op-guns.c',
  'lu-op-march.c',
  'lu-op-orders.c',
  'lu-op-purpose.c',
  'lu-op-retreat.c',
  'lu-op-roles.c',
  'lu-op-staff.c',
  'lu-op-words.c',
  'lu-solo.c',
  'lu-temper.c',
  c_pch: '../lu-pch.h',
  include_directories: src_include,
  dependencies: opponent_deps,
)

opponent_dep = declare_dependency(
  link_with: opponent_lib,
  include_directories: src_include,
  dependencies: opponent_deps,
)
