/* The select tool's gestures; its keys and buttons are in lu-select-keys.c. */
#include "app/floor/lu-select-tool-private.h"

#include "draw/lu-field-scene.h"
#include "draw/lu-overlays.h"
#include "measure/lu-reach.h"

/* How far a hurried pointer may overshoot the end of the string. */
#define SLACK_PIXELS 12

/* The handles for wheeling: how far they stand off the flanks, and their radius. */
#define HANDLE_OFFSET_PIXELS 18
#define HANDLE_PIXELS 6
#define FEWEST_WITH_HANDLES 3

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

static gboolean
is_selected (LuSelectTool *self, const LuPiece *piece)
{
  return g_ptr_array_find (self->names, piece->name, NULL);
}

static void
add (LuSelectTool *self, const LuPiece *piece)
{
  g_autoptr (GPtrArray) box = piece->boxed && !is_selected (self, piece)
                                  ? lu_table_list_group (lu_tool_get_table (self), piece)
                                  : NULL;

  if (box != NULL)
    LU_FOREACH_PTR (const LuPiece, inside, box)
      lu_names_toggle (self->names, inside);
  else if (!is_selected (self, piece))
    lu_names_toggle (self->names, piece);
}

static void
clear (LuSelectTool *self)
{
  g_ptr_array_set_size (self->names, 0);
  self->count = 0;
  self->intent = LU_INTENT_MOVE;
}

void
lu_select_tool_select (LuSelectTool *self, GPtrArray *pieces)
{
  clear (self);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    add (self, piece);
}

static gboolean
is_including (LuSelectTool *self, const LuPointer *pointer)
{
  return self->intent == LU_INTENT_INCLUDE || (pointer->modifiers & GDK_SHIFT_MASK);
}

/* The piece under the pointer, or the first that the label under it stands for. */
static const LuPiece *
get_target (LuSelectTool *self, const LuPointer *pointer)
{
  return pointer->tag != NULL
             ? lu_table_get (lu_tool_get_table (self), g_array_index (pointer->tag, guint, 0))
             : pointer->piece;
}

static void
add_target (LuSelectTool *self, const LuPointer *pointer)
{
  add (self, get_target (self, pointer));
  for (guint i = 0; pointer->tag != NULL && i < pointer->tag->len; i++)
    add (self, lu_table_get (lu_tool_get_table (self), g_array_index (pointer->tag, guint, i)));
}

static void
select_body (LuSelectTool *self, const LuPiece *man)
{
  LU_FOREACH (const LuPiece, piece, lu_tool_get_table (self)->pieces)
    if (man->body != NULL && piece->body == man->body && piece->state == man->state
        && lu_piece_is_mirrored (piece))
      add (self, piece);
}

/* Stale pieces can be dragged anywhere. */
static gboolean
is_correcting (LuSelectTool *self, GPtrArray *pieces, GdkModifierType modifiers)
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
                   .correcting = is_correcting (self, pieces, modifiers),
                   .slack = (modifiers & GDK_SHIFT_MASK) ? 0 : SLACK_PIXELS * pixel,
                   .towards = self->intent == LU_INTENT_TOWARDS,
                   .forms = self->intent == LU_INTENT_FORM,
                   .array = self->intent == LU_INTENT_FORM ? self->array : LU_ARRAY_LINE };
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

static gboolean
is_destination (LuSelectTool *self, GPtrArray *pieces, const LuPointer *pointer)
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
static LuRehearsal *
rehearse (LuSelectTool *self, const LuPointer *pointer, GPtrArray **pieces)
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

static void
send (LuSelectTool *self, const LuPointer *pointer)
{
  g_autoptr (GPtrArray) pieces = NULL;
  g_autoptr (LuRehearsal) rehearsal = rehearse (self, pointer, &pieces);

  lu_select_tool_give (self, pieces, rehearsal->order);
}

static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = lu_select_tool_list (self);
  const LuPiece *target = get_target (self, pointer);
  gboolean including = is_including (self, pointer);

  if (is_destination (self, pieces, pointer))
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
        clear (self);
      add_target (self, pointer);
    }
  lu_tool_changed (self);
}

static gboolean
find_handles (LuSelectTool *self, GPtrArray *pieces, LuVec flanks[2], LuVec handles[2])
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
  gboolean has_handles = find_handles (self, pieces, flanks, handles);
  guint near = lu_vec_distance (start->at, handles[1]) < lu_vec_distance (start->at, handles[0]);

  self->pivot = flanks[!near];
  return self->intent == LU_INTENT_WHEEL
         || (has_handles
             && lu_vec_distance (start->at, handles[near])
                    < HANDLE_PIXELS * start->pixel + start->reach / 2);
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
      add (self, crew->pdata[i]);
}

static void
take_hold (LuSelectTool *self, const LuPiece *target, const LuPointer *start)
{
  gboolean is_new = !is_selected (self, target);

  if (is_new)
    clear (self);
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
  if (target != NULL && is_selected (self, target))
    return self->intent == LU_INTENT_FORM;
  return target == NULL || (start->tag == NULL && !lu_piece_is_gun (target)) || self->count > 0
         || self->intent == LU_INTENT_FORM
         || (lu_piece_master (target) != lu_piece_master (first)
             && !is_correcting (self, pieces, 0));
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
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
      clear (self);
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
static GPtrArray *
list_boxed (LuSelectTool *self, LuVec corner)
{
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  g_autoptr (GPtrArray) all = lu_table_list_in_box (table, self->start, corner);

  LU_FOREACH_PTR (const LuPiece, piece, all)
    if (is_free_to_move (lu_tool_get_battle (self), piece))
      lu_pieces_add (own, piece);
  return own->len > 0 && !is_correcting (self, NULL, 0) ? g_steal_pointer (&own)
                                                        : g_steal_pointer (&all);
}

static void
end_drag (LuTool *tool, const LuPointer *pointer)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces =
      self->gesture == LU_GESTURE_BOX ? list_boxed (self, pointer->at) : lu_select_tool_list (self);

  for (guint i = 0; self->gesture == LU_GESTURE_BOX && i < pieces->len; i++)
    add (self, pieces->pdata[i]);
  if (self->gesture > LU_GESTURE_BOX && pieces->len > 0)
    send (self, pointer);
  self->gesture = LU_GESTURE_NONE;
  lu_tool_changed (self);
}

