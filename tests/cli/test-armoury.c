/* "calibrate" and "gun", and the commands that then use that gun. */
#include "lu-program.h"

#define BUTTS                                                                                      \
  "put red gun g at 30 20\nput red infantry crew 4 from 26 14 to 34 14\nput blue infantry b at "   \
  "30 48\nbegin red move 2\n"

/* The whole number that follows @key in @text. */
static gint64
read_after (const char *text, const char *key)
{
  lu_assert_contains (text, key);
  return g_ascii_strtoll (strstr (text, key) + strlen (key), NULL, 10);
}

static void
test_own_gun (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  gint64 fitted;

  lu_program_run (program, 0, "play battle.xml", BUTTS);
  lu_program_run (program, 0, "predict battle.xml g 30 48", NULL);
  lu_assert_contains (program->out, "The standard gun’s figures");

  lu_program_run (program, 0, "calibrate own.gun --name 'Old Faithful' 1ft:8/20 60cm:4/20", NULL);
  lu_program_run (program, 0, "calibrate own.gun 3ft:3/20", NULL);
  lu_assert_contains (program->out, "Old Faithful\nFitted to 60 shots.");
  fitted = read_after (program->out, "  2\u00a0ft: ");
  g_assert_cmpint (ABS (fitted - 21), <=, 5);

  lu_program_run (program, 0, "gun battle.xml own.gun boards", NULL);
  lu_assert_contains (program->out, "Old Faithful, calibrated on 60 shots");
  lu_program_run (program, 0, "rings battle.xml", NULL);
  g_assert_cmpint (ABS (read_after (program->out, "2\u00a0ft: ") - fitted), <=, 2);
  lu_program_run (program, 0, "predict battle.xml g 30 48", NULL);
  g_assert_cmpint (ABS (read_after (program->out, "average: 0.") - fitted), <=, 2);
  lu_program_run (program, 0, "predict battle.xml g 30 48 --json --elevation 45", NULL);
  lu_assert_json (program->out, "calibrated true", "any_down 0");
}

static void
test_refit (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autoptr (GString) orders = g_string_new (BUTTS "rule gun-shots 30\n");

  for (int i = 0; i < 30; i++)
    g_string_append (orders, "fire g at 30 48 fell none\n");
  lu_program_run (program, 0, "play battle.xml", orders->str);
  lu_program_run (program, 0, "gun battle.xml", NULL);
  lu_assert_contains (program->out, "Of 30 real shots, 0 hit, against 14.");
  lu_assert_contains (program->out, "a refit is due");
  lu_program_run (program, 0, "calibrate own.gun --battle battle.xml", NULL);
  lu_program_run (program, 0, "gun battle.xml own.gun", NULL);
  lu_assert_contains (program->out, "may be only luck");
}

/* Old shots, of a trial or of a battle, are neither lost nor counted twice. */
static void
test_calibrating_again (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *first = NULL;

  lu_program_run (program, 0, "play battle.xml",
                  BUTTS "fire g at 30 48 fell none\nfire g at 30 48 fell b\n");
  lu_program_run (program, 0, "calibrate own.gun 2ft:1/5 --battle battle.xml", NULL);
  lu_assert_contains (program->out, "2 of 7 shots hit. They leave the gun in much doubt");
  first = lu_scratch_read (program->scratch, "own.gun");
  for (const char *const *again =
           LU_LIST ("calibrate own.gun", "calibrate own.gun --battle battle.xml");
       *again != NULL; again++)
    {
      g_autofree char *text = NULL;

      lu_program_run (program, 0, *again, NULL);
      text = lu_scratch_read (program->scratch, "own.gun");
      g_assert_cmpstr (text, ==, first);
    }
}

static void
test_shots_that_fit_no_gun (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "calibrate odd.gun 1ft:20/20 2ft:20/20 3ft:0/20", NULL);
  lu_assert_contains (program->out, "No scatter explains the shots at 3\u00a0ft");
  lu_program_run (program, 0, "calibrate even.gun 1ft:15/20 2ft:11/20 3ft:5/20", NULL);
  lu_assert_contains (program->out, "about 95 times in 100");
}

static void
test_mistakes (void)
{
  static const char *const mistakes[][2] = {
    { "calibrate x.gun 2ft", "RANGE:HITS/SHOTS" },
    { "calibrate x.gun 2ft:21/20", "from 0 to 20" },
    { "calibrate x.gun 1:2/3", "from 3 to 360" },
    { "calibrate x.gun --like lawn", "not a gun" },
    { "calibrate x.gun 12:1/10000 24:1/10000 36:1/2", "at most 20000 trial shots" },
    { "calibrate battle.xml 2ft:1/2", "battle.xml:1" },
    { "gun battle.xml howitzer", "howitzer: No such file" },
    { "predict battle.xml g 30 48 --elevation up", "“up”" },
  };
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "play battle.xml", BUTTS);
  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      lu_program_run (program, 2, mistakes[i][0], NULL);
      lu_assert_contains (program->err, mistakes[i][1]);
    }
  g_assert_false (lu_scratch_has (program->scratch, "x.gun"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/armoury/own-gun", test_own_gun);
  g_test_add_func ("/armoury/refit", test_refit);
  g_test_add_func ("/armoury/calibrating-again", test_calibrating_again);
  g_test_add_func ("/armoury/shots-that-fit-no-gun", test_shots_that_fit_no_gun);
  g_test_add_func ("/armoury/mistakes", test_mistakes);
  return g_test_run ();
}
