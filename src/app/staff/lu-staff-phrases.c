/* The orders that the staff tool's gestures stand for. */

#include "app/staff/lu-staff-tool-private.h"

#include "app/staff/lu-body-menu.h"
#include "orders/lu-phrase.h"

GString *
lu_staff_tool_begin_order (LuStaffTool *self, const char *verb, const char *rest)
{
  g_autoptr (GPtrArray) bodies = lu_staff_tool_list_selected (self);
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

GString *
lu_staff_tool_phrase_route (LuStaffTool *self, const LuVec *last)
{
  GString *order = lu_staff_tool_begin_order (self, "march", " via");

  LU_FOREACH (const LuVec, stage, self->stages)
    add_point (self, order, *stage);
  if (last != NULL)
    add_point (self, order, *last);
  return order;
}

static GString *
phrase_against (LuStaffTool *self, const char *verb, const LuBody *enemy)
{
  GString *order = lu_staff_tool_begin_order (self, verb, " against");

  lu_phrase_add_name (order, enemy->name);
  return order;
}

/* The middle of the bodies goes to the pointer; one that is only being set down goes as it was
 * held. */
static GString *
phrase_drag (LuStaffTool *self, const LuPointer *pointer)
{
  const LuBody *enemy = lu_staff_tool_find_enemy (self, pointer);
  const LuBody *first = lu_staff_tool_get_first (self);
  g_autoptr (GPtrArray) bodies = lu_staff_tool_list_selected (self);
  LuVec to = lu_vec_sub (pointer->at, self->start);
  GString *order;

  if (lu_tool_get_table (self)->move > 0 && !(pointer->modifiers & GDK_CONTROL_MASK))
    return enemy != NULL && first->kind == LU_KIND_GUN
               ? phrase_against (self, "engage", enemy)
               : lu_staff_tool_phrase_route (
                   self, (LuVec[]){ enemy != NULL ? lu_body_centre (enemy) : pointer->at });

  LU_FOREACH_PTR (const LuBody, body, bodies)
    to = lu_vec_step (to, lu_body_centre (body), 1.0 / bodies->len);
  order = lu_staff_tool_begin_order (self, "correct", " to");
  add_point (self, order, to);
  return order;
}

GString *
lu_staff_tool_phrase (LuStaffTool *self, const LuPointer *pointer)
{
  const LuBody *enemy = lu_staff_tool_find_enemy (self, pointer);
  GString *order;

  if (lu_staff_tool_get_first (self) == NULL)
    return NULL;
  if (self->aim == LU_STAFF_AIM_DRAG)
    return phrase_drag (self, pointer);
  if (self->aim == LU_STAFF_AIM_ROUTE)
    return lu_staff_tool_phrase_route (self, &pointer->at);
  if (self->aim != LU_STAFF_AIM_FRONT)
    return self->aim == LU_STAFF_AIM_TARGET && enemy != NULL
               ? phrase_against (self, "engage", enemy)
               : NULL;
  order = lu_staff_tool_begin_order (self, "halt", " facing");
  add_point (self, order, pointer->at);
  return order;
}
