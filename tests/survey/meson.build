studio_lib = static_library('lu-studio',
  'lu-film.c',
  'lu-studio.c',
  include_directories: '../paper',
  link_with: proof_lib,
  dependencies: proof_deps,
)
studio_dep = declare_dependency(
  link_with: studio_lib,
  include_directories: include_directories('.'),
  dependencies: proof_deps,
)

# Pictures of 12 MP take too long to render under the sanitizers, so the rest use small ones.
test('photograph-accuracy',
  executable('test-accuracy', 'test-accuracy.c', dependencies: studio_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'photographs',
  timeout: 300,
)
