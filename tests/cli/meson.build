program_lib = static_library('lu-program', 'lu-program.c', dependencies: support_dep)

cli_env = test_env
cli_env.set('LU_CLI', cli.full_path())

foreach name : ['armoury', 'campaigns', 'cases', 'commands', 'errors', 'exercise',  'import', 'play', 'print']
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: program_lib,
    dependencies: support_dep,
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
