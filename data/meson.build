data_resources = gnome.compile_resources('lu-data', 'data.gresource.xml', c_name: 'lu_data')

install_data('schema/battle.rng', install_dir: get_option('datadir') / meson.project_name())

if get_option('app')
  subdir('desktop')
endif
