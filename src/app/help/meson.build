app_sources += files(
  'lu-article.c',
  'lu-citations.c',
  'lu-contents.c',
  'lu-help-window.c',
  'lu-help.c',
  'lu-manual.c',
  'lu-prose.c',
  'lu-whereabouts.c',
)
