#include "lu-files.h"

char *
lu_files_dup_path (const char *path)
{
  return g_test_build_filename (G_TEST_DIST, "..", path, NULL);
}

char *
lu_files_read (const char *path)
{
  g_autofree char *whole = lu_files_dup_path (path);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (whole, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}
