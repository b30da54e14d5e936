/* Lengths, as they are typed, stored and shown. */
#include "lu-expect.h"

#include "base/lu-length.h"

static LuLength
parse (const char *text, LuUnit unit)
{
  g_autoptr (GError) error = NULL;
  LuLength length = 0;

  lu_length_parse (text, unit, &length, &error);
  g_assert_no_error (error);
  return length;
}

static void
assert_all_mean (double inches, const char *const *spellings)
{
  for (const char *const *text = spellings; *text != NULL; text++)
    if (parse (*text, LU_UNIT_INCH) != lu_length_from_inches (inches))
      g_error ("“%s” is read as %g in", *text, lu_inches (parse (*text, LU_UNIT_INCH)));
}

static void
test_spellings (void)
{
  assert_all_mean (18,
                   LU_LIST ("18", "+18", "18in", "18IN", "18\"", "18”", "1.5ft", "1,5ft", "1ft6",
                            "1'6\"", "1′6″", "1 ft 6 in", " 18 inches ", "½yd", "457.2mm"));
  assert_all_mean (5.5, LU_LIST ("5.5", "5,5", "5-1/2", "5 1/2", "5½", "5 ½", "11/2", "5½in"));
  assert_all_mean (45.5 / 2.54, LU_LIST ("45,5cm", "45.5 cm", "455mm", "0.455m", "0,455m"));
  assert_all_mean (-17.5, LU_LIST ("-17.5", "−17½", "-1ft5-1/2", "-1'5½\""));
  assert_all_mean (-18.5, LU_LIST ("–1’6½”", "‑1′–6\u202f1⁄2′′", "−18\u00a0½’’", "-1‘6.5“"));
  assert_all_mean (0.0625, LU_LIST ("1/16", ".0625", "0,0625"));
}

static void
test_bare_numbers (void)
{
  g_assert_cmpint (parse ("2.54", LU_UNIT_CENTIMETRE), ==, LU_INCH);
  g_assert_cmpint (parse ("1ft6", LU_UNIT_CENTIMETRE), ==, 18 * LU_INCH);
}

static void
test_not_lengths (void)
{
  static const char *const texts[] = { "",       "-",       "ft",          "1/0",   "1e3",
                                       "0x10",   "nan",     "inf",         "1.2.3", "5 5",
                                       "1ft6cm", "--1",     "12px",        "1,200", "5-",
                                       "1,",     "5.5-1/2", "99999999999", "1'200" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      LuLength length = 0;

      if (lu_length_parse (texts[i], LU_UNIT_INCH, &length, &error))
        g_error ("“%s” is read as %g in", texts[i], lu_inches (length));
      g_assert_error (error, LU_ERROR, LU_ERROR_SYNTAX);
      lu_assert_contains (error->message, texts[i]);
    }
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 20000; i++)
    {
      LuLength length = llround (g_rand_double_range (rand, -1, 1) * pow (10, i % 13));
      LuUnit unit = g_rand_boolean (rand) ? LU_UNIT_INCH : LU_UNIT_CENTIMETRE;
      g_autofree char *text = lu_length_to_string (length, unit);

      g_assert_cmpint (parse (text, unit), ==, length);
    }
}

static void
assert_text (char *text, const char *wanted)
{
  g_assert_cmpstr (text, ==, wanted);
  g_free (text);
}

static void
test_shortest (void)
{
  assert_text (lu_length_to_string (LU_INCH * 965 / 100, LU_UNIT_INCH), "9.65");
  assert_text (lu_length_to_string (-LU_INCH / 16, LU_UNIT_INCH), "-0.0625");
  assert_text (lu_length_to_string (LU_INCH, LU_UNIT_CENTIMETRE), "2.54");
}

static void
test_for_people (void)
{
  assert_text (lu_length_format (9.6549, LU_UNIT_INCH), "9.65\u00a0in");
  assert_text (lu_length_format (-0.00001, LU_UNIT_INCH), "0\u00a0in");
  assert_text (lu_length_format (12, LU_UNIT_CENTIMETRE), "30.5\u00a0cm");
  assert_text (lu_length_format_long (24, LU_UNIT_INCH), "2\u00a0ft");
  assert_text (lu_length_format_beside (12.004, 12, LU_UNIT_INCH), "12.004\u00a0in");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/length/spellings", test_spellings);
  g_test_add_func ("/length/bare-numbers", test_bare_numbers);
  g_test_add_func ("/length/not-lengths", test_not_lengths);
  g_test_add_func ("/length/round-trip", test_round_trip);
  g_test_add_func ("/length/shortest", test_shortest);
  g_test_add_func ("/length/for-people", test_for_people);
  return g_test_run ();
}
