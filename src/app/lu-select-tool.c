#include "app/lu-select-tool.h"

#include "app/lu-canvas.h"
#include "app/lu-gun-tool.h"
#include "app/lu-piece-menu.h"
#include "battle/lu-account.h"
#include "draw/lu-overlays.h"
#include "draw/lu-rehearsal.h"

/* How far a hurried pointer may overshoot the end of the string. */
#define SLACK_PIXELS 12

typedef enum
{
  IDLE,
  BOXING,
  DRAGGING,
} Gesture;

struct _LuSelectTool
{
  LuTool parent_instance;

  GPtrArray *names; /* the selection */
  Gesture gesture;
  LuVec start;
  gboolean correcting;
  LuSide to_move;
};

G_DEFINE_FINAL_TYPE (LuSelectTool, lu_select_tool, LU_TYPE_TOOL)

static GPtrArray *
list_selected (LuSelectTool *self)
{
  return lu_names_resolve (self->names, lu_tool_get_table (self));
}

static gboolean
is_selected (LuSelectTool *self, const LuPiece *piece)
{
  return g_ptr_array_find (self->names, piece->name, NULL);
}

static void
add (LuSelectTool *self, const LuPiece *piece)
{
  if (!is_selected (self, piece))
    lu_names_toggle (self->names, piece);
}

static void
start_afresh (LuSelectTool *self, const LuPointer *pointer)
{
  if (!(pointer->modifiers & GDK_SHIFT_MASK))
    g_ptr_array_set_size (self->names, 0);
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
select_target (LuSelectTool *self, const LuPointer *pointer)
{
  start_afresh (self, pointer);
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

static gboolean
is_correcting (LuSelectTool *self, GdkModifierType modifiers)
{
  return self->correcting || (modifiers & GDK_CONTROL_MASK)
         || !lu_table_is_in_play (lu_tool_get_table (self));
}

/* A click on the enemy sends the selection at him, rather than selecting him instead. */
static gboolean
is_destination (LuSelectTool *self, GPtrArray *pieces, const LuPointer *pointer)
{
  const LuPiece *first = pieces->len > 0 ? pieces->pdata[0] : NULL;

  if (first == NULL || pointer->tag != NULL)
    return FALSE;
  return pointer->piece == NULL
         || (!is_correcting (self, pointer->modifiers) && lu_piece_is_armed_man (first)
             && pointer->piece->state == LU_STATE_ARMED
             && first->side == lu_tool_get_table (self)->to_move
             && pointer->piece->side != first->side);
}

static LuRehearsal *
rehearse (LuSelectTool *self, GPtrArray *pieces, const LuPointer *pointer)
{
  LuVec from =
      self->gesture == DRAGGING ? self->start : lu_vec_from_point (lu_pieces_middle (pieces));
  LuDrag drag = { pieces, lu_vec_sub (pointer->at, from), is_correcting (self, pointer->modifiers),
                  (pointer->modifiers & GDK_SHIFT_MASK) ? 0 : SLACK_PIXELS * pointer->pixel };

  return lu_rehearsal_new_for_drag (lu_tool_get_battle (self), &drag);
}

static void
send (LuSelectTool *self, GPtrArray *pieces, const LuPointer *pointer)
{
  g_autoptr (LuRehearsal) rehearsal = rehearse (self, pieces, pointer);

  self->gesture = IDLE;
  g_ptr_array_set_size (self->names, 0);
  lu_session_give (lu_tool_get_session (self), rehearsal->order);
}

static void
take_up_gun (LuSelectTool *self, const LuPiece *gun)
{
  lu_canvas_take_tool (lu_tool_get_canvas (self), lu_gun_tool_new (lu_tool_get_canvas (self), gun));
}

static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = list_selected (self);
  const LuPiece *target = get_target (self, pointer);
  gboolean adding = (pointer->modifiers & GDK_SHIFT_MASK) != 0;

  if (is_destination (self, pieces, pointer))
    send (self, pieces, pointer);
  else if (target == NULL)
    return;
  else if (lu_piece_is_gun (target) && !adding && !self->correcting)
    take_up_gun (self, target);
  else if (adding && pointer->piece != NULL)
    lu_names_toggle (self->names, target);
  else if (pieces->len == 1 && pieces->pdata[0] == pointer->piece)
    select_body (self, target);
  else
    select_target (self, pointer);
  lu_tool_changed (self);
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  const LuPiece *target = get_target (self, start);

  self->start = start->at;
  self->gesture = target != NULL ? DRAGGING : BOXING;
  if (target == NULL)
    start_afresh (self, start);
  else if (!is_selected (self, target))
    select_target (self, &(LuPointer){ .piece = start->piece, .tag = start->tag });
  else if (start->tag != NULL)
    select_target (self, &(LuPointer){ .modifiers = GDK_SHIFT_MASK, .tag = start->tag });
  lu_tool_changed (self);
}

static gboolean
is_free_to_move (const LuBattle *battle, const LuPiece *piece)
{
  return lu_piece_master (piece) == battle->table->to_move
         && (!lu_piece_is_gun (piece)
             || battle->book->get_gun_status (battle->table, piece).may_move);
}

/* A box means those in it who can move now, if there are any. */
static GPtrArray *
list_boxed (LuSelectTool *self, LuVec corner)
{
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, table->pieces)
    {
      LuVec at = lu_piece_centre (piece);

      if (!lu_piece_is_mirrored (piece) || (at.x - corner.x) * (at.x - self->start.x) > 0
          || (at.y - corner.y) * (at.y - self->start.y) > 0)
        continue;
      lu_pieces_add (all, piece);
      if (is_free_to_move (lu_tool_get_battle (self), piece))
        lu_pieces_add (own, piece);
    }
  return own->len > 0 && !is_correcting (self, 0) ? g_steal_pointer (&own) : g_steal_pointer (&all);
}

