#include "battle/lu-account.h"

#include "base/lu-locale.h"
#include "base/lu-text.h"
#include "battle/lu-staff-words.h"

char *
lu_account_of_count (int count, const char *side, LuKind kind)
{
  if (kind == LU_KIND_INFANTRY)
    /* Translators: "3 Red infantry". Sentences have it as their subject or their object, so word it
     * the same in both cases. The user names the side. */
    return g_strdup_printf (ngettext ("%d %s infantryman", "%d %s infantry", count), count, side);
  if (kind == LU_KIND_CAVALRY)
    return g_strdup_printf (ngettext ("%d %s cavalryman", "%d %s cavalry", count), count, side);
  return g_strdup_printf (ngettext ("%d %s gun", "%d %s guns", count), count, side);
}

char *
lu_account_of_counts (const LuTable *table, int counts[LU_N_SIDES][LU_N_KINDS])
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
      if (counts[side][kind] > 0)
        g_ptr_array_add (parts, lu_account_of_count (counts[side][kind],
                                                     lu_table_get_side_name (table, side), kind));
  return lu_text_join (parts);
}

char *
lu_account_of_pieces (const LuTable *table, GPtrArray *pieces)
{
  g_autofree char *list = NULL;
  const LuPiece *first = pieces->pdata[0];
  const char *body = first->body;
  int counts[LU_N_SIDES][LU_N_KINDS] = { 0 };

  /* A gun changes hands, so an old entry must not name its side. */
  if (pieces->len == 1 && lu_piece_is_gun (first))
    return g_strdup (first->name);
  if (pieces->len == 1 && lu_point_exists (first->at))
    /* Translators: a side and the name of one of its men, as in "Red’s r3". */
    return g_strdup_printf (_ ("%s’s %s"), lu_table_get_side_name (table, first->side),
                            first->name);

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      counts[piece->side][piece->kind]++;
      body = piece->body == body ? body : NULL;
    }
  list = lu_account_of_counts (table, counts);
  return body != NULL && !g_str_equal (body, lu_kind_words[first->kind])
             ? g_strdup_printf ("%s (%s)", list, body)
             : g_steal_pointer (&list);
}

char *
lu_account_of_result (const LuTable *table, LuResult result)
{
  if (result == LU_RESULT_DRAW)
    return g_strdup (_ ("The battle is drawn"));
  return g_strdup_printf (_ ("%s has won"), lu_table_get_side_name (table, (LuSide) result));
}

char *
lu_account_of_title (const LuTable *table)
{
  if (table->title != NULL)
    return g_strdup (lu_locale_translate_stock (table->title));
  return g_strdup_printf (_ ("%s against %s"), lu_table_get_side_name (table, LU_SIDE_RED),
                          lu_table_get_side_name (table, LU_SIDE_BLUE));
}

static void
add_strength (GString *text, int count, const char *phrase)
{
  g_autofree char *number = g_strdup_printf ("%d", count);
  g_autofree char *filled = lu_text_fill (phrase, "count", number, NULL);

  if (count > 0 || text->len == 0)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", filled);
}

char *
lu_account_of_strength (const LuTable *table, LuSide side)
{
  LuCensus census = lu_table_count (table, side);
  GString *text = g_string_new (NULL);
  int unmirrored = 0;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    unmirrored += piece->side == side && !lu_piece_is_gun (piece) && lu_piece_is_counted (piece);

  /* Translators: these follow each other under a side's score. Keep their spaces unbreakable. */
  add_strength (text, lu_census_men (&census, LU_STATE_ARMED), _ ("{count} armed"));
  add_strength (text, lu_census_men (&census, LU_STATE_DEAD), _ ("{count} dead"));
  add_strength (text, lu_census_men (&census, LU_STATE_PRISONER), _ ("{count} taken"));
  add_strength (text, lu_census_men (&census, LU_STATE_FREED), _ ("{count} unarmed"));
  add_strength (text, lu_census_men (&census, LU_STATE_RETIRED), _ ("{count} walked off"));
  add_strength (text, unmirrored, _ ("{count} not mirrored"));
  return g_string_free (text, FALSE);
}

