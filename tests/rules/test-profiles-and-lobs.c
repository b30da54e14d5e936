/* Giving a battle its gun, and setting the elevation by hand. */
#include "lu-trial.h"

#include "battle/lu-account.h"
#include "document/lu-armoury.h"
#include "document/lu-real-shots.h"

/* With no scatter, so that each shot has one outcome. */
static LuBattle *
behind_a_house (void)
{
  return lu_trial_new ("profile gun true set scatter-across 0 scatter-up 0 scatter-speed 0",
                       "house h 25 40 35 44 height 6", "put red gun g at 30 20",
                       "put red infantry crew 4 from 26 14 to 34 14",
                       "put blue infantry b at 30 60", "begin red move 2");
}

static void
test_lob (void)
{
  g_autoptr (LuBattle) battle = behind_a_house ();
  g_autoptr (LuGunnery) gunnery =
      lu_book_lay_gun (battle->book, battle->table, lu_table_find (battle->table, "g"));
  g_autofree char *lob = g_strdup_printf ("fire g at 30 60 elevation %.3f",
                                          lu_gunnery_find_lob (gunnery, (LuVec){ 30, 60 }));

  lu_trial_play (battle, "fire g at 30 60");
  lu_assert_shows (battle, "b.state armed");
  lu_trial_play (battle, lob);
  lu_assert_shows (battle, "b.state dead");
  lu_assert_rejects (battle, "fire g at 30 60 elevation 91", "-90 to 90");
  lu_assert_rejects (battle, "fire g at 30 60 elevation high", "not a number");
}

static void
test_real_lobs_are_logged (void)
{
  g_autoptr (LuBattle) battle = behind_a_house ();
  g_autoptr (LuBattle) reopened = NULL;
  g_autoptr (GArray) record = NULL;

  lu_trial_play (battle, "fire g at 30 60 fell none", "fire g at 30 60 elevation 0 fell none",
                 "fire g at 30 60 elevation 87,5 fell b");
  reopened = lu_trial_reopen (battle);
  record = lu_battle_list_real_shots (reopened, 1U << LU_SIDE_RED);
  g_assert_cmpuint (record->len, ==, 3);
  g_assert_false (g_array_index (record, LuRealShot, 0).aim.by_hand);
  g_assert_true (g_array_index (record, LuRealShot, 1).aim.by_hand);
  g_assert_cmpfloat (g_array_index (record, LuRealShot, 2).aim.elevation, ==, 87.5);
}

/* Each is one order, whatever the battle's unit, and so one undo. */
static void
test_presets (gconstpointer kind)
{
  g_auto (GStrv) ids = lu_preset_list (GPOINTER_TO_INT (kind));
  g_autoptr (LuProfile) standard = lu_armoury_find (ids[0], NULL);

  for (char **id = ids + 1; *id != NULL; id++)
    {
      g_autoptr (LuBattle) battle = lu_trial_new ("unit cm");
      g_autoptr (LuProfile) profile = lu_armoury_find (*id, NULL);
      g_autofree char *order = lu_armoury_dup_order (profile);

      lu_trial_play (battle, order);
      g_assert_true (lu_profile_is_in (profile, battle->table->numbers));
      g_assert_false (lu_profile_is_in (standard, battle->table->numbers));
      lu_trial_play (battle, "undo");
      g_assert_true (lu_profile_is_in (standard, battle->table->numbers));
    }
}

static void
assert_gun (const LuBattle *battle, const char *expected)
{
  g_autofree char *account = lu_account_of_gun (battle->table);

  lu_assert_contains (account, expected);
}

static void
test_marked (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("profile floor Carpet set floor-bounce 0.15");

  assert_gun (battle, "The standard gun’s");
  lu_trial_play (battle, "profile gun Match set bolt-mass 0.1");
  assert_gun (battle, "Not calibrated: Match");
  lu_trial_play (battle, "profile gun \"My 4.7\" shots 60");
  lu_trial_play (battle, "rule floor-bounce 0.2");
  assert_gun (battle, "My 4.7, calibrated on 60 shots");
  lu_trial_play (battle, "rule scatter-across 9");
  assert_gun (battle, "Not calibrated");
  lu_assert_rejects (battle, "profile gun x set gun-points 20", "not a number of the gun");
  lu_assert_rejects (battle, "profile gun x set bolt-mass", "needs a number");
  lu_assert_rejects (battle, "profile cannon x", "gun | floor");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-5/lob", test_lob);
  g_test_add_func ("/profiles/real-lobs-are-logged", test_real_lobs_are_logged);
  g_test_add_data_func ("/profiles/guns", GINT_TO_POINTER (LU_PROFILE_GUN), test_presets);
  g_test_add_data_func ("/profiles/floors", GINT_TO_POINTER (LU_PROFILE_FLOOR), test_presets);
  g_test_add_func ("/profiles/marked", test_marked);
  return g_test_run ();
}