static void
end_drag (LuTool *tool, const LuPointer *pointer)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces =
      self->gesture == BOXING ? list_boxed (self, pointer->at) : list_selected (self);

  if (self->gesture == DRAGGING && pieces->len > 0)
    send (self, pieces, pointer);
  for (guint i = 0; self->gesture == BOXING && i < pieces->len; i++)
    add (self, pieces->pdata[i]);
  self->gesture = IDLE;
  lu_tool_changed (self);
}

static void
cancel (LuTool *tool)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);

  self->correcting &= self->names->len > 0;
  self->gesture = IDLE;
  g_ptr_array_set_size (self->names, 0);
  lu_tool_changed (self);
}

/* A new move starts with nothing in hand. */
static void
refresh (LuTool *tool)
{

  LuSelectTool *self = LU_SELECT_TOOL (tool);

  if (lu_tool_get_table (self)->to_move == self->to_move)
    return;
  self->to_move = lu_tool_get_table (self)->to_move;
  self->correcting = FALSE;
  g_ptr_array_set_size (self->names, 0);
}

static void
draw_under (LuTool *tool, LuScene *scene)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autoptr (GPtrArray) pieces = list_selected (self);

  if (pieces->len == 1 && !is_correcting (self, 0))
    lu_overlay_reach (scene, battle->book, battle->table, pieces->pdata[0]);
  else if (pieces->len > 1 && !is_correcting (self, 0))
    lu_overlay_body_circle (scene, battle->book, battle->table, pieces);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
}

static void
highlight (LuScene *scene, const LuPiece *piece)
{
  lu_scene_add_halo (scene, LU_INK_SELECTED, piece);
  lu_scene_add_figure (scene, piece);
}

/* Flags and orders name single men, and the field labels only bodies. */
static void
introduce (LuScene *scene, const LuTable *table, const LuPiece *piece)
{
  g_autoptr (GArray) ids = g_array_append_val (lu_array_new (guint), piece->id);

  highlight (scene, piece);
  if (!lu_piece_is_gun (piece))
    lu_scene_take_label_beside (scene, LU_INK_RING_TEXT, table, ids, (LuVec){ 1, 0 },
                                g_strdup (piece->name));
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = NULL;
  g_autoptr (LuRehearsal) rehearsal = NULL;

  if (pointer == NULL)
    return;
  pieces = self->gesture == BOXING ? list_boxed (self, pointer->at) : list_selected (self);

  if (self->gesture == BOXING)
    {
      LU_FOREACH_PTR (const LuPiece, piece, pieces)
        highlight (scene, piece);
      lu_scene_add_box (scene, LU_INK_BOX, self->start, pointer->at);
    }
  else if (pieces->len > 0 && (self->gesture == DRAGGING || is_destination (self, pieces, pointer)))
    {
      rehearsal = rehearse (self, pieces, pointer);
      lu_rehearsal_show (rehearsal, lu_tool_get_battle (self), scene);
    }
  else if (pointer->piece != NULL)
    introduce (scene, lu_tool_get_table (self), pointer->piece);
  else
    for (guint i = 0; pointer->tag != NULL && i < pointer->tag->len; i++)
      highlight (scene,
                 lu_table_get (lu_tool_get_table (self), g_array_index (pointer->tag, guint, i)));
}

