support_lib = static_library('lu-support',
  'lu-example.c',
  'lu-expect.c',
  'lu-scratch.c',
  'lu-trial.c',
  dependencies: document_dep,
)

support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('.'),
  dependencies: document_dep,
)
