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

foreach name : ['deck', 'mapping', 'pictures', 'proposal', 'reading']
  test('survey-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: studio_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 120,
  )
endforeach

test('cli-survey',
  executable('test-survey', 'test-command.c',
    include_directories: '../cli',
    link_with: program_lib,
    dependencies: studio_dep,
  ),
  depends: cli,
  env: cli_env,
  protocol: 'tap',
  suite: 'core',
  timeout: 120,
)

benchmark('survey', executable('bench-survey', 'bench-survey.c', dependencies: studio_dep),
  timeout: 300,
)
