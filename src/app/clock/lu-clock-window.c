#include "app/clock/lu-clock-window.h"

#include "app/clock/lu-dial.h"
#include "app/clock/lu-magnifier.h"

struct _LuClockWindow
{
  AdwWindow parent_instance;

  LuDial dial;

  LuTimekeeper *keeper;
};

G_DEFINE_FINAL_TYPE (LuClockWindow, lu_clock_window, ADW_TYPE_WINDOW)

static void
update (LuClockWindow *self)
{
  lu_dial_show (&self->dial, self->keeper);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "clock.interval",
                                 lu_timekeeper_get_clock (self->keeper)->phase == LU_CLOCK_MOVE);
}

static void
on_press (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_timekeeper_press (LU_CLOCK_WINDOW (widget)->keeper);
}

static void
on_interval (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_timekeeper_do (LU_CLOCK_WINDOW (widget)->keeper, LU_CLOCK_DO_INTERVAL);
}

static void
on_full_screen (GtkWidget *widget, const char *action, GVariant *unused)
{
  if (gtk_window_is_fullscreen (GTK_WINDOW (widget)))
    gtk_window_unfullscreen (GTK_WINDOW (widget));
  else
    gtk_window_fullscreen (GTK_WINDOW (widget));
}

/* It is neither the application's nor transient, so that it can stand on another screen and never
 * keeps the program running. */
GtkWindow *
lu_clock_window_new (LuTimekeeper *keeper)
{
  LuClockWindow *self = g_object_new (LU_TYPE_CLOCK_WINDOW, NULL);

  self->keeper = keeper;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "app",
                                  G_ACTION_GROUP (g_application_get_default ()));
  g_signal_connect_object (keeper, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WINDOW (self);
}

static void
lu_clock_window_class_init (LuClockWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_MAGNIFIER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/clock/clock-window.ui");
  lu_dial_bind (widget_class, G_STRUCT_OFFSET (LuClockWindow, dial));
  gtk_widget_class_install_action (widget_class, "clock.press", NULL, on_press);
  gtk_widget_class_install_action (widget_class, "clock.interval", NULL, on_interval);
  gtk_widget_class_install_action (widget_class, "clock.full-screen", NULL, on_full_screen);
}

static void
lu_clock_window_init (LuClockWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
