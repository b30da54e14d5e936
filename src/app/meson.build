app_sources = files(
  'lu-application.c',
  'lu-autosave.c',
  'lu-battle-actions.c',
  'lu-battle-page.c',
  'lu-calibration-page.c',
  'lu-campaign-dialog.c',
  'lu-campaign-page.c',
  'lu-campaign-row.c',
  'lu-canvas-input.c',
  'lu-canvas.c',
  'lu-catch-up-popover.c',
  'lu-count-popover.c',
  'lu-danger-tool.c',
  'lu-dialogs.c',
  'lu-field-page.c',
  'lu-flight.c',
  'lu-gun-card.c',
  'lu-gun-rack.c',
  'lu-gun-tool.c',
  'lu-gun-window.c',
  'lu-import-actions.c',
  'lu-log-row.c',
  'lu-log-view.c',
  'lu-menus.c',
  'lu-named-rows.c',
  'lu-naming-actions.c',
  'lu-order-bar.c',
  'lu-paper-actions.c',
  'lu-piece-menu.c',
  'lu-print-options.c',
  'lu-print-preview.c',
  'lu-print-window.c',
  'lu-printer.c',
  'lu-put-tool.c',
  'lu-recent-list.c',
  'lu-replay-tool.c',
  'lu-ruler-tool.c',
  'lu-score-view.c',
  'lu-select-keys.c',
  'lu-select-tool.c',
  'lu-session-solo.c',
  'lu-session.c',
  'lu-settings.c',
  'lu-settle-tool.c',
  'lu-shelf.c',
  'lu-side-card.c',
  'lu-sighting.c',
  'lu-spin.c',
  'lu-start-page.c',
  'lu-tape-tool.c',
  'lu-tool-bar.c',
  'lu-tool.c',
  'lu-trial-sheet.c',
  'lu-troop-menu.c',
  'lu-turn-card.c',
  'lu-window.c',
  'main.c',
)

subdir('clock')
subdir('combat')
subdir('country')
subdir('counts')
subdir('pins')
subdir('players')
subdir('setup')
subdir('solo')
subdir('staff')
subdir('survey')

app = executable('little-umpire',
  app_sources,
  ui_resources,
  c_args: [
    '-DLU_APP_ID="@0@"'.format(app_id),
    '-DLU_HAVE_GSOUND=@0@'.format(gsound_dep.found().to_int()),
  ],
  c_pch: 'pch/lu-app-pch.h',
  include_directories: 'pch',
  dependencies: [paper_dep, opponent_dep, adwaita_dep, gsound_dep],
  install: true,
)
