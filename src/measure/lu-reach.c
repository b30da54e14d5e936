#include "measure/lu-reach.h"

#define FAN_RAYS 120

/* A source, or a corner that the string has been led to. */
typedef struct
{
  LuVec at;
  double length;
  int previous; /* the index of the post before it, or -1 for a source */
  gboolean settled;
} Post;

struct LuReach
{
  const LuGround *ground;
  double limit;
  guint n_posts;
  Post posts[]; /* the ground's corners, then the sources */
};

static void
lead (LuReach *self, guint from, guint to)
{
  double length =
      self->posts[from].length + lu_vec_distance (self->posts[from].at, self->posts[to].at);

  if (length < self->posts[to].length && lu_within (length, self->limit))
    {
      self->posts[to].length = length;
      self->posts[to].previous = (int) from;
    }
}

static void
lead_from_source (LuReach *self, guint source)
{
  LuVec at = self->posts[source].at;

  for (guint i = 0; i < self->ground->corners->len; i++)
    {
      const LuCorner *corner = &g_array_index (self->ground->corners, LuCorner, i);
      double length = lu_vec_distance (at, corner->at);

      if (length < self->posts[i].length && lu_within (length, self->limit)
          && lu_corner_is_tangent (corner, at) && lu_ground_is_clear (self->ground, at, corner->at))
        lead (self, source, i);
    }
}

/* Dijkstra's search. A floor has too few corners to repay a heap. */
static void
lead_round_corners (LuReach *self)
{
  for (;;)
    {
      double least = HUGE_VAL;
      guint next = 0;

      for (guint i = 0; i < self->ground->corners->len; i++)
        if (!self->posts[i].settled && self->posts[i].length < least)
          {
            least = self->posts[i].length;
            next = i;
          }
      if (isinf (least))
        return;

      self->posts[next].settled = TRUE;
      LU_FOREACH (const guint, link, lu_ground_get_links (self->ground, next))
        lead (self, next, *link);
    }
}

LuReach *
lu_reach_new (const LuGround *ground, const LuVec *sources, guint n_sources, double limit)
{
  guint n_corners = ground->corners->len;
  LuReach *self = g_malloc0 (sizeof (LuReach) + (n_corners + n_sources) * sizeof (Post));

  self->ground = ground;
  self->limit = limit;
  self->n_posts = n_corners + n_sources;
  for (guint i = 0; i < n_corners; i++)
    self->posts[i] = (Post){ g_array_index (ground->corners, LuCorner, i).at, HUGE_VAL, -1, FALSE };
  for (guint i = 0; i < n_sources; i++)
    {
      self->posts[n_corners + i] = (Post){ lu_ground_step_out (ground, sources[i]), 0, -1, TRUE };
      lead_from_source (self, n_corners + i);
    }
  lead_round_corners (self);
  return self;
}

void
lu_reach_free (LuReach *self)
{
  g_free (self);
}

double
lu_reach_measure (const LuReach *self, LuVec point, GArray *path)
{
  double least = HUGE_VAL;
  int last = -1;

  /* Sources come first, as they most often win and spare the rest their test. */
  for (guint i = self->n_posts; i-- > 0;)
    {
      const Post *post = &self->posts[i];
      double length = post->length + lu_vec_distance (post->at, point);

      if (length < least && lu_within (length, self->limit)
          && lu_ground_is_clear (self->ground, post->at, point))
        {
          least = length;
          last = (int) i;
        }
    }

  if (path != NULL && last >= 0)
    {
      guint start = path->len;

      g_array_append_val (path, point);
      for (int i = last; i >= 0; i = self->posts[i].previous)
        g_array_insert_val (path, start, self->posts[i].at);
    }
  return least;
}

double
lu_reach_measure_to_line (const LuReach *self, double y, LuVec *end)
{
  g_autoptr (GArray) ends = lu_array_new (LuVec);
  double least = HUGE_VAL;

  /* The string ends square to the line, or where a barrier meets it. */
  for (const Post *post = self->posts; post < self->posts + self->n_posts; post++)
    if (isfinite (post->length))
      g_array_append_vals (ends, &(LuVec){ post->at.x, y }, 1);
  LU_FOREACH (const LuEdge, edge, self->ground->edges)
    if (edge->a.y != edge->b.y && (edge->a.y - y) * (edge->b.y - y) <= 0)
      {
        double x = lu_vec_mix (edge->a, edge->b, (y - edge->a.y) / (edge->b.y - edge->a.y)).x;
        LuVec beside[] = { { x - LU_TOLERANCE / 10, y }, { x + LU_TOLERANCE / 10, y } };

        g_array_append_vals (ends, beside, G_N_ELEMENTS (beside));
      }

  LU_FOREACH (const LuVec, candidate, ends)
    {
      double length = lu_ground_is_on_field (self->ground, *candidate)
                          ? lu_reach_measure (self, *candidate, NULL)
                          : HUGE_VAL;

      if (length < least)
        {
          least = length;
          *end = *candidate;
        }
    }
  return least;
}

