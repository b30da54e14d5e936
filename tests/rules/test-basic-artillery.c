/* The basic rules: artillery (BR-18 to BR-26). */
#include "lu-combat.h"

#include "battle/lu-preview.h"

/* The muzzle of g is at 40 10. Its crew are gs1 to gs4, and k's likewise. */
#define battery(...)                                                                               \
  lu_combat_new ("put red gun g at 40 8", "put red infantry gs 4 from 38 4 to 41 4", "crew g",     \
                 __VA_ARGS__)

#define ENEMY_GUN "put blue gun k at 40 40", "put blue infantry ks 4 from 38 44 to 41 44", "crew k"
#define ROW "put blue infantry b 7 from 38.2 30 to 41.8 30"
#define READY "begin red move 2", "phase artillery"

/* Where the alternate game is at Red's artillery. */
#define NEXT_RED_MOVE "phase artillery", "end", "phase artillery", "end"

static void
test_move_or_fire (void)
{
  g_autoptr (LuBattle) battle = battery (ROW, "begin red move 2");

  lu_assert_legal (battle, "move g by 0 8");
  lu_assert_faults (battle, "move g by 0 8.01", "too-far");
  lu_trial_play (battle, "move g by 0 0.01", "phase artillery");
  lu_assert_shows (battle, "gs1.gunner_of g");
  lu_assert_faults (battle, "burst g against b", "moved-or-fired");
  lu_assert_tasks (battle, "");
  lu_trial_play (battle, NEXT_RED_MOVE, "phase artillery", "burst g against b dice 1");
  lu_assert_faults (battle, "burst g against b", "has-fired");
}

static void
test_push (void)
{
  g_autoptr (LuBattle) battle =
      battery (ROW, "rule push-and-fire yes", "begin red move 2", "move g by 0 3", "end");

  lu_assert_legal (battle, "burst g against b");
  lu_trial_play (battle, "phase move", "move g by 0 0.01", "phase artillery");
  lu_assert_faults (battle, "burst g against b", "moved-or-fired");
}

static void
test_crew_size (void)
{
  g_autoptr (LuBattle) battle = lu_combat_new ("put red gun g", "put red infantry r 12");

  lu_assert_faults (battle, "gunners g r1-r3", "crew");
  lu_assert_legal (battle, "gunners g r1-r6");
  lu_assert_faults (battle, "gunners g r1-r7", "crew");
  lu_trial_play (battle, "gunners g r1-r4", "begin red", "lose r1");
  lu_assert_faults (battle, "gunners g r2-r5", "crew");
}

static void
test_crew_at_the_start (void)
{
  g_autoptr (LuBattle) battle = lu_combat_new (
      "put red gun g at 20 6", "put red infantry small 6 from 22 6 to 27 6",
      "put red gun k at 60 6", "put red infantry large 7 from 62 6 to 68 6", "begin red");

  lu_assert_shows (battle, "small6.gunner_of g", "large4.gunner_of k", "large5.gunner_of null");
}

/* The trail ends at 40 6, and the wheels 0.833 in to each side. */
static void
test_crew_places (void)
{
  g_autoptr (LuBattle) battle =
      battery (ROW, "correct gs1 to 41 8.9", "correct gs2 to 40 4.25", "correct gs3 to 40 2",
               "correct gs4 to 44 8", "correct g by 0 0", "begin red move 2");

  lu_assert_legal (battle, "move gs4 to 49 8");
  lu_assert_faults (battle, "move gs4 to 49.2 8", "crew");
  lu_assert_shows (battle, "g.in_action true");
  lu_trial_play (battle, "correct gs2 by 0 -0.01");
  lu_assert_faults (battle, "move g by 0 1", "out-of-action");
  lu_assert_tasks (battle, "crew g");
  lu_trial_play (battle, "phase artillery");
  lu_assert_faults (battle, "burst g against b", "out-of-action");
  lu_trial_play (battle, "phase volleys");
  lu_assert_faults (battle, "volley gs against b", "cannot-fire");
}

