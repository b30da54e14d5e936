#include "app/lu-window-size.h"

#include "app/lu-settings.h"

/* Which monitor a window will open on is not known, so this is the largest. */
static GdkRectangle
measure_room (GdkDisplay *display)
{
  GListModel *monitors = gdk_display_get_monitors (display);
  GdkRectangle room = { 0 };

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle geometry;

      gdk_monitor_get_geometry (monitor, &geometry);
      if (geometry.width > room.width)
        room = geometry;
    }
  return room;
}

/* A window's default size follows its own, except while it is maximised. */
static void
on_unmap (GtkWindow *window)
{
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (lu_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (lu_settings_get (), "window-maximized", gtk_window_is_maximized (window));
}

void
lu_window_size_keep (GtkWindow *window)
{
  GdkRectangle room = measure_room (gtk_widget_get_display (GTK_WIDGET (window)));
  gboolean maximized = g_settings_get_boolean (lu_settings_get (), "window-maximized");
  int width, height;

  g_settings_get (lu_settings_get (), "window-size", "(ii)", &width, &height);
  if (room.width > 0 && (width > room.width || height > room.height))
    {
      width = MIN (width, room.width);
      height = MIN (height, room.height);
      maximized = TRUE;
    }
  gtk_window_set_default_size (window, MAX (width, -1), MAX (height, -1));
  if (maximized)
    gtk_window_maximize (window);
  g_signal_connect (window, "unmap", G_CALLBACK (on_unmap), NULL);
}
