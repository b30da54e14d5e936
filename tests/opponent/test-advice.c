/* Each piece of Wells's advice, on a small field of its own. Red is the general throughout. */
#include "lu-match.h"
#include "measure/lu-crowd.h"
#include "measure/lu-sight.h"

/* Counted men bear on nothing, but keep so small a battle from being drawn (LW-28). */
#define RESERVES "put red infantry depot 30", "put blue infantry reserve 30"

static GPtrArray *
play (LuBattle *battle, LuTemper temper)
{
  return lu_match_play_move (battle, LU_SIDE_RED, temper, NULL);
}

static const LuDirective *
find_step (GPtrArray *steps, const char *prefix)
{
  LU_FOREACH_PTR (const LuDirective, step, steps)
    if (g_str_has_prefix (step->order, prefix))
      return step;
  return NULL;
}

static int
count_men (const LuBattle *battle, LuSide side, LuState state)
{
  LuCensus census = lu_table_count (battle->table, side);

  return lu_census_men (&census, state);
}

static LuVec
find_middle (const LuBattle *battle, const char *body)
{
  g_autoptr (GPtrArray) men = lu_table_list_body (battle->table, body);

  return lu_vec_from_point (lu_pieces_middle (men));
}

static void
test_keeps_spare_men_by_guns (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      RESERVES, "put red gun g at 70 20", "put red infantry crew 2 from 73 18 to 74 18",
      "put red infantry r 12 from 78 10 to 89 10", "put blue infantry b 8 from 60 100 to 67 100",
      "begin red move 3");
  g_autoptr (GPtrArray) steps = play (battle, LU_TEMPER_STEADY);
  LuGunStatus status =
      battle->book->get_gun_status (battle->table, lu_table_find (battle->table, "g"));

  g_assert_cmpint (status.men, >=, status.needed + 2);
  g_assert_nonnull (strstr (((LuDirective *) steps->pdata[0])->reason, "too few men"));
}

static void
test_fires_along_files (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      RESERVES, "put red gun g at 70 20", "put red infantry crew 6 from 73 18 to 78 18",
      "put blue infantry rank 8 from 50 32 to 60.5 40",
      "put blue infantry file 8 from 70 38 to 70 48.5", "begin red move 3");
  g_autoptr (LuDirective) step = lu_match_ask (battle, LU_SIDE_RED, LU_TEMPER_STEADY);

  g_assert_cmpint (step->kind, ==, LU_DIRECTIVE_FIRE);
  g_assert_cmpstr (step->gun, ==, "g");
  g_assert_cmpfloat_with_epsilon (step->aim.x, 70, 0.01);
  g_assert_cmpstr (step->instruction, ==, "Lay gun g on the file, and fire.");
  g_assert_nonnull (strstr (step->reason, "one behind another"));
}

static void
test_does_not_fire_through_friends (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      RESERVES, "put red gun g at 70 20", "put red infantry crew 6 from 73 18 to 78 18",
      "put red infantry r 9 from 66 36 to 74 36", "put blue infantry masked 6 from 67 50 to 72 50",
      "put blue infantry open 6 from 105 40 to 105 45", "begin red move 3");
  g_autoptr (LuDirective) step = lu_match_ask (battle, LU_SIDE_RED, LU_TEMPER_STEADY);

  g_assert_cmpint (step->kind, ==, LU_DIRECTIVE_FIRE);
  g_assert_cmpfloat (step->aim.x, >, 100);
}

static void
test_mans_the_trail (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      RESERVES, "put red gun g at 70 20", "put red infantry crew 6 from 73 20 to 78 20",
      "put blue infantry b 20 from 60 50 to 79 50", "begin red move 3");
  g_autoptr (GPtrArray) steps = play (battle, LU_TEMPER_STEADY);

  g_assert_cmpint (((LuDirective *) steps->pdata[3])->kind, ==, LU_DIRECTIVE_FIRE);
  g_assert_true (find_step (steps, "trail g") == steps->pdata[4]);
}

static void
test_moves_a_blind_gun (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new (RESERVES, "house barn 66 28 74 34", "put red gun g at 70 20",
                    "put red infantry crew 6 from 73 18 to 78 18",
                    "put blue infantry b 8 from 66 60 to 73 60", "begin red move 3");
  g_autoptr (GPtrArray) first = play (battle, LU_TEMPER_STEADY);
  g_autoptr (GPtrArray) second = NULL;

  g_assert_nonnull (find_step (first, "move g "));
  g_assert_null (find_step (first, "fire"));
  lu_trial_play (battle, "end");
  second = play (battle, LU_TEMPER_STEADY);
  g_assert_nonnull (find_step (second, "fire g"));
}

