app_sources = files(
  'lu-access.c',
  'lu-application.c',
  'lu-clicks.c',
  'lu-dialogs.c',
  'lu-menus.c',
  'lu-named-rows.c',
  'lu-quit.c',
  'lu-session-ending.c',
  'lu-session-solo.c',
  'lu-session.c',
  'lu-settings-import.c',
  'lu-settings.c',
  'lu-spin.c',
  'lu-window-files.c',
  'lu-window-size.c',
  'lu-window.c',
  'main.c',
)

subdir('campaign')
subdir('clock')
subdir('combat')
subdir('country')
subdir('counts')
subdir('field')
subdir('files')
subdir('floor')
subdir('gunnery')
subdir('help')
subdir('pins')
subdir('players')
subdir('print')
subdir('setup')
subdir('solo')
subdir('staff')
subdir('start')
subdir('survey')

# The program looks for this beside itself, and so runs without being installed.
compiled_schema = custom_target('gschemas.compiled',
  output: 'gschemas.compiled',
  command: [compile_schemas, '--strict', '--targetdir=@OUTDIR@', schema_source_dir],
  depend_files: settings_schema,
)

app = executable('little-umpire',
  app_sources,
  compiled_schema,
  help_resources,
  ui_resources,
  c_args: [
    '-DLU_APP_ID="@0@"'.format(app_id),
    '-DLU_SCHEMA_DIR="@0@"'.format(schema_dir),
    '-DLU_HAVE_GSOUND=@0@'.format(gsound_dep.found().to_int()),
  ],
  c_pch: 'pch/lu-app-pch.h',
  include_directories: 'pch',
  dependencies: [paper_dep, opponent_dep, adwaita_dep, gsound_dep],
  install: true,
)
