orders_deps = [measure_dep]

orders_lib = static_library('lu-orders',
  'lu-complete-names.c',
  'lu-complete.c',
  'lu-lexer.c',
  'lu-order-kinds.c',
  'lu-order.c',
  'lu-parser.c',
  'lu-phrase.c',
  'lu-slots-places.c',
  'lu-slots.c',
  'lu-where.c',
  c_pch: '../lu-pch.h',
  include_directories: src_include,
  dependencies: orders_deps,
)

orders_dep = declare_dependency(
  link_with: orders_lib,
  include_directories: src_include,
  dependencies: orders_deps,
)
