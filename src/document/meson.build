document_deps = [io_dep, gio_dep]

document_lib = static_library('lu-document',
  'lu-album.c',
  'lu-armoury.c',
  'lu-billet.c',
  'lu-campaign-file.c',
  'lu-document.c',
  'lu-fitting.c',
  'lu-forces.c',
  'lu-house-rules.c',
  'lu-presets.c',
  'lu-real-shots.c',
  'lu-scenario-exercise.c',
  'lu-scenario-forces.c',
  'lu-scenario-list.c',
  'lu-scenario-writer.c',
  'lu-scenario.c',
  'lu-store.c',
  data_resources,
  c_pch: '../lu-pch.h',
  include_directories: src_include,
  dependencies: document_deps,
)

document_dep = declare_dependency(
  link_with: document_lib,
  include_directories: src_include,
  dependencies: document_deps,
)
