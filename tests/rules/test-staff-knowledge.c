/* KS-1 and KS-4: who knows what, and when each message arrives. Lengths in the JSON are inches, and
 * 8:00 is minute 480. */
#include "battle/lu-debrief.h"
#include "battle/lu-due.h"
#include "battle/lu-knowledge.h"
#include "io/lu-json.h"
#include "lu-trial.h"

/* The scouts are 3000 yards ahead of their chief, and as far from the enemy. */
static LuBattle *
prepare (void)
{
  return lu_trial_new ("rules kriegsspiel", "floor 8000 8000", "time 8:00",
                       "idea general War is declared.", "idea red Take the mill.",
                       "idea blue Hold the mill.", "leader red Chief", "leader red Cornet",
                       "leader blue Colonel", "muster red infantry foot 1000 at 1000 1000",
                       "muster red cavalry scouts 150 at 1000 4000 under Cornet",
                       "muster blue infantry rifles 480 at 1000 7000");
}

static LuBattle *
commence (const char *knowledge)
{
  LuBattle *battle = prepare ();

  lu_trial_record_printf (battle, "rule knowledge %s", knowledge);
  lu_trial_play (battle, "commence");
  return battle;
}

static char *
dup_view (const LuBattle *battle, const char *whose)
{
  g_autoptr (LuTable) view = NULL;
  LuViewpoint viewpoint;

  g_assert_true (lu_viewpoint_find (&viewpoint, battle->table, whose, NULL));
  view = lu_table_dup_view (battle->table, battle->book, viewpoint);
  return lu_json_exercise (battle->book, view, NULL);
}

#define assert_knows(battle, whose, ...)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *json = dup_view (battle, whose);                                              \
                                                                                                   \
    lu_assert_json (json, __VA_ARGS__);                                                            \
  }                                                                                                \
  G_STMT_END

static gboolean
has_heard (const LuBattle *battle, const char *whose, const char *words)
{
  g_autofree char *json = dup_view (battle, whose);

  return strstr (json, words) != NULL;
}

#define ENEMY "\"name\":\"A\""

static void
test_ideas (void)
{
  g_autoptr (LuBattle) battle = prepare ();

  assert_knows (battle, "red", "idea War is declared.", "red.idea Take the mill.", "blue.idea null",
                "blue.armed null", "red.armed 1150");
  assert_knows (battle, "blue", "idea War is declared.", "blue.idea Hold the mill.",
                "red.idea null");
  lu_assert_shows (battle, "red.idea Take the mill.", "blue.idea Hold the mill.");
}

static void
test_spoken_orders (void)
{
  g_autoptr (LuBattle) battle = prepare ();

  lu_trial_play (battle, "rule knowledge leader", "order Chief Cornet Ride north.",
                 "tell blue Expect no help.", "commence");
  assert_knows (battle, "Cornet", "messages.0.text Ride north.", "messages.0.state delivered");
  assert_knows (battle, "blue", "messages.0.text Expect no help.", "messages.0.from null");
  g_assert_false (has_heard (battle, "blue", "Ride north"));
  g_assert_false (has_heard (battle, "red", "Expect no help"));
}

static void
test_range_of_sight (void)
{
  g_autoptr (LuBattle) battle = commence ("side");

  lu_trial_play (battle, "correct scouts to 1000 4999");
  g_assert_false (has_heard (battle, "red", ENEMY));
  lu_trial_play (battle, "correct scouts to 1000 5000");
  assert_knows (battle, "red", "A.side blue", "A.strength 500", "A.y 252000", "A.in_sight true");
  assert_knows (battle, "blue", "A.kind cavalry", "A.strength 150");
  g_assert_false (has_heard (battle, "red", "rifles"));
  g_assert_false (has_heard (battle, "red", "Colonel"));
}

static void
test_ground_hides (gconstpointer feature)
{
  g_autoptr (LuBattle) battle = commence ("side");

  lu_trial_record_printf (battle, "%s screen 0 6000 2000 6000 2000 6300 0 6300",
                          (const char *) feature);
  lu_trial_play (battle, "correct scouts to 1000 5600");
  g_assert_false (has_heard (battle, "red", ENEMY));
  lu_trial_play (battle, "correct scouts to 2600 6500");
  g_assert_true (has_heard (battle, "red", ENEMY));
}

static guint
count_features (const LuBattle *battle, LuSide side)
{
  g_autoptr (LuTable) view =
      lu_table_dup_view (battle->table, battle->book, (LuViewpoint){ NULL, side, TRUE });

  return view->country->features->len;
}

