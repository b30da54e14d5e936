#include "lu-giant.h"

static LuEntry *
begin_like (const LuEntry *model)
{
  LuEntry *entry = lu_entry_new ();

  entry->order = g_strdup (model->order);
  entry->time = model->time;
  return entry;
}

static void
restore (LuBattle *battle, LuEntry *entry)
{
  entry->number = (int) battle->live->len + 1;
  g_assert_true (lu_battle_restore (battle, entry, NULL));
}

static void
stand_up (LuBattle *battle, const LuTable *start)
{
  LuEntry *entry = begin_like (&(LuEntry){ .order = (char *) "note Everyone is stood up again." });

  LU_FOREACH (const LuPiece, piece, start->pieces)
    {
      lu_events_add (entry->events,
                     &(LuEvent){ LU_EVENT_STATE, piece->name,
                                 .change = { LU_STATE_ARMED, LU_CAUSE_CORRECTION } });
      lu_events_add (entry->events, &(LuEvent){ LU_EVENT_HOLDER, piece->name, .side = piece->side,
                                                .change.cause = LU_CAUSE_CORRECTION });
      lu_events_add (entry->events, &(LuEvent){ LU_EVENT_PLACE, piece->name, .at = piece->at,
                                                .facing = piece->facing });
    }
  restore (battle, entry);
}

LuBattle *
lu_giant_new_longer (const LuBattle *example, int times)
{
  LuBattle *battle = lu_battle_new (example->book, example->seed);
  g_autoptr (LuTable) start =
      lu_battle_dup_table_before (example, &g_array_index (example->lines, LuLine, example->base));

  for (int round = 0; round < times; round++)
    {
      if (round > 0)
        stand_up (battle, start);

      /* The last entry closes the battle. */
      for (guint i = round == 0 ? 0 : example->base; i < example->cursor - (round + 1 < times); i++)
        {
          LuEntry *entry = begin_like (example->live->pdata[i]);

          LU_FOREACH (const LuEvent, event, ((LuEntry *) example->live->pdata[i])->events)
            {
              LuEvent later = *event;

              if (later.type == LU_EVENT_TURN)
                later.turn.move += round * example->table->move;
              lu_events_add (entry->events, &later);
            }
          restore (battle, entry);
        }
    }
  lu_battle_seek (battle, battle->live->len);
  return battle;
}

static const char *
rename_for (int tile, const char *name)
{
  g_autofree char *other = name != NULL && tile > 0 ? g_strdup_printf ("t%d%s", tile, name) : NULL;

  return other != NULL ? g_intern_string (other) : name;
}

static void
shift (LuPoint *point, LuLength by)
{
  if (lu_point_exists (*point))
    point->x += by;
}

static void
add_to_tile (LuEntry *entry, LuEvent event, int tile, LuLength width)
{
  g_autoptr (GArray) points =
      event.type == LU_EVENT_FEATURE ? g_array_copy (event.feature.points) : NULL;

  event.piece = rename_for (tile, event.piece);
  event.text = rename_for (tile, event.text);
  shift (&event.at, tile * width);
  if (event.type == LU_EVENT_SHOT)
    shift (&event.rest, tile * width);
  if (points != NULL)
    {
      LU_FOREACH (LuPoint, point, points)
        shift (point, tile * width);
      event.feature.points = points;
      event.feature.name = rename_for (tile, event.feature.name);
    }
  lu_events_add (entry->events, &event);
}

LuBattle *
lu_giant_new_wider (const LuBattle *example, int times)
{
  LuBattle *battle = lu_battle_new (example->book, example->seed);

  LU_FOREACH_PTR (const LuEntry, model, example->live)
    for (int tile = times; tile-- > 0;)
      {
        g_autoptr (LuEntry) entry = begin_like (model);

        LU_FOREACH (const LuEvent, event, model->events)
          if (event->piece != NULL || event->type == LU_EVENT_FEATURE
              || event->type == LU_EVENT_MELEE)
            add_to_tile (entry, *event, tile, example->table->country->width);
          else if (tile == 0 && event->type == LU_EVENT_FLOOR)
            lu_events_add (entry->events, &(LuEvent){ LU_EVENT_FLOOR,
                                                      .at = { event->at.x * times, event->at.y } });
          else if (tile == 0)
            lu_events_add (entry->events, event);
        if (entry->events->len > 0)
          restore (battle, g_steal_pointer (&entry));
      }
  lu_battle_seek (battle, battle->live->len);
  return battle;
}
