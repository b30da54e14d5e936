#include "app/combat/lu-toll-tool.h"

#include "app/combat/lu-combat-tool.h"
#include "app/field/lu-canvas.h"
#include "draw/lu-overlays.h"
#include "measure/lu-groups.h"
#include "orders/lu-phrase.h"

struct _LuTollTool
{
  LuTool parent_instance;

  int line;
  GString *order;           /* without its choices */
  LuTable *before;          /* that it was given on */
  GPtrArray *dead, *spared; /* names, the latest first */
  gboolean boxing;
  LuVec start;
};

G_DEFINE_FINAL_TYPE (LuTollTool, lu_toll_tool, LU_TYPE_TOOL)

gboolean
lu_toll_tool_is_due (LuSession *session)
{
  const LuOutcome *outcome = lu_session_get_outcome (session);

  if (outcome == NULL || outcome->ruling == NULL || outcome->entry->action != LU_ACTION_APPEND)
    return FALSE;
  return outcome->ruling->has_choice && outcome->ruling->parts->len > 0;
}

/* Those who could have fallen, as they are now. */
static GPtrArray *
list_exposed (LuTollTool *self)
{
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH (const LuPart, part,
              lu_session_get_outcome (lu_tool_get_session (self))->ruling->parts)
    if (part->role == LU_ROLE_EXPOSED)
      lu_pieces_add (men, lu_table_get (lu_tool_get_table (self), part->piece));
  return men;
}

/* The canvas finds only the living. */
static const LuPiece *
find_man (LuTollTool *self, const LuPointer *pointer)
{
  const LuFigures *figures = &lu_tool_get_table (self)->figures;
  g_autoptr (GPtrArray) men = list_exposed (self);
  const LuPiece *nearest;

  lu_pieces_sort (men, lu_rank_by_distance, &pointer->at);
  nearest = men->len > 0 ? men->pdata[0] : NULL;
  return nearest != NULL
                 && lu_vec_distance (lu_piece_centre (nearest), pointer->at)
                        < pointer->reach + lu_figures_extent (figures, nearest->kind)
             ? nearest
             : NULL;
}

static void
add_clause (GString *order, const char *keyword, GPtrArray *names)
{
  if (names->len > 0)
    lu_phrase_add_word (order, keyword);
  LU_FOREACH_PTR (const char, name, names)
    lu_phrase_add_name (order, name);
}

static char *
dup_order (LuTollTool *self)
{
  GString *order = g_string_new (self->order->str);

  add_clause (order, "dead", self->dead);
  add_clause (order, "spare", self->spared);
  return g_string_free (order, FALSE);
}

static void
choose (LuTollTool *self, const LuPiece *man, gboolean falls)
{
  g_ptr_array_remove (self->dead, (gpointer) man->name);
  g_ptr_array_remove (self->spared, (gpointer) man->name);
  g_ptr_array_insert (falls ? self->dead : self->spared, 0, (gpointer) man->name);
}

/* Once more are named than are due, those who were named first are let off. */
static void
reword (LuTollTool *self)
{
  g_autofree char *wish = dup_order (self);
  g_autoptr (LuRuling) ruling =
      lu_battle_preview (lu_tool_get_battle (self), self->before, wish, NULL);
  g_autofree char *order = NULL;

  for (guint i = self->dead->len; ruling != NULL && i-- > 0;)
    if (lu_piece_is_on_field (lu_table_find (ruling->after, self->dead->pdata[i])))
      g_ptr_array_remove_index (self->dead, i);
  order = dup_order (self);
  lu_session_reword (lu_tool_get_session (self), self->line, order);
}

static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuTollTool *self = LU_TOLL_TOOL (tool);
  const LuPiece *man = find_man (self, pointer);

  if (man == NULL)
    return;
  choose (self, man, lu_piece_is_on_field (man));
  reword (self);
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
{
  LU_TOLL_TOOL (tool)->boxing = TRUE;
  LU_TOLL_TOOL (tool)->start = start->at;
}

static void
end_drag (LuTool *tool, const LuPointer *pointer)
{
  LuTollTool *self = LU_TOLL_TOOL (tool);
  g_autoptr (GPtrArray) boxed = lu_table_list_in_box (self->before, self->start, pointer->at);
  g_autoptr (GPtrArray) men = list_exposed (self);

  self->boxing = FALSE;
  LU_FOREACH_PTR (const LuPiece, man, men)
    if (lu_pieces_have (boxed, lu_table_get (self->before, man->id)))
      choose (self, man, TRUE);
  reword (self);
}

