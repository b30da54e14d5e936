/* A Kriegsspiel from the command line. */
#include "lu-program.h"

/* A grey picture of 4 by 2 pixels. */
#define SCAN "P2 4 2 255 9 9 9 9 9 9 9 9\n"

static LuProgram *
commence (void)
{
  LuProgram *program = lu_program_new ();

  lu_program_run (program, 0, "new harle.xml --scenario harle-bridge", NULL);
  lu_program_run (program, 0, "play harle.xml -", "commence\nmarch hussars to 2000 1400\nend\n");
  return program;
}

static void
test_show (void)
{
  g_autoptr (LuProgram) program = commence ();

  lu_program_run (program, 0, "show harle.xml --json", NULL);
  lu_assert_json (program->out, "rules kriegsspiel", "time 455", "picket.strength 20", "side null");
  lu_program_run (program, 0, "show harle.xml --side red --json", NULL);
  lu_assert_json (program->out, "side red", "hussars.strength 300", "blue.armed null");
  g_assert_null (strstr (program->out, "picket"));
  lu_program_run (program, 0, "show harle.xml --side red", NULL);
  lu_assert_contains (program->out, "hussars");
  g_assert_null (strstr (program->out, "picket"));
  lu_program_run (program, 2, "show harle.xml --leader Nobody", NULL);
  lu_assert_contains (program->err, "Nobody");
}

static void
test_judge (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "judge assault 600 200 entrenched --artillery 15", NULL);
  lu_assert_contains (program->out,
                      "The attack succeeds. The attackers lose 150, and the defenders 50.");
  lu_program_run (program, 0, "judge assault 600 200 entrenched", NULL);
  lu_assert_contains (program->out, "The attack fails.");
  lu_program_run (program, 2, "judge assault 0 200 posted", NULL);
  lu_program_run (program, 2, "judge assault 600 200 afloat", NULL);
  lu_assert_contains (program->err, "entrenched, posted or open");
}

static void
test_scan (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  g_autofree char *folder = NULL;

  lu_scratch_write (program->scratch, "scan.pgm", SCAN);
  lu_program_run (program, 0, "new map.xml --rules kriegsspiel", NULL);
  lu_program_run (program, 0, "play map.xml -", "unit m\n");
  lu_program_run (program, 0, "map map.xml scan.pgm 1,1 3,1 1000m", NULL);
  lu_program_run (program, 0, "show map.xml --json", NULL);
  lu_assert_json (program->out, "floor.width 78740.157", "floor.depth 39370.079");

  folder = lu_scratch_dup_path (program->scratch, "club");
  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  lu_program_run (program, 0, "new club/again.xml --scenario map.xml", NULL);
  lu_program_run (program, 0, "print club/again.xml map -o map.png", NULL);
  g_assert_cmpstr (program->err, ==, "");
}

static void
assert_changes_nothing (LuProgram *program, const char *command, const char *input, const char *why)
{
  g_autofree char *before = lu_scratch_read (program->scratch, "harle.xml");
  g_autofree char *after = NULL;

  lu_program_run (program, 2, command, input);
  lu_assert_contains (program->err, why);
  after = lu_scratch_read (program->scratch, "harle.xml");
  g_assert_cmpstr (before, ==, after);
}

static void
test_bad_input (void)
{
  g_autoptr (LuProgram) program = commence ();

  lu_scratch_write (program->scratch, "letter.png", "Dear Sir");
  lu_scratch_write (program->scratch, "scan.pgm", SCAN);
  assert_changes_nothing (program, "map harle.xml letter.png 1,1 3,1 1000", NULL, "letter.png");
  assert_changes_nothing (program, "map harle.xml lost.png 1,1 3,1 1000", NULL, "lost.png");
  assert_changes_nothing (program, "play harle.xml -", "map letter.png\n", "letter.png");
  assert_changes_nothing (program, "map harle.xml scan.pgm 1,1 1,1 1000", NULL, "two points");
  assert_changes_nothing (program, "play harle.xml -", "muster red infantry ghosts 0\n",
                          "strength");
  assert_changes_nothing (program, "play harle.xml -", "refit picket strength -3\n", "strength");
}

static void
test_floor_commands (void)
{
  static const char *const commands[] = {
    "attach harle.xml scan.pgm",  "auto harle.xml", "rings harle.xml",
    "predict harle.xml guns 1 1", "gun harle.xml",  "survey harle.xml scan.pgm"
  };
  g_autoptr (LuProgram) program = commence ();
  g_autofree char *album = lu_scratch_dup_path (program->scratch, "photographs");

  lu_scratch_write (program->scratch, "scan.pgm", SCAN);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    assert_changes_nothing (program, commands[i], NULL, "a Kriegsspiel is played on a map");
  g_assert_false (g_file_test (album, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exercise/show", test_show);
  g_test_add_func ("/exercise/judge", test_judge);
  g_test_add_func ("/exercise/scan", test_scan);
  g_test_add_func ("/exercise/bad-input", test_bad_input);
  g_test_add_func ("/exercise/floor-commands", test_floor_commands);
  return g_test_run ();
}
