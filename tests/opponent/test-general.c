/* What the general promises whoever asks him for a step. */
#include "lu-match.h"
#include "measure/lu-room.h"

#define SKIRMISH                                                                                   \
  "put red gun g at 70 20", "put red infantry r 16 from 73 18 to 88 18",                           \
      "put red cavalry horse 6 from 50 20 to 55 20", "put blue infantry b 20 from 60 60 to 79 60"

/* All that he says in the present move, whose shots all miss. */
static char *
dup_transcript (LuBattle *battle, LuSide side)
{
  GString *text = g_string_new (NULL);

  while (lu_general_has_step (battle, side))
    {
      g_autoptr (LuDirective) step = lu_match_ask (battle, side, LU_TEMPER_STEADY);
      g_autofree char *order =
          g_strconcat (step->order, step->kind == LU_DIRECTIVE_FIRE ? " fell none" : "", NULL);

      g_string_append_printf (text, "%s: %s %s\n", order, step->instruction, step->reason);
      lu_trial_play (battle, order);
    }
  return g_string_free (text, FALSE);
}

static void
assert_same_play (LuBattle *a, LuBattle *b, const char *part)
{
  g_autofree char *first = dup_transcript (a, LU_SIDE_RED);
  g_autofree char *second = dup_transcript (b, LU_SIDE_RED);

  g_assert_cmpstr (first, ==, second);
  g_assert_nonnull (strstr (first, part));
}

static void
test_never_sees_the_dice (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (SKIRMISH, "begin red move 3");
  g_autoptr (LuBattle) other = lu_battle_copy (battle);

  other->seed++;
  assert_same_play (battle, other, "fire g");
}

static void
test_never_sees_into_boxes (void)
{
  g_autoptr (LuBattle) few = lu_trial_new ("floor 30ft 30ft", SKIRMISH, "put blue cavalry hid 3",
                                           "box crate hid at 72 330", "begin red move 3");
  g_autoptr (LuBattle) many = lu_trial_new ("floor 30ft 30ft", SKIRMISH, "put blue infantry hid 90",
                                            "box crate hid at 72 330", "begin red move 3");

  assert_same_play (few, many, "move horse");
}

static void
test_never_looks_behind_the_curtain (void)
{
  g_autoptr (LuBattle) left = lu_trial_new ("put blue infantry b 20 from 5 108 to 24 108",
                                            "put red gun g", "put red infantry r 20");
  g_autoptr (LuBattle) right = lu_trial_new ("put blue cavalry b 9 from 120 108 to 128 108",
                                             "put red gun g", "put red infantry r 20");

  assert_same_play (left, right, "place g");
}

static void
test_remembers_nothing (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (SKIRMISH, "begin red move 3");

  while (lu_general_has_step (battle, LU_SIDE_RED))
    {
      g_autoptr (LuDirective) step = lu_match_ask (battle, LU_SIDE_RED, LU_TEMPER_RASH);
      g_autoptr (LuBattle) reopened = NULL;
      g_autoptr (LuDirective) again = NULL;

      lu_trial_play (battle, step->order, "undo");
      reopened = lu_trial_reopen (battle);
      again = lu_match_ask (reopened, LU_SIDE_RED, LU_TEMPER_RASH);
      g_assert_cmpstr (again->order, ==, step->order);
      lu_trial_play (battle, "redo");
    }
}

static void
test_thinks_again_after_a_real_shot (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (SKIRMISH, "begin red move 3");
  g_autoptr (LuDirective) first = lu_match_ask (battle, LU_SIDE_RED, LU_TEMPER_STEADY);
  g_autofree char *order = g_strconcat (first->order, " fell b1-b19", NULL);
  g_autoptr (LuDirective) second = NULL;

  g_assert_cmpfloat (first->aim.x, <, 78.5);
  lu_trial_play (battle, order);
  second = lu_match_ask (battle, LU_SIDE_RED, LU_TEMPER_STEADY);
  g_assert_cmpstr (second->order, ==, "fire g at 79 60");
}

static void
test_gives_points_for_the_tape (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("unit cm", "put red infantry r 16 from 100 0 to 160 0",
                    "put blue infantry b 20 from 100 270 to 160 270", "begin red");
  g_autoptr (LuDirective) step = lu_match_ask (battle, LU_SIDE_RED, LU_TEMPER_STEADY);
  guint found = 0;

  g_assert_cmpint (step->kind, ==, LU_DIRECTIVE_MOVE);
  g_assert_true (g_regex_match_simple ("^Move the r [0-9]+.cm forward", step->instruction, 0, 0));
  g_assert_cmpuint (step->pieces->len, ==, 16);
  g_assert_cmpuint (step->n_points, ==, 2);
  lu_trial_play (battle, step->order);
  LU_FOREACH_PTR (const char, name, step->pieces)
    for (guint i = 0; i < step->n_points; i++)
      found +=
          lu_vec_distance (lu_piece_centre (lu_table_find (battle->table, name)), step->points[i])
          == 0;
  g_assert_cmpuint (found, ==, 2);
}

static void
assert_well_put_down (const LuBattle *battle)
{
  g_autoptr (LuCrowd) crowd = lu_crowd_new (battle->table);

  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    {
      g_autoptr (LuRoom) room = lu_room_new (battle->table, crowd, 1.0 / 16);

      g_assert_true (lu_piece_is_mirrored (piece));
      lu_room_vacate (room, piece);
      g_assert_true (lu_room_fits (room, piece));
      if (lu_piece_is_gun (piece))
        g_assert_cmpint (battle->book->get_gun_status (battle->table, piece).men, >, 4);
    }
}

