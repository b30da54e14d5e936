#include "draw/lu-country-scene.h"

#include "base/lu-dice.h"
#include "draw/lu-field-scene.h"

/* Pixels. */
#define MIN_GRID 48
#define MIN_MAP_GRID 64
#define TICK 5

/* Inches. */
#define CROWN 1.1
#define WOOD_SPACING 2.6
#define RUBBLE_SPACING 0.8
#define SHADOW_SHARE 0.07

#define MAP_SPACING (45 * LU_YARD) /* of the trees and houses on a map */
#define MAX_SCATTERED 600

static const LuInk feature_inks[LU_N_FEATURE_KINDS] = {
  [LU_FEATURE_HILL] = LU_INK_HILL,       [LU_FEATURE_POND] = LU_INK_WATER,
  [LU_FEATURE_STREAM] = LU_INK_WATER,    [LU_FEATURE_FORD] = LU_INK_FORD,
  [LU_FEATURE_BRIDGE] = LU_INK_BRIDGE,   [LU_FEATURE_WOOD] = LU_INK_WOOD,
  [LU_FEATURE_WALL] = LU_INK_WALL,       [LU_FEATURE_HOUSE] = LU_INK_HOUSE,
  [LU_FEATURE_TREE] = LU_INK_WALL,       [LU_FEATURE_MARK] = LU_INK_TICK,
  [LU_FEATURE_VILLAGE] = LU_INK_VILLAGE, [LU_FEATURE_ROAD] = LU_INK_ROAD,
  [LU_FEATURE_TRENCH] = LU_INK_TRENCH,
};

/* Feet, quarter metres or hundreds of a map's unit, or a round multiple of them. */
double
lu_table_choose_grid (const LuTable *table, double scale)
{
  LuVec size = lu_country_size (table->country);
  static const double units[] = { 12, 25, 100, 100 };
  double step = units[table->unit] * lu_unit_get_size (table->unit);

  for (int i = 0; step * scale < (lu_unit_is_of_map (table->unit) ? MIN_MAP_GRID : MIN_GRID)
                  || MAX (size.x, size.y) / step > 200;
       i++)
    step *= i % 3 == 1 ? 2.5 : 2;
  return step;
}

/* The lines across one axis: @along is its direction and @across the other's. */
static void
add_scale (LuScene *self, const LuTable *table, double scale, LuVec along, LuVec across)
{
  g_autoptr (GPtrArray) ticks = lu_paths_new ();
  LuVec size = lu_country_size (table->country);
  double step = lu_table_choose_grid (table, scale);
  double length = lu_vec_dot (size, along);

  for (int i = 1; i * step < length - step / 4; i++)
    {
      LuVec at = lu_vec_scale (along, i * step);
      LuVec outside = lu_vec_step (at, across, -TICK / scale);

      lu_scene_add_line (self, LU_INK_GRID,
                         (LuVec[]){ at, lu_vec_step (at, across, lu_vec_dot (size, across)) }, 2);
      lu_paths_add (ticks, (LuVec[]){ at, outside }, 2);
      lu_scene_take_label (self, LU_INK_SCALE_TEXT, at, lu_vec_scale (across, -1),
                           lu_length_format_long (i * step, table->unit));
    }
  lu_scene_add_paths (self, LU_MARK_LINES, LU_INK_TICK, ticks);
}

static void
add_floor (LuScene *self, const LuTable *table, double scale)
{
  LuVec size = lu_country_size (table->country);
  LuVec corners[] = { { 0, 0 }, { size.x, 0 }, size, { 0, size.y } };

  lu_scene_add_box (self, LU_INK_FLOOR, corners[0], size);
  add_scale (self, table, scale, (LuVec){ 1, 0 }, (LuVec){ 0, 1 });
  add_scale (self, table, scale, (LuVec){ 0, 1 }, (LuVec){ 1, 0 });
  if (self->of_map)
    return;
  lu_scene_add_line (self, LU_INK_RED_LINE, &corners[0], 2);
  lu_scene_add_line (self, LU_INK_BLUE_LINE, &corners[2], 2);

  /* These letters are the marks that tape readings name, so they are not translated. */
  for (int i = 0; i < 4; i++)
    lu_scene_take_label (self, LU_INK_SCALE_TEXT, corners[i],
                         (LuVec){ corners[i].x > 0 ? 1 : -1, corners[i].y > 0 ? 1 : -1 },
                         g_strdup_printf ("%c", 'A' + i));
}

static void
add_shadow (LuScene *self, const LuPatch *patch)
{
  g_autoptr (GPtrArray) rings = lu_paths_new ();
  double reach = lu_inches (patch->feature->height) * SHADOW_SHARE;

  LU_FOREACH_PTR (GArray, ring, patch->rings)
    {
      GArray *shadow = g_array_copy (ring);

      LU_FOREACH (LuVec, corner, shadow)
        *corner = lu_vec_add (*corner, (LuVec){ reach, -reach });
      g_ptr_array_add (rings, shadow);
    }
  lu_scene_add_paths (self, LU_MARK_AREA, LU_INK_SHADOW, rings);
}

