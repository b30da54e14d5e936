app_sources += files(
  'lu-loupe.c',
  'lu-pin-paint.c',
  'lu-pin-photo.c',
  'lu-pin-plan.c',
  'lu-pin-window.c',
  'lu-pinning.c',
)