static void
test_trenches (void)
{
  g_autoptr (LuBattle) battle = prepare ();

  lu_trial_play (battle, "trench works 900 7000 1100 7000", "commence",
                 "correct scouts to 1000 6400");
  g_assert_cmpuint (count_features (battle, LU_SIDE_BLUE), ==, 1);
  g_assert_cmpuint (count_features (battle, LU_SIDE_RED), ==, 0);
  g_assert_false (has_heard (battle, "red", ENEMY));

  lu_trial_play (battle, "engage rifles against scouts");
  g_assert_true (has_heard (battle, "red", ENEMY));
  lu_trial_play (battle, "correct scouts to 1000 6550");
  g_assert_cmpuint (count_features (battle, LU_SIDE_RED), ==, 1);
}

static void
test_last_seen (void)
{
  g_autoptr (LuBattle) battle = commence ("side");

  lu_trial_play (battle, "correct scouts to 1000 5200", "march rifles via 1000 7900", "end", "end",
                 "lose 300 of rifles");
  lu_assert_shows (battle, "rifles.y 280800");
  assert_knows (battle, "red", "A.y 257760", "A.seen 482", "A.in_sight false", "A.strength 500");
}

static void
test_reveal_and_withhold (void)
{
  g_autoptr (LuBattle) battle = commence ("side");

  lu_trial_play (battle, "correct scouts to 1000 6000", "withhold rifles", "end");
  g_assert_false (has_heard (battle, "red", "blue\",\"kind"));
  assert_knows (battle, "red", "news []");
  g_assert_true (has_heard (battle, "blue", ENEMY));
  lu_trial_play (battle, "withhold rifles remove");
  assert_knows (battle, "red", "A.seen 485", "A.in_sight true");

  lu_trial_play (battle, "reveal foot");
  assert_knows (battle, "blue", "B.y 36000", "B.strength 1000", "B.in_sight false");
}

static void
test_by_leader (void)
{
  g_autoptr (LuBattle) battle = commence ("leader");

  lu_trial_play (battle, "correct scouts to 1000 5500", "report Cornet Chief Infantry ahead.");
  lu_assert_shows (battle, "messages.0.from Cornet", "messages.0.to Chief", "messages.0.sent 480",
                   "messages.0.due 495");
  g_assert_true (has_heard (battle, "Cornet", ENEMY));

  lu_trial_play (battle, "correct rifles to 1200 7000", "run 14");
  g_assert_false (has_heard (battle, "Chief", ENEMY));
  g_assert_false (has_heard (battle, "Chief", "Infantry ahead"));
  assert_knows (battle, "Chief", "scouts.y 144000", "scouts.in_sight false");

  lu_trial_play (battle, "run");
  assert_knows (battle, "Chief", "time 495", "A.x 36000", "A.seen 480", "scouts.y 198000",
                "messages.0.text Infantry ahead.");
  assert_knows (battle, "red", "leader Chief", "A.x 36000");
  assert_knows (battle, "Cornet", "A.x 43200", "messages.0.state riding");
}

static void
test_withheld_from_a_report (void)
{
  g_autoptr (LuBattle) battle = commence ("leader");

  lu_trial_play (battle, "correct scouts to 1000 5500", "report Cornet Chief Here.",
                 "withhold rifles", "run");
  assert_knows (battle, "Chief", "messages.0.text Here.");
  g_assert_false (has_heard (battle, "Chief", ENEMY));
}

static void
test_under_fire (void)
{
  g_autoptr (LuBattle) battle = commence ("side");

  lu_trial_play (battle, "correct foot to 1000 6100", "engage foot against rifles");
  g_assert_false (has_heard (battle, "blue", "under fire"));
  lu_trial_play (battle, "end");
  assert_knows (battle, "blue", "news.1.time 481");
  g_assert_true (has_heard (battle, "blue", "rifles: under fire"));
  g_assert_false (has_heard (battle, "red", "under fire"));
}

static void
test_orders_carry_no_map (void)
{
  g_autoptr (LuBattle) battle = commence ("leader");

  lu_trial_play (battle, "reveal rifles for Chief", "order Chief Cornet Come back.", "run");
  g_assert_true (has_heard (battle, "Chief", ENEMY));
  assert_knows (battle, "Cornet", "time 490", "messages.0.text Come back.");
  g_assert_false (has_heard (battle, "Cornet", ENEMY));
}

/* Not even by a report that is on its way, and has the old name in it. */
static void
test_new_name_is_no_news (void)
{
  g_autoptr (LuBattle) plain = commence ("leader");
  g_autoptr (LuBattle) renamed = commence ("leader");
  LuBattle *battles[] = { plain, renamed };

  for (guint i = 0; i < G_N_ELEMENTS (battles); i++)
    lu_trial_play (battles[i], "correct scouts to 1000 6000",
                   "report Cornet Chief Infantry ahead.");
  lu_trial_play (renamed, "refit rifles called guards");
  lu_trial_play (plain, "run", "reveal rifles for Chief");
  lu_trial_play (renamed, "run", "reveal guards for Chief");
  for (const char *const *whose = LU_LIST ("Chief", "Cornet"); *whose != NULL; whose++)
    {
      g_autofree char *expected = dup_view (plain, *whose);
      g_autofree char *view = dup_view (renamed, *whose);

      lu_assert_contains (view, ENEMY);
      g_assert_cmpstr (view, ==, expected);
    }
}

