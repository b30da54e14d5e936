#include "app/staff/lu-staff-tool.h"

#include "app/field/lu-canvas.h"
#include "app/staff/lu-body-menu.h"
#include "battle/lu-staff-words.h"
#include "draw/lu-exercise-scene.h"
#include "measure/lu-sight.h"
#include "orders/lu-phrase.h"

/* Pixels. */
#define GLOW 3
#define SAME_POINT 6

/* What the pointer is choosing. */
typedef enum
{
  AIM_NONE,
  AIM_DRAG,
  AIM_BOX,
  AIM_ROUTE,
  AIM_FRONT,
  AIM_TARGET,
  AIM_ATTACK,
} Aim;

struct _LuStaffTool
{
  LuTool parent_instance;

  GPtrArray *names; /* selected, and all of one side */
  GArray *stages;   /* LuVec: of the route so far */
  LuVec start;      /* of the drag */
  Aim aim;
};

G_DEFINE_FINAL_TYPE (LuStaffTool, lu_staff_tool, LU_TYPE_TOOL)

static double
get_scale (LuStaffTool *self)
{
  return lu_canvas_get_view (lu_tool_get_canvas (self))->scale;
}

static GPtrArray *
list_selected (LuStaffTool *self)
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

static const LuBody *
find_body (LuStaffTool *self, const LuPointer *pointer)
{
  const LuTable *table = lu_tool_get_table (self);

  if (pointer->tag != NULL)
    return &g_array_index (table->exercise->bodies, LuBody, g_array_index (pointer->tag, guint, 0));
  return lu_table_find_block (table, pointer->at, pointer->reach, get_scale (self));
}

static const LuBody *
find_enemy (LuStaffTool *self, const LuPointer *pointer)
{
  const LuBody *body = find_body (self, pointer);
  const LuBody *first = lu_staff_tool_get_first (self);

  return body != NULL && first != NULL && body->side != first->side
                 && lu_tool_get_table (self)->move > 0
             ? body
             : NULL;
}

static void
set_aim (LuStaffTool *self, Aim aim)
{
  self->aim = aim;
  g_array_set_size (self->stages, 0);
  lu_tool_changed (self);
}

/* @body may be NULL. */
static void
select_body (LuStaffTool *self, const LuBody *body, gboolean adds)
{
  const LuBody *first = lu_staff_tool_get_first (self);

  if (!adds || (body != NULL && first != NULL && first->side != body->side))
    g_ptr_array_set_size (self->names, 0);
  if (body != NULL && !g_ptr_array_remove (self->names, (gpointer) body->name))
    g_ptr_array_add (self->names, (gpointer) body->name);
}

static GString *
begin_order (LuStaffTool *self, const char *verb, const char *rest)
{
  g_autoptr (GPtrArray) bodies = list_selected (self);
  g_autofree char *order = lu_bodies_dup_order (bodies, verb, rest);

  return g_string_new (order);
}

static void
add_point (LuStaffTool *self, GString *order, LuVec at)
{
  const LuTable *table = lu_tool_get_table (self);
  LuVec size = lu_country_size (table->country);
  double unit = lu_unit_get_size (table->unit);

  lu_phrase_add_point (
      order, table,
      (LuVec){ CLAMP (at.x, 0, size.x - unit / 2), CLAMP (at.y, 0, size.y - unit / 2) });
}

/* @last may be NULL. */
static GString *
phrase_route (LuStaffTool *self, const LuVec *last)
{
  GString *order = begin_order (self, "march", " via");

  LU_FOREACH (const LuVec, stage, self->stages)
    add_point (self, order, *stage);
  if (last != NULL)
    add_point (self, order, *last);
  return order;
}

static GString *
phrase_against (LuStaffTool *self, const char *verb, const LuBody *enemy)
{
  GString *order = begin_order (self, verb, " against");

  lu_phrase_add_name (order, enemy->name);
  return order;
}

/* The middle of the bodies goes to the pointer; one that is only being set down goes as it was
 * held. */
