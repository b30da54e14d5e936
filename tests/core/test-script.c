/* Files of orders as editors save them, arriving a byte at a time. */
#include "io/lu-script.h"

#define WANTED "2 note mêlée|4 end|"

static void
drain (LuScript *script, GString *lines, GError **error)
{
  while (*error == NULL)
    {
      g_autofree char *line = lu_script_next (script, error);

      if (line == NULL)
        return;
      g_string_append_printf (lines, "%d %s|", lu_script_get_line (script), line);
    }
}

static char *
read_lines (const char *bytes, gsize length, GError **error)
{
  g_autoptr (LuScript) script = lu_script_new ();
  GString *lines = g_string_new (NULL);

  for (gsize i = 0; i < length; i++)
    {
      lu_script_feed (script, bytes + i, 1);
      drain (script, lines, error);
    }
  lu_script_close (script);
  drain (script, lines, error);
  return g_string_free (lines, FALSE);
}

static void
assert_reads (const char *text, const char *encoding)
{
  g_autoptr (GError) error = NULL;
  gsize length = 0;
  g_autofree char *bytes = g_convert (text, -1, encoding, "UTF-8", NULL, &length, NULL);
  g_autofree char *lines = read_lines (bytes, length, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (lines, ==, WANTED);
}

static void
test_line_ends (void)
{
  assert_reads ("# one\nnote mêlée\n \t\nend\n", "UTF-8");
  assert_reads ("# one\r\nnote mêlée\r\n\r\nend\r\n", "UTF-8");
  assert_reads ("# one\rnote mêlée\r\rend", "UTF-8");
}

static void
test_encodings (void)
{
  assert_reads ("\ufeff# one\nnote mêlée\n\nend", "UTF-8");
  assert_reads ("\ufeff# one\r\nnote mêlée\r\n\r\nend", "UTF-16LE");
  assert_reads ("\ufeff# one\nnote mêlée\n\nend", "UTF-16BE");
  assert_reads ("# one\nnote mêlée\n\u00a0\nend", "WINDOWS-1252");
}

static void
test_not_text (void)
{
  static const char bytes[] = "end\ne\0n\0d\0\n";
  g_autoptr (GError) error = NULL;
  g_autofree char *lines = read_lines (bytes, sizeof bytes - 1, &error);

  g_assert_cmpstr (lines, ==, "1 end|");
  g_assert_error (error, LU_ERROR, LU_ERROR_SYNTAX);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/script/line-ends", test_line_ends);
  g_test_add_func ("/script/encodings", test_encodings);
  g_test_add_func ("/script/not-text", test_not_text);
  return g_test_run ();
}
