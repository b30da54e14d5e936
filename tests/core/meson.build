foreach name : [
  'clock',
  'complete',
  'document',
  'failed-writes',
  'journal',
  'layers',
  'length',
  'log',
  'orders',
  'phrase',
  'roster',
  'salvage',
  'script',
  'shape',
  'spellings',
  'string',
]
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    dependencies: support_dep,
    override_options: unoptimised,
  )
  test(name, exe, env: test_env, protocol: 'tap', suite: 'core', timeout: 120)
endforeach

fumbler_lib = static_library('lu-fumbler', 'lu-fumbler.c', dependencies: support_dep)

foreach name : ['random-play', 'random-dice', 'random-exercise']
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: fumbler_lib,
    dependencies: support_dep,
  )
  test(name, exe, env: test_env, protocol: 'tap', suite: ['core', 'random'], timeout: 300)
endforeach

# GLib abandons its table of interned strings each time it outgrows another 2,048 names. The first
# is allocated while GLib loads, in frames that have no names for a suppression to match.
large_env = test_env
large_env.append('ASAN_OPTIONS', 'detect_leaks=0', separator: ':')

exe = executable('test-large-battle', 'test-large-battle.c', dependencies: support_dep)
test('large-battle', exe, env: large_env, protocol: 'tap', suite: 'core', timeout: 300)

exe = executable('test-limits', 'test-limits.c', dependencies: support_dep)
test('limits', exe, env: large_env, protocol: 'tap', suite: 'core', timeout: 300)