static GString *
phrase_drag (LuStaffTool *self, const LuPointer *pointer)
{
  const LuBody *enemy = find_enemy (self, pointer);
  const LuBody *first = lu_staff_tool_get_first (self);
  g_autoptr (GPtrArray) bodies = list_selected (self);
  LuVec to = lu_vec_sub (pointer->at, self->start);
  GString *order;

  if (lu_tool_get_table (self)->move > 0 && !(pointer->modifiers & GDK_CONTROL_MASK))
    return enemy != NULL && first->kind == LU_KIND_GUN
               ? phrase_against (self, "engage", enemy)
               : phrase_route (self,
                               (LuVec[]){ enemy != NULL ? lu_body_centre (enemy) : pointer->at });

  LU_FOREACH_PTR (const LuBody, body, bodies)
    to = lu_vec_step (to, lu_body_centre (body), 1.0 / bodies->len);
  order = begin_order (self, "correct", " to");
  add_point (self, order, to);
  return order;
}

/* What a click or a drop there would order, or NULL. */
static GString *
phrase (LuStaffTool *self, const LuPointer *pointer)
{
  const LuBody *enemy = find_enemy (self, pointer);
  GString *order;

  if (lu_staff_tool_get_first (self) == NULL)
    return NULL;
  if (self->aim == AIM_DRAG)
    return phrase_drag (self, pointer);
  if (self->aim == AIM_ROUTE)
    return phrase_route (self, &pointer->at);
  if (self->aim != AIM_FRONT)
    return self->aim == AIM_TARGET && enemy != NULL ? phrase_against (self, "engage", enemy) : NULL;
  order = begin_order (self, "halt", " facing");
  add_point (self, order, pointer->at);
  return order;
}

/* Takes @order, which may be NULL. */
static void
give (LuStaffTool *self, GString *order)
{
  g_autoptr (GString) taken = order;

  set_aim (self, AIM_NONE);
  if (taken != NULL)
    lu_session_give (lu_tool_get_session (self), taken->str);
}

static void
activate (LuStaffTool *self, const char *action, GVariant *argument)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (lu_tool_get_canvas (self)), action, argument);
}

static void
rule_on (LuStaffTool *self, const LuBody *enemy)
{
  set_aim (self, AIM_NONE);
  activate (self, "staff.rule",
            g_variant_new (
                "(@ass)",
                g_variant_new_strv ((const char *const *) self->names->pdata, self->names->len),
                enemy->name));
}

static void
finish_route (LuTool *tool)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);

  if (self->aim == AIM_ROUTE)
    give (self, self->stages->len > 0 ? phrase_route (self, NULL) : NULL);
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
  const LuBody *enemy = find_enemy (self, pointer);

  if (self->aim == AIM_ROUTE)
    add_stage (self, pointer);
  else if (self->aim == AIM_ATTACK && enemy != NULL)
    rule_on (self, enemy);
  else if (self->aim == AIM_FRONT || (self->aim == AIM_TARGET && enemy != NULL))
    give (self, phrase (self, pointer));
  else if (self->aim == AIM_NONE)
    select_body (self, find_body (self, pointer), (pointer->modifiers & GDK_SHIFT_MASK) != 0);
  lu_tool_changed (self);
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  const LuBody *body = find_body (self, start);

  if (self->aim != AIM_NONE)
    return;
  if (body == NULL || !g_ptr_array_find (self->names, body->name, NULL))
    select_body (self, body, FALSE);
  self->start = start->at;
  set_aim (self, body != NULL ? AIM_DRAG : AIM_BOX);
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
        select_body (self, body, TRUE);
    }
  set_aim (self, AIM_NONE);
}

/* Dropped on an enemy whom they have already come up to, they attack him. */
static void
end_drag (LuTool *tool, const LuPointer *pointer)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  const LuBattle *battle = lu_tool_get_battle (self);
  const LuBody *enemy = find_enemy (self, pointer);
  const LuBody *first = lu_staff_tool_get_first (self);

  if (self->aim == AIM_BOX)
    select_box (self, pointer->at);
  else if (self->aim != AIM_DRAG)
    click (tool, pointer);
  else if (enemy != NULL && first != NULL && first->kind != LU_KIND_GUN && first->met == enemy->name
           && battle->book->staff->is_at_grips (battle->table, first, enemy))
    rule_on (self, enemy);
  else
    give (self, phrase (self, pointer));
}

