/* The example of Hook's Farm goes as chapter IV of Little Wars tells it. */
#include "lu-example.h"
#include "lu-files.h"
#include "lu-trial.h"

/* Goes back, or on, to the end of @side's @move. */
static void
seek_end (LuBattle *battle, LuSide side, int move)
{
  lu_battle_seek (battle, battle->live->len);
  LU_FOREACH (const LuLine, line, battle->lines)
    if (line->move == move && line->to_move == side && g_str_has_prefix (line->entry->order, "end"))
      {
        lu_battle_seek (battle, line->number);
        return;
      }
  g_assert_not_reached ();
}

/* The first event of @type in the last entry. */
static const LuEvent *
get_event (const LuBattle *battle, LuEventType type)
{
  const LuEntry *entry = battle->live->pdata[battle->cursor - 1];

  LU_FOREACH (const LuEvent, event, entry->events)
    if (event->type == type)
      return event;
  g_assert_not_reached ();
}

static int
count_events (const LuBattle *battle, LuEventType type)
{
  int count = 0;

  LU_FOREACH (const LuLine, line, battle->lines)
    LU_FOREACH (const LuEvent, event, line->entry->events)
      count += event->type == type;
  return count;
}

static void
assert_red_isolated (const LuMeleeSum *sum, int red, int blue, int dead, int taken)
{
  g_assert_cmpint (sum->men[LU_SIDE_RED], ==, red);
  g_assert_cmpint (sum->men[LU_SIDE_BLUE], ==, blue);
  g_assert_cmpint (sum->support, <, sum->needed);
  g_assert_cmpint (sum->dead[LU_SIDE_RED], ==, dead);
  g_assert_cmpint (sum->dead[LU_SIDE_BLUE], ==, dead);
  g_assert_cmpint (sum->taken[LU_SIDE_RED], ==, taken);
  g_assert_cmpint (sum->taken[LU_SIDE_BLUE], ==, 0);
}

static void
test_putting_down (void)
{
  g_autoptr (LuBattle) battle = lu_example_play ();

  lu_battle_seek (battle, battle->base);
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      LuCensus census = lu_table_count (battle->table, side);

      g_assert_cmpint (census.pieces[LU_KIND_INFANTRY][LU_STATE_ARMED], ==, 48);
      g_assert_cmpint (census.pieces[LU_KIND_CAVALRY][LU_STATE_ARMED], ==, 25);
      g_assert_cmpint (lu_census_guns (&census), ==, 3);
    }
}

/* No fault, no correction, no simulated shot, and no move ends with a reminder. */
static void
test_fair_play (void)
{
  g_autoptr (LuBattle) battle = lu_example_play ();

  g_assert_cmpint (count_events (battle, LU_EVENT_PLACE), ==, 0);
  LU_FOREACH (const LuLine, line, battle->lines)
    {
      g_assert_cmpuint (line->entry->faults->len, ==, 0);
      g_assert_false (g_str_has_prefix (line->entry->order, "correct"));
      LU_FOREACH (const LuEvent, event, line->entry->events)
        g_assert_false (event->type == LU_EVENT_SHOT && lu_point_exists (event->rest));

      if (g_str_has_prefix (line->entry->order, "end"))
        {
          g_autoptr (LuTable) table = lu_battle_dup_table_before (battle, line);
          g_autoptr (LuRuling) ruling = lu_battle_preview (battle, table, line->entry->order, NULL);

          g_assert_cmpuint (ruling->notes->len, ==, 0);
        }
    }
}

static void
test_opening_fire (void)
{
  g_autoptr (LuBattle) battle = lu_example_play ();

  seek_end (battle, LU_SIDE_RED, 2);
  g_assert_cmpint (count_events (battle, LU_EVENT_SHOT), ==, 0);
  seek_end (battle, LU_SIDE_BLUE, 2);
  lu_assert_shows (battle, "red.dead 3", "blue.dead 0");
}

static void
test_cavalry_melee (void)
{
  g_autoptr (LuBattle) battle = lu_example_play ();
  const LuMeleeSum *sum;

  seek_end (battle, LU_SIDE_RED, 3);
  g_assert_cmpint (count_events (battle, LU_EVENT_MELEE), ==, 1);
  sum = &get_event (battle, LU_EVENT_MELEE)->melee;
  assert_red_isolated (sum, 18, 21, 15, 3);
  g_assert_cmpint (sum->support, ==, 2);
  g_assert_cmpint (sum->needed, ==, 9);
  g_assert_cmpint (
      lu_table_count (battle->table, LU_SIDE_BLUE).pieces[LU_KIND_CAVALRY][LU_STATE_ARMED], ==, 8);
  lu_assert_shows (battle, "BG1.in_action true", "BG2.in_action false", "BG3.in_action false");

  seek_end (battle, LU_SIDE_BLUE, 3);
  lu_assert_shows (battle, "BG2.in_action true", "BG3.in_action true", "red.prisoner 3");
}

static void
test_lost_gun (void)
{
  g_autoptr (LuBattle) battle = lu_example_play ();

  seek_end (battle, LU_SIDE_BLUE, 4);
  g_assert_cmpint (count_events (battle, LU_EVENT_MELEE), ==, 2);
  assert_red_isolated (&get_event (battle, LU_EVENT_MELEE)->melee, 6, 9, 3, 3);
  lu_assert_shows (battle, "RG3.side red", "red.prisoner 6");

  seek_end (battle, LU_SIDE_BLUE, 5);
  g_assert_cmpint (get_event (battle, LU_EVENT_HOLDER)->change.cause, ==, LU_CAUSE_CAPTURE);
  lu_assert_shows (battle, "RG3.side blue");
}

static void
test_retreat (void)
{
  g_autoptr (LuBattle) battle = lu_example_play ();
  LuCensus red = lu_table_count (battle->table, LU_SIDE_RED);

  g_assert_cmpint (red.pieces[LU_KIND_GUN][LU_STATE_RETIRED], ==, 1);
  g_assert_cmpint (red.pieces[LU_KIND_CAVALRY][LU_STATE_RETIRED], ==, 4);
  g_assert_cmpint (red.pieces[LU_KIND_INFANTRY][LU_STATE_RETIRED], ==, 7);
  g_assert_cmpint (count_events (battle, LU_EVENT_LED_OFF), ==, 3);
  g_assert_cmpstr (get_event (battle, LU_EVENT_HOLDER)->piece, ==, "RG2");

  seek_end (battle, LU_SIDE_RED, 6);
  lu_assert_shows (battle, "RG2.in_action true");
  seek_end (battle, LU_SIDE_BLUE, 6);
  lu_assert_shows (battle, "RG2.in_action false", "RG2.side red");
}

static void
test_score (void)
{
  g_autoptr (LuBattle) played = lu_example_play ();
  g_autoptr (LuBattle) battle = lu_trial_reopen (played);

  /* Red: a gun, 4 horse, 7 foot. Blue: victory, 5 guns, 5 horse, 34 foot. Each: 6 prisoners. */
  lu_assert_shows (battle, "result blue", "decided blue", "red.guns 1", "blue.guns 5",
                   "red.prisoner 6", "red.freed 0", "red.points 26", "blue.points 194.5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/example/putting-down", test_putting_down);
  g_test_add_func ("/example/fair-play", test_fair_play);
  g_test_add_func ("/example/opening-fire", test_opening_fire);
  g_test_add_func ("/example/cavalry-melee", test_cavalry_melee);
  g_test_add_func ("/example/lost-gun", test_lost_gun);
  g_test_add_func ("/example/retreat", test_retreat);
  g_test_add_func ("/example/score", test_score);
  return g_test_run ();
}
