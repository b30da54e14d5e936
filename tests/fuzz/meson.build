targets_lib = static_library('lu-fuzz',
  'lu-fuzz-csv.c',
  'lu-fuzz-lengths.c',
  'lu-fuzz-log.c',
  'lu-fuzz-orders.c',
  'lu-fuzz.c',
  dependencies: support_dep,
)

exe = executable('test-replay', 'test-replay.c', link_with: targets_lib, dependencies: support_dep)
test('fuzz-replay', exe, env: test_env, protocol: 'tap', suite: 'core', timeout: 120)

# Only “./dev fuzz” links these, with Clang.
foreach name : ['lengths', 'orders', 'csv', 'log']
  executable('fuzz-' + name, 'fuzzer.c',
    c_args: '-DLU_FUZZ_TARGET=lu_fuzz_' + name,
    link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=g_intern_string'],
    link_with: targets_lib,
    dependencies: support_dep,
    build_by_default: false,
  )
endforeach
