#include "draw/lu-gunnery-scene.h"

#include "draw/lu-overlays.h"

#define LEAST_CHANCE 0.005
#define LEAST_LABELLED 0.1
#define MOST_LABELS 2

/* Inches. */
#define CEILING 96

/* Pixels, in a side view. */
#define FOOT 19.0
#define HEADROOM 20.0
#define LEAST_MAN 3.0

void
lu_overlay_spread (LuScene *scene, const LuTable *table, GPtrArray *shots)
{
  LU_FOREACH_PTR (const LuShot, shot, shots)
    {
      const LuBoltPoint *first = &g_array_index (shot->path, LuBoltPoint, 0);
      const LuBoltPoint *last = first;
      double duration = lu_shot_get_duration (shot, table);
      LuVec ends[2] = { { first->x, first->y } };

      while (last + 1 < first + shot->path->len && last->phase == LU_BOLT_FLYING)
        last++;

      /* Seen from above, a flight is straight and steady. */
      ends[1] = lu_vec_mix (ends[0], (LuVec){ last->x, last->y },
                            last->time > duration ? duration / last->time : 1);
      lu_scene_add_line (scene, LU_INK_SPREAD, ends, 2);
      if (last->time <= duration)
        lu_scene_add_circle (scene, LU_INK_SPREAD, ends[1], LU_TOLERANCE);
    }
}

static double
rank_by_chance (const LuPiece *man, gconstpointer chances)
{
  return -g_array_index ((const GArray *) chances, double, man->id);
}

GPtrArray *
lu_prediction_list_men (const LuPrediction *prediction, const LuTable *table)
{
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, man, table->pieces)
    if (g_array_index (prediction->chances, double, man->id) > LEAST_CHANCE)
      lu_pieces_add (men, man);
  lu_pieces_sort (men, rank_by_chance, prediction->chances);
  return men;
}

void
lu_overlay_chances (LuScene *scene,
                    const LuTable *table,
                    const LuPiece *gun,
                    const LuPrediction *prediction)
{
  g_autoptr (GPtrArray) men = lu_prediction_list_men (prediction, table);

  for (guint i = 0; i < MIN (men->len, MOST_LABELS); i++)
    {
      const LuPiece *man = men->pdata[i];
      double chance = g_array_index (prediction->chances, double, man->id);
      LuMark *label;

      if (chance < LEAST_LABELLED)
        break;
      label = lu_scene_take_label (
          scene, LU_INK_CHANCE, lu_piece_centre (man),
          lu_vec_right (lu_vec_sub (lu_piece_centre (man), lu_piece_centre (gun))),
          g_strdup_printf (_ ("%.0f%%"), 100 * chance));
      label->leads = TRUE;
    }
}

/* -1 where there is nothing to say. */
static int
get_shade (double chance)
{
  return isnan (chance)            ? -1
         : chance < LU_DEAD_GROUND ? 0
         : chance < 0.25           ? 1
         : chance < 0.5            ? 2
                                   : 3;
}

/* Each run of like cells along a row is one box. */
void
lu_overlay_danger (LuScene *scene, const LuDangerMap *map)
{
  for (int shade = 0; shade <= LU_INK_GREAT_DANGER - LU_INK_DEAD_GROUND; shade++)
    {
      g_autoptr (GPtrArray) boxes = lu_paths_new ();

      for (guint row = 0; row < map->rows; row++)
        for (guint end = 0; end < map->columns; end++)
          {
            guint start = end;
            LuVec low = { start * map->cell, row * map->cell };
            LuVec high;

            while (end < map->columns
                   && get_shade (map->chances[row * map->columns + end]) == shade)
              end++;
            high = (LuVec){ end * map->cell, low.y + map->cell };
            if (end > start)
              lu_paths_add (boxes, (LuVec[]){ low, { high.x, low.y }, high, { low.x, high.y } }, 4);
          }
      lu_scene_add_paths (scene, LU_MARK_AREA, LU_INK_DEAD_GROUND + shade, boxes);
    }
}

typedef struct
{
  LuScene *scene;
  double from;
  LuVec scale;
} Elevation;

static LuVec
project (const Elevation *self, double along, double height)
{
  return (LuVec){ (along - self->from) * self->scale.x, FOOT + height * self->scale.y };
}

