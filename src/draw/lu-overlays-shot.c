/* A spring gun's rings, one shot of it, and what is expected of the next. */
#include "draw/lu-overlays.h"

/* Inches past the field's edge to which a stray bolt is followed. */
#define STRAY 4.0

/* Inches past the target at which a prediction is written, clear of the shot. */
#define BEYOND 9.0

/* The least chance of falling that is worth showing. */
#define LIKELY 0.1

char *
lu_ring_dup_label (const LuRing *ring, LuUnit unit)
{
  g_autofree char *range = lu_length_format_long (ring->range, unit);

  /* Translators: a range and the chance of a hit there, as in "2 ft: 48%". */
  return g_strdup_printf (_ ("%s: %.0f%%"), range, 100 * ring->hit);
}

/* Takes @label. */
static void
add_ring (LuScene *scene, const LuTable *table, const LuPiece *gun, double range, char *label)
{
  LuVec axle = lu_piece_centre (gun);
  LuVec size = lu_country_size (table->country);
  LuVec open =
      lu_vec_unit ((LuVec){ axle.x < size.x / 2 ? 1 : -1, axle.y < size.y / 2 ? 0.1 : -0.1 });

  /* LW-1: range runs from the muzzle, which swings round the axle. The labels go out to a flank,
   * clear of the usual lines of fire. */
  double radius = range + table->figures.gun_length / 2;

  lu_scene_add_circle (scene, LU_INK_RING, axle, radius);
  lu_scene_take_label (scene, LU_INK_RING_TEXT, lu_vec_step (axle, open, radius), open, label);
}

void
lu_overlay_range_rings (LuScene *scene, const LuTable *table, const LuPiece *gun, GArray *rings)
{
  LU_FOREACH (const LuRing, ring, rings)
    add_ring (scene, table, gun, ring->range, lu_ring_dup_label (ring, table->unit));
}

void
lu_overlay_ranges (LuScene *scene, const LuTable *table, const LuPiece *gun)
{
  for (int i = 1; i <= LU_N_RINGS; i++)
    add_ring (scene, table, gun, i * LU_RING_STEP,
              lu_length_format_long (i * LU_RING_STEP, table->unit));
}

static LuVec
get_place (const LuBoltPoint *point)
{
  return (LuVec){ point->x, point->y };
}

/* How far outside the field and its margin; negative inside. */
static double
get_stray (const LuTable *table, const LuBoltPoint *point)
{
  LuVec size = lu_country_size (table->country);

  return MAX (MAX (-point->x, point->x - size.x), MAX (-point->y, point->y - size.y)) - STRAY;
}

double
lu_shot_get_duration (const LuShot *shot, const LuTable *table)
{
  for (guint i = shot->path->len; i-- > 0;)
    {
      const LuBoltPoint *point = &g_array_index (shot->path, LuBoltPoint, i);
      double inside = -get_stray (table, point);

      if (inside >= 0 && i + 1 == shot->path->len)
        return point->time;
      if (inside >= 0)
        return point->time
               + (point[1].time - point->time) * inside / (inside + get_stray (table, point + 1));
    }
  return 0;
}

void
lu_overlay_shot (LuScene *scene, const LuTable *table, const LuShot *shot, double time)
{
  const LuBoltPoint *first = &g_array_index (shot->path, LuBoltPoint, 0);
  g_autoptr (GArray) leg = lu_array_new (LuVec);
  LuVec head = get_place (first);

  time = MIN (time, lu_shot_get_duration (shot, table));
  g_array_append_val (leg, head);
  for (const LuBoltPoint *point = first; point + 1 < first + shot->path->len && point->time < time;
       point++)
    {
      gboolean last = point[1].time >= time;

      head = lu_vec_mix (get_place (point), get_place (point + 1),
                         last ? (time - point->time) / (point[1].time - point->time) : 1);
      g_array_append_val (leg, head);
      if (!last && point[1].phase == point->phase && !point[1].impact)
        continue;

      lu_scene_add_line (scene, LU_INK_FLIGHT + point->phase, &g_array_index (leg, LuVec, 0),
                         leg->len);
      g_array_append_val (g_array_set_size (leg, 0), head);
      if (!last && point[1].impact && lu_vec_distance (get_place (point), head) > 1)
        lu_scene_add_sign (scene, LU_INK_BOLT, LU_SIGN_DOT, head);
    }

  LU_FOREACH (const LuCasualty, casualty, shot->dead)
    if (casualty->time <= time || time >= lu_shot_get_duration (shot, table))
      lu_scene_add_sign (scene, LU_INK_DOOM, LU_SIGN_CROSS,
                         lu_piece_centre (lu_table_get (table, casualty->piece)));
  lu_scene_add_sign (scene, LU_INK_BOLT, LU_SIGN_DOT, head);
}

void
lu_overlay_prediction (LuScene *scene,
                       const LuTable *table,
                       const LuPiece *gun,
                       LuVec target,
                       const LuPrediction *prediction)
{
  LuVec line = lu_vec_sub (target, lu_piece_centre (gun));
  g_autofree char *range = lu_length_format_rough (
      MAX (lu_vec_length (line) - table->figures.gun_length / 2, 0), table->unit);

  double own = 0;

  LU_FOREACH (const LuPiece, man, table->pieces)
    {
      double chance = g_array_index (prediction->chances, double, man->id);

      own += man->side == gun->side ? chance : 0;
      if (chance < LIKELY)
        continue;
      lu_scene_add_halo (scene, LU_INK_DANGER, man);
      lu_scene_add_figure (scene, man);
    }

  lu_scene_take_label (
      scene, own >= LIKELY ? LU_INK_FAULT_NOTE : LU_INK_NOTE,
      lu_vec_step (target, lu_vec_unit (line), BEYOND), line,
      own >= LIKELY ? g_strdup_printf (_ ("%s: expect %.1f down, %.1f of them friends"), range,
                                       prediction->mean_down, own)
                    : g_strdup_printf (_ ("%s: expect %.1f down"), range, prediction->mean_down));
}
