/* The command "campaign", and how a campaign keeps track of its battles' files. */
#include "lu-program.h"

#include <glib/gstdio.h>

/* Red has 40 points and Blue 31½, before the 100 for victory. */
#define ARMIES "put red infantry foot 40\nput blue cavalry horse 21\nbegin red\n"

static void
fight (LuProgram *program, const char *file, const char *orders)
{
  g_autofree char *make = g_strconcat ("new ", file, NULL);
  g_autofree char *play = g_strconcat ("play ", file, NULL);

  lu_program_run (program, 0, make, NULL);
  lu_program_run (program, 0, play, orders);
}

static void
move_file (LuProgram *program, const char *from, const char *to)
{
  g_autofree char *old = lu_scratch_dup_path (program->scratch, from);
  g_autofree char *new = lu_scratch_dup_path (program->scratch, to);

  g_assert_no_errno (g_rename (old, new));
}

/* Its one battle is mill.xml, which Wells won by 108½. */
static LuProgram *
begin_war (void)
{
  LuProgram *program = lu_program_new ();

  fight (program, "mill.xml", ARMIES "finish red\n");
  lu_program_run (program, 0, "campaign make war --title Été --red Wells --blue Jerome", NULL);
  lu_program_run (program, 0, "campaign add war mill.xml", NULL);
  return program;
}

static void
test_whole_campaign (void)
{
  g_autoptr (LuProgram) program = begin_war ();

  fight (program, "ford.xml", "name blue Wells\n" ARMIES);
  lu_program_run (program, 0, "campaign add war ford.xml --json", NULL);
  lu_assert_json (program->out, "title Été", "total 200", "leader red", "lead 108.5", "winner null",
                  "battles.1.swapped true", "battles.1.counted false");

  lu_program_run (program, 0, "play ford.xml", "finish blue\n");
  lu_program_run (program, 0, "campaign show war", NULL);
  lu_assert_contains (program->out, "Wells has won the campaign, 200 up");
  lu_assert_contains (program->out, "Wells 131½, Jerome 40: 91½ to Wells (colours changed)");

  lu_program_run (program, 0, "campaign swap war 2 --json", NULL);
  lu_assert_json (program->out, "lead 17", "winner null");
  lu_program_run (program, 0, "campaign remove war mill.xml", NULL);
  lu_program_run (program, 0, "campaign add war mill.xml --swap", NULL);
  lu_program_run (program, 0, "campaign show war --json", NULL);
  lu_assert_json (program->out, "battles.0.file ford.xml", "battles.0.lead 91.5", "winner blue");
}

static void
test_lost_battle (void)
{
  g_autoptr (LuProgram) program = begin_war ();

  lu_program_run (program, 0, "play mill.xml", "undo\nfinish blue\n");
  lu_program_run (program, 0, "campaign show war", NULL);
  move_file (program, "mill.xml", "moved.xml");
  lu_program_run (program, 0, "campaign show war", NULL);
  lu_assert_contains (program->out, "Jerome is 91½ up");
  lu_assert_contains (program->out, "mill.xml: The file has gone");

  lu_scratch_write (program->scratch, "mill.xml", "<battle");
  lu_program_run (program, 0, "campaign show war", NULL);
  lu_assert_contains (program->out, "mill.xml:1: The XML is damaged");

  move_file (program, "battle.xml", "mill.xml");
  lu_program_run (program, 0, "campaign show war", NULL);
  lu_assert_contains (program->out, "Jerome is 91½ up");
  lu_assert_contains (program->out, "mill.xml: The file now holds another battle");

  lu_program_run (program, 0, "campaign add war moved.xml --json", NULL);
  lu_assert_json (program->out, "lead 91.5", "battles.0.file moved.xml", "battles.0.trouble null");
}

static void
test_moving_together (void)
{
  g_autoptr (LuProgram) program = begin_war ();
  g_autofree char *wars = lu_scratch_dup_path (program->scratch, "old/wars");

  g_assert_no_errno (g_mkdir_with_parents (wars, 0700));
  move_file (program, "mill.xml", "old/wars-mill.xml");
  lu_program_run (program, 0, "campaign make old/wars/war --total 400", NULL);
  lu_program_run (program, 0, "campaign add old/wars/war old/wars-mill.xml", NULL);
  move_file (program, "old", "new");
  lu_program_run (program, 0, "campaign show new/wars/war --json", NULL);
  lu_assert_json (program->out, "total 400", "battles.0.file ../wars-mill.xml",
                  "battles.0.trouble null");
}

static void
test_refusals (void)
{
  static const char *const refusals[][2] = {
    { "campaign add war ./mill.xml", "./mill.xml: This is already battle 1" },
    { "campaign add war copy.xml", "copy.xml: This is already battle 1" },
    { "campaign add war link.xml", "link.xml: This is already battle 1" },
    { "campaign add war battle.xml battle.xml", "This is already battle 2" },
    { "campaign add war 'bell\a.xml'", "not plain UTF-8 text" },
    { "campaign add war nowhere.xml", "nowhere.xml: " },
    { "campaign add war war", "war:2: This is not a battle log" },
    { "campaign add mill.xml war", "mill.xml:2: This is not a campaign" },
    { "campaign add war", "Usage: little-umpire-cli campaign add" },
    { "campaign remove war 2", "war: The campaign has no battle “2”" },
    { "campaign make war", "already exists" },
    { "campaign make other --total 0", "--total must be" },
    { "campaign make other --red Wells --blue wells", "Both sides" },
    { "campaign show war --total 300", "only with “make”" },
    { "campaign win war", "no action “win”" },
  };
  g_autoptr (LuProgram) program = begin_war ();
  g_autofree char *mill = lu_scratch_read (program->scratch, "mill.xml");
  g_autofree char *link = lu_scratch_dup_path (program->scratch, "link.xml");
  g_autofree char *before = lu_scratch_read (program->scratch, "war");
  g_autofree char *after = NULL;

  lu_scratch_write (program->scratch, "copy.xml", mill);
  g_assert_no_errno (symlink ("mill.xml", link));
  lu_program_run (program, 0, "new 'bell\a.xml'", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      lu_program_run (program, 2, refusals[i][0], NULL);
      lu_assert_contains (program->err, refusals[i][1]);
    }
  after = lu_scratch_read (program->scratch, "war");
  g_assert_cmpstr (after, ==, before);
  g_assert_false (lu_scratch_has (program->scratch, "other"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/campaign/whole", test_whole_campaign);
  g_test_add_func ("/cli/campaign/lost-battle", test_lost_battle);
  g_test_add_func ("/cli/campaign/moving-together", test_moving_together);
  g_test_add_func ("/cli/campaign/refusals", test_refusals);
  return g_test_run ();
}
