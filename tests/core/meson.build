foreach name : [
  'document',
  'journal',
  'layers',
  'length',
  'locale',
  'log',
  'orders',
  'phrase',
  'script',
  'shape',
  'string',
]
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep)
  test(name, exe, env: test_env, protocol: 'tap', suite: 'core', timeout: 120)
endforeach

exe = executable('test-random-play', 'test-random-play.c', 'lu-fumbler.c',
  dependencies: support_dep,
)
test('random-play', exe, env: test_env, protocol: 'tap', suite: 'core', timeout: 300)
