/* Selecting bodies and aiming them with the pointer, and what is drawn meanwhile. */

#include "app/staff/lu-staff-tool-private.h"

#include "app/staff/lu-body-menu.h"
#include "draw/lu-exercise-scene.h"
#include "measure/lu-sight.h"

/* Pixels. */
#define GLOW 3
#define SAME_POINT 6

G_DEFINE_FINAL_TYPE (LuStaffTool, lu_staff_tool, LU_TYPE_TOOL)

static double
get_scale (LuStaffTool *self)
{
  return lu_canvas_get_view (lu_tool_get_canvas (self))->scale;
}

GPtrArray *
lu_staff_tool_list_selected (LuStaffTool *self)
{
  GPtrArray *bodies = g_ptr_array_new ();

  LU_FOREACH_PTR (const char, name, self->names)
    {
      const LuBody *body = lu_exercise_find_body (lu_tool_get_table (self)->exercise, name);

      if (body != NULL)
        g_ptr_array_add (bodies, (gpointer) body);
    }
  return bodies;
}

const LuBody *
lu_staff_tool_get_first (LuStaffTool *self)
{
  return self->names->len > 0
             ? lu_exercise_find_body (lu_tool_get_table (self)->exercise, self->names->pdata[0])
             : NULL;
}

/* The crosshair rests on the very middle of the selected body, where another may stand too. */
static const LuBody *
find_body (LuStaffTool *self, const LuPointer *pointer)
{
  const LuTable *table = lu_tool_get_table (self);
  const LuBody *first = lu_staff_tool_get_first (self);

  if (pointer->tag != NULL)
    return &g_array_index (table->exercise->bodies, LuBody, g_array_index (pointer->tag, guint, 0));
  if (first != NULL && lu_vec_distance (lu_body_centre (first), pointer->at) < pointer->pixel)
    return first;
  return lu_table_find_block (table, pointer->at, pointer->reach, get_scale (self));
}

const LuBody *
lu_staff_tool_find_enemy (LuStaffTool *self, const LuPointer *pointer)
{
  const LuBody *body = find_body (self, pointer);
  const LuBody *first = lu_staff_tool_get_first (self);

  return body != NULL && first != NULL && body->side != first->side
                 && lu_tool_get_table (self)->move > 0
             ? body
             : NULL;
}

void
lu_staff_tool_set_aim (LuStaffTool *self, LuStaffAim aim)
{
  self->aim = aim;
  g_array_set_size (self->stages, 0);
  lu_tool_changed (self);
}

void
lu_staff_tool_select (LuStaffTool *self, const LuBody *body, gboolean adds)
{
  const LuBody *first = lu_staff_tool_get_first (self);

  if (!adds || (body != NULL && first != NULL && first->side != body->side))
    g_ptr_array_set_size (self->names, 0);
  if (body != NULL && !g_ptr_array_remove (self->names, (gpointer) body->name))
    g_ptr_array_add (self->names, (gpointer) body->name);
}

void
lu_staff_tool_go_to (LuStaffTool *self, const LuBody *body)
{
  lu_staff_tool_select (self, body, FALSE);
  lu_crosshair_rest_at (lu_canvas_get_crosshair (lu_tool_get_canvas (self)), lu_body_centre (body));
  lu_staff_tool_set_aim (self, LU_STAFF_AIM_NONE);
}

void
lu_staff_tool_give (LuStaffTool *self, GString *order)
{
  g_autoptr (GString) taken = order;

  lu_staff_tool_set_aim (self, LU_STAFF_AIM_NONE);
  if (taken != NULL)
    lu_session_give (lu_tool_get_session (self), taken->str);
}

void
lu_staff_tool_activate (LuStaffTool *self, const char *action, GVariant *argument)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (lu_tool_get_canvas (self)), action, argument);
}

static void
rule_on (LuStaffTool *self, const LuBody *enemy)
{
  lu_staff_tool_set_aim (self, LU_STAFF_AIM_NONE);
  lu_staff_tool_activate (
      self, "staff.rule",
      g_variant_new (
          "(@ass)", g_variant_new_strv ((const char *const *) self->names->pdata, self->names->len),
          enemy->name));
}

static void
finish_route (LuTool *tool)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);

  if (self->aim == LU_STAFF_AIM_ROUTE)
    lu_staff_tool_give (self,
                        self->stages->len > 0 ? lu_staff_tool_phrase_route (self, NULL) : NULL);
}

/* A second click on the last point ends the route. */
static void
add_stage (LuStaffTool *self, const LuPointer *pointer)
{
  GArray *stages = self->stages;

  if (stages->len > 0
      && lu_vec_distance (g_array_index (stages, LuVec, stages->len - 1), pointer->at)
             < SAME_POINT * pointer->pixel)
    finish_route (LU_TOOL (self));
  else
    g_array_append_val (stages, pointer->at);
}

