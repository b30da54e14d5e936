base_deps = [glib_dep, m_dep]

base_lib = static_library('lu-base',
  'lu-base.c',
  'lu-dice.c',
  'lu-least-squares.c',
  'lu-length.c',
  'lu-locale.c',
  'lu-mapping.c',
  'lu-shape.c',
  'lu-text.c',
  include_directories: src_include,
  dependencies: base_deps,
)

base_dep = declare_dependency(
  link_with: base_lib,
  include_directories: src_include,
  dependencies: base_deps,
)
