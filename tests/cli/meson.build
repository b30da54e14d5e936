program_lib = static_library('lu-program', 'lu-program.c', dependencies: support_dep)

gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')

cli_env = test_env
cli_env.set('LU_CLI', cli.full_path())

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
    depends: cli,
    env: cli_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 120,
  )
endforeach

benchmark('limits', executable('bench-limits', 'bench-limits.c', dependencies: support_dep),
  depends: cli,
  env: cli_env,
  timeout: 600,
)
