#include "app/lu-access.h"
#include "app/lu-application.h"
#include "app/lu-clicks.h"
#include "base/lu-locale.h"

int
main (int argc, char **argv)
{
  g_autoptr (LuApplication) application = NULL;

  lu_locale_set_up ();
  lu_access_set_up ();
  lu_clicks_set_up ();

  application = lu_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
