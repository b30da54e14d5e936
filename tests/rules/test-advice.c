/* What the book tells the window before an order is given must agree with its rulings. */
#include "lu-trial.h"

#include "measure/lu-closing.h"
#include "measure/lu-zone.h"

static LuBattle *
battery (void)
{
  return lu_trial_new ("put red gun g at 30 20", "put red infantry crew 4 from 27 12 to 33 12",
                       "begin red move 2");
}

static gboolean
is_legal (const LuBattle *battle, const char *order)
{
  g_autoptr (LuRuling) ruling = lu_trial_preview (battle, order);

  return ruling->faults->len == 0;
}

static void
assert_status (const LuBattle *battle, const char *summary)
{
  LuGunStatus status =
      battle->book->get_gun_status (battle->table, lu_table_find (battle->table, "g"));

  g_assert_cmpstr (status.summary, ==, summary);
  g_assert_cmpint (status.may_fire, ==, is_legal (battle, "fire g at 30 60 fell none"));
}

static void
test_gun_status (void)
{
  g_autoptr (LuBattle) battle = battery ();

  assert_status (battle, "May fire or move");
  lu_trial_play (battle, "fire g at 30 60 fell none");
  assert_status (battle, "3 shots left");
  lu_trial_play (battle, "move crew1 by 0 1");
  assert_status (battle, "Fired; two men to the trail");
  lu_trial_play (battle, "end");
  assert_status (battle, "In action");
  lu_trial_play (battle, "end", "move g by 0 5");
  assert_status (battle, "Moved");
  lu_trial_play (battle, "fell crew1", "put blue infantry foe at 35 25");
  assert_status (battle, "In dispute: 3 of 4 men");
}

static void
assert_prompt (const LuBattle *battle, const char *part)
{
  g_autofree char *prompt = battle->book->prompt (battle->table);

  lu_assert_contains (prompt, part);
}

static void
test_prompt (void)
{
  g_autoptr (LuBattle) battle = battery ();

  lu_trial_play (battle, "undo");
  assert_prompt (battle, "put down");
  lu_trial_play (battle, "begin red");
  assert_prompt (battle, "not yet fire");
  lu_trial_play (battle, "end");
  assert_prompt (battle, "Move the men");
  lu_trial_play (battle, "end");
  assert_prompt (battle, "may fire or move");
  lu_trial_play (battle, "move crew1 by 0 1");
  assert_prompt (battle, "guns are done");
  lu_trial_play (battle, "finish red");
  assert_prompt (battle, "closed");
}

static void
test_stride (void)
{
  g_autoptr (LuBattle) battle = battery ();
  LuStride stride;

  lu_trial_play (battle, "correct crew arm cavalry", "move g by 0 5");
  stride = battle->book->get_stride (battle->table, lu_table_find (battle->table, "g"));
  g_assert_cmpfloat (stride.origin.y, ==, 20);
  g_assert_cmpfloat (stride.allowance, ==, 24);

  lu_trial_play (battle, "amend 3 begin red");
  stride = battle->book->get_stride (battle->table, lu_table_find (battle->table, "crew1"));
  g_assert_cmpfloat (stride.origin.x, ==, 27);
  g_assert_cmpfloat (stride.origin.y, ==, 0);
}

static void
test_drawn_zone (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red gun g at 30 20 facing 50 35");
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (GArray) outlines = lu_array_new (LuOutline);
  g_autoptr (GPtrArray) zone = NULL;
  LuOutline gun = lu_piece_outline (lu_table_find (battle->table, "g"), &battle->table->figures);

  zone = lu_zone_dup_rings (g_array_append_val (outlines, gun), 6);
  for (int i = 0; i < 5000; i++)
    {
      double x = g_rand_double_range (rand, 19, 41);
      LuOutline point = lu_outline_of_point ((LuVec){ x, g_rand_double_range (rand, 9, 31) });
      double gap = lu_outline_gap (&gun, &point, NULL);

      if (fabs (gap - 6) > 0.01)
        g_assert_cmpint (lu_any_ring_contains (zone, point.centre), ==, gap < 6);
    }
}

/* How far a drag of @inches towards the enemy, whose outlines are 9.25 away, really goes. */
static double
drag (const LuBattle *battle, double inches)
{
  g_autoptr (GPtrArray) men = lu_table_list_body (battle->table, "r");

  return lu_closing_mend_shift (battle->table, men, (LuVec){ 0, inches }, 2,
                                battle->book->get_contact_gap (battle->table))
      .y;
}

static void
test_rough_drag (void)
{
  static const double rough[] = { 8.9, 9.3, 10, 10.7 };
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 3 from 50 40 to 52 40",
                    "put blue infantry b 3 from 50 50 to 52 50", "begin red move 2");

  g_assert_cmpfloat (drag (battle, 8), ==, 8);
  for (guint i = 0; i < G_N_ELEMENTS (rough); i++)
    {
      g_autofree char *order = g_strdup_printf ("move r by 0 %.2f", drag (battle, rough[i]));

      lu_trial_play (battle, order, "end");
      lu_assert_shows (battle, "blue.dead 3");
      lu_trial_play (battle, "undo", "undo");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/advice/gun-status", test_gun_status);
  g_test_add_func ("/advice/prompt", test_prompt);
  g_test_add_func ("/advice/stride", test_stride);
  g_test_add_func ("/advice/drawn-zone", test_drawn_zone);
  g_test_add_func ("/advice/rough-drag", test_rough_drag);
  return g_test_run ();
}
