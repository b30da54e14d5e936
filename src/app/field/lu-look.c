#include "app/field/lu-look.h"

#include <adwaita.h>

const LuTheme *
lu_look_get_theme (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  gboolean is_dark = adw_style_manager_get_dark (style);

  return adw_style_manager_get_high_contrast (style) ? lu_theme_get_high_contrast (is_dark)
                                                     : lu_theme_get (is_dark);
}

void
lu_look_watch (GCallback changed, gpointer object)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect_object (style, "notify::dark", changed, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", changed, object, G_CONNECT_SWAPPED);
}