static void
test_messenger (void)
{
  g_autoptr (LuBattle) battle = commence ("side");

  lu_assert_rejects (battle, "order Chief Colonel Surrender.", "of his side");
  lu_trial_play (battle, "stream river 0 2500 8000 2500 width 20",
                 "bridge arch 2980 2450 3020 2550", "order Chief Cornet Wait.");
  lu_assert_shows (battle, "messages.0.due 497");
  lu_trial_play (battle, "intercept 1", "run 20");
  lu_assert_shows (battle, "messages.0.state lost");
  g_assert_false (has_heard (battle, "red", "Wait."));
  lu_trial_play (battle, "deliver 1 minutes 3", "run");
  assert_knows (battle, "red", "time 503", "messages.0.text Wait.");
  lu_assert_rejects (battle, "intercept 1", "already been delivered");
}

static void
test_what_falls_due (void)
{
  g_autoptr (LuBattle) battle = commence ("side");
  g_autoptr (GArray) due = NULL;
  const LuDue *items;

  lu_trial_play (battle, "march foot by 0 160", "order Chief Cornet Wait.");
  due = lu_battle_list_due (battle);
  items = (const LuDue *) (gconstpointer) due->data;
  g_assert_cmpuint (due->len, ==, 2);
  g_assert_true (items[0].time == 482 && items[0].when == LU_DUE_IN_MOVE);
  lu_assert_contains (items[0].text, "foot");
  g_assert_true (items[1].time == 490 && items[1].when == LU_DUE_LATER && items[1].message == 1);
  lu_assert_shows (battle, "time 480", "foot.y 36000");
}

static void
test_sightings_are_summed_up (void)
{
  g_autoptr (LuBattle) battle = commence ("leader");
  g_autoptr (GArray) due = NULL;

  lu_trial_play (battle, "correct foot to 1200 6000", "correct scouts to 1000 6000",
                 "muster blue gun guns 6 at 1500 7000");
  due = lu_battle_list_due (battle);
  g_assert_cmpuint (due->len, ==, 2);
  LU_FOREACH (const LuDue, item, due)
    {
      g_assert_cmpuint (item->sighted->len, ==, 2);
      lu_assert_contains (item->text, g_str_has_prefix (item->text, "Colonel")
                                          ? "Colonel sights foot and scouts."
                                          : "Cornet sights rifles and guns.");
    }
}

static void
test_stages (void)
{
  g_autoptr (LuBattle) battle = commence ("side");
  g_autoptr (GArray) stages = NULL;

  lu_trial_play (battle, "march foot by 0 2000", "run 12");
  stages = lu_battle_list_stages (battle);
  g_assert_cmpuint (stages->len, ==, 4);
  for (int i = 0; i < 4; i++)
    {
      const LuExercise *then = g_array_index (stages, LuStage, i).table->exercise;
      int minutes = MIN (5 * i, 12);

      g_assert_cmpint (then->now, ==, 480 + minutes);
      g_assert_cmpfloat_with_epsilon (lu_body_centre (lu_exercise_find_body (then, "foot")).y,
                                      (1000 + 80 * minutes) * LU_YARD, 0.1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/KS-1/ideas", test_ideas);
  g_test_add_func ("/clause/KS-1/spoken-orders", test_spoken_orders);
  g_test_add_func ("/clause/KS-4/range-of-sight", test_range_of_sight);
  g_test_add_data_func ("/clause/KS-4/hidden-by/hill", "hill", test_ground_hides);
  g_test_add_data_func ("/clause/KS-4/hidden-by/wood", "wood", test_ground_hides);
  g_test_add_data_func ("/clause/KS-4/hidden-by/village", "village", test_ground_hides);
  g_test_add_func ("/clause/KS-4/trenches", test_trenches);
  g_test_add_func ("/clause/KS-4/last-seen", test_last_seen);
  g_test_add_func ("/clause/KS-4/reveal-and-withhold", test_reveal_and_withhold);
  g_test_add_func ("/clause/KS-4/by-leader", test_by_leader);
  g_test_add_func ("/clause/KS-4/withheld-from-a-report", test_withheld_from_a_report);
  g_test_add_func ("/clause/KS-4/under-fire", test_under_fire);
  g_test_add_func ("/clause/KS-4/orders-carry-no-map", test_orders_carry_no_map);
  g_test_add_func ("/clause/KS-4/new-name-is-no-news", test_new_name_is_no_news);
  g_test_add_func ("/messages/messenger", test_messenger);
  g_test_add_func ("/messages/what-falls-due", test_what_falls_due);
  g_test_add_func ("/messages/sightings-are-summed-up", test_sightings_are_summed_up);
  g_test_add_func ("/debrief/stages", test_stages);
  return g_test_run ();
}
