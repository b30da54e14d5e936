/* Rosters and positions, as spreadsheets save them. */
#include "lu-program.h"

#define IMPORT "import battle.xml men.csv"

typedef struct
{
  const char *name, *text;
  const char *expected; /* its encoding, or the cause of its failure */
} Sheet;

/* Each has Mêlée at 10½, 12⅛ and a Blue gun at 60, 100. */
static const Sheet spellings[] = {
  { "excel", "\ufeffside,kind,name,x,y\r\nred,infantry,Mêlée,10.5,12.125\r\nblue,gun,g,60,100\r\n",
    "UTF-8" },
  { "french", "sep=;\nside;kind;name;x;y\nred;infantry;Mêlée;10,5;12,125\nblue;gun;g;60;100",
    "WINDOWS-1252" },
  { "unicode-text",
    "\ufeffside\tkind\tname\tbody\tx\ty\r\nred\tfoot\tMêlée\t\t10 1/2\t1' ⅛\"\r\n"
    "blue\tguns\tg\t\t5 ft\t254cm\r\n",
    "UTF-16LE" },
  { "titled",
    "Side,Red,Player,Gip\r,,,\rY,Notes,X,NAME,Arm,Side\r\r\"12,125\",\"a\rb\",\"10,5\", Mêlée ,"
    "Infantry,RED\r100,,6E1,g,Gun,Blue\r,,,,Total,\r",
    "UTF-8" },
  { "units", "side,kind,name,X (mm),y_cm\nred,infantry,Mêlée,266.7,30.7975\nblue,gun,g,60in,254\n",
    "UTF-8" },
  { "no-mark", "side,kind,name,x (″),y\nred,infantry,Mêlée,10–1/2,1’ ⅛”\nblue,gun,g,60,100\n",
    "UTF-16BE" },
  { "row-of-units",
    "side,kind,name,x,y\n,,,(ft),cm\nred,infantry,Mêlée,0.875,30.7975\nblue,gun,g,5,254\n",
    "UTF-8" },
};

#define GOOD "side,kind,name,x,y\nred,infantry,a,10,10\n"

static const Sheet faults[] = {
  { "side", GOOD "green,gun,g,1,1", "men.csv:3: “green” is not a side" },
  { "kind", GOOD "\n\r\nred,tank,g,1,1", "men.csv:5: “tank” is not a kind" },
  { "length", GOOD "red,gun,g,#REF!,1", "men.csv:3: “#REF!” is not a length" },
  { "half-a-place", GOOD "red,gun,g,7,", "men.csv:3: A position needs both x and y, not just “7”" },
  { "thousands", GOOD "red,gun,g,\"1,200\",1", "men.csv:3: The comma in “1,200”" },
  { "german-thousands", "name;x;y\na;1.200;5,5", "men.csv:2: The point in “1.200”" },
  { "shifted", GOOD "red,gun,g,20,5,30,25", "men.csv:3: “25” is under no heading" },
  { "open-quote", GOOD "red,gun,\"g,1,1\nred,gun,h,9,9", "men.csv:3: A quotation mark is never" },
  { "twice", GOOD "red,infantry,A,20,20", "men.csv:3: “A” is on line 2 too" },
  { "unknown", GOOD ",,b,20,20", "men.csv:3: There is no piece or body called “b”" },
  { "count", "side,kind,count\nred,gun,1\nred,gun,2.5", "men.csv:3: The count “2.5”" },
  { "name-of-a-man", "side,kind,name,count\nred,foot,r1,\nred,foot,r,3",
    "men.csv:3: There is already" },
  { "mixed-body", "side,kind,body\nred,foot,x\nred,foot,x\nblue,foot,x",
    "men.csv:4: “x3” is of the other" },
  { "no-y", "title\nname,x,z\na,1,1", "men.csv:2: There is no column headed “y”" },
  { "two-xs", "name,x (in),x (cm),y\na,1,1,1", "men.csv:1: Both “x (in)” and “x (cm)”" },
  { "paces", "name,x (paces),y\na,1,1", "men.csv:1: The heading “x (paces)”" },
  { "radians", "name,x,y,facing (rad)\na,1,1,3",
    "men.csv:1: The column “facing (rad)” must be in" },
  { "no-headings", "red,infantry,a,10,10", "men.csv: No row has headings" },
  { "no-rows", "side,kind,name,x,y", "men.csv: No row has a new piece" },
  { "workbook", "PK\x03\x04", "men.csv: This is a spreadsheet’s own kind of file" },
};

