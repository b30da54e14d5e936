foreach name : [
  'advice',
  'basic-artillery',
  'basic-fighting',
  'basic-sequence',
  'bodies',
  'campaign',
  'captured-guns',
  'catching-up',
  'close-calls',
  'country',
  'counts',
  'games',
  'gun-moves',
  'guns',
  'measuring',
  'melee',
  'moves',
  'prisoners',
  'profiles-and-lobs',
  'score',
  'staff-bodies',
  'staff-knowledge',
  'staff-rulings',
  'unmirrored',
]
  exe = executable('test-' + name, 'test-@0@.c'.format(name),
    dependencies: support_dep,
    override_options: unoptimised,
  )
  test(name, exe, env: test_env, protocol: 'tap', suite: 'core')
endforeach

benchmark('tasks', executable('bench-tasks', 'bench-tasks.c', dependencies: support_dep))

benchmark('judging',
  executable('bench-judging', 'bench-judging.c', dependencies: support_dep),
  timeout: 300,
)
