/* What can be had of a damaged log, and what judging a log again finds. */
#include "lu-audit.h"
#include "lu-example.h"
#include "lu-trial.h"

#include "battle/lu-review.h"
#include "io/lu-log.h"

#define ENTRY_END "</entry>"

/* With letters of two, three and four bytes to be cut in half, and every kind of entry. */
static LuBattle *
make_battle (void)
{
  return lu_trial_new ("title \"Mêlée ’ 🐎 & <Co>\"", "put red infantry a 2 from 10 10 to 12 10",
                       "begin red move 2", "move a by 0 1", "note gone", "undo",
                       "allow move a1 by 0 30", "dismiss 5", "amend 4 move a by 0 2",
                       "insert 4 note before", "strike 1", "note later", "undo");
}

static LuBattle *
salvage (const char *log, gsize length, GError **damage)
{
  g_autoptr (GBytes) bytes = g_bytes_new (log, length);

  return lu_log_salvage (bytes, "battle.xml", damage);
}

static void
assert_begins (const LuBattle *whole, const LuBattle *part, guint n_entries)
{
  g_autoptr (LuBattle) wanted = NULL;
  g_autofree char *table = NULL;

  g_assert_cmpuint (part != NULL ? part->journal->len : 0, ==, n_entries);
  if (part == NULL)
    return;
  for (guint i = 0; i < n_entries; i++)
    g_assert_cmpstr (((LuEntry *) part->journal->pdata[i])->order, ==,
                     ((LuEntry *) whole->journal->pdata[i])->order);
  g_assert_cmpuint (part->cursor, ==, MIN (part->live->len, whole->cursor));
  wanted = lu_battle_copy_until (whole, part->cursor);
  table = lu_audit_describe (wanted);
  lu_audit_table (part, table);
}

/* A disk that loses its power may leave zeros in the place of the rest. */
static void
test_cut_at_every_byte (gconstpointer padded)
{
  g_autoptr (LuBattle) battle = make_battle ();
  g_autofree char *log = lu_trial_dup_log (battle);
  gsize size = strlen (log);
  guint n_whole = battle->journal->len;

  for (gsize length = size - 1; length-- > 0;)
    {
      g_autoptr (GError) damage = NULL;
      g_autoptr (LuBattle) part = NULL;

      n_whole -= g_str_has_suffix (log, ENTRY_END);
      log[length + 1] = log[length] = '\0';
      part = salvage (log, padded != NULL ? size : length, &damage);
      g_assert_nonnull (damage);
      g_assert_true (g_str_has_prefix (damage->message, "battle.xml:"));
      assert_begins (battle, part, n_whole);
      if (g_str_has_suffix (log, ENTRY_END))
        lu_audit_log (part);
    }
  g_assert_cmpuint (n_whole, ==, 0);
}

/* These logs are longer than libxml2's buffers. */
static void
test_cut_examples (void)
{
  LuBattle *battles[] = { lu_example_play (), lu_example_play_harle (TRUE) };

  for (guint i = 0; i < G_N_ELEMENTS (battles); i++)
    {
      g_autoptr (LuBattle) battle = battles[i];
      g_autofree char *log = lu_trial_dup_log (battle);
      guint n_whole = 0;
      gsize stride = g_test_thorough () ? 1 : 4001;
      const char *end = strstr (log, ENTRY_END);

      for (gsize length = 0; length < strlen (log) - 1; length += stride)
        {
          g_autoptr (LuBattle) part = salvage (log, length, NULL);

          for (; end != NULL && end + strlen (ENTRY_END) <= log + length; n_whole++)
            end = strstr (end + 1, ENTRY_END);
          assert_begins (battle, part, n_whole);
        }
      g_assert_cmpuint (n_whole, >, battle->journal->len / 2);
    }
}

static LuBattle *
salvage_edited (const LuBattle *battle, const char *good, const char *bad, GError **damage)
{
  g_autofree char *text = lu_trial_dup_log (battle);
  g_autoptr (GString) log = g_string_new (text);

  g_assert_cmpuint (g_string_replace (log, good, bad, 1), ==, 1);
  return salvage (log->str, log->len, damage);
}

