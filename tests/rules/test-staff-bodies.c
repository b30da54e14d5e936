/* KS-2 and KS-3, and a Kriegsspiel's clock: leaders, pieces, marches and fire. Lengths in the JSON
 * are inches, and 8:00 is minute 480. */
#include "battle/lu-due.h"
#include "lu-audit.h"
#include "lu-trial.h"

static LuBattle *
prepare (void)
{
  return lu_trial_new ("rules kriegsspiel", "floor 6000 6000", "time 8:00", "leader red Chief",
                       "leader red Major", "leader red Captain under Major", "leader blue Colonel",
                       "muster red infantry foot 1001 at 1000 1000 width 300 under Major",
                       "muster red cavalry hussars 450 at 2000 1000 under Captain",
                       "muster red gun guns 12 at 3000 1000",
                       "muster blue infantry rifles 500 at 3000 5000");
}

static LuBattle *
commence (void)
{
  LuBattle *battle = prepare ();

  lu_trial_play (battle, "commence");
  return battle;
}

static int
count_bodies (const LuBattle *battle)
{
  return (int) battle->table->exercise->bodies->len;
}

static void
test_commands (void)
{
  g_autoptr (LuBattle) battle = commence ();

  lu_assert_shows (battle, "leaders.0.under null", "leaders.1.under Chief", "leaders.2.under Major",
                   "guns.command Chief", "hussars.command Captain");
  lu_trial_play (battle, "march Major by 0 80", "end");
  lu_assert_shows (battle, "foot.y 38880", "hussars.y 38880", "guns.y 36000");
  lu_trial_play (battle, "command Captain guns", "relieve Captain");
  lu_assert_shows (battle, "guns.command Major", "hussars.command Major");
}

static void
test_chain_of_command (void)
{
  g_autoptr (LuBattle) battle = prepare ();

  lu_assert_rejects (battle, "leader red Chief under Captain", "under one who is under him");
  lu_assert_rejects (battle, "leader red Cornet under Colonel", "other side");
  lu_assert_rejects (battle, "command Major rifles", "other side");
  lu_assert_rejects (battle, "leader blue foot", "taken");
  lu_trial_play (battle, "leader red Cornet");
  lu_assert_rejects (battle, "relieve Chief", "one commander");
}

static void
test_battalion (void)
{
  g_autoptr (LuBattle) battle = commence ();

  lu_trial_play (battle, "exchange foot into halves");
  lu_assert_shows (battle, "foot-1.strength 501", "foot-2.strength 500", "foot-1.frontage 5400",
                   "foot-1.x 33300", "foot-2.command Major");
  lu_trial_play (battle, "exchange foot-1 foot-2 into companies");
  g_assert_cmpint (count_bodies (battle), ==, 3 + 4);
  lu_assert_shows (battle, "red.armed 1451");
  lu_trial_play (battle, "join foot-1-1 foot-1-2 foot-2-1 foot-2-2");
  lu_assert_shows (battle, "foot.strength 1001", "foot.frontage 10800", "foot.y 36000");
  lu_trial_play (battle, "exchange foot into companies");
  g_assert_cmpint (count_bodies (battle), ==, 3 + 4);
}

static void
test_on_the_march (void)
{
  g_autoptr (LuBattle) battle = commence ();

  lu_trial_play (battle, "march foot via 1000 1200 1000 3000", "end", "exchange foot into halves",
                 "end");
  lu_assert_shows (battle, "foot-1.x 33300", "foot-1.y 64800", "foot-2.due 505");
  lu_trial_play (battle, "join foot-1 foot-2", "run");
  lu_assert_shows (battle, "time 505", "foot.y 108000");
}

static void
test_platoons (void)
{
  g_autoptr (LuBattle) battle = commence ();

  lu_assert_faults (battle, "exchange foot into platoons units 7", "wrong-pieces");
  lu_assert_legal (battle, "exchange foot into platoons units 10");
  lu_assert_faults (battle, "exchange foot into platoons units 11", "wrong-pieces");
  lu_trial_play (battle, "exchange foot into platoons");
  g_assert_cmpint (count_bodies (battle), ==, 3 + 8);
  lu_assert_shows (battle, "red.armed 1451");
}

static void
test_posts (void)
{
  g_autoptr (LuBattle) battle = commence ();

  lu_assert_faults (battle, "detach foot strength 31", "wrong-pieces");
  lu_assert_rejects (battle, "detach foot strength 1001", "leave something");
  lu_trial_play (battle, "detach foot strength 30");
  lu_assert_shows (battle, "post-1.strength 30", "foot.strength 971");
  lu_trial_play (battle, "join foot post-1");
  lu_assert_shows (battle, "foot.strength 1001", "foot.frontage 10800");
}

