butts_lib = static_library('lu-butts', 'lu-butts.c', 'lu-farm.c', dependencies: document_dep)

foreach name : [
  'bolt-casualties',
  'bolt-cover',
  'bolt-flight',
  'bolt-odds',
  'bolt-properties',
  'calibration',
  'danger',
  'forecast',
  'profiles',
  'record',
  'side-view',
]
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: butts_lib,
    dependencies: support_dep,
  )
  test(name, exe, env: test_env, protocol: 'tap', suite: 'core', timeout: 120)
endforeach

ode_dep = dependency('ode', include_type: 'system')
rig_lib = static_library('lu-rig', 'lu-rig.c', dependencies: [ballistics_dep, ode_dep])

exe = executable('test-bolt-ode', 'test-bolt-ode.c',
  link_with: [butts_lib, rig_lib],
  dependencies: document_dep,
)

# Nearly all its time is ODE's, which sanitizers cannot see into.
test('bolt-ode', exe, env: test_env, protocol: 'tap', suite: 'engine', timeout: 300)

benchmark('bolt',
  executable('bench-bolt', 'bench-bolt.c',
    link_with: [butts_lib, rig_lib],
    dependencies: document_dep,
  ),
  timeout: 300,
)