char *
lu_account_of_gun (const LuTable *table)
{
  const LuGunName *gun = &table->gun;
  const char *name = lu_locale_translate_stock (gun->name);

  if (name == NULL)
    return g_strdup (_ ("The standard gun’s figures, not yours"));
  if (gun->shots == 0)
    return g_strdup_printf (_ ("Not calibrated: %s"), name);
  return g_strdup_printf (
      ngettext ("%s, calibrated on %d shot", "%s, calibrated on %d shots", gun->shots), name,
      gun->shots);
}

char *
lu_account_of_move (const LuTable *table, int move, LuSide side)
{
  if (table->together)
    return g_strdup_printf (_ ("Move %d"), move);
  return g_strdup_printf (_ ("Move %d: %s"), move, lu_table_get_side_name (table, side));
}

const char *
lu_phase_get_title (LuPhase phase)
{
  static const char *const names[] = { NC_ ("phase", "Move"),    NC_ ("phase", "Countermove"),
                                       NC_ ("phase", "Choice"),  NC_ ("phase", "Melees"),
                                       NC_ ("phase", "Volleys"), NC_ ("phase", "Artillery") };

  return g_dpgettext2 (NULL, "phase", names[phase]);
}

char *
lu_account_of_turn (const LuTable *table)
{
  if (table->result != LU_RESULT_NONE)
    return lu_account_of_result (table, table->result);
  if (lu_unit_is_of_map (table->unit))
    return lu_words_of_time (table);
  if (table->move == 0)
    return g_strdup (_ ("Putting down"));
  return lu_account_of_move (table, table->move, table->to_move);
}

static gboolean
is_rules_order (const LuEntry *entry)
{
  g_autoptr (LuOrder) order = lu_order_parse (entry->order, LU_UNIT_INCH, NULL);

  return order != NULL && order->kind->type == LU_ORDER_RULES;
}

char *
lu_account_of_entry (const LuBattle *battle, const LuEntry *entry)
{
  g_autofree char *account = NULL;

  if (entry->action == LU_ACTION_STRIKE)
    return g_strdup_printf (_ ("Entry %d is struck out."), entry->target);
  if (entry->action == LU_ACTION_UPHOLD)
    return g_strdup_printf (_ ("The fault in entry %d is upheld."), entry->target);
  if (entry->action == LU_ACTION_DISMISS)
    return g_strdup_printf (_ ("The fault in entry %d is dismissed."), entry->target);
  if (entry->events->len == 0 && is_rules_order (entry))
    return g_strdup_printf (_ ("The rules: %s."), _ (battle->book->title));
  account = lu_account_of_events (battle->book, battle->table, entry->events);
  return account[0] != '\0' ? g_steal_pointer (&account) : g_strdup (_ ("Nothing happens."));
}

char *
lu_account_of_outcome (const LuBattle *battle, const LuOutcome *outcome)
{
  if (outcome->type == LU_ORDER_UNDO)
    return g_strdup_printf (_ ("Undone: %s"), outcome->entry->order);
  if (outcome->type == LU_ORDER_REDO)
    return g_strdup_printf (_ ("Redone: %s"), outcome->entry->order);
  return lu_account_of_entry (battle, outcome->entry);
}

static char *
describe_decision (const LuTable *table, LuResult result)
{
  if (result == LU_RESULT_DRAW)
    return g_strdup (_ ("The battle is decided as a draw, and may be closed."));
  return g_strdup_printf (_ ("The battle is decided for %s, and may be closed."),
                          lu_table_get_side_name (table, (LuSide) result));
}

char *
lu_account_of_stage (const LuBook *book, const LuTable *table)
{
  LuResult decided = lu_table_is_in_play (table) ? book->decide (table) : LU_RESULT_NONE;
  g_autofree char *decision = NULL;
  g_autofree char *prompt = NULL;

  if (decided == LU_RESULT_NONE)
    return book->prompt (table);
  decision = describe_decision (table, decided);
  /* A side that is beaten by an objective may still have its moves of retreat. */
  prompt = table->game.decision != LU_RESULT_NONE ? book->prompt (table) : NULL;
  return g_strjoin (" ", decision, prompt, NULL);
}

const char *
lu_account_of_verdict (const LuLine *line)
{
  if (line->verdict != LU_VERDICT_OPEN)
    return line->verdict == LU_VERDICT_UPHELD ? _ ("Upheld") : _ ("Dismissed");
  return line->entry->overruled ? _ ("Overruled") : _ ("Fault");
}
