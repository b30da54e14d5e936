#include "app/lu-clicks.h"

#define BUTTONS (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)
#define GUARDED "lu-clicks-guarded"

static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event, gpointer unused)
{
  static gboolean is_held;
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_MOTION_NOTIFY && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return is_held;

  /* A release may go to the window manager instead, so real motions count too. */
  if (type == GDK_MOTION_NOTIFY)
    is_held = (gdk_event_get_modifier_state (event) & BUTTONS) != 0;
  else if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    is_held = type == GDK_BUTTON_PRESS;
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_realized (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GObject *widget = g_value_get_object (values);
  GtkEventController *controller;

  if (!GTK_IS_NATIVE (widget) || g_object_get_data (widget, GUARDED) != NULL)
    return TRUE;
  controller = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), NULL);
  gtk_widget_add_controller (GTK_WIDGET (widget), controller);
  g_object_set_data (widget, GUARDED, controller);
  return TRUE;
}

void
lu_clicks_set_up (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realized, NULL,
                              NULL);
}
