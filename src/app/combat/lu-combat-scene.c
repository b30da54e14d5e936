/* What the combat tool draws, on the field and for the players. */
#include "app/combat/lu-combat-tool-private.h"

#include "battle/lu-preview.h"
#include "draw/lu-overlays.h"
#include "draw/lu-traces.h"

static const LuRuling *
get_ruling (LuCombatTool *self)
{
  return self->bout != NULL ? self->bout->ruling : NULL;
}

/* What could not be shown before it was fired stays until the next shot is aimed. */
static void
draw_last_shot (LuCombatTool *self, LuScene *scene)
{
  const LuOutcome *outcome = lu_session_get_outcome (lu_tool_get_session (self));
  const LuRuling *last = outcome != NULL ? outcome->ruling : NULL;
  g_autoptr (GArray) nobody = lu_array_new (LuCasualty);

  if (last == NULL || lu_events_find (last->events, LU_EVENT_SHOT) == NULL
      || (self->bout != NULL && (!last->secret || self->bout->pointed)))
    return;
  LU_FOREACH (const LuTrace, trace, last->traces)
    if (trace->kind != LU_TRACE_RANGE)
      lu_overlay_trace (scene, trace, last->secret);
  if (last->shot != NULL)
    lu_overlay_shot (scene, last->after, &(LuShot){ last->shot->path, nobody }, HUGE_VAL);
}

static void
draw_under (LuTool *tool, LuScene *scene)
{
  LuCombatTool *self = LU_COMBAT_TOOL (tool);
  const LuTable *table = lu_tool_get_table (self);
  const char *name = self->bout != NULL ? self->bout->task->piece : NULL;
  const LuPiece *piece = name != NULL ? lu_table_find (table, name) : NULL;

  draw_last_shot (self, scene);
  if (get_ruling (self) != NULL)
    lu_overlay_combat (scene, table, get_ruling (self));
  if (piece != NULL && lu_piece_is_gun (piece) && lu_piece_is_mirrored (piece))
    lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
}

static void
draw_over (LuTool *tool, LuScene *scene)
{
  LuCombatTool *self = LU_COMBAT_TOOL (tool);
  const LuBout *bout = self->bout;
  const LuRuling *ruling = get_ruling (self);
  const LuEvent *shot = ruling != NULL ? lu_events_find (ruling->events, LU_EVENT_SHOT) : NULL;

  if (ruling != NULL && bout->task->moves)
    lu_overlay_movers (scene, lu_tool_get_table (self), ruling);
  else if (ruling != NULL)
    lu_overlay_parts (scene, lu_tool_get_table (self), ruling);

  if (bout != NULL && bout->stage == LU_BOUT_GUESSING)
    lu_scene_add_sign (scene, LU_INK_STRING, LU_SIGN_SIGHT, bout->at);
  else if (shot != NULL && ruling->secret && lu_point_exists (shot->at))
    lu_scene_add_sign (scene, LU_INK_STRING, LU_SIGN_SIGHT, lu_vec_from_point (shot->at));
}

/* Where a click would lay the pattern, whom it would cover, and what rule it would break. */
static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuCombatTool *self = LU_COMBAT_TOOL (tool);
  guint index = 0;
  g_autoptr (LuBout) aimed =
      pointer != NULL && !lu_combat_tool_find_other_task (self, pointer, &index)
          ? lu_combat_tool_aim (self, pointer)
          : NULL;
  char *faults;

  if (aimed == NULL || aimed->ruling == NULL || aimed->ruling->secret
      || g_strcmp0 (aimed->phrase, self->bout->phrase) == 0)
    return;
  LU_FOREACH (const LuTrace, trace, aimed->ruling->traces)
    if (trace->kind != LU_TRACE_RANGE || get_ruling (self) == NULL)
      lu_overlay_trace (scene, trace, trace->kind == LU_TRACE_MELEE);
  faults = lu_account_of_faults (aimed->battle->book, aimed->ruling);
  if (faults != NULL)
    lu_scene_take_label (scene, LU_INK_FAULT_NOTE, aimed->at, (LuVec){ 1, 0 }, faults)->half =
        (LuVec){ 2, 2 };
  LU_FOREACH (const LuPart, part, aimed->ruling->parts)
    if (part->role == LU_ROLE_EXPOSED)
      {
        const LuPiece *man = lu_table_get (lu_tool_get_table (self), part->piece);

        lu_scene_add_halo (scene, LU_INK_DANGER, man);
        lu_scene_add_figure (scene, man);
      }
}

static void
give_cue (LuTool *tool, LuCue *cue)
{
  const LuBout *bout = LU_COMBAT_TOOL (tool)->bout;

  if (bout != NULL && bout->ruling != NULL && bout->task->moves)
    cue->order = bout->phrase;
  else if (bout != NULL && bout->ruling != NULL)
    cue->combat = bout->phrase;
}

void
lu_combat_tool_class_add_drawing (LuToolClass *tool_class)
{
  tool_class->draw_under = draw_under;
  tool_class->draw_over = draw_over;
  tool_class->draw_live = draw_live;
  tool_class->cue = give_cue;
}
