/* What the window writes into an order, the parser reads back. */
#include "lu-trial.h"

#include "orders/lu-phrase.h"

static const char *const awkward_names[] = {
  "plain",     "Hook's \"Farm\" & <Mêlée> 1/2",
  "to",        "none",
  "red",       "of",
  "tape",      "yes",
  "allow",     "fell",
  "12",        "5-",
  "-",         "a-b",
  "#x",        "back\\",
  "\\\"",      "“curly”",
  " padded ",  "tab\there",
  "e\u0301",   "騎兵",
  "%s{piece}", "N",
  "WHO",       "6\"",
  NULL,
};

static void
put (LuBattle *battle, const char *name, const char *rest)
{
  g_autoptr (GString) order = g_string_new ("put red infantry");

  lu_phrase_add_name (order, name);
  lu_phrase_add_word (order, rest);
  lu_outcome_free (lu_trial_record (battle, order->str));
}

static void
assert_names_exactly (const LuBattle *battle, GPtrArray *pieces)
{
  g_autoptr (GString) order = g_string_new ("fire g at 1 1 fell");
  g_autoptr (LuRuling) ruling = NULL;

  lu_phrase_add_who (order, battle->table, pieces);
  ruling = lu_trial_preview (battle, order->str);
  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    if ((lu_table_get (ruling->after, piece->id)->state == LU_STATE_DEAD
         && piece->state != LU_STATE_DEAD)
        != lu_pieces_have (pieces, piece))
      g_error ("“%s” is wrong about “%s”", order->str, piece->name);
}

static void
check_random_choices (const LuBattle *battle, GRand *rand)
{
  for (int i = 0; i <= 30; i++)
    {
      g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

      LU_FOREACH (const LuPiece, piece, battle->table->pieces)
        if (!lu_piece_is_gun (piece) && lu_piece_is_on_field (piece)
            && g_rand_int_range (rand, 0, 30) < i)
          lu_pieces_add (pieces, piece);
      assert_names_exactly (battle, pieces);
    }
}

static void
test_names (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (LuBattle) battle = lu_trial_new ("put blue gun g");

  for (const char *const *name = awkward_names; *name != NULL; name++)
    {
      put (battle, *name, "at 10 10");
      g_assert_cmpstr (lu_table_get (battle->table, battle->table->pieces->len - 1)->name, ==,
                       *name);
    }
  check_random_choices (battle, rand);
}

static void
test_bodies (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (LuBattle) battle = lu_trial_new ("put blue gun g");

  for (const char *const *name = awkward_names; *name != NULL; name++)
    put (battle, *name, "4 at 10 10");
  check_random_choices (battle, rand);

  lu_trial_play (battle, "fell plain2 \"to1\" \"124\"", "lift \"of3\"", "capture \"red2\"");
  check_random_choices (battle, rand);
}

static void
test_name_like_a_run (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put blue gun g", "put red infantry r 4 at 10 10", "put red infantry r1-r3");
  g_autoptr (GPtrArray) pieces = lu_table_list_body (battle->table, "r");

  g_ptr_array_set_size (pieces, 3);
  assert_names_exactly (battle, pieces);
}

static void
test_brevity (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 5 at 10 10");
  g_autoptr (GPtrArray) pieces = lu_table_list_body (battle->table, "r");
  g_autoptr (GString) order = g_string_new (NULL);

  lu_phrase_add_who (order, battle->table, pieces);
  g_ptr_array_remove_index (pieces, 3);
  lu_phrase_add_who (order, battle->table, pieces);
  g_assert_cmpstr (order->str, ==, " r r1-r3 r5");
}

static void
test_points (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("unit in");
  g_autoptr (GString) order = g_string_new (NULL);

  lu_phrase_add_point (order, battle->table, (LuVec){ 10.004, -0.126 });
  lu_trial_play (battle, "unit cm");
  lu_phrase_add_point (order, battle->table, (LuVec){ 10, -0.126 });
  g_assert_cmpstr (order->str, ==, " 10 -0.13 25.4 -0.32");
}

static void
test_answers (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red gun \"Long Tom\" at 30 20",
                                              "put red infantry r 4", "begin red move 2");
  g_autoptr (GString) order = g_string_new ("fire \"Long Tom\" at 30 60 fell r1");
  g_autoptr (LuRuling) ruling = lu_trial_preview (battle, order->str);

  lu_phrase_add_answer (order, g_array_index (ruling->questions, LuQuestion, 0).key, TRUE);
  lu_assert_legal (battle, order->str);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/phrase/names", test_names);
  g_test_add_func ("/phrase/bodies", test_bodies);
  g_test_add_func ("/phrase/name-like-a-run", test_name_like_a_run);
  g_test_add_func ("/phrase/brevity", test_brevity);
  g_test_add_func ("/phrase/points", test_points);
  g_test_add_func ("/phrase/answers", test_answers);
  return g_test_run ();
}
