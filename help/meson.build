pages = ['index.page', 'command-line.page', 'first-battle.page', 'little-wars.page', 'orders.page']
pages += ['campaigns.page', 'printing.page', 'report.page', 'score.page']

gnome.yelp(meson.project_name(), sources: pages, media: ['figures/laying-a-gun.png', 'figures/report.png'])
