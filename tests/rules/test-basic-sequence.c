/* The basic rules: sequences, moves, dice, special troops and chance (BR-1 to BR-7, BR-27, BR-28).
 */
#include "lu-combat.h"

/* Two lines of six, 10 in apart, with a gun on the flank of each. */
static LuBattle *
two_lines (const char *game)
{
  return lu_combat_new (game, "rule morale none", "put red infantry r 6 from 10 20 to 15 20",
                        "put blue infantry b 6 from 10 30 to 15 30", "put red gun g at 60 10",
                        "put red infantry gs 4 from 59 6 to 62 6", "crew g",
                        "put blue gun k at 60 40", "put blue infantry ks 4 from 59 44 to 62 44",
                        "crew k", "begin red move 2");
}

static void
test_setting_up (void)
{
  g_autoptr (LuBattle) battle =
      lu_combat_new ("put red infantry r at 10 8", "put blue infantry b at 10 64");

  lu_assert_shows (battle, "floor.width 96", "floor.depth 72");
  lu_assert_legal (battle, "begin blue");
  lu_assert_reminds (battle, "put blue infantry c at 20 63.99", "BR-1");
  lu_trial_play (battle, "correct r by 0 0.01");
  lu_assert_faults (battle, "begin blue", "out-of-bounds");
  lu_assert_faults (battle, "toss", "out-of-bounds");
  lu_assert_legal (battle, "begin blue move 2");
}

static void
test_toss (void)
{
  g_autoptr (LuBattle) battle = lu_combat_new ("put red infantry r at 10 8");

  lu_assert_faults (battle, "move r by 0 1", "out-of-phase");
  lu_assert_faults (battle, "hold r", "out-of-phase");
  lu_assert_faults (battle, "end", "out-of-phase");
  lu_assert_faults (battle, "toss dice 3 3", "wrong-dice");
  lu_assert_tells (battle, "toss dice 4 3", "Red throws 4 and Blue 3.");
  lu_trial_play (battle, "toss dice 3 3 1 2");
  lu_assert_shows (battle, "move 1", "to_move blue", "phase move");
  lu_assert_rejects (battle, "toss", "already begun");
}

static void
test_alternate (void)
{
  g_autoptr (LuBattle) battle = two_lines ("game alternate");

  lu_assert_faults (battle, "move b by 0 1", "not-your-move");
  lu_trial_play (battle, "move r by 0 1", "end");
  lu_assert_shows (battle, "phase volleys", "to_move red");
  lu_assert_tasks (battle, "volley r against b");
  lu_assert_faults (battle, "volley b against r", "not-your-move");
  lu_trial_play (battle, "volley r against b dice 3", "end");
  lu_assert_faults (battle, "batter k g", "not-your-move");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "move 2", "to_move blue", "phase move");

  /* The three who are left are half a group. */
  lu_trial_play (battle, "end");
  lu_assert_costs (battle, "volley b against r dice 6", 3, 0);
  lu_trial_play (battle, "end", "end");
  lu_assert_shows (battle, "move 3", "to_move red");
}

static void
test_combination (void)
{
  g_autoptr (LuBattle) battle = two_lines ("game combination");

  for (int half = 0; half < 2; half++)
    {
      lu_assert_shows (battle, "move 2", "phase move", half == 0 ? "to_move red" : "to_move blue");
      lu_assert_faults (battle, half == 0 ? "move b by 0 1" : "move r by 0 1", "not-your-move");
      lu_trial_play (battle, "end");
      lu_assert_tasks (battle, "volley r against b; volley b against r");
      lu_trial_play (battle, "end");
      lu_assert_faults (battle, "batter k g", "not-your-move");
      lu_trial_play (battle, "batter g k dice 1", "batter k g dice 1", "end");
    }
  lu_assert_shows (battle, "move 3", "to_move red");
}

