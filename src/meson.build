src_include = include_directories('.')

# Each folder uses only those before it; tests/core/test-layers.c reads the order from here.
subdir('base')
subdir('model')
subdir('measure')
subdir('ballistics')
subdir('orders')
subdir('rules')
subdir('battle')
subdir('io')
subdir('document')
subdir('survey')
subdir('draw')
subdir('paper')
subdir('cli')
if get_option('app')
  subdir('app')
endif
