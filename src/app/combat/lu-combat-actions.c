/* The battle page's actions for phases and their tasks. */
#include "app/floor/lu-battle-page-private.h"

#include "app/combat/lu-combat-tool.h"
#include "app/combat/lu-phase-strip.h"

static void
on_take_up_task (GtkWidget *page, const char *action, GVariant *index)
{
  lu_battle_page_take_tool (
      page, lu_combat_tool_new (LU_BATTLE_PAGE (page)->canvas, g_variant_get_uint32 (index)));
}

/* A tool that has a use for the key, as the country's and the tape's have, comes first. */
static void
on_step_phase (GtkWidget *page, const char *action, GVariant *step)
{
  LuSession *session = LU_BATTLE_PAGE (page)->session;
  g_autofree char *order =
      lu_phase_dup_step (lu_session_get_battle (session), g_variant_get_int32 (step));
  guint key = g_variant_get_int32 (step) < 0 ? GDK_KEY_Page_Up : GDK_KEY_Page_Down;

  if (!lu_tool_bar_press (LU_BATTLE_PAGE (page)->tool_bar, key) && order != NULL)
    lu_session_give (session, order);
}

void
lu_battle_page_class_add_combat_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.take-up-task", "u", on_take_up_task);
  gtk_widget_class_install_action (widget_class, "battle.step-phase", "i", on_step_phase);
}
