/* The clock, with time as an argument. */
#include "battle/lu-clock-account.h"
#include "lu-trial.h"

#define HOUR 3600

/* Red has seven minutes, and Blue two. */
static LuBattle *
two_armies (void)
{
  return lu_trial_new ("put red infantry r 110", "put red gun g 3", "put blue cavalry b 31",
                       "begin red");
}

static void
give_at (LuBattle *battle, int second, const char *order)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LuOutcome) outcome =
      lu_battle_give (battle, order, LU_MODE_STRICT, LU_TRIAL_TIME + second, &error);

  g_assert_no_error (error);
  g_assert_false (outcome->refused);
}

static LuClock
read_at (const LuBattle *battle, int second)
{
  return lu_clock_read (&battle->clock, LU_TRIAL_TIME + second);
}

/* What a watcher calls, with the time then left, until the clock stops. */
static char *
dup_calls (const LuBattle *battle)
{
  LuClock clock = battle->clock;
  LuTiming timing = battle->book->get_timing (battle->table, clock.side);
  GString *calls = g_string_new (NULL);

  while (clock.running)
    {
      LuCall call = lu_clock_watch (&clock, &timing, clock.time + 1);
      g_autofree char *phase = NULL;

      clock = lu_clock_read (&clock, clock.time + 1);
      phase = lu_account_of_phase (&clock, &timing, battle->table);
      if (call != LU_CALL_NONE)
        g_string_append_printf (calls, "[%d %s]", clock.left, phase);
    }
  return g_string_free (calls, FALSE);
}

static void
assert_calls (const LuBattle *battle, const char *expected)
{
  g_autofree char *calls = dup_calls (battle);

  g_assert_cmpstr (calls, ==, expected);
}

static void
test_allowance (void)
{
  g_autoptr (LuBattle) battle = two_armies ();

  lu_assert_shows (battle, "clock.phase off", "clock.allowance 420");
  lu_trial_play (battle, "clock start");
  lu_assert_shows (battle, "clock.phase move", "clock.side red", "clock.left 420",
                   "clock.running true");

  /* Blue's time is for the men that he has when he is told to go. */
  lu_trial_play (battle, "end");
  lu_assert_shows (battle, "clock.allowance 120");
  lu_trial_play (battle, "lose blue 1 cavalry", "clock start");
  lu_assert_shows (battle, "clock.side blue", "clock.left 60");
}

static void
test_largest_command (void)
{
  g_autoptr (LuBattle) battle = two_armies ();

  lu_trial_play (battle, "command Anne r1-r80", "command Bertie r81-r110 g", "clock start");
  lu_assert_shows (battle, "clock.left 240", "r1.command Anne");
}

static void
test_warnings (void)
{
  g_autoptr (LuBattle) battle = two_armies ();

  lu_trial_play (battle, "clock start");
  assert_calls (battle, "[120 2 minutes left][60 1 minute left][30 30 seconds left][0 Time!]");
  lu_trial_play (battle, "end");
  assert_calls (battle, "[0 Interval over]");

  /* A move of two minutes does not begin with a warning. */
  lu_trial_play (battle, "clock start");
  assert_calls (battle, "[60 1 minute left][30 30 seconds left][0 Time!]");
  lu_trial_play (battle, "rule first-warning 10", "rule second-warning 0");
  assert_calls (battle, "[30 30 seconds left][10 10 seconds left][0 Time!]");
}

static void
test_interval (void)
{
  g_autoptr (LuBattle) battle = two_armies ();

  lu_trial_play (battle, "end", "end");
  lu_assert_shows (battle, "clock.phase off");
  lu_trial_play (battle, "clock start", "end");
  lu_assert_shows (battle, "clock.phase interval", "clock.side blue", "clock.left 240",
                   "clock.running true");
  lu_trial_play (battle, "clock interval 5");
  lu_assert_shows (battle, "clock.side blue", "clock.left 300");
  lu_trial_play (battle, "rule interval-minutes 5", "clock start", "end");
  lu_assert_shows (battle, "clock.side red", "clock.move 3", "clock.left 300");
  lu_trial_play (battle, "finish draw");
  lu_assert_shows (battle, "clock.phase off", "clock.running false");
}