static void
finish (LuTool *tool)
{
  LuCanvas *canvas = lu_tool_get_canvas (tool);

  lu_canvas_draw_back (canvas);
  if (lu_combat_tool_is_due (lu_tool_get_session (tool)))
    lu_canvas_take_tool (canvas, lu_combat_tool_new (canvas, 0));
  else
    lu_tool_leave (tool);
}

static void
refresh (LuTool *tool)
{
  LuSession *session = lu_tool_get_session (tool);

  if (!lu_toll_tool_is_due (session)
      || lu_session_get_outcome (session)->entry->number != LU_TOLL_TOOL (tool)->line)
    finish (tool);
}

static void
draw_under (LuTool *tool, LuScene *scene)
{
  g_autoptr (GPtrArray) men = list_exposed (LU_TOLL_TOOL (tool));

  LU_FOREACH_PTR (const LuPiece, man, men)
    lu_scene_add_halo (scene, LU_INK_FIGHTER, man);
}

static void
draw_over (LuTool *tool, LuScene *scene)
{
  g_autoptr (GPtrArray) men = list_exposed (LU_TOLL_TOOL (tool));

  LU_FOREACH_PTR (const LuPiece, man, men)
    if (!lu_piece_is_on_field (man))
      {
        lu_scene_add_figure (scene, lu_table_get (LU_TOLL_TOOL (tool)->before, man->id));
        lu_scene_add_sign (scene, LU_INK_DOOM, LU_SIGN_CROSS, lu_piece_centre (man));
      }
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuTollTool *self = LU_TOLL_TOOL (tool);
  const LuPiece *man = pointer != NULL ? find_man (self, pointer) : NULL;

  if (self->boxing && pointer != NULL)
    lu_scene_add_box (scene, LU_INK_BOX, self->start, pointer->at);
  else if (man != NULL)
    lu_scene_add_halo (scene, LU_INK_FAULT, man);
}

static char *
describe (LuTool *tool, GArray *offers)
{
  lu_offers_add (offers, &(LuOffer){ _ ("Done"), GDK_KEY_Return, finish, TRUE });
  return g_strdup (_ ("Crossed men fall. Click or box those whom their owner takes off instead; "
                      "click a crossed man to spare him."));
}

LuTool *
lu_toll_tool_new (LuCanvas *canvas)
{
  LuTollTool *self = lu_tool_new (LU_TYPE_TOLL_TOOL, canvas);
  const LuBattle *battle = lu_tool_get_battle (self);
  const LuEntry *entry = lu_session_get_outcome (lu_tool_get_session (self))->entry;
  g_autoptr (GPtrArray) men = list_exposed (self);
  LuView view = *lu_canvas_get_view (canvas);

  self->line = entry->number;
  self->before = lu_battle_dup_table_before (battle, lu_battle_find_line (battle, self->line));
  self->order = g_string_new (entry->order);
  lu_phrase_drop_comment (self->order);
  lu_phrase_drop_who (self->order, "dead");
  lu_phrase_drop_who (self->order, "spare");

  /* The present dead stay so until others are named in their place, the hindmost first. */
  LU_FOREACH_PTR (const LuPiece, man, men)
    if (!lu_piece_is_on_field (man))
      g_ptr_array_add (self->dead, (gpointer) man->name);
  if (lu_view_close_in_on_men (&view, battle->table, men))
    lu_canvas_close_in (canvas, &view);
  return LU_TOOL (self);
}

static void
lu_toll_tool_finalize (GObject *object)
{
  LuTollTool *self = LU_TOLL_TOOL (object);

  g_string_free (self->order, TRUE);
  lu_table_free (self->before);
  g_ptr_array_unref (self->dead);
  g_ptr_array_unref (self->spared);
  G_OBJECT_CLASS (lu_toll_tool_parent_class)->finalize (object);
}

static void
lu_toll_tool_class_init (LuTollToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_toll_tool_finalize;
  tool_class->click = click;
  tool_class->begin_drag = begin_drag;
  tool_class->end_drag = end_drag;
  tool_class->cancel = finish;
  tool_class->refresh = refresh;
  tool_class->draw_under = draw_under;
  tool_class->draw_over = draw_over;
  tool_class->draw_live = draw_live;
  tool_class->describe = describe;
}

static void
lu_toll_tool_init (LuTollTool *self)
{
  self->dead = g_ptr_array_new ();
  self->spared = g_ptr_array_new ();
}
