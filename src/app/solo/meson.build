app_sources += files(
  'lu-adjutant.c',
  'lu-general-floor.c',
  'lu-general-screen.c',
  'lu-general-tool.c',
  'lu-lesson-card.c',
  'lu-opponent-row.c',
  'lu-solo-actions.c',
  'lu-solo-card.c',
)
