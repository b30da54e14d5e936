ui_resources = [gnome.compile_resources('lu-ui', 'ui.gresource.xml', c_name: 'lu_ui')]

foreach part : ['clock', 'combat', 'country', 'counts', 'pins', 'players', 'setup', 'solo', 'staff']
  ui_resources += gnome.compile_resources('lu-ui-' + part, part / 'ui.gresource.xml',
    source_dir: part,
    c_name: 'lu_ui_' + part,
  )
endforeach
