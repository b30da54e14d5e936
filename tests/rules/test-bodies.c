/* Bodies: their names, their formations, and the orders that choose their places. */
#include "lu-trial.h"

static LuBattle *
twelve (void)
{
  return lu_trial_new ("put red infantry r 12 from 45 20 to 56 20", "begin red move 2");
}

/* Between the outermost centres. */
static void
assert_size (const LuBattle *battle, const char *body, double width, double depth)
{
  g_autoptr (GPtrArray) men = lu_table_list_body (battle->table, body);
  LuVec size = { 0, 0 };

  LU_FOREACH_PTR (const LuPiece, a, men)
    LU_FOREACH_PTR (const LuPiece, b, men)
      size = (LuVec){ MAX (size.x, lu_inches (a->at.x - b->at.x)),
                      MAX (size.y, lu_inches (a->at.y - b->at.y)) };
  g_assert_cmpfloat_with_epsilon (size.x, width, 0.01);
  g_assert_cmpfloat_with_epsilon (size.y, depth, 0.01);
}

static void
test_split_and_join (void)
{
  g_autoptr (LuBattle) battle = twelve ();

  lu_trial_play (battle, "body left r1-r4", "put red infantry s 2 from 70 20 to 71 20",
                 "body LEFT s");
  lu_assert_shows (battle, "r1.body left", "r5.body r", "s2.body left");
  lu_trial_play (battle, "move left by 0 5", "move r3-r6 by 0 2");
  lu_assert_shows (battle, "r1.y 25", "s2.y 25", "r4.y 27", "r5.y 22", "r7.y 20");
  lu_assert_rejects (battle, "move s by 0 1", "“s”");
  lu_assert_rejects (battle, "body r1 r2", "already a piece");
  lu_trial_play (battle, "put blue infantry b at 100 100");
  lu_assert_rejects (battle, "body left b", "other side");
}

static void
test_line_file_and_column (void)
{
  g_autoptr (LuBattle) battle = twelve ();

  lu_trial_play (battle, "move r form column");
  assert_size (battle, "r", 2, 3);
  lu_trial_play (battle, "move r to 50 24 form file");
  assert_size (battle, "r", 0, 11);
  lu_trial_play (battle, "move r to 50 24 form line facing 100 24");
  assert_size (battle, "r", 0, 11);
  lu_assert_shows (battle, "r1.facing 90");
  lu_trial_play (battle, "move r to 50 24 form loose facing 50 100");
  assert_size (battle, "r", 13.75, 2.5);
}

static void
test_square (void)
{
  g_autoptr (LuBattle) battle = twelve ();
  int facings[4] = { 0 };

  lu_trial_play (battle, "move r to 50 24 form square");
  assert_size (battle, "r", 4, 4);
  LU_FOREACH (const LuPiece, man, battle->table->pieces)
    {
      LuVec out = lu_vec_sub (lu_piece_centre (man), (LuVec){ 50, 24 });

      g_assert_cmpfloat_with_epsilon (lu_vec_dot (out, lu_vec_from_heading (man->facing)), 2,
                                      0.001);
      facings[man->facing / (90 * LU_DEGREE)]++;
    }
  g_assert_cmpmem (facings, sizeof facings, ((int[]){ 3, 3, 3, 3 }), sizeof facings);
}

static void
test_square_on_back_line (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 12 from 45 0 to 56 0", "begin red");
  g_autoptr (GPtrArray) men = NULL;

  lu_trial_play (battle, "move r form square");
  men = lu_table_list_body (battle->table, "r");
  assert_size (battle, "r", 4, 4);
  g_assert_cmpfloat_with_epsilon (lu_vec_from_point (lu_pieces_middle (men)).y, 2, 0.001);
}

static void
test_along_a_line (void)
{
  g_autoptr (LuBattle) battle = twelve ();

  lu_trial_play (battle, "move r from 40 28 to 62 28 form line");
  assert_size (battle, "r", 22, 0);
  lu_assert_shows (battle, "r1.x 40", "r12.x 62");
  lu_trial_play (battle, "move r from 52 28 to 49 28 form line");
  assert_size (battle, "r", 3, 2);
  lu_assert_shows (battle, "r1.facing 0");
  lu_trial_play (battle, "move r from 45 25 to 55 25 form column");
  assert_size (battle, "r", 10, 1);
  lu_assert_shows (battle, "r1.facing 90");
}

