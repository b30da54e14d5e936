survey_deps = [document_dep, pixbuf_dep, jpeg_dep, apriltag_dep]

survey_lib = static_library('lu-survey',
  'lu-damage.c',
  'lu-deck.c',
  'lu-lead.c',
  'lu-intake.c',
  'lu-mosaic.c',
  'lu-picture-kind.c',
  'lu-picture.c',
  'lu-proposal-notes.c',
  'lu-proposal.c',
  'lu-reading.c',
  'lu-resection.c',
  'lu-scan.c',
  'lu-tags.c',
  'lu-vantage.c',
  c_pch: '../lu-pch.h',
  include_directories: src_include,
  dependencies: survey_deps,
)

survey_dep = declare_dependency(
  link_with: survey_lib,
  include_directories: src_include,
  dependencies: survey_deps,
)
