pages = [
  'index.page',
  'bodies.page',
  'campaigns.page',
  'clock.page',
  'command-line.page',
  'country.page',
  'falling-behind.page',
  'first-battle.page',
  'gunnery.page',
  'import.page',
  'little-wars.page',
  'orders.page',
  'printing.page',
  'projector.page',
  'report.page',
  'score.page',
  'setting-up.page',
]

gnome.yelp(meson.project_name(),
  sources: pages,
  media: ['figures/laying-a-gun.png', 'figures/report.png'],
)