static void
test_wheel (void)
{
  g_autoptr (LuBattle) battle = twelve ();

  lu_trial_play (battle, "move r turn -30 about 45 20");
  lu_assert_shows (battle, "r1.x 45", "r1.y 20", "r12.y 25.5", "r12.facing 330");
  lu_assert_faults (battle, "move r turn -60 about 45 20", "too-far");
  lu_assert_rejects (battle, "move r turn 10 form line", "keep their formation");
}

static void
test_towards (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("house h 48 24 52 28", "put red infantry a at 50 20",
                                              "put red infantry b at 60 20",
                                              "put red cavalry c at 70 20", "begin red move 2");
  g_autoptr (LuOutcome) outcome = lu_trial_record (battle, "move a b c towards 60 100");

  g_assert_cmpuint (outcome->entry->faults->len, ==, 0);
  lu_assert_shows (battle, "b.y 32", "c.y 44");
  g_assert_cmpfloat_with_epsilon (
      lu_inches (g_array_index (outcome->entry->events, LuEvent, 0).string), 12, 0.001);
  g_assert_cmpfloat_with_epsilon (lu_piece_centre (lu_table_find (battle->table, "a")).y, 31.53,
                                  0.01);
  lu_trial_play (battle, "move b towards 63 24");
  lu_assert_shows (battle, "b.x 63", "b.y 24");
}

static void
test_settling (void)
{
  g_autoptr (LuBattle) battle = twelve ();

  lu_trial_play (battle, "house h 47 27 50 30", "put red infantry s 3 from 53 28 to 55 28");
  lu_assert_faults (battle, "move r by 0 8", "blocked too-close");
  lu_trial_play (battle, "move r by 0 8 within 0.5");
  lu_assert_shows (battle, "r1.x 45", "r1.y 28", "s1.x 53");
}

static void
test_benefit_of_the_doubt (void)
{
  g_autoptr (LuBattle) battle = twelve ();

  lu_assert_faults (battle, "move r by 0 13.1 within 0.5", "too-far");
  lu_trial_play (battle, "move r by 0 12.9 within 0.5");
  lu_assert_shows (battle, "r1.y 32");
}

static void
test_charge (void)
{
  g_autoptr (LuBattle) battle = twelve ();
  g_autoptr (LuRuling) ending = NULL;

  lu_trial_play (battle, "put blue infantry b 4 from 49 30 to 52 30",
                 "put blue infantry far at 50 40", "put red cavalry h 3 from 70 20 to 72 20");
  lu_assert_faults (battle, "charge r against far", "too-far");
  lu_assert_rejects (battle, "charge r against h", "other side");
  lu_trial_play (battle, "charge r h against b within 0.5");
  ending = lu_trial_preview (battle, "end");
  g_assert_cmpuint (ending->fights->len, ==, 1);
  g_assert_cmpint (((LuFight *) ending->fights->pdata[0])->sum.men[LU_SIDE_RED], ==, 15);
  lu_assert_asks (battle, "end", "");
}

static void
test_charge_a_gun (void)
{
  g_autoptr (LuBattle) battle = twelve ();

  lu_trial_play (battle, "put blue gun g at 50 28", "charge 4 of r against g within 0.5");
  lu_assert_asks (battle, "end", "");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "g.side red");
}

static void
test_crew (void)
{
  g_autoptr (LuBattle) battle = twelve ();

  lu_trial_play (battle, "put red gun g at 50 31");
  lu_assert_shows (battle, "g.in_action false");
  lu_trial_play (battle, "crew g", "end", "end");
  lu_assert_shows (battle, "g.in_action true", "r1.y 20");
  lu_assert_reminds (battle, "fire g at 50 100 fell none", NULL);
  lu_trial_play (battle, "crew g");
  lu_assert_legal (battle, "fire g at 50 100 fell none");
  lu_trial_play (battle, "put red gun far at 120 60");
  lu_assert_reminds (battle, "crew far", "only 0 of the 4");
}

