pages = [
  'index.page',
  'basic-rules.page',
  'bodies.page',
  'calibration.page',
  'campaigns.page',
  'clock.page',
  'command-line.page',
  'country.page',
  'dice-game.page',
  'dice-orders.page',
  'falling-behind.page',
  'first-battle.page',
  'gun-numbers.page',
  'gunnery.page',
  'import.page',
  'json.page',
  'keyboard.page',
  'kriegsspiel-orders.page',
  'kriegsspiel-rules.page',
  'kriegsspiel.page',
  'little-wars.page',
  'orders.page',
  'photographs.page',
  'printing.page',
  'projector.page',
  'report.page',
  'saving.page',
  'score.page',
  'setting-up.page',
  'solo.page',
  'special-troops.page',
]

figures = [
  'figures/danger-map.png',
  'figures/debrief.png',
  'figures/laying-a-gun.png',
  'figures/printing.png',
  'figures/report.png',
  'figures/settling-a-melee.png',
  'figures/volley.png',
]

gnome.yelp(meson.project_name(), sources: pages, media: figures)

install_man('man/little-umpire-cli.1')

if get_option('app')
  install_man('man/little-umpire.1')

  # The window has the manual built in too, for its own reader.
  help_resources = gnome.compile_resources('lu-help',
    configure_file(
      input: 'help.gresource.xml.in',
      output: '@BASENAME@',
      configuration: {'FILES': '<file>' + '</file><file>'.join(pages + figures) + '</file>'},
    ),
    source_dir: 'C',
    c_name: 'lu_help',
  )
endif
