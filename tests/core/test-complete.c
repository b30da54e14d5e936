/* What the order bar says of an order that is being typed: its completions and its preview. */
#include "base/lu-text.h"
#include "battle/lu-preview.h"
#include "battle/lu-vocabulary.h"
#include "lu-trial.h"

static LuBattle *
two_armies (void)
{
  return lu_trial_new ("house Farm 60 40 70 50", "mark \"Old Oak\" 100 50",
                       "put blue infantry guards 3 from 10 30 to 14 30",
                       "put blue cavalry \"Éclair’s Own\" 2 from 40 100 to 44 100",
                       "put red cavalry lancers 3 from 50 10 to 54 10", "put red gun gun at 12 20",
                       "put red infantry \"with\" 4 from 9 16 to 15 16", "begin red move 2");
}

static char *
dup_suggestions (const LuBattle *battle, const char *line)
{
  LuVocabulary vocabulary = lu_vocabulary_of_book (battle->book);
  g_autoptr (LuCompletion) completion = lu_complete (battle->table, line, &vocabulary);

  g_assert_cmpuint (completion->start, <=, strlen (line));
  g_ptr_array_add (completion->suggestions, NULL);
  return g_strjoinv ("|", (char **) completion->suggestions->pdata);
}

static void
check_suggestions (const LuBattle *battle, const char *const cases[][2], guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autofree char *found = dup_suggestions (battle, cases[i][0]);

      if (!g_str_equal (found, cases[i][1]))
        g_test_fail_printf ("“%s” suggests %s, not %s", cases[i][0], found, cases[i][1]);
    }
}

static void
test_suggestions (void)
{
  static const char *const cases[][2] = {
    { "m", "move|melee|mark" },
    { "allow MO", "move" },
    { "amend 3 move l", "lancers|lancers1|lancers2|lancers3" },
    { "move ", "lancers|gun|\"with\"|guards|\"Éclair’s Own\"" },
    { "charge lancers against ", "guards|\"Éclair’s Own\"|lancers|gun|\"with\"" },
    { "move \"éclair's o", "\"Éclair’s Own\"|\"Éclair’s Own1\"|\"Éclair’s Own2\"" },
    { "move lancers1-", "lancers1-lancers2|lancers1-lancers3" },
    { "move lancers t", "to|towards|turn" },
    { "move lancers to ", "tape" },
    { "move lancers to 5 ", "ahead-of|right-of|behind|left-of" },
    { "move lancers to 5 behind gun", "gun" },
    { "move lancers to tape ", "A|B|C|D|\"Old Oak\"|gun" },
    { "move lancers to tape A 5 B 6 n", "nearer" },
    { "move lancers to 5 5 t", "towards|turn" },
    { "move lancers by 5 ", "" },
    { "move lancers by 0 5 form c", "column" },
    { "move 2 ", "of" },
    { "move 2 of \"wi", "\"with\"|with1|with2|with3|with4" },
    { "lose red 3 c", "cavalry" },
    { "fire ", "gun" },
    { "fire gun at 5 5 fell n", "none" },
    { "fire gun at 5 5 yes crew-gun f", "fell" },
    { "put ", "red|blue" },
    { "put red infantry ", "" },
    { "put red infantry x 5 a", "at" },
    { "finish ", "red|blue|draw" },
    { "correct gun remove h", "holder" },
    { "clear ", "Farm|\"Old Oak\"" },
    { "alter Farm c", "called" },
    { "roll-call red body l", "lancers" },
    { "rule infantry-mo", "infantry-move" },
    { "profile gun x set a 1 infantry-mo", "infantry-move" },
    { "note move ", "" },
    { "move # l", "" },
    { "dance ", "" },
    { "v", "" },
    { "melee lancers guards s", "support" },
  };
  g_autoptr (LuBattle) battle = two_armies ();

  check_suggestions (battle, cases, G_N_ELEMENTS (cases));
}

static void
test_suggestions_with_dice (void)
{
  static const char *const cases[][2] = {
    { "v", "volley" },
    { "su", "" },
    { "tr", "tree|troop" },
    { "melee foot s", "square|spare" },
    { "end ", "" },
    { "game alternate ", "" },
    { "rule period ", "musket|modern" },
    { "rule burst ", "" },
    { "enrol ", "none|light-infantry|vehicle|howitzer|\"Rifle Corps\"" },
    { "troop v", "vehicle" },
    { "troop vehicle set move 9 m", "move|melee" },
    { "discard f", "\"Fog Lifts\"" },
    { "phase v", "volleys" },
  };
  g_autoptr (LuBattle) battle = lu_trial_new ("rules basic");

  lu_trial_play (battle, "put red infantry foot 6", "troop \"Rifle Corps\" set range 20",
                 "troop vehicle set move 24", "chance \"Fog Lifts\" All can see.");
  check_suggestions (battle, cases, G_N_ELEMENTS (cases));
}

static void
test_verbs_of_the_book (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("rules basic", "begin red");
  g_autofree char *known = dup_suggestions (battle, "allow MO");
  g_autofree char *unknown = dup_suggestions (battle, "surr");

  g_assert_cmpstr (known, ==, "move|morale|mount");
  g_assert_cmpstr (unknown, ==, "");
}

static void
test_names_read_back (void)
{
  g_autoptr (LuBattle) battle = two_armies ();
  g_autoptr (LuCompletion) completion = lu_complete (battle->table, "lift  \"", NULL);

  g_assert_cmpuint (completion->start, ==, 6);
  g_assert_cmpuint (completion->suggestions->len, ==, 5);
  LU_FOREACH_PTR (const char, name, completion->suggestions)
    {
      g_autofree char *order = g_strconcat ("lift ", name, NULL);

      lu_assert_legal (battle, order);
    }
}

