/* Battles under the dice rules: the example, its score sheet, and the report of each sequence. */
#include "lu-files.h"
#include "lu-proof.h"

#include "battle/lu-story.h"
#include "document/lu-scenario-list.h"
#include "document/lu-scenario.h"
#include "draw/lu-chapter-scene.h"

static LuBattle *
set_up (const char *scenario)
{
  LuBattle *battle = lu_battle_new (lu_scenario_find_book (scenario), LU_TRIAL_SEED);
  g_autoptr (GError) error = NULL;

  lu_scenario_play (battle, scenario, LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  return battle;
}

static LuBattle *
play_example (const char *name)
{
  LuBattle *battle = set_up (name);
  g_autoptr (GError) error = NULL;

  lu_scenario_play_example (battle, name, LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  return battle;
}

static LuBattle *
play_kiln_cross (void)
{
  LuBattle *battle = set_up ("kiln-cross");
  g_autofree char *path = lu_files_dup_path ("tests/paper/kiln-cross.orders");
  g_autoptr (GError) error = NULL;

  lu_scenario_play (battle, path, LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  return battle;
}

/* Each chapter's title and paragraphs, a line to each. */
static char *
dup_story (const LuBattle *battle)
{
  g_autoptr (LuChronicle) chronicle = lu_chronicle_new (battle);
  GString *text = g_string_new (NULL);

  LU_FOREACH_PTR (const LuChapter, chapter, chronicle->chapters)
    {
      g_autofree char *title = lu_chapter_dup_title (chapter);
      g_autoptr (GPtrArray) story = lu_story_tell (battle->book, chapter);

      g_string_append_printf (text, "[%s]\n", title);
      LU_FOREACH_PTR (const char, paragraph, story)
        g_string_append_printf (text, "%s\n", paragraph);
    }
  return g_string_free (text, FALSE);
}

static void
test_listed_examples (void)
{
  g_autoptr (GPtrArray) examples = lu_scenario_list_examples ();

  g_assert_cmpuint (examples->len, ==, 3);
  LU_FOREACH_PTR (const LuScenario, example, examples)
    {
      g_autoptr (LuBattle) battle = play_example (example->name);

      lu_assert_contains (example->title, battle->table->title);
      g_assert_cmpint (battle->table->result, !=, LU_RESULT_NONE);
      LU_FOREACH (const LuLine, line, battle->lines)
        g_assert_cmpuint (line->entry->faults->len, ==, 0);
    }
}

/* Each side is worth to the other what the other is worth to it. */
static void
test_balance (gconstpointer scenario)
{
  g_autoptr (LuBattle) battle = set_up (scenario);

  lu_trial_play (battle, "begin red");
  for (guint id = 0; id < battle->table->pieces->len; id++)
    lu_trial_record_printf (battle, "lose %s", lu_table_get (battle->table, id)->name);
  g_assert_cmpint (battle->book->score (battle->table, LU_SIDE_RED).halves, >, 100);
  g_assert_cmpint (battle->book->score (battle->table, LU_SIDE_RED).halves, ==,
                   battle->book->score (battle->table, LU_SIDE_BLUE).halves);
}

static void
test_example (void)
{
  g_autoptr (LuBattle) battle = play_example ("alder-brook");
  g_autoptr (LuBattle) reopened = lu_trial_reopen (battle);
  g_autofree char *story = dup_story (battle);
  g_autofree char *retold = dup_story (reopened);

  lu_assert_shows (battle, "result red", "red.points 60", "blue.points 34");
  g_assert_cmpuint (battle->table->country->ruins->len, ==, 1);
  g_assert_true (lu_table_find (battle->table, "BG1")->prize);
  g_assert_cmpint (lu_table_find (battle->table, "BG2")->state, ==, LU_STATE_DEAD);
  LU_FOREACH (const LuLine, line, battle->lines)
    LU_FOREACH (const LuEvent, event, line->entry->events)
      g_assert_false (event->type == LU_EVENT_RECKONING && event->reckoning.rolled);
  g_assert_cmpstr (story, ==, retold);
}

static void
test_score_sheet (void)
{
  g_autoptr (LuBattle) battle = play_example ("alder-brook");
  g_autofree char *sheet = lu_proof_dup_sheet (battle, FALSE);
  g_autofree char *blank = lu_proof_dup_sheet (battle, TRUE);

  lu_assert_contains (sheet,
                      "\nEnemy cavalry killed 2 4 8 5 10 \nGuns destroyed or taken 10 2 20 – 0 ");
  lu_assert_contains (sheet, "\nRed 68 39 – 29 3 \nBlue 71 35 – 36 – ");
  lu_assert_contains (blank,
                      "\nMove Cannon Volley Melee Other Cannon Volley Melee Other Walked off "
                      "Guns lost Points ");
  lu_assert_contains (sheet, "\nIn all 7 10 7 – – – 5 – – – 60 ");
  lu_assert_contains (sheet, "\nIn all 6 13 13 – – 1 3 – – 2 34 ");
  g_assert_null (strstr (sheet, "risoner"));
  g_assert_null (strstr (blank, "risoner"));
}

static void
test_csv (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autoptr (LuBattle) battle = play_example ("alder-brook");
  g_autofree char *csv = NULL;

  lu_proof_export (scratch, battle, &(LuRequest){ LU_SUBJECT_REPORT, lu_papers }, "score.csv");
  csv = lu_scratch_read (scratch, "score.csv");
  lu_assert_contains (csv, "\nscore,,,red,red,guns-won,,,,,2,20,\r\n");
  lu_assert_contains (csv, "\ncasualty,3,both,blue,blue,killed,infantry,volley,militia,");
  lu_assert_contains (csv, "\ncasualty,5,both,blue,blue,killed,gun,shot,,BG2,1,,\r\n");
  lu_assert_contains (csv, "\ncasualty,6,both,blue,blue,taken,gun,capture,,BG1,1,,\r\n");
}

static void
test_musket_report (void)
{
  g_autoptr (LuBattle) battle = play_example ("alder-brook");

  lu_assert_reports (
      battle,
      LU_LIST ("Red won, with 60 points against Blue’s 34.", "Move and Countermove",
               "Before and after", "Mill and Glebe Farm",
               "Blue won the choice of move. Blue moved first.",
               "Red made the countermove. The hussars charged.", "The guards would not go forward.",
               "The fusiliers fired on the militia, and brought down 6 Blue infantry.",
               "The fusiliers stood the fire, but the militia broke.",
               "It cost 7 Red infantry and 3 Blue cavalry, and neither side gave way.",
               "Red was the first to bring men up to the drawn melee",
               "A round shot from gun RG1 went through the guards",
               "Gun BG1 swept the fusiliers with canister", "That silenced gun BG1.",
               "Gun RG2 destroyed Mill Bridge.", "Gun RG2 destroyed gun BG2.",
               "Red captured gun BG1.", "4 + 4 × 3/6 = 6", "Red 15 × 5 = 75, Blue 12 × 2 = 24"),
      LU_LIST ("Move 7", "Move 3: ", "risoner", "House rule", "fired 1 shot", "{s", "{o",
               "(null)"));
}

static void
test_modern_report (void)
{
  g_autoptr (LuBattle) battle = play_kiln_cross ();

  lu_assert_reports (battle,
                     LU_LIST ("Simultaneous Move", "Delabar, with dice", "Of the type “howitzer”",
                              "RH and BH", "maxims and gatlings. Range: 24",
                              "Fires as this many men: 4.", "Blue won the toss.",
                              "Red drew the card “", "At the same time, Red made its own.",
                              "8 Red cavalry dismounted.", "Gun RG destroyed the Cottage.",
                              "A burst from gun BH fell among the scouts"),
                     LU_LIST ("moved first", "the gunners", "Move 4"));
}

static LuBattle *
face_off (const char *game)
{
  return lu_trial_new ("rules basic", game, "rule morale none",
                       "put red infantry foot 6 from 40 20 to 45 20",
                       "put blue infantry rifles 6 from 40 44 to 45 44", "begin blue move 2");
}

static void
test_alternate (void)
{
  g_autoptr (LuBattle) battle = face_off ("game alternate");
  g_autofree char *story = NULL;

  lu_trial_play (battle, "move rifles by 0 -8", "end", "volley rifles against foot dice 2", "end",
                 "move foot by 0 4", "end", "volley foot against rifles dice 1", "end");
  story = dup_story (battle);
  g_assert_cmpstr (
      story, ==,
      "[How things stood]\nThe record takes the battle up at Blue’s move 2.\n"
      "[Move 2: Blue]\nThe rifles advanced.\n"
      "The rifles fired on the foot, and brought down 2 Red infantry.\n"
      "[Move 2: Red]\nThe foot advanced.\nThe foot fired on the rifles, to no effect.\n");
}

static void
test_combination (void)
{
  g_autoptr (LuBattle) battle = face_off ("game combination");
  g_autofree char *story = NULL;

  lu_trial_play (battle, "move rifles by 0 -8", "end", "volley foot against rifles dice 3",
                 "volley rifles against foot dice 2", "end");
  story = dup_story (battle);
  lu_assert_contains (story, "[Move 2: Blue]\nThe rifles advanced.\n"
                             "The foot fired on the rifles, and brought down 3 Blue infantry. "
                             "The rifles fired on the foot, and brought down 2 Red infantry.\n");
}

/* Forward, back, left and right are each side's own. */
static void
test_together (void)
{
  g_autoptr (LuBattle) battle = face_off ("game simultaneous");
  g_autofree char *story = NULL;

  lu_trial_play (battle, "move foot by 0 -4", "move rifles by 0 -4", "end", "move foot by 5 0");
  story = dup_story (battle);
  lu_assert_contains (story, "[Move 2]\nBlue made its move. The rifles advanced.\n"
                             "At the same time, Red made its own. The foot fell back.\n"
                             "[Move 3]\nBlue stood fast.\n");
  lu_assert_contains (story, "The foot moved to the right.\n");
}

static void
test_counts_alone (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("rules basic", "put red infantry infantry 12", "put red gun g",
                    "put red infantry crew 4", "gunners g crew", "put blue cavalry cavalry 9",
                    "begin red", "phase volleys", "volley infantry against cavalry dice 1 2",
                    "phase artillery", "burst g against 4 of cavalry dice 2");
  g_autofree char *sheet = lu_proof_dup_sheet (battle, FALSE);

  lu_assert_reports (
      battle,
      LU_LIST ("Red’s infantry fired on Blue’s cavalry, and brought down 3 Blue cavalry.",
               "A burst from gun g fell among Blue’s cavalry, and killed 2 Blue cavalry."),
      LU_LIST ("Under arms after"));
  lu_assert_contains (sheet, "\nIn all – – – – 2 3 – – – – 0 ");
}

static int
count_marks (const LuChronicle *chronicle, guint move, LuMarkType type, LuInk ink)
{
  const LuChapter *chapter = chronicle->chapters->pdata[move];
  g_autoptr (LuScene) scene = lu_scene_new (chapter->table);
  int count = 0;

  lu_scene_add_chapter (scene, chapter, 8);
  LU_FOREACH (const LuMark, mark, scene->marks)
    count += mark->type == type && mark->ink == ink;
  return count;
}

static void
test_maps (void)
{
  g_autoptr (LuBattle) battle = play_example ("alder-brook");
  g_autoptr (LuChronicle) chronicle = lu_chronicle_new (battle);

  g_assert_cmpint (count_marks (chronicle, 3, LU_MARK_LINES, LU_INK_RED_VOLLEY), ==, 1);
  g_assert_cmpint (count_marks (chronicle, 3, LU_MARK_LINES, LU_INK_BLUE_VOLLEY), ==, 1);
  g_assert_cmpint (count_marks (chronicle, 3, LU_MARK_AREA, LU_INK_BLUE_RETREAT), ==, 1);
  g_assert_cmpint (count_marks (chronicle, 3, LU_MARK_AREA, LU_INK_RED_RETREAT), ==, 0);
  g_assert_cmpint (count_marks (chronicle, 3, LU_MARK_LINES, LU_INK_SHOT), ==, 3);
  g_assert_cmpint (count_marks (chronicle, 3, LU_MARK_CIRCLE, LU_INK_SHOT), ==, 1);
  g_assert_cmpint (count_marks (chronicle, 3, LU_MARK_CIRCLE, LU_INK_MELEE), ==, 0);
  g_assert_cmpint (count_marks (chronicle, 4, LU_MARK_CIRCLE, LU_INK_MELEE), ==, 2);
}

/* Only a spring cannon has a bolt whose chances can be printed. */
static void
test_plan (void)
{
  g_autoptr (LuBattle) battle = set_up ("alder-brook");
  g_autoptr (LuScratch) scratch = lu_scratch_new ();

  for (int spring = 0; spring < 2; spring++)
    {
      g_autoptr (LuPdf) pdf = NULL;
      g_autofree char *text = NULL;

      lu_trial_play (battle, spring ? "rule cannon spring" : "rule cannon guess");
      lu_proof_export (scratch, battle, &(LuRequest){ LU_SUBJECT_PLAN, lu_papers }, "plan.pdf");
      pdf = lu_proof_open (scratch, "plan.pdf");
      text = lu_proof_dup_text (pdf);
      g_assert_cmpint (strstr (text, "range rings") != NULL, ==, spring);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dice-battle/examples/listed", test_listed_examples);
  g_test_add_func ("/dice-battle/examples/alder-brook", test_example);
  g_test_add_data_func ("/dice-battle/balance/alder-brook", "alder-brook", test_balance);
  g_test_add_data_func ("/dice-battle/balance/kiln-cross", "kiln-cross", test_balance);
  g_test_add_func ("/dice-battle/score-sheet", test_score_sheet);
  g_test_add_func ("/dice-battle/csv", test_csv);
  g_test_add_func ("/dice-battle/report/musket", test_musket_report);
  g_test_add_func ("/dice-battle/report/modern", test_modern_report);
  g_test_add_func ("/dice-battle/report/counts-alone", test_counts_alone);
  g_test_add_func ("/dice-battle/story/alternate", test_alternate);
  g_test_add_func ("/dice-battle/story/combination", test_combination);
  g_test_add_func ("/dice-battle/story/together", test_together);
  g_test_add_func ("/dice-battle/maps", test_maps);
  g_test_add_func ("/dice-battle/plan", test_plan);
  return g_test_run ();
}
