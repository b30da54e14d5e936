app_sources += files(
  'lu-agenda-card.c',
  'lu-bout.c',
  'lu-combat-actions.c',
  'lu-combat-scene.c',
  'lu-combat-tool.c',
  'lu-phase-strip.c',
  'lu-toll-tool.c',
)
