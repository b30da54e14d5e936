/* The basic rules: melees, volleys and morale (BR-8 to BR-17). */
#include "lu-combat.h"

#include "battle/lu-preview.h"
#include "measure/lu-sight.h"

static LuBattle *
counted (const char *rule, const char *phase)
{
  return lu_combat_new ("game simultaneous", rule, "put red infantry r 40", "put red cavalry h 12",
                        "put blue infantry b 40", "put blue cavalry c 12", "begin red", phase);
}

/* Two rows, ½ in between their stands, whose first men are at x = 40. */
static LuBattle *
in_contact (const char *rule, const char *red, const char *blue)
{
  return lu_combat_new (rule, red, blue, "put red infantry reserve at 41 24", "begin red move 2");
}

#define RED_FOUR "put red infantry r 4 from 40 30 to 43 30"
#define BLUE_THREE "put blue infantry b 3 from 40 31 to 42 31"
#define BLUE_FOUR "put blue infantry b 4 from 40 31 to 43 31"

static void
test_contact (void)
{
  g_autoptr (LuBattle) battle = in_contact ("rule melee sachs", RED_FOUR, BLUE_THREE);

  lu_trial_play (battle, "end");
  lu_assert_tasks (battle, "melee r1");
  lu_assert_reminds (battle, "end", "not judged");
  lu_trial_play (battle, "correct b by 0 0.01");
  lu_assert_tasks (battle, "");
  lu_assert_faults (battle, "melee r b", "no-contact");
  lu_assert_rejects (battle, "melee r", "in no melee");
}

/* The point of contact is at 40 30.5. */
static void
test_circle (void)
{
  g_autoptr (LuBattle) battle =
      lu_combat_new ("put red infantry r at 40 30", "put blue infantry b at 40 31",
                     "put red infantry inside at 40 26.5", "put red infantry outside at 44.01 30.5",
                     "put blue infantry caught at 36 30.5", "put blue infantry clear at 40 34.51",
                     "begin red move 2", "end");

  lu_assert_tells (battle, "melee r", "2 Red against 2 Blue");
  lu_trial_play (battle, "melee r");
  lu_assert_shows (battle, "r.state dead", "b.state dead", "red.dead 1", "blue.dead 1");
  lu_assert_rejects (battle, "melee inside", "in no melee");
  lu_assert_faults (battle, "melee inside clear", "has-fought no-contact");
}

static void
test_charge (void)
{
  g_autoptr (LuBattle) battle =
      lu_combat_new ("put red infantry r 10 from 36 25 to 45 25",
                     "put blue infantry b 3 from 40 31 to 42 31", "begin red move 2");

  lu_trial_play (battle, "charge r against b", "end");
  lu_assert_shows (battle, "phase melee");
  lu_assert_tells (battle, "melee r", "10 Red against 3 Blue");
}

static void
test_sachs (void)
{
  static const int cases[][4] = {
    { 20, 14, 10, 10 }, { 14, 20, 10, 10 }, { 11, 9, 6, 5 }, { 10, 10, 5, 5 }, { 7, 7, 3, 3 },
    { 20, 10, 0, 10 },  { 19, 10, 10, 9 },  { 30, 4, 0, 4 }, { 9, 8, 5, 4 },   { 1, 1, 0, 0 },
  };
  g_autoptr (LuBattle) battle = counted ("rule melee sachs", "phase melee");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *order =
          g_strdup_printf ("melee red %d infantry blue %d infantry", cases[i][0], cases[i][1]);

      lu_assert_costs (battle, order, cases[i][2], cases[i][3]);
    }
  lu_assert_tells (battle, "melee 14 of r 20 of b",
                   "Blue holds the ground, and Red retreats 8\u00a0in.");
  lu_assert_tells (battle, "melee 9 of r 8 of b", "It is drawn");
  lu_assert_faults (battle, "melee 9 of r 8 of b dice 3 4", "wrong-dice");
}

