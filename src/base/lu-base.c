#include "base/lu-base.h"

GQuark
lu_error_quark (void)
{
  return g_quark_from_static_string ("lu-error");
}

void
lu_set_error (GError **error, LuError code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (LU_ERROR, (int) code, format, args));
  va_end (args);
}

GArray *
lu_array_new_clearing (guint element_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, TRUE, element_size);

  g_array_set_clear_func (array, clear);
  return array;
}
