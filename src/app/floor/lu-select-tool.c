/* What the select tool has in hand. */
#include "app/floor/lu-select-tool-private.h"

#include "measure/lu-groups.h"
#include "measure/lu-reach.h"
#include "opponent/lu-solo.h"

/* How far a hurried pointer may overshoot the end of the string. */
#define SLACK_PIXELS 12

G_DEFINE_FINAL_TYPE (LuSelectTool, lu_select_tool, LU_TYPE_TOOL)

GPtrArray *
lu_select_tool_list (LuSelectTool *self)
{
  return lu_names_resolve (self->names, lu_tool_get_table (self));
}

static double
rank_by_advance (const LuPiece *piece, gconstpointer data)
{
  return -lu_vec_dot (lu_piece_centre (piece), lu_vec_from_heading (lu_side_forward (piece->side)));
}

static double
rank_by_string (const LuPiece *piece, gconstpointer reach)
{
  return lu_reach_measure (reach, lu_piece_centre (piece), NULL);
}

GPtrArray *
lu_select_tool_choose (LuSelectTool *self, const LuVec *point)
{
  GPtrArray *pieces = lu_select_tool_list (self);
  g_autoptr (LuReach) reach = NULL;

  if (self->count == 0 || self->count >= pieces->len)
    return pieces;
  reach = point != NULL
              ? lu_reach_new (lu_ground_get (lu_tool_get_table (self)), point, 1, HUGE_VAL)
              : NULL;
  lu_pieces_sort (pieces, point != NULL ? rank_by_string : rank_by_advance, reach);
  g_ptr_array_set_size (pieces, (int) self->count);
  return pieces;
}

gboolean
lu_select_tool_has (LuSelectTool *self, const LuPiece *piece)
{
  return g_ptr_array_find (self->names, piece->name, NULL);
}

/* The faults of moving the computer's closed box would count the men in it. */
gboolean
lu_select_tool_may_take (LuSelectTool *self, const LuPiece *piece)
{
  return self->correcting || !lu_solo_hides (lu_tool_get_table (self), piece);
}

void
lu_select_tool_add (LuSelectTool *self, const LuPiece *piece)
{
  g_autoptr (GPtrArray) box = piece->boxed && !lu_select_tool_has (self, piece)
                                  ? lu_table_list_group (lu_tool_get_table (self), piece)
                                  : NULL;

  if (!lu_select_tool_may_take (self, piece))
    return;
  if (box != NULL)
    LU_FOREACH_PTR (const LuPiece, inside, box)
      lu_names_toggle (self->names, inside);
  else if (!lu_select_tool_has (self, piece))
    lu_names_toggle (self->names, piece);
}

void
lu_select_tool_clear (LuSelectTool *self)
{
  g_ptr_array_set_size (self->names, 0);
  self->count = 0;
  self->intent = LU_INTENT_MOVE;
}

void
lu_select_tool_select (LuSelectTool *self, GPtrArray *pieces)
{
  lu_select_tool_clear (self);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    lu_select_tool_add (self, piece);
}

/* Stale pieces can be dragged anywhere. */
gboolean
lu_select_tool_is_correcting (LuSelectTool *self, GPtrArray *pieces, GdkModifierType modifiers)
{
  gboolean are_stale = pieces != NULL && pieces->len > 0;

  for (guint i = 0; are_stale && i < pieces->len; i++)
    are_stale = ((const LuPiece *) pieces->pdata[i])->stale;
  return self->correcting || are_stale || (modifiers & GDK_CONTROL_MASK)
         || !lu_table_is_in_play (lu_tool_get_table (self));
}

