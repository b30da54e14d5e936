foreach name : ['figures', 'scenes', 'secrecy', 'view', 'warp']
  exe = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [draw_dep, support_dep])
  test(name, exe, env: test_env, protocol: 'tap', suite: 'core')
endforeach

benchmark('drag',
  executable('bench-drag', 'bench-drag.c', dependencies: [document_dep, draw_dep]),
  timeout: 300,
)
