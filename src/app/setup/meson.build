app_sources += files(
  'lu-force-list.c',
  'lu-force-row.c',
  'lu-game-page.c',
  'lu-number-row.c',
  'lu-rules-page.c',
  'lu-setup-actions.c',
  'lu-setup-window.c',
)
