/* The battle page's actions for phases and their tasks. */
#include "app/lu-battle-page-private.h"

#include "app/combat/lu-combat-tool.h"
#include "app/combat/lu-phase-strip.h"

static void
on_take_up_task (GtkWidget *page, const char *action, GVariant *index)
{
  lu_battle_page_take_tool (
      page, lu_combat_tool_new (LU_BATTLE_PAGE (page)->canvas, g_variant_get_uint32 (index)));
}

static void
on_step_phase (GtkWidget *page, const char *action, GVariant *step)
{
  LuSession *session = LU_BATTLE_PAGE (page)->session;
  g_autofree char *order =
      lu_phase_dup_step (lu_session_get_battle (session), g_variant_get_int32 (step));

  if (order != NULL)
    lu_session_give (session, order);
}

void
lu_battle_page_class_add_combat_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.take-up-task", "u", on_take_up_task);
  gtk_widget_class_install_action (widget_class, "battle.step-phase", "i", on_step_phase);
}
