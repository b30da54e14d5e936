atspi_dep = dependency('atspi-2', include_type: 'system')
x11_dep = dependency('x11', include_type: 'system')

driver_deps = [support_dep, draw_dep, atspi_dep, x11_dep]
driver_lib = static_library('lu-driver',
  'lu-bus.c',
  'lu-desk.c',
  'lu-input.c',
  'lu-program.c',
  'lu-screenshot.c',
  'lu-widgets.c',
  dependencies: driver_deps,
)

headless = find_program('headless')
window_env = test_env
window_env.set('LU_PROGRAM', app.full_path())

foreach name : [
  'battle',
  'bodies',
  'campaign',
  'catching-up',
  'clock',
  'country',
  'details',
  'dice-game',
  'dice-setup',
  'exercise',
  'gunnery',
  'help',
  'import',
  'keyboard',
  'order-bar',
  'pace',
  'pins',
  'players',
  'safety',
  'setup',
  'solo',
]
  program = executable('test-window-' + name, 'test-@0@.c'.format(name),
    link_with: driver_lib,
    dependencies: driver_deps,
    override_options: unoptimised,
  )
  test('window-' + name, headless,
    args: program,
    depends: app,
    env: window_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 600,
  )
endforeach

foreach name : ['paper', 'photographs']
  test('window-' + name, headless,
    args: executable('test-window-' + name, 'test-@0@.c'.format(name),
      include_directories: '../paper',
      link_with: [driver_lib, proof_lib],
      dependencies: [driver_deps, studio_dep],
    ),
    depends: app,
    env: window_env,
    protocol: 'tap',
    suite: 'window',
    timeout: 600,
  )
endforeach

bench = executable('bench-window', 'bench-window.c',
  link_with: driver_lib,
  dependencies: driver_deps,
)
benchmark('window', headless, args: bench, depends: app, env: window_env, timeout: 600)

# For help/screenshots.
executable('pose', 'pose.c',
  link_with: driver_lib,
  dependencies: driver_deps,
  override_options: unoptimised,
)
