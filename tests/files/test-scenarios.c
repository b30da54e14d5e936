/* Scenarios, built in and saved, and the orders with which the window sets up a battle. */
#include "document/lu-forces.h"
#include "document/lu-house-rules.h"
#include "document/lu-scenario-list.h"
#include "document/lu-scenario.h"
#include "lu-audit.h"
#include "lu-example.h"
#include "lu-files.h"
#include "lu-scratch.h"
#include "lu-trial.h"

/* Two moves, each with three phases of combat. */
#define MOST_STAGES 8

#define AWKWARD "Hook's \"Farm\" & <Mêlée> 1/2 #\\"
#define QUOTED "\"Hook's \\\"Farm\\\" & <Mêlée> 1/2 #\\\\\""

static LuBattle *
play (const char *name)
{
  LuBattle *battle = lu_battle_new (lu_scenario_find_book (name), LU_TRIAL_SEED);
  g_autoptr (GError) error = NULL;

  lu_scenario_play (battle, name, LU_TRIAL_TIME, &error);
  g_assert_no_error (error);
  return battle;
}

static void
assert_same_piece (const LuPiece *piece, const LuPiece *copy)
{
  g_assert_nonnull (copy);
  g_assert_cmpstr (piece->name, ==, copy->name);
  g_assert_cmpstr (piece->body, ==, copy->body);
  g_assert_cmpstr (piece->command, ==, copy->command);
  g_assert_cmpint (piece->side, ==, copy->side);
  g_assert_cmpint (piece->kind, ==, copy->kind);
  g_assert_cmpint (piece->state, ==, copy->state);
  g_assert_cmpint (piece->boxed, ==, copy->boxed);
  g_assert_cmpint (piece->at.x, ==, copy->at.x);
  g_assert_cmpint (piece->at.y, ==, copy->at.y);
  if (lu_piece_is_mirrored (piece))
    g_assert_cmpint (piece->facing, ==, copy->facing);
}

static void
assert_same_terms (const LuTable *table, const LuTable *copy)
{
  for (guint set = 0; set < LU_N_NUMBER_SETS; set++)
    for (const LuNumberSpec *spec = lu_book_get_numbers (lu_books[0], set); spec->name != NULL;
         spec++)
      g_assert_cmpfloat (lu_numbers_get (table->numbers, spec), ==,
                         lu_numbers_get (copy->numbers, spec));
  for (LuSide side = 0; side < LU_N_SIDES; side++)
    g_assert_cmpstr (table->side_names[side], ==, copy->side_names[side]);
  g_assert_cmpint (table->unit, ==, copy->unit);
  g_assert_cmpstr (table->gun.name, ==, copy->gun.name);
  g_assert_cmpint (table->gun.shots, ==, copy->gun.shots);
  g_assert_cmpstr (table->game.name, ==, copy->game.name);
  g_assert_cmpint (table->game.defender, ==, copy->game.defender);
  g_assert_cmpint (table->game.goal, ==, copy->game.goal);
}

static void
assert_same_table (const LuTable *table, const LuTable *copy)
{
  guint count = 0;

  assert_same_terms (table, copy);
  g_assert_true (lu_country_equal (table->country, copy->country));
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_on_field (piece))
      {
        assert_same_piece (piece, lu_table_find (copy, piece->name));
        count++;
      }
  g_assert_cmpuint (copy->pieces->len, ==, count);
}

/* Returns the battle that the saved file begins. @text may be NULL. */
static LuBattle *
round_trip (const LuBattle *battle, char **text)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autofree char *path = lu_scratch_dup_path (scratch, "saved.orders");
  g_autoptr (GError) error = NULL;
  g_autofree char *written = lu_scenario_write (battle, AWKWARD, "one\ntwo", &error);
  LuBattle *copy;

  g_assert_no_error (error);
  g_assert_true (lu_scenario_save (written, path, FALSE, NULL));
  copy = play (path);
  g_assert_cmpstr (copy->table->title, ==, AWKWARD);
  assert_same_table (battle->table, copy->table);
  if (text != NULL)
    *text = g_steal_pointer (&written);
  return copy;
}

static void
advance_men (LuBattle *battle, LuSide side)
{
  g_autoptr (GPtrArray) bodies = lu_forces_list_bodies (battle->table, side);

  LU_FOREACH_PTR (const char, body, bodies)
    if (lu_table_find_body (battle->table, body) != NULL)
      {
        g_autofree char *order =
            g_strdup_printf ("move %s by 0 %s", body, side == LU_SIDE_RED ? "1" : "-0.5");

        lu_trial_play (battle, order);
      }
}