static void
toggle_correcting (LuTool *tool)
{
  LU_SELECT_TOOL (tool)->correcting = !LU_SELECT_TOOL (tool)->correcting;
  lu_tool_changed (tool);
}

static void
give_selection (LuSelectTool *self, const char *verb)
{
  g_autoptr (GPtrArray) pieces = list_selected (self);
  g_autofree char *order = lu_piece_menu_phrase (lu_tool_get_table (self), pieces, verb, "");

  lu_session_give (lu_tool_get_session (self), order);
}

static void
fell (LuTool *tool)
{
  give_selection (LU_SELECT_TOOL (tool), "fell");
}

static void
retire (LuTool *tool)
{
  give_selection (LU_SELECT_TOOL (tool), "retire");
}

static void
aim (LuTool *tool)
{
  g_autoptr (GPtrArray) pieces = list_selected (LU_SELECT_TOOL (tool));

  take_up_gun (LU_SELECT_TOOL (tool), pieces->pdata[0]);
}

static char *
describe_idle (LuSelectTool *self)
{
  const LuTable *table = lu_tool_get_table (self);

  if (table->pieces->len == 0)
    return g_strdup (_ ("The floor is empty. Choose Put Down, and drag out a line of men."));
  if (table->move == 0)
    return g_strdup (
        _ ("Drag men, guns, or a body by its label, to where they stand on the floor."));
  if (table->result != LU_RESULT_NONE)
    return g_strdup (_ ("The battle is closed. Undo opens it again."));
  if (is_correcting (self, 0))
    return g_strdup (_ ("Correcting: drag pieces to where they really stand. This is no move."));
  return g_strdup (
      _ ("Click a gun or a man. Drag a body by its label, or draw a box round some men."));
}

static char *
describe (LuTool *tool, GArray *offers)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GPtrArray) pieces = list_selected (self);
  g_autofree char *who = pieces->len > 0 ? lu_account_of_pieces (table, pieces) : NULL;
  gboolean is_gun = pieces->len == 1 && lu_piece_is_gun (pieces->pdata[0]);

  if (who != NULL && lu_table_is_in_play (table))
    {
      lu_offers_add (offers, is_gun ? &(LuOffer){ _ ("Fire"), GDK_KEY_f, aim }
                                    : &(LuOffer){ _ ("Fell"), GDK_KEY_x, fell });
      lu_offers_add (offers, &(LuOffer){ _ ("Walk Off"), GDK_KEY_w, retire });
    }
  if (lu_table_is_in_play (table))
    lu_offers_add (offers, &(LuOffer){ _ ("Correct"), GDK_KEY_c, toggle_correcting,
                                       .active = self->correcting });
  if (who == NULL)
    return describe_idle (self);

  lu_offers_add (offers, &(LuOffer){ _ ("More"), .menu = lu_piece_menu_new (table, pieces) });
  return g_strdup_printf (is_correcting (self, 0) ? _ ("%s: click or drag to the true place.")
                                                  : _ ("%s: click or drag to move."),
                          who);
}

GMenuModel *
lu_select_tool_dup_menu (LuSelectTool *self, const LuPointer *pointer)
{
  const LuPiece *target = get_target (self, pointer);
  g_autoptr (GPtrArray) pieces = NULL;

  if (target != NULL && !is_selected (self, target))
    select_target (self, pointer);
  pieces = list_selected (self);
  lu_tool_changed (self);
  return pieces->len > 0 ? lu_piece_menu_new (lu_tool_get_table (self), pieces) : NULL;
}

LuTool *
lu_select_tool_new (LuCanvas *canvas, const LuPiece *piece)
{
  LuSelectTool *self = lu_tool_new (LU_TYPE_SELECT_TOOL, canvas);

  self->to_move = lu_tool_get_table (self)->to_move;
  if (piece != NULL)
    add (self, piece);
  return LU_TOOL (self);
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
  tool_class->describe = describe;
}

static void
lu_select_tool_init (LuSelectTool *self)
{
  self->names = g_ptr_array_new ();
}