/* 5 against 3: Blue loses 2, then the second, fourth and sixth of the 1 + 5 fall, all Red's. */
static LuBattle *
won (void)
{
  LuBattle *battle =
      in_contact ("rule melee sachs", "put red infantry r 5 from 39 30 to 43 30", BLUE_THREE);

  lu_trial_play (battle, "end");
  lu_assert_fells (battle, "melee r3 dead r1 b1 spare r3 b2", "r1 r2 r4 b1 b3");
  lu_trial_play (battle, "melee r3 spare r2 r4 b2");
  return battle;
}

static void
test_retreat (void)
{
  g_autoptr (LuBattle) battle = won ();

  lu_assert_tasks (battle, "retreat b2");
  lu_assert_faults (battle, "move b by 3 -3", "pursuit");
  lu_assert_faults (battle, "move b by 0 8.01", "too-far");
  lu_assert_legal (battle, "move b by 3 7");
  lu_assert_rejects (battle, "retreat r", "no retreat");
  lu_trial_play (battle, "finish draw");
  lu_assert_faults (battle, "retreat b", "out-of-phase");
  lu_trial_play (battle, "undo", "retreat b");
  lu_assert_shows (battle, "b2.x 41", "b2.y 39");
  lu_assert_tasks (battle, "");

  lu_trial_play (battle, "undo", "floor 96 35", "retreat b");
  lu_assert_shows (battle, "b2.y 35", "b2.state armed");
}

static void
test_no_pursuit (void)
{
  g_autoptr (LuBattle) battle = won ();

  lu_trial_play (battle, "retreat b");
  lu_assert_legal (battle, "move r2 to 41 34.5");
  lu_assert_faults (battle, "move r2 to 41 34.51", "pursuit");
}

static LuBattle *
drawn (void)
{
  LuBattle *battle = in_contact ("rule melee sachs", RED_FOUR, BLUE_FOUR);

  lu_trial_play (battle, "end", "melee r1 spare r1 r4 b1 b4", "phase artillery", "end");
  lu_assert_shows (battle, "red.dead 2", "blue.dead 2", "to_move blue");
  return battle;
}

static void
test_reinforced (void)
{
  g_autoptr (LuBattle) battle = drawn ();

  lu_assert_faults (battle, "move b by 0 3", "in-melee");
  lu_trial_play (battle, "phase melee");
  lu_assert_tasks (battle, "");
  lu_assert_rejects (battle, "melee b", "waits");

  lu_trial_play (battle, "end", "move reserve to 41 28", "end");
  lu_assert_costs (battle, "melee r", 0, 0);
  lu_assert_tells (battle, "melee r", "Red is the first to bring men up");
  lu_trial_play (battle, "melee reserve");
  lu_assert_tasks (battle, "retreat b");
}

/* The circle is about 40 30.5, and he comes up 4.03 in from there. */
static void
test_reinforced_at_the_edge (void)
{
  g_autoptr (LuBattle) battle = drawn ();

  lu_trial_play (battle, "end", "move reserve to 44 31", "end");
  lu_assert_shows (battle, "phase melee");
  lu_assert_tells (battle, "melee r", "Red is the first to bring men up");
}

static void
test_points (void)
{
  g_autoptr (LuBattle) equal = counted ("rule melee sachs", "phase melee");
  g_autoptr (LuBattle) points = counted ("rule melee sachs-points", "phase melee");

  lu_assert_costs (equal, "melee 10 of h 14 of b", 7, 7);

  /* 20 points against 14 lose 10 each. */
  lu_assert_costs (points, "melee 10 of h 14 of b", 5, 10);
  lu_assert_costs (points, "melee 10 of h 14 of b square blue", 7, 7);

  /* 10 against 9 lose 5 each, and a third horseman is not all due. */
  lu_assert_costs (points, "melee 5 of h 9 of b", 2, 5);
  lu_trial_play (points, "phase move", "dismount h", "phase melee");
  lu_assert_costs (points, "melee 10 of h 14 of b", 7, 7);
}

