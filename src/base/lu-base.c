#include "base/lu-base.h"

GQuark
lu_error_quark (void)
{
  return g_quark_from_static_string ("lu-error");
}

void
lu_set_error (GError **error, LuError code, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *valid = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  /* It may quote an argument of the command line, which can be any bytes. */
  valid = g_utf8_make_valid (message, -1);
  g_set_error_literal (error, LU_ERROR, (int) code, valid);
}

GArray *
lu_array_new_clearing (guint element_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, TRUE, element_size);

  g_array_set_clear_func (array, clear);
  return array;
}

int
lu_compare_doubles (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (*(const double *) a, *(const double *) b);
}
