app_sources += files(
  'lu-autosave.c',
  'lu-import-actions.c',
  'lu-recent-list.c',
  'lu-review-window.c',
  'lu-save-banner.c',
  'lu-shelf.c',
)
