/* The list of pieces. */
#include "battle/lu-roster.h"
#include "lu-trial.h"

static LuBattle *
make_battle (void)
{
  return lu_trial_new ("put red cavalry horse 12 from 60 10 to 80 10", "put red gun RG at 30 10",
                       "put red infantry reserve 5", "put blue infantry foot 3 from 10 90 to 14 90",
                       "put blue infantry spies 2", "box hamper spies at 100 400",
                       "begin blue move 2");
}

static char *
dup_roster (const LuBattle *battle, const char *search, guint most)
{
  guint left_out = 0;
  g_autoptr (GArray) lines = lu_roster_list (battle, search, most, &left_out);
  GString *text = g_string_new (NULL);

  LU_FOREACH (const LuRosterLine, line, lines)
    g_string_append_printf (text, "%s; ", line->who);
  g_string_append_printf (text, "%u more", left_out);
  return g_string_free (text, FALSE);
}

static void
assert_roster (const LuBattle *battle, const char *search, guint most, const char *expected)
{
  g_autofree char *roster = dup_roster (battle, search, most);

  g_assert_cmpstr (roster, ==, expected);
}

static void
test_order (void)
{
  g_autoptr (LuBattle) battle = make_battle ();

  assert_roster (battle, "", 10,
                 "3 Blue infantry (foot); Blue’s hamper; Red’s RG; 12 Red cavalry (horse); "
                 "5 Red infantry (reserve); 0 more");
  assert_roster (battle, "", 2, "3 Blue infantry (foot); Blue’s hamper; 3 more");
}

static void
test_search (void)
{
  g_autoptr (LuBattle) battle = make_battle ();

  assert_roster (battle, "FOO", 10,
                 "3 Blue infantry (foot); Blue’s foot1; Blue’s foot2; Blue’s foot3; 0 more");
  assert_roster (battle, "horse1", 2, "Red’s horse1; Red’s horse10; 2 more");
  assert_roster (battle, "nobody", 10, "0 more");
}

static void
test_boxes (void)
{
  g_autoptr (LuBattle) battle = make_battle ();

  assert_roster (battle, "spies", 10, "0 more");
  assert_roster (battle, "spies1", 10, "0 more");
  assert_roster (battle, "blue infantry", 10, "3 Blue infantry (foot); 0 more");
}

static void
test_state (void)
{
  g_autoptr (LuBattle) battle = make_battle ();
  g_autoptr (GArray) lines = NULL;
  guint left_out = 0;

  lu_trial_play (battle, "move foot by 0 -10");
  lines = lu_roster_list (battle, "", 10, &left_out);
  g_assert_cmpstr (g_array_index (lines, LuRosterLine, 0).how, ==,
                   "12\u00a0in across, 80\u00a0in deep · Moved");
  g_assert_cmpstr (g_array_index (lines, LuRosterLine, 4).how, ==, "Counted, but not mirrored");

  g_array_unref (lines);
  lu_trial_play (battle, "put blue gun spare");
  lines = lu_roster_list (battle, "spare", 10, &left_out);
  g_assert_cmpstr (g_array_index (lines, LuRosterLine, 0).how, ==, "Counted, but not mirrored");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roster/order", test_order);
  g_test_add_func ("/roster/search", test_search);
  g_test_add_func ("/roster/boxes-stay-shut", test_boxes);
  g_test_add_func ("/roster/state", test_state);
  return g_test_run ();
}