static void
test_served_by_infantry (void)
{
  g_autoptr (LuBattle) battle = battery (ROW, "put red infantry r 2 from 43 8 to 44 8",
                                         "begin red move 2", "lose gs", NEXT_RED_MOVE);

  lu_trial_play (battle, "crew g", "phase artillery");
  lu_assert_costs (battle, "burst g at 40 30 dice 4", 0, 2);
  lu_assert_costs (battle, "burst g at 40 30 dice 5", 0, 2);
  lu_assert_costs (battle, "burst g at 40 30 dice 1", 0, 0);
}

static void
test_capture (void)
{
  g_autoptr (LuBattle) battle =
      lu_combat_new (ENEMY_GUN, "put red infantry r 2 from 39.2 33 to 40.8 33",
                     "put blue infantry b 7 from 38.2 60 to 41.8 60", "begin red move 2",
                     "move r by 0 5", "phase artillery");

  lu_assert_shows (battle, "k.side blue");
  lu_trial_play (battle, "lose ks", "phase artillery");
  lu_assert_shows (battle, "k.side red", "red.guns 1");
  lu_assert_faults (battle, "burst k at 40 60", "just-captured");
  lu_trial_play (battle, "undo");
  lu_assert_shows (battle, "k.side blue", "red.guns 0");
  lu_trial_play (battle, "redo", NEXT_RED_MOVE, "phase artillery");
  lu_assert_costs (battle, "burst k at 40 60 dice 4", 0, 2);
}

static void
test_sight (void)
{
  g_autoptr (LuBattle) battle = battery (ROW, ENEMY_GUN, "house h 35 18 45 22", READY);

  lu_assert_faults (battle, "burst g against b", "hidden");
  lu_assert_faults (battle, "round-shot g at 40 30", "hidden");
  lu_assert_faults (battle, "batter g k", "hidden");
  lu_assert_tasks (battle, "?");
}

static void
test_howitzer (void)
{
  g_autoptr (LuBattle) battle = battery (ROW, "house h 35 18 45 22", "enrol howitzer g", READY);

  lu_assert_costs (battle, "burst g at 40 30 dice 3", 0, 3);
  lu_assert_legal (battle, "burst g at 40 34");
  lu_assert_faults (battle, "burst g at 40 34.01", "out-of-range");
  lu_assert_faults (battle, "canister g at 40 15", "wrong-shot");
  lu_assert_faults (battle, "round-shot g at 20 15", "wrong-shot");
  lu_assert_faults (battle, "batter g h", "wrong-shot");
}

/* A man is under it if any of his stand is: to 1¾ in from its middle. */
static void
test_burst (void)
{
  g_autoptr (LuBattle) battle =
      battery ("put blue infantry b 3 from 39 30 to 41 30", "put blue infantry edge at 40 31.75",
               "put blue infantry clear at 40 28.24", "put red infantry friend at 60 30", READY);

  lu_assert_fells (battle, "burst g at 40 30 dice 6", "b1 b2 b3 edge");
  lu_assert_fells (battle, "burst g at 40 30 dice 1", "b2");
  lu_assert_fells (battle, "burst g at 40 30 dice 1 dead edge", "edge");
  lu_assert_faults (battle, "burst g at 40 30 dice 1 dead clear", "wrong-man");
  lu_assert_fells (battle, "burst g at 60 30 dice 1", "friend");
  lu_assert_faults (battle, "burst g at 40 30 guess 20", "wrong-shot");
}

/* The range is 20 in. */
static void
test_guess (void)
{
  g_autoptr (LuBattle) battle = battery ("rule cannon guess", ROW, READY);

  lu_assert_faults (battle, "burst g at 40 30", "no-guess");
  lu_assert_costs (battle, "burst g at 40 30 guess 20", 0, 5);
  lu_assert_fells (battle, "burst g at 40 30 guess 21.5", "b3 b4 b5");
  lu_assert_fells (battle, "burst g at 40 30 guess 18.5", "b3 b4 b5");
  lu_assert_fells (battle, "burst g at 40 30 guess 21.51 dice 1", "b4");
  lu_assert_tells (battle, "burst g at 40 30 guess 15 dice 1",
                   "15\u00a0in for a range of 20\u00a0in");
}

