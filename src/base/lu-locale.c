#include "base/lu-locale.h"

#include <langinfo.h>
#include <locale.h>

void
lu_locale_set_up (void)
{
  const char *folder = g_getenv ("LU_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

static gboolean
is_metric (void)
{
#ifdef __GLIBC__
  const char *locale = setlocale (LC_MEASUREMENT, NULL);

  return !g_str_equal (locale, "C") && !g_str_has_prefix (locale, "C.")
         && *nl_langinfo (_NL_MEASUREMENT_MEASUREMENT) == 1;
#else
  return FALSE;
#endif
}

LuUnit
lu_locale_choose_unit (LuUnit unit)
{
  if (!is_metric ())
    return unit;
  return lu_unit_is_of_map (unit) ? LU_UNIT_METRE : LU_UNIT_CENTIMETRE;
}

int
lu_locale_get_paper_width (void)
{
#ifdef __GLIBC__
  /* The number comes in the place of a pointer. */
  union
  {
    char *pointer;
    unsigned int number;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  return (int) width.number;
#else
  return 0;
#endif
}

const char *
lu_locale_translate_stock (const char *text)
{
  return text != NULL ? g_dpgettext2 (NULL, "stock", text) : NULL;
}
