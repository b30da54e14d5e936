/* A length that is read is in range, and is written so that it reads back. */
#include "lu-fuzz.h"

#include "base/lu-text.h"

static void
read_length (const char *text, LuUnit unit)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *written = NULL;
  LuLength length = 0;
  LuLength again = 0;

  if (!lu_length_parse (text, unit, &length, &error))
    {
      lu_fuzz_assert_told (error);
      return;
    }
  g_assert_cmpint (ABS (length), <=, LU_LENGTH_MAX);
  written = lu_length_to_string (length, unit);
  g_assert_true (lu_length_parse (written, unit, &again, NULL));
  g_assert_cmpint (again, ==, length);
  g_free (lu_length_format_long (lu_inches (length), unit));
}

void
lu_fuzz_lengths (GBytes *input)
{
  g_autofree char *text = g_strndup (
      g_bytes_get_size (input) > 0 ? g_bytes_get_data (input, NULL) : "", g_bytes_get_size (input));
  double real = 0;
  int minutes = 0;

  for (LuUnit unit = 0; lu_unit_words[unit] != NULL; unit++)
    read_length (text, unit);
  if (lu_real_parse (text, &real))
    g_assert_true (isfinite (real));
  if (lu_time_parse (text, &minutes, NULL))
    g_assert_true (minutes >= 0 && minutes < LU_MINUTES_A_DAY);
}