static void
test_simultaneous (void)
{
  g_autoptr (LuBattle) battle = two_lines ("game simultaneous");

  lu_trial_play (battle, "move b by 0 1", "move r by 0 1", "end");
  lu_assert_shows (battle, "phase volleys", "both true");
  lu_trial_play (battle, "volley b against r dice 1", "volley r against b dice 1", "end", "end");
  lu_assert_shows (battle, "move 3", "phase move", "both true", "red.dead 1", "blue.dead 1");
  lu_trial_play (battle, "catch-up red move 6");
  lu_assert_shows (battle, "move 6", "phase move", "both true", "r1.stale true");
}

static void
test_cannon_alternate (void)
{
  g_autoptr (LuBattle) battle = lu_combat_new (
      "game simultaneous", "put red gun g 3", "put blue gun k 1", "put red infantry r 20",
      "put blue infantry b 20", "begin blue", "phase artillery");

  lu_assert_faults (battle, "burst g1 against b", "not-your-move");
  lu_trial_play (battle, "burst k1 against r dice 1", "burst g2 against b dice 1", "hold g1",
                 "burst g3 against b dice 1");
  lu_assert_tasks (battle, "");
  lu_assert_faults (battle, "burst g1 against b", "has-fired");
}

static void
test_countermove (void)
{
  g_autoptr (LuBattle) battle = two_lines ("game countermove");

  lu_trial_play (battle, "phase artillery", "end");
  lu_assert_shows (battle, "move 3", "phase initiative");
  lu_assert_tasks (battle, "toss");
  lu_assert_faults (battle, "move r by 0 1", "out-of-phase");
  lu_trial_play (battle, "toss dice 2 2 6 5");
  lu_assert_tasks (battle, "lead red; lead blue");
  lu_assert_faults (battle, "toss", "out-of-phase");

  lu_trial_play (battle, "lead blue", "move b by 0 1");
  lu_assert_faults (battle, "move r by 0 1", "not-your-move");
  lu_assert_faults (battle, "lead red", "out-of-phase");
  lu_trial_play (battle, "end", "move r by 0 1");
  lu_assert_faults (battle, "move b by 0 1", "not-your-move");
  lu_trial_play (battle, "end", "end");
  lu_assert_faults (battle, "batter g k", "not-your-move");
  lu_assert_legal (battle, "batter k g");
}

static void
test_order_of_combat (void)
{
  g_autoptr (LuBattle) usual = lu_combat_new ("put red infantry r 9", "put red gun g", "begin red");
  g_autoptr (LuBattle) other = lu_combat_new ("rule combat-order artillery-volleys-melee",
                                              "put red infantry r 9", "put red gun g", "begin red");
  const char *const phases[] = { "phase melee", "phase volleys", "phase artillery" };

  for (int i = 0; i < 3; i++)
    {
      lu_trial_play (usual, "end");
      lu_assert_shows (usual, phases[i]);
      lu_trial_play (other, "end");
      lu_assert_shows (other, phases[2 - i]);
    }
  lu_assert_faults (usual, "rule combat-order volleys-melee-artillery", "settled");
  lu_assert_faults (usual, "game simultaneous", "settled");
  lu_assert_legal (usual, "rule volleys table");
  lu_assert_rejects (usual, "rule volleys sometimes", "table");
}

static void
test_strength_before (void)
{
  g_autoptr (LuBattle) battle = two_lines ("game simultaneous");

  lu_trial_play (battle, "end", "volley r against b dice 6");
  lu_assert_shows (battle, "blue.dead 6");
  lu_assert_tasks (battle, "volley b against r");
  lu_assert_costs (battle, "volley b against r dice 5", 5, 0);
  lu_trial_play (battle, "end", "end", "phase volleys");
  lu_assert_rejects (battle, "volley b against r", "no longer on the field");
}

static void
test_out_of_phase (void)
{
  g_autoptr (LuBattle) battle = two_lines ("game alternate");

  lu_assert_faults (battle, "volley r against b", "out-of-phase");
  lu_assert_faults (battle, "burst g against k", "out-of-phase");
  lu_assert_faults (battle, "melee r b", "out-of-phase no-contact");
  lu_trial_play (battle, "end");
  lu_assert_faults (battle, "move r by 0 1", "out-of-phase");
  lu_assert_rejects (battle, "end dead b1", "settles nothing");
  lu_trial_play (battle, "finish draw");
  lu_assert_faults (battle, "volley r against b", "out-of-phase");
}

