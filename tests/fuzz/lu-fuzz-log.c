/* A log that opens, or what is salvaged of one, can be shown and saved again. */
#include "lu-fuzz.h"

#include "io/lu-log.h"

void
lu_fuzz_log (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LuBattle) battle = lu_log_salvage (input, "battle.xml", &error);

  if (battle != NULL)
    lu_fuzz_audit (battle);
  if (battle == NULL || error != NULL)
    lu_fuzz_assert_told (error);
}