static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  const LuBody *enemy = lu_staff_tool_find_enemy (self, pointer);

  if (self->aim == LU_STAFF_AIM_ROUTE)
    add_stage (self, pointer);
  else if (self->aim == LU_STAFF_AIM_ATTACK && enemy != NULL)
    rule_on (self, enemy);
  else if (self->aim == LU_STAFF_AIM_FRONT || (self->aim == LU_STAFF_AIM_TARGET && enemy != NULL))
    lu_staff_tool_give (self, lu_staff_tool_phrase (self, pointer));
  else if (self->aim == LU_STAFF_AIM_NONE)
    lu_staff_tool_select (self, find_body (self, pointer),
                          (pointer->modifiers & GDK_SHIFT_MASK) != 0);
  lu_tool_changed (self);
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  const LuBody *body = find_body (self, start);

  if (self->aim != LU_STAFF_AIM_NONE)
    return;
  if (body == NULL || !g_ptr_array_find (self->names, body->name, NULL))
    lu_staff_tool_select (self, body, FALSE);
  self->start = start->at;
  lu_staff_tool_set_aim (self, body != NULL ? LU_STAFF_AIM_DRAG : LU_STAFF_AIM_BOX);
}

static void
select_box (LuStaffTool *self, LuVec corner)
{
  LU_FOREACH (const LuBody, body, lu_tool_get_table (self)->exercise->bodies)
    {
      const LuBody *first = lu_staff_tool_get_first (self);
      LuVec at = lu_body_centre (body);

      if ((at.x - corner.x) * (at.x - self->start.x) <= 0
          && (at.y - corner.y) * (at.y - self->start.y) <= 0
          && (first == NULL || first->side == body->side))
        lu_staff_tool_select (self, body, TRUE);
    }
  lu_staff_tool_set_aim (self, LU_STAFF_AIM_NONE);
}

/* Dropped on an enemy whom they have already come up to, they attack him. */
static void
end_drag (LuTool *tool, const LuPointer *pointer)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  const LuBattle *battle = lu_tool_get_battle (self);
  const LuBody *enemy = lu_staff_tool_find_enemy (self, pointer);
  const LuBody *first = lu_staff_tool_get_first (self);

  if (self->aim == LU_STAFF_AIM_BOX)
    select_box (self, pointer->at);
  else if (self->aim != LU_STAFF_AIM_DRAG)
    click (tool, pointer);
  else if (enemy != NULL && first != NULL && first->kind != LU_KIND_GUN && first->met == enemy->name
           && battle->book->staff->is_at_grips (battle->table, first, enemy))
    rule_on (self, enemy);
  else
    lu_staff_tool_give (self, lu_staff_tool_phrase (self, pointer));
}

static void
cancel (LuTool *tool)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);

  if (self->aim == LU_STAFF_AIM_NONE)
    lu_staff_tool_select (self, NULL, FALSE);
  lu_staff_tool_set_aim (self, LU_STAFF_AIM_NONE);
}

/* Bodies that have just been joined, exchanged or renamed stay selected. */
static void
refresh (LuTool *tool)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  const LuOutcome *outcome = lu_session_get_outcome (lu_tool_get_session (self));
  const LuExercise *exercise = lu_tool_get_table (self)->exercise;
  guint before = self->names->len;

  for (guint i = self->names->len; i-- > 0;)
    if (lu_exercise_find_body (exercise, self->names->pdata[i]) == NULL)
      g_ptr_array_remove_index (self->names, i);
  if (self->names->len == before)
    return;
  self->aim = LU_STAFF_AIM_NONE;
  if (outcome != NULL
      && (outcome->type == LU_ORDER_JOIN || outcome->type == LU_ORDER_EXCHANGE
          || outcome->type == LU_ORDER_REFIT))
    LU_FOREACH (const LuEvent, event, outcome->entry->events)
      if ((event->type == LU_EVENT_MUSTER || event->type == LU_EVENT_REFIT)
          && event->body.name != NULL)
        g_ptr_array_add (self->names, (gpointer) event->body.name);
}