static void
test_damage_within (void)
{
  g_autoptr (LuBattle) battle = make_battle ();
  g_autoptr (GError) damage = NULL;
  g_autoptr (LuBattle) part = salvage_edited (battle, "n=\"4\"", "n=\"40\"", &damage);

  lu_assert_contains (damage->message, "Entry 40");
  assert_begins (battle, part, 3);
  lu_audit_log (part);
}

static void
test_later_format (void)
{
  g_autoptr (LuBattle) battle = make_battle ();
  g_autoptr (GError) damage = NULL;

  g_assert_null (salvage_edited (battle, "format=\"1\"", "format=\"2\"", &damage));
  g_assert_error (damage, LU_ERROR, LU_ERROR_VERSION);
}

static void
test_clock_is_stopped (void)
{
  g_autoptr (LuBattle) battle = lu_trial_new ("put red infantry a 3", "begin red", "clock start");
  g_autoptr (LuBattle) whole = salvage_edited (battle, "</battle>", "</battle>", NULL);
  g_autoptr (LuBattle) part = salvage_edited (battle, "</battle>", "", NULL);

  g_assert_true (whole->clock.running);
  g_assert_cmpint (part->clock.phase, ==, LU_CLOCK_OFF);
}

static void
test_examples_are_sound (void)
{
  LuBattle *battles[] = { lu_example_play (), lu_example_play_harle (TRUE), make_battle () };

  for (guint i = 0; i < G_N_ELEMENTS (battles); i++)
    {
      g_autoptr (LuBattle) battle = battles[i];

      lu_audit_review (battle);
    }
}

typedef struct
{
  const char *name;
  const char *good, *bad;
  int entry;
  const char *logged, *judged;
} Edit;

static const Edit edits[] = {
  { "order", "<order>move a by 0 1<", "<order>move a by 0 5<", 4, "move 1", "move 5" },
  { "amendment", "<order>move a by 0 2<", "<order>move a by 0 3<", 7, "move 2", "move 3" },
  { "unreadable", "<order>note before<", "<order>parley<", 8, "before", "cannot be given" },
  { "undo", "<order>note before<", "<order>strike 1<", 8, "before", "cannot be given" },
  { "heading", "to=\"12,12\" facing=\"0\"", "to=\"12,12\" facing=\"9\"", 7, "move 2",
    "befalls a2" },
  { "fault", "clause=\"LW-11\"", "clause=\"LW-99\"", 5, "LW-99", "LW-11" },
};

static void
test_edit (gconstpointer data)
{
  const Edit *edit = data;
  g_autoptr (LuBattle) battle = make_battle ();
  g_autoptr (GError) damage = NULL;
  g_autoptr (LuBattle) edited = salvage_edited (battle, edit->good, edit->bad, &damage);
  g_autoptr (GArray) differences = lu_battle_review (edited);
  const LuDifference *difference = &g_array_index (differences, LuDifference, 0);

  g_assert_no_error (damage);
  g_assert_cmpuint (differences->len, ==, 1);
  g_assert_cmpint (difference->entry, ==, edit->entry);
  lu_assert_contains (difference->logged, edit->logged);
  lu_assert_contains (difference->judged, edit->judged);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/salvage/cut-at-every-byte", NULL, test_cut_at_every_byte);
  g_test_add_data_func ("/salvage/zeros-from-every-byte", "", test_cut_at_every_byte);
  g_test_add_func ("/salvage/examples", test_cut_examples);
  g_test_add_func ("/salvage/damage-within", test_damage_within);
  g_test_add_func ("/salvage/later-format", test_later_format);
  g_test_add_func ("/salvage/clock-is-stopped", test_clock_is_stopped);
  g_test_add_func ("/review/examples-are-sound", test_examples_are_sound);
  for (const Edit *edit = edits; edit < edits + G_N_ELEMENTS (edits); edit++)
    {
      g_autofree char *path = g_strconcat ("/review/edited/", edit->name, NULL);

      g_test_add_data_func (path, edit, test_edit);
    }
  return g_test_run ();
}
