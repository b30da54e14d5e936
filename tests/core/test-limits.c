/* Orders, sheets and profiles that are too large to read or to judge. */
#include "lu-trial.h"

#include "io/lu-import.h"
#include "io/lu-profile.h"

/* @start, and then @part so many times, with any # in it counting them. */
static char *
repeat (const char *start, const char *part, int times)
{
  g_auto (GStrv) halves = g_strsplit (part, "#", 2);
  GString *text = g_string_new (start);

  for (int i = 0; i < times; i++)
    if (halves[1] != NULL)
      g_string_append_printf (text, "%s%d%s", halves[0], i, halves[1]);
    else
      g_string_append (text, part);
  return g_string_free (text, FALSE);
}

static void
assert_rejects_repeated (LuBattle *battle,
                         const char *start,
                         const char *part,
                         int times,
                         const char *cause)
{
  g_autofree char *order = repeat (start, part, times);

  lu_assert_rejects (battle, order, cause);
}

/* Round a circle, @stride points at a time. */
static char *
dup_ring (const char *start, int n_points, int stride)
{
  GString *order = g_string_new (start);

  for (int i = 0; i < n_points; i++)
    g_string_append_printf (order, " %.2f %.2f",
                            2000 + 1000 * cos (2 * G_PI * i * stride / n_points),
                            2000 + 1000 * sin (2 * G_PI * i * stride / n_points));
  return g_string_free (order, FALSE);
}

static void
test_numbers (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 2 at 10 10");

  lu_assert_rejects (battle, "move r to nan inf", "“nan” is not a length");
  lu_assert_rejects (battle, "floor 1e308 1", "“1e308” is not a length");
  lu_assert_rejects (battle, "floor 999999999999 1", "too long for any field");
  lu_assert_rejects (battle, "mark m 9999999 ahead-of r1", "too far off for any field");
  lu_assert_rejects (battle, "rule gun-crew nan", "is not a number");
  lu_assert_rejects (battle, "rule gun-crew 1e308", "must be from");
  lu_assert_rejects (battle, "put red infantry s 99999999999", "from 1 to a million");
  lu_assert_rejects (battle, "lose r1-r999999999", "no piece or body called “r1-r999999999”");
}

static void
test_words (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry r 2");
  g_autofree char *longest = repeat ("put red infantry ", "é", 100);

  lu_assert_legal (battle, longest);
  assert_rejects_repeated (battle, "put red infantry ", "é", 101,
                           "é…” is longer than 100 characters");
  assert_rejects_repeated (battle, "lose ", "r", 1001, "longer than 1000 characters");
  assert_rejects_repeated (battle, "title", " a", 501, "longer than 1000 characters");
  assert_rejects_repeated (battle, "note ", "a", 20001, "longer than 20000 characters");
  assert_rejects_repeated (battle, "lose", " r", 1001, "at most 1000 bodies, runs and counts");
  assert_rejects_repeated (battle, "end", " yes a", 1001, "at most 1000 questions");
  assert_rejects_repeated (battle, "wall w", " # 20", 1001, "at most 1000 points");
}

static void
test_country (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("floor 300ft 300ft");
  g_autofree char *star = dup_ring ("wood w", 19, 9);
  g_autofree char *wall = dup_ring ("wall w", 751, 1);
  g_autofree char *house = dup_ring ("house h", 1000, 1);

  lu_assert_rejects (battle, star, "“w” crosses itself more than 100 times");
  lu_assert_rejects (battle, wall, "at most 1500 corners");
  lu_trial_play (battle, house, "put red infantry r 600 from 10 5 to 700 5");
  lu_assert_rejects (battle, "move r by 0 1", "one order can move at most 499 men");
}

static void
test_lawn (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("floor 300ft 300ft", "put red infantry r 19999 from 10 20 to 3500 20 ranks 10");

  lu_assert_rejects (battle, "put blue infantry b 2", "at most 20000 pieces");
  lu_trial_play (battle, "put blue infantry b at 100 40", "begin red move 2", "move r by 0 5");
  lu_assert_rejects (battle, "move r from 10 10 to 11 10", "More than 150 pieces would be heaped");
  lu_assert_rejects (battle, "move r form column", "At most 1000 men can change their formation");
  lu_assert_rejects (battle, "charge r1-r1001 against b", "At most 1000 men can charge");
}

static void
test_guns (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("floor 300ft 300ft");

  lu_assert_rejects (battle, "put red gun g 201 at 1800 10", "at most 200 guns");
}

