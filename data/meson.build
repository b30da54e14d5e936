data_resources = gnome.compile_resources('lu-data', 'data.gresource.xml', c_name: 'lu_data')

install_data('schema/battle.rng', 'schema/campaign.rng',
  install_dir: get_option('datadir') / meson.project_name(),
)

completion_dir = get_option('datadir') / 'bash-completion' / 'completions'
install_data('completion/little-umpire-cli', install_dir: completion_dir)

if get_option('app')
  install_data('completion/little-umpire', install_dir: completion_dir)
  subdir('desktop')
endif
