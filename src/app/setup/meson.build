app_sources += files(
  'lu-card-list.c',
  'lu-cell.c',
  'lu-force-list.c',
  'lu-force-row.c',
  'lu-game-page.c',
  'lu-kit-list.c',
  'lu-number-row.c',
  'lu-option-row.c',
  'lu-rules-page.c',
  'lu-scenario-actions.c',
  'lu-setup-window.c',
  'lu-troop-list.c',
)
