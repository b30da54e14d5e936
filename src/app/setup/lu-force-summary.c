#include "app/setup/lu-force-summary.h"

#include "base/lu-text.h"

LuForceTally
lu_force_tally (GPtrArray *pieces)
{
  LuForceTally tally = { .player = ((const LuPiece *) pieces->pdata[0])->command };

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      tally.arms[piece->kind]++;
      tally.counted += lu_piece_is_counted (piece);
      tally.prisoners += piece->state == LU_STATE_PRISONER;
      tally.boxed += piece->boxed;
      tally.dismounted += piece->dismounted;
      tally.shared |= piece->command != tally.player;
    }
  return tally;
}

static void
add_part (GString *text, const char *template, const char *value)
{
  g_autofree char *part = lu_text_fill (template, "value", value, NULL);

  g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
}

static void
add_count (GString *text, const char *template, int number)
{
  g_autofree char *value = g_strdup_printf ("%d", number);

  if (number > 0)
    add_part (text, template, value);
}

static void
add_price (GString *text, const LuForceTally *tally, LuPurse purse)
{
  g_autofree char *price = NULL;
  int halves = 0;

  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    halves += tally->arms[kind] * purse.prices[kind];
  price = lu_halves_format (halves);
  /* Translators: these follow each other under a body's name. Keep their spaces unbreakable. */
  add_part (text, ngettext ("{value} point", "{value} points", (halves + 1) / 2), price);
}

static const char *
get_troop (const LuPiece *piece)
{
  return piece->troop;
}

static const char *
get_gun (const LuPiece *piece)
{
  return piece->serves;
}

/* Each of the names that @get finds among @pieces, once. */
static void
add_names (GString *text,
           const char *template,
           GPtrArray *pieces,
           const char *(*get) (const LuPiece *) )
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (get (piece) != NULL && g_hash_table_add (seen, (gpointer) get (piece)))
      add_part (text, template, get (piece));
}

char *
lu_force_describe (const LuBattle *battle, LuSide side, GPtrArray *pieces)
{
  const char *arms[] = { _ ("Infantry"), _ ("Cavalry"), _ ("Gun") };
  const LuBook *book = battle->book;
  LuForceTally tally = lu_force_tally (pieces);
  GString *text = g_string_new (NULL);

  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    if (tally.arms[kind] > 0)
      add_part (text, "{value}", arms[kind]);
  add_names (text, "{value}", pieces, get_troop);
  add_names (text, _ ("crew of {value}"), pieces, get_gun);
  add_count (text, _ ("{value} dismounted"), tally.dismounted);
  if (book->get_purse != NULL)
    add_price (text, &tally, book->get_purse (battle->table, side));
  if (tally.shared || tally.player != NULL)
    add_part (text, tally.shared ? _ ("several players") : "{value}", tally.player);
  add_count (text, _ ("boxed"), tally.boxed);
  add_count (text, _ ("{value} taken"), tally.prisoners);
  add_count (text,
             tally.counted == (int) pieces->len ? _ ("not mirrored") : _ ("{value} not mirrored"),
             tally.counted);
  return g_string_free (text, FALSE);
}
