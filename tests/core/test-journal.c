/* Undoing, overruling, and mending the past. */
#include "lu-trial.h"

#include "battle/lu-account.h"
#include "battle/lu-conflicts.h"
#include "io/lu-json.h"

#define assert_log(battle, ...) check_log (G_STRLOC, battle, LU_LIST (__VA_ARGS__))

static void
check_log (const char *where, const LuBattle *battle, const char *const *claims)
{
  g_autoptr (LuBattle) reopened = lu_trial_reopen (battle);
  g_autofree char *json = lu_json_log (reopened);

  lu_expect_json (where, json, claims);
}

static char *
dup_conflicts (const LuBattle *battle)
{
  g_autoptr (GArray) conflicts = lu_battle_find_conflicts (battle);
  GString *text = g_string_new (NULL);

  LU_FOREACH (const LuConflict, conflict, conflicts)
    g_string_append_printf (text, "%d: %s\n", conflict->line, conflict->text);
  return g_string_free (text, FALSE);
}

/* With NULL @part there must be none. */
static void
assert_conflict (const LuBattle *battle, const char *part)
{
  g_autofree char *conflicts = dup_conflicts (battle);

  if (part != NULL)
    lu_assert_contains (conflicts, part);
  else
    g_assert_cmpstr (conflicts, ==, "");
}

/* Entry 4 is the advance, 7 the charge and 8 its melee. */
static LuBattle *
charge (void)
{
  return lu_trial_new ("put red infantry r 5 from 50 30 to 54 30",
                       "put blue infantry b 4 from 50 50.85 to 53 50.85", "begin red move 2",
                       "move r by 0 10", "end", "end", "move r by 0 10", "end");
}

static void
test_undo_a_melee (void)
{
  g_autoptr (LuBattle) battle = charge ();
  g_autoptr (LuBattle) reopened = NULL;

  lu_trial_play (battle, "undo", "end", "undo");
  reopened = lu_trial_reopen (battle);
  lu_assert_shows (reopened, "red.points 5", "blue.points 4", "blue.armed 4", "to_move red");
  g_assert_cmpuint (reopened->lines->len, ==, 7);
  lu_trial_play (reopened, "redo");
  lu_assert_shows (reopened, "red.dead 3", "blue.prisoner 1");
}

static void
test_ends_of_the_journal (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("note one", "note two");

  lu_assert_rejects (battle, "redo", "nothing to redo");
  lu_trial_play (battle, "undo", "undo");
  lu_assert_rejects (battle, "undo", "nothing to undo");
  lu_trial_play (battle, "redo", "note three");
  lu_assert_rejects (battle, "redo", "nothing to redo");
  assert_log (battle, "log.1.entry 2", "log.1.order note three");
}

static void
test_undo_restores_the_move (void)
{
  g_autoptr (LuBattle) battle = charge ();

  lu_trial_play (battle, "undo");
  lu_assert_faults (battle, "move r by 0 -22.1", "too-far");
  lu_assert_legal (battle, "move r by 0 -22");
}

static LuPoint
fire (LuBattle *battle)
{
  g_autoptr (LuOutcome) outcome = lu_trial_record (battle, "fire g at 30 80");

  return g_array_index (outcome->entry->events, LuEvent, 0).rest;
}

static void
test_same_dice (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put red gun g at 30 20", "put red infantry crew 4 from 27 14 to 33 14", "begin red move 2");
  g_autoptr (LuBattle) reopened = NULL;
  LuPoint first = fire (battle);

  g_assert_false (lu_point_equal (fire (battle), first));
  lu_trial_play (battle, "undo", "undo", "note a second try");
  reopened = lu_trial_reopen (battle);
  g_assert_true (lu_point_equal (fire (reopened), first));
  lu_trial_play (reopened, "end", "end");
  g_assert_false (lu_point_equal (fire (reopened), first));
  battle->seed++;
  g_assert_false (lu_point_equal (fire (battle), first));
}

static void
test_verdicts (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry a at 10 10", "begin red move 2",
                                              "allow move a by 0 1", "allow move a by 0 20");
  g_autoptr (LuOutcome) outcome = lu_trial_record (battle, "move a by 0 1");

  g_assert_false (outcome->refused);
  lu_assert_shows (battle, "a.y 32");
  assert_log (battle, "log.3.verdict overruled", "log.4.verdict open", "log.4.faults.0 too-far");
  lu_trial_play (battle, "uphold 5");
  assert_log (battle, "log.4.verdict upheld");
  lu_trial_play (battle, "dismiss 5");
  assert_log (battle, "log.4.verdict dismissed");
  lu_assert_rejects (battle, "uphold 3", "no fault");
}

static void
test_amend (void)
{
  g_autoptr (LuBattle) battle = charge ();

  lu_trial_play (battle, "amend 4 move r by 1 9");
  lu_assert_shows (battle, "r1.x 50", "r1.y 50", "red.dead 3");
  assert_conflict (battle, NULL);
  lu_trial_play (battle, "amend 9 move r by 0 5");
  lu_assert_shows (battle, "r1.y 50", "red.dead 3");
  assert_conflict (battle, "7: r1 now has 15");
  assert_log (battle, "log.3.entry 4", "log.3.order move r by 0 5");
  lu_trial_play (battle, "undo", "undo");
  assert_log (battle, "log.3.order move r by 0 10");
}

