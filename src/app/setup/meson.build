app_sources += files(
  'lu-setup-actions.c',
)
