#pragma once

#include "app/combat/lu-combat-tool.h"

struct _LuCombatTool
{
  LuTool parent_instance;

  GArray *tasks; /* the session's, as they were when the bout began */
  LuBout *bout;
};

/* The bout as a click would aim it, or NULL if there is nothing to aim at there. */
LuBout *lu_combat_tool_aim (LuCombatTool *self, const LuPointer *pointer);

/* Whether a click would take up another task instead, and which. */
gboolean
lu_combat_tool_find_other_task (LuCombatTool *self, const LuPointer *pointer, guint *index);

/* lu-combat-scene.c */
void lu_combat_tool_class_add_drawing (LuToolClass *tool_class);