static void
test_exercise (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("rules kriegsspiel", "muster red infantry r 100", "commence");

  lu_assert_rejects (battle, "run 1000000", "more than a day");
  assert_rejects_repeated (battle, "halt", " r", 501, "at most 500 bodies");
  for (int i = 0; i < 200; i++)
    lu_trial_record_printf (battle, "leader red l%d", i);
  lu_assert_rejects (battle, "leader red another", "at most 200 leaders");
}

static void
test_long_run (void)
{
  g_autoptr (LuBattle) battle = NULL;

  if (!g_test_thorough ())
    {
      g_test_skip ("Only with -m thorough");
      return;
    }
  battle = lu_trial_new ("rules kriegsspiel");
  for (int i = 0; i < 500; i++)
    lu_trial_record_printf (battle, "muster red infantry b%d 100", i);
  lu_trial_play (battle, "commence");
  lu_assert_rejects (battle, "run 1440", "“run 401” is the most");
}

static GBytes *
repeat_bytes (const char *start, const char *part, int times)
{
  char *text = repeat (start, part, times);

  return g_bytes_new_take (text, strlen (text));
}

static void
assert_sheet_fails (const char *start, const char *part, int times, const char *cause)
{
  g_autoptr (LuBattle) battle = lu_battle_new (lu_books[0], 1);
  g_autoptr (GBytes) bytes = repeat_bytes (start, part, times);
  g_autoptr (GError) error = NULL;

  g_assert_null (lu_import_new (battle, bytes, "men.csv", &error));
  lu_assert_contains (error->message, cause);
}

/* The way round the pond adds points, and the log could not have been opened again. */
static void
test_long_route (void)
{
  g_autoptr (LuBattle) battle =
      lu_trial_new ("rules kriegsspiel", "pond p 900 900 1100 1100", "leader red K",
                    "leader blue L", "muster red infantry r 1000 at 1000 500",
                    "muster blue infantry b 500 at 100 2000", "commence");

  assert_rejects_repeated (battle, "march r via", " 1000 1500 1000 500", 300,
                           "at most 1000 points");
}

static void
test_sheets (void)
{
  g_autofree char *kilobyte = repeat ("", "a", 1024);

  assert_sheet_fails ("side,kind\n", kilobyte, 8 * 1024,
                      "men.csv: A file of this kind can be at most 8 MB");
  assert_sheet_fails ("side,kind\n", "a\n", 100000, "at most 100000 rows");
  assert_sheet_fails ("side,kind", ",a", 499, "men.csv:1: A sheet can have at most 500 columns");
  assert_sheet_fails ("side,kind\n", "red,foot\n", 2001,
                      "men.csv:2002: This battle can import at most 2000 rows");
  assert_sheet_fails ("side,kind\nred,", "a", 201, "is longer than 200 characters");
  assert_sheet_fails ("side,kind,count\n", "red,foot,1e308", 1, "The count “1e308”");
  assert_sheet_fails ("side,kind,x,y\n", "red,foot,1e308,1", 1, "too long for any field");
}

static void
assert_profile_fails (const char *part, int times, const char *cause)
{
  g_autoptr (GBytes) bytes = repeat_bytes ("little-umpire-gun 1\n", part, times);
  g_autoptr (GError) error = NULL;

  g_assert_null (lu_profile_read (bytes, "my.gun", &error));
  lu_assert_contains (error->message, cause);
}

static void
test_profiles (void)
{
  g_autofree char *kilobyte = repeat ("", "\n", 1024);
  g_autofree char *lesson = repeat ("\nbattle # shots 1 hits 0 evidence", " 0", LU_LESSON_STEPS);

  assert_profile_fails (kilobyte, 8 * 1024, "at most 8 MB");
  assert_profile_fails (lesson, 2001, "my.gun:2003: A profile can draw on at most 2000 battles");
  assert_profile_fails ("a", 2001, "at most 2000 characters");
  assert_profile_fails ("bolt-speed nan", 1, "“nan” is not a number");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/numbers", test_numbers);
  g_test_add_func ("/limits/words", test_words);
  g_test_add_func ("/limits/country", test_country);
  g_test_add_func ("/limits/lawn", test_lawn);
  g_test_add_func ("/limits/guns", test_guns);
  g_test_add_func ("/limits/exercise", test_exercise);
  g_test_add_func ("/limits/long-run", test_long_run);
  g_test_add_func ("/limits/long-route", test_long_route);
  g_test_add_func ("/limits/sheets", test_sheets);
  g_test_add_func ("/limits/profiles", test_profiles);
  return g_test_run ();
}
