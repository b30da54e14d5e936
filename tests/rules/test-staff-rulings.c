/* KS-5 to KS-10: what is gathered from the map, what is proposed, and what the umpire changes. */
#include "lu-trial.h"

#define YARDS(inches) ((double) (inches) / lu_length_from_inches (LU_YARD))

/* Blue's rifles look south from 2000 2000, and Red's foot look at them from 200 yards. */
static LuBattle *
confront (const char *ground, int attackers, int defenders)
{
  LuBattle *battle = lu_trial_new ("rules kriegsspiel", "floor 4000 3000", "time 8:00", ground,
                                   "muster red gun battery 6 at 2100 1600");

  lu_trial_record_printf (battle, "muster red infantry foot %d at 2000 1800 width 200", attackers);
  lu_trial_record_printf (battle, "muster blue infantry rifles %d at 2000 2000 width 200",
                          defenders);
  lu_trial_play (battle, "commence");
  return battle;
}

#define TRENCH "trench works 1880 2000 2120 2000"
#define VILLAGE "village hamlet 1850 1980 2150 1980 2150 2200 1850 2200"
#define OPEN "note Bare ground."

static const LuFinding *
rule (LuBattle *battle, const char *order)
{
  GArray *findings;

  lu_trial_play (battle, order);
  findings = battle->table->exercise->findings;
  return &g_array_index (findings, LuFinding, findings->len - 1);
}

#define assert_finding(finding, want_clause, want_success, lost, killed)                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const LuFinding *found = (finding);                                                            \
                                                                                                   \
    g_assert_cmpstr (found->clause, ==, want_clause);                                              \
    g_assert_cmpint (found->success, ==, want_success);                                            \
    g_assert_cmpint (found->attacker_loss, ==, lost);                                              \
    g_assert_cmpint (found->defender_loss, ==, killed);                                            \
  }                                                                                                \
  G_STMT_END

static const LuBody *
find (const LuBattle *battle, const char *name)
{
  return lu_exercise_find_body (battle->table->exercise, name);
}

static void
assert_reason (const LuBattle *battle, const LuFinding *finding, const char *part)
{
  g_autoptr (GPtrArray) reasons = battle->book->staff->explain_finding (finding);
  g_autofree char *text = NULL;

  g_ptr_array_add (reasons, NULL);
  text = g_strjoinv (" ", (char **) reasons->pdata);
  lu_assert_contains (text, part);
}

typedef struct
{
  const char *name;
  const char *ground;
  int minutes, attackers; /* against 200 */
  gboolean success;
  int attacker_loss, defender_loss;
} Cell;

static const Cell cells[] = {
  { "entrenched/artillery/at-the-odds", TRENCH, 15, 600, TRUE, 150, 50 },
  { "entrenched/artillery/a-man-short", TRENCH, 15, 599, FALSE, 200, 0 },
  { "entrenched/artillery/a-minute-short", TRENCH, 14, 600, FALSE, 200, 0 },
  { "entrenched/without/at-the-odds", TRENCH, 0, 800, TRUE, 200, 50 },
  { "entrenched/without/a-man-short", TRENCH, 0, 799, FALSE, 266, 0 },
  { "posted/artillery/at-the-odds", VILLAGE, 15, 400, TRUE, 67, 50 },
  { "posted/artillery/a-man-short", VILLAGE, 15, 399, FALSE, 100, 0 },
  { "posted/artillery/a-minute-short", VILLAGE, 14, 400, FALSE, 100, 0 },
  { "posted/without/at-the-odds", VILLAGE, 0, 600, TRUE, 100, 50 },
  { "posted/without/a-man-short", VILLAGE, 0, 599, FALSE, 150, 0 },
};

/* On the map, with the guns really firing, and again from the numbers alone. */
static void
test_cell (gconstpointer data)
{
  const Cell *cell = data;
  g_autoptr (LuBattle) battle = confront (cell->ground, cell->attackers, 200);
  LuOdds odds = { .men = { cell->attackers, 200 },
                  .position = g_str_equal (cell->ground, TRENCH) ? LU_POSITION_ENTRENCHED
                                                                 : LU_POSITION_POSTED,
                  .artillery = cell->minutes };
  LuSettlement settlement = { 0 };
  const LuFinding *finding;

  lu_trial_play (battle, "engage battery against rifles");
  if (cell->minutes > 0)
    lu_trial_record_printf (battle, "run %d", cell->minutes);
  finding = rule (battle, "assault foot against rifles");
  assert_finding (finding, "KS-5", cell->success, cell->attacker_loss, cell->defender_loss);
  g_assert_cmpint (finding->position, ==, odds.position);
  g_assert_cmpint (finding->artillery, ==, cell->minutes);
  g_assert_cmpint (find (battle, "foot")->strength, ==, cell->attackers - cell->attacker_loss);
  g_assert_cmpint (find (battle, "rifles")->strength, ==, 200 - cell->defender_loss);

  g_assert_true (battle->book->calculators->settle (&odds, lu_side_words, &settlement, NULL));
  g_assert_cmpint (settlement.winner, ==, cell->success ? LU_RESULT_RED : LU_RESULT_BLUE);
  g_assert_cmpint (settlement.lost[LU_SIDE_RED], ==, cell->attacker_loss);
  g_assert_cmpint (settlement.lost[LU_SIDE_BLUE], ==, cell->defender_loss);
  g_free (settlement.words);
}

