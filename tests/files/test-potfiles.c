/* A file that is missing from po/POTFILES is silently left untranslated. */
#include "lu-files.h"

static void
report_extra (const char *list, const char *other_list, const char *complaint)
{
  g_auto (GStrv) files = g_strsplit (list, "\n", -1);
  g_auto (GStrv) others = g_strsplit (other_list, "\n", -1);

  for (char **file = files; *file != NULL; file++)
    if (!g_strv_contains ((const char *const *) others, *file))
      {
        g_test_message ("%s %s", *file, complaint);
        g_test_fail_printf ("po/POTFILES is out of date; run ./dev potfiles");
      }
}

static void
test_up_to_date (void)
{
  g_autofree char *script = lu_files_dup_path ("po/list-potfiles");
  g_autofree char *listed = lu_files_read ("po/POTFILES");
  g_autofree char *found = NULL;
  g_autoptr (GError) error = NULL;
  int status = 0;

  g_spawn_sync (NULL, (char *[]){ script, NULL }, NULL, G_SPAWN_DEFAULT, NULL, NULL, &found, NULL,
                &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  report_extra (found, listed, "has strings to translate, and is not listed");
  report_extra (listed, found, "is listed, and has no strings to translate");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/potfiles/up-to-date", test_up_to_date);
  return g_test_run ();
}
