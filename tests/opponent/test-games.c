/* Whole games, in which no order of the general's may be refused. With "-m thorough" there are many
 * more random countries. */
#include "lu-audit.h"
#include "lu-match.h"

#define COUNTRIES (g_test_thorough () ? 150 : 6)
#define FEATURES 10

static LuMatch
play_out (LuBattle *battle, LuPlayer red, LuPlayer blue)
{
  LuMatch match =
      lu_match_play (battle, red, blue, red <= LU_PLAYER_RASH && blue <= LU_PLAYER_RASH);

  g_assert_cmpint (match.sides[LU_SIDE_RED].refused + match.sides[LU_SIDE_BLUE].refused, ==, 0);
  g_test_message ("Result %d in move %d; the longest move took %.2f s", match.result, match.moves,
                  MAX (match.sides[LU_SIDE_RED].longest, match.sides[LU_SIDE_BLUE].longest));
  lu_audit_log (battle);
  return match;
}

static void
test_beats (gconstpointer enemy)
{
  g_autoptr (LuBattle) battle = lu_match_new_battle ("hooks-farm", LU_TRIAL_SEED);

  g_assert_cmpint (play_out (battle, GPOINTER_TO_INT (enemy), LU_PLAYER_STEADY).result, ==,
                   LU_RESULT_BLUE);
}

static void
test_scenario (gconstpointer name)
{
  g_autoptr (LuBattle) battle = lu_match_new_battle (name, LU_TRIAL_SEED);

  g_assert_cmpint (play_out (battle, LU_PLAYER_RASH, LU_PLAYER_STEADY).result, !=, LU_RESULT_NONE);
}

static void
add_feature (LuBattle *battle, LuDice *dice, int number)
{
  static const char *const kinds[] = { "house", "wood", "hill", "pond", "wall", "stream" };
  int kind = lu_dice_roll (dice, G_N_ELEMENTS (kinds)) - 1;
  int most = kind < 4 ? 14 : 40;
  int x = lu_dice_roll (dice, 90);
  int y = lu_dice_roll (dice, 66);
  int width = 2 + lu_dice_roll (dice, most);
  int depth = 2 + lu_dice_roll (dice, 14);

  lu_trial_record_printf (battle, "%s f%d %d %d %d %d", kinds[kind], number, x, y, x + width,
                          y + depth);
}

static LuBattle *
new_random_battle (guint seed)
{
  static const char *const games[] = { "game finish", "game blow line middle",
                                       "game defence defender blue" };
  LuBattle *battle =
      lu_trial_new ("floor 96 72", games[seed % 3], "put red gun rg 2", "put red infantry r 24",
                    "put red cavalry hussars 10", "put blue gun bg 2", "put blue infantry b 16");
  LuDice dice = lu_dice_new (seed);

  battle->seed = seed;
  lu_trial_record_printf (battle, "put blue cavalry lancers %d", seed % 3 == 2 ? 4 : 15);
  for (int i = 0; i < FEATURES; i++)
    add_feature (battle, &dice, i);
  return battle;
}

static void
test_random_countries (void)
{
  int decided = 0;

  for (int seed = 0; seed < COUNTRIES; seed++)
    {
      g_autoptr (LuBattle) battle = new_random_battle (seed);

      decided +=
          play_out (battle, seed / 3 % LU_N_TEMPERS, (seed / 9 + 1) % 5).result != LU_RESULT_NONE;
    }
  g_test_message ("%d of %d were decided", decided, COUNTRIES);
  g_assert_cmpint (decided, >=, COUNTRIES * 9 / 10);
}

int
main (int argc, char **argv)
{
  static const char *const scenarios[] = { "kitchen-table", "long-meadow", "mill-ridge",
                                           "three-bridges", "two-hills" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/games/beats/random", GINT_TO_POINTER (LU_PLAYER_RANDOM), test_beats);
  g_test_add_data_func ("/games/beats/plain", GINT_TO_POINTER (LU_PLAYER_PLAIN), test_beats);
  for (guint i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      g_autofree char *path = g_strconcat ("/games/scenario/", scenarios[i], NULL);

      g_test_add_data_func (path, scenarios[i], test_scenario);
    }
  g_test_add_func ("/games/random-countries", test_random_countries);
  return g_test_run ();
}
