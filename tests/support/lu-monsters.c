#include "lu-monsters.h"

#include "lu-trial.h"

#define ENTRY(n) "<entry n='" n "' time='2000-01-01T00:00:00Z'><order>note</order>"
#define END "</entry>"
#define MANY 1000000

const LuMonster lu_monsters[] = {
  { "pieces", "at most 20000 pieces", ENTRY ("1"),
    "<put piece='r#' side='red' kind='infantry' facing='0'/>\n", LU_MAX_PIECES + 1, END },
  { "bodies", "at most 500 bodies", ENTRY ("1"),
    "<muster body='b#' side='red' kind='infantry' strength='1' frontage='1' at='1,1' "
    "facing='0'/>\n",
    LU_MOST_BODIES + 1, END },
  { "features", "at most 2000 features", ENTRY ("1"),
    "<feature kind='tree' name='t#' points='1,1' width='1' height='1'/>\n", LU_MAX_FEATURES + 1,
    END },
  { "corners", "at most 1500 corners", ENTRY ("1"),
    "<feature kind='house' name='h#' points='#0,0 #5,5' width='0' height='6'/>\n", 1000, END },
  { "entries", "at most 200000 entries", "", ENTRY ("#") END "\n", LU_MAX_ENTRIES + 1, "" },
  { "events", "at most 1000000 events", ENTRY ("1"), "<map/>\n", 15 * MANY, END, TRUE },
  { "events-by-entries", "at most 1000000 events", "",
    ENTRY ("#") "<map/><map/><map/><map/><map/><map/><map/><map/><map/>" END "\n", LU_MAX_ENTRIES,
    "", TRUE },
  { "bytes", "at most 128 MiB", "", "<!-- This comment is one of very many. -->\n", 4 * MANY, "",
    TRUE },
  { "cut-short-at-the-limit", "cut short", "",
    ENTRY ("#") "<move piece='r1' to='100.25,100.125' facing='180' string='11.999' error='0.5' "
                "gun='g#'/>"
                "<move piece='r2' to='101.25,100.125' facing='180' string='11.999' error='0.5' "
                "gun='g#'/>"
                "<move piece='r3' to='102.25,100.125' facing='180' string='11.999' error='0.5' "
                "gun='g#'/>"
                "<move piece='r4' to='103.25,100.125' facing='180' string='11.999' error='0.5' "
                "gun='g#'/>"
                "<note text='It is late in the afternoon, and this is entry # of a log that is all "
                "but as large as a log may be. The rest of this note is here to make up the "
                "weight.'/>" END "\n",
    LU_MAX_ENTRIES, "<", TRUE },
  { "nesting", "<entry> does not belong", "", ENTRY ("#"), MANY / 100, "" },
  { "attributes", "too many attributes", "<entry", " a#=''", MANY / 10, "/>" },
  { "namespaces", "too many attributes", "<entry", " xmlns:a#='a:a'", MANY / 10, "/>" },
  { "instructions", "too many processing instructions", "", "<?a#?>", MANY / 10, "" },
  { "points", "The attribute “points” cannot be",
    ENTRY ("1") "<feature kind='wall' name='w' width='1' height='1' points='", "#,1 ", MANY,
    "'/>" END, TRUE },
  { "long-attribute", "damaged", ENTRY ("1") "<note text='", "0123456789", 12 * MANY, "'/>" END,
    TRUE },
  { "long-order", "too long", "<entry n='1' time='2000-01-01T00:00:00Z'><order>", "0123456789",
    12 * MANY, "</order>" END, TRUE },
  { "long-number", "The attribute “points” cannot be “99999",
    ENTRY ("1") "<award side='red' reason='r' points='", "9", MANY / 10, "'/>" END },
  { "infinite", "cannot be “inf”", ENTRY ("1"), "<floor width='inf' depth='9'/>", 1, END },
  { "absurd-floor", "cannot be “1e300”", ENTRY ("1"), "<floor width='1e300' depth='9'/>", 1, END },
  { "absurd-move", "cannot be “99999999999”", ENTRY ("1"),
    "<turn move='99999999999' side='red' first='red'/>", 1, END },
  { "entity", "damaged", ENTRY ("1"), "<note text='&secret;'/>", 1, END },
  { NULL },
};

GString *
lu_monster_dup_log (const LuMonster *self)
{
  g_autoptr (LuBattle) battle = lu_battle_new (lu_books[0], LU_TRIAL_SEED);
  g_autofree char *sound = lu_trial_dup_log (battle);
  g_auto (GStrv) pieces = g_strsplit (self->part, "#", -1);
  GString *log = g_string_new_len (sound, strstr (sound, "</battle>") - sound);

  g_string_append (log, self->head);
  for (guint number = 1; number <= self->count; number++)
    for (char **piece = pieces; *piece != NULL; piece++)
      {
        g_string_append (log, *piece);
        if (piece[1] != NULL)
          g_string_append_printf (log, "%u", number);
      }
  g_string_append_printf (log, "%s</battle>\n", self->tail);
  return log;
}
