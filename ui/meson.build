ui_resources = gnome.compile_resources('lu-ui', 'ui.gresource.xml', c_name: 'lu_ui')
