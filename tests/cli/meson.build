program_lib = static_library('lu-program', 'lu-program.c', dependencies: support_dep)

gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')

cli_env = test_env
cli_env.set('LU_CLI', cli.full_path())
cli_env.set('LU_LOCALEDIR', meson.project_build_root() / 'po')

foreach name : [
  'armoury',
  'campaigns',
  'cases',
  'check',
  'commands',
  'crashes',
  'errors',
  'exercise',
  'import',
  'locale',
  'play',
  'print',
  'strangers',
]
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: program_lib,
    dependencies: [support_dep, gio_unix_dep],
    override_options: unoptimised,
  )
  test('cli-' + name, exe,
    depends: [cli, translations],
    env: cli_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 120,
  )
endforeach

# Outside the suite "core", since sanitizers would find nothing new in it.
if get_option('app')
  manuals_env = cli_env
  manuals_env.set('LU_PROGRAM', app.full_path())
  test('cli-manuals',
    executable('test-manuals', 'test-manuals.c',
      dependencies: support_dep,
      override_options: unoptimised,
    ),
    depends: [app, cli],
    env: manuals_env,
    protocol: 'tap',
    timeout: 120,
  )
endif

benchmark('limits', executable('bench-limits', 'bench-limits.c', dependencies: support_dep),
  depends: cli,
  env: cli_env,
  timeout: 600,
)
