app_sources += files(
  'lu-calibration-page.c',
  'lu-danger-tool.c',
  'lu-flight.c',
  'lu-gun-card.c',
  'lu-gun-rack.c',
  'lu-gun-tool.c',
  'lu-gun-window.c',
  'lu-sighting.c',
  'lu-trial-sheet.c',
)