static void
test_guess_is_blind (void)
{
  static const char *const orders[] = { "burst g at 40 30",         "burst g at 40 30 guess 20",
                                        "burst g at 40 70 guess 9", "canister g at 40 30",
                                        "round-shot g at 40 30",    "batter g k" };
  g_autoptr (LuBattle) battle = battery ("rule cannon guess", ROW, ENEMY_GUN, READY);

  lu_assert_tasks (battle, "?");
  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_autoptr (LuPreview) preview = lu_preview_new (battle, orders[i], LU_TRIAL_TIME, NULL);

      g_assert_true (preview->ruling->secret);
      g_assert_cmpstr (preview->account, ==, "Nothing is shown until the order is given.");
      g_assert_null (preview->faults);
    }
}

/* At 8 in the V reaches 1 in to each side, and a stand ¼ in farther. */
static void
test_canister (void)
{
  g_autoptr (LuBattle) battle =
      battery ("put blue infantry end at 40 26.25", "put blue infantry past at 41 26.27",
               "put blue infantry side at 41.24 18", "put blue infantry wide at 38.72 18",
               "put blue infantry near at 40 14", "put red infantry friend at 40 20", READY);

  lu_assert_fells (battle, "canister g at 40 60 dice 6", "end side near");
  lu_assert_fells (battle, "canister g at 40 60 dice 2", "side near");
  lu_assert_fells (battle, "canister g at 40 60 dice 1", "near");
}

/* Its sections end at 18, 26, 34, 42 and 50. It touches a stand within 3/16 + ¼ in of its line. */
static void
test_round_shot (void)
{
  g_autoptr (LuBattle) battle =
      battery ("put blue infantry missed at 40.44 15", "put blue infantry grazed at 39.57 19",
               "put red infantry friend at 40 22", "put blue infantry last at 40 26",
               "put blue infantry next at 40 26.6", "put blue infantry end at 40 50.25", READY);

  lu_assert_fells (battle, "round-shot g at 40 30", "grazed friend last");
  lu_assert_tells (battle, "round-shot g at 40 30", "In section 2 it touches 3 men.");
  lu_trial_play (battle, "lose grazed friend last next");
  lu_assert_fells (battle, "round-shot g at 40 30", "end");
  lu_trial_play (battle, "correct end by 0 0.01");
  lu_assert_fells (battle, "round-shot g at 40 30", "");
}

static void
test_real_spring (void)
{
  g_autoptr (LuBattle) battle =
      battery ("rule cannon spring", ROW, "put blue infantry picket at 40 20", READY);

  lu_assert_fells (battle, "fire g at 40 30 fell none dice 1", "b4");
  lu_assert_fells (battle, "fire g at 40 30 fell picket dice 1", "b4");
  lu_assert_fells (battle, "fire g at 50 30 fell none", "");
  lu_trial_play (battle, "rule flight-kills yes");
  lu_assert_fells (battle, "fire g at 40 30 fell picket dice 1", "b4 picket");
  lu_trial_play (battle, "rule cannon burst");
  lu_assert_faults (battle, "fire g at 40 30 fell none", "wrong-shot");
}

static void
test_simulated_spring (void)
{
  g_autoptr (LuBattle) battle = battery ("rule cannon spring", READY);
  g_autoptr (LuRuling) ruling = lu_trial_preview (battle, "fire g at 40 30");
  LuPoint rest = lu_events_find (ruling->events, LU_EVENT_SHOT)->rest;

  g_assert_nonnull (ruling->shot);
  g_assert_true (ruling->secret);
  g_assert_true (
      lu_point_equal (lu_events_find (ruling->events, LU_EVENT_RECKONING)->reckoning.at, rest));

  /* A man beside the place where it stops, and out of its way, is under the burst. */
  lu_trial_record_printf (battle, "put blue infantry b at %.3f %.3f", lu_inches (rest.x) + 1.2,
                          lu_inches (rest.y));
  lu_trial_play (battle, "fire g at 40 30 dice 1");
  lu_assert_shows (battle, "b.state dead");
}