static void
test_built_in (gconstpointer data)
{
  const LuScenario *scenario = data;
  g_autoptr (LuBattle) battle = play (scenario->name);
  g_autofree char *text = NULL;

  g_assert_cmpstr (battle->table->title, ==, scenario->title);
  LU_FOREACH (const LuLine, line, battle->lines)
    g_assert_cmpuint (line->entry->faults->len, ==, 0);
  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    g_assert_true (!lu_piece_is_gun (piece)
                   || battle->book->get_gun_status (battle->table, piece).in_action);

  lu_battle_free (round_trip (battle, &text));
  g_assert_null (strstr (text, "\nallow "));
  lu_trial_play (battle, "begin red");
  for (int stage = 0; stage < MOST_STAGES && battle->table->move == 1; stage++)
    {
      for (LuSide side = 0; side < LU_N_SIDES; side++)
        if (lu_table_is_moving (battle->table) && lu_table_is_turn_of (battle->table, side))
          advance_men (battle, side);
      lu_trial_play (battle, "end");
    }
  lu_assert_shows (battle, "move 2");
  g_assert_cmpint (battle->book->decide (battle->table), ==, LU_RESULT_NONE);
}

static LuBattle *
make_awkward_battle (void)
{
  /* Each @ stands for the awkward name. */
  static const char *const orders[] = {
    "name red @",
    "unit cm",
    "floor 333.3 250",
    "game blow line left",
    "figures 28",
    "rule infantry-move 5½in",
    "rule gun-minutes 0.1",
    "rule mirror-error 3mm",
    "profile gun @ shots 40 set bolt-speed 321.5 bolt-width 1/8in",
    "rule floor-friction 0.75",
    "house @ 100 100 120 110 height 7",
    "alter @ turn 17",
    "mark height 5 5",
    "wall \"12\" 10 100 30 110 50 100 width 2",
    "tree elm 200 120 width 3 height 40",
    "put red infantry @ 7 from 10 10 to 30 17 ranks 2 facing 90 133",
    "put red cavalry \"to\" 5 from 60 0 to 80 0",
    "put red gun \"red\" at 100 5 facing 0 77",
    "allow put red infantry r1-r3 at 100 5",
    "put red infantry reserve 9",
    "put blue infantry b 6 from 10 250 to 30 250 within 1",
    "correct b3 remove",
    "correct b5 to 44.44 240 facing 3 3",
    "correct b6 arm cavalry",
    "body \"of\" b1 b2",
    "lift b2",
    "command @ \"to\" \"red\"",
    "command Ann b4",
    "put red infantry x 6",
    "rule boxing 1ft",
    "box x x at 250 20",
  };
  LuBattle *battle = lu_battle_new (lu_books[0], LU_TRIAL_SEED);
  g_autoptr (GString) order = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    {
      g_string_replace (g_string_assign (order, orders[i]), "@", QUOTED, 0);
      lu_trial_play (battle, order->str);
    }
  return battle;
}

static void
test_awkward (void)
{
  g_autoptr (LuBattle) battle = make_awkward_battle ();
  g_autofree char *text = NULL;
  g_autoptr (LuBattle) copy = round_trip (battle, &text);

  g_assert_cmpint (lu_table_find (copy->table, "b4")->error, ==,
                   lu_table_find (battle->table, "b4")->error);
  lu_assert_contains (text, "\nfigures 28\n");
  lu_assert_contains (text, "\nput red cavalry \"to\" 5 from 60 0 to 80 0\n");
  lu_assert_contains (text, "\nput red infantry reserve 9\n");
  lu_assert_contains (text, "\nallow put red infantry r1-r3 at 100 5\n");
}

/* The sample stands for users' files, and is never made again. */
static void
test_sample (void)
{
  g_autofree char *path = lu_files_dup_path ("tests/files/format-1.orders");
  g_autoptr (LuBattle) sample = play (path);
  g_autoptr (LuBattle) battle = make_awkward_battle ();

  assert_same_table (battle->table, sample->table);
}

static void
test_mid_battle (void)
{
  g_autoptr (LuBattle) battle = lu_example_play ();
  g_autoptr (GArray) cursors = lu_array_new (guint);

  for (guint i = 0; i < battle->live->len; i++)
    if (g_str_has_prefix (((const LuEntry *) battle->live->pdata[i])->order, "end"))
      g_array_append_vals (cursors, &(guint){ i + 1 }, 1);
  g_assert_cmpuint (cursors->len, >, 6);
  for (guint i = 0; i < cursors->len; i += 3)
    {
      g_autoptr (LuBattle) copy = NULL;

      lu_battle_seek (battle, g_array_index (cursors, guint, i));
      copy = round_trip (battle, NULL);
      g_assert_cmpint (copy->table->move, ==, battle->table->move);
      g_assert_cmpint (copy->table->to_move, ==, battle->table->to_move);
    }
}