static void
import (LuProgram *program, int status, const char *text)
{
  lu_scratch_write (program->scratch, "men.csv", text);
  lu_program_run (program, status, IMPORT, NULL);
}

static void
test_spelling (gconstpointer data)
{
  const Sheet *sheet = data;
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *path = lu_scratch_dup_path (program->scratch, "men.csv");
  gsize length = 0;
  g_autofree char *bytes =
      g_convert (sheet->text, -1, sheet->expected, "UTF-8", NULL, &length, NULL);

  g_assert_true (g_file_set_contents (path, bytes, (gssize) length, NULL));
  lu_program_run (program, 0, IMPORT, NULL);
  lu_program_assert_shows (program, "red.armed 1", "Mêlée.x 10.5", "Mêlée.y 12.125", "blue.guns 1",
                           "g.x 60", "g.y 100");
}

static void
test_bad_rows (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autofree char *before = lu_scratch_read (program->scratch, "battle.xml");
  g_autofree char *after = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_test_message ("%s", faults[i].name);
      import (program, 2, faults[i].text);
      lu_assert_contains (program->err, faults[i].expected);
    }
  lu_program_run (program, 2, "import battle.xml lost.csv", NULL);
  lu_assert_contains (program->err, "lost.csv: No such file");
  after = lu_scratch_read (program->scratch, "battle.xml");
  g_assert_cmpstr (after, ==, before);
}

static void
test_roster_then_positions (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "play battle.xml", "name blue Zouaves\nunit cm\n");
  import (program, 0,
          "army,kind,name,count,body,command,maker\n"
          "red,cavalry,lancers,3,,Gip,Britains\nzouaves,gun,g,1\nZouaves,foot,,2,rifles\n"
          "blue,foot,,,rifles\nred,gun,,0\n");
  lu_assert_contains (program->out, "7 pieces are imported. This column was not read: maker.");
  lu_program_assert_shows (program, "red.armed 3", "red.guns 0", "blue.armed 3", "g.x null",
                           "rifles3.body rifles");
  lu_program_run (program, 0, "show battle.xml --log --json", NULL);
  lu_assert_contains (program->out, "command Gip lancers");

  import (program, 0, "name,x,y,facing\nLancers,127,25.4\ng,254,254,90°\nrifles1,25.4,254\n");
  lu_program_assert_shows (program, "red.armed 3", "lancers2.x 50", "lancers2.y 10", "g.facing 90",
                           "rifles1.x 10", "rifles2.x null");
  import (program, 0, "name,x,y\nlancers,60in,20in\n");
  lu_program_assert_shows (program, "lancers2.x 60", "lancers3.y 20");
  import (program, 2, "side,name,x,y\nblue,lancers,1,1\n");
  lu_assert_contains (program->err, "men.csv:2: The other side already has a “lancers”");

  lu_program_run (program, 0, "play battle.xml", "undo\nundo\nundo\n");
  lu_program_assert_shows (program, "red.armed 0", "blue.armed 0", "blue.name Zouaves");
}

static void
test_broken_rule (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  import (program, 1, GOOD "red,infantry,b,10.2,10\nred,infantry,c,20,10\n");
  lu_assert_contains (program->err, "men.csv:3: Refused (too-close, LW-12)");
  lu_program_assert_shows (program, "red.armed 0");

  lu_program_run (program, 0, IMPORT " --record", NULL);
  lu_assert_contains (program->out, "men.csv:3: Fault (too-close, LW-12)");
  lu_program_assert_shows (program, "red.armed 3");
}

static void
test_bodies_on_a_map (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();

  lu_program_run (program, 0, "new map.xml --rules kriegsspiel", NULL);
  lu_scratch_write (program->scratch, "men.csv",
                    "side,kind,name,strength\nred,foot,a,15000\nblue,foot,b,15000\nred,gun,a1,1\n");
  lu_program_run (program, 0, "import map.xml men.csv", NULL);
  lu_assert_contains (program->out, "3 pieces are imported.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autofree char *path = g_strconcat ("/cli/import/spelling/", spellings[i].name, NULL);

      g_test_add_data_func (path, &spellings[i], test_spelling);
    }
  g_test_add_func ("/cli/import/bad-rows", test_bad_rows);
  g_test_add_func ("/cli/import/roster-then-positions", test_roster_then_positions);
  g_test_add_func ("/cli/import/broken-rule", test_broken_rule);
  g_test_add_func ("/cli/import/bodies-on-a-map", test_bodies_on_a_map);
  return g_test_run ();
}
