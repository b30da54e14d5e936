#include "app/lu-access.h"

#include "base/lu-base.h"

static gboolean
is_toasts_cross (GtkWidget *widget, GtkWidget *parent)
{
  return GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL
         && g_str_equal (gtk_widget_get_css_name (parent), "toast");
}

static gboolean
on_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_TOGGLE_BUTTON (widget) && GTK_IS_DROP_DOWN (parent))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    parent, NULL, -1);
  else if (is_toasts_cross (widget, parent))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    C_ ("toast", "Dismiss"), -1);
  return TRUE;
}

/* A menu that is closed from a submenu would leave the focus nowhere, and every key dead. */
static gboolean
on_closed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *popover = g_value_get_object (values);
  GtkWidget *button = gtk_widget_get_parent (popover);

  if (GTK_IS_POPOVER_MENU (popover) && GTK_IS_MENU_BUTTON (button))
    gtk_widget_grab_focus (button);
  return TRUE;
}

void
lu_access_set_up (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_POPOVER);

  g_signal_add_emission_hook (g_signal_lookup ("closed", GTK_TYPE_POPOVER), 0, on_closed, NULL,
                              NULL);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realized, NULL,
                              NULL);
}
