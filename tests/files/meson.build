files_lib = static_library('lu-files', 'lu-files.c', dependencies: support_dep)

foreach name : ['campaign-format', 'example', 'help', 'potfiles', 'scenarios', 'schema']
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: files_lib,
    dependencies: support_dep,
    override_options: unoptimised,
  )
  test(name, exe, env: test_env, protocol: 'tap', suite: 'core')
endforeach

test('translations',
  executable('test-translations', 'test-translations.c',
    link_with: files_lib,
    dependencies: support_dep,
    override_options: unoptimised,
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'desktop',
  timeout: 120,
)

if get_option('app')
  desktop_env = test_env
  desktop_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'src' / 'app')

  test('settings',
    executable('test-settings', 'test-settings.c',
      objects: app.extract_objects('lu-settings-import.c'),
      c_args: '-DLU_APP_ID="@0@"'.format(app_id),
      link_with: files_lib,
      dependencies: [support_dep, draw_dep],
      override_options: unoptimised,
    ),
    depends: compiled_schema,
    env: desktop_env,
    protocol: 'tap',
    suite: 'desktop',
  )

  test('desktop',
    executable('test-desktop', 'test-desktop.c',
      c_args: '-DLU_APP_ID="@0@"'.format(app_id),
      link_with: files_lib,
      dependencies: [support_dep, pixbuf_dep],
      override_options: unoptimised,
    ),
    depends: desktop_files,
    env: test_env,
    protocol: 'tap',
    suite: 'desktop',
    timeout: 120,
  )
endif
