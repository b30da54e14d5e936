/* Rulings that the mirror's error could tip, and which men are asked about. */
#include "lu-trial.h"

#include "battle/lu-account.h"

/* Exactly placed, and in contact. */
static LuBattle *
three_against_four (void)
{
  return lu_trial_new ("put red infantry r 3 from 50 50 to 52 50",
                       "put blue infantry b 4 from 49 50.85 to 52 50.85", "begin red move 2");
}

/* The dead of one side, and the prisoners of both. */
static void
assert_toll (const LuBattle *battle, const char *order, int dead, int taken)
{
  g_autoptr (LuRuling) ruling = lu_trial_preview (battle, order);
  LuCensus red = lu_table_count (ruling->after, LU_SIDE_RED);
  LuCensus blue = lu_table_count (ruling->after, LU_SIDE_BLUE);

  g_assert_cmpint (lu_census_men (&red, LU_STATE_DEAD), ==, dead);
  g_assert_cmpint (lu_census_men (&red, LU_STATE_PRISONER)
                       + lu_census_men (&blue, LU_STATE_PRISONER),
                   ==, taken);
}

static void
test_contact (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 9 from 50 50 to 58 50",
                    "put blue infantry b 9 from 50 51.2 to 58 51.2", "begin red move 2");

  lu_assert_asks (battle, "end", "");
  lu_trial_play (battle, "correct r by 0 0 within 0.5");
  lu_assert_asks (battle, "end", "contact-r1");
  assert_toll (battle, "end", 0, 0);
  lu_trial_play (battle, "move r by 0 0.35");
  assert_toll (battle, "end", 9, 0);
  lu_assert_asks (battle, "end no contact-r1", "");
  assert_toll (battle, "end no contact-r1", 0, 0);
  lu_trial_play (battle, "move r by 0 -0.7");
  lu_assert_asks (battle, "end", "");
}

static void
test_in_the_melee (void)
{
  g_autoptr (LuBattle) battle = three_against_four ();
  g_autofree char *account = NULL;

  lu_trial_play (battle, "put blue infantry edge at 51 57.8 within 0.5",
                 "put blue infantry well at 49 56 within 0.5",
                 "put blue infantry out at 53 59 within 0.5");
  lu_assert_asks (battle, "end", "melee-edge");
  assert_toll (battle, "end", 1, 2);
  assert_toll (battle, "end yes melee-edge", 0, 3);
  lu_trial_play (battle, "end yes melee-edge");
  account = lu_account_of_entry (battle, battle->live->pdata[battle->cursor - 1]);
  lu_assert_contains (account, "By the string, edge is in the melee.");
}

static void
test_that_changes_nothing (void)
{
  g_autoptr (LuBattle) battle = three_against_four ();

  lu_trial_play (battle, "put blue infantry edge at 51 57.8 within 0.5",
                 "put red infantry help 2 from 50 41 to 52 41",
                 "put red infantry third at 51 38.2 within 0.5");
  lu_assert_asks (battle, "end", "");
  assert_toll (battle, "end", 3, 0);
}

static void
test_in_support (void)
{
  g_autoptr (LuBattle) battle = three_against_four ();

  lu_trial_play (battle, "put red infantry a at 50 38.2 within 0.5");
  lu_assert_asks (battle, "end", "");

  /* Neither would change anything alone. */
  lu_trial_play (battle, "put red infantry c at 52 38.3 within 0.5");
  lu_assert_asks (battle, "end", "helps-c@r1 helps-a@r1");
  lu_assert_asks (battle, "end no helps-c@r1", "");
  lu_assert_asks (battle, "end yes helps-c@r1", "helps-a@r1");
  assert_toll (battle, "end", 2, 1);
  assert_toll (battle, "end yes helps-c@r1 yes helps-a@r1", 3, 0);
}

static void
test_two_melees_or_one (void)
{
  g_autoptr (LuBattle) battle = three_against_four ();

  lu_trial_play (battle, "put red infantry s 2 from 64 50 to 65 50",
                 "put blue infantry t at 64 50.85",
                 "put blue infantry between at 57.1 50.85 within 0.5");
  lu_assert_asks (battle, "end", "link-between");
  assert_toll (battle, "end no link-between", 1, 3);
  assert_toll (battle, "end yes link-between", 4, 1);
}

static void
test_gun_in_action (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red gun g at 50 20", "put red infantry r 3 from 53 19 to 53 21",
                    "put red infantry edge at 42 20 within 0.5", "begin red move 2");

  lu_assert_asks (battle, "fire g at 50 90 fell none", "near-edge@g");
  lu_assert_faults (battle, "fire g at 50 90 fell none", "out-of-action");
  lu_trial_play (battle, "fire g at 50 90 fell none yes near-edge@g");
  lu_assert_shows (battle, "g.in_action true");
  lu_assert_asks (battle, "fire g at 50 90 fell none", "");
  lu_trial_play (battle, "end", "end", "put red infantry fourth at 47 20");
  lu_assert_asks (battle, "fire g at 50 90 fell none", "");
}

static void
test_past_the_axle (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue gun g at 50 50", "put red infantry r 3 from 53 52 to 55 52",
                    "put red infantry level at 47 49.8 within 0.5", "begin red move 2");

  lu_assert_asks (battle, "end", "past-level@g");
  lu_trial_play (battle, "end yes past-level@g");
  lu_assert_shows (battle, "g.side red");
  lu_trial_play (battle, "undo", "put blue infantry edge at 50 60.2 within 0.5");
  lu_assert_asks (battle, "end", "past-level@g near-edge@g");
  lu_assert_asks (battle, "end no past-level@g", "");
  lu_trial_play (battle, "end yes past-level@g no near-edge@g");
  lu_assert_shows (battle, "g.side red");
}

static void
test_error_follows_the_man (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 2 from 50 20 to 52 20 within 0.5", "begin red move 2",
                    "move r by 0 3", "correct r1 to 40 20");
  g_autoptr (LuBattle) reopened = lu_trial_reopen (battle);

  g_assert_cmpint (lu_table_find (reopened->table, "r1")->error, ==, 0);
  g_assert_cmpint (lu_table_find (reopened->table, "r2")->error, ==, LU_INCH / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/close-call/contact", test_contact);
  g_test_add_func ("/close-call/in-the-melee", test_in_the_melee);
  g_test_add_func ("/close-call/that-changes-nothing", test_that_changes_nothing);
  g_test_add_func ("/close-call/in-support", test_in_support);
  g_test_add_func ("/close-call/two-melees-or-one", test_two_melees_or_one);
  g_test_add_func ("/close-call/gun-in-action", test_gun_in_action);
  g_test_add_func ("/close-call/past-the-axle", test_past_the_axle);
  g_test_add_func ("/close-call/error-follows-the-man", test_error_follows_the_man);
  return g_test_run ();
}
