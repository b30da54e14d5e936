app_sources += files(
  'lu-paper-actions.c',
  'lu-print-options.c',
  'lu-print-preview.c',
  'lu-print-window.c',
  'lu-printer.c',
)
