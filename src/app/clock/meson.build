app_sources += files(
  'lu-clock-actions.c',
  'lu-clock-card.c',
)