static void
test_uses_dead_ground (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new (RESERVES, "house barn 74 44 86 50", "put blue gun g at 70 90",
                    "put blue infantry crew 6 from 73 92 to 78 92",
                    "put red infantry r 6 from 69 36 to 74 36", "begin red move 3");
  g_autoptr (GPtrArray) steps = play (battle, LU_TEMPER_STEADY);
  g_autoptr (GPtrArray) men = lu_table_list_body (battle->table, "r");

  LU_FOREACH_PTR (const LuPiece, man, men)
    g_assert_false (lu_ground_can_see (lu_ground_get (battle->table), (LuEye){ { 70, 90 }, 2 },
                                       (LuEye){ lu_piece_centre (man), 2 }, 0));
  g_assert_nonnull (strstr (find_step (steps, "move r")->reason, "guns cannot reach"));
}

static double
predict_down (const LuBattle *battle)
{
  g_autoptr (LuGunnery) gunnery =
      lu_book_lay_gun (battle->book, battle->table, lu_table_find (battle->table, "g"));
  g_autoptr (LuPrediction) prediction =
      lu_gunnery_predict (gunnery, find_middle (battle, "r"), 2000, 1);

  g_test_message ("%.2f down", prediction->mean_down);
  return prediction->mean_down;
}

/* The nearest enemy is straight ahead, but the gun could rake them from the side. */
static void
test_shows_no_file_to_a_gun (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      RESERVES, "put blue gun g at 110 62", "put blue infantry crew 4 from 114 60 to 114 63",
      "put blue infantry b 4 from 60 80 to 63 80", "put red infantry r 8 from 58 30 to 65 30",
      "begin red move 3");
  g_autoptr (GPtrArray) steps = play (battle, LU_TEMPER_RASH);
  double as_they_stand = predict_down (battle);

  g_assert_nonnull (strstr (find_step (steps, "move r")->order, "loose ranks 1"));
  lu_trial_play (battle, "correct r form loose ranks 1 facing 62 80");
  g_assert_cmpfloat (as_they_stand, <, predict_down (battle));
}

/* Left where they are, the horse are cut off by three times their number. */
static void
test_keeps_bodies_supported (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new (RESERVES, "put red infantry foot 16 from 62 20 to 77 20",
                    "put red cavalry horse 5 from 68 52 to 72 52",
                    "put blue cavalry b 16 from 62 77 to 77 77", "begin red move 3");
  g_autoptr (LuBattle) idle = lu_battle_copy (battle);

  lu_trial_play (idle, "end", "charge b against horse", "end");
  g_assert_cmpint (count_men (idle, LU_SIDE_RED, LU_STATE_PRISONER), ==, 5);

  g_ptr_array_unref (play (battle, LU_TEMPER_STEADY));
  g_assert_cmpfloat (lu_vec_distance (find_middle (battle, "horse"), find_middle (battle, "foot")),
                     <=, 24);
  g_ptr_array_unref (lu_match_play_move (battle, LU_SIDE_BLUE, LU_TEMPER_RASH, NULL));
  g_assert_cmpint (count_men (battle, LU_SIDE_RED, LU_STATE_PRISONER), ==, 0);
}

static void
test_charges_the_isolated (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new (RESERVES, "put red cavalry r 12 from 64 40 to 75 40",
                    "put blue infantry lone 5 from 52 54 to 56 54",
                    "put blue infantry held 5 from 82 52 to 86 52",
                    "put blue cavalry help 10 from 92 66 to 101 66", "begin red move 3");
  g_autoptr (GPtrArray) steps = play (battle, LU_TEMPER_STEADY);
  const LuDirective *charge = find_step (steps, "charge");

  g_assert_nonnull (strstr (charge->order, "against lone"));
  g_assert_nonnull (strstr (charge->reason, "isolated"));
  g_assert_cmpint (count_men (battle, LU_SIDE_BLUE, LU_STATE_PRISONER), ==, 5);
  g_assert_cmpint (count_men (battle, LU_SIDE_RED, LU_STATE_DEAD), ==, 0);
}

static gboolean
charges (LuTemper temper, const char *red)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new (RESERVES, red, "put blue infantry b 6 from 67 55 to 72 55", "begin red move 2");
  g_autoptr (GPtrArray) steps = play (battle, temper);

  return find_step (steps, "charge") != NULL;
}

static void
test_tempers_want_different_odds (void)
{
  static const char *const forces[] = { "put red cavalry r 12 from 64 40 to 75 40",
                                        "put red cavalry r 9 from 65 40 to 73 40",
                                        "put red cavalry r 7 from 66 40 to 72 40" };

  for (guint force = 0; force < G_N_ELEMENTS (forces); force++)
    for (LuTemper temper = 0; temper < LU_N_TEMPERS; temper++)
      g_assert_cmpint (charges (temper, forces[force]), ==, temper >= force);
}

static void
test_charges_guns (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new (RESERVES, "put red cavalry r 14 from 63 40 to 76 40", "put blue gun g at 70 55",
                    "put blue infantry crew 4 from 73 57 to 76 57", "begin red move 3");

  g_ptr_array_unref (play (battle, LU_TEMPER_STEADY));
  g_assert_cmpint (count_men (battle, LU_SIDE_BLUE, LU_STATE_PRISONER), ==, 4);
  g_assert_cmpint (lu_table_find (battle->table, "g")->side, ==, LU_SIDE_RED);
}

