draw_deps = [survey_dep, cairo_dep]

draw_lib = static_library('lu-draw',
  'lu-backdrop.c',
  'lu-bare-plan.c',
  'lu-chapter-scene.c',
  'lu-country-scene.c',
  'lu-draft.c',
  'lu-gesture.c',
  'lu-gunnery-scene.c',
  'lu-keystone-scene.c',
  'lu-keystone.c',
  'lu-labels.c',
  'lu-overlays.c',
  'lu-painter.c',
  'lu-paper-themes.c',
  'lu-pieces-scene.c',
  'lu-players-scene.c',
  'lu-projector-theme.c',
  'lu-proposal-scene.c',
  'lu-rehearsal.c',
  'lu-scene.c',
  'lu-theme.c',
  'lu-view.c',
  'lu-warp.c',
  include_directories: src_include,
  dependencies: draw_deps,
)

draw_dep = declare_dependency(
  link_with: draw_lib,
  include_directories: src_include,
  dependencies: draw_deps,
)