static void
add_rays_to (GArray *angles, LuVec centre, LuVec point)
{
  double angle = atan2 (point.y - centre.y, point.x - centre.x);
  double either_side[] = { angle - 1e-7, angle + 1e-7 };

  g_array_append_vals (angles, either_side, G_N_ELEMENTS (either_side));
}

/* Keeps @edge if it cuts into the circle, with rays to each end of the part inside. */
static void
add_fan_edge (GArray *edges, GArray *angles, LuEdge edge, LuVec centre, double radius)
{
  LuVec along = lu_vec_unit (lu_vec_sub (edge.b, edge.a));
  double length = lu_vec_distance (edge.a, edge.b);
  double foot = lu_vec_dot (lu_vec_sub (centre, edge.a), along);
  double off = lu_vec_cross (along, lu_vec_sub (centre, edge.a));
  double half = sqrt (MAX (radius * radius - off * off, 0));

  if (half == 0 || foot + half < 0 || foot - half > length)
    return;
  g_array_append_val (edges, edge);
  add_rays_to (angles, centre, lu_vec_step (edge.a, along, MAX (foot - half, 0)));
  add_rays_to (angles, centre, lu_vec_step (edge.a, along, MIN (foot + half, length)));
}

static double
cast_ray (GArray *edges, LuVec from, LuVec direction, double length)
{
  LU_FOREACH (const LuEdge, edge, edges)
    {
      LuVec along = lu_vec_sub (edge->b, edge->a);
      LuVec offset = lu_vec_sub (edge->a, from);
      double turn = lu_vec_cross (direction, along);
      double share = turn != 0 ? lu_vec_cross (offset, direction) / turn : -1;

      if (share >= 0 && share <= 1 && lu_vec_cross (offset, along) / turn >= 0)
        length = MIN (length, lu_vec_cross (offset, along) / turn);
    }
  return length;
}

static GArray *
make_fan (const LuGround *ground, LuVec centre, double radius)
{
  LuVec low = { -LU_TOLERANCE, -LU_TOLERANCE };
  LuVec high = lu_vec_sub (ground->size, low);
  LuVec field[] = { low, { high.x, low.y }, high, { low.x, high.y }, low };
  g_autoptr (GArray) edges = lu_array_new (LuEdge);
  g_autoptr (GArray) angles = lu_array_new (double);
  GArray *fan = lu_array_new (LuVec);

  LU_FOREACH (const LuEdge, edge, ground->edges)
    add_fan_edge (edges, angles, *edge, centre, radius);
  for (guint i = 0; i < 4; i++)
    add_fan_edge (edges, angles, (LuEdge){ field[i], field[i + 1] }, centre, radius);
  for (guint i = 0; i < FAN_RAYS; i++)
    g_array_append_vals (angles, &(double){ G_PI * (2.0 * i / FAN_RAYS - 1) }, 1);
  g_array_sort (angles, lu_compare_doubles);

  LU_FOREACH (const double, angle, angles)
    {
      LuVec direction = { cos (*angle), sin (*angle) };
      LuVec end = lu_vec_step (centre, direction, cast_ray (edges, centre, direction, radius));

      g_array_append_val (fan, end);
    }
  return fan;
}

GPtrArray *
lu_reach_dup_fans (const LuReach *self)
{
  GPtrArray *fans = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (const Post *post = self->posts; post < self->posts + self->n_posts; post++)
    if (post->length < self->limit)
      g_ptr_array_add (fans, make_fan (self->ground, post->at, self->limit - post->length));
  return fans;
}

double
lu_string_measure (const LuGround *ground, LuVec from, LuVec to, GArray *path)
{
  LuVec ends[] = { lu_ground_step_out (ground, from), to };
  g_autoptr (LuReach) reach = NULL;

  if (lu_ground_is_clear (ground, ends[0], to))
    {
      if (path != NULL)
        g_array_append_vals (path, ends, G_N_ELEMENTS (ends));
      return lu_vec_distance (from, to);
    }
  reach = lu_reach_new (ground, &from, 1, HUGE_VAL);
  return lu_vec_distance (from, ends[0]) + lu_reach_measure (reach, to, path);
}