static void
test_square (void)
{
  for (int square = 0; square < 2; square++)
    {
      g_autoptr (LuBattle) battle = lu_combat_new (
          square ? "put blue infantry b 8 at 40 30 form square" : "put blue infantry b 8 at 40 30",
          "put red cavalry h 4 at 40 20", "begin red move 2", "charge h against b", "end");

      lu_assert_tells (battle, "melee h", square ? "8 Blue against 4 Red" : "8 Red against 8 Blue");
    }
}

static void
test_delabar (void)
{
  g_autoptr (LuBattle) battle = counted ("rule melee delabar", "phase melee");

  lu_assert_costs (battle, "melee 20 of r 14 of b dice 3 5", 10, 5);
  lu_assert_tells (battle, "melee 20 of r 14 of b dice 3 5", "Red 20 × 3 = 60, Blue 14 × 5 = 70");
  lu_assert_tells (battle, "melee 20 of r 14 of b dice 3 5", "Red retreats 16\u00a0in");
  lu_assert_costs (battle, "melee 20 of r 13 of b dice 3 4", 3, 7);
  lu_assert_costs (battle, "melee 6 of h 12 of b dice 2 1", 1, 6);
  lu_assert_costs (battle, "melee 6 of h 12 of b square blue dice 1 1", 3, 1);
  lu_assert_faults (battle, "melee 10 of r 15 of b dice 3 2", "wrong-dice");
  lu_assert_costs (battle, "melee 10 of r 15 of b dice 3 2 6 1", 4, 8);
  lu_assert_faults (battle, "melee 10 of r 15 of b dice 3 7", "impossible-die");
}

static void
test_into_melee (void)
{
  g_autoptr (LuBattle) battle = in_contact ("game simultaneous", RED_FOUR, BLUE_FOUR);

  lu_trial_play (battle, "put blue infantry far at 50 36", "put red gun g at 40 10",
                 "put red infantry gs 4 from 38 6 to 41 6", "crew g");

  /* It is so both before the melee is judged and after. */
  for (int fought = 0; fought < 2; fought++)
    {
      lu_trial_play (battle, "phase volleys");
      lu_assert_faults (battle, "volley reserve against b", "into-melee");
      lu_assert_faults (battle, "volley b against reserve", "in-melee");
      lu_assert_legal (battle, "volley reserve against far");
      lu_trial_play (battle, "phase artillery");
      lu_assert_faults (battle, "burst g against b", "into-melee");
      lu_assert_faults (battle, "round-shot g at 40 31", "into-melee");
      lu_assert_legal (battle, "burst g at 50 36");
      if (!fought)
        lu_trial_play (battle, "phase melee", "melee r1 spare r1 b1");
    }
}

static void
test_after_melee (void)
{
  g_autoptr (LuBattle) battle = won ();

  lu_trial_play (battle, "retreat b", "correct reserve to 45 30", "phase volleys");
  lu_assert_faults (battle, "volley reserve against b", "into-melee");
  lu_trial_play (battle, "end", "phase artillery", "end", "phase volleys");
  lu_assert_legal (battle, "volley reserve against b");
}

static void
test_by_dice (void)
{
  g_autoptr (LuBattle) battle = counted ("rule volleys dice", "phase volleys");

  lu_assert_costs (battle, "volley 12 of r against b dice 3 5", 0, 8);
  lu_assert_costs (battle, "volley 14 of r against b dice 3,5,5", 0, 9);
  lu_assert_tells (battle, "volley 14 of r against b dice 3 5 5", "3 + 5 + 5 × 2/6 = 9");
  lu_assert_costs (battle, "volley 1 of r against b dice 5", 0, 0);
  lu_assert_costs (battle, "volley 1 of r against b dice 6", 0, 1);
  lu_assert_costs (battle, "volley 12 of r against 4 of b dice 6 6", 0, 4);
  lu_assert_costs (battle, "volley r against b firing 6 dice 2", 0, 2);
  lu_assert_faults (battle, "volley 13 of r against b dice 3 5", "wrong-dice");
}

