pages = [
  'index.page',
  'campaigns.page',
  'command-line.page',
  'first-battle.page',
  'gunnery.page',
  'little-wars.page',
  'orders.page',
  'printing.page',
  'report.page',
  'score.page',
]

gnome.yelp(meson.project_name(),
  sources: pages,
  media: ['figures/laying-a-gun.png', 'figures/report.png'],
)