static void
cancel (LuTool *tool)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);

  if (self->aim == AIM_NONE)
    select_body (self, NULL, FALSE);
  set_aim (self, AIM_NONE);
}

/* The body that a join has just made takes the place of its parts. */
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
  self->aim = AIM_NONE;
  if (outcome != NULL && (outcome->type == LU_ORDER_JOIN || outcome->type == LU_ORDER_EXCHANGE))
    LU_FOREACH (const LuEvent, event, outcome->entry->events)
      if (event->type == LU_EVENT_MUSTER)
        g_ptr_array_add (self->names, (gpointer) event->body.name);
}

static void
draw_under (LuTool *tool, LuScene *scene)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autoptr (GPtrArray) bodies = list_selected (self);

  LU_FOREACH_PTR (const LuBody, body, bodies)
    {
      lu_overlay_march (scene, battle->book, battle->table, body);
      lu_scene_add_block (scene, LU_INK_SELECTED, body, get_scale (self), GLOW);
    }
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autoptr (GString) order = pointer != NULL         ? phrase (self, pointer)
                              : self->stages->len > 0 ? phrase_route (self, NULL)
                                                      : NULL;
  g_autoptr (LuRuling) ruling =
      order != NULL ? lu_battle_preview (battle, battle->table, order->str, NULL) : NULL;
  const LuBody *enemy =
      pointer != NULL && self->aim == AIM_ATTACK ? find_enemy (self, pointer) : NULL;

  if (pointer != NULL && self->aim == AIM_BOX)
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

static void
step (LuStaffTool *self, int by)
{
  GArray *bodies = lu_tool_get_table (self)->exercise->bodies;
  const LuBody *first = lu_staff_tool_get_first (self);
  int index = first != NULL ? (int) (first - &g_array_index (bodies, LuBody, 0)) + by : MIN (by, 0);

  if (bodies->len > 0)
    select_body (self,
                 &g_array_index (bodies, LuBody, (index + (int) bodies->len) % (int) bodies->len),
                 FALSE);
  set_aim (self, AIM_NONE);
}

static gboolean
press_for_selected (LuStaffTool *self, guint key, const LuBody *first)
{
  g_autoptr (GPtrArray) bodies = list_selected (self);
  gboolean commenced = lu_tool_get_table (self)->move > 0;

  if (key == GDK_KEY_t || key == GDK_KEY_w || (commenced && (key == GDK_KEY_f || key == GDK_KEY_a)))
    set_aim (self, key == GDK_KEY_t   ? AIM_ROUTE
                   : key == GDK_KEY_w ? AIM_FRONT
                   : key == GDK_KEY_f ? AIM_TARGET
                                      : AIM_ATTACK);
  else if (key == GDK_KEY_h || key == GDK_KEY_c)
    give (self, begin_order (self, key == GDK_KEY_h ? "halt" : "cease", ""));
  else if (key == GDK_KEY_l || key == GDK_KEY_d)
    activate (self, "staff.ask",
              key == GDK_KEY_l ? lu_asking_new_for_loss (first) : lu_asking_new_for_delay (bodies));
  else if (key == GDK_KEY_BackSpace && self->stages->len > 0)
    g_array_set_size (self->stages, self->stages->len - 1);
  else
    return FALSE;
  lu_tool_changed (self);
  return TRUE;
}

static gboolean
press (LuTool *tool, guint key)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  const LuBody *first = lu_staff_tool_get_first (self);

  if (key != GDK_KEY_Page_Up && key != GDK_KEY_Page_Down)
    return first != NULL && press_for_selected (self, key, first);
  step (self, key == GDK_KEY_Page_Up ? -1 : 1);
  return TRUE;
}

