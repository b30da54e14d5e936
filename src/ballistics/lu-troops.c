#include "ballistics/lu-troops.h"

static LuStander
make_stander (const LuPiece *piece,
              const LuFigures *figures,
              const LuPhysics *physics,
              const LuTerrain *terrain)
{
  LuShape shape = lu_piece_outline (piece, figures).parts[0];
  gboolean mounted = piece->kind == LU_KIND_CAVALRY;

  return (LuStander){
    .piece = piece->id,
    .outline = lu_capsule_new (shape.corners[0], shape.corners[shape.n_corners - 1], shape.radius),
    .base = lu_terrain_probe (terrain, lu_piece_centre (piece)).ground,
    .height = mounted ? figures->cavalry_height : figures->infantry_height,
    .mass = mounted ? physics->cavalry_mass : physics->infantry_mass,
  };
}

LuTroops *
lu_troops_new (GPtrArray *men,
               const LuFigures *figures,
               const LuPhysics *physics,
               const LuTerrain *terrain)
{
  LuTroops *self = g_new (LuTroops, 1);
  g_autoptr (GArray) boxes = g_array_sized_new (FALSE, FALSE, sizeof (LuGridBox), men->len);
  /* The grid is searched for bolts and for falling men. */
  double widest =
      fmax (physics->bolt_width, fmax (figures->infantry_width, figures->cavalry_width));

  self->men = g_array_sized_new (FALSE, FALSE, sizeof (LuStander), men->len);
  self->bolt_radius = physics->bolt_width / 2;
  LU_FOREACH_PTR (const LuPiece, piece, men)
    {
      LuStander man = make_stander (piece, figures, physics, terrain);
      LuGridBox box = lu_capsule_box (&man.outline, widest / 2 + LU_HAIR);

      g_array_append_val (self->men, man);
      g_array_append_val (boxes, box);
    }
  lu_grid_init (&self->grid, boxes);
  return self;
}

LuTroops *
lu_troops_new_lone (LuVec at,
                    const LuFigures *figures,
                    const LuPhysics *physics,
                    const LuTerrain *terrain)
{
  const LuPiece man = { .kind = LU_KIND_INFANTRY, .at = lu_point_from_vec (at) };
  g_autoptr (GPtrArray) men = g_ptr_array_new ();

  lu_pieces_add (men, &man);
  return lu_troops_new (men, figures, physics, terrain);
}

void
lu_troops_free (LuTroops *self)
{
  g_array_unref (self->men);
  lu_grid_clear (&self->grid);
  g_free (self);
}

/* How far ahead @man's side must be to count. A muzzle pressed into a man strikes him at once.
 * After that the bolt must come at a man from outside, or two who overlap would bat it to and fro.
 */
static double
get_least_distance (const LuStander *man, const LuStander *last)
{
  if (last == NULL)
    return -HUGE_VAL;
  return man == last ? LU_HAIR : -2 * LU_HAIR;
}

typedef struct
{
  const LuTroops *troops;
  const double *falls_at;
  const LuLeg *leg;
  double time;
  const LuStander *last;
} Sweep;

static gboolean
meet (const Sweep *sweep, const LuStander *man, LuSpan span, LuBlow *blow)
{
  const LuLeg *leg = sweep->leg;
  double radius = sweep->troops->bolt_radius;
  double top = man->base + man->height;
  double z = lu_leg_height_at (leg, span.in);

  if (z + radius > top)
    return lu_leg_lowest (leg, span.in, span.out) < top
           && lu_capsule_graze (&man->outline, top, radius, leg, span, blow);
  /* A man at the edge of a hill can overhang a bolt on the floor. */
  if (z + 2 * radius < man->base || span.in < get_least_distance (man, sweep->last))
    return FALSE;
  *blow =
      (LuBlow){ MAX (span.in, 0), lu_capsule_normal (&man->outline, lu_leg_point (leg, span.in)) };
  return TRUE;
}

/* Men who stand in one place are met in one order, whichever broad phase finds them. */
static inline gboolean
is_sooner (const LuStander *man, double distance, const LuTouch *first)
{
  return distance < first->blow.distance
         || (distance == first->blow.distance && first->man != NULL && man < first->man);
}

G_ALWAYS_INLINE static inline void
try_man (const Sweep *sweep, guint index, LuTouch *first)
{
  const LuStander *man = &g_array_index (sweep->troops->men, LuStander, index);
  const LuLeg *leg = sweep->leg;
  LuSpan span;
  LuBlow blow;

  if (lu_capsule_cast (&man->outline, sweep->troops->bolt_radius, leg->from, leg->direction, &span)
      && span.out >= LU_HAIR && span.in <= first->blow.distance && meet (sweep, man, span, &blow)
      && is_sooner (man, blow.distance, first)
      && (sweep->falls_at == NULL
          || sweep->time + lu_leg_time (leg, blow.distance) < sweep->falls_at[index]))
    *first = (LuTouch){ man, blow };
}

LuTouch
lu_troops_sweep (const LuTroops *self,
                 const double *falls_at,
                 const LuLeg *leg,
                 const LuLane *lane,
                 double time,
                 const LuStander *last)
{
  const Sweep sweep = { self, falls_at, leg, time, last };
  LuTouch first = { NULL, { leg->length } };
  LuGridWalk walk;
  LuGridCell cell;

  if (lane->next != NULL)
    for (const LuFanEntry *entry = lane->next; lu_lane_reaches (lane, entry, first.blow.distance);
         entry++)
      try_man (&sweep, entry->item, &first);
  else
    {
      lu_grid_walk_init (&walk, &self->grid, leg->from, leg->direction);
      while (lu_grid_walk_next (&walk, first.blow.distance, &cell))
        for (const guint *item = cell.first; item != cell.end; item++)
          try_man (&sweep, *item, &first);
    }
  return first;
}

/* Casts the part of @man's outline that is a disc round @from. */
static void
cast_disc (const LuTroops *self,
           const double *falls_at,
           const LuStander *man,
           LuVec from,
           LuVec direction,
           LuTouch *first)
{
  LuGridWalk walk;
  LuGridCell cell;

  lu_grid_walk_init (&walk, &self->grid, from, direction);
  while (lu_grid_walk_next (&walk, first->blow.distance, &cell))
    for (const guint *item = cell.first; item != cell.end; item++)
      {
        const LuStander *other = &g_array_index (self->men, LuStander, *item);
        LuSpan span;

        /* The mirror lets men overlap: such a one is ahead if most of him is. */
        if (other != man && isinf (falls_at[*item])
            && lu_capsule_cast (&other->outline, man->outline.radius, from, direction, &span)
            && span.in + span.out > LU_HAIR && MAX (span.in, 0) < first->blow.distance)
          *first = (LuTouch){ other,
                              { MAX (span.in, 0),
                                lu_capsule_normal (&other->outline,
                                                   lu_vec_step (from, direction, span.in)) } };
      }
}

LuTouch
lu_troops_find_ahead (const LuTroops *self,
                      const double *falls_at,
                      const LuStander *man,
                      LuVec direction,
                      double limit)
{
  LuTouch first = { NULL, { limit } };

  cast_disc (self, falls_at, man, lu_stander_centre (man), direction, &first);
  /* Three discs fill a horseman's outline. */
  if (man->outline.length > 0)
    {
      cast_disc (self, falls_at, man, man->outline.a, direction, &first);
      cast_disc (self, falls_at, man, man->outline.b, direction, &first);
    }
  return first;
}
