#include "lu-files.h"

#include "document/lu-scenario.h"
#include "lu-trial.h"

char *
lu_files_dup_path (const char *path)
{
  return g_test_build_filename (G_TEST_DIST, "..", path, NULL);
}

char *
lu_files_read (const char *path)
{
  g_autofree char *whole = lu_files_dup_path (path);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (whole, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

LuBattle *
lu_files_play_example (void)
{
  LuBattle *battle = lu_battle_new (lu_books[0], LU_TRIAL_SEED);
  g_autoptr (GError) error = NULL;

  lu_scenario_play (battle, "hooks-farm", LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  lu_scenario_play_example (battle, "hooks-farm", LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  return battle;
}
