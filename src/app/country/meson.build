app_sources += files(
  'lu-country-actions.c',
  'lu-country-tool.c',
)
