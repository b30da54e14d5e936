#include "ballistics/lu-terrain.h"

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
  double height;    /* above the ground that it stands on */
  GPtrArray *rings; /* NULL if it is round, or fills its box */
  LuGridBox box;
  double radius; /* if it is round */
} Plot;

typedef struct
{
  LuCapsule line; /* first, for lu_fan_new(); its plot is on the left, or within a disc */
  gboolean raised;
  double ceiling; /* nothing beside it is higher, woods included */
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
  g_clear_pointer (&((Plot *) plot)->rings, g_ptr_array_unref);
}

static void
add_plot (LuTerrain *self, Cover cover, double height, GPtrArray *rings)
{
  Plot plot = { cover, height, NULL, LU_GRID_NO_BOX };
  guint n_square = 0;
  guint first = self->edges->len;

  if (cover == COVER_NONE || rings->len == 0)
    return;

  LU_FOREACH_PTR (GArray, ring, rings)
    for (guint i = 0; i < ring->len; i++)
      {
        Edge edge = { lu_capsule_new (g_array_index (ring, LuVec, i), lu_ring_next (ring, i), 0),
                      cover == COVER_BOARD || cover == COVER_SOLID };

        plot.box = lu_grid_box_join (plot.box, lu_capsule_box (&edge.line, 0));
        n_square += (edge.line.axis.x == 0) != (edge.line.axis.y == 0);
        g_array_append_val (self->edges, edge);
      }
  if (n_square != 4 || self->edges->len != first + 4)
    plot.rings = g_ptr_array_ref (rings);
  g_array_append_val (self->plots, plot);
}

/* A trunk is truly round. It is so thin that the facets of its outline would steer a rebound. */
static void
add_trunk (LuTerrain *self, const LuFeature *tree)
{
  LuVec centre = lu_vec_from_point (g_array_index (tree->points, LuPoint, 0));
  Edge edge = { lu_capsule_new (centre, centre, lu_inches (tree->width) / 2), TRUE };
  Plot plot = { COVER_SOLID, lu_inches (tree->height), NULL, lu_capsule_box (&edge.line, 0),
                edge.line.radius };

  if (plot.radius == 0)
    return;
  g_array_append_val (self->edges, edge);
  g_array_append_val (self->plots, plot);
}

static void
add_block (LuTerrain *self, const LuShape *box, double height)
{
  g_autoptr (GPtrArray) rings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  g_ptr_array_add (rings, g_array_append_vals (lu_array_new (LuVec), box->corners, box->n_corners));
  add_plot (self, COVER_SOLID, height, rings);
}

/* Nothing in @box is higher than this. */
static double
measure_highest (const LuTerrain *self, LuGridBox box)
{
  double boards = 0;
  double tallest = 0;

  LU_FOREACH (const Plot, plot, self->plots)
    {
      if (!lu_grid_boxes_meet (plot->box, box))
        continue;
      if (plot->cover == COVER_BOARD)
        boards += plot->height;
      else
        tallest = MAX (tallest, plot->height);
    }
  return boards + tallest;
}

/* Each side is taken alone, and short of the corners, so that boards which only touch do not seem
 * to be stacked. What touches a corner has its own edge there. */