static void
test_only_the_living (void)
{
  g_autoptr (LuBattle) battle = two_armies ();
  g_autofree char *found = NULL;

  lu_trial_play (battle, "fell guards2", "put blue infantry reserve 5");
  found = dup_suggestions (battle, "fell guards");
  g_assert_cmpstr (found, ==, "guards|guards1|guards3");
  g_free (found);
  found = dup_suggestions (battle, "lose b");
  g_assert_cmpstr (found, ==, "blue");
}

static void
test_boxes_stay_shut (void)
{
  static const char *const cases[][2] = {
    { "move sp", "" },
    { "move spies1-", "" },
    { "move ham", "hamper" },
    { "fire ", "gun" },
  };
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red gun gun at 12 20", "put blue gun spare", "put blue infantry spies 4",
                    "box hamper spies spare at 100 400", "begin red move 2");

  check_suggestions (battle, cases, G_N_ELEMENTS (cases));
}

static void
test_every_verb (void)
{
  g_autoptr (LuBattle) floor = two_armies ();
  g_autoptr (LuBattle) map = lu_trial_new ("rules kriegsspiel", "leader red Chief");

  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    {
      gboolean needs_map =
          kind->type == LU_ORDER_FEATURE
          && !lu_feature_suits (lu_word_find (lu_feature_words, kind->verb), LU_UNIT_INCH);
      const LuBattle *battle = needs_map ? map : floor;
      g_autoptr (LuCompletion) verb = lu_complete (battle->table, kind->verb, NULL);
      g_autofree char *line = g_strconcat (kind->verb, " ", kind->pattern, " \"x\\", NULL);

      g_assert_cmpstr (verb->suggestions->pdata[0], ==, kind->verb);

      /* Nonsense is borne at every length. */
      for (char *end = line + strlen (line); end != NULL; end = g_utf8_find_prev_char (line, end))
        {
          *end = '\0';
          g_free (dup_suggestions (battle, line));
        }
    }
}

static LuPreview *
preview (const LuBattle *battle, const char *order)
{
  g_autofree char *before = lu_trial_dup_log (battle);
  LuPreview *self = lu_preview_new (battle, order, LU_TRIAL_TIME, NULL);
  g_autofree char *after = lu_trial_dup_log (battle);

  g_assert_nonnull (self);
  g_assert_cmpstr (before, ==, after);
  return self;
}

static void
test_preview (void)
{
  g_autoptr (LuBattle) battle = two_armies ();
  g_autoptr (LuPreview) move = preview (battle, "move lancers by 0 25");
  g_autoptr (LuPreview) undo = preview (battle, "undo");
  g_autoptr (LuPreview) strike = preview (battle, "strike 2");
  g_autoptr (LuPreview) clock = preview (battle, "clock start");

  lu_assert_contains (move->account, "3 Red cavalry (lancers)");
  lu_assert_contains (move->faults, "LW-11: ");
  g_assert_cmpstr (undo->account, ==, "Undoes: begin red move 2");
  g_assert_cmpstr (strike->account, ==, "Entry 2 is struck out.");
  lu_assert_contains (clock->account, "Red has 2:00 left");
  g_assert_null (lu_preview_new (battle, "move nobody by 0 1", LU_TRIAL_TIME, NULL));
}

static void
test_preview_of_the_past (void)
{
  g_autoptr (LuBattle) battle = two_armies ();
  g_autoptr (LuPreview) now = NULL;
  g_autoptr (LuPreview) then = NULL;

  lu_trial_play (battle, "move lancers by 0 20", "end");
  now = preview (battle, "move lancers by 0 10");
  then = preview (battle, "amend 9 move lancers by 0 10");
  g_assert_nonnull (now->faults);
  g_assert_null (then->faults);
  g_assert_null (then->ruling);
}

static void
test_preview_keeps_the_dice (void)
{
  g_autoptr (LuBattle) battle = two_armies ();
  g_autoptr (LuPreview) simulated = preview (battle, "fire gun at 12 30");
  g_autoptr (LuPreview) real = preview (battle, "fire gun at 12 30 fell guards2");
  g_autoptr (LuPreview) toss = preview (battle, "amend 8 toss");

  g_assert_cmpstr (simulated->account, ==, "gun fires, and the simulated bolt decides who falls.");
  g_assert_true (simulated->diced);
  lu_assert_contains (real->account, "guards2");
  g_assert_cmpstr (toss->account, ==, "The toss decides who moves first.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/complete/suggestions", test_suggestions);
  g_test_add_func ("/complete/suggestions-with-dice", test_suggestions_with_dice);
  g_test_add_func ("/complete/verbs-of-the-book", test_verbs_of_the_book);
  g_test_add_func ("/complete/names-read-back", test_names_read_back);
  g_test_add_func ("/complete/only-the-living", test_only_the_living);
  g_test_add_func ("/complete/boxes-stay-shut", test_boxes_stay_shut);
  g_test_add_func ("/complete/every-verb", test_every_verb);
  g_test_add_func ("/preview/in-words", test_preview);
  g_test_add_func ("/preview/of-the-past", test_preview_of_the_past);
  g_test_add_func ("/preview/keeps-the-dice", test_preview_keeps_the_dice);
  return g_test_run ();
}