static void
test_squadrons_and_batteries (void)
{
  g_autoptr (LuBattle) battle = commence ();

  lu_assert_faults (battle, "exchange hussars into companies", "wrong-pieces");
  lu_trial_play (battle, "exchange hussars into squadrons", "exchange guns into batteries");
  lu_assert_shows (battle, "hussars-3.strength 150", "guns-2.strength 6", "red.guns 12");
  lu_assert_faults (battle, "exchange guns-1 into batteries", "wrong-pieces");
  lu_assert_rejects (battle, "join guns-1 hussars-1", "one arm");
  lu_trial_play (battle, "correct hussars-1 to 2000 2000");
  lu_assert_faults (battle, "join hussars-1 hussars-2", "apart apart");
}

static void
test_no_strength (void)
{
  static const char *const orders[] = {
    "muster red infantry ghosts 0", "muster red infantry ghosts -5", "refit foot strength 0",
    "refit foot strength -1",       "detach foot strength 0",
  };
  g_autoptr (LuBattle) battle = commence ();
  g_autofree char *before = lu_trial_dup_log (battle);
  g_autofree char *after = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    lu_assert_rejects (battle, orders[i], "strength");
  after = lu_trial_dup_log (battle);
  g_assert_cmpstr (before, ==, after);
}

static void
test_paces (void)
{
  g_autoptr (LuBattle) battle = commence ();
  const LuBody *foot = lu_exercise_find_body (battle->table->exercise, "foot");

  g_assert_cmpfloat (battle->book->staff->get_reach (battle->table, foot), ==, 400 * LU_YARD);
  lu_trial_play (battle, "march foot via 1000 2000", "march hussars via 2000 2000",
                 "march guns via 3000 2000");
  lu_assert_shows (battle, "foot.due 493", "hussars.due 486", "guns.due 489");
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "time 485", "move 2", "foot.y 50400", "hussars.y 68400", "guns.y 57600");
  lu_trial_play (battle, "run");
  lu_assert_shows (battle, "time 486", "move 2", "hussars.y 72000", "hussars.due null");
}

static void
test_own_numbers (void)
{
  g_autoptr (LuBattle) battle = prepare ();

  lu_trial_play (battle, "unit m", "rule move-minutes 2", "rule infantry-pace 100", "commence",
                 "march foot by 0 1000", "end");
  lu_assert_shows (battle, "time 482", "foot.y 43874.016");
}

static void
test_rough_ground (void)
{
  g_autoptr (LuBattle) battle = prepare ();

  lu_trial_play (battle, "wood forest 500 500 2500 500 2500 3000 500 3000",
                 "road ride 2000 0 2000 4000", "commence", "march Major by 0 1800", "end");
  lu_assert_shows (battle, "foot.y 43200", "hussars.y 68400");
}

static void
test_water (void)
{
  g_autoptr (LuBattle) battle = prepare ();

  lu_trial_play (battle, "stream river 0 1500 6000 1500 width 30", "commence");
  lu_assert_faults (battle, "march foot via 1000 2000", "blocked");
  lu_trial_play (battle, "bridge arch 1980 1450 2020 1550", "march foot via 1000 2000");
  lu_assert_shows (battle, "foot.due 508");
}

static void
test_meeting (void)
{
  g_autoptr (LuBattle) battle = commence ();
  g_autoptr (GArray) due = NULL;

  lu_trial_play (battle, "march hussars via 3000 4000 to 3000 5900", "run 60");
  lu_assert_shows (battle, "hussars.y 176400", "hussars.due null");
  due = lu_battle_list_due (battle);
  g_assert_cmpuint (due->len, ==, 1);
  g_assert_cmpstr (g_array_index (due, LuDue, 0).body, ==, "hussars");
  g_assert_cmpstr (g_array_index (due, LuDue, 0).enemy, ==, "rifles");
  lu_trial_play (battle, "march hussars by 0 -180", "run 1");
  lu_assert_shows (battle, "hussars.y 169920");
}

static void
test_delay_and_loss (void)
{
  g_autoptr (LuBattle) battle = commence ();

  lu_trial_play (battle, "march foot by 0 1000", "delay foot minutes 3", "lose 40 of foot", "end");
  lu_assert_shows (battle, "foot.y 41760", "foot.strength 961", "red.dead 40");
  lu_assert_rejects (battle, "lose 962 of foot", "only 961");
  lu_trial_play (battle, "lose guns");
  lu_assert_shows (battle, "red.guns 0", "red.guns_lost 12");
}

