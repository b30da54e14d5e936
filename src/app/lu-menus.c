#include "app/lu-menus.h"

void
lu_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) text = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (text, "_", "__", 0);
  item = g_menu_item_new (text->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

GMenu *
lu_menu_add_part (GMenu *menu, const char *label)
{
  g_autoptr (GMenu) part = g_menu_new ();

  (label != NULL ? g_menu_append_submenu : g_menu_append_section) (menu, label,
                                                                   G_MENU_MODEL (part));
  return part;
}

void
lu_menu_pop_up (GtkPopoverMenu *popover, GMenuModel *menu, GtkWidget *widget, double x, double y)
{
  gtk_widget_translate_coordinates (widget, gtk_widget_get_parent (GTK_WIDGET (popover)), x, y, &x,
                                    &y);
  gtk_popover_menu_set_menu_model (popover, menu);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (popover));
}
