butts_lib = static_library('lu-butts', 'lu-butts.c', dependencies: ballistics_dep)

foreach name : ['bolt-casualties', 'bolt-cover', 'bolt-flight', 'bolt-odds', 'bolt-properties']
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: butts_lib,
    dependencies: ballistics_dep,
  )
  test(name, exe, env: test_env, protocol: 'tap', suite: 'core')
endforeach