static void
draw_under (LuTool *tool, LuScene *scene)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autoptr (GPtrArray) bodies = lu_staff_tool_list_selected (self);

  LU_FOREACH_PTR (const LuBody, body, bodies)
    {
      if (battle->table->result == LU_RESULT_NONE)
        lu_overlay_march (scene, battle->book, battle->table, body);
      lu_scene_add_block (scene, LU_INK_SELECTED, body, get_scale (self), GLOW);
    }
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autoptr (GString) order = pointer != NULL         ? lu_staff_tool_phrase (self, pointer)
                              : self->stages->len > 0 ? lu_staff_tool_phrase_route (self, NULL)
                                                      : NULL;
  g_autoptr (LuRuling) ruling =
      order != NULL ? lu_battle_preview (battle, battle->table, order->str, NULL) : NULL;
  const LuBody *enemy = pointer != NULL && self->aim == LU_STAFF_AIM_ATTACK
                            ? lu_staff_tool_find_enemy (self, pointer)
                            : NULL;

  if (pointer != NULL && self->aim == LU_STAFF_AIM_BOX)
    lu_scene_add_box (scene, LU_INK_BOX, self->start, pointer->at);
  if (enemy != NULL)
    lu_scene_add_block (scene, LU_INK_FAULT, enemy, get_scale (self), GLOW);
  if (ruling != NULL)
    lu_overlay_bodies (scene, battle->book, battle->table, ruling, get_scale (self));
  if (ruling != NULL && pointer != NULL && ruling->faults->len > 0)
    lu_scene_take_label (scene, LU_INK_FAULT_NOTE, pointer->at, (LuVec){ 0, 1 },
                         lu_book_describe_fault (battle->book,
                                                 &g_array_index (ruling->faults, LuFault, 0),
                                                 battle->table->unit));
}

GMenuModel *
lu_staff_tool_dup_menu (LuStaffTool *self, const LuPointer *pointer)
{
  const LuBody *body = find_body (self, pointer);
  g_autoptr (GPtrArray) bodies = NULL;

  if (body != NULL && !g_ptr_array_find (self->names, body->name, NULL))
    lu_staff_tool_select (self, body, FALSE);
  lu_staff_tool_set_aim (self, LU_STAFF_AIM_NONE);
  LU_FOREACH (const LuPatch, patch, lu_ground_get (lu_tool_get_table (self))->patches)
    if (body == NULL && patch->feature->kind == LU_FEATURE_TRENCH
        && lu_patch_is_near (patch, pointer->at, pointer->reach))
      return lu_trench_menu_new (lu_tool_get_battle (self), patch->feature->name);
  bodies = lu_staff_tool_list_selected (self);
  return bodies->len > 0 ? lu_body_menu_new (lu_tool_get_battle (self), bodies) : NULL;
}

GMenuModel *
lu_staff_tool_dup_list (LuStaffTool *self)
{
  const LuBody *first = lu_staff_tool_get_first (self);
  GMenu *menu = g_menu_new ();

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    if (self->aim < LU_STAFF_AIM_TARGET || first == NULL || first->side != side)
      lu_menu_add_bodies (menu, lu_tool_get_battle (self), side);
  return G_MENU_MODEL (menu);
}

void
lu_staff_tool_choose (LuStaffTool *self, const char *name)
{
  const LuExercise *exercise = lu_tool_get_table (self)->exercise;
  const LuBody *body = lu_exercise_find_body (exercise, name);
  g_autoptr (GArray) tag = lu_array_new (guint);
  LuPointer pointer;

  if (body == NULL)
    return;
  pointer = lu_canvas_point_on_floor (lu_tool_get_canvas (self), lu_body_centre (body), 0);
  pointer.tag = g_array_append_vals (
      tag, (guint[]){ body - &g_array_index (exercise->bodies, LuBody, 0) }, 1);
  if (self->aim == LU_STAFF_AIM_NONE)
    lu_staff_tool_go_to (self, body);
  else
    click (LU_TOOL (self), &pointer);
}

LuTool *
lu_staff_tool_new (LuCanvas *canvas)
{
  return lu_tool_new (LU_TYPE_STAFF_TOOL, canvas);
}

static void
lu_staff_tool_finalize (GObject *object)
{
  g_ptr_array_unref (LU_STAFF_TOOL (object)->names);
  g_array_unref (LU_STAFF_TOOL (object)->stages);
  G_OBJECT_CLASS (lu_staff_tool_parent_class)->finalize (object);
}

static void
lu_staff_tool_class_init (LuStaffToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_staff_tool_finalize;
  tool_class->click = click;
  tool_class->begin_drag = begin_drag;
  tool_class->end_drag = end_drag;
  tool_class->cancel = cancel;
  tool_class->commit = finish_route;
  tool_class->refresh = refresh;
  tool_class->press = lu_staff_tool_press;
  tool_class->draw_under = draw_under;
  tool_class->draw_live = draw_live;
  tool_class->describe = lu_staff_tool_describe;
}

static void
lu_staff_tool_init (LuStaffTool *self)
{
  self->names = g_ptr_array_new ();
  self->stages = lu_array_new (LuVec);
}
