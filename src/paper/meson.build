paper_deps = [survey_dep, draw_dep, png_dep]

paper_lib = static_library('lu-paper',
  'lu-blocks.c',
  'lu-chart.c',
  'lu-csv.c',
  'lu-drawing.c',
  'lu-field-plan.c',
  'lu-flow.c',
  'lu-html.c',
  'lu-ledger-paint.c',
  'lu-ledger.c',
  'lu-lettering.c',
  'lu-pages.c',
  'lu-paper.c',
  'lu-photo.c',
  'lu-png.c',
  'lu-press-job.c',
  'lu-press.c',
  'lu-report.c',
  'lu-score-sheet.c',
  'lu-sheets.c',
  'lu-template.c',
  'lu-tiling.c',
  include_directories: src_include,
  dependencies: paper_deps,
)

paper_dep = declare_dependency(
  link_with: paper_lib,
  include_directories: src_include,
  dependencies: paper_deps,
)
