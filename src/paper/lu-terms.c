#include "paper/lu-terms.h"

#include "base/lu-text.h"

static gboolean
has_choices (const LuBook *book)
{
  for (const LuNumberSpec *spec = book->numbers; spec->name != NULL; spec++)
    if (spec->kind == LU_NUMBER_CHOICE)
      return TRUE;
  return FALSE;
}

static char *
format_value (const LuNumberSpec *spec, double value, LuUnit unit)
{
  if (spec->kind == LU_NUMBER_CHOICE)
    return g_strdup (_ (spec->choices[(int) value].label));
  if (spec->kind == LU_NUMBER_POINTS)
    return lu_halves_format ((int) (2 * value));
  return spec->kind == LU_NUMBER_LENGTH ? lu_length_format (value, unit)
                                        : g_strdup_printf ("%g", value);
}

/* Every choice, and each number that is not the book's. */
static void
add_numbers (LuLedger *ledger, const LuBook *book, const LuTable *table)
{
  for (const LuNumberSpec *spec = book->numbers; spec->name != NULL; spec++)
    {
      double value = lu_numbers_get (table->numbers, spec);

      if (spec->kind != LU_NUMBER_CHOICE && value == lu_book_get_standard (book, spec))
        continue;
      lu_ledger_add (ledger, spec->label != NULL ? _ (spec->label) : spec->name);
      lu_ledger_take (ledger, format_value (spec, value, table->unit));
    }
}

/* Takes @text. */
static void
add_once (GPtrArray *list, char *text)
{
  if (g_ptr_array_find_with_equal_func (list, text, g_str_equal, NULL))
    g_free (text);
  else
    g_ptr_array_add (list, text);
}

static void
add_list (LuLedger *ledger, const char *label, GPtrArray *items)
{
  if (items->len == 0)
    return;
  lu_ledger_add (ledger, label);
  lu_ledger_take (ledger, lu_text_join (items));
}

static void
add_heavy_works (LuLedger *ledger, const LuTable *table)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  LU_FOREACH (const LuFeature, feature, table->country->features)
    if (feature->heavy)
      g_ptr_array_add (names, g_strdup (feature->name));
  add_list (ledger, _ ("Heavy works"), names);
}

/* What sets the type apart from ordinary men, each with a space before it. */
static char *
describe_type (const LuTable *table, const char *name)
{
  const LuTroopType *type = lu_kit_find (table->troops, name);
  g_autoptr (GString) text = g_string_new (NULL);

  for (const LuNumberSpec *spec = lu_troop_numbers; type != NULL && spec->name != NULL; spec++)
    {
      double value = G_STRUCT_MEMBER (double, type, spec->offset);
      g_autofree char *shown = format_value (spec, value, table->unit);

      if (value != spec->standard)
        g_string_append_printf (text, " %s: %s.", _ (spec->label), shown);
    }
  return g_strdup (text->str);
}

static void
add_type (LuLedger *ledger, const LuTable *table, const char *name)
{
  g_autoptr (GPtrArray) bodies = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *traits = describe_type (table, name);
  g_autofree char *list = NULL;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->troop == name && piece->state != LU_STATE_REMOVED)
      add_once (bodies, g_strdup (lu_piece_get_group (piece)));
  list = lu_text_join (bodies);
  lu_ledger_take (ledger, g_strdup_printf (_ ("Of the type “%s”"), name));
  lu_ledger_take (ledger, g_strconcat (list, *traits != '\0' ? "." : "", traits, NULL));
}

static void
add_troops (LuLedger *ledger, const LuTable *table)
{
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->troop != NULL && piece->state != LU_STATE_REMOVED
        && g_hash_table_add (told, (gpointer) piece->troop))
      add_type (ledger, table, piece->troop);
}

gboolean
lu_terms_add (GArray *blocks, const LuBook *book, const LuTable *table)
{
  const LuGameKind *game = lu_book_find_game (book, table->game.name);
  LuLedger *ledger;

  if (!has_choices (book))
    return FALSE;
  ledger = lu_ledger_new (2, 1, G_MAXUINT32);
  lu_ledger_add (ledger, _ ("Rule"));
  lu_ledger_add (ledger, _ ("As agreed"));
  if (game != NULL)
    {
      lu_ledger_add (ledger, _ ("Game"));
      lu_ledger_add (ledger, _ (game->title));
    }
  add_numbers (ledger, book, table);
  add_heavy_works (ledger, table);
  add_troops (ledger, table);
  if (table->deck->len > 0)
    {
      lu_ledger_add (ledger, _ ("Chance cards"));
      lu_ledger_add_count (ledger, (int) table->deck->len);
    }
  lu_blocks_add (blocks, LU_BLOCK_HEADING, _ ("The rules"));
  lu_blocks_add (blocks, LU_BLOCK_LEDGER, "")->ledger = ledger;
  return TRUE;
}
