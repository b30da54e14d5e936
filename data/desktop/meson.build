schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'
compile_schemas = find_program('glib-compile-schemas')
schema_source_dir = meson.current_source_dir()
settings_schema = files(app_id + '.gschema.xml')
install_data(settings_schema, install_dir: schema_dir)

gnome.post_install(glib_compile_schemas: true)
