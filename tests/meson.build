test_env = environment()
test_env.set('G_DEBUG', 'fatal-warnings')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LSAN_OPTIONS', 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp')
test_env.set('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1')

# For tests whose own code takes longer to optimise than to run.
unoptimised = ['optimization=0']

subdir('support')
subdir('ballistics')
subdir('core')
subdir('rules')
subdir('cli')
subdir('opponent')
subdir('files')
subdir('fuzz')
subdir('draw')
subdir('paper')
subdir('survey')
if get_option('app')
  subdir('window')
endif
