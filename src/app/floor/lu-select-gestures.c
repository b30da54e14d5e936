/* What a click or a drag does with the select tool. */
#include "app/floor/lu-select-tool-private.h"

#include "measure/lu-groups.h"

/* How far the handles for wheeling stand off the flanks. */
#define HANDLE_OFFSET_PIXELS 18
#define FEWEST_WITH_HANDLES 3

static gboolean
is_including (LuSelectTool *self, const LuPointer *pointer)
{
  return self->intent == LU_INTENT_INCLUDE || (pointer->modifiers & GDK_SHIFT_MASK);
}

/* The piece under the pointer, or the first that the label under it stands for. */
static const LuPiece *
get_target (LuSelectTool *self, const LuPointer *pointer)
{
  const LuPiece *piece =
      pointer->tag != NULL
          ? lu_table_get (lu_tool_get_table (self), g_array_index (pointer->tag, guint, 0))
          : pointer->piece;

  return piece != NULL && lu_select_tool_may_take (self, piece) ? piece : NULL;
}

static void
add_target (LuSelectTool *self, const LuPointer *pointer)
{
  lu_select_tool_add (self, get_target (self, pointer));
  for (guint i = 0; pointer->tag != NULL && i < pointer->tag->len; i++)
    lu_select_tool_add (
        self, lu_table_get (lu_tool_get_table (self), g_array_index (pointer->tag, guint, i)));
}

static void
select_body (LuSelectTool *self, const LuPiece *man)
{
  LU_FOREACH (const LuPiece, piece, lu_tool_get_table (self)->pieces)
    if (man->body != NULL && piece->body == man->body && piece->state == man->state
        && lu_piece_is_mirrored (piece))
      lu_select_tool_add (self, piece);
}

static gboolean
are_all_armed_men (GPtrArray *pieces, LuSide side)
{
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (!lu_piece_is_armed_man (piece) || piece->side != side || piece->boxed)
      return FALSE;
  return TRUE;
}

/* An enemy whom the selection would charge, or its own gun that it would serve; or NULL. */
static const LuPiece *
find_errand (LuSelectTool *self, GPtrArray *pieces, const LuPointer *pointer)
{
  const LuTable *table = lu_tool_get_table (self);
  const LuPiece *target = get_target (self, pointer);
  LuSide side = ((const LuPiece *) pieces->pdata[0])->side;

  if (target == NULL || target->state != LU_STATE_ARMED || target->boxed
      || self->intent != LU_INTENT_MOVE
      || (pointer->modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) || self->correcting
      || !are_all_armed_men (pieces, side))
    return NULL;
  if (table->move > 0 && !lu_table_is_turn_of (table, side))
    return NULL;
  return (target->side == side ? lu_piece_is_gun (target) && pointer->piece != NULL
                               : lu_table_is_in_play (table))
             ? target
             : NULL;
}

gboolean
lu_select_tool_is_destination (LuSelectTool *self, GPtrArray *pieces, const LuPointer *pointer)
{
  if (pieces->len == 0 || self->intent == LU_INTENT_INCLUDE)
    return FALSE;
  return get_target (self, pointer) == NULL || self->intent == LU_INTENT_TOWARDS
         || self->intent == LU_INTENT_WHEEL || find_errand (self, pieces, pointer) != NULL;
}

static LuHeading
get_angle (LuVec from, LuVec to)
{
  return lu_heading_add (lu_heading_from_vec (to), -lu_heading_from_vec (from));
}

/* To face the point, about the flank on that hand. */
static LuRehearsal *
rehearse_facing (LuSelectTool *self, const LuDrag *drag, LuVec point)
{
  LuVec flanks[2];
  LuVec forward = lu_pieces_find_flanks (drag->pieces, flanks);
  LuHeading angle = get_angle (forward, lu_vec_sub (point, lu_vec_mix (flanks[0], flanks[1], 0.5)));

  return lu_rehearsal_new_for_wheel (lu_tool_get_battle (self), drag,
                                     flanks[angle < 180 * LU_DEGREE], angle);
}