/* Passing the move to Blue would fight the melee. */
static void
test_kit (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "rules basic", "game countermove", "rule melee delabar", "rule cannon guess", "unit cm",
      "house keep 60 60 70 70", "works keep heavy",
      ("troop " QUOTED " set move 25 range 50,5 fire 1.5 melee 2 limit 3"),
      ("chance " QUOTED " A \"quoted\" word, and # no comment."), "deck", "put red gun g at 100 15",
      "enrol howitzer g", "put red infantry r 9 from 20 10 to 40 10", "crew g with r1-r5",
      ("enrol " QUOTED " r7 r9"), "put blue cavalry c 4", "dismount c1 c2", "put blue gun k",
      "put blue infantry b 6", "gunners k b3-b6");
  g_autofree char *text = NULL;
  g_autoptr (LuBattle) copy = round_trip (battle, &text);
  g_autofree char *description = lu_audit_describe (battle);

  g_assert_null (strstr (text, "\nallow "));
  g_assert_true (copy->book == battle->book);
  lu_audit_table (copy, description);
}

static void
test_in_contact (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r at 20 50", "put blue infantry b at 20 55",
                    "put blue infantry p at 60 50", "put red infantry e at 62 50",
                    "correct p state prisoner", "begin red move 3", "end", "move b to 20 50.85");
  g_autoptr (LuBattle) copy = round_trip (battle, NULL);

  lu_assert_shows (copy, "move 3", "to_move blue", "r.state armed", "p.state prisoner");
}

static void
test_boxes (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new (
      "put red infantry r 9", "put red gun g", "put blue cavalry b 4", "box van r g at 30 20",
      "allow box b b at 60 90 within 1", "correct van turn 30", "correct r4 remove");

  lu_battle_free (round_trip (battle, NULL));
}

static void
test_shelf (void)
{
  g_autoptr (LuScratch) scratch = lu_scratch_new ();
  g_autofree char *path = lu_scratch_dup_path (scratch, "z.orders");
  g_autoptr (GPtrArray) built_in = lu_scenario_list (NULL);
  g_autoptr (GPtrArray) all = NULL;
  g_autoptr (GError) error = NULL;
  LuScenario **own;

  lu_scratch_write (scratch, "z.orders", "title Old\n");
  lu_scratch_write (scratch, "empty.orders", "");
  lu_scratch_write (scratch, "notes.txt", "title Notes\n");
  g_assert_false (lu_scenario_save ("title New\n", path, FALSE, &error));
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_EXIST);
  g_assert_true (lu_scenario_save ("# Two lines\r\nfloor 9 9\r\ntitle " QUOTED, path, TRUE, NULL));

  all = lu_scenario_list (scratch->path);
  own = (LuScenario **) all->pdata + built_in->len;
  g_assert_cmpuint (all->len, ==, built_in->len + 2);
  for (int i = 0; i < 2; i++)
    {
      gboolean is_saved = g_str_equal (own[i]->name, path);

      g_assert_cmpstr (own[i]->title, ==, is_saved ? AWKWARD : "empty.orders");
      g_assert_cmpstr (own[i]->summary, ==, is_saved ? "Two lines" : "");
    }
}

static void
add (LuBattle *battle, LuSide side, LuKind kind, int count)
{
  g_autofree char *order = lu_forces_dup_adding (battle->table, side, kind, count, TRUE);

  lu_trial_play (battle, order);
}

static GPtrArray *
list (const LuBattle *battle, const char *body)
{
  return lu_forces_list_pieces (battle->table, LU_SIDE_RED, g_intern_string (body));
}

static void
test_adding (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("house inn 66 0 78 4", "pond pool 40 104 50 108");

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      add (battle, side, LU_KIND_INFANTRY, 48);
      add (battle, side, LU_KIND_CAVALRY, 12);
      add (battle, side, LU_KIND_INFANTRY, 12);
      for (int i = 0; i < 3; i++)
        add (battle, side, LU_KIND_GUN, 12);
    }
  lu_assert_shows (battle, "red.armed 72", "blue.armed 72", "red.guns 3", "blue.guns 3");
  g_assert_cmpint (lu_table_find (battle->table, "G4")->side, ==, LU_SIDE_BLUE);
  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    {
      g_assert_cmpfloat (
          fabs (lu_piece_centre (piece).y - lu_table_get_back_line (battle->table, piece->side)),
          <=, 2);
      g_assert_true (!lu_piece_is_gun (piece)
                     || battle->book->get_gun_status (battle->table, piece).in_action);
    }
}

static void
test_no_room (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("floor 24 24");

  add (battle, LU_SIDE_RED, LU_KIND_INFANTRY, 60);
  add (battle, LU_SIDE_RED, LU_KIND_CAVALRY, 200);
  g_assert_true (lu_piece_is_mirrored (lu_table_find (battle->table, "infantry60")));
  lu_assert_shows (battle, "red.armed 260", "cavalry1.x null");
}