static void
offer_orders (LuStaffTool *self, GArray *offers, GPtrArray *bodies)
{
  const LuBattle *battle = lu_tool_get_battle (self);
  const LuBody *first = bodies->pdata[0];

  lu_offers_add (offers, &(LuOffer){ _ ("Route"), GDK_KEY_t });
  lu_offers_add (offers, first->route != NULL ? &(LuOffer){ _ ("Halt"), GDK_KEY_h }
                                              : &(LuOffer){ _ ("Face"), GDK_KEY_w });
  if (battle->table->move > 0 && battle->book->staff->get_range (battle->table, first) > 0)
    lu_offers_add (offers, first->target != NULL ? &(LuOffer){ _ ("Cease Fire"), GDK_KEY_c }
                                                 : &(LuOffer){ _ ("Fire"), GDK_KEY_f });
  if (battle->table->move > 0 && first->kind != LU_KIND_GUN)
    lu_offers_add (offers, &(LuOffer){ _ ("Attack"), GDK_KEY_a });
  if (battle->table->move > 0 && bodies->len == 1)
    lu_offers_add (offers, &(LuOffer){ _ ("Losses"), GDK_KEY_l });
  lu_offers_add (offers, &(LuOffer){ _ ("More"), .menu = lu_body_menu_new (battle, bodies) });
}

static char *
describe_selected (LuStaffTool *self, GPtrArray *bodies)
{
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autofree char *body = lu_words_of_body (battle->book, battle->table, bodies->pdata[0]);
  g_autofree char *leaders = lu_words_of_leaders (battle->table, bodies->pdata[0]);
  g_autofree char *exposure = lu_words_of_exposure (battle->table, bodies->pdata[0]);

  if (bodies->len > 1)
    return g_strdup_printf (
        ngettext ("%u body is selected.",
                  "%u bodies are selected. Dragged, they end as they now stand to each other.",
                  bodies->len),
        bodies->len);
  return g_strjoin (" ", body, exposure, leaders, NULL);
}

static char *
describe (LuTool *tool, GArray *offers)
{
  static const char *const hints[] = {
    [AIM_ROUTE] = N_ ("Click each point of the route, and the last one twice. Water is crossed by "
                      "the nearest bridge or ford."),
    [AIM_FRONT] = N_ ("Click the point that they are to face."),
    [AIM_TARGET] = N_ ("Click the enemy whom they fire on."),
    [AIM_ATTACK] = N_ ("Click the enemy whom they attack."),
  };
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  g_autoptr (GPtrArray) bodies = list_selected (self);

  if (bodies->len == 0)
    return g_strdup (lu_tool_get_table (self)->move > 0
                         ? _ ("Drag a body to where it is to march, or guns onto their target. "
                              "With Ctrl, a drag sets it down at once.")
                         : _ ("Drag each body to where it starts, and click one for more."));
  if (self->aim < AIM_ROUTE)
    {
      offer_orders (self, offers, bodies);
      return describe_selected (self, bodies);
    }
  lu_offers_add (offers, &(LuOffer){ _ ("Cancel"), GDK_KEY_Escape, cancel });
  if (self->stages->len > 0)
    lu_offers_add (offers, &(LuOffer){ _ ("March"), GDK_KEY_Return, finish_route, TRUE });
  return g_strdup (_ (hints[self->aim]));
}

GMenuModel *
lu_staff_tool_dup_menu (LuStaffTool *self, const LuPointer *pointer)
{
  const LuBody *body = find_body (self, pointer);
  g_autoptr (GPtrArray) bodies = NULL;

  if (body != NULL && !g_ptr_array_find (self->names, body->name, NULL))
    select_body (self, body, FALSE);
  set_aim (self, AIM_NONE);
  LU_FOREACH (const LuPatch, patch, lu_ground_get (lu_tool_get_table (self))->patches)
    if (body == NULL && patch->feature->kind == LU_FEATURE_TRENCH
        && lu_patch_is_near (patch, pointer->at, pointer->reach))
      return lu_trench_menu_new (lu_tool_get_battle (self), patch->feature->name);
  bodies = list_selected (self);
  return bodies->len > 0 ? lu_body_menu_new (lu_tool_get_battle (self), bodies) : NULL;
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
  tool_class->press = press;
  tool_class->draw_under = draw_under;
  tool_class->draw_live = draw_live;
  tool_class->describe = describe;
}

static void
lu_staff_tool_init (LuStaffTool *self)
{
  self->names = g_ptr_array_new ();
  self->stages = lu_array_new (LuVec);
}