static void
test_skip_and_reopen (void)
{
  g_autoptr (LuBattle) battle = two_lines ("game alternate");

  lu_trial_play (battle, "move r by 0 5", "phase artillery", "batter g k dice 1", "phase volleys",
                 "volley r against b dice 1", "phase move");

  /* What was done in a phase stays done. */
  lu_assert_legal (battle, "move r by 0 3");
  lu_assert_faults (battle, "move r by 0 3.01", "too-far");
  lu_assert_faults (battle, "move g by 0 1", "moved-or-fired");
  lu_trial_play (battle, "phase volleys");
  lu_assert_faults (battle, "volley r against b", "has-fired");
  lu_assert_rejects (battle, "phase countermove", "no phase");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "to_move blue", "phase move");
}

static void
test_wrong_dice (void)
{
  g_autoptr (LuBattle) battle = two_lines ("game alternate");

  lu_trial_play (battle, "end");
  lu_assert_faults (battle, "volley r against b dice 7", "impossible-die");
  lu_assert_faults (battle, "volley r against b dice 0", "impossible-die");
  lu_assert_faults (battle, "volley r against b dice 3 4", "wrong-dice");
  lu_assert_rejects (battle, "volley r against b dice three", "the number on a die");

  /* Not even the umpire can make them stand. */
  lu_trial_play (battle, "allow volley r against b dice 7");
  lu_assert_shows (battle, "blue.dead 0");
  lu_assert_costs (battle, "volley r against b dice 6", 0, 6);
}

/* Of 600 fair dice, a face has 100, give or take 9. */
static void
test_rolled_dice (void)
{
  g_autoptr (LuBattle) battle = lu_combat_new ("begin red");
  int faces[LU_DIE_FACES] = { 0 };

  for (int i = 0; i < 600; i++)
    lu_trial_play (battle, "decide a b");
  LU_FOREACH (const LuReckoning, reckoning, battle->table->reckonings)
    faces[reckoning->dice[0] - '1'] += reckoning->rolled;
  for (int face = 0; face < LU_DIE_FACES; face++)
    g_assert_cmpint (ABS (faces[face] - 100), <, 35);
}

static void
test_moves (void)
{
  g_autoptr (LuBattle) battle = lu_combat_new (
      "put red infantry foot at 10 5", "put red cavalry horse at 20 5",
      "put red infantry light at 30 5", "enrol light-infantry light",
      "put red infantry lorry at 40 5", "enrol vehicle lorry", "house h 8 7 9 9", "begin red");

  lu_assert_legal (battle, "move foot by 0 8");
  lu_assert_faults (battle, "move foot by 0 8.01", "too-far");
  lu_assert_faults (battle, "move foot to 8.5 8", "blocked");
  lu_assert_faults (battle, "move foot by 0 -6", "blocked");
  lu_assert_legal (battle, "move horse light lorry by 0 16");
  lu_assert_faults (battle, "move horse by 0 16.01", "too-far");
  lu_assert_faults (battle, "move light by 0 16.01", "too-far");
  lu_assert_faults (battle, "move lorry by 0 16.01", "too-far");
  lu_assert_faults (battle, "move horse to 30 5", "too-close");

  lu_trial_play (battle, "rule infantry-move 6");
  lu_assert_legal (battle, "move horse by 0 12");
  lu_assert_faults (battle, "move horse by 0 12.01", "too-far");
}

/* Their centres are ½ in farther apart than their stands. */
static void
test_rifle_ranges (void)
{
  static const char *const cases[][2] = {
    { "rule period musket", "put blue infantry b at 10 26.5" },
    { "rule period modern", "put blue infantry b at 10 30.5" },
    { "rule infantry-move 4", "put blue infantry b at 10 18.5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LuBattle) battle = lu_combat_new (cases[i][0], "put red infantry r at 10 10",
                                                   cases[i][1], "begin red move 2", "end");

      lu_assert_fells (battle, "volley r against b dice 6", "b");
      lu_trial_play (battle, "correct b by 0 0.01");
      lu_assert_faults (battle, "volley r against b", "out-of-range");
      lu_assert_tasks (battle, "");
    }
}

