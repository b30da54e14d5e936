app_sources += files(
  'lu-canvas-input.c',
  'lu-canvas.c',
  'lu-crosshair.c',
  'lu-field-page.c',
  'lu-log-row.c',
  'lu-log-view.c',
  'lu-look.c',
  'lu-order-bar.c',
  'lu-replay-tool.c',
  'lu-ruler-tool.c',
  'lu-tool-bar.c',
  'lu-tool.c',
)
