/* A game against the general: what the player is kept from, passing a step over, and the lesson. */
#include "document/lu-scenario.h"
#include "lu-trial.h"
#include "opponent/lu-general.h"
#include "opponent/lu-lesson.h"
#include "opponent/lu-solo.h"

#define MOST_STEPS 400
#define LESSON_MOVES 5
#define MOST_WHIMS 30

static LuBattle *
lay_out (const char *scenario, guint64 seed)
{
  LuBattle *battle = lu_battle_new (lu_books[0], seed);
  g_autoptr (GError) error = NULL;

  lu_scenario_play (battle, scenario, LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  return battle;
}

static void
let_general_play (LuBattle *battle)
{
  LuSide side = 0;

  while (lu_solo_find_general (battle, &side))
    {
      g_autoptr (LuDirective) step =
          lu_general_next (battle, side, battle->table->solo[side].temper, NULL, NULL);

      lu_trial_play (battle, step->order);
    }
}

static LuBattle *
begin (LuSoloMode mode)
{
  LuBattle *battle = lay_out ("kitchen-table", LU_TRIAL_SEED);

  g_assert_true (
      lu_solo_begin (battle, LU_SIDE_BLUE, (LuSolo){ mode, LU_TEMPER_RASH }, LU_TRIAL_TIME, NULL));
  return battle;
}

static gboolean
objects (const LuBattle *battle, const char *order)
{
  g_autofree char *objection = lu_solo_dup_objection (battle, order);

  return objection != NULL;
}

static void
test_curtain (void)
{
  g_autoptr (LuBattle) battle = begin (LU_SOLO_SCREEN);

  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    g_assert_cmpint (lu_piece_is_mirrored (piece), ==, piece->side == LU_SIDE_RED);
  g_assert_false (lu_solo_is_amid_turn (battle));
  let_general_play (battle);
  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    g_assert_true (lu_piece_is_mirrored (piece));
  g_assert_true (lu_solo_is_amid_turn (battle));
}

static gboolean
reveals (const LuBattle *battle, const char *order)
{
  g_autoptr (LuRuling) ruling = lu_battle_preview (battle, battle->table, order, NULL);

  g_assert_nonnull (ruling);
  return lu_solo_would_reveal (battle->table, ruling->events);
}

static void
test_secret (void)
{
  g_autoptr (LuBattle) battle = lay_out ("long-meadow", LU_TRIAL_SEED);

  lu_trial_play (battle, "solo blue floor");
  g_assert_true (lu_solo_has_secret (battle->table, LU_SIDE_BLUE));
  g_assert_false (lu_solo_has_secret (battle->table, LU_SIDE_RED));
  g_assert_true (objects (battle, "unbox guards"));
  g_assert_true (reveals (battle, "correct guards by 0 -1"));
  g_assert_false (reveals (battle, "correct grenadiers by 0 1"));
  lu_trial_play (battle, "begin red");
  g_assert_true (objects (battle, "move guards by 0 -1"));
  g_assert_false (objects (battle, "move grenadiers by 0 1"));
  lu_trial_play (battle, "allow unbox guards", "allow unbox rifles");
  g_assert_false (lu_solo_has_secret (battle->table, LU_SIDE_BLUE));
}

static void
test_meddling (void)
{
  g_autoptr (LuBattle) battle = begin (LU_SOLO_SCREEN);

  let_general_play (battle);
  lu_trial_play (battle, "begin red");
  g_assert_false (objects (battle, "move lancers by 0 5"));
  g_assert_true (objects (battle, "correct hussars by 0 -5"));
  g_assert_true (objects (battle, "fell hussars1"));
  g_assert_false (objects (battle, "allow fell hussars1"));

  lu_trial_play (battle, "solo blue floor", "end");
  g_assert_false (objects (battle, "correct hussars by 0 -5"));
  g_assert_true (objects (battle, "move hussars by 0 -5"));
  g_assert_true (objects (battle, "end"));
  g_assert_false (objects (battle, "undo"));
}

/* Returns how many steps were passed over before he had nothing left but to end the move. */
static guint
pass_over_all (const LuBattle *battle)
{
  g_autoptr (LuBattle) copy = lu_battle_copy (battle);

  for (guint count = 0; count < MOST_STEPS; count++)
    {
      g_autoptr (LuDirective) step =
          lu_general_next (copy, copy->table->to_move, LU_TEMPER_RASH, NULL, NULL);
      g_autoptr (GPtrArray) names = g_ptr_array_new ();

      if (step->kind >= LU_DIRECTIVE_END)
        return count;
      lu_assert_legal ((LuBattle *) battle, step->order);
      lu_directive_list_actors (step, names);
      lu_general_pass_over (copy, names);
    }
  g_error ("He keeps coming back to a step that was passed over");
}

static void
test_passing_over (void)
{
  g_autoptr (LuBattle) battle = lay_out ("kitchen-table", LU_TRIAL_SEED);
  guint passed = 0;

  lu_trial_play (battle, "begin red");
  for (int i = 0; i < MOST_STEPS && lu_table_is_in_play (battle->table); i++)
    {
      g_autoptr (LuDirective) step =
          lu_general_next (battle, battle->table->to_move, LU_TEMPER_RASH, NULL, NULL);

      passed += pass_over_all (battle);
      lu_trial_play (battle, step->order);
    }
  g_assert_cmpuint (passed, >, 20);
}

/* Returns a bit for each topic that he met. */
static guint
follow_lesson (LuBattle *battle)
{
  guint topics = 0;

  for (int i = 0; i < MOST_STEPS; i++)
    {
      g_autoptr (LuLesson) lesson = lu_lesson_new (battle);

      g_assert_nonnull (lesson);
      g_test_message ("%d: %s", battle->table->move, lesson->order);
      topics |= 1U << lesson->topic;
      if (lesson->order == NULL)
        return topics;
      g_assert_false (objects (battle, lesson->order));
      if (g_str_has_prefix (lesson->order, "begin"))
        let_general_play (battle);
      lu_trial_play (battle, lesson->order);
      if (battle->table->move > 0)
        let_general_play (battle);
    }
  g_error ("The lesson has no end");
}

static gboolean
gave (const LuBattle *battle, const char *verb)
{
  LU_FOREACH (const LuLine, line, battle->lines)
    if (line->to_move == LU_SIDE_RED && g_str_has_prefix (line->entry->order, verb))
      return TRUE;
  return FALSE;
}

static void
test_lesson (void)
{
  for (guint64 seed = 1; seed <= (g_test_thorough () ? 200 : 4); seed++)
    {
      g_autoptr (LuBattle) battle = lay_out (LU_LESSON_SCENARIO, seed);

      g_test_message ("seed %d", (int) seed);
      g_assert_cmphex (follow_lesson (battle), ==, (1U << LU_N_TOPICS) - 1);
      g_assert_true (gave (battle, "fire") && gave (battle, "charge") && gave (battle, "rear"));
      g_assert_cmpint (lu_table_find (battle->table, "BG")->side, ==, LU_SIDE_RED);
      g_assert_cmpint (battle->table->result, ==, LU_RESULT_RED);
      g_assert_cmpint (battle->table->move, <=, LESSON_MOVES);
    }
}

static void
test_straying (void)
{
  g_autoptr (LuBattle) battle = lay_out (LU_LESSON_SCENARIO, LU_TRIAL_SEED);
  g_autoptr (LuLesson) lesson = NULL;

  lu_trial_play (battle, "place lancers from 40 15 to 60 15");
  lesson = lu_lesson_new (battle);
  lu_trial_play (battle, lesson->order);
  lu_assert_shows (battle, "lancers1.y 0");
  lu_trial_play (battle, "solo blue screen");
  g_assert_null (lu_lesson_new (battle));
}

/* A whim that the rules refuse is dropped, as it is in the window. */
static void
indulge (LuBattle *battle, GRand *rand)
{
  static const char *const whims[] = {
    "end",
    "fire RG at",
    "fire RG at",
    "move RG towards",
    "move gunners towards",
    "move guards towards",
    "move lancers towards",
    "move lancers1 towards",
  };
  const char *whim = whims[g_rand_int_range (rand, 0, G_N_ELEMENTS (whims))];
  int x = g_rand_int_range (rand, 1, 72);
  int y = g_rand_int_range (rand, 1, 48);
  g_autofree char *order =
      whim == whims[0] ? g_strdup (whim) : g_strdup_printf ("%s %d %d", whim, x, y);
  g_autoptr (LuOutcome) outcome =
      lu_battle_give (battle, order, LU_MODE_STRICT, LU_TRIAL_TIME, NULL);

  g_test_message ("%s%s", order, outcome == NULL || outcome->refused ? " (refused)" : "");
  let_general_play (battle);
}

/* Whatever the pupil has done, the lesson has a next step, and its steps lead to an end. */
static void
test_wayward (void)
{
  for (guint32 seed = 1; seed <= (g_test_thorough () ? 200 : 4); seed++)
    {
      g_autoptr (LuBattle) battle = lay_out (LU_LESSON_SCENARIO, seed);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

      g_test_message ("seed %u", seed);
      lu_trial_play (battle, "place lancers from 40 0 to 64 0");
      let_general_play (battle);
      lu_trial_play (battle, "begin red");
      for (int i = g_rand_int_range (rand, 1, MOST_WHIMS); i > 0; i--)
        indulge (battle, rand);
      follow_lesson (battle);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solo/curtain", test_curtain);
  g_test_add_func ("/solo/secret", test_secret);
  g_test_add_func ("/solo/meddling", test_meddling);
  g_test_add_func ("/solo/passing-over", test_passing_over);
  g_test_add_func ("/solo/lesson/followed", test_lesson);
  g_test_add_func ("/solo/lesson/straying", test_straying);
  g_test_add_func ("/solo/lesson/wayward", test_wayward);
  return g_test_run ();
}
