files_lib = static_library('lu-files', 'lu-files.c', dependencies: support_dep)

foreach name : ['campaign-format', 'example', 'help', 'potfiles', 'scenarios', 'schema']
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: files_lib,
    dependencies: support_dep,
    override_options: unoptimised,
  )
  test(name, exe, env: test_env, protocol: 'tap', suite: 'core')
endforeach
