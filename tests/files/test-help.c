/* The manual keeps up with the program. */
#include "lu-files.h"
#include "lu-trial.h"

static char *
read_page (const char *id)
{
  g_autofree char *path = g_strdup_printf ("help/C/%s.page", id);

  return lu_files_read (path);
}

/* Taken in turn, a page's examples are the orders of one strict battle. */
static LuBattle *
play_examples (const char *book, const char *id)
{
  g_autofree char *page = read_page (id);
  g_auto (GStrv) parts = g_strsplit (page, "<code style=\"orders\">\n", -1);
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
  g_autoptr (LuBattle) battle = play_examples ("little-wars", "orders");
  g_autoptr (LuBattle) diced = play_examples ("basic", "dice-orders");
  g_autoptr (LuBattle) staffed = play_examples ("kriegsspiel", "kriegsspiel-orders");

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
  g_autofree char *common = read_page ("orders");
  g_autofree char *diced = read_page ("dice-orders");
  g_autofree char *staffed = read_page ("kriegsspiel-orders");
  g_autofree char *pages = g_strconcat (common, diced, staffed, NULL);

  for (const LuOrderKind *kind = lu_order_kinds; kind->verb != NULL; kind++)
    assert_names (pages, kind->verb);
}

static void
assert_has_anchor (const char *page, const char *section)
{
  g_autofree char *tag = g_strdup_printf ("<section id=\"%s\">", section);

  if (strstr (page, tag) == NULL)
    g_test_fail_printf ("The page has no section “%s”", section);
}

static const struct
{
  const char *book, *page, *initials;
  int n_clauses;
} rules[] = {
  { "little-wars", "little-wars", "LW", 36 },
  { "basic", "basic-rules", "BR", 28 },
  { "kriegsspiel", "kriegsspiel-rules", "KS", 10 },
};

static guint
find_rules (const LuBook *book)
{
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (g_str_equal (rules[i].book, book->id))
      return i;
  g_error ("The manual has no rules for “%s”", book->id);
}

/* The window links each clause that it shows to the section of that name. */
static void
test_anchors (gconstpointer data)
{
  const LuBook *book = data;
  guint index = find_rules (book);
  g_autofree char *page = read_page (rules[index].page);

  for (const LuFaultKind *fault = book->faults; fault->reason != NULL; fault++)
    assert_has_anchor (page, fault->clause);
  for (const LuNumberSpec *spec = book->numbers; spec->name != NULL; spec++)
    if (spec->clause != NULL)
      assert_has_anchor (page, spec->clause);
  for (int number = 1; number <= rules[index].n_clauses; number++)
    {
      g_autofree char *clause = g_strdup_printf ("%s-%d", rules[index].initials, number);

      assert_has_anchor (page, clause);
    }
}

static void
test_keywords (gconstpointer data)
{
  const LuBook *book = data;
  g_autofree char *page = read_page (rules[find_rules (book)].page);

  for (const LuFaultKind *fault = book->faults; fault->reason != NULL; fault++)
    assert_names (page, fault->name);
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
test_where_f1_leads (void)
{
  g_autofree char *source = lu_files_read ("src/app/help/lu-whereabouts.c");
  g_auto (GStrv) rows = g_strsplit (source, "_get_type, \"", -1);

  g_assert_cmpuint (g_strv_length (rows), >, 1);
  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) parts = g_strsplit_set (*row, "#\"", 3);
      g_autofree char *page = read_page (parts[0]);

      if ((*row)[strlen (parts[0])] == '#')
        assert_has_anchor (page, parts[1]);
    }
}

static void
assert_installed (const char *folder_name, const char *suffix)
{
  g_autofree char *list = lu_files_read ("help/meson.build");
  g_autofree char *path = lu_files_dup_path (folder_name);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  g_assert_nonnull (folder);
  for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder))
    if (g_str_has_suffix (name, suffix))
      lu_assert_contains (list, name);
}

static void
test_all_installed (void)
{
  assert_installed ("help/C", ".page");
  assert_installed ("help/C/figures", ".png");
}

static void
add_for_each_book (const char *name, GTestDataFunc test)
{
  for (const LuBook *const *book = lu_books; *book != NULL; book++)
    {
      g_autofree char *path = g_strdup_printf ("/help/%s/%s", name, (*book)->id);

      g_test_add_data_func (path, *book, test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/help/examples-play", test_examples_play);
  g_test_add_func ("/help/every-order", test_every_order);
  add_for_each_book ("anchors", test_anchors);
  add_for_each_book ("keywords", test_keywords);
  g_test_add_func ("/help/where-f1-leads", test_where_f1_leads);
  g_test_add_func ("/help/all-installed", test_all_installed);
  return g_test_run ();
}