/* Trees or stones, which lie the same way each time. */
static void
scatter (LuScene *self, const LuPatch *patch, LuInk ink, double least_spacing)
{
  LuVec size = lu_vec_sub (patch->high, patch->low);
  double spacing = MAX (MAX (least_spacing, sqrt (size.x * size.y / MAX_SCATTERED)),
                        MAX (size.x, size.y) / MAX_SCATTERED);
  LuDice dice = lu_dice_for_name (lu_dice_new (0), patch->feature->name);

  for (int row = 0; row * spacing < size.y; row++)
    for (int column = 0; column * spacing < size.x; column++)
      {
        LuVec at =
            lu_vec_step (patch->low, (LuVec){ column + (row % 2) * 0.5, row + 0.3 }, spacing);
        double radius;

        at.x += lu_dice_uniform (&dice) * spacing * 0.4;
        at.y += lu_dice_uniform (&dice) * spacing * 0.4;
        if (!lu_patch_contains (patch, at))
          continue;
        radius = spacing * (0.25 + 0.15 * lu_dice_uniform (&dice));
        if (ink == LU_INK_TREE)
          lu_scene_add_circle (self, ink, at, radius);
        else
          lu_scene_add_box (self, ink, lu_vec_step (at, (LuVec){ 1, 0.7 }, -radius / 2),
                            lu_vec_step (at, (LuVec){ 1, 0.7 }, radius / 2));
      }
}

static double
get_span (const LuPatch *patch)
{
  return lu_vec_distance (patch->low, patch->high);
}

/* A hill is known by the name of its lowest board. */
static gboolean
is_upper_board (const LuGround *ground, const LuPatch *board)
{
  LuVec middle = lu_vec_mix (board->low, board->high, 0.5);

  LU_FOREACH (const LuPatch, other, ground->patches)
    if (other->feature->kind == LU_FEATURE_HILL && get_span (other) > get_span (board)
        && lu_patch_contains (other, middle))
      return TRUE;
  return FALSE;
}

/* Takes @name. */
static LuMark *
take_name (LuScene *self, const LuPatch *patch, char *name)
{
  LuVec middle = lu_vec_mix (patch->low, patch->high, 0.5);
  LuMark *mark = lu_scene_take_label (self, LU_INK_PLACE_NAME, middle, (LuVec){ 0, 0 }, name);

  mark->half = lu_vec_sub (patch->high, middle);
  return mark;
}

static void
add_name (LuScene *self, const LuGround *ground, const LuPatch *patch)
{
  LuFeatureKind kind = patch->feature->kind;
  LuMark *mark;

  if (kind == LU_FEATURE_TREE || lu_feature_traits[kind].form == LU_FORM_LINE)
    return;
  if (kind == LU_FEATURE_HILL && is_upper_board (ground, patch))
    return;
  mark = take_name (self, patch, g_strdup (patch->feature->name));
  mark->inside = kind == LU_FEATURE_HILL;

  /* On a map, troops hold the edge of a hill, and roads cross its middle. */
  if (kind == LU_FEATURE_HILL && self->of_map)
    {
      mark->at.x -= mark->half.x / 2;
      mark->half = lu_vec_scale (mark->half, 0.2);
    }
}

void
lu_scene_add_patch (LuScene *self, const LuPatch *patch)
{
  LuFeatureKind kind = patch->feature->kind;
  LuVec middle = lu_vec_mix (patch->low, patch->high, 0.5);

  if (kind == LU_FEATURE_HOUSE || kind == LU_FEATURE_WALL)
    add_shadow (self, patch);
  if (kind == LU_FEATURE_TREE)
    lu_scene_add_circle (self, LU_INK_TREE, middle, self->of_map ? MAP_SPACING / 3 : CROWN);
  if (kind == LU_FEATURE_MARK)
    lu_scene_add_sign (self, feature_inks[kind], LU_SIGN_SIGHT, middle);
  if (patch->feature->heavy)
    lu_scene_add_paths (self, LU_MARK_AREA, LU_INK_HEAVY_WORKS, patch->rings);
  lu_scene_add_paths (self, LU_MARK_AREA, feature_inks[kind], patch->rings);
  if (kind == LU_FEATURE_WOOD)
    scatter (self, patch, LU_INK_TREE, self->of_map ? MAP_SPACING : WOOD_SPACING);
  if (kind == LU_FEATURE_VILLAGE)
    scatter (self, patch, LU_INK_RUBBLE, MAP_SPACING);
}

static void
add_ruin (LuScene *self, const LuFeature *feature, gboolean named)
{
  LuPatch patch = lu_patch_survey (feature);

  lu_scene_add_paths (self, LU_MARK_AREA, LU_INK_RUIN, patch.rings);
  scatter (self, &patch, LU_INK_RUBBLE, RUBBLE_SPACING);
  if (named && feature->kind != LU_FEATURE_WALL)
    take_name (
        self, &patch,
        g_strdup_printf (feature->kind == LU_FEATURE_BRIDGE ? _ ("%s (broken)") : _ ("%s (ruin)"),
                         feature->name));
  g_ptr_array_unref (patch.rings);
}

/* The kinds are declared from the ground up. Ruins lie on the hills and under the water, which so
 * runs through a broken bridge. */
void
lu_scene_add_features (LuScene *self, const LuTable *table, gboolean named)
{
  const LuGround *ground = lu_ground_get (table);

  for (LuFeatureKind kind = 0; kind < LU_N_FEATURE_KINDS; kind++)
    {
      LU_FOREACH (const LuPatch, patch, ground->patches)
        if (patch->feature->kind == kind)
          {
            lu_scene_add_patch (self, patch);
            if (named)
              add_name (self, ground, patch);
          }
      LU_FOREACH (const LuFeature, ruin, table->country->ruins)
        if (kind == LU_FEATURE_HILL)
          add_ruin (self, ruin, named);
    }
}

void
lu_scene_add_country (LuScene *self, const LuTable *table, double scale)
{
  add_floor (self, table, scale);
  lu_scene_add_features (self, table, TRUE);
}
