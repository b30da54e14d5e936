#include "base/lu-locale.h"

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
