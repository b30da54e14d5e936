#include "app/floor/lu-battle-page-private.h"

#include "app/counts/lu-chance-window.h"

static void
on_chance (GtkWidget *page, const char *action, GVariant *unused)
{
  gtk_widget_grab_focus (page);
  lu_chance_window_present (GTK_WINDOW (gtk_widget_get_root (page)),
                            LU_BATTLE_PAGE (page)->session);
}

void
lu_battle_page_class_add_chance_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "battle.chance", NULL, on_chance);
}
