/* The commands other than "play", and their help. */
#include "lu-program.h"

#include "orders/lu-order.h"

#define BUTTS "put red gun g at 30 20\nput blue cavalry b 5 from 28.3 32 to 31.7 32\n"

static void
test_new_is_empty (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_assert_shows (program, "rules little-wars", "move 0", "result null", "pieces []");
}

static void
test_hooks_farm (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "new farm.xml --scenario hooks-farm --rules little-wars", NULL);
  lu_program_run (program, 2, "play farm.xml", "undo\n");
  lu_program_run (program, 0, "show farm.xml --json --side blue", NULL);
  lu_assert_json (program->out, "red.armed 73", "red.guns 3", "red.points 115.5", "blue.armed 73",
                  "blue.guns 3", "blue.points 115.5");
}

static void
test_scenario_from_a_file (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_scratch_write (program->scratch, "butts.orders", BUTTS);
  lu_program_run (program, 0, "new first.xml --scenario butts.orders", NULL);
  lu_program_run (program, 0, "play first.xml", "rule gun-points 20\nbegin red\nfell b1\n");
  lu_program_run (program, 0, "new return.xml --scenario first.xml", NULL);
  lu_program_run (program, 0, "show return.xml --json", NULL);
  lu_assert_json (program->out, "move 0", "blue.armed 5", "red.points 20");
}

static void
test_show (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "play battle.xml", BUTTS "unit cm\nbegin blue move 3\nfell b1\n");
  lu_program_assert_shows (program, "move 3", "to_move blue", "sides.blue.armed 4",
                           "sides.blue.freed 0", "sides.blue.prisoner 0", "sides.blue.retired 0",
                           "sides.blue.dead 1", "sides.blue.guns 0", "sides.blue.points 6",
                           "pieces.0.name g", "g.side red", "g.kind gun", "g.x 30", "g.y 20",
                           "g.in_action false", "b2.state armed");
  lu_program_run (program, 0, "show battle.xml", NULL);
  lu_assert_contains (program->out, "Move 3: Blue");
  lu_assert_contains (program->out, "g: Out of action: 0 of 4 men");
}

static void
test_numbers_are_orders (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *numbers = NULL;

  lu_program_run (program, 0, "play battle.xml", "unit cm\nrule gun-zone 12.7\n");
  lu_program_run (program, 0, "show battle.xml --numbers", NULL);
  numbers = g_strdup (program->out);
  lu_assert_contains (numbers, "rule gun-zone 5in\n");
  lu_program_run (program, 0, "play battle.xml", numbers);
  lu_program_run (program, 0, "show battle.xml --numbers", NULL);
  g_assert_cmpstr (program->out, ==, numbers);
}

static void
test_predict (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *first = NULL;
  JsonObject *answer;

  lu_program_run (program, 0, "play battle.xml", BUTTS);
  lu_program_run (program, 0, "predict battle.xml G 2ft6 32 --shots 200 --seed 1 --json", NULL);
  first = g_strdup (program->out);
  lu_assert_json (first, "path.0.0 30", "path.0.1 24");
  root = json_from_string (first, NULL);
  answer = json_node_get_object (root);
  g_assert_cmpfloat (json_object_get_double_member (answer, "mean_down"), >=, 0.9);
  g_assert_cmpfloat (
      json_object_get_double_member (json_object_get_object_member (answer, "chance"), "b3"), >,
      0.5);

  lu_program_run (program, 0, "predict battle.xml g 30 32 --shots 200 --seed 1 --json", NULL);
  g_assert_cmpstr (program->out, ==, first);
  lu_program_run (program, 0, "predict battle.xml g 30 32 --shots 200", NULL);
  lu_assert_contains (program->out, "%  b3 (Blue)\n");
  lu_program_run (program, 0, "predict battle.xml g -5inches -1ft --shots 10", NULL);
  lu_assert_contains (program->out, "Men down, on average: 0.00");
}

static void
test_rings (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *first = NULL;

  lu_program_run (program, 0, "rings --shots 300 --seed 1 --json", NULL);
  first = g_strdup (program->out);
  lu_assert_json (first, "rings.0.range 12", "rings.1.range 24", "rings.2.range 36",
                  "rings.4.range 60");
  lu_assert_contains (first, "\"hit\":0.");
  lu_program_run (program, 0, "rings --shots 300 --seed 1 --json", NULL);
  g_assert_cmpstr (program->out, ==, first);
  lu_program_run (program, 0, "rings --shots 300 --seed 2 --json", NULL);
  g_assert_cmpstr (program->out, !=, first);
  lu_program_run (program, 0, "rings --shots 10", NULL);
  lu_assert_contains (program->out, "\n5\u00a0ft: ");
}

