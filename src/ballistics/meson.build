ballistics_deps = [measure_dep]

ballistics_lib = static_library('lu-ballistics',
  'lu-belief.c',
  'lu-bolt.c',
  'lu-calibration.c',
  'lu-capsule.c',
  'lu-danger.c',
  'lu-fan.c',
  'lu-drop.c',
  'lu-forecast.c',
  'lu-grid.c',
  'lu-gunnery.c',
  'lu-job.c',
  'lu-laying.c',
  'lu-marks.c',
  'lu-physics.c',
  'lu-record.c',
  'lu-response.c',
  'lu-rings.c',
  'lu-scatter.c',
  'lu-side-view.c',
  'lu-terrain.c',
  'lu-toll.c',
  'lu-troops.c',
  # Square roots are then one instruction. Nothing here reads errno.
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  c_pch: '../lu-pch.h',
  include_directories: src_include,
  dependencies: ballistics_deps,
)

ballistics_dep = declare_dependency(
  link_with: ballistics_lib,
  include_directories: src_include,
  dependencies: ballistics_deps,
)
