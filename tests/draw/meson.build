benchmark('drag',
  executable('bench-drag', 'bench-drag.c', dependencies: [document_dep, draw_dep]),
  timeout: 300,
)
