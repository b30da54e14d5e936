ui_resources = [gnome.compile_resources('lu-ui', 'ui.gresource.xml', c_name: 'lu_ui')]

foreach part : [
  'campaign',
  'clock',
  'combat',
  'country',
  'counts',
  'field',
  'files',
  'floor',
  'gunnery',
  'help',
  'pins',
  'players',
  'print',
  'setup',
  'solo',
  'staff',
  'start',
  'survey',
]
  ui_resources += gnome.compile_resources('lu-ui-' + part, part / 'ui.gresource.xml',
    source_dir: part,
    c_name: 'lu_ui_' + part,
  )
endforeach