static void
test_amendment_is_judged_in_its_time (void)
{
  g_autoptr (LuBattle) battle = charge ();
  g_autoptr (LuOutcome) outcome =
      lu_battle_give (battle, "amend 4 move r by 0 13", LU_MODE_STRICT, LU_TRIAL_TIME, NULL);

  g_assert_true (outcome->refused);
  lu_trial_play (battle, "amend 4 allow move r by 0 13", "allow amend 4 move r by 0 14");
  assert_log (battle, "log.3.verdict overruled");
}

static void
test_insert (void)
{
  g_autoptr (LuBattle) battle = charge ();

  lu_trial_play (battle, "insert 5 fell r5");
  assert_log (battle, "log.4.entry 9", "log.5.entry 5");
  lu_assert_shows (battle, "r5.state dead", "r5.y 40", "blue.prisoner 1");
  assert_conflict (battle, "7: What it says of r5");
  assert_conflict (battle, "8: Judged now, it would be settled differently. 4 Blue against 4 Red");
  lu_trial_play (battle, "strike 9");
  assert_conflict (battle, NULL);
}

static void
test_inserted_count_takes_other_men (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 10", "lose red 3 infantry", "insert 2 lose red 2 infantry");

  lu_assert_shows (battle, "red.dead 5");
  assert_conflict (battle, NULL);
  lu_trial_play (battle, "amend 3 lose red 4 infantry");
  lu_assert_shows (battle, "red.dead 7");
}

static void
test_new_fault_is_a_conflict (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red gun g at 30 20", "put red infantry crew 4 from 27 14 to 33 14",
                    "put blue infantry b 2", "begin red move 2", "fire g at 30 60 fell b1",
                    "insert 5 fell crew1");

  lu_assert_shows (battle, "b1.state dead");
  assert_conflict (battle, "5: g is out of action");
}

static void
test_strike (void)
{
  g_autoptr (LuBattle) battle = charge ();

  lu_trial_play (battle, "strike 8");
  lu_assert_shows (battle, "red.dead 0", "to_move red");
  assert_log (battle, "log.7.struck true");
  lu_assert_rejects (battle, "strike 8", "already struck");
  lu_trial_play (battle, "undo", "strike 2");
  lu_assert_shows (battle, "red.dead 3", "blue.dead 0");
  assert_conflict (battle, "8: What it says of b");
}

static void
test_impossible_outcomes_are_left_out (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry a", "put red gun g", "capture a g");

  lu_trial_play (battle, "amend 1 put red gun a", "insert 3 retire g");
  lu_assert_shows (battle, "a.state armed", "g.side red", "red.points 20", "blue.points 0");
  assert_conflict (battle, "3: What it says of g and 1 other");
}

static void
test_senseless_mends (void)
{
  g_autoptr (LuBattle) battle = charge ();

  lu_assert_rejects (battle, "strike 9", "no entry 9");
  lu_assert_rejects (battle, "amend 4", "ends");
  lu_assert_rejects (battle, "amend 4 undo", "cannot be ordered here");
  lu_assert_rejects (battle, "insert 1 move r by 0 1", "“r”");
}

static void
test_account (void)
{
  g_autoptr (LuBattle) battle = charge ();
  g_autofree char *advance = lu_account_of_entry (battle, battle->live->pdata[3]);
  g_autofree char *melee = lu_account_of_entry (battle, battle->live->pdata[7]);

  g_assert_cmpstr (advance, ==, "5 Red infantry (r) move 10\u00a0in.");
  lu_assert_contains (melee, "4 Blue against 5 Red. Blue is isolated: 0 in support, 2 needed.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/journal/undo-a-melee", test_undo_a_melee);
  g_test_add_func ("/journal/ends", test_ends_of_the_journal);
  g_test_add_func ("/journal/undo-restores-the-move", test_undo_restores_the_move);
  g_test_add_func ("/journal/same-dice", test_same_dice);
  g_test_add_func ("/journal/verdicts", test_verdicts);
  g_test_add_func ("/journal/amend", test_amend);
  g_test_add_func ("/journal/amendment-is-judged-in-its-time",
                   test_amendment_is_judged_in_its_time);
  g_test_add_func ("/journal/insert", test_insert);
  g_test_add_func ("/journal/inserted-count-takes-other-men", test_inserted_count_takes_other_men);
  g_test_add_func ("/journal/new-fault-is-a-conflict", test_new_fault_is_a_conflict);
  g_test_add_func ("/journal/strike", test_strike);
  g_test_add_func ("/journal/impossible-outcomes-are-left-out",
                   test_impossible_outcomes_are_left_out);
  g_test_add_func ("/journal/senseless-mends", test_senseless_mends);
  g_test_add_func ("/journal/account", test_account);
  return g_test_run ();
}
