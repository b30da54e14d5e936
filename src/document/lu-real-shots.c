#include "document/lu-real-shots.h"

static gboolean
can_predict (const LuTable *table, const LuPiece *gun)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->side != gun->side && lu_piece_is_counted (piece))
      return FALSE;
  return lu_piece_is_mirrored (gun);
}

static guint
count_down (const LuEntry *entry)
{
  guint n_down = 0;

  LU_FOREACH (const LuEvent, event, entry->events)
    if (event->type == LU_EVENT_STATE && event->change.state == LU_STATE_DEAD
        && event->change.cause == LU_CAUSE_SHOT)
      n_down++;
  return n_down;
}

static LuGunnery *
lay_as_now (const LuBattle *battle, const LuTable *then, const LuPiece *gun)
{
  g_autoptr (LuTable) table = lu_table_copy (then);

  for (const LuNumberSpec *spec = lu_gunnery_numbers; spec->name != NULL; spec++)
    lu_numbers_set (&table->numbers, spec->name, lu_numbers_get (battle->table->numbers, spec));
  lu_table_share_country (table, battle->table);
  return lu_book_lay_gun (battle->book, table, lu_table_get (table, gun->id));
}

GArray *
lu_battle_list_real_shots (const LuBattle *battle, guint sides)
{
  g_autoptr (LuTable) table = lu_battle_dup_start (battle);
  GArray *record = lu_record_new ();

  LU_FOREACH (const LuLine, line, battle->lines)
    if (!line->struck)
      LU_FOREACH (const LuEvent, event, line->entry->events)
        {
          gboolean real = event->type == LU_EVENT_SHOT && !lu_point_exists (event->rest)
                          && lu_events_find (line->entry->events, LU_EVENT_RECKONING) == NULL;
          const LuPiece *gun = real ? lu_table_find (table, event->piece) : NULL;

          if (gun != NULL && lu_piece_is_gun (gun) && (sides & 1U << gun->side) != 0
              && can_predict (table, gun))
            {
              LuRealShot shot = { lay_as_now (battle, table, gun),
                                  { lu_vec_from_point (event->at), event->by_hand,
                                    event->elevation },
                                  count_down (line->entry),
                                  line->number };

              g_array_append_val (record, shot);
            }
          lu_event_apply (event, table);
        }
  return record;
}
