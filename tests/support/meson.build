support_lib = static_library('lu-support',
  'lu-aide.c',
  'lu-audit.c',
  'lu-combat.c',
  'lu-example.c',
  'lu-expect.c',
  'lu-giant.c',
  'lu-monsters.c',
  'lu-schema.c',
  'lu-scratch.c',
  'lu-tally.c',
  'lu-trial.c',
  c_pch: '../../src/lu-pch.h',
  dependencies: document_dep,
)

support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('.'),
  dependencies: document_dep,
)