static void
test_halves_round_up (void)
{
  g_autoptr (LuBattle) battle = confront (TRENCH, 402, 10);

  assert_finding (rule (battle, "assault foot against rifles"), "KS-5", TRUE, 101, 3);
}

static void
test_command_and_discipline (void)
{
  g_autoptr (LuBattle) battle = confront (TRENCH, 900, 200);
  const LuFinding *finding = rule (battle, "assault foot against rifles set commanded no");

  assert_finding (finding, "KS-5", FALSE, 300, 0);
  assert_reason (battle, finding, "not well commanded");
  lu_trial_play (battle, "undo");
  finding = rule (battle, "assault foot against rifles set discipline no");
  assert_finding (finding, "KS-5", FALSE, 300, 0);
  assert_reason (battle, finding, "fire discipline");
}

static void
test_odds_never_flatter (void)
{
  g_autoptr (LuBattle) battle = confront (TRENCH, 3999, 1000);

  assert_reason (battle, rule (battle, "assault foot against rifles"), "3.99 to 1");
}

static void
test_overruling (void)
{
  g_autoptr (LuBattle) battle = confront (TRENCH, 600, 200);
  const LuFinding *finding = rule (battle, "assault foot against rifles set result success");

  assert_finding (finding, "KS-5", TRUE, 150, 50);
  g_assert_false (finding->proposed);
  assert_reason (battle, finding, "all the same");
  lu_trial_play (battle, "undo");
  assert_finding (rule (battle, "assault foot against rifles set position posted"), "KS-5", TRUE,
                  100, 50);
  lu_trial_play (battle, "undo");
  assert_finding (rule (battle, "assault foot against rifles set defender-loss 12"), "KS-5", FALSE,
                  200, 12);
  lu_assert_shows (battle, "rifles.strength 188", "blue.dead 12", "red.dead 200");
}

static void
test_refusals (void)
{
  g_autoptr (LuBattle) battle = confront (TRENCH, 600, 200);

  lu_assert_rejects (battle, "assault foot against rifles set defender-loss 201", "more men");
  lu_assert_rejects (battle, "assault foot against rifles set weather fine", "weather");
  lu_assert_rejects (battle, "assault foot against battery", "same side");
  lu_assert_rejects (battle, "assault battery against rifles", "Guns do not attack");
  lu_trial_play (battle, "correct foot to 2000 1700");
  lu_assert_legal (battle, "assault foot against rifles");
  lu_trial_play (battle, "correct foot to 2000 1699");
  lu_assert_faults (battle, "assault foot against rifles", "no-contact");
}

static void
test_losses_are_shared (void)
{
  g_autoptr (LuBattle) battle = confront (TRENCH, 601, 200);

  lu_trial_play (battle, "muster red infantry second 300 at 1950 1790",
                 "correct battery to 2100 1750");
  assert_finding (rule (battle, "assault foot second battery against rifles"), "KS-5", TRUE, 225,
                  50);
  lu_assert_shows (battle, "foot.strength 451", "second.strength 225", "battery.strength 6");
}

static void
test_pursuit (void)
{
  g_autoptr (LuBattle) battle = confront (TRENCH, 800, 200);
  g_autoptr (LuBattle) easier = confront (VILLAGE, 800, 200);

  g_assert_cmpint (rule (easier, "assault foot against rifles")->pursuit, ==, 10);
  g_assert_cmpint (rule (battle, "assault foot against rifles")->pursuit, ==, 20);
  lu_trial_play (battle, "undo");
  g_assert_cmpint (rule (battle, "assault foot against rifles set attacker-loss 400")->pursuit, ==,
                   30);
  lu_trial_play (battle, "undo");
  g_assert_cmpint (rule (battle, "assault foot against rifles set result failure")->pursuit, ==, 0);
  lu_trial_play (battle, "undo", "assault foot against rifles set pursuit 7");

  lu_assert_faults (battle, "assault foot against rifles", "held");
  lu_trial_play (battle, "march foot via 2000 2600", "run");
  lu_assert_shows (battle, "time 487", "foot.y 72000", "rifles.y 82800");
  lu_trial_play (battle, "run 1");
  g_assert_cmpfloat_with_epsilon (YARDS (find (battle, "foot")->at.y), 2080, 0.01);
}

static void
test_flank (void)
{
  g_autoptr (LuBattle) battle = confront (TRENCH, 201, 200);
  const LuFinding *finding;

  g_assert_false (rule (battle, "assault foot against rifles")->outflanked);
  lu_trial_play (battle, "undo", "correct foot to 1750 2000 facing 2000 2000");
  finding = rule (battle, "assault foot against rifles");
  assert_finding (finding, "KS-7", TRUE, 0, 0);
  g_assert_cmpint (finding->pursuit, ==, 0);
  g_assert_cmpfloat_with_epsilon (YARDS (find (battle, "rifles")->at.x), 2300, 0.01);

  lu_trial_play (battle, "undo", "lose 1 of foot");
  finding = rule (battle, "assault foot against rifles");
  assert_finding (finding, "KS-5", FALSE, 67, 0);
  assert_reason (battle, finding, "not outnumbered");
}

