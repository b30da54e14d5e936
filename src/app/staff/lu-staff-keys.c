/* The staff tool's keys, the buttons that stand for them, and its line of guidance. */

#include "app/staff/lu-staff-tool-private.h"

#include "app/staff/lu-asking.h"
#include "app/staff/lu-body-menu.h"
#include "battle/lu-staff-words.h"

static gboolean
has_commenced (LuStaffTool *self)
{
  return lu_tool_get_table (self)->move > 0;
}

static gboolean
is_closed (LuStaffTool *self)
{
  return lu_tool_get_table (self)->result != LU_RESULT_NONE;
}

static gboolean
can_attack (LuStaffTool *self)
{
  return has_commenced (self) && lu_staff_tool_get_first (self)->kind != LU_KIND_GUN;
}

/* From none, the first step is to the first or the last. */
static guint
step_round (int index, int by, guint count)
{
  return ((index >= 0 ? index + by : MIN (by, 0)) + count) % count;
}

static void
select_next (LuStaffTool *self, int by)
{
  GArray *bodies = lu_tool_get_table (self)->exercise->bodies;
  const LuBody *first = lu_staff_tool_get_first (self);
  int index = first != NULL ? (int) (first - &g_array_index (bodies, LuBody, 0)) : -1;

  if (bodies->len > 0)
    lu_staff_tool_go_to (self,
                         &g_array_index (bodies, LuBody, step_round (index, by, bodies->len)));
}

static LuStaffAim
find_aim (LuStaffTool *self, guint key)
{
  switch (key)
    {
    case GDK_KEY_t:
      return LU_STAFF_AIM_ROUTE;
    case GDK_KEY_w:
      return LU_STAFF_AIM_FRONT;
    case GDK_KEY_f:
      return has_commenced (self) ? LU_STAFF_AIM_TARGET : LU_STAFF_AIM_NONE;
    case GDK_KEY_a:
      return can_attack (self) ? LU_STAFF_AIM_ATTACK : LU_STAFF_AIM_NONE;
    default:
      return LU_STAFF_AIM_NONE;
    }
}

static gboolean
press_for_selected (LuStaffTool *self, guint key, GPtrArray *bodies)
{
  if (find_aim (self, key) != LU_STAFF_AIM_NONE)
    lu_staff_tool_set_aim (self, find_aim (self, key));
  else if (key == GDK_KEY_h || key == GDK_KEY_c)
    lu_staff_tool_give (self,
                        lu_staff_tool_begin_order (self, key == GDK_KEY_h ? "halt" : "cease", ""));
  else if (key == GDK_KEY_l)
    lu_staff_tool_activate (self, "staff.ask", lu_asking_new_for_loss (bodies->pdata[0]));
  else if (key == GDK_KEY_d)
    lu_staff_tool_activate (self, "staff.ask", lu_asking_new_for_delay (bodies));
  else if (key == GDK_KEY_F2)
    lu_staff_tool_activate (self, "staff.ask", lu_asking_new_for_name (bodies->pdata[0]));
  else if (key == GDK_KEY_BackSpace && self->stages->len > 0)
    g_array_set_size (self->stages, self->stages->len - 1);
  else
    return FALSE;
  lu_tool_changed (self);
  return TRUE;
}

gboolean
lu_staff_tool_press (LuTool *tool, guint key)
{
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  g_autoptr (GPtrArray) bodies = lu_staff_tool_list_selected (self);
  int by = (key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up);

  if (by == 0)
    return bodies->len > 0 && !is_closed (self) && press_for_selected (self, key, bodies);
  select_next (self, by);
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
  if (has_commenced (self) && battle->book->staff->get_range (battle->table, first) > 0)
    lu_offers_add (offers, first->target != NULL ? &(LuOffer){ _ ("Cease Fire"), GDK_KEY_c }
                                                 : &(LuOffer){ _ ("Fire"), GDK_KEY_f });
  if (can_attack (self))
    lu_offers_add (offers, &(LuOffer){ _ ("Attack"), GDK_KEY_a });
  if (has_commenced (self) && bodies->len == 1)
    lu_offers_add (offers, &(LuOffer){ _ ("Losses"), GDK_KEY_l });
  lu_offers_add (offers, &(LuOffer){ _ ("More"), .menu = lu_body_menu_new (battle, bodies) });
}

static char *
describe_selected (LuStaffTool *self, GPtrArray *bodies)
{
  const LuBattle *battle = lu_tool_get_battle (self);
  g_autofree char *body = lu_words_of_body (battle->book, battle->table, bodies->pdata[0]);
  g_autofree char *leaders = lu_words_of_leaders (battle->book, battle->table, bodies->pdata[0]);
  g_autofree char *exposure = lu_words_of_exposure (battle->book, battle->table, bodies->pdata[0]);

  if (bodies->len > 1)
    return g_strdup_printf (
        ngettext ("%u body is selected.",
                  "%u bodies are selected. Dragged, they end as they now stand to each other.",
                  bodies->len),
        bodies->len);
  return g_strjoin (" ", body, exposure, leaders, NULL);
}

static const char *
describe_unselected (LuStaffTool *self)
{
  if (lu_tool_get_table (self)->exercise->bodies->len == 0)
    return _ ("There are no troops yet. Add them under “Detachments”.");
  if (is_closed (self))
    return _ ("Click a body to see how it ended.");
  if (!has_commenced (self))
    return _ ("Drag each body to where it starts, and click one for more.");
  return _ ("Drag a body to where it is to march, or guns onto their target. "
            "With Ctrl, a drag sets it down at once.");
}

char *
lu_staff_tool_describe (LuTool *tool, GArray *offers)
{
  static const char *const hints[] = {
    [LU_STAFF_AIM_ROUTE] = N_ ("Click each point of the route, and the last one twice. Water is "
                               "crossed by the nearest bridge or ford."),
    [LU_STAFF_AIM_FRONT] = N_ ("Click the point that they are to face."),
    [LU_STAFF_AIM_TARGET] = N_ ("Click the enemy whom they fire on."),
    [LU_STAFF_AIM_ATTACK] = N_ ("Click the enemy whom they attack."),
  };
  LuStaffTool *self = LU_STAFF_TOOL (tool);
  LuToolClass *tool_class = LU_TOOL_GET_CLASS (tool);
  g_autoptr (GPtrArray) bodies = lu_staff_tool_list_selected (self);

  if (bodies->len == 0)
    return g_strdup (describe_unselected (self));
  if (self->aim < LU_STAFF_AIM_ROUTE)
    {
      if (!is_closed (self))
        offer_orders (self, offers, bodies);
      return describe_selected (self, bodies);
    }
  lu_offers_add (offers, &(LuOffer){ _ ("Cancel"), GDK_KEY_Escape, tool_class->cancel });
  if (self->stages->len > 0)
    lu_offers_add (offers, &(LuOffer){ _ ("March"), GDK_KEY_Return, tool_class->commit, TRUE });
  return g_strdup (_ (hints[self->aim]));
}