/* @pieces gets those who take part. */
LuRehearsal *
lu_select_tool_rehearse (LuSelectTool *self, const LuPointer *pointer, GPtrArray **pieces)
{
  const LuBattle *battle = lu_tool_get_battle (self);
  gboolean is_click = self->gesture == LU_GESTURE_NONE;
  LuVec focus = self->gesture == LU_GESTURE_SHIFT
                    ? self->start
                    : lu_vec_mix (is_click ? pointer->at : self->start, pointer->at, 0.5);
  LuDrag drag =
      lu_select_tool_make_drag (self, *pieces = lu_select_tool_choose (self, &focus), pointer);
  const LuPiece *errand = is_click ? find_errand (self, *pieces, pointer) : NULL;

  if (errand != NULL)
    return lu_rehearsal_new_for_target (battle, *pieces, errand);
  if (self->gesture == LU_GESTURE_LINE)
    return lu_rehearsal_new_for_line (battle, &drag, self->start, pointer->at);
  if (self->gesture == LU_GESTURE_WHEEL)
    return lu_rehearsal_new_for_wheel (
        battle, &drag, self->pivot,
        get_angle (lu_vec_sub (self->start, self->pivot), lu_vec_sub (pointer->at, self->pivot)));
  if (self->intent == LU_INTENT_WHEEL)
    return rehearse_facing (self, &drag, pointer->at);
  drag.shift = lu_vec_sub (pointer->at,
                           is_click ? lu_vec_from_point (lu_pieces_middle (*pieces)) : self->start);
  return lu_rehearsal_new_for_drag (battle, &drag);
}

static void
send (LuSelectTool *self, const LuPointer *pointer)
{
  g_autoptr (GPtrArray) pieces = NULL;
  g_autoptr (LuRehearsal) rehearsal = lu_select_tool_rehearse (self, pointer, &pieces);

  lu_select_tool_give (self, pieces, rehearsal->order);
}

void
lu_select_tool_click (LuTool *tool, const LuPointer *pointer)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = lu_select_tool_list (self);
  const LuPiece *target = get_target (self, pointer);
  gboolean including = is_including (self, pointer);

  if (lu_select_tool_is_destination (self, pieces, pointer))
    send (self, pointer);
  else if (target == NULL)
    return;
  else if (lu_piece_is_gun (target) && !target->boxed && !including && !self->correcting)
    lu_canvas_take_tool (lu_tool_get_canvas (self),
                         lu_tool_new_for_gun (lu_tool_get_canvas (self), target));
  else if (including && pointer->piece != NULL && !target->boxed)
    lu_names_toggle (self->names, target);
  else if (pieces->len == 1 && pieces->pdata[0] == pointer->piece)
    select_body (self, target);
  else
    {
      if (!including)
        lu_select_tool_clear (self);
      add_target (self, pointer);
    }
  lu_tool_changed (self);
}

gboolean
lu_select_tool_find_handles (LuSelectTool *self,
                             GPtrArray *pieces,
                             LuVec flanks[2],
                             LuVec handles[2])
{
  double offset = HANDLE_OFFSET_PIXELS / lu_canvas_get_view (lu_tool_get_canvas (self))->scale;
  LuVec right;

  if (pieces->len == 0)
    return FALSE;
  right = lu_vec_right (lu_pieces_find_flanks (pieces, flanks));
  handles[0] = lu_vec_step (flanks[0], right, -offset);
  handles[1] = lu_vec_step (flanks[1], right, offset);
  return pieces->len >= FEWEST_WITH_HANDLES && self->count == 0 && self->intent == LU_INTENT_MOVE;
}

/* About the flank that is farther from the pointer. */
static gboolean
begin_wheel (LuSelectTool *self, GPtrArray *pieces, const LuPointer *start)
{
  LuVec flanks[2] = { 0 };
  LuVec handles[2] = { 0 };
  gboolean has_handles = lu_select_tool_find_handles (self, pieces, flanks, handles);
  guint near = lu_vec_distance (start->at, handles[1]) < lu_vec_distance (start->at, handles[0]);

  self->pivot = flanks[!near];
  return self->intent == LU_INTENT_WHEEL
         || (has_handles
             && lu_vec_distance (start->at, handles[near])
                    < LU_HANDLE_PIXELS * start->pixel + start->reach / 2);
}

/* A stale gun has surely been moved with its men. */
static void
add_stale_crew (LuSelectTool *self, const LuPiece *gun)
{
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autoptr (GPtrArray) crew = battle->book->list_lying (battle->table, gun);

  lu_pieces_sort (crew, lu_rank_by_distance, (LuVec[]){ lu_piece_centre (gun) });
  for (guint i = 0;
       i < MIN (crew->len, (guint) battle->book->get_gun_status (battle->table, gun).needed); i++)
    if (((const LuPiece *) crew->pdata[i])->stale)
      lu_select_tool_add (self, crew->pdata[i]);
}