static void
test_meeting (gconstpointer data)
{
  int attackers = GPOINTER_TO_INT (data);
  g_autoptr (LuBattle) battle = confront (OPEN, attackers, 200);
  const LuFinding *finding;
  double red, blue;

  lu_trial_play (battle, "march foot via 2000 2900", "march rifles via 2000 100", "run");
  red = YARDS (find (battle, "foot")->at.y);
  blue = YARDS (find (battle, "rifles")->at.y);
  g_assert_cmpfloat_with_epsilon (blue - red, 100, 0.01);

  finding = rule (battle, "assault foot against rifles");
  assert_finding (finding, "KS-8", attackers > 200, 0, 0);
  g_assert_true (finding->advancing);
  g_assert_cmpfloat_with_epsilon (red - YARDS (find (battle, "foot")->at.y),
                                  attackers < 200 ? 300 : 0, 0.01);
  g_assert_cmpfloat_with_epsilon (YARDS (find (battle, "rifles")->at.y) - blue,
                                  attackers > 200 ? 300 : 0, 0.01);
}

static void
test_defile (void)
{
  g_autoptr (LuBattle) battle = confront ("stream brook 0 1950 4000 1950 width 20", 100, 12);

  lu_trial_play (battle, "bridge arch 1990 1920 2010 1980",
                 "muster red cavalry hussars 300 at 2000 1850");
  assert_finding (rule (battle, "assault hussars against rifles"), "KS-9", FALSE, 0, 0);
  lu_trial_play (battle, "undo");
  assert_finding (rule (battle, "assault hussars against rifles set field-of-fire no"), "KS-5",
                  TRUE, 50, 3);
  lu_trial_play (battle, "undo", "dismount hussars");
  assert_finding (rule (battle, "assault hussars against rifles"), "KS-5", TRUE, 50, 3);
  lu_trial_play (battle, "undo", "mount hussars", "lose 1 of rifles");
  assert_finding (rule (battle, "assault hussars against rifles"), "KS-5", TRUE, 50, 3);
}

static void
test_bayonet (void)
{
  g_autoptr (LuBattle) battle = confront (VILLAGE, 400, 200);
  g_autofree char *log = NULL;
  const LuFinding *finding = rule (battle, "bayonet foot against rifles");
  const int gathered[] = { LU_FAVOUR_NEITHER, LU_FAVOUR_ATTACKER, LU_FAVOUR_NEITHER,
                           LU_FAVOUR_NEITHER, LU_FAVOUR_DEFENDER };

  g_assert_cmpmem (finding->points, sizeof gathered, gathered, sizeof gathered);
  assert_finding (finding, "KS-10", FALSE, 0, 0);

  lu_trial_play (battle, "undo", "engage battery against rifles", "run 5");
  finding = rule (battle, "bayonet foot against rifles");
  g_assert_cmpint (finding->points[0], ==, LU_FAVOUR_ATTACKER);
  assert_finding (finding, "KS-10", TRUE, 0, 0);

  lu_trial_play (battle, "undo");
  finding = rule (battle, "bayonet foot against rifles set conduct defender attacker-loss 30");
  assert_finding (finding, "KS-10", FALSE, 30, 0);
  assert_reason (battle, finding, "The defender has conducted the fight better.");
  log = lu_trial_dup_log (battle);
  lu_assert_contains (log, "conduct=\"defender\"");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      g_autofree char *path = g_strconcat ("/clause/KS-5/", cells[i].name, NULL);

      g_test_add_data_func (path, &cells[i], test_cell);
    }
  g_test_add_func ("/clause/KS-5/halves-round-up", test_halves_round_up);
  g_test_add_func ("/clause/KS-5/command-and-discipline", test_command_and_discipline);
  g_test_add_func ("/clause/KS-5/odds-never-flatter", test_odds_never_flatter);
  g_test_add_func ("/clause/KS-5/overruling", test_overruling);
  g_test_add_func ("/clause/KS-5/refusals", test_refusals);
  g_test_add_func ("/clause/KS-5/losses-are-shared", test_losses_are_shared);
  g_test_add_func ("/clause/KS-6/pursuit", test_pursuit);
  g_test_add_func ("/clause/KS-7/flank", test_flank);
  g_test_add_data_func ("/clause/KS-8/stronger", GINT_TO_POINTER (201), test_meeting);
  g_test_add_data_func ("/clause/KS-8/equal", GINT_TO_POINTER (200), test_meeting);
  g_test_add_data_func ("/clause/KS-8/weaker", GINT_TO_POINTER (199), test_meeting);
  g_test_add_func ("/clause/KS-9/defile", test_defile);
  g_test_add_func ("/clause/KS-10/bayonet", test_bayonet);
  return g_test_run ();
}