static void
test_one_key (void)
{
  static const LuClockDeed deeds[] = { LU_CLOCK_DO_START, LU_CLOCK_DO_PAUSE, LU_CLOCK_DO_RESUME };
  g_autoptr (LuBattle) battle = two_armies ();
  LuClock clock;

  for (guint i = 0; i < G_N_ELEMENTS (deeds); i++)
    {
      g_autofree char *order = g_strconcat ("clock ", lu_clock_deed_words[deeds[i]], NULL);

      g_assert_cmpint (lu_clock_get_next_deed (&battle->clock), ==, deeds[i]);
      lu_trial_play (battle, order);
    }
  clock = read_at (battle, 425);
  g_assert_true (lu_clock_is_up (&clock));
  g_assert_cmpint (lu_clock_get_next_deed (&clock), ==, LU_CLOCK_DO_INTERVAL);

  /* Running out of time ends no move. */
  give_at (battle, 425, "clock interval");
  lu_assert_shows (battle, "to_move red", "clock.side blue");
  g_assert_cmpint (lu_clock_get_next_deed (&battle->clock), ==, LU_CLOCK_DO_START);
}

static void
test_pause_and_reopen (void)
{
  g_autoptr (LuBattle) battle = two_armies ();
  g_autoptr (LuBattle) reopened = NULL;

  give_at (battle, 0, "clock start");
  give_at (battle, 290, "clock pause");
  reopened = lu_trial_reopen (battle);
  g_assert_cmpint (read_at (reopened, HOUR).left, ==, 130);
  g_assert_false (read_at (reopened, HOUR).running);
  give_at (reopened, HOUR, "clock resume");
  g_assert_cmpint (read_at (reopened, HOUR + 10).left, ==, 120);
}

static void
test_sleep (void)
{
  g_autoptr (LuBattle) battle = two_armies ();
  g_autoptr (LuBattle) reopened = NULL;
  LuTiming timing = battle->book->get_timing (battle->table, LU_SIDE_RED);

  give_at (battle, 0, "clock start");
  give_at (battle, 100, "note the lid is shut");
  g_assert_cmpint (lu_clock_watch (&battle->clock, &timing, LU_TRIAL_TIME + HOUR), ==,
                   LU_CALL_SLEPT);
  g_assert_cmpint (lu_clock_watch (&battle->clock, &timing, LU_TRIAL_TIME - HOUR), ==,
                   LU_CALL_SLEPT);

  /* For the command line nobody watches, so it runs on unless it has plainly been forgotten. */
  reopened = lu_trial_reopen (battle);
  g_assert_cmpint (read_at (reopened, 160).left, ==, 260);
  g_assert_cmpint (read_at (reopened, -HOUR).left, ==, 320);
  give_at (reopened, HOUR, "note the lid is opened");
  lu_assert_shows (reopened, "clock.left 320", "clock.running false", "to_move red");
}

static void
test_not_undone (void)
{
  g_autoptr (LuBattle) battle = two_armies ();
  guint entries = battle->journal->len;

  give_at (battle, 0, "clock start");
  g_assert_cmpuint (battle->journal->len, ==, entries);
  give_at (battle, 228, "end");
  give_at (battle, 230, "undo");
  lu_assert_shows (battle, "to_move red", "clock.phase interval", "clock.left 238");
  give_at (battle, 240, "end");
  lu_assert_shows (battle, "clock.side blue", "clock.left 228");

  give_at (battle, 241, "undo");
  give_at (battle, 242, "clock back");
  lu_assert_shows (battle, "clock.side red", "clock.left 192", "clock.running false");
  give_at (battle, 243, "redo");
  lu_assert_shows (battle, "clock.side blue", "clock.phase ready");
}

