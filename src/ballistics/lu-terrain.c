#include "ballistics/lu-terrain.h"

#include "ballistics/lu-capsule.h"

typedef enum
{
  COVER_NONE,
  COVER_BOARD,
  COVER_SOLID,
  COVER_WOOD,
  COVER_WATER,
  COVER_CROSSING,
} Cover;

typedef struct
{
  Cover cover;
  double height; /* above the ground that it stands on */
  GPtrArray *rings;
  LuGridBox box;
} Plot;

typedef struct
{
  LuCapsule line; /* its plot is on the left */
  gboolean raised;
} Edge;

struct LuTerrain
{
  double bolt_radius;
  GArray *plots, *edges;
  LuGrid plot_grid, edge_grid;
};

static Cover
get_cover (LuFeatureKind kind)
{
  const LuFeatureTraits *traits = &lu_feature_traits[kind];

  if (kind == LU_FEATURE_HILL)
    return COVER_BOARD;
  if (kind == LU_FEATURE_WOOD)
    return COVER_WOOD;
  if (traits->solid)
    return COVER_SOLID;
  if (traits->barrier)
    return COVER_WATER;
  return traits->crossing ? COVER_CROSSING : COVER_NONE;
}

static void
clear_plot (gpointer plot)
{
  g_ptr_array_unref (((Plot *) plot)->rings);
}

static void
add_plot (LuTerrain *self, Cover cover, double height, GPtrArray *rings)
{
  Plot plot = { cover, height, NULL, { { HUGE_VAL, HUGE_VAL }, { -HUGE_VAL, -HUGE_VAL } } };

  if (cover == COVER_NONE || rings->len == 0)
    return;

  LU_FOREACH_PTR (GArray, ring, rings)
    for (guint i = 0; i < ring->len; i++)
      {
        Edge edge = { { g_array_index (ring, LuVec, i), lu_ring_next (ring, i), 0 },
                      cover == COVER_BOARD || cover == COVER_SOLID };

        plot.box = lu_grid_box_join (plot.box, lu_capsule_box (&edge.line, 0));
        g_array_append_val (self->edges, edge);
      }
  plot.rings = g_ptr_array_ref (rings);
  g_array_append_val (self->plots, plot);
}

static void
add_block (LuTerrain *self, const LuShape *box, double height)
{
  g_autoptr (GPtrArray) rings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  g_ptr_array_add (rings, g_array_append_vals (lu_array_new (LuVec), box->corners, box->n_corners));
  add_plot (self, COVER_SOLID, height, rings);
}

static void
file_in_grids (LuTerrain *self)
{
  g_autoptr (GArray) plot_boxes = lu_array_new (LuGridBox);
  g_autoptr (GArray) edge_boxes = lu_array_new (LuGridBox);

  LU_FOREACH (const Plot, plot, self->plots)
    g_array_append_val (plot_boxes, plot->box);
  LU_FOREACH (const Edge, edge, self->edges)
    {
      LuGridBox box = lu_capsule_box (&edge->line, self->bolt_radius + LU_HAIR);

      g_array_append_val (edge_boxes, box);
    }
  lu_grid_init (&self->plot_grid, plot_boxes);
  lu_grid_init (&self->edge_grid, edge_boxes);
}

LuTerrain *
lu_terrain_new (const LuGround *ground, GArray *guns, const LuPhysics *physics)
{
  LuTerrain *self = g_new (LuTerrain, 1);

  self->bolt_radius = physics->bolt_width / 2;
  self->plots = lu_array_new_clearing (sizeof (Plot), clear_plot);
  self->edges = lu_array_new (Edge);

  if (ground != NULL)
    LU_FOREACH (const LuPatch, patch, ground->patches)
      add_plot (self, get_cover (patch->feature->kind), lu_inches (patch->feature->height),
                patch->rings);
  LU_FOREACH (const LuOutline, gun, guns)
    for (guint i = 0; i < gun->n_parts; i++)
      add_block (self, &gun->parts[i], physics->muzzle_height);
  file_in_grids (self);
  return self;
}

void
lu_terrain_free (LuTerrain *self)
{
  g_array_unref (self->plots);
  g_array_unref (self->edges);
  lu_grid_clear (&self->plot_grid);
  lu_grid_clear (&self->edge_grid);
  g_free (self);
}

LuSpot
lu_terrain_probe (const LuTerrain *self, LuVec point)
{
  LuGridCell cell = lu_grid_find (&self->plot_grid, point);
  double boards = 0;
  double solid = 0;
  double wood = 0;
  gboolean water = FALSE;
  gboolean crossing = FALSE;

  for (const guint *item = cell.first; item != cell.end; item++)
    {
      const Plot *plot = &g_array_index (self->plots, Plot, *item);

      if (!lu_grid_box_contains (&plot->box, point) || !lu_rings_contain (plot->rings, point))
        continue;
      if (plot->cover == COVER_BOARD)
        boards += plot->height;
      else if (plot->cover == COVER_SOLID)
        solid = MAX (solid, plot->height);
      else if (plot->cover == COVER_WOOD)
        wood = MAX (wood, plot->height);
      else if (plot->cover == COVER_WATER)
        water = TRUE;
      else
        crossing = TRUE;
    }
  return (LuSpot){ boards, boards + solid, wood > 0 ? boards + wood : 0,
                   water && !crossing && solid == 0 };
}