static void
test_cannon_range (void)
{
  g_autoptr (LuBattle) battle = two_lines ("game alternate");

  lu_trial_play (battle, "phase artillery");
  lu_assert_legal (battle, "burst g at 60 52");
  lu_assert_faults (battle, "burst g at 60 52.01", "out-of-range");
  lu_trial_play (battle, "rule cannon-moves 4");
  lu_assert_legal (battle, "burst g at 60 44");
  lu_assert_faults (battle, "burst g at 60 44.01", "out-of-range");
}

static void
test_special_troops (void)
{
  g_autoptr (LuBattle) battle = lu_combat_new (
      "troop Jäger set move 10 range 24 fire 2 melee 3", "put red infantry j 3 from 10 5 to 12 5",
      "enrol jäger j", "put blue infantry b 8 from 10 29.5 to 17 29.5", "begin red move 2");

  lu_assert_shows (battle, "j1.troop Jäger");
  lu_assert_legal (battle, "move j by 0 10");
  lu_assert_faults (battle, "move j by 0 10.01", "too-far");

  /* Three fire as a whole group, each at the one man straight ahead. */
  lu_trial_play (battle, "end");
  lu_assert_fells (battle, "volley j against b dice 3", "b1 b2 b3");
  lu_trial_play (battle, "correct j by 0 -0.01");
  lu_assert_faults (battle, "volley j against b", "out-of-range");

  /* 9 points against 6: Blue loses 3 + 1, and Red 5, which pays for one man. */
  lu_trial_play (battle, "lift j b", "phase melee");
  lu_assert_costs (battle, "melee j 6 of b", 1, 4);
  lu_trial_play (battle, "troop Jäger remove");
  lu_assert_shows (battle, "j1.troop null");
}

static void
test_limited_troops (void)
{
  g_autoptr (LuBattle) battle =
      lu_combat_new ("troop sappers set limit 2", "put red infantry r 6", "put blue infantry b 6",
                     "put red gun g", "enrol sappers r1 r2", "enrol sappers b1 b2");

  lu_assert_faults (battle, "enrol sappers r3", "special-troops");
  lu_assert_faults (battle, "troop sappers set limit 1", "special-troops");
  lu_assert_rejects (battle, "troop sappers set fire -1", "fire");
  lu_assert_rejects (battle, "troop sappers set speed 3", "speed");
  lu_assert_rejects (battle, "enrol miners r3", "miners");
  lu_assert_rejects (battle, "enrol howitzer r3", "wrong arm");
  lu_trial_play (battle, "troop sappers set limit 9", "begin red", "lose r1");
  lu_assert_faults (battle, "enrol sappers r3", "special-troops");
}

static const char *
draw (LuBattle *battle, gboolean shuffled)
{
  g_autoptr (LuOutcome) outcome = lu_trial_record (battle, "draw blue");
  const LuEvent *event = lu_events_find (outcome->entry->events, LU_EVENT_DRAW);

  g_assert_cmpint (event->chance.shuffled, ==, shuffled);
  return event->chance.card.name;
}

static void
test_deck (void)
{
  g_autoptr (LuBattle) battle = lu_combat_new ("begin red");
  g_autoptr (GHashTable) drawn = g_hash_table_new (NULL, NULL);
  const char *last = NULL;

  lu_assert_rejects (battle, "draw", "no cards");
  lu_trial_play (battle, "chance Fog Nobody sees past 8 in.", "chance fog Nobody sees past 4 in.");
  lu_assert_tells (battle, "draw", "Red draws “Fog”: Nobody sees past 4 in.");
  lu_trial_play (battle, "deck", "discard \"All quiet\"");
  lu_assert_rejects (battle, "discard \"All quiet\"", "no card");

  g_assert_cmpuint (battle->table->deck->len, ==, 10);
  for (int i = 0; i < 10; i++)
    {
      last = draw (battle, FALSE);
      g_assert_true (g_hash_table_add (drawn, (gpointer) last));
    }
  lu_trial_play (battle, "undo");
  g_assert_cmpstr (draw (battle, FALSE), ==, last);
  draw (battle, TRUE);
}