static double
measure_ceiling (const LuTerrain *self, const LuCapsule *line)
{
  double trim = MIN (LU_HAIR / 4, line->length / 2);
  double ceiling = 0;

  for (int side = -1; side <= 1; side += 2)
    {
      LuVec aside = lu_vec_scale (lu_vec_right (line->axis), side * trim);
      LuCapsule strip = { lu_vec_step (lu_vec_add (line->a, aside), line->axis, trim),
                          lu_vec_step (lu_vec_add (line->b, aside), line->axis, -trim),
                          line->radius };

      ceiling = fmax (ceiling, measure_highest (self, lu_capsule_box (&strip, 0)));
    }
  return ceiling + LU_TOLERANCE;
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
      {
        if (patch->feature->kind == LU_FEATURE_TREE)
          add_trunk (self, patch->feature);
        else
          add_plot (self, get_cover (patch->feature->kind), lu_inches (patch->feature->height),
                    patch->rings);
      }
  LU_FOREACH (const LuOutline, gun, guns)
    for (guint i = 0; i < gun->n_parts; i++)
      add_block (self, &gun->parts[i], physics->muzzle_height);
  LU_FOREACH (Edge, edge, self->edges)
    edge->ceiling = measure_ceiling (self, &edge->line);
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

LuGridBox
lu_terrain_get_bounds (const LuTerrain *self)
{
  return self->edge_grid.bounds;
}

LuFan *
lu_terrain_make_fan (const LuTerrain *self, LuVec muzzle, LuVec direction, double spread)
{
  return lu_fan_new (self->edges, self->bolt_radius, muzzle, direction, spread);
}

static gboolean
plot_contains (const Plot *plot, LuVec point)
{
  if (!lu_grid_box_contains (&plot->box, point))
    return FALSE;
  if (plot->radius > 0)
    return lu_vec_distance (point, lu_vec_mix (plot->box.low, plot->box.high, 0.5)) < plot->radius;
  return plot->rings == NULL || lu_rings_contain (plot->rings, point);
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

      if (!plot_contains (plot, point))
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
  return lu_leg_height_at (leg, distance) < level - LU_HAIR;
}

/* A point just inside the plot, at the part of its edge that is nearest to @point. */
static LuVec
step_inside (const LuCapsule *line, LuVec point)
{
  double along = lu_vec_dot (lu_vec_sub (point, line->a), line->axis);
  double margin = MIN (LU_TOLERANCE, line->length / 2);

  if (line->radius > 0)
    return lu_vec_step (line->a, lu_capsule_normal (line, point), line->radius - LU_HAIR);
  return lu_vec_step (
      lu_vec_step (line->a, line->axis, CLAMP (along, margin, line->length - margin)),
      lu_vec_right (line->axis), -LU_HAIR);
}

/* The bolt comes up against a side from without, or clips the top of it. */
static void
try_face (const LuTerrain *self, const Edge *edge, const LuLeg *leg, LuSpan span, LuBrink *first)
{
  const LuCapsule *line = &edge->line;
  LuVec centre = lu_leg_point (leg, span.in);
  double top = lu_terrain_probe (self, step_inside (line, centre)).level;
  LuBlow blow;

  if (lu_leg_lowest (leg, span.in, span.out) >= top - LU_HAIR)
    return;

  if (lu_leg_height_at (leg, span.in) + self->bolt_radius > top)
    {
      if (!lu_capsule_graze (line, top, self->bolt_radius, leg, span, &blow)
          || blow.rise > 1 - LU_HAIR)
        return;
    }
  else
    {
      blow = (LuBlow){ MAX (span.in, 0), lu_capsule_normal (line, centre) };
      if (span.in < -LU_HAIR || lu_vec_cross (line->axis, blow.normal) > 0
          || lu_vec_dot (blow.normal, leg->direction) >= -LU_HAIR)
        return;
    }
  if (blow.distance < first->blow.distance)
    {
      first->kind = LU_BRINK_FACE;
      first->blow = blow;
    }
}

/* Where the bolt's centre next crosses an edge, either way. Rounding may have ended the last leg
 * just over one; one that it has crossed is a hair back. */
static inline double
find_border (const LuCapsule *line, const LuLeg *leg)
{
  LuVec a = lu_to_frame (line->a, leg->from, leg->direction);
  LuVec b = lu_to_frame (line->b, leg->from, leg->direction);
  LuSpan span = { HUGE_VAL, -HUGE_VAL };

  if (line->radius > 0)
    lu_span_add_disc (&span, a, line->radius);
  else if (a.y * b.y <= 0 && a.y != b.y)
    span.in = a.x + (b.x - a.x) * a.y / (a.y - b.y);
  if (span.in >= -LU_HAIR / 2)
    return MAX (span.in, 0);
  return span.out >= -LU_HAIR / 2 ? MAX (span.out, 0) : HUGE_VAL;
}

typedef struct
{
  const LuTerrain *terrain;
  const LuLeg *leg;
  gboolean soaring;
  LuBrink first;
  const Edge *border; /* the edge, if the first thing is a border */
} Sweep;

static inline gboolean
fly_over (Sweep *sweep, const Edge *edge, double near, double far)
{
  if (!sweep->soaring || lu_leg_lowest (sweep->leg, near, far) < edge->ceiling)
    return FALSE;
  sweep->first.flown_over = MAX (sweep->first.flown_over, edge->ceiling);
  return TRUE;
}

G_ALWAYS_INLINE static inline void
try_edge (Sweep *sweep, const Edge *edge)
{
  const LuLeg *leg = sweep->leg;
  LuBrink *first = &sweep->first;
  double distance;
  LuSpan span;

  if (!lu_capsule_cast (&edge->line, sweep->terrain->bolt_radius, leg->from, leg->direction, &span)
      || span.out < 0 || span.in >= first->blow.distance
      || fly_over (sweep, edge, span.in, span.out))
    return;
  if (edge->raised && (leg->gravity > 0 || leg->z < edge->ceiling - 2 * LU_TOLERANCE))
    try_face (sweep->terrain, edge, leg, span, first);
  distance = find_border (&edge->line, leg);
  if (distance < first->blow.distance)
    {
      first->kind = LU_BRINK_BORDER;
      first->blow.distance = distance;
      sweep->border = edge;
    }
}

/* A bolt that drops close beside a face is already nearer than its radius, and try_face() cannot
 * see it. Its centre still may not pass. */
static void
look_beyond (const LuTerrain *self, const LuLeg *leg, const LuCapsule *line, LuBrink *border)
{
  double distance = border->blow.distance;
  LuVec beyond = lu_leg_point (leg, distance + LU_HAIR);
  LuVec normal;

  border->spot = lu_terrain_probe (self, beyond);
  border->blow.distance += LU_HAIR;
  if (border->spot.level == 0 || !is_below (leg, distance, border->spot.level))
    return;

  normal = line->radius > 0 ? lu_capsule_normal (line, beyond) : lu_vec_right (line->axis);
  if (lu_vec_dot (normal, leg->direction) > 0)
    normal = lu_vec_scale (normal, -1);
  border->kind = LU_BRINK_FACE;
  border->blow = (LuBlow){ MAX (distance - LU_HAIR, 0), normal };
}

LuBrink
lu_terrain_sweep (const LuTerrain *self,
                  const LuLeg *leg,
                  const LuLane *lane,
                  double limit,
                  gboolean soaring)
{
  const Edge *edges = (gconstpointer) self->edges->data;
  Sweep sweep = { self, leg, soaring, { LU_BRINK_NONE, { limit } } };
  LuGridWalk walk;
  LuGridCell cell;

  if (lane->next == NULL)
    {
      lu_grid_walk_init (&walk, &self->edge_grid, leg->from, leg->direction);
      while (lu_grid_walk_next (&walk, sweep.first.blow.distance, &cell))
        for (const guint *item = cell.first; item != cell.end; item++)
          try_edge (&sweep, &edges[*item]);
    }
  else
    for (const LuFanEntry *entry = lane->next;
         lu_lane_reaches (lane, entry, sweep.first.blow.distance); entry++)
      if (!fly_over (&sweep, &edges[entry->item], (double) entry->near - lane->travelled,
                     (double) entry->far - lane->travelled))
        try_edge (&sweep, &edges[entry->item]);

  if (sweep.border != NULL && sweep.first.kind == LU_BRINK_BORDER)
    look_beyond (self, leg, &sweep.border->line, &sweep.first);
  return sweep.first;
}

double
lu_terrain_measure_room (const LuTerrain *self, LuVec from, LuVec direction, double z, double limit)
{
  double room = 0;

  while (room < limit)
    {
      LuLeg leg = lu_leg_level (lu_vec_step (from, direction, room), direction, z, limit - room);
      LuBrink brink = lu_terrain_sweep (self, &leg, &(LuLane){ NULL }, leg.length, FALSE);

      room += brink.blow.distance;
      if (brink.kind != LU_BRINK_BORDER)
        break;
    }
  return room;
}
