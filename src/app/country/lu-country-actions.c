#include "app/lu-battle-page-private.h"

#include "app/country/lu-country-tool.h"

static void
on_country (GtkWidget *page, const char *action, GVariant *unused)
{
  lu_battle_page_take_tool (page, lu_country_tool_new (LU_BATTLE_PAGE (page)->canvas));
}

void
lu_battle_page_class_add_country_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.country", NULL, on_country);
}
