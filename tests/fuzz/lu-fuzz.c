#include "lu-fuzz.h"

#include "battle/lu-account.h"
#include "io/lu-json.h"
#include "io/lu-log.h"
#include "lu-trial.h"

static void
lay_floor (LuBattle *battle)
{
  lu_trial_play (battle, "floor 60 40", "house H 4 16 10 22", "wall W 40 22 50 22",
                 "wood F 50 4 58 12", "stream S 0 30 14 30", "mark M 30 20",
                 "put red infantry r 5 from 20 12 to 24 12", "put red gun g at 27 12",
                 "put red cavalry c 2 from 31 12 to 33 12", "put red infantry u 2",
                 "put blue infantry b 5 from 20 20 to 24 20", "put blue gun h at 27 24",
                 "put blue cavalry d 2 from 31 22 to 33 22", "begin red move 2");
}

static void
lay_map (LuBattle *battle)
{
  lu_trial_play (battle, "floor 2000 1500", "hill H 100 900 500 1300", "wood F 1400 400 1800 800",
                 "stream S 0 600 600 600", "trench W 900 900 1100 900", "leader red K",
                 "leader red M under K", "leader blue L", "muster red infantry r 1000 at 1000 500",
                 "muster red gun g 6 at 1200 300", "muster red cavalry c 300 at 700 400 under M",
                 "muster blue infantry b 500 at 1000 900", "muster blue gun h 4 at 400 1000",
                 "muster blue cavalry d 150 at 1600 1000", "commence", "order K M Advance.");
}

LuBattle *
lu_fuzz_dup_battle (const LuBook *book)
{
  static GHashTable *prepared;
  LuBattle *battle;

  if (prepared == NULL)
    prepared = g_hash_table_new (NULL, NULL);
  battle = g_hash_table_lookup (prepared, book);
  if (battle == NULL)
    {
      battle = lu_battle_new (book, LU_TRIAL_SEED);
      (book->staff != NULL ? lay_map : lay_floor) (battle);
      g_hash_table_insert (prepared, (gpointer) book, battle);
    }
  return lu_battle_copy (battle);
}

static void
take_text (char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_free (text);
}

void
lu_fuzz_audit (const LuBattle *battle)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) log = lu_log_write (battle);
  g_autoptr (LuBattle) reopened = lu_log_read (log, "battle.xml", &error);
  g_autoptr (GBytes) again = NULL;

  g_assert_no_error (error);
  again = lu_log_write (reopened);
  g_assert_true (g_bytes_equal (log, again));

  take_text (lu_json_log (battle));
  take_text (battle->book->staff != NULL ? lu_json_exercise (battle->book, battle->table, NULL)
                                         : lu_json_battle (battle));
  take_text (lu_account_of_stage (battle->book, battle->table));
  LU_FOREACH_PTR (const LuEntry, entry, battle->journal)
    take_text (lu_account_of_entry (battle, entry));
}

void
lu_fuzz_assert_told (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (error->message[0] != '\0' && g_utf8_validate (error->message, -1, NULL));
}
