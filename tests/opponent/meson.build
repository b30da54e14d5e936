sparring_lib = static_library('lu-sparring',
  'lu-match.c',
  'lu-sparring.c',
  dependencies: [support_dep, opponent_dep],
)
sparring_dep = declare_dependency(link_with: sparring_lib, dependencies: [support_dep, opponent_dep])

# Whole games are too slow to play again under the sanitizers.
foreach name, suite : {'advice': 'core', 'general': 'core', 'games': 'games', 'solo': 'games'}
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: sparring_dep)
  test('opponent-' + name, exe, env: test_env, protocol: 'tap', suite: suite, timeout: 120)
endforeach

exe = executable('test-command', 'test-command.c', link_with: program_lib, dependencies: support_dep)
test('opponent-command', exe, depends: cli, env: cli_env, protocol: 'tap', suite: 'core', timeout: 120)

benchmark('general',
  executable('bench-general', 'bench-general.c', dependencies: sparring_dep),
  timeout: 1800,
)
