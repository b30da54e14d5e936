/* The manual keeps up with the program. */
#include "lu-files.h"
#include "lu-trial.h"

/* Taken in turn, the examples of one style are the orders of one strict battle. */
static LuBattle *
play_examples (const char *book, const char *tag)
{
  g_autofree char *page = lu_files_read ("help/C/orders.page");
  g_auto (GStrv) parts = g_strsplit (page, tag, -1);
  LuBattle *battle = lu_battle_new (lu_book_find (book, NULL), LU_TRIAL_SEED);

  for (char **part = parts + 1; *part != NULL; part++)
    {
      g_autofree char *example = g_strndup (*part, strcspn (*part, "<"));
      g_auto (GStrv) orders = g_strsplit (example, "\n", -1);

      lu_trial_play_at (G_STRLOC, battle, (const char *const *) orders);
    }
  return battle;
}

static void
test_examples_play (void)
{
  g_autoptr (LuBattle) battle = play_examples ("little-wars", "<code style=\"orders\">\n");
  g_autoptr (LuBattle) diced = play_examples ("basic", "<code style=\"dice-orders\">\n");
  g_autoptr (LuBattle) staffed = play_examples ("kriegsspiel", "<code style=\"staff-orders\">\n");

  lu_assert_shows (staffed, "red.dead 150", "blue.dead 90", "move 5", "result red");
  lu_assert_shows (battle, "red.dead 2", "blue.dead 7", "blue.prisoner 2");
  lu_assert_shows (diced, "red.dead 4", "blue.dead 11", "move 3");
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
assert_names_faults (const char *page, const char *book)
{
  for (const LuFaultKind *fault = lu_book_find (book, NULL)->faults; fault->reason != NULL; fault++)
    {
      g_autofree char *title = g_strdup_printf ("<title>%s", fault->clause);

      assert_names (page, fault->name);
      lu_assert_contains (page, title);
    }
}

static void
test_every_fault (void)
{
  g_autofree char *page = lu_files_read ("help/C/little-wars.page");

  assert_names_faults (page, "little-wars");
}

typedef struct
{
  const char *book, *page, *initials;
  int n_clauses;
} Rules;

static const Rules basic_rules = { "basic", "help/C/basic-rules.page", "BR", 28 };
static const Rules staff_rules = { "kriegsspiel", "help/C/kriegsspiel-rules.page", "KS", 10 };

static void
test_rules (gconstpointer data)
{
  const Rules *rules = data;
  g_autofree char *page = lu_files_read (rules->page);
  const LuBook *book = lu_book_find (rules->book, NULL);

  assert_names_faults (page, rules->book);
  for (int clause = 1; clause <= rules->n_clauses; clause++)
    {
      g_autofree char *title = g_strdup_printf ("<title>%s-%d", rules->initials, clause);

      lu_assert_contains (page, title);
    }
  for (const LuGameKind *game = book->games; game->name != NULL; game++)
    assert_names (page, game->name);
  for (const LuNumberSpec *spec = book->numbers; spec->name != NULL; spec++)
    {
      assert_names (page, spec->name);
      for (const LuChoice *choice = spec->choices; choice != NULL && choice->word != NULL; choice++)
        assert_names (page, choice->word);
    }
}

static void
test_pages_installed (void)
{
  g_autofree char *list = lu_files_read ("help/meson.build");
  g_autofree char *path = lu_files_dup_path ("help/C");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  g_assert_nonnull (folder);
  for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder))
    if (g_str_has_suffix (name, ".page"))
      lu_assert_contains (list, name);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/help/examples-play", test_examples_play);
  g_test_add_func ("/help/every-order", test_every_order);
  g_test_add_func ("/help/every-fault", test_every_fault);
  g_test_add_data_func ("/help/basic-rules", &basic_rules, test_rules);
  g_test_add_data_func ("/help/kriegsspiel-rules", &staff_rules, test_rules);
  g_test_add_func ("/help/pages-installed", test_pages_installed);
  return g_test_run ();
}
