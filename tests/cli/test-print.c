/* "print", "report" and "attach". What is in their files is tested in ../paper. */
#include "lu-program.h"

static LuProgram *
start_farm (void)
{
  LuProgram *program = lu_program_new ();

  lu_program_run (program, 0, "new farm.xml --scenario hooks-farm", NULL);
  lu_program_run (program, 0, "play farm.xml", "begin red\nmove lancers by 0 20\nend\n");
  return program;
}

static void
assert_begins (LuProgram *program, const char *name, const char *start)
{
  g_autofree char *contents = lu_scratch_read (program->scratch, name);

  g_assert_true (g_str_has_prefix (contents, start));
}

static void
test_overlays (void)
{
  g_autoptr (LuProgram) program = start_farm ();

  lu_program_run (program, 0, "print farm.xml six-inch --paper Letter -o ring.pdf", NULL);
  lu_assert_contains (program->out, "4 sheets of US Letter");
  assert_begins (program, "ring.pdf", "%PDF-");
  lu_program_run (program, 0,
                  "print farm.xml rings --cut strip --measured '5,95 151mm' -o ring.pdf", NULL);
  lu_assert_contains (program->out, "7 sheets of A4");
  lu_program_run (program, 0, "print farm.xml moves --arm infantry --paper a0 -o ring.pdf", NULL);
  lu_assert_contains (program->out, "1 sheet of A0");
  lu_program_run (program, 0, "print farm.xml field --around cottage -o ring.pdf", NULL);
  lu_assert_contains (program->out, "1 sheet of A4");
  lu_program_run (program, 0,
                  "print farm.xml field --region '6ft 2ft 84 3ft' --paper a3 -o ring.pdf", NULL);
  lu_assert_contains (program->out, "2 sheets of A3");
}

static void
test_patterns (void)
{
  g_autoptr (LuProgram) program = start_farm ();

  lu_program_run (program, 2, "print farm.xml burst -o x.pdf", NULL);
  lu_program_run (program, 0, "new brook.xml --scenario alder-brook", NULL);
  lu_program_run (program, 0, "print brook.xml burst -o burst.pdf", NULL);
  lu_assert_contains (program->out, "1 sheet of A4");
  lu_program_run (program, 0, "print brook.xml rifle --cut strip -o rifle.pdf", NULL);
  lu_assert_contains (program->out, "2 sheets of A4");
  lu_program_run (program, 2, "print brook.xml canister --cut fan -o x.pdf", NULL);
  lu_assert_contains (program->err, "--cut does not go with “canister”");
  lu_program_run (program, 2, "print brook.xml six-inch -o x.pdf", NULL);
  lu_assert_contains (program->err,
                      "moves | melee | rifle | ranges | burst | canister | round-shot");
  g_assert_false (lu_scratch_has (program->scratch, "x.pdf"));

  lu_program_run (program, 0, "play brook.xml",
                  "rule cannon spring\nbegin red\nmove marines by 0 4\n");
  lu_program_run (program, 0, "print brook.xml rings --cut strip -o rings.pdf", NULL);
  lu_program_run (program, 0, "print brook.xml move --move 1 --side blue -o move.svg", NULL);
}

static void
test_pages (void)
{
  g_autoptr (LuProgram) program = start_farm ();

  lu_program_run (program, 0, "print farm.xml map -o map.svg", NULL);
  assert_begins (program, "map.svg", "<?xml");
  lu_program_run (program, 0, "print farm.xml move --move 1 --side red -o move.png", NULL);
  assert_begins (program, "move.png", "\x89PNG");
  lu_program_run (program, 0, "print farm.xml score --blank -o score.pdf", NULL);
  assert_begins (program, "score.pdf", "%PDF-");

  lu_program_run (program, 0, "attach farm.xml move.png --caption 'Ο λόφος'", NULL);
  lu_program_run (program, 0, "show farm.xml --log", NULL);
  lu_assert_contains (program->out, "Photograph: Ο λόφος");
  lu_program_run (program, 0, "report farm.xml --side blue -o report.html", NULL);
  g_assert_cmpstr (program->err, ==, "");
  assert_begins (program, "report.html", "<!DOCTYPE html>");

  lu_program_run (program, 0, "play farm.xml", "photo gone.jpg\n");
  lu_program_run (program, 0, "report farm.xml -o report.pdf", NULL);
  lu_assert_contains (program->err, "gone.jpg");
}

static void
test_cards (void)
{
  g_autoptr (LuProgram) program = start_farm ();

  lu_program_run (program, 0, "print farm.xml marks --paper letter -o cards.pdf", NULL);
  lu_assert_contains (program->out, "8 sheets of US Letter");
  assert_begins (program, "cards.pdf", "%PDF-");
  lu_program_run (program, 0, "print farm.xml marks --cards field --size 19.1cm -o cards.pdf",
                  NULL);
  lu_assert_contains (program->out, "15 sheets of A4");
  lu_program_run (program, 0, "print farm.xml marks --cards forces --size 2 -o cards.pdf", NULL);
  lu_assert_contains (program->out, "3 sheets of A4");
}

static void
test_mistakes (void)
{
  static const char *const mistakes[][2] = {
    { "print farm.xml six-inch", "-o" },
    { "print farm.xml poster -o x.pdf", "six-inch | moves" },
    { "print farm.xml rings --paper foolscap -o x.pdf", "“foolscap”" },
    { "print farm.xml rings --angle 200 -o x.pdf", "5 to 180" },
    { "print farm.xml rings --blank -o x.pdf", "--blank" },
    { "print farm.xml rings --measured '3 6' -o x.pdf", "No printer" },
    { "print farm.xml field --around barn -o x.pdf", "“barn”" },
    { "print farm.xml field --region '1 1 5 5' -o x.pdf", "nothing to print" },
    { "print farm.xml field --region '0 0 900ft 900ft' -o x.pdf", "more than" },
    { "print farm.xml marks --size 8 -o x.pdf", "A card must be from 2" },
    { "print farm.xml marks --size 6 --paper a5 -o x.pdf", "does not fit on A5" },
    { "print farm.xml marks --cards some -o x.pdf", "all | field | forces" },
    { "print farm.xml rings --size 3 -o x.pdf", "--size" },
    { "print farm.xml move --move 9 -o x.pdf", "no such move" },
    { "print farm.xml rings -o x.png", "must end in .pdf" },
    { "report farm.xml -o farm.xml", ".pdf | .html | .csv" },
    { "report farm.xml -o nowhere/x.pdf", "nowhere/x.pdf: No such file" },
    { "attach farm.xml farm.xml", "farm.xml: This cannot be read as a picture" },
  };
  g_autoptr (LuProgram) program = start_farm ();

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      lu_program_run (program, 2, mistakes[i][0], NULL);
      lu_assert_contains (program->err, mistakes[i][1]);
    }
  g_assert_false (lu_scratch_has (program->scratch, "x.pdf"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/print/overlays", test_overlays);
  g_test_add_func ("/print/patterns", test_patterns);
  g_test_add_func ("/print/pages", test_pages);
  g_test_add_func ("/print/cards", test_cards);
  g_test_add_func ("/print/mistakes", test_mistakes);
  return g_test_run ();
}
