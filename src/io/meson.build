io_deps = [battle_dep, xml_dep, json_dep, csv_dep]

io_lib = static_library('lu-io',
  'lu-campaign-json.c',
  'lu-campaign-xml.c',
  'lu-cells.c',
  'lu-decode.c',
  'lu-exercise-json.c',
  'lu-fields.c',
  'lu-import-columns.c',
  'lu-import-rows.c',
  'lu-import.c',
  'lu-json-build.c',
  'lu-json.c',
  'lu-log-reader.c',
  'lu-log-writer.c',
  'lu-profile-reader.c',
  'lu-profile-writer.c',
  'lu-profile.c',
  'lu-script.c',
  'lu-xml-reader.c',
  'lu-xml-writer.c',
  c_pch: '../lu-pch.h',
  include_directories: src_include,
  dependencies: io_deps,
)

io_dep = declare_dependency(
  link_with: io_lib,
  include_directories: src_include,
  dependencies: io_deps,
)
