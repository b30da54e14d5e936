datadir = get_option('prefix') / get_option('datadir')

schema_dir = datadir / 'glib-2.0' / 'schemas'
schema_source_dir = meson.current_source_dir()
settings_schema = files(app_id + '.gschema.xml')
compile_schemas = find_program('glib-compile-schemas')
install_data(settings_schema, install_dir: schema_dir)

ui_resources += gnome.compile_resources('lu-icons', 'icons.gresource.xml', c_name: 'lu_icons')
install_data(app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

desktop_files = []
foreach file : [
  ['.desktop', 'desktop', 'applications'],
  ['.metainfo.xml', 'xml', 'metainfo'],
  ['.mime.xml', 'xml', 'mime/packages'],
]
  desktop_files += i18n.merge_file(
    input: app_id + file[0] + '.in',
    output: app_id + file[0],
    type: file[1],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / file[2],
  )
endforeach

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
    required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: true,
)
