/* The score sheet, and the field on one page. */
#include "lu-example.h"
#include "lu-files.h"
#include "lu-proof.h"

#include "document/lu-scenario.h"
#include "paper/lu-field-plan.h"

static void
test_example (void)
{
  g_autoptr (LuBattle) battle = lu_example_play ();
  g_autofree char *sheet = lu_proof_dup_sheet (battle, FALSE);

  lu_assert_contains (sheet,
                      "\nCavalry 1½ 4 6 5 7½ \nGuns 10 1 10 5 50 \nPrisoners held ½ – 0 6 3 ");
  lu_assert_contains (sheet, "\nScore   26  194½ ");
  lu_assert_contains (sheet, "\nRed 73 – – 6 11 56 – 1 \nBlue 73 39 – – – 34 6 5 ");
  lu_assert_contains (sheet, "\n3 1 – – 1 15 – 3 – – – – 84½ \n4 18 3 – – – – 3 – – – – 62 ");
  lu_assert_contains (sheet, "\nIn all 35 3 – 3 15 – 6 – – 11 2 26 ");
}

static void
test_counts_alone (void)
{
  g_autofree char *path = lu_files_dup_path ("tests/paper/hooks-farm-by-counts.orders");
  g_autoptr (LuBattle) mirrored = lu_example_play ();
  g_autoptr (LuBattle) counted = lu_battle_new (lu_books[0], LU_TRIAL_SEED);
  g_autoptr (GError) error = NULL;
  g_autofree char *expected = lu_proof_dup_sheet (mirrored, FALSE);
  g_autofree char *sheet = NULL;

  lu_scenario_play (counted, path, LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  LU_FOREACH (const LuPiece, piece, counted->table->pieces)
    g_assert_false (lu_point_exists (piece->at));
  lu_assert_shows (counted, "result blue", "red.points 26", "blue.points 194.5");
  sheet = lu_proof_dup_sheet (counted, FALSE);
  g_assert_cmpstr (sheet, ==, expected);
}

static void
test_second_thoughts (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put red infantry r 6", "put blue cavalry b 9", "begin red", "melee r b", "undo", "fell r1",
      "fell r2", "correct r1 state armed", "capture r3", "correct r3 state dead", "lose r4",
      "correct r4 remove", "lose r5", "strike 11", "capture r6", "free r6", "rearm r6");
  g_autofree char *sheet = lu_proof_dup_sheet (battle, FALSE);

  lu_assert_contains (sheet, "\nIn all 1 – 1 – – – 1 1 1 – – 3 ");
  lu_assert_contains (sheet, "\nIn all – – – – – – – – – – – 13½ ");
}

static void
test_blank (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = lu_example_play ();
  g_autofree char *sheet = lu_proof_dup_sheet (battle, TRUE);

  lu_assert_contains (sheet, "\nVictory 100     \nUmpire’s awards ");
  g_assert_null (strstr (sheet, "194"));
  for (int i = 0; i < 4; i++)
    {
      g_autoptr (LuPdf) pdf = NULL;

      lu_proof_export (scratch, battle,
                       &(LuRequest){ LU_SUBJECT_SCORE, &lu_papers[i / 2], .blank = i % 2 },
                       "score.pdf");
      pdf = lu_proof_open (scratch, "score.pdf");
      g_assert_cmpint (poppler_document_get_n_pages (pdf), ==, 1);
    }
}

