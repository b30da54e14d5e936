#include "app/floor/lu-battle-page-private.h"

/* A tool that has a use for the key, as the replay has, comes first. */
static void
on_clock (GtkWidget *page, const char *action, GVariant *unused)
{
  if (!lu_tool_bar_press (LU_BATTLE_PAGE (page)->tool_bar, GDK_KEY_space))
    lu_clock_card_press (LU_BATTLE_PAGE (page)->clock_card);
}

static void
on_big_clock (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_clock_card_enlarge (LU_BATTLE_PAGE (page)->clock_card);
}

void
lu_battle_page_class_add_clock_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.clock", NULL, on_clock);
  gtk_widget_class_install_action (widget_class, "battle.big-clock", NULL, on_big_clock);
}
