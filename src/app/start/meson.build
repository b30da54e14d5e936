app_sources += files(
  'lu-battle-form.c',
  'lu-start-page.c',
)
