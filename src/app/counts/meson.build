app_sources += files(
  'lu-calculator-window.c',
  'lu-chance-actions.c',
  'lu-chance-window.c',
  'lu-dice-form.c',
  'lu-dice-line.c',
  'lu-melee-form.c',
  'lu-party-list.c',
  'lu-tally-pad.c',
)