static void
test_by_table (void)
{
  g_autoptr (LuBattle) battle = counted ("rule volleys table", "phase volleys");

  lu_assert_costs (battle, "volley 10 of r against b", 0, 4);
  lu_assert_costs (battle, "volley 9 of r against b", 0, 3);
  lu_assert_costs (battle, "volley 25 of r against b", 0, 10);
  lu_trial_play (battle, "rule period modern");
  lu_assert_costs (battle, "volley 10 of r against b", 0, 6);
  lu_assert_costs (battle, "volley 9 of r against b", 0, 5);
  lu_trial_play (battle, "rule volleys percent", "rule volley-percent 30");
  lu_assert_costs (battle, "volley 20 of r against b", 0, 6);
  lu_assert_costs (battle, "volley 19 of r against b", 0, 5);
}

static LuBattle *
two_ranks (const char *rule)
{
  return lu_combat_new (rule, "put red infantry r 12 from 10 20 to 15 20 ranks 2",
                        "put blue infantry b 12 from 10 30 to 15 30 ranks 2", "begin red move 2",
                        "phase volleys");
}

static void
test_front_rank (void)
{
  g_autoptr (LuBattle) musket = two_ranks ("rule period musket");
  g_autoptr (LuBattle) modern = two_ranks ("rule period modern");

  lu_assert_tells (musket, "volley r against b dice 2", "6 of r fire");
  lu_assert_faults (musket, "volley r7-r12 against b", "cannot-fire");
  lu_assert_tells (modern, "volley r against b dice 2 2", "12 of r fire");
}

static void
test_owner_chooses (void)
{
  g_autoptr (LuBattle) battle = two_ranks ("rule period musket");

  lu_assert_fells (battle, "volley r against b dice 2", "b3 b4");
  lu_assert_fells (battle, "volley r against b dice 2 dead b12", "b3 b12");
  lu_assert_fells (battle, "volley r against b dice 2 spare b3 b4", "b2 b5");
  lu_assert_reminds (battle, "volley r against b dice 1 dead b1 b2", "need not fall");
  lu_assert_faults (battle, "volley r against b dice 2 dead r1", "wrong-man");
}

/* A 30 mm man has his shoulders at 0.94 in, and a horseman at 1.22. */
static void
test_hidden (void)
{
  g_autoptr (LuBattle) battle = two_ranks ("wall w 0 25 13.5 25 height 0.94");

  lu_assert_tells (battle, "volley r1 against b1 dice 6", "1 of r fires");
  lu_trial_play (battle, "alter w height 0.95");
  lu_assert_faults (battle, "volley r1 against b1", "hidden");

  /* Past the wall's end, r6 sees b4 to b6 and b10 to b12, but not b1. */
  lu_assert_faults (battle, "volley r6 against b dice 6 dead b1", "wrong-man");
  lu_assert_fells (battle, "volley r6 against b dice 6", "b6");

  lu_trial_play (battle, "put red cavalry h at 8 24", "alter w height 1.1");
  lu_assert_legal (battle, "volley h against b1");
}

static gboolean
can_see (const LuBattle *battle, double x, double from_y, double to_y)
{
  const LuGround *ground = lu_ground_get (battle->table);
  LuEye from = { { x, from_y }, 1 };
  LuEye to = { { x, to_y }, 1 };

  g_assert_cmpint (lu_ground_can_see (ground, from, to, 2), ==,
                   lu_ground_can_see (ground, to, from, 2));
  return lu_ground_can_see (ground, from, to, 2);
}

