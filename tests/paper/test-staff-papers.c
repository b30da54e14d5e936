/* The papers of a Kriegsspiel, read back from their PDFs. */
#include "lu-example.h"
#include "lu-proof.h"

#define RED ((LuViewpoint){ NULL, LU_SIDE_RED, TRUE })
#define BLUE ((LuViewpoint){ NULL, LU_SIDE_BLUE, TRUE })

#define GENERAL_IDEA "has forced the frontier"
#define RED_IDEA "You are the advanced guard"
#define BLUE_IDEA "You are the rear guard"

static void
assert_paper (const LuBattle *battle,
              LuSubject subject,
              LuViewpoint viewpoint,
              const char *const *parts,
              const char *const *absent)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuPdf) pdf = NULL;
  g_autofree char *text = NULL;
  LuRequest request = LU_REQUEST_INIT;

  request.subject = subject;
  request.viewpoint = viewpoint;
  lu_proof_export (scratch, battle, &request, "paper.pdf");
  pdf = lu_proof_open (scratch, "paper.pdf");
  text = lu_proof_dup_text (pdf);
  for (; *parts != NULL; parts++)
    lu_assert_contains (text, *parts);
  for (; *absent != NULL; absent++)
    if (strstr (text, *absent) != NULL)
      g_test_fail_printf ("The paper gives away “%s”", *absent);
}

static void
test_briefings (void)
{
  g_autoptr (LuBattle) battle = lu_example_play_harle (FALSE);

  assert_paper (battle, LU_SUBJECT_BRIEFING, RED,
                LU_LIST (GENERAL_IDEA, RED_IDEA, "hussars", "Seize Harle Bridge"),
                LU_LIST (BLUE_IDEA, "dragoons", "Hill Trench", "Outposts"));
  assert_paper (battle, LU_SUBJECT_BRIEFING, BLUE, LU_LIST (GENERAL_IDEA, BLUE_IDEA, "dragoons"),
                LU_LIST (RED_IDEA, "hussars", "Vanguard"));
  assert_paper (battle, LU_SUBJECT_BRIEFING, LU_UMPIRE, LU_LIST (GENERAL_IDEA),
                LU_LIST (RED_IDEA, BLUE_IDEA, "hussars", "dragoons"));
}

static void
test_slip_and_map (void)
{
  g_autoptr (LuBattle) battle = lu_example_play_harle (FALSE);

  lu_trial_play (battle, "commence", "march hussars to 2000 1400", "end",
                 "tell red A farmer has seen guns.", "tell blue The train is late.");
  assert_paper (battle, LU_SUBJECT_SLIP, RED, LU_LIST ("7:35", "A farmer has seen guns."),
                LU_LIST ("The train", "picket"));
  assert_paper (battle, LU_SUBJECT_PLAN, RED, LU_LIST ("hussars", "Gallows Hill"),
                LU_LIST ("picket", "reserve"));
  assert_paper (battle, LU_SUBJECT_PLAN, LU_UMPIRE, LU_LIST ("hussars", "picket", "reserve"),
                LU_LIST ("A farmer"));
}

/* The share of its one page's height that lies above the last of the words. */
static double
measure_map (const LuBattle *battle, LuOrientation orientation)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuPdf) pdf = NULL;
  g_autoptr (LuPdfPage) page = NULL;
  g_autofree PopplerRectangle *letters = NULL;
  LuRequest request = LU_REQUEST_INIT;
  guint n_letters = 0;
  double height = 0;
  double lowest = 0;

  request.subject = LU_SUBJECT_PLAN;
  request.orientation = orientation;
  lu_proof_export (scratch, battle, &request, "map.pdf");
  pdf = lu_proof_open (scratch, "map.pdf");
  g_assert_cmpint (poppler_document_get_n_pages (pdf), ==, 1);
  page = poppler_document_get_page (pdf, 0);
  poppler_page_get_size (page, NULL, &height);
  poppler_page_get_text_layout (page, &letters, &n_letters);
  for (guint i = 0; i < n_letters; i++)
    lowest = MAX (lowest, letters[i].y2);
  return lowest / height;
}

static void
test_map_fills_its_page (void)
{
  g_autoptr (LuBattle) battle = lu_example_play_harle (FALSE);

  g_assert_cmpfloat (measure_map (battle, LU_ORIENTATION_BEST), >, 0.75);
  lu_trial_play (battle, "floor 6000 3000");
  g_assert_cmpfloat (measure_map (battle, LU_ORIENTATION_BEST), >, 0.75);

  /* A list that would run over is left out. */
  lu_trial_play (battle, "exchange \"1st Foot\" into platoons",
                 "exchange \"2nd Foot\" into platoons", "exchange rifles into platoons",
                 "exchange reserve into platoons");
  g_assert_cmpfloat (measure_map (battle, LU_ORIENTATION_PORTRAIT), <, 0.5);
}

static void
test_debrief (void)
{
  g_autoptr (LuBattle) battle = lu_example_play_harle (TRUE);

  lu_assert_shows (battle, "result red", "time 520");
  assert_paper (battle, LU_SUBJECT_REPORT, LU_UMPIRE,
                LU_LIST (RED_IDEA, BLUE_IDEA, "Move 14", "(KS-5)", "(KS-9)", "(KS-10)",
                         "The trench is lost.", "A post in Long Wood"),
                LU_LIST ("(null)", "{"));
  assert_paper (battle, LU_SUBJECT_REPORT, RED, LU_LIST (RED_IDEA, "Repulsed with heavy loss."),
                LU_LIST (BLUE_IDEA, "The trench is lost.", "A post in Long Wood", "dragoons"));
}

static void
test_text_stays_text (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "rules kriegsspiel", "idea general <b>Tom & Jerry</b> {name} %s", "leader red \"<i>Chief\"",
      "muster red infantry \"A & <B>\" 100", "commence", "tell red <script>{time}</script>", "end");

  lu_assert_reports (
      battle,
      LU_LIST ("<b>Tom & Jerry</b> {name} %s", "<i>Chief", "A & <B>", "<script>{time}</script>"),
      LU_LIST ("&amp;"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/KS-1/briefings", test_briefings);
  g_test_add_func ("/KS-4/slip-and-map", test_slip_and_map);
  g_test_add_func ("/map/fills-its-page", test_map_fills_its_page);
  g_test_add_func ("/debrief/report", test_debrief);
  g_test_add_func ("/debrief/text-stays-text", test_text_stays_text);
  return g_test_run ();
}