static gboolean
is_below (const LuLeg *leg, double distance, double level)
{
  return lu_leg_height (leg, lu_leg_time (leg, distance)) < level - LU_HAIR;
}

/* A point just inside the plot, at the part of its edge that is nearest to @point. */
static LuVec
step_inside (const LuCapsule *line, LuVec point)
{
  LuVec foot = lu_segment_nearest (line->a, line->b, point);
  LuVec to_middle = lu_vec_unit (lu_vec_sub (lu_vec_mix (line->a, line->b, 0.5), foot));
  LuVec outward = lu_vec_right (lu_vec_unit (lu_vec_sub (line->b, line->a)));

  return lu_vec_step (lu_vec_step (foot, to_middle, LU_TOLERANCE), outward, -LU_HAIR);
}

/* The bolt's side comes up against an edge from without. */
static void
try_face (const LuTerrain *self, const LuCapsule *line, const LuLeg *leg, LuBrink *first)
{
  LuSpan span;
  LuVec centre;
  LuVec normal;

  if (!lu_capsule_cast (line, self->bolt_radius, leg->from, leg->direction, &span)
      || span.in < -LU_HAIR || MAX (span.in, 0) >= first->distance)
    return;

  centre = lu_leg_point (leg, span.in);
  if (lu_vec_cross (lu_vec_sub (line->b, line->a), lu_vec_sub (centre, line->a)) > 0)
    return;

  normal = lu_capsule_normal (line, centre);
  if (lu_vec_dot (normal, leg->direction) < -LU_HAIR
      && is_below (leg, span.in, lu_terrain_probe (self, step_inside (line, centre)).level))
    *first = (LuBrink){ LU_BRINK_FACE, MAX (span.in, 0), normal };
}

/* The bolt's centre crosses an edge, either way. */
static void
try_border (const LuCapsule *line, const LuLeg *leg, LuBrink *first)
{
  double a_aside = lu_vec_cross (leg->direction, lu_vec_sub (line->a, leg->from));
  double b_aside = lu_vec_cross (leg->direction, lu_vec_sub (line->b, leg->from));
  LuVec crossing;
  LuVec against;
  double distance;

  if (a_aside * b_aside > 0 || a_aside == b_aside)
    return;

  crossing = lu_vec_mix (line->a, line->b, a_aside / (a_aside - b_aside));
  distance = lu_vec_dot (leg->direction, lu_vec_sub (crossing, leg->from));
  /* Rounding may have ended the last leg just over an edge; one that it crossed is a hair back. */
  if (distance < -LU_HAIR / 2 || MAX (distance, 0) >= first->distance)
    return;

  against = lu_vec_scale (lu_vec_right (lu_vec_sub (line->b, line->a)), a_aside - b_aside);
  *first = (LuBrink){ LU_BRINK_BORDER, MAX (distance, 0), lu_vec_unit (against) };
}

/* A bolt that drops close beside a face is already nearer than its radius, and try_face() cannot
 * see it. Its centre still may not pass. */
static LuBrink
look_beyond (const LuTerrain *self, const LuLeg *leg, LuBrink border)
{
  LuSpot spot = lu_terrain_probe (self, lu_leg_point (leg, border.distance + LU_HAIR));

  if (is_below (leg, border.distance, spot.level))
    return (LuBrink){ LU_BRINK_FACE, MAX (border.distance - LU_HAIR, 0), border.normal };
  return (LuBrink){ LU_BRINK_BORDER, border.distance + LU_HAIR, .spot = spot };
}

LuBrink
lu_terrain_sweep (const LuTerrain *self, const LuLeg *leg)
{
  LuBrink first = { LU_BRINK_NONE, leg->length };
  LuGridWalk walk;
  LuGridCell cell;

  lu_grid_walk_init (&walk, &self->edge_grid, leg->from, leg->direction);
  while (lu_grid_walk_next (&walk, first.distance, &cell))
    for (const guint *item = cell.first; item != cell.end; item++)
      {
        const Edge *edge = &g_array_index (self->edges, Edge, *item);

        if (edge->raised)
          try_face (self, &edge->line, leg, &first);
        try_border (&edge->line, leg, &first);
      }
  return first.kind == LU_BRINK_BORDER ? look_beyond (self, leg, first) : first;
}

double
lu_terrain_measure_room (const LuTerrain *self, LuVec from, LuVec direction, double z, double limit)
{
  double room = 0;

  while (room < limit)
    {
      LuLeg leg = lu_leg_level (lu_vec_step (from, direction, room), direction, z, limit - room);
      LuBrink brink = lu_terrain_sweep (self, &leg);

      room += brink.distance;
      if (brink.kind != LU_BRINK_BORDER)
        break;
    }
  return room;
}