static void
test_fire_adds_up (void)
{
  g_autoptr (LuBattle) battle = commence ();

  lu_assert_faults (battle, "engage guns against rifles", "out-of-range");
  lu_assert_faults (battle, "engage hussars against rifles", "cannot-fire");
  lu_trial_play (battle, "correct guns to 3000 3500", "exchange guns into batteries",
                 "engage guns-1 guns-2 against rifles", "end", "cease guns-1", "cease guns-2",
                 "end");
  lu_assert_shows (battle, "rifles.shelled 5", "guns-1.target null");
  lu_trial_play (battle, "engage guns-2 against rifles", "run");
  lu_assert_shows (battle, "time 500", "rifles.shelled 15", "guns-2.fired 10");

  lu_trial_play (battle, "wood screen 2000 4200 4000 4200 4000 4400 2000 4400", "end");
  lu_assert_shows (battle, "rifles.shelled 15");
  lu_assert_faults (battle, "engage guns-1 against rifles", "hidden");
}

static void
test_closed (void)
{
  g_autoptr (LuBattle) battle = prepare ();

  lu_assert_rejects (battle, "end", "not commenced");
  lu_trial_play (battle, "commence");
  lu_assert_rejects (battle, "run", "Nobody is marching");
  lu_assert_rejects (battle, "time 9:00", "has commenced");
  lu_trial_play (battle, "finish blue");
  lu_assert_shows (battle, "result blue");
  lu_assert_faults (battle, "end", "over");
  lu_audit_log (battle);
  lu_audit_wording (battle);
}

static void
test_no_troops (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("rules kriegsspiel", "leader red Chief");

  lu_assert_faults (battle, "commence", "no-troops");
  lu_trial_play (battle, "muster red infantry foot 100");
  lu_assert_legal (battle, "commence");
  lu_assert_reminds (battle, "commence", "Blue has no troops");
}

static void
test_first_reach (void)
{
  g_autoptr (LuBattle) battle = prepare ();

  lu_trial_play (battle, "time 6:00");
  g_assert_cmpint (battle->book->staff->get_move_end (battle->table), ==, 6 * 60 + 5);
}

static void
test_smaller_map (void)
{
  g_autoptr (LuBattle) battle = commence ();

  lu_assert_reminds (battle, "floor 6000 4999", "rifles now stands beyond the edge");
  lu_assert_reminds (battle, "floor 2500 6000", "guns and rifles now stand beyond the edge");
  lu_trial_play (battle, "march foot via 4000 1000 1000 2000");
  lu_assert_reminds (battle, "floor 3500 6000", "route of foot now leads off");
}

static void
test_new_name (void)
{
  g_autoptr (LuBattle) battle = commence ();

  lu_assert_rejects (battle, "refit foot called Rifles", "taken");
  lu_assert_rejects (battle, "refit foot called Major", "taken");
  lu_assert_rejects (battle, "refit foot guns called all", "one body");
  lu_trial_play (battle, "dismount hussars", "march hussars by 0 800", "end",
                 "refit hussars strength 400 called lancers", "refit lancers called Lancers",
                 "end");
  lu_assert_shows (battle, "Lancers.strength 400", "Lancers.command Captain", "Lancers.y 64800");
  lu_assert_rejects (battle, "halt hussars", "no body");

  lu_trial_play (battle, "reveal foot", "exchange foot into halves");
  lu_assert_rejects (battle, "refit foot-1 called foot", "taken");
  lu_audit_log (battle);
  lu_audit_wording (battle);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/KS-2/commands", test_commands);
  g_test_add_func ("/clause/KS-2/chain-of-command", test_chain_of_command);
  g_test_add_func ("/clause/KS-3/battalion", test_battalion);
  g_test_add_func ("/clause/KS-3/on-the-march", test_on_the_march);
  g_test_add_func ("/clause/KS-3/platoons", test_platoons);
  g_test_add_func ("/clause/KS-3/posts", test_posts);
  g_test_add_func ("/clause/KS-3/squadrons-and-batteries", test_squadrons_and_batteries);
  g_test_add_func ("/exercise/no-strength", test_no_strength);
  g_test_add_func ("/exercise/paces", test_paces);
  g_test_add_func ("/exercise/own-numbers", test_own_numbers);
  g_test_add_func ("/exercise/rough-ground", test_rough_ground);
  g_test_add_func ("/exercise/water", test_water);
  g_test_add_func ("/exercise/meeting", test_meeting);
  g_test_add_func ("/exercise/delay-and-loss", test_delay_and_loss);
  g_test_add_func ("/exercise/fire-adds-up", test_fire_adds_up);
  g_test_add_func ("/exercise/closed", test_closed);
  g_test_add_func ("/clause/KS-1/no-troops", test_no_troops);
  g_test_add_func ("/exercise/first-reach", test_first_reach);
  g_test_add_func ("/exercise/smaller-map", test_smaller_map);
  g_test_add_func ("/exercise/new-name", test_new_name);
  return g_test_run ();
}