/* A step at a time: what was intended, the selection, and then correcting. */
static void
cancel (LuTool *tool)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);

  self->correcting &= self->names->len > 0;
  if (self->intent == LU_INTENT_MOVE && self->count == 0)
    clear (self);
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
  clear (self);
}

static void
draw_under (LuTool *tool, LuScene *scene)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autoptr (GPtrArray) pieces = lu_select_tool_list (self);

  if (pieces->len == 1 && !is_correcting (self, pieces, 0))
    lu_overlay_reach (scene, battle->book, battle->table, pieces->pdata[0]);
  else if (pieces->len > 1 && !is_correcting (self, pieces, 0))
    lu_overlay_body_circle (scene, battle->book, battle->table, pieces);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
}

static void
draw_over (LuTool *tool, LuScene *scene)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = lu_select_tool_list (self);
  LuVec flanks[2], handles[2];

  if (self->gesture != LU_GESTURE_NONE || !find_handles (self, pieces, flanks, handles))
    return;
  for (int i = 0; i < 2; i++)
    lu_scene_add_circle (scene, LU_INK_TAKEN, handles[i],
                         HANDLE_PIXELS / lu_canvas_get_view (lu_tool_get_canvas (self))->scale);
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
  g_autoptr (LuRehearsal) rehearsal = rehearse (self, pointer, &pieces);

  if (self->gesture == LU_GESTURE_LINE)
    lu_scene_add_line (scene, LU_INK_BOX, (LuVec[]){ self->start, pointer->at }, 2);
  lu_rehearsal_show (rehearsal, lu_tool_get_battle (self), scene);
  self->rehearsed = g_strdup (rehearsal->order);
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = NULL;

  g_clear_pointer (&self->rehearsed, g_free);
  if (pointer == NULL)
    return;
  pieces =
      self->gesture == LU_GESTURE_BOX ? list_boxed (self, pointer->at) : lu_select_tool_list (self);

  if (self->gesture == LU_GESTURE_BOX)
    {
      LU_FOREACH_PTR (const LuPiece, piece, pieces)
        highlight (scene, piece);
      lu_scene_add_box (scene, LU_INK_BOX, self->start, pointer->at);
    }
  else if (pieces->len > 0
           && (self->gesture != LU_GESTURE_NONE || is_destination (self, pieces, pointer)))
    draw_rehearsal (self, scene, pointer);
  else if (pointer->piece != NULL)
    introduce (scene, lu_tool_get_table (self), pointer->piece);
  else
    for (guint i = 0; pointer->tag != NULL && i < pointer->tag->len; i++)
      highlight (scene,
                 lu_table_get (lu_tool_get_table (self), g_array_index (pointer->tag, guint, i)));
}

static void
give_cue (LuTool *tool, LuCue *cue)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = lu_select_tool_list (self);

  cue->selected = self->names;
  cue->moves = !is_correcting (self, pieces, 0);
  cue->order = self->rehearsed;
}

gboolean
lu_select_tool_is_busy (LuSelectTool *self)
{
  return self->correcting
         || (self->names->len > 0 && self->phase == lu_tool_get_table (self)->phase);
}

GMenuModel *
lu_select_tool_dup_menu (LuSelectTool *self, const LuPointer *pointer)
{
  const LuPiece *target = get_target (self, pointer);

  if (target != NULL && !is_selected (self, target))
    {
      clear (self);
      add_target (self, pointer);
    }
  lu_tool_changed (self);
  return lu_select_tool_make_menu (self);
}

LuTool *
lu_select_tool_new (LuCanvas *canvas, const LuPiece *piece)
{
  LuSelectTool *self = lu_tool_new (LU_TYPE_SELECT_TOOL, canvas);

  self->turn = get_turn (self);
  self->phase = lu_tool_get_table (self)->phase;
  if (piece != NULL)
    add (self, piece);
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
take_over (LuCanvas *canvas, void (*method) (LuTool *, const LuPointer *), const LuPointer *pointer)
{
  g_autoptr (LuTool) tool = lu_select_tool_new (canvas, NULL);

  lu_canvas_take_tool (canvas, g_object_ref (tool));
  method (tool, pointer);
}

void
lu_select_tool_take_click (LuCanvas *canvas, const LuPointer *pointer)
{
  take_over (canvas, click, pointer);
}

void
lu_select_tool_take_drag (LuCanvas *canvas, const LuPointer *start)
{
  take_over (canvas, begin_drag, start);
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
  tool_class->click = click;
  tool_class->begin_drag = begin_drag;
  tool_class->end_drag = end_drag;
  tool_class->cancel = cancel;
  tool_class->refresh = refresh;
  tool_class->draw_under = draw_under;
  tool_class->draw_live = draw_live;
  tool_class->draw_over = draw_over;
  tool_class->cue = give_cue;
  tool_class->press = lu_select_tool_press;
  tool_class->describe = lu_select_tool_describe;
  tool_class->get_controls = lu_select_tool_get_controls;
}

static void
lu_select_tool_init (LuSelectTool *self)
{
  self->names = g_ptr_array_new ();
}