static void
add_block (const Elevation *self, LuInk ink, double from, double to, double base, double top)
{
  LuVec low = project (self, from, base);
  LuVec high = project (self, to, top);
  double wanting = ink >= LU_INK_RED ? MAX (LEAST_MAN - (high.x - low.x), 0) / 2 : 0;

  if (top > base)
    lu_scene_add_box (self->scene, ink, (LuVec){ low.x - wanting, low.y },
                      (LuVec){ high.x + wanting, high.y });
}

static void
add_ground (const Elevation *self, const LuSideView *view)
{
  LU_FOREACH (const LuStretch, stretch, view->ground)
    {
      add_block (self, LU_INK_HILL, stretch->from, stretch->to, 0, stretch->ground);
      add_block (self, LU_INK_WOOD, stretch->from, stretch->to, stretch->ground, stretch->canopy);
      add_block (self, LU_INK_HOUSE, stretch->from, stretch->to, stretch->ground, stretch->level);
      if (stretch->water)
        add_block (self, LU_INK_WATER, stretch->from, stretch->to,
                   stretch->ground - 3 / self->scale.y, stretch->ground);
    }
  lu_scene_add_line (self->scene, LU_INK_TICK,
                     (LuVec[]){ project (self, view->from, 0), project (self, view->to, 0) }, 2);
}

static void
add_flight (const Elevation *self, const LuSideView *view)
{
  const LuSidePoint *first = &g_array_index (view->flight, LuSidePoint, 0);

  for (const LuSidePoint *at = first; at + 1 < first + view->flight->len; at++)
    lu_scene_add_line (self->scene,
                       at->point.phase == LU_BOLT_FLYING ? LU_INK_FLIGHT : LU_INK_SPREAD,
                       (LuVec[]){ project (self, at->along, at->point.z),
                                  project (self, at[1].along, at[1].point.z) },
                       2);
  LU_FOREACH (const LuSidePoint, at, view->flight)
    if (at == first || at->point.impact)
      lu_scene_add_sign (self->scene, LU_INK_BOLT, LU_SIGN_DOT,
                         project (self, at->along, at->point.z));
}

void
lu_scene_add_side_view (LuScene *scene, const LuTable *table, const LuSideView *view, LuVec size)
{
  double top = MAX (view->top, 2 * table->figures.infantry_height);
  Elevation self = { scene,
                     view->from,
                     { size.x / MAX (view->to - view->from, LU_TOLERANCE),
                       (size.y - FOOT - HEADROOM) / top } };
  g_autofree char *height = lu_length_format_rough (top, table->unit);

  add_ground (&self, view);
  LU_FOREACH (const LuSideMan, man, view->men)
    {
      add_block (&self, LU_INK_RED + lu_table_get (table, man->piece)->side, man->from, man->to,
                 man->base, man->top);
      if (man->falls)
        lu_scene_add_sign (
            scene, LU_INK_DOOM, LU_SIGN_CROSS,
            lu_vec_add (project (&self, (man->from + man->to) / 2, man->top), (LuVec){ 0, 6 }));
    }
  add_flight (&self, view);

  lu_scene_add_line (scene, LU_INK_TICK,
                     (LuVec[]){ project (&self, view->target, 0),
                                { project (&self, view->target, 0).x, FOOT - 4 } },
                     2);
  lu_scene_take_label (
      scene, LU_INK_SCALE_TEXT,
      (LuVec){ CLAMP (project (&self, view->target, 0).x, 25, size.x - 25), FOOT + 3 },
      (LuVec){ 0, -1 }, lu_length_format_rough (view->target, table->unit));
  lu_scene_add_line (scene, LU_INK_GRID,
                     (LuVec[]){ project (&self, view->from, top), project (&self, view->to, top) },
                     2);
  lu_scene_take_label (
      scene, LU_INK_SCALE_TEXT, (LuVec){ 0, size.y - HEADROOM / 2 }, (LuVec){ 1, 0 },
      g_strdup_printf (top > CEILING ? _ ("It goes %s high, at %.1f°: not for indoors")
                                     : _ ("From the side: %s high, at %.1f°"),
                       height, view->elevation));
}
