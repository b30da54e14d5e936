app_sources += files(
  'lu-country-controls.c',
  'lu-country-form.c',
  'lu-country-keys.c',
  'lu-country-pick.c',
  'lu-country-tool.c',
  'lu-grip.c',
  'lu-pen.c',
  'lu-sketch-scene.c',
  'lu-sketch.c',
  'lu-snap.c',
)