static void
test_csv (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put red cavalry r 3", "name red =SUM(A1)", "put blue gun \"@home, \\\"1\\\"\"",
      "begin blue move 2", "fell r2", "capture blue 1 gun", "deduct red 2,5 -1 for shouting");
  g_autofree char *csv = NULL;

  lu_proof_export (scratch, battle, &(LuRequest){ LU_SUBJECT_REPORT, lu_papers }, "score.CSV");
  csv = lu_scratch_read (scratch, "score.CSV");
  g_assert_true (g_str_has_prefix (csv, "\xef\xbb\xbfrecord,move,turn,side,side_name,item,arm,"
                                        "cause,body,piece,count,points,reason\r\n"));
  lu_assert_contains (csv, "\nscore,,,red,'=SUM(A1),cavalry,,,,,2,3,\r\n");
  lu_assert_contains (csv, "\ntotal,,,red,'=SUM(A1),,,,,,,10.5,\r\n");
  lu_assert_contains (csv, "\naward,2,blue,red,'=SUM(A1),,,,,,1,-2.5,\"'-1 for shouting\"\r\n");
  lu_assert_contains (csv, "\ncasualty,2,blue,red,'=SUM(A1),killed,cavalry,shot,r,r2,1,,\r\n");
  lu_assert_contains (csv,
                      "\ncasualty,2,blue,blue,blue,taken,gun,tally,,\"'@home, \"\"1\"\"\",1,,\r\n");
}

/* Typed back in, each reading finds the place again. */
static void
test_tapes (gconstpointer unit)
{
  g_autoptr (LuBattle) battle = lu_trial_new (unit, "floor 10ft 8ft");
  g_autoptr (GRand) rand = g_rand_new_with_seed (LU_TRIAL_SEED);

  for (int i = 0; i < 300; i++)
    {
      LuVec at = { g_rand_double_range (rand, 0, 120),
                   i % 3 == 0 ? 0 : g_rand_double_range (rand, 0, 96) };
      g_autofree char *tape = lu_field_plan_tape (battle->table, at);
      g_autofree char *order = g_strconcat ("put red infantry a at tape ", tape, NULL);
      g_autoptr (LuRuling) ruling = lu_trial_preview (battle, order);

      g_assert_cmpfloat (lu_vec_distance (lu_piece_centre (lu_table_find (ruling->after, "a")), at),
                         <, 0.15);
    }
}

static void
test_plan (gconstpointer paper)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = lu_example_play ();
  LuRequest request = { LU_SUBJECT_PLAN, lu_paper_find (paper, NULL) };
  g_autoptr (GArray) blocks = NULL;
  g_autoptr (LuPdf) pdf = NULL;
  g_autofree char *text = NULL;
  g_autofree char *scale = NULL;
  const LuBlock *map;

  lu_battle_seek (battle, 150);
  lu_proof_export (scratch, battle, &request, "plan.pdf");
  pdf = lu_proof_open (scratch, "plan.pdf");
  text = lu_proof_dup_text (pdf);
  g_assert_cmpint (poppler_document_get_n_pages (pdf), ==, 1);
  lu_assert_contains (text, "Blue: BG2");
  lu_assert_contains (text, "Firely Church");

  blocks = lu_field_plan_new (battle->book, battle->table, request.paper->size, NULL);
  map = &g_array_index (blocks, LuBlock, 2);
  scale = g_strdup_printf ("Scale 1:%.6g.", LU_POINTS_AN_INCH
                                                / (map->drawing->view.scale * map->scale
                                                   * lu_flow_get_zoom (request.paper->size)));
  lu_assert_contains (text, scale);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/score-sheet/example", test_example);
  g_test_add_func ("/score-sheet/counts-alone", test_counts_alone);
  g_test_add_func ("/score-sheet/second-thoughts", test_second_thoughts);
  g_test_add_func ("/score-sheet/blank", test_blank);
  g_test_add_func ("/score-sheet/csv", test_csv);
  g_test_add_data_func ("/plan/tapes/inches", "unit in", test_tapes);
  g_test_add_data_func ("/plan/tapes/centimetres", "unit cm", test_tapes);
  g_test_add_data_func ("/plan/a4", "a4", test_plan);
  g_test_add_data_func ("/plan/letter", "letter", test_plan);
  g_test_add_data_func ("/plan/a2", "a2", test_plan);
  return g_test_run ();
}
