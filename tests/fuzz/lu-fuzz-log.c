/* A log that opens can be shown, and saved again. */
#include "lu-fuzz.h"

#include "io/lu-log.h"

void
lu_fuzz_log (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LuBattle) battle = lu_log_read (input, "battle.xml", &error);

  if (battle != NULL)
    lu_fuzz_audit (battle);
  else
    lu_fuzz_assert_told (error);
}
