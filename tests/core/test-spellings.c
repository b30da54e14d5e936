/* Orders, scenarios and profiles, as word processors and Windows save them. */
#include "lu-scratch.h"
#include "lu-trial.h"

#include "document/lu-scenario-list.h"
#include "document/lu-scenario.h"
#include "io/lu-profile.h"

static const char *const encodings[][2] = {
  { "UTF-8", "\ufeff" }, { "UTF-16LE", "\ufeff" }, { "UTF-16BE", "\ufeff" },
  { "UTF-16LE", "" },    { "UTF-16BE", "" },       { "WINDOWS-1252", "" },
};

static GBytes *
encode (const char *text, guint index)
{
  g_autofree char *marked = g_strconcat (encodings[index][1], text, NULL);
  gsize length = 0;
  char *bytes = g_convert (marked, -1, encodings[index][0], "UTF-8", NULL, &length, NULL);

  g_assert_nonnull (bytes);
  return g_bytes_new_take (bytes, length);
}

static void
test_word_processor (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "title The ‘Old’ Farm", "put red infantry ‘Hook’s Own’ 3 from 1’6” 20 to 1′10″ 20",
      "put red infantry “Old\u00a0Guard” at\u202f5–1/2\u00a020",
      "put red infantry r 3 from 40 20 to 44 20", "begin red move 2", "move r1–r2 by –1 −2",
      "move ‘Hook's Own2’–“Hook’s Own3” by 0 1", "\u200bmove \"Old Guard\" by 0 3");

  lu_assert_shows (battle, "title The ‘Old’ Farm", "pieces.0.name Hook’s Own1", "pieces.0.x 18",
                   "pieces.0.y 20", "pieces.2.x 22", "pieces.2.y 21", "pieces.3.x 5.5",
                   "pieces.3.y 23", "r2.x 41", "r2.y 18", "r3.y 20");
  lu_assert_rejects (battle, "rule gun-crew 1’", "is not a number");
}

static void
test_points_or_lengths (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r at 10,5 20,25", "tree t 50 50", "alter t 60,5 60,5",
                    "wall v 3ft 0 3ft 2ft 5ft 2ft 5ft 0", "wall u 70,5 1/2 80 1/2");

  lu_assert_shows (battle, "r.x 10.5", "r.y 20.25");
  lu_assert_rejects (battle, "move r to 10,20",
                     "The comma in “10,20” could mark decimals or part X from Y");
  lu_assert_rejects (battle, "move r by 0,5 within 1", "The comma in “0,5”");
  lu_assert_rejects (battle, "move r to 10, 20", "“10,” is not a length");
  lu_assert_rejects (battle, "wall w 10,20 30,40 50,60 70,80", "The comma in “70,80”");
  lu_assert_rejects (battle, "march r via 1000,2000 1500,2500", "The comma in");
  lu_assert_rejects (battle, "wall w 5 1/2 10 20 1/2 10", "“5 1/2” could be one length or two");
  lu_assert_rejects (battle, "wall w 1’ 6” 2’ 3” 4’ 6” 2’ 3”",
                     "“1’ 6”” could be one length or two");
}

static void
test_scenarios (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autofree char *path = lu_scratch_dup_path (scratch, "mine.orders");

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GBytes) bytes =
          encode ("# A mêlée\r\n\r\nRULES Basic\r\ntitle Hook’s\r\nput red gun g at 1’6” 2,5", i);
      g_autoptr (LuBattle) battle = NULL;
      LuScenario *scenario;

      g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                          (gssize) g_bytes_get_size (bytes), NULL));
      battle = lu_battle_new (lu_scenario_find_book (path), 1);
      g_assert_true (lu_scenario_play (battle, path, LU_TRIAL_TIME, NULL));
      lu_assert_shows (battle, "rules basic", "g.x 18", "g.y 2.5");
      scenario = lu_scenario_describe (path);
      g_assert_cmpstr (scenario->title, ==, "Hook’s");
      g_assert_cmpstr (scenario->summary, ==, "A mêlée");
      lu_scenario_free (scenario);
    }
}

static void
test_empty_scenario (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autofree char *path = lu_scratch_dup_path (scratch, "mine.orders");

  for (const char *const *text = LU_LIST ("", "\ufeff# To do\n\n"); *text != NULL; text++)
    {
      g_autoptr (LuBattle) battle = lu_battle_new (lu_books[0], 1);
      g_autoptr (GError) error = NULL;

      lu_scratch_write (scratch, "mine.orders", *text);
      g_assert_false (lu_scenario_play (battle, path, LU_TRIAL_TIME, &error));
      lu_assert_contains (error->message, "mine.orders: The file has no orders");
    }
}

static void
test_profiles (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GBytes) bytes =
          encode ("little-umpire-gun 1\r\nname Pépé’s\r\nBOLT-SPEED\u00a0362\r\nlanded 24 at –1.5 "
                  "36\r\nend",
                  i);
      g_autoptr (GError) error = NULL;
      g_autoptr (LuProfile) profile = lu_profile_read (bytes, "my.gun", &error);

      g_assert_no_error (error);
      g_assert_cmpstr (profile->name, ==, "Pépé’s");
      g_assert_cmpfloat (lu_profile_find (profile, "bolt-speed")->estimate.value, ==, 362);
      g_assert_cmpfloat (g_array_index (profile->proofs, LuProof, 0).mark.x, ==, -1.5);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spellings/word-processor", test_word_processor);
  g_test_add_func ("/spellings/points-or-lengths", test_points_or_lengths);
  g_test_add_func ("/spellings/scenarios", test_scenarios);
  g_test_add_func ("/spellings/empty-scenario", test_empty_scenario);
  g_test_add_func ("/spellings/profiles", test_profiles);
  return g_test_run ();
}