/* @pointer is NULL for a key. */
LuDrag
lu_select_tool_make_drag (LuSelectTool *self, GPtrArray *pieces, const LuPointer *pointer)
{
  GdkModifierType modifiers = pointer != NULL ? pointer->modifiers : 0;
  double pixel = 1 / lu_canvas_get_view (lu_tool_get_canvas (self))->scale;

  return (LuDrag){ pieces,
                   .correcting = lu_select_tool_is_correcting (self, pieces, modifiers),
                   .slack = (modifiers & GDK_SHIFT_MASK) ? 0 : SLACK_PIXELS * pixel,
                   .towards = self->intent == LU_INTENT_TOWARDS,
                   .forms = self->intent == LU_INTENT_FORM,
                   .array = self->intent == LU_INTENT_FORM ? self->array : LU_ARRAY_LINE };
}

void
lu_select_tool_give (LuSelectTool *self, GPtrArray *pieces, const char *order)
{
  self->gesture = LU_GESTURE_NONE;
  self->count = 0;
  self->intent = LU_INTENT_MOVE;
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    g_ptr_array_remove (self->names, (gpointer) piece->name);
  lu_session_give (lu_tool_get_session (self), order);
}

/* A step at a time: what was intended, the selection, and then correcting. */
static void
cancel (LuTool *tool)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);

  self->correcting &= self->names->len > 0;
  if (self->intent == LU_INTENT_MOVE && self->count == 0)
    lu_select_tool_clear (self);
  self->gesture = LU_GESTURE_NONE;
  self->intent = LU_INTENT_MOVE;
  self->count = 0;
  lu_tool_changed (self);
}

static int
get_turn (LuSelectTool *self)
{
  const LuTable *table = lu_tool_get_table (self);

  return lu_table_number_turn (table, table->move, table->to_move);
}

/* A new move or phase starts with nothing in hand. */
static void
refresh (LuTool *tool)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);

  g_clear_pointer (&self->rehearsed, g_free);
  if (get_turn (self) == self->turn && lu_tool_get_table (self)->phase == self->phase)
    return;
  self->turn = get_turn (self);
  self->phase = lu_tool_get_table (self)->phase;
  self->correcting = FALSE;
  lu_select_tool_clear (self);
}

gboolean
lu_select_tool_is_busy (LuSelectTool *self)
{
  return self->correcting
         || (self->names->len > 0 && self->phase == lu_tool_get_table (self)->phase);
}

LuTool *
lu_select_tool_new (LuCanvas *canvas, const LuPiece *piece)
{
  LuSelectTool *self = lu_tool_new (LU_TYPE_SELECT_TOOL, canvas);

  self->turn = get_turn (self);
  self->phase = lu_tool_get_table (self)->phase;
  if (piece != NULL)
    lu_select_tool_add (self, piece);
  return LU_TOOL (self);
}

LuTool *
lu_select_tool_new_correcting (LuCanvas *canvas)
{
  LuTool *self = lu_select_tool_new (canvas, NULL);

  LU_SELECT_TOOL (self)->correcting = TRUE;
  return self;
}

static void
lu_select_tool_finalize (GObject *object)
{
  g_ptr_array_unref (LU_SELECT_TOOL (object)->names);
  g_free (LU_SELECT_TOOL (object)->rehearsed);
  g_clear_object (&LU_SELECT_TOOL (object)->count_spin);
  G_OBJECT_CLASS (lu_select_tool_parent_class)->finalize (object);
}

static void
lu_select_tool_class_init (LuSelectToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_select_tool_finalize;
  tool_class->click = lu_select_tool_click;
  tool_class->begin_drag = lu_select_tool_begin_drag;
  tool_class->end_drag = lu_select_tool_end_drag;
  tool_class->cancel = cancel;
  tool_class->refresh = refresh;
  tool_class->draw_under = lu_select_tool_draw_under;
  tool_class->draw_live = lu_select_tool_draw_live;
  tool_class->draw_over = lu_select_tool_draw_over;
  tool_class->cue = lu_select_tool_cue;
  tool_class->press = lu_select_tool_press;
  tool_class->describe = lu_select_tool_describe;
  tool_class->get_controls = lu_select_tool_get_controls;
}

static void
lu_select_tool_init (LuSelectTool *self)
{
  self->names = g_ptr_array_new ();
}
