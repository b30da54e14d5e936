battle_deps = [rules_dep]

battle_lib = static_library('lu-battle',
  'lu-account.c',
  'lu-battle.c',
  'lu-chapter.c',
  'lu-chronicle.c',
  'lu-campaign-account.c',
  'lu-campaign.c',
  'lu-clock-account.c',
  'lu-clock.c',
  'lu-conflicts.c',
  'lu-curtain.c',
  'lu-entry.c',
  'lu-preview.c',
  'lu-sentences-combat.c',
  'lu-sentences.c',
  'lu-story-clashes.c',
  'lu-story-marches.c',
  'lu-story-outcomes.c',
  'lu-story-places.c',
  'lu-story.c',
  'lu-umpire.c',
  'lu-vocabulary.c',
  include_directories: src_include,
  dependencies: battle_deps,
)

battle_dep = declare_dependency(
  link_with: battle_lib,
  include_directories: src_include,
  dependencies: battle_deps,
)