static void
test_ahead_of_the_log (void)
{
  g_autoptr (LuBattle) battle = two_armies ();

  lu_trial_play (battle, "clock start", "clock interval", "clock start", "clock interval");
  give_at (battle, 0, "clock start");
  g_assert_cmpint (lu_clock_get_lead (&battle->clock, battle->table), ==, 2);
  give_at (battle, 10, "end");
  give_at (battle, 20, "end");
  lu_assert_shows (battle, "clock.phase move", "clock.side red", "clock.move 2", "clock.left 400");
  give_at (battle, 30, "end");
  lu_assert_shows (battle, "clock.phase interval", "clock.side blue");
}

static void
test_jump (void)
{
  g_autoptr (LuBattle) battle = two_armies ();

  lu_trial_play (battle, "clock start", "amend 4 begin red move 5");
  lu_assert_shows (battle, "clock.phase ready", "clock.move 5", "clock.running false");
}

static void
test_orders (void)
{
  g_autoptr (LuBattle) battle = two_armies ();

  lu_assert_rejects (battle, "clock pause", "not been started");
  lu_assert_rejects (battle, "clock wind", "start | pause");
  lu_assert_rejects (battle, "clock set", "needs a time");
  lu_assert_rejects (battle, "clock stop 5", "takes no time");
  lu_assert_rejects (battle, "clock back", "not ahead");
  lu_assert_rejects (battle, "clock start 2:1", "not a time");
  lu_assert_rejects (battle, "clock start 2:60", "not a time");
  lu_assert_rejects (battle, "clock start +", "not a time");
  lu_assert_rejects (battle, "clock start 99999999999", "not a time");
  lu_assert_rejects (battle, "insert 4 clock start", "cannot be ordered here");
  lu_assert_shows (battle, "clock.phase off");

  lu_trial_play (battle, "clock set 2:10");
  lu_assert_shows (battle, "clock.left 130", "clock.running false");
  lu_trial_play (battle, "CLOCK Resume", "clock set +1", "clock set -0:05");
  lu_assert_shows (battle, "clock.left 185", "clock.running true");
  lu_trial_play (battle, "clock set -9");
  lu_assert_shows (battle, "clock.left 0", "clock.running false");
  lu_trial_play (battle, "undo");
  lu_assert_rejects (battle, "clock start", "No move is in play");
}

static void
test_sample (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "files", "format-1-clock.xml", NULL);
  g_autofree char *log = NULL;
  g_autoptr (LuBattle) battle = NULL;

  g_assert_true (g_file_get_contents (path, &log, NULL, NULL));
  battle = lu_trial_read_log (log, NULL);
  g_assert_nonnull (battle);
  lu_assert_shows (battle, "clock.phase interval", "clock.side blue", "clock.left 240",
                   "clock.running true");
  g_assert_cmpint (lu_clock_read (&battle->clock, battle->clock.time + 40).left, ==, 200);
  lu_trial_play (battle, "undo", "clock back");
  lu_assert_shows (battle, "clock.side red", "clock.left 130");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clause/LW-8/clock-allowance", test_allowance);
  g_test_add_func ("/clause/LW-8/clock-warnings", test_warnings);
  g_test_add_func ("/clause/LW-8/clock-interval", test_interval);
  g_test_add_func ("/clause/LW-35/clock-follows-largest-command", test_largest_command);
  g_test_add_func ("/clock/one-key", test_one_key);
  g_test_add_func ("/clock/pause-and-reopen", test_pause_and_reopen);
  g_test_add_func ("/clock/sleep", test_sleep);
  g_test_add_func ("/clock/not-undone", test_not_undone);
  g_test_add_func ("/clock/ahead-of-the-log", test_ahead_of_the_log);
  g_test_add_func ("/clock/jump", test_jump);
  g_test_add_func ("/clock/orders", test_orders);
  g_test_add_func ("/clock/sample", test_sample);
  return g_test_run ();
}