static void
test_takes_a_deserted_gun (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (RESERVES, "put red cavalry r 6 from 67 40 to 72 40",
                                              "put blue gun g at 70 55", "begin red move 3");

  g_ptr_array_unref (play (battle, LU_TEMPER_STEADY));
  g_assert_cmpint (lu_table_find (battle->table, "g")->side, ==, LU_SIDE_RED);
}

static void
test_escorts_prisoners (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new (RESERVES, "put red infantry r 12 from 64 32 to 75 32",
                    "put blue infantry p 9 from 65 30 to 73 30", "correct p state prisoner",
                    "put blue infantry b 9 from 65 106 to 73 106", "begin red move 3");
  g_autoptr (GPtrArray) prisoners = NULL;

  for (int move = 0; move < 3; move++)
    {
      g_ptr_array_unref (play (battle, LU_TEMPER_STEADY));
      lu_trial_play (battle, "end");
    }
  prisoners = lu_table_list_body (battle->table, "p");
  LU_FOREACH_PTR (const LuPiece, man, prisoners)
    g_assert_true (man->state == LU_STATE_PRISONER && man->led_off);
}

static void
test_rearms_the_freed (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (RESERVES, "put red infantry r 5 from 64 10 to 68 10",
                                              "correct r state freed", "begin red move 3");

  g_ptr_array_unref (play (battle, LU_TEMPER_STEADY));
  g_assert_cmpint (count_men (battle, LU_SIDE_RED, LU_STATE_FREED), ==, 0);
}

static void
test_retreats_when_beaten (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put red infantry fallen 30", "lose red 30 infantry", "put red gun g at 70 20",
      "put red infantry r 6 from 73 18 to 78 18", "put red cavalry horse 2 from 30 40 to 31 40",
      "put blue infantry b 40 from 50 100 to 89 100", "begin red move 8");

  g_ptr_array_unref (play (battle, LU_TEMPER_STEADY));
  lu_trial_play (battle, "end");
  g_ptr_array_unref (play (battle, LU_TEMPER_STEADY));
  g_assert_cmpint (count_men (battle, LU_SIDE_RED, LU_STATE_RETIRED), ==, 8);
  lu_assert_shows (battle, "result blue", "sides.red.points 19");
}

static void
test_strikes_at_the_rear (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("game blow line left", RESERVES, "put red cavalry r 4 from 76 90 to 79 90",
                    "put blue infantry b 2 from 60 90 to 61 90", "begin red move 3");

  g_ptr_array_unref (play (battle, LU_TEMPER_CAUTIOUS));
  g_assert_cmpint (battle->table->game.decision, ==, LU_RESULT_RED);
}

static void
test_stops_raiders (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("game blow", RESERVES, "put red infantry r 4 from 60 12 to 63 12",
                    "put blue cavalry b 4 from 68 20 to 71 20", "begin red move 3");

  g_ptr_array_unref (play (battle, LU_TEMPER_CAUTIOUS));
  g_assert_cmpint (count_men (battle, LU_SIDE_BLUE, LU_STATE_DEAD), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/advice/keeps-spare-men-by-guns", test_keeps_spare_men_by_guns);
  g_test_add_func ("/advice/fires-along-files", test_fires_along_files);
  g_test_add_func ("/advice/does-not-fire-through-friends", test_does_not_fire_through_friends);
  g_test_add_func ("/advice/mans-the-trail", test_mans_the_trail);
  g_test_add_func ("/advice/moves-a-blind-gun", test_moves_a_blind_gun);
  g_test_add_func ("/advice/uses-dead-ground", test_uses_dead_ground);
  g_test_add_func ("/advice/shows-no-file-to-a-gun", test_shows_no_file_to_a_gun);
  g_test_add_func ("/advice/keeps-bodies-supported", test_keeps_bodies_supported);
  g_test_add_func ("/advice/charges-the-isolated", test_charges_the_isolated);
  g_test_add_func ("/advice/tempers-want-different-odds", test_tempers_want_different_odds);
  g_test_add_func ("/advice/charges-guns", test_charges_guns);
  g_test_add_func ("/advice/takes-a-deserted-gun", test_takes_a_deserted_gun);
  g_test_add_func ("/advice/escorts-prisoners", test_escorts_prisoners);
  g_test_add_func ("/advice/rearms-the-freed", test_rearms_the_freed);
  g_test_add_func ("/advice/retreats-when-beaten", test_retreats_when_beaten);
  g_test_add_func ("/advice/strikes-at-the-rear", test_strikes_at_the_rear);
  g_test_add_func ("/advice/stops-raiders", test_stops_raiders);
  return g_test_run ();
}