/* "begin" holds both sides to the bounds of LW-32. */
static void
test_puts_down (gconstpointer game)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new (game, "house barn 55 0 66 12", "pond mere 70 80 90 108", "put red gun rg 3",
                    "put red infantry r 48", "put red cavalry horse 25", "put blue gun bg 2",
                    "put blue cavalry b 30");

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_autoptr (GPtrArray) steps = lu_match_play_move (battle, side, LU_TEMPER_STEADY, NULL);

      LU_FOREACH_PTR (const LuDirective, step, steps)
        g_assert_true (step->kind == LU_DIRECTIVE_PUT_DOWN && step->n_points > 0);
    }
  assert_well_put_down (battle);
  lu_trial_play (battle, "begin red");
}

static void
test_carries_boxes (void)
{
  g_autoptr (LuBattle) battle = lu_match_new_battle ("long-meadow", 1);
  g_autofree char *text = NULL;

  lu_trial_play (battle, "begin red");
  text = dup_transcript (battle, LU_SIDE_RED);
  g_assert_nonnull (strstr (text, "Move the box"));
}

static void
test_names_no_boxed_man_by_mistake (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "floor 30ft 30ft", "put red infantry r 24 from 100 0 to 123 0", "box crate r4-r6 at 40 4",
      "put blue infantry b 18 from 100 360 to 117 360", "begin red");
  g_autofree char *text = dup_transcript (battle, LU_SIDE_RED);

  g_assert_nonnull (strstr (text, "move r1-r3 r7-r13 "));
}

static void
test_keeps_guns_first_in_commands (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (SKIRMISH, "command Ann g r", "command Bob horse",
                                              "begin red move 3", "move horse by 0 1");
  g_autoptr (LuDirective) step = lu_match_ask (battle, LU_SIDE_RED, LU_TEMPER_STEADY);
  g_autofree char *rest = NULL;

  g_assert_cmpint (step->kind, ==, LU_DIRECTIVE_FIRE);
  lu_trial_play (battle, "move r16 by 0 1");
  rest = dup_transcript (battle, LU_SIDE_RED);
  g_assert_null (strstr (rest, "fire g"));
}

static void
test_bears_stale_men (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put red cavalry r 20 from 60 40 to 79 40", "put blue infantry b 4 from 68 52 to 71 52",
      "put blue infantry far 20 from 60 105 to 79 105", "put blue infantry counted 9", "begin red",
      "catch-up red move 4");
  g_autoptr (GPtrArray) steps = lu_match_play_move (battle, LU_SIDE_RED, LU_TEMPER_STEADY, NULL);
  const LuDirective *end = steps->pdata[steps->len - 1];

  g_assert_cmpint (end->kind, ==, LU_DIRECTIVE_END);
  g_assert_cmpstr (end->open_order, ==, "end");
  lu_trial_play (battle, "undo");
  lu_assert_faults (battle, end->open_order, "stale");
}

static void
test_can_be_cancelled (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (SKIRMISH, "begin red move 3");
  g_autoptr (GError) error = NULL;
  int cancelled = TRUE;

  g_assert_null (lu_general_next (battle, LU_SIDE_RED, LU_TEMPER_STEADY, &cancelled, &error));
  g_assert_no_error (error);
}

static void
assert_declines (const LuBattle *battle, LuSide side, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (lu_general_next (battle, side, LU_TEMPER_STEADY, NULL, &error));
  g_assert_error (error, LU_ERROR, LU_ERROR_IMPOSSIBLE);
  g_assert_nonnull (strstr (error->message, part));
}

static void
test_declines (void)
{
  g_autoptr (LuBattle) dice = lu_trial_new ("rules basic", "put red infantry r 5");
  g_autoptr (LuBattle) battle = lu_trial_new (SKIRMISH, "begin red");

  assert_declines (dice, LU_SIDE_RED, "cannot play");
  assert_declines (battle, LU_SIDE_BLUE, "not the move of Blue");
  lu_trial_play (battle, "finish draw");
  assert_declines (battle, LU_SIDE_RED, "not the move of Red");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/general/never-sees-the-dice", test_never_sees_the_dice);
  g_test_add_func ("/general/never-sees-into-boxes", test_never_sees_into_boxes);
  g_test_add_func ("/general/never-looks-behind-the-curtain", test_never_looks_behind_the_curtain);
  g_test_add_func ("/general/remembers-nothing", test_remembers_nothing);
  g_test_add_func ("/general/thinks-again-after-a-real-shot", test_thinks_again_after_a_real_shot);
  g_test_add_func ("/general/gives-points-for-the-tape", test_gives_points_for_the_tape);
  g_test_add_data_func ("/general/puts-down/finish", "game finish", test_puts_down);
  g_test_add_data_func ("/general/puts-down/defence", "game defence defender blue", test_puts_down);
  g_test_add_func ("/general/carries-boxes", test_carries_boxes);
  g_test_add_func ("/general/names-no-boxed-man-by-mistake", test_names_no_boxed_man_by_mistake);
  g_test_add_func ("/general/keeps-guns-first-in-commands", test_keeps_guns_first_in_commands);
  g_test_add_func ("/general/bears-stale-men", test_bears_stale_men);
  g_test_add_func ("/general/can-be-cancelled", test_can_be_cancelled);
  g_test_add_func ("/general/declines", test_declines);
  return g_test_run ();
}