static void
test_rear (void)
{
  g_autoptr (LuBattle) battle = twelve ();

  lu_trial_play (battle, "put blue cavalry b 8 from 46 23 to 53 23", "capture b", "rear b");
  lu_assert_shows (battle, "b1.y 11", "r1.y 20");
  lu_trial_play (battle, "end", "end");
  lu_assert_shows (battle, "blue.prisoner 8", "b1.on_field true");
  lu_trial_play (battle, "rear b");
  lu_assert_shows (battle, "blue.prisoner 8", "b1.on_field false", "red.armed 12");
  lu_assert_rejects (battle, "rear r", "is not one");
}

static void
test_two_places (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "mark rug 50 50", "mark mat 60 50", "put red infantry a at tape rug 6 mat 8 nearer A",
      "put red infantry b at tape rug 15.24cm mat 8 nearer C");

  lu_assert_shows (battle, "a.x 53.6", "a.y 45.2", "b.y 54.8");
  g_assert_cmpint (lu_table_find (battle->table, "a")->error, ==, LU_INCH * 18 / 100);
  lu_assert_rejects (battle, "put red gun g at tape rug 6 mat 8 nearer rug", "two places");
  lu_assert_rejects (battle, "put red gun g at tape rug 3 mat 4", "10 in apart");
}

static void
test_from_a_piece (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue gun g at 50 50", "put blue infantry a at 2 behind g",
                    "put blue cavalry c 3 at 5.08cm left-of g");

  lu_assert_shows (battle, "a.x 50", "a.y 56.375", "c3.x 53.875", "c1.x 55.875", "c1.y 50");
  lu_assert_rejects (battle, "put red gun k at 2 behind nobody", "“nobody”");
}

static void
test_several_as_one (void)
{
  g_autoptr (LuBattle) battle = twelve ();
  guint failed = 0;
  guint cursor = battle->cursor;
  g_autoptr (LuOutcome) refused = lu_battle_give_all (
      battle, LU_LIST ("move r1 by 0 5", "move r2 by 0 50"), LU_MODE_STRICT, 0, &failed, NULL);
  g_autoptr (LuOutcome) given = lu_battle_give_all (
      battle, LU_LIST ("move r3 by 0 5", "move r4 by 0 5"), LU_MODE_STRICT, 0, NULL, NULL);
  g_autoptr (LuBattle) reopened = lu_trial_reopen (battle);

  g_assert_true (refused->refused && !given->refused);
  g_assert_cmpuint (failed, ==, 1);
  lu_trial_play (reopened, "undo");
  g_assert_cmpuint (reopened->cursor, ==, cursor);
  lu_trial_play (reopened, "redo");
  lu_assert_shows (reopened, "r1.y 20", "r3.y 25", "r4.y 25");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bodies/split-and-join", test_split_and_join);
  g_test_add_func ("/bodies/square-on-back-line", test_square_on_back_line);
  g_test_add_func ("/bodies/line-file-and-column", test_line_file_and_column);
  g_test_add_func ("/bodies/square", test_square);
  g_test_add_func ("/bodies/along-a-line", test_along_a_line);
  g_test_add_func ("/bodies/wheel", test_wheel);
  g_test_add_func ("/clause/LW-11/towards", test_towards);
  g_test_add_func ("/clause/LW-12/settling", test_settling);
  g_test_add_func ("/clause/LW-11/benefit-of-the-doubt", test_benefit_of_the_doubt);
  g_test_add_func ("/clause/LW-19/charge", test_charge);
  g_test_add_func ("/clause/LW-27/charge-a-gun", test_charge_a_gun);
  g_test_add_func ("/clause/LW-16/crew", test_crew);
  g_test_add_func ("/clause/LW-23/rear", test_rear);
  g_test_add_func ("/tape/two-places", test_two_places);
  g_test_add_func ("/tape/from-a-piece", test_from_a_piece);
  g_test_add_func ("/journal/several-as-one", test_several_as_one);
  return g_test_run ();
}
