/* What the select tool draws, and lets the players follow. */
#include "app/floor/lu-select-tool-private.h"

#include "draw/lu-field-scene.h"
#include "draw/lu-overlays.h"

void
lu_select_tool_draw_under (LuTool *tool, LuScene *scene)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autoptr (GPtrArray) pieces = lu_select_tool_list (self);

  if (pieces->len == 1 && !lu_select_tool_is_correcting (self, pieces, 0))
    lu_overlay_reach (scene, battle->book, battle->table, pieces->pdata[0]);
  else if (pieces->len > 1 && !lu_select_tool_is_correcting (self, pieces, 0))
    lu_overlay_body_circle (scene, battle->book, battle->table, pieces);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
}

void
lu_select_tool_draw_over (LuTool *tool, LuScene *scene)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = lu_select_tool_list (self);
  LuVec flanks[2], handles[2];

  if (self->gesture != LU_GESTURE_NONE
      || !lu_select_tool_find_handles (self, pieces, flanks, handles))
    return;
  for (int i = 0; i < 2; i++)
    lu_scene_add_circle (scene, LU_INK_TAKEN, handles[i],
                         LU_HANDLE_PIXELS / lu_canvas_get_view (lu_tool_get_canvas (self))->scale);
}

static void
highlight (LuScene *scene, const LuPiece *piece)
{
  if (piece->boxed)
    return;
  lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
  lu_scene_add_figure (scene, piece);
}

/* Flags and orders name single men, and the field labels only bodies. */
static void
introduce (LuScene *scene, const LuTable *table, const LuPiece *piece)
{
  g_autoptr (GArray) ids = g_array_append_val (lu_array_new (guint), piece->id);

  highlight (scene, piece);
  if (!lu_piece_is_gun (piece) && !piece->boxed)
    lu_scene_take_label_beside (scene, LU_INK_RING_TEXT, table, ids, (LuVec){ 1, 0 },
                                g_strdup (piece->name));
}

static void
draw_rehearsal (LuSelectTool *self, LuScene *scene, const LuPointer *pointer)
{
  g_autoptr (GPtrArray) pieces = NULL;
  g_autoptr (LuRehearsal) rehearsal = lu_select_tool_rehearse (self, pointer, &pieces);

  if (self->gesture == LU_GESTURE_LINE)
    lu_scene_add_line (scene, LU_INK_BOX, (LuVec[]){ self->start, pointer->at }, 2);
  lu_rehearsal_show (rehearsal, lu_tool_get_battle (self), scene);
  self->rehearsed = g_strdup (rehearsal->order);
}

void
lu_select_tool_draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = NULL;

  g_clear_pointer (&self->rehearsed, g_free);
  if (pointer == NULL)
    return;
  pieces = self->gesture == LU_GESTURE_BOX ? lu_select_tool_list_boxed (self, pointer->at)
                                           : lu_select_tool_list (self);

  if (self->gesture == LU_GESTURE_BOX)
    {
      LU_FOREACH_PTR (const LuPiece, piece, pieces)
        highlight (scene, piece);
      lu_scene_add_box (scene, LU_INK_BOX, self->start, pointer->at);
    }
  else if (pieces->len > 0
           && (self->gesture != LU_GESTURE_NONE
               || lu_select_tool_is_destination (self, pieces, pointer)))
    draw_rehearsal (self, scene, pointer);
  else if (pointer->piece != NULL)
    introduce (scene, lu_tool_get_table (self), pointer->piece);
  else
    for (guint i = 0; pointer->tag != NULL && i < pointer->tag->len; i++)
      highlight (scene,
                 lu_table_get (lu_tool_get_table (self), g_array_index (pointer->tag, guint, i)));
}

void
lu_select_tool_cue (LuTool *tool, LuCue *cue)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = lu_select_tool_list (self);

  cue->selected = self->names;
  cue->moves = !lu_select_tool_is_correcting (self, pieces, 0);
  cue->order = self->rehearsed;
}
