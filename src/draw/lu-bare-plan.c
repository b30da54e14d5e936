#include "draw/lu-bare-plan.h"

#include "base/lu-text.h"
#include "draw/lu-country-scene.h"

void
lu_scene_add_bare_plan (LuScene *self, const LuTable *table)
{
  LuVec size = lu_country_size (table->country);
  LuVec corners[] = { { 0, 0 }, { size.x, 0 }, size, { 0, size.y } };

  lu_scene_add_box (self, LU_INK_FLOOR, corners[0], size);
  lu_scene_add_line (self, LU_INK_RED_LINE, &corners[0], 2);
  lu_scene_add_line (self, LU_INK_BLUE_LINE, &corners[2], 2);
  lu_scene_add_features (self, table, FALSE);
}

void
lu_scene_name_back_lines (LuScene *self, const LuTable *table, gboolean inside)
{
  LuVec size = lu_country_size (table->country);

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    {
      g_autofree char *name = lu_text_shorten (lu_table_get_side_name (table, side), 14);

      lu_scene_take_label (self, LU_INK_RED_TAG + side,
                           (LuVec){ size.x / 2, side == LU_SIDE_RED ? 0 : size.y },
                           (LuVec){ 0, (side == LU_SIDE_RED) == inside ? 1 : -1 },
                           lu_text_fill (_ ("{side}’s back line"), "side", name, NULL));
    }
}

LuVec
lu_bare_plan_get_away (const LuTable *table, LuVec at)
{
  LuVec size = lu_country_size (table->country);
  LuVec away = { lu_within (size.x, at.x) - lu_within (at.x, 0),
                 lu_within (size.y, at.y) - lu_within (at.y, 0) };

  return lu_vec_length (away) > 0 ? away : (LuVec){ 0, 1 };
}