static void
test_counter_battery (void)
{
  g_autoptr (LuBattle) battle = battery ("game simultaneous", ENEMY_GUN, READY);

  lu_assert_fells (battle, "batter g k dice 5", "");
  lu_trial_play (battle, "batter g k dice 6");
  lu_assert_shows (battle, "k.state dead", "blue.guns 0", "blue.dead 0");
  lu_assert_tasks (battle, "");
  lu_trial_play (battle, "undo");
  lu_assert_shows (battle, "blue.guns 1", "k.in_action true");
  lu_assert_rejects (battle, "batter g g", "not an enemy gun");
}

/* The last way of a gun's task is to batter. */
static void
test_gun_in_melee (void)
{
  g_autoptr (LuBattle) battle = battery (ENEMY_GUN, READY);
  g_autoptr (GArray) tasks = battle->book->list_tasks (battle->table);
  const LuTask *task = &g_array_index (tasks, LuTask, 0);
  g_autofree char *order = battle->book->phrase_task (battle->table, task, task->n_ways - 1, NULL);

  g_assert_cmpstr (order, ==, "batter g k");
  lu_trial_play (battle, "put red infantry r at 41.2 39.2");
  lu_assert_faults (battle, "batter g k", "into-melee");
  g_assert_null (battle->book->phrase_task (battle->table, task, task->n_ways - 1, NULL));
}

static void
test_silenced (void)
{
  g_autoptr (LuBattle) battle = battery ("game simultaneous", ENEMY_GUN, READY);

  lu_assert_tells (battle, "burst g against k dice 6", "That silences");
  lu_trial_play (battle, "burst g against k dice 6", "phase move", "crew k", "phase artillery");
  lu_assert_shows (battle, "blue.dead 2", "k.in_action false");
  lu_assert_faults (battle, "batter k g", "out-of-action");
  lu_trial_play (battle, "end", "phase artillery", "hold g");
  lu_assert_costs (battle, "burst k against g dice 2", 2, 0);

  while (battle->table->move > 2 || lu_table_count (battle->table, LU_SIDE_BLUE).pieces[0][0] < 4)
    lu_trial_play (battle, "undo");
  lu_assert_shows (battle, "k.in_action true", "blue.dead 0");
}

static void
test_works (void)
{
  g_autoptr (LuBattle) battle = battery ("house hut 30 20 33 23", "wall rampart 50 20 55 20",
                                         "works rampart heavy", "wood w 60 20 65 25", READY);

  lu_trial_play (battle, "batter g hut dice 3");
  lu_assert_shows (battle, "ruins []");
  lu_trial_play (battle, "undo", "batter g hut dice 4");
  lu_assert_shows (battle, "ruins [\"hut\"]");
  lu_trial_play (battle, "undo", "batter g rampart dice 5");
  lu_assert_shows (battle, "ruins []");
  lu_trial_play (battle, "undo", "batter g rampart dice 6");
  lu_assert_shows (battle, "ruins [\"rampart\"]");
  lu_assert_rejects (battle, "batter g rampart", "is standing");
  lu_assert_rejects (battle, "batter g w", "is standing");
}

static void
test_ruin (void)
{
  g_autoptr (LuBattle) battle =
      battery ("house h 30 20 50 24", ROW, "put red infantry r at 40 18", READY);

  for (int ruined = 1; ruined >= 0; ruined--)
    {
      lu_trial_play (battle, ruined ? "batter g h dice 6" : "undo", "phase volleys");
      lu_assert_faults (battle, "volley r against b", ruined ? "" : "hidden");
      lu_trial_play (battle, "phase move");
      lu_assert_faults (battle, "move r to 40 25", ruined ? "" : "too-far");
      lu_trial_play (battle, "undo", "undo");
    }
}