static void
resize (LuBattle *battle, const char *body, int count)
{
  g_autoptr (GPtrArray) before = list (battle, body);
  g_auto (GStrv) orders = lu_forces_dup_resizing (battle->table, before, count);
  g_autoptr (GPtrArray) after = NULL;

  lu_trial_play_at (G_STRLOC, battle, (const char *const *) orders);
  after = list (battle, body);
  g_assert_cmpuint (after->len, ==, count);
}

static void
test_resizing (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("put red infantry r 4 from 10 20 to 10 17 facing 50 18.5",
                    "put red cavalry c 3", "command Ann r");

  resize (battle, "r", 5);
  lu_assert_shows (battle, "r4.y 17", "r5.x 10", "r5.y 16");
  resize (battle, "r", 30);
  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    if (piece->kind == LU_KIND_INFANTRY)
      {
        g_assert_cmpstr (piece->command, ==, "Ann");
        g_assert_cmpint (piece->facing, ==, 90 * LU_DEGREE);
      }
  resize (battle, "r", 2);
  resize (battle, "r", 3);
  resize (battle, "c", 8);
  lu_assert_shows (battle, "red.armed 11", "red.dead 0", "r2.y 19", "c-B5.x null");
}

static void
rename_body (LuBattle *battle, const char *body, const char *name)
{
  g_autoptr (GPtrArray) pieces = list (battle, body);
  g_auto (GStrv) orders = lu_forces_dup_renaming (battle->table, pieces, name);

  lu_trial_play_at (G_STRLOC, battle, (const char *const *) orders);
}

static void
test_renaming (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 4", "put red cavalry c 3",
                                              "put red gun g at 20 5 facing 30 5");
  g_autoptr (GPtrArray) joined = NULL;

  rename_body (battle, "r", AWKWARD);
  rename_body (battle, "c", AWKWARD);
  rename_body (battle, "g", "Bess");
  joined = list (battle, AWKWARD);
  g_assert_cmpuint (joined->len, ==, 7);
  lu_assert_shows (battle, "red.guns 1", "Bess.x 20");
  g_assert_cmpint (lu_table_find (battle->table, "Bess")->facing, ==, 90 * LU_DEGREE);
}

static void
test_house_rules (void)
{
  static const char *const lengths[] = { "5,5", "1 ft 6 in", "45cm", "1/16", " 10 ft " };
  const LuNumberSpec *spec = lu_book_find_number (lu_books[0], "infantry-move");
  g_autoptr (GError) error = NULL;
  double value = 0;
  double again = 0;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (lengths); i++)
    {
      g_autofree char *shown = NULL;

      g_assert_true (lu_house_rule_read (spec, lengths[i / 2], LU_UNIT_INCH, &value, NULL));
      shown = lu_house_rule_format (spec, value, i % 2);
      g_assert_true (lu_house_rule_read (spec, shown, i % 2, &again, NULL));
      g_assert_cmpfloat (value, ==, again);
    }
  g_assert_false (lu_house_rule_read (spec, "-1", LU_UNIT_CENTIMETRE, &value, &error));
  g_assert_cmpstr (error->message, ==, "It must be from 0 cm to 3048 cm");
}

static void
test_scales (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("figures 25");

  g_assert_cmpint (lu_house_rules_find_scale (battle), ==, 25);
  lu_trial_play (battle, "rule gun-length 5");
  g_assert_cmpint (lu_house_rules_find_scale (battle), ==, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) scenarios = NULL;

  g_test_init (&argc, &argv, NULL);
  scenarios = lu_scenario_list (NULL);
  LU_FOREACH_PTR (const LuScenario, scenario, scenarios)
    {
      g_autofree char *path = g_strconcat ("/scenarios/built-in/", scenario->name, NULL);

      g_test_add_data_func (path, scenario, test_built_in);
    }
  g_test_add_func ("/scenarios/saved/awkward", test_awkward);
  g_test_add_func ("/scenarios/saved/sample", test_sample);
  g_test_add_func ("/scenarios/saved/mid-battle", test_mid_battle);
  g_test_add_func ("/scenarios/saved/kit", test_kit);
  g_test_add_func ("/scenarios/saved/in-contact", test_in_contact);
  g_test_add_func ("/scenarios/saved/boxes", test_boxes);
  g_test_add_func ("/scenarios/saved/shelf", test_shelf);
  g_test_add_func ("/scenarios/forces/adding", test_adding);
  g_test_add_func ("/scenarios/forces/no-room", test_no_room);
  g_test_add_func ("/scenarios/forces/resizing", test_resizing);
  g_test_add_func ("/scenarios/forces/renaming", test_renaming);
  g_test_add_func ("/scenarios/house-rules/lengths", test_house_rules);
  g_test_add_func ("/scenarios/house-rules/scales", test_scales);
  return g_test_run ();
}