static void
test_sight (void)
{
  g_autoptr (LuBattle) battle =
      lu_combat_new ("house h 10 20 14 24", "wood w 20 20 24 30", "wood v 20 40 24 50",
                     "hill k 30 20 34 30 height 2", "tree t 40 20", "pond p 50 20 54 30",
                     "hill tower 60 0 64 11 height 5", "wall low 58 20 66 20 width 0.5 height 3");

  g_assert_false (can_see (battle, 13.99, 10, 30));
  g_assert_true (can_see (battle, 14.01, 10, 30));
  g_assert_true (can_see (battle, 22, 10, 22));
  g_assert_false (can_see (battle, 22, 10, 22.01));
  g_assert_true (can_see (battle, 22, 29, 41));
  g_assert_false (can_see (battle, 22, 29, 41.01));
  g_assert_true (can_see (battle, 40, 10, 30));
  g_assert_true (can_see (battle, 52, 10, 40));

  /* From 3 in up, the line to an eye 10 in short of the brow is down to 2 in half way. */
  g_assert_false (can_see (battle, 32, 10, 40));
  g_assert_true (can_see (battle, 32, 25, 15));
  g_assert_false (can_see (battle, 32, 25.1, 15));

  /* From 6 in up, it clears the far face of the wall, 10¼ in off, if it ends 17.08 in off. */
  g_assert_true (can_see (battle, 62, 10, 27.1));
  g_assert_false (can_see (battle, 62, 10, 27));
}

static void
test_mounted (void)
{
  g_autoptr (LuBattle) battle = counted ("rule volleys dice", "phase volleys");

  lu_assert_costs (battle, "volley h against b dice 5", 0, 5);
  lu_assert_costs (battle, "volley 6 of h against b dice 5", 0, 2);
  lu_trial_play (battle, "rule mounted-percent 0");
  lu_assert_faults (battle, "volley h against b", "cannot-fire");
  lu_assert_faults (battle, "dismount h", "out-of-phase");
  lu_trial_play (battle, "phase move", "dismount h", "place h at 40 10");
  lu_assert_faults (battle, "move h by 0 8.01", "too-far");
  lu_assert_rejects (battle, "dismount r", "no horse");
  lu_trial_play (battle, "phase volleys");
  lu_assert_costs (battle, "volley h against b dice 5 4", 0, 9);
}

/* They are 20 in from the enemy's stands, and so 4 in from combat. */
static void
test_nerve (void)
{
  g_autoptr (LuBattle) battle =
      lu_combat_new ("rule morale before", "put red infantry r 3 from 10 10 to 12 10",
                     "put red infantry far at 80 5",
                     "put blue infantry b 3 from 10 30.5 to 12 30.5", "begin red move 2");

  lu_assert_tasks (battle, "morale r");
  lu_assert_legal (battle, "move r by 0 3.99");
  lu_assert_faults (battle, "move r by 0 4", "morale");
  lu_trial_play (battle, "morale r dice 1");
  lu_assert_faults (battle, "move r by 0 4", "morale");
  lu_assert_faults (battle, "morale r dice 6", "morale");
  lu_trial_play (battle, "undo", "morale r dice 2", "move r by 0 8");
  lu_assert_tasks (battle, "");
}

static void
test_nerve_from_counts (void)
{
  g_autoptr (LuBattle) battle = counted ("rule morale before", "phase move");

  lu_trial_play (battle, "morale red 20 infantry dice 1");
  lu_assert_tells (battle, "morale red 20 infantry dice 2", "will go in");
  lu_trial_play (battle, "rule morale none");
  lu_assert_faults (battle, "morale b", "morale");
}

static void
test_after_volley (void)
{
  g_autoptr (LuBattle) battle = two_ranks ("game simultaneous");

  lu_trial_play (battle, "volley r against b dice 4", "volley b against r dice 2");
  lu_assert_tasks (battle, "morale r against b");
  lu_assert_faults (battle, "morale r against b dice 4 5", "wrong-dice");
  lu_assert_tells (battle, "morale r against b dice 4 5 3 4", "Red 10 × 3 = 30, Blue 8 × 4 = 32");
  lu_trial_play (battle, "morale b against r dice 3 4");
  lu_assert_tasks (battle, "retreat r");
  lu_trial_play (battle, "retreat r");
  lu_assert_shows (battle, "r1.y 4", "b1.y 30");
  lu_assert_tasks (battle, "");
}

