/* A battle from a stranger lies in "inbox" among the user's own files, and must reach none of them.
 */
#include "lu-program.h"
#include "lu-trial.h"

#include <glib/gstdio.h>

#define MARKER "PRIVATE"
#define PICTURE "P2\n# " MARKER "\n2 2\n255\n0 255 255 0\n"

#define PINS " 10 90 at 0 0 90 90 at 144 0 70 20 at 144 108 30 20 at 0 108"

typedef struct
{
  const char *title, *name;
  const char *link, *target; /* that came with the battle, or NULL */
  const char *warning;
} Trick;

static const Trick tricks[] = {
  { "sibling", "own.pgm", .warning = "photographs/own.pgm: No such file" },
  { "other-folder", "./holiday//own.pgm", .warning = "photographs/holiday/own.pgm: No such file" },
  { "linked-file", "photographs/a.pgm", "inbox/photographs/a.pgm", "../own.pgm", "This is a link" },
  { "linked-album", "photographs/own.pgm", "inbox/photographs", "holiday", "This is a link" },
  { "linked-folder", "photographs/a/own.pgm", "inbox/photographs/a", "../holiday",
    "This is a link" },
};

static char *
make_way (const LuProgram *program, const char *name)
{
  char *path = lu_scratch_dup_path (program->scratch, name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return path;
}

static void
put (const LuProgram *program, const char *name, const char *text)
{
  g_free (make_way (program, name));
  lu_scratch_write (program->scratch, name, text);
}

static void
put_link (const LuProgram *program, const char *name, const char *target)
{
  g_autofree char *path = make_way (program, name);

  g_assert_no_errno (symlink (target, path));
}

/* Its floor.xml has @name as a photograph and an underlay, and its map.xml as a scanned map. */
static LuProgram *
receive (const char *name)
{
  g_autofree char *photo = g_strconcat ("photo ", name, NULL);
  g_autofree char *underlay = g_strconcat ("underlay ", name, PINS, NULL);
  g_autofree char *map = g_strconcat ("map ", name, NULL);
  g_autoptr (LuBattle) floor = lu_trial_new (photo, underlay);
  g_autoptr (LuBattle) exercise = lu_trial_new ("rules kriegsspiel", map);
  g_autofree char *floor_log = lu_trial_dup_log (floor);
  g_autofree char *map_log = lu_trial_dup_log (exercise);
  LuProgram *program = g_new0 (LuProgram, 1);

  program->scratch = lu_scratch_new ();
  put (program, "inbox/floor.xml", floor_log);
  put (program, "inbox/map.xml", map_log);
  put (program, "inbox/own.pgm", PICTURE);
  put (program, "inbox/holiday/own.pgm", PICTURE);
  g_free (make_way (program, "club/map.xml"));
  return program;
}

static gboolean
report_has_photograph (LuProgram *program)
{
  g_autofree char *html = NULL;

  lu_program_run (program, 0, "report inbox/floor.xml -o report.html", NULL);
  html = lu_scratch_read (program->scratch, "report.html");
  return strstr (html, "image/jpeg") != NULL;
}

static void
assert_holds_only (const LuProgram *program, const char *name, const char *file)
{
  g_autofree char *path = lu_scratch_dup_path (program->scratch, name);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  g_assert_cmpstr (g_dir_read_name (folder), ==, file);
  g_assert_null (g_dir_read_name (folder));
}

static void
test_trick (gconstpointer data)
{
  const Trick *trick = data;
  g_autoptr (LuProgram) program = receive (trick->name);

  if (trick->link != NULL)
    put_link (program, trick->link, trick->target);
  g_assert_false (report_has_photograph (program));
  lu_assert_contains (program->err, trick->warning);
  lu_program_run (program, 0, "print inbox/map.xml map -o map.svg", NULL);
  lu_assert_contains (program->err, trick->warning);
  lu_program_run (program, 0, "new club/map.xml --scenario inbox/map.xml", NULL);
  assert_holds_only (program, "club", "map.xml");
}

static void
test_pipe (void)
{
  g_autoptr (LuProgram) program = receive ("photographs/a.jpg");
  g_autofree char *path = make_way (program, "inbox/photographs/a.jpg");

  g_assert_no_errno (mkfifo (path, 0600));
  g_assert_false (report_has_photograph (program));
  lu_assert_contains (program->err, "not an ordinary file");
}

static void
test_drawing (void)
{
  g_autoptr (LuProgram) program = receive ("photographs/a.jpg");

  put (program, "inbox/photographs/a.jpg",
       "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>"
       "<image href='../own.pgm' width='9' height='9'/></svg>");
  g_assert_false (report_has_photograph (program));
  lu_assert_contains (program->err, "cannot be read as a picture");
}

static void
test_way_out (void)
{
  g_autoptr (LuProgram) program = receive ("x.pgm");
  g_autofree char *good = lu_scratch_read (program->scratch, "inbox/floor.xml");
  g_autofree char *absolute = lu_scratch_dup_path (program->scratch, "inbox/own.pgm");

  for (const char *const *name = LU_LIST (absolute, "photographs/../own.pgm"); *name != NULL;
       name++)
    {
      g_autoptr (GString) log = g_string_new (good);

      g_string_replace (log, "x.pgm", *name, 0);
      put (program, "inbox/floor.xml", log->str);
      lu_program_run (program, 2, "report inbox/floor.xml -o report.html", NULL);
      lu_assert_contains (program->err, "not within the battle’s folder");
    }
}

static void
test_writing (void)
{
  g_autoptr (LuProgram) program = receive ("photographs/own.pgm");
  g_autofree char *kept = NULL;

  put_link (program, "inbox/photographs", "holiday");
  lu_program_run (program, 2, "attach inbox/floor.xml inbox/own.pgm", NULL);
  lu_assert_contains (program->err, "This is a link");
  assert_holds_only (program, "inbox/holiday", "own.pgm");

  /* A map that is brought along replaces nothing, and lands in no other folder. */
  put (program, "club/photographs/own.pgm", "P2 1 1 255 0\n");
  put (program, "club/old.orders", "rules kriegsspiel\nmap own.pgm\n");
  lu_program_run (program, 2, "new inbox/new.xml --scenario club/old.orders", NULL);
  kept = lu_scratch_read (program->scratch, "inbox/holiday/own.pgm");
  g_assert_cmpstr (kept, ==, PICTURE);
}

/* The same name, from the user's own hand. */
static void
test_own_order (void)
{
  g_autoptr (LuProgram) program = receive ("own.pgm");

  lu_program_run (program, 0, "play inbox/floor.xml", "amend 1 photo own.pgm\n");
  g_assert_true (report_has_photograph (program));
  g_assert_cmpstr (program->err, ==, "");
  lu_program_run (program, 0, "play inbox/map.xml", "map holiday/own.pgm\n");
  lu_program_run (program, 0, "new club/map.xml --scenario inbox/map.xml", NULL);
  g_assert_true (lu_scratch_has (program->scratch, "club/photographs/holiday/own.pgm"));
}

/* A campaign may name a battle anywhere, but takes nothing from a file that is not that battle. */
static void
test_campaign (void)
{
  g_autoptr (LuProgram) program = lu_program_new ();
  g_autoptr (LuBattle) own = lu_battle_new (lu_books[0], 7);
  g_autofree char *log = NULL;

  lu_trial_play (own, "title " MARKER);
  log = lu_trial_dup_log (own);
  lu_program_run (program, 0, "campaign make war.campaign", NULL);
  lu_program_run (program, 0, "campaign add war.campaign battle.xml", NULL);
  for (const char *const *text = LU_LIST (log, MARKER, "<letter>" MARKER "</letter>");
       *text != NULL; text++)
    {
      g_autofree char *campaign = NULL;
      g_autofree char *left = NULL;

      put (program, "battle.xml", *text);
      lu_program_run (program, 0, "campaign show war.campaign --json", NULL);
      lu_assert_contains (program->out, "battle.xml:");
      g_assert_null (strstr (program->out, MARKER));
      campaign = lu_scratch_read (program->scratch, "war.campaign");
      g_assert_null (strstr (campaign, MARKER));
      left = lu_scratch_read (program->scratch, "battle.xml");
      g_assert_cmpstr (left, ==, *text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tricks); i++)
    {
      g_autofree char *path = g_strconcat ("/strangers/", tricks[i].title, NULL);

      g_test_add_data_func (path, &tricks[i], test_trick);
    }
  g_test_add_func ("/strangers/pipe", test_pipe);
  g_test_add_func ("/strangers/drawing", test_drawing);
  g_test_add_func ("/strangers/way-out", test_way_out);
  g_test_add_func ("/strangers/writing", test_writing);
  g_test_add_func ("/strangers/own-order", test_own_order);
  g_test_add_func ("/strangers/campaign", test_campaign);
  return g_test_run ();
}
