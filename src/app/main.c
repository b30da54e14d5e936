#include "app/lu-application.h"

#include <locale.h>

int
main (int argc, char **argv)
{
  g_autoptr (LuApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  application = lu_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
