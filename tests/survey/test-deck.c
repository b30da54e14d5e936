/* Users keep their printed cards, so a code must never change. */
#include "lu-example.h"
#include "lu-trial.h"
#include "survey/lu-deck.h"

static int
get_code (const LuBattle *battle, const char *name)
{
  g_autoptr (GArray) deck = lu_deck_new (battle);

  LU_FOREACH (const LuCard, card, deck)
    if (g_str_equal (card->name, name))
      return card->code;
  return -2;
}

static void
test_codes (void)
{
  g_autoptr (LuBattle) farm = lu_example_play_until (1, LU_SIDE_RED, FALSE);
  g_autoptr (LuBattle) other = lu_trial_new ("floor 18ft 10ft", "mark well 9 9", "put blue gun g",
                                             "put blue infantry LANCERS 2");

  g_assert_cmpint (get_code (farm, "A"), ==, 0);
  g_assert_cmpint (get_code (farm, "D"), ==, 3);
  g_assert_cmpint (get_code (farm, "AB3"), ==, 6);
  g_assert_cmpint (get_code (farm, "AB4"), ==, -2);
  g_assert_cmpint (get_code (farm, "BC1"), ==, 24);
  g_assert_cmpint (get_code (farm, "DC1"), ==, 44);
  g_assert_cmpint (get_code (farm, "AD2"), ==, 65);
  g_assert_cmpint (get_code (farm, "lancers"), ==, 412);
  g_assert_cmpint (get_code (farm, "RG1"), ==, 429);
  g_assert_cmpint (get_code (other, "AD2"), ==, 65);
  g_assert_cmpint (get_code (other, "LANCERS"), ==, 412);
  g_assert_cmpint (get_code (other, "well"), ==, 166);
}

static void
test_one_hash (void)
{
  g_autoptr (LuBattle) alone = lu_trial_new ("put red infantry kitar 2");
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry men 4", "put red gun lancers");

  g_assert_cmpint (get_code (alone, "kitar"), ==, 412);
  lu_trial_play (battle, "body kitar men1 men2");
  g_assert_cmpint (get_code (battle, "lancers"), ==, 412);
  g_assert_cmpint (get_code (battle, "kitar"), ==, 412 + 1);
  lu_trial_play (battle, "strike 2");
  g_assert_cmpint (get_code (battle, "lancers"), ==, -2);
  g_assert_cmpint (get_code (battle, "kitar"), ==, 412 + 1);
}

static void
test_runs_out (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red gun g 500");
  g_autoptr (GArray) deck = lu_deck_new (battle);
  guint without = 0;

  LU_FOREACH (const LuCard, card, deck)
    {
      without += card->code < 0;
      g_assert_cmpint (card->code, <, 587);
      g_assert_true (card->code < 0 || lu_deck_find (deck, card->code) == card);
    }
  g_assert_cmpuint (without, ==, 13);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deck/codes", test_codes);
  g_test_add_func ("/deck/one-hash", test_one_hash);
  g_test_add_func ("/deck/runs-out", test_runs_out);
  return g_test_run ();
}
