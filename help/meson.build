pages = ['index.page', 'command-line.page', 'first-battle.page', 'little-wars.page', 'orders.page']
pages += ['campaigns.page', 'printing.page', 'report.page', 'score.page']
pages = ['index.page', 'command-line.page', 'first-battle.page', 'gunnery.page', 'little-wars.page', 'orders.page']

gnome.yelp(meson.project_name(), sources: pages, media: ['figures/laying-a-gun.png', 'figures/report.png'])
