/* Each folder of src/ uses only those before it in src/meson.build. */
#include "base/lu-base.h"

static const char *const books[] = { "little-wars", "basic", "kriegsspiel" };

typedef struct
{
  char *file; /* from src/ */
  char *header;
  gboolean ours; /* in quotes */
} Include;

static void
clear_include (gpointer data)
{
  Include *include = data;

  g_free (include->file);
  g_free (include->header);
}

static char *
dup_source_path (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "..", "src", name, NULL);
}

/* The first group of each match. */
static GPtrArray *
find_all (const char *name, const char *pattern)
{
  g_autofree char *path = dup_source_path (name);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *text = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (found, g_match_info_fetch (match, 1));
  return found;
}

static void
add_includes (GArray *includes, const char *file)
{
  g_autoptr (GPtrArray) headers = find_all (file, "^\\s*#\\s*include\\s*([<\"][^>\"]+)");

  LU_FOREACH_PTR (const char, header, headers)
    {
      Include include = { g_strdup (file), g_strdup (header + 1), header[0] == '"' };

      g_array_append_val (includes, include);
    }
}

static GArray *
list_includes (void)
{
  GArray *includes = lu_array_new_clearing (sizeof (Include), clear_include);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (names, g_strdup (""));
  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];
      g_autofree char *path = dup_source_path (name);
      g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
      const char *child;

      if (g_str_has_suffix (name, ".c") || g_str_has_suffix (name, ".h"))
        add_includes (includes, name);
      while (folder != NULL && (child = g_dir_read_name (folder)) != NULL)
        g_ptr_array_add (names, g_build_filename (name, child, NULL));
    }
  g_assert_cmpuint (includes->len, >, 100);
  return includes;
}

static guint
get_layer (GPtrArray *layers, const char *path)
{
  g_autofree char *folder = g_strndup (path, strcspn (path, "/"));
  guint layer = 0;

  if (!g_ptr_array_find_with_equal_func (layers, folder, g_str_equal, &layer))
    g_error ("%s is in no folder that src/meson.build names", path);
  return layer;
}

static void
forbid (const Include *include)
{
  g_test_message ("%s includes %s", include->file, include->header);
  g_test_fail ();
}

static void
test_direction (void)
{
  g_autoptr (GPtrArray) layers = find_all ("meson.build", "^\\s*subdir\\('([^']+)'\\)");
  g_autoptr (GArray) includes = list_includes ();

  /* A header with no folder lies beside its file, or is generated. */
  LU_FOREACH (const Include, include, includes)
    if (include->ours && strchr (include->header, '/') != NULL
        && get_layer (layers, include->header) > get_layer (layers, include->file))
      forbid (include);
}

static void
test_only_app_knows_gtk (void)
{
  g_autoptr (GArray) includes = list_includes ();

  LU_FOREACH (const Include, include, includes)
    if (g_regex_match_simple ("^(gtk/|gdk/|gsk/|adwaita)", include->header, 0, 0)
        && !g_str_has_prefix (include->file, "app/"))
      forbid (include);
}

static void
test_books_keep_to_themselves (void)
{
  g_autoptr (GArray) includes = list_includes ();

  for (guint i = 0; i < G_N_ELEMENTS (books); i++)
    {
      g_autofree char *folder = g_strdup_printf ("rules/%s/", books[i]);
      g_autofree char *header = g_strdup_printf ("%slu-%s.h", folder, books[i]);

      LU_FOREACH (const Include, include, includes)
        if (strstr (include->header, folder + strlen ("rules/")) != NULL
            && !g_str_has_prefix (include->file, folder)
            && !(g_str_equal (include->file, "rules/lu-book.c")
                 && g_str_equal (include->header, header)))
          forbid (include);
    }
}

/* By its id, by its struct or by its place in the list; the first is only the default. */
static void
test_nobody_asks_which_book (void)
{
  g_autoptr (GArray) includes = list_includes ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  LU_FOREACH (const Include, include, includes)
    if (!g_regex_match_simple ("^rules/([^/]+/|lu-book.c)", include->file, 0, 0)
        && g_hash_table_add (seen, include->file))
      {
        g_autoptr (GPtrArray) found = find_all (
            include->file,
            "(\"(little-wars|basic|kriegsspiel)\"|\\blu_(little_wars|basic|kriegsspiel)\\b|lu_"
            "books\\[[1-9]|(strcmp0?|str_equal) \\([^;]*book->id)");

        LU_FOREACH_PTR (const char, text, found)
          g_test_fail_printf ("%s has %s", include->file, text);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layers/direction", test_direction);
  g_test_add_func ("/layers/only-app-knows-gtk", test_only_app_knows_gtk);
  g_test_add_func ("/layers/books-keep-to-themselves", test_books_keep_to_themselves);
  g_test_add_func ("/layers/nobody-asks-which-book", test_nobody_asks_which_book);
  return g_test_run ();
}