static void
test_bridge (void)
{
  g_autoptr (LuBattle) battle =
      battery ("stream s -5 25 100 25 width 2", "bridge span 38 23 42 27",
               "put red infantry r at 39 22", "put blue infantry b at 41 25.5", "begin red move 2");

  lu_assert_legal (battle, "move r to 39 28");
  lu_trial_play (battle, "phase artillery", "batter g span dice 4", "phase move");
  lu_assert_faults (battle, "move r to 39 28", "blocked");
  g_assert_cmpfloat_with_epsilon (lu_inches (lu_table_find (battle->table, "b")->at.y), 26.2, 0.21);
  lu_trial_play (battle, "undo", "undo");
  lu_assert_shows (battle, "b.y 25.5", "ruins []");
}

static void
test_from_counts (void)
{
  g_autoptr (LuBattle) battle =
      lu_combat_new ("put red gun g", "put red infantry r 10", "put blue gun k",
                     "put blue infantry b 10", "gunners k b1-b4", READY);

  lu_assert_costs (battle, "burst g against blue 4 infantry dice 3", 0, 3);
  lu_assert_costs (battle, "burst g against blue 4 infantry dice 6", 0, 4);
  lu_assert_costs (battle, "canister g against 5 of b dice 4", 0, 4);
  lu_assert_fells (battle, "round-shot g against 3 of b", "b5 b6 b7");
  lu_assert_fells (battle, "burst g against k dice 6", "b1 b2");
  lu_assert_fells (battle, "burst g against k b1-b3 dice 3", "b1 b2 b3");
  lu_assert_tells (battle, "burst g against k b1-b3 dice 3", "covers 3 men");
  lu_assert_fells (battle, "batter g k dice 6", "k");

  lu_trial_play (battle, "capture k");
  lu_assert_faults (battle, "burst k against b", "just-captured");
  lu_trial_play (battle, NEXT_RED_MOVE, "phase artillery");
  lu_assert_costs (battle, "burst k against b dice 6", 0, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/BR-18/move-or-fire", test_move_or_fire);
  g_test_add_func ("/clause/BR-18/push", test_push);
  g_test_add_func ("/clause/BR-19/crew-size", test_crew_size);
  g_test_add_func ("/clause/BR-19/crew-at-the-start", test_crew_at_the_start);
  g_test_add_func ("/clause/BR-19/crew-places", test_crew_places);
  g_test_add_func ("/clause/BR-19/served-by-infantry", test_served_by_infantry);
  g_test_add_func ("/clause/BR-19/capture", test_capture);
  g_test_add_func ("/clause/BR-20/sight", test_sight);
  g_test_add_func ("/clause/BR-20/howitzer", test_howitzer);
  g_test_add_func ("/clause/BR-21/burst", test_burst);
  g_test_add_func ("/clause/BR-21/guess", test_guess);
  g_test_add_func ("/clause/BR-21/guess-is-blind", test_guess_is_blind);
  g_test_add_func ("/clause/BR-21/from-counts", test_from_counts);
  g_test_add_func ("/clause/BR-22/canister", test_canister);
  g_test_add_func ("/clause/BR-23/round-shot", test_round_shot);
  g_test_add_func ("/clause/BR-24/real", test_real_spring);
  g_test_add_func ("/clause/BR-24/simulated", test_simulated_spring);
  g_test_add_func ("/clause/BR-25/counter-battery", test_counter_battery);
  g_test_add_func ("/clause/BR-25/gun-in-melee", test_gun_in_melee);
  g_test_add_func ("/clause/BR-25/silenced", test_silenced);
  g_test_add_func ("/clause/BR-26/works", test_works);
  g_test_add_func ("/clause/BR-26/ruin", test_ruin);
  g_test_add_func ("/clause/BR-26/bridge", test_bridge);
  return g_test_run ();
}
