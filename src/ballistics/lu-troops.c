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
    .outline = { shape.corners[0], shape.corners[shape.n_corners - 1], shape.radius },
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

void
lu_troops_free (LuTroops *self)
{
  g_array_unref (self->men);
  lu_grid_clear (&self->grid);
  g_free (self);
}

/* A bolt too slow to bounce on a head slides off it, which is left out. */
static LuContact
meet_head (const LuStander *man, const LuLeg *leg, LuSpan span)
{
  double top = man->base + man->height;
  double distance;

  if (leg->gravity == 0 || lu_leg_sink (leg, top) < LU_LEAST_HOP)
    return (LuContact){ NULL };
  distance = lu_leg_distance (leg, lu_leg_descent (leg, top));
  return (LuContact){ distance <= span.out ? man : NULL, distance };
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

static LuContact
meet (const LuTroops *self, const LuStander *man, const LuLeg *leg, const LuStander *last)
{
  LuSpan span;
  double z;

  if (!lu_capsule_cast (&man->outline, self->bolt_radius, leg->from, leg->direction, &span)
      || span.out < LU_HAIR || span.in > leg->length)
    return (LuContact){ NULL };

  z = lu_leg_height (leg, lu_leg_time (leg, span.in));
  if (z > man->base + man->height - LU_HAIR)
    return meet_head (man, leg, span);
  /* A man at the edge of a hill can overhang a bolt on the floor. */
  if (z + 2 * self->bolt_radius < man->base || span.in < get_least_distance (man, last))
    return (LuContact){ NULL };
  return (LuContact){ man, MAX (span.in, 0),
                      lu_capsule_normal (&man->outline, lu_leg_point (leg, span.in)) };
}

LuContact
lu_troops_sweep (const LuTroops *self,
                 const double *falls_at,
                 const LuLeg *leg,
                 double time,
                 double limit,
                 const LuStander *last)
{
  LuContact first = { NULL, limit };
  LuGridWalk walk;
  LuGridCell cell;

  lu_grid_walk_init (&walk, &self->grid, leg->from, leg->direction);
  while (lu_grid_walk_next (&walk, first.distance, &cell))
    for (const guint *item = cell.first; item != cell.end; item++)
      {
        const LuStander *man = &g_array_index (self->men, LuStander, *item);
        LuContact contact = meet (self, man, leg, last);

        if (contact.man != NULL && contact.distance < first.distance
            && time + lu_leg_time (leg, contact.distance) < falls_at[*item])
          first = contact;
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
           LuContact *first)
{
  LuGridWalk walk;
  LuGridCell cell;

  lu_grid_walk_init (&walk, &self->grid, from, direction);
  while (lu_grid_walk_next (&walk, first->distance, &cell))
    for (const guint *item = cell.first; item != cell.end; item++)
      {
        const LuStander *other = &g_array_index (self->men, LuStander, *item);
        LuSpan span;

        /* The mirror lets men overlap: such a one is ahead if most of him is. */
        if (other != man && isinf (falls_at[*item])
            && lu_capsule_cast (&other->outline, man->outline.radius, from, direction, &span)
            && span.in + span.out > LU_HAIR && MAX (span.in, 0) < first->distance)
          *first = (LuContact){ other, MAX (span.in, 0),
                                lu_capsule_normal (&other->outline,
                                                   lu_vec_step (from, direction, span.in)) };
      }
}

LuContact
lu_troops_find_ahead (const LuTroops *self,
                      const double *falls_at,
                      const LuStander *man,
                      LuVec direction,
                      double limit)
{
  LuContact first = { NULL, limit };

  cast_disc (self, falls_at, man, lu_stander_centre (man), direction, &first);
  /* Three discs fill a horseman's outline. */
  if (lu_vec_distance (man->outline.a, man->outline.b) > 0)
    {
      cast_disc (self, falls_at, man, man->outline.a, direction, &first);
      cast_disc (self, falls_at, man, man->outline.b, direction, &first);
    }
  return first;
}
