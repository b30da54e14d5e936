app_sources += files(
  'lu-handles-input.c',
  'lu-players-actions.c',
  'lu-players-board.c',
  'lu-players-controls.c',
  'lu-players-view.c',
  'lu-players-window.c',
  'lu-players.c',
  'lu-point-row.c',
  'lu-projector.c',
)
