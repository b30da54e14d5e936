/* "little-umpire-cli auto". */
#include "../cli/lu-program.h"

static LuProgram *
new_program (void)
{
  LuProgram *program = lu_program_new ();

  lu_program_run (program, 0, "play battle.xml",
                  "floor 48 36\nput red gun g\nput red infantry r 14\nput blue cavalry b 11\n");
  return program;
}

static char *
dup_game (const char *command)
{
  g_autoptr (LuProgram) program = new_program ();
  char *game;

  lu_program_run (program, 0, command, NULL);
  game = g_strdup (program->out);
  lu_program_run (program, 2, "auto battle.xml", NULL);
  g_assert_nonnull (strstr (program->err, "already closed"));
  return game;
}

static void
test_plays_out (void)
{
  g_autofree char *game = dup_game ("auto battle.xml --red steady --blue rash --seed 7");
  g_autofree char *again = dup_game ("auto battle.xml --red steady --blue rash --seed 7");
  g_autofree char *other = dup_game ("auto battle.xml --red steady --blue rash --seed 8");

  g_assert_nonnull (strstr (game, "Close the battle"));
  g_assert_cmpstr (game, ==, again);
  g_assert_cmpstr (game, !=, other);
}

static void
test_calls_a_draw (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "play battle.xml",
                  "put red infantry r 20\nput blue infantry b 20\nbegin red\n");
  lu_program_run (program, 0, "auto battle.xml", NULL);
  g_assert_nonnull (strstr (program->out, "called drawn"));
  lu_program_assert_shows (program, "result draw", "move 41");
}

static void
test_plays_one_side (void)
{
  g_autoptr (LuProgram) program = new_program ();

  lu_program_run (program, 0, "auto battle.xml --side blue", NULL);
  lu_program_assert_shows (program, "move 0");
  lu_program_run (program, 0, "play battle.xml", "place r at 24 0\nbegin blue\n");
  lu_program_run (program, 0, "auto battle.xml --side blue --blue rash", NULL);
  lu_program_assert_shows (program, "move 1", "to_move red");
  lu_program_run (program, 2, "auto battle.xml --side blue", NULL);
  g_assert_nonnull (strstr (program->err, "not the move of Blue"));
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "auto battle.xml --red bold", "not a temper" },
    { "auto battle.xml --side green", "not a side" },
    { "auto battle.xml --seed x", "whole number" },
    { "auto battle.xml", "no men" },
    { "auto dice.xml", "cannot play" },
  };
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "new dice.xml --scenario kiln-cross", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      lu_program_run (program, 2, cases[i][0], NULL);
      g_assert_nonnull (strstr (program->err, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/auto/plays-out", test_plays_out);
  g_test_add_func ("/auto/calls-a-draw", test_calls_a_draw);
  g_test_add_func ("/auto/plays-one-side", test_plays_one_side);
  g_test_add_func ("/auto/errors", test_errors);
  return g_test_run ();
}