static void
test_crews_apart (void)
{
  g_autoptr (LuBattle) battle = lu_combat_new (
      "game simultaneous", "put red infantry r 6 from 70 20 to 75 20", "put blue gun k1 at 10 30",
      "put blue gun k2 at 72 30", "put blue infantry b 8 from 30 40 to 40 40", "crew k1 with b1-b4",
      "crew k2 with b5-b8", "begin red move 2", "phase volleys");

  lu_trial_play (battle, "volley r against b dice 1 dead b5");
  lu_assert_tasks (battle, "morale r against b6-b8");
}

static void
test_not_in_alternate (void)
{
  g_autoptr (LuBattle) battle = two_ranks ("rule morale after");

  lu_trial_play (battle, "volley r against b dice 4");
  lu_assert_tasks (battle, "");
  lu_assert_faults (battle, "morale r against b", "morale");
}

static void
test_odds_only (void)
{
  static const char *const cases[][2] = {
    { "volley 12 of r against b", "12 fire on 40. Expect 7.0 to fall: from 2 to 12." },
    { "morale 9 of r against 9 of b", "9 Red against 9 Blue. Chances: Red 50%, Blue 50%." },

    /* Of 36 throws, 2r > b in 27, and 2r = b in 3. */
    { "melee 20 of r 10 of b", "20 Red against 10 Blue. Chances: Red 82%, Blue 18%." },
    { "decide left right", "Each course has one chance in 2." },
    { "draw", "One of 10 cards is drawn." },
  };
  g_autoptr (LuBattle) battle = counted ("rule melee delabar", "deck");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LuPreview) preview = lu_preview_new (battle, cases[i][0], LU_TRIAL_TIME, NULL);

      g_assert_true (preview->diced);
      g_assert_cmpstr (preview->account, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/BR-8/contact", test_contact);
  g_test_add_func ("/clause/BR-8/circle", test_circle);
  g_test_add_func ("/clause/BR-8/charge", test_charge);
  g_test_add_func ("/clause/BR-9/sachs", test_sachs);
  g_test_add_func ("/clause/BR-9/retreat", test_retreat);
  g_test_add_func ("/clause/BR-9/no-pursuit", test_no_pursuit);
  g_test_add_func ("/clause/BR-9/reinforced", test_reinforced);
  g_test_add_func ("/clause/BR-9/reinforced-at-the-edge", test_reinforced_at_the_edge);
  g_test_add_func ("/clause/BR-10/points", test_points);
  g_test_add_func ("/clause/BR-10/square", test_square);
  g_test_add_func ("/clause/BR-11/delabar", test_delabar);
  g_test_add_func ("/clause/BR-12/into-melee", test_into_melee);
  g_test_add_func ("/clause/BR-12/after-melee", test_after_melee);
  g_test_add_func ("/clause/BR-13/by-dice", test_by_dice);
  g_test_add_func ("/clause/BR-13/by-table", test_by_table);
  g_test_add_func ("/clause/BR-13/owner-chooses", test_owner_chooses);
  g_test_add_func ("/clause/BR-14/front-rank", test_front_rank);
  g_test_add_func ("/clause/BR-14/hidden", test_hidden);
  g_test_add_func ("/clause/BR-14/sight", test_sight);
  g_test_add_func ("/clause/BR-15/mounted", test_mounted);
  g_test_add_func ("/clause/BR-16/nerve", test_nerve);
  g_test_add_func ("/clause/BR-16/from-counts", test_nerve_from_counts);
  g_test_add_func ("/clause/BR-17/after-volley", test_after_volley);
  g_test_add_func ("/clause/BR-17/crews-apart", test_crews_apart);
  g_test_add_func ("/clause/BR-17/not-in-alternate", test_not_in_alternate);
  g_test_add_func ("/basic/preview/odds-only", test_odds_only);
  return g_test_run ();
}
