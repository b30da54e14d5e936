app_sources += files(
  'lu-campaign-dialog.c',
  'lu-campaign-page.c',
  'lu-campaign-row.c',
)
