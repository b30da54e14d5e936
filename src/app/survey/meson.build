app_sources += files(
  'lu-darkroom.c',
  'lu-pending.c',
  'lu-photo-bar.c',
  'lu-photo-sources.c',
  'lu-survey-actions.c',
  'lu-survey-tool.c',
  'lu-underlay.c',
  'lu-watch.c',
)
