app_sources += files(
  'lu-chime.c',
  'lu-clock-actions.c',
  'lu-clock-card.c',
  'lu-clock-window.c',
  'lu-dial.c',
  'lu-magnifier.c',
  'lu-timekeeper.c',
)