static void
test_decisions (void)
{
  g_autoptr (LuBattle) battle = lu_combat_new ("begin red");

  lu_assert_tells (battle, "decide yes no dice 3", "chooses: yes.");
  lu_assert_tells (battle, "decide yes no dice 4", "chooses: no.");
  lu_assert_tells (battle, "decide left \"straight on\" right dice 4", "chooses: straight on.");
  lu_assert_faults (battle, "decide a b c d dice 5", "wrong-dice");
  lu_assert_tells (battle, "decide a b c d dice 5 4", "chooses: d.");
  lu_assert_rejects (battle, "decide a", "two to six");
  lu_assert_rejects (battle, "decide a b c d e f g", "two to six");
}

static void
test_score (void)
{
  g_autoptr (LuBattle) battle =
      lu_combat_new ("rule cavalry-points 2.5", "rule gun-points 10", "rule victory-points 20",
                     "rule break-percent 50", "put red infantry r 10", "put red gun g",
                     "put blue cavalry b 10", "put blue gun k", "begin red");

  lu_trial_play (battle, "lose red 3 infantry", "lose blue 4 cavalry", "capture k", "lose g");
  lu_assert_shows (battle, "red.points 20", "blue.points 13", "decided null");
  lu_assert_faults (battle, "finish", "undecided");
  lu_trial_play (battle, "lose blue 1 cavalry", "finish");
  lu_assert_shows (battle, "result red", "red.points 42.5");
}

static void
test_last_move (void)
{
  g_autoptr (LuBattle) battle =
      lu_combat_new ("rule last-move 2", "put red infantry r 2 from 10 5 to 11 5",
                     "put blue infantry b at 10 70", "begin red move 2", "fell r1", "end");

  lu_assert_shows (battle, "move 2", "to_move blue", "decided null");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "move 3", "decided blue");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/BR-1/setting-up", test_setting_up);
  g_test_add_func ("/clause/BR-1/toss", test_toss);
  g_test_add_func ("/clause/BR-2/alternate", test_alternate);
  g_test_add_func ("/clause/BR-3/combination", test_combination);
  g_test_add_func ("/clause/BR-4/simultaneous", test_simultaneous);
  g_test_add_func ("/clause/BR-4/cannon-alternate", test_cannon_alternate);
  g_test_add_func ("/clause/BR-5/countermove", test_countermove);
  g_test_add_func ("/clause/BR-6/order-of-combat", test_order_of_combat);
  g_test_add_func ("/clause/BR-6/strength-before", test_strength_before);
  g_test_add_func ("/clause/BR-6/out-of-phase", test_out_of_phase);
  g_test_add_func ("/clause/BR-6/skip-and-reopen", test_skip_and_reopen);
  g_test_add_func ("/clause/BR-7/moves", test_moves);
  g_test_add_func ("/clause/BR-7/rifle-ranges", test_rifle_ranges);
  g_test_add_func ("/clause/BR-7/cannon-range", test_cannon_range);
  g_test_add_func ("/clause/BR-27/special-troops", test_special_troops);
  g_test_add_func ("/clause/BR-27/limited", test_limited_troops);
  g_test_add_func ("/clause/BR-28/deck", test_deck);
  g_test_add_func ("/clause/BR-28/decisions", test_decisions);
  g_test_add_func ("/basic/dice/wrong", test_wrong_dice);
  g_test_add_func ("/basic/dice/rolled", test_rolled_dice);
  g_test_add_func ("/basic/score/points", test_score);
  g_test_add_func ("/basic/score/last-move", test_last_move);
  return g_test_run ();
}
