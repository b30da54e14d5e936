#include "opponent/lu-solo.h"

#include "opponent/lu-general.h"
#include "orders/lu-phrase.h"

LuSoloMode
lu_solo_get_mode (const LuTable *table)
{
  return MAX (table->solo[LU_SIDE_RED].mode, table->solo[LU_SIDE_BLUE].mode);
}

gboolean
lu_solo_find_general (const LuBattle *battle, LuSide *side)
{
  for (LuSide each = 0; each < LU_N_SIDES; each++)
    if (lu_solo_plays (battle->table, each) && lu_general_has_step (battle, each))
      {
        if (side != NULL)
          *side = each;
        return TRUE;
      }
  return FALSE;
}

gboolean
lu_solo_has_secret (const LuTable *table, LuSide side)
{
  if (!lu_solo_plays (table, side) || lu_solo_plays (table, lu_side_other (side))
      || table->result != LU_RESULT_NONE)
    return FALSE;
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->side == side && piece->boxed && lu_piece_is_on_field (piece))
      return TRUE;
  return FALSE;
}

gboolean
lu_solo_would_reveal (const LuTable *table, GArray *events)
{
  LU_FOREACH (const LuEvent, event, events)
    {
      const LuPiece *piece = event->piece != NULL ? lu_table_find (table, event->piece) : NULL;

      if (piece != NULL && lu_solo_hides (table, piece))
        return TRUE;
    }
  return FALSE;
}

/* The first of his pieces that @events befall, or NULL. */
static const LuPiece *
find_his_piece (const LuTable *table, GArray *events)
{
  LU_FOREACH (const LuEvent, event, events)
    {
      const LuPiece *piece = event->piece != NULL ? lu_table_find (table, event->piece) : NULL;

      if (piece != NULL && lu_solo_plays (table, lu_piece_master (piece)))
        return piece;
    }
  return NULL;
}

/* With nobody to come back to, each step is undone by itself. */
gboolean
lu_solo_is_amid_turn (const LuBattle *battle)
{
  const LuTable *table = battle->table;
  const LuEntry *last = lu_battle_find_step (battle, TRUE, NULL);
  const LuEvent *placing = last != NULL ? lu_events_find (last->events, LU_EVENT_PLACE) : NULL;

  if (last == NULL || lu_solo_plays (table, LU_SIDE_RED) == lu_solo_plays (table, LU_SIDE_BLUE))
    return FALSE;
  if (table->move > 0)
    return lu_solo_is_generals_move (table);
  return placing != NULL && lu_point_exists (placing->at)
         && find_his_piece (table, last->events) != NULL;
}

char *
lu_solo_phrase (LuSide side, LuSolo solo)
{
  return g_strjoin (" ", "solo", lu_side_words[side], lu_solo_words[solo.mode],
                    solo.mode != LU_SOLO_OFF ? lu_temper_words[solo.temper] : NULL, NULL);
}

static gboolean
give (LuBattle *battle, const char *order, gint64 time, GError **error)
{
  g_autoptr (LuOutcome) outcome = lu_battle_give (battle, order, LU_MODE_RECORD, time, error);

  return outcome != NULL;
}

/* A closed box keeps its secret where it stands. */
gboolean
lu_solo_begin (LuBattle *battle, LuSide side, LuSolo solo, gint64 time, GError **error)
{
  g_autofree char *order = lu_solo_phrase (side, solo);
  g_autoptr (GString) lift = g_string_new ("lift");
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, battle->table->pieces)
    if (battle->table->move == 0 && piece->side == side && piece->state == LU_STATE_ARMED
        && lu_piece_is_mirrored (piece) && !piece->boxed)
      lu_pieces_add (pieces, piece);
  lu_phrase_add_who (lift, battle->table, pieces);
  return (pieces->len == 0 || give (battle, lift->str, time, error))
         && give (battle, order, time, error);
}

/* These tell the mirror what befell on the floor, and are not judged. */
static gboolean
reports_floor (const LuOrder *order)
{
  static const LuOrderType types[] = { LU_ORDER_FELL,    LU_ORDER_LOSE,      LU_ORDER_CAPTURE,
                                       LU_ORDER_CORRECT, LU_ORDER_PLACE,     LU_ORDER_LIFT,
                                       LU_ORDER_STALE,   LU_ORDER_SURRENDER, LU_ORDER_MELEE };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (order->kind->type == types[i])
      return TRUE;
  return order->fell != NULL;
}

static gboolean
plays_his_move (const LuTable *table, const LuOrder *order, GArray *events)
{
  return lu_solo_is_generals_move (table)
         && (order->kind->type == LU_ORDER_END || lu_events_find (events, LU_EVENT_MOVE) != NULL
             || lu_events_find (events, LU_EVENT_SHOT) != NULL);
}

/* The rules would refuse it too, but in words that count the men inside. */
static gboolean
moves_his_box (const LuTable *table, GArray *events)
{
  const LuEvent *move = lu_events_find (events, LU_EVENT_MOVE);
  const LuPiece *piece = move != NULL ? lu_table_find (table, move->piece) : NULL;

  return piece != NULL && lu_solo_hides (table, piece);
}

static gboolean
handles_his_men (const LuTable *table, const LuOrder *order, GArray *events)
{
  return find_his_piece (table, events) != NULL
         && (order->kind->type == LU_ORDER_BOX || order->kind->type == LU_ORDER_UNBOX
             || moves_his_box (table, events)
             || (lu_solo_is_on_screen (table) && reports_floor (order)));
}

char *
lu_solo_dup_objection (const LuBattle *battle, const char *line)
{
  const LuTable *table = battle->table;
  g_autoptr (LuOrder) order = lu_order_parse (line, table->unit, NULL);
  g_autoptr (LuRuling) ruling = NULL;

  if (lu_solo_get_mode (table) == LU_SOLO_OFF || order == NULL || order->allow
      || order->kind->type >= LU_ORDER_AMEND)
    return NULL;
  ruling = lu_battle_preview (battle, table, line, NULL);
  if (ruling != NULL && plays_his_move (table, order, ruling->events))
    return g_strdup_printf (_ ("It is the move of %s, which the computer plays."),
                            lu_table_get_side_name (table, table->to_move));
  if (ruling != NULL && handles_his_men (table, order, ruling->events))
    return g_strdup (_ ("Those are the computer’s men."));
  return NULL;
}
