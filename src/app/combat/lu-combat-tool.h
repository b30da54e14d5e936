/* Judges the tasks of a phase, one after another: it shows each on the field, takes its aim and its
 * dice, and gives the order. */
#pragma once

#include "app/combat/lu-bout.h"
#include "app/field/lu-tool.h"

#define LU_TYPE_COMBAT_TOOL (lu_combat_tool_get_type ())

G_DECLARE_FINAL_TYPE (LuCombatTool, lu_combat_tool, LU, COMBAT_TOOL, LuTool)

/* At that one of the session's tasks. */
LuTool *lu_combat_tool_new (LuCanvas *canvas, guint index);

/* At the task of @piece; NULL if it has none. */
LuTool *lu_combat_tool_new_for_piece (LuCanvas *canvas, const LuPiece *piece);

/* NULL if nothing is left to judge. */
const LuBout *lu_combat_tool_get_bout (LuCombatTool *self);

/* Whether this phase is one of judging rather than of moving. */
gboolean lu_combat_tool_is_due (LuSession *session);
