#include "lu-farm.h"

#include "document/lu-scenario.h"

static void
clear_shot (gpointer data)
{
  LuFarmShot *shot = data;

  lu_gunnery_free (shot->gunnery);
  g_ptr_array_unref (shot->lying);
  lu_table_free (shot->table);
}

LuBattle *
lu_farm_play (void)
{
  LuBattle *battle = lu_battle_new (lu_books[0], 1);

  g_assert_true (lu_scenario_play (battle, "hooks-farm", 0, NULL));
  g_assert_true (lu_scenario_play_example (battle, "hooks-farm", 0, NULL));
  return battle;
}

GArray *
lu_farm_list_shots (void)
{
  GArray *shots = lu_array_new_clearing (sizeof (LuFarmShot), clear_shot);
  g_autoptr (LuBattle) battle = lu_farm_play ();

  LU_FOREACH (const LuLine, line, battle->lines)
    LU_FOREACH (const LuEvent, event, line->entry->events)
      if (event->type == LU_EVENT_SHOT)
        {
          LuFarmShot shot = { lu_battle_dup_table_before (battle, line) };

          shot.gun = lu_table_find (shot.table, event->piece);
          shot.lying = battle->book->list_lying (shot.table, shot.gun);
          shot.target = lu_vec_from_point (event->at);
          shot.gunnery = lu_gunnery_new (shot.table, shot.gun, shot.lying);
          g_array_append_val (shots, shot);
        }
  return shots;
}
