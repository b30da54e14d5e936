proof_deps = [support_dep, paper_dep, dependency('poppler-glib', include_type: 'system')]
proof_lib = static_library('lu-proof', 'lu-proof.c', dependencies: proof_deps)

# Cairo has no frame pointers, and its leak in ../leaks.supp is known only by its stack. Unwinding
# without them is slow, so the case that leaks runs apart.
leaking_case = '/report/names/japanese'
unwinding_env = test_env
unwinding_env.append('ASAN_OPTIONS', 'fast_unwind_on_malloc=0', separator: ':')

proofs = {}
foreach name : ['cards', 'dice-battle', 'pitfalls', 'report', 'score-sheet', 'sheets', 'staff-papers', 'two-rooms']
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    include_directories: '../files',
    link_with: [files_lib, proof_lib],
    dependencies: proof_deps,
  )
  proofs += {name: exe}
  test(name, exe,
    args: name == 'report' ? ['-s', leaking_case] : [],
    env: test_env,
    protocol: 'tap',
    suite: 'core',
    timeout: 120,
  )
endforeach

test('report-japanese', proofs['report'],
  args: ['-p', leaking_case],
  env: unwinding_env,
  protocol: 'tap',
  suite: 'core',
  timeout: 120,
)

benchmark('report',
  executable('bench-report', 'bench-report.c', dependencies: [support_dep, paper_dep]),
  timeout: 300,
)

benchmark('growth',
  executable('bench-growth', 'bench-growth.c', dependencies: [support_dep, paper_dep]),
  env: test_env,
  timeout: 600,
)
