/* The manual keeps up with the program. */
#include "lu-files.h"
#include "lu-trial.h"

/* Taken in turn, the examples are the orders of one strict battle. */
static void
test_examples_play (void)
{
  g_autofree char *page = lu_files_read ("help/C/orders.page");
  g_auto (GStrv) parts = g_strsplit (page, "<code style=\"orders\">\n", -1);
  g_autoptr (LuBattle) battle = lu_battle_new (lu_books[0], LU_TRIAL_SEED);

  for (char **part = parts + 1; *part != NULL; part++)
    {
      g_autofree char *example = g_strndup (*part, strcspn (*part, "<"));
      g_auto (GStrv) orders = g_strsplit (example, "\n", -1);

      lu_trial_play_at (G_STRLOC, battle, (const char *const *) orders);
    }
  lu_assert_shows (battle, "red.dead 2", "blue.dead 7", "blue.prisoner 2");
}

static void
assert_names (const char *page, const char *word)
{
  g_autofree char *pattern = g_strdup_printf ("<code>%s[ <]", word);

  if (!g_regex_match_simple (pattern, page, 0, 0))
    g_test_fail_printf ("The page does not describe “%s”", word);
}

static void
test_every_order (void)
{
  g_autofree char *page = lu_files_read ("help/C/orders.page");

  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    assert_names (page, kind->verb);
  for (const LuNumberSpec *spec = lu_books[0]->numbers; spec->name != NULL; spec++)
    assert_names (page, spec->name);
}

static void
test_every_fault (void)
{
  g_autofree char *page = lu_files_read ("help/C/little-wars.page");

  for (const LuFaultKind *fault = lu_book_find ("little-wars", NULL)->faults; fault->reason != NULL;
       fault++)
    {
      g_autofree char *title = g_strdup_printf ("<title>%s</title>", fault->clause);

      assert_names (page, fault->name);
      lu_assert_contains (page, title);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/help/examples-play", test_examples_play);
  g_test_add_func ("/help/every-order", test_every_order);
  g_test_add_func ("/help/every-fault", test_every_fault);
  return g_test_run ();
}