static void
take_hold (LuSelectTool *self, const LuPiece *target, const LuPointer *start)
{
  gboolean is_new = !lu_select_tool_has (self, target);

  if (is_new)
    lu_select_tool_clear (self);
  add_target (self, start);
  if (is_new && lu_piece_is_gun (target) && target->stale && !target->boxed)
    add_stale_crew (self, target);
}

/* A front is often drawn beside other men, or on the enemy. So with a body in hand, a drag takes
 * hold only of that body, or of a friend's label or gun. */
static gboolean
begins_line (LuSelectTool *self, GPtrArray *pieces, const LuPointer *start)
{
  const LuPiece *first = pieces->len > 1 ? pieces->pdata[0] : NULL;
  const LuPiece *target = get_target (self, start);

  if (first == NULL || first->boxed)
    return FALSE;
  if (target != NULL && lu_select_tool_has (self, target))
    return self->intent == LU_INTENT_FORM;
  return target == NULL || (start->tag == NULL && !lu_piece_is_gun (target)) || self->count > 0
         || self->intent == LU_INTENT_FORM
         || (lu_piece_master (target) != lu_piece_master (first)
             && !lu_select_tool_is_correcting (self, pieces, 0));
}

void
lu_select_tool_begin_drag (LuTool *tool, const LuPointer *start)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = lu_select_tool_list (self);
  const LuPiece *target = get_target (self, start);

  self->start = start->at;
  if (self->intent == LU_INTENT_INCLUDE || (target == NULL && is_including (self, start)))
    self->gesture = LU_GESTURE_BOX;
  else if (pieces->len > 0 && begin_wheel (self, pieces, start))
    self->gesture = LU_GESTURE_WHEEL;
  else if (begins_line (self, pieces, start))
    self->gesture = LU_GESTURE_LINE;
  else if (target == NULL)
    {
      lu_select_tool_clear (self);
      self->gesture = LU_GESTURE_BOX;
    }
  else
    {
      take_hold (self, target, start);
      self->gesture = LU_GESTURE_SHIFT;
    }
  lu_tool_changed (self);
}

static gboolean
is_free_to_move (const LuBattle *battle, const LuPiece *piece)
{
  return lu_table_is_turn_of (battle->table, lu_piece_master (piece))
         && (!lu_piece_is_gun (piece) || piece->stale
             || battle->book->get_gun_status (battle->table, piece).may_move);
}

/* A box means those in it who can move now, if there are any. */
GPtrArray *
lu_select_tool_list_boxed (LuSelectTool *self, LuVec corner)
{
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  g_autoptr (GPtrArray) all = lu_table_list_in_box (table, self->start, corner);

  LU_FOREACH_PTR (const LuPiece, piece, all)
    if (is_free_to_move (lu_tool_get_battle (self), piece))
      lu_pieces_add (own, piece);
  return own->len > 0 && !lu_select_tool_is_correcting (self, NULL, 0) ? g_steal_pointer (&own)
                                                                       : g_steal_pointer (&all);
}

void
lu_select_tool_end_drag (LuTool *tool, const LuPointer *pointer)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = self->gesture == LU_GESTURE_BOX
                                     ? lu_select_tool_list_boxed (self, pointer->at)
                                     : lu_select_tool_list (self);

  for (guint i = 0; self->gesture == LU_GESTURE_BOX && i < pieces->len; i++)
    lu_select_tool_add (self, pieces->pdata[i]);
  if (self->gesture > LU_GESTURE_BOX && pieces->len > 0)
    send (self, pointer);
  self->gesture = LU_GESTURE_NONE;
  lu_tool_changed (self);
}

GMenuModel *
lu_select_tool_dup_menu (LuSelectTool *self, const LuPointer *pointer)
{
  const LuPiece *target = get_target (self, pointer);

  if (target != NULL && !lu_select_tool_has (self, target))
    {
      lu_select_tool_clear (self);
      add_target (self, pointer);
    }
  lu_tool_changed (self);
  return lu_select_tool_make_menu (self);
}

static void
take_over (LuCanvas *canvas, LuPointerFunc method, const LuPointer *pointer)
{
  g_autoptr (LuTool) tool = lu_select_tool_new (canvas, NULL);

  lu_canvas_take_tool (canvas, g_object_ref (tool));
  method (tool, pointer);
}

void
lu_select_tool_take_click (LuCanvas *canvas, const LuPointer *pointer)
{
  take_over (canvas, lu_select_tool_click, pointer);
}

void
lu_select_tool_take_drag (LuCanvas *canvas, const LuPointer *start)
{
  take_over (canvas, lu_select_tool_begin_drag, start);
}