static void
test_judge (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "judge wells 11 9 --json", NULL);
  lu_assert_json (program->out, "a.lost 7", "a.prisoner 0", "b.lost 7", "b.prisoner 2", "winner a");
  lu_program_run (program, 0, "judge wells 13 19 --support 6 --json", NULL);
  lu_assert_json (program->out, "a.lost 7", "a.prisoner 6", "b.lost 7", "b.prisoner 0", "winner b");
  lu_program_run (program, 0, "judge wells 13 19 --support 7 --json", NULL);
  lu_assert_json (program->out, "a.lost 13", "a.prisoner 0", "b.lost 13", "winner b");
  lu_program_run (program, 0, "judge wells 5 5 --json", NULL);
  lu_assert_json (program->out, "a.lost 5", "b.lost 5", "winner null");
  lu_program_run (program, 0, "judge wells 20 3", NULL);
  lu_assert_contains (program->out, "Nobody falls. 3 B are taken.");
}

static void
test_judge_with_dice (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "judge sachs 20 14 --json", NULL);
  lu_assert_json (program->out, "a.lost 10", "a.prisoner 0", "b.lost 10", "winner a");
  lu_program_run (program, 0, "judge sachs 9 11 --json", NULL);
  lu_assert_json (program->out, "a.lost 5", "b.lost 6", "winner b");
  lu_program_run (program, 0, "judge sachs 7 7 --json", NULL);
  lu_assert_json (program->out, "a.lost 3", "b.lost 3", "winner null");

  lu_program_run (program, 0, "judge delabar 21 14 --dice 3,5 --json", NULL);
  lu_assert_json (program->out, "a.lost 11", "b.lost 5", "b.prisoner 0", "winner b");
  lu_program_run (program, 0, "judge delabar 10 15 --dice 3,2 --json", NULL);
  lu_assert_json (program->out, "a.lost 0", "b.lost 0", "winner null");
  lu_program_run (program, 0, "judge delabar 10 15 --dice 3,2,6,1", NULL);
  lu_assert_contains (program->out, "A 10 × 6 = 60, B 15 × 1 = 15");

  for (const char *const *command =
           LU_LIST ("judge delabar 10 15", "judge delabar 10 15 --dice 3,7",
                    "judge delabar 10 15 --dice 3", "judge delabar 10 15 --dice 3,3,1,2",
                    "judge sachs 10 15 --dice 3,3", "judge sachs 0 15");
       *command != NULL; command++)
    lu_program_run (program, 2, *command, NULL);
}

static void
test_dice_from_counts (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "new dice.xml --rules basic", NULL);
  lu_program_run (program, 0, "play dice.xml",
                  "game simultaneous\nrule melee delabar\n"
                  "put red infantry r 30\nput red gun g\nput blue infantry b 30\nbegin red\nend\n"
                  "melee red 8 infantry blue 8 infantry dice 5 2\nend\n"
                  "volley red 12 infantry against blue 18 infantry dice 3 4\n"
                  "volley blue 18 infantry against red 12 infantry dice 1 2 2\n"
                  "morale red 7 infantry against blue 11 infantry dice 6 1\nend\n");
  lu_assert_contains (program->out, "Red 7 × 6 = 42, Blue 11 × 1 = 11");
  lu_program_run (program, 1, "play dice.xml --json", "burst g against blue 4 infantry dice 9\n");
  lu_assert_json (program->out, "ok false", "fault impossible-die");
  lu_program_run (program, 0, "play dice.xml", "burst g against blue 4 infantry dice 3\n");
  lu_program_run (program, 0, "show dice.xml --json", NULL);
  lu_assert_json (program->out, "rules basic", "phase artillery", "red.dead 7", "blue.dead 14");
}

static void
test_help (void)
{
  static const char *const commands[] = { "new", "show", "predict", "rings", "judge", "play" };
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *usage = NULL;

  lu_program_run (program, 0, "--help", NULL);
  usage = g_strdup (program->out);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *command = g_strconcat (commands[i], " --help", NULL);
      g_autofree char *title = g_strconcat ("little-umpire-cli ", commands[i], NULL);

      lu_assert_contains (usage, commands[i]);
      lu_program_run (program, 0, command, NULL);
      lu_assert_contains (program->out, title);
    }
  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    lu_assert_contains (program->out, kind->summary);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/new/empty", test_new_is_empty);
  g_test_add_func ("/cli/new/hooks-farm", test_hooks_farm);
  g_test_add_func ("/cli/new/scenario-from-a-file", test_scenario_from_a_file);
  g_test_add_func ("/cli/show/forces", test_show);
  g_test_add_func ("/cli/show/numbers-are-orders", test_numbers_are_orders);
  g_test_add_func ("/cli/predict", test_predict);
  g_test_add_func ("/cli/rings", test_rings);
  g_test_add_func ("/cli/judge", test_judge);
  g_test_add_func ("/cli/judge/with-dice", test_judge_with_dice);
  g_test_add_func ("/cli/dice-from-counts", test_dice_from_counts);
  g_test_add_func ("/cli/help", test_help);
  return g_test_run ();
}
