/* Routes, and marching along them until something is met. */

#include "rules/kriegsspiel/lu-ks.h"

#include "base/lu-text.h"

/* In a minute. All step together, so that cavalry cannot pass through each other. */
#define STEPS 6
#define BISECTIONS 24

/* The cosine of the angle past which an enemy is no longer ahead of a marching body. */
#define AHEAD 0.1

/* Inches from a road's edge within which a body is on it. */
#define ROAD_REACH (20 * LU_YARD)

#define LONGEST_MARCH (7 * LU_MINUTES_A_DAY)

double
ks_get_pace (const KsNumbers *numbers, const LuBody *body)
{
  return body->kind == LU_KIND_GUN   ? numbers->gun_pace
         : lu_body_is_mounted (body) ? numbers->cavalry_pace
                                     : numbers->infantry_pace;
}

static double
get_step (const LuTable *table, const KsNumbers *numbers, const LuBody *body)
{
  gboolean rough =
      ks_is_screened (table, lu_body_centre (body))
      && ks_find_patch (table, LU_FEATURE_ROAD, lu_body_centre (body), ROAD_REACH) == NULL;

  return ks_get_pace (numbers, body) * (rough ? numbers->rough_pace / 100 : 1) / STEPS;
}

static gboolean
has_arrived (const LuBody *body)
{
  return body->leg == (int) body->route->len;
}

/* As it would stand after @distance more of its route. */
static LuBody
advance (LuBody body, double distance)
{
  while (!has_arrived (&body))
    {
      LuPoint next = g_array_index (body.route, LuPoint, body.leg);
      LuVec way = lu_vec_from_point (lu_point_sub (next, body.at));
      double length = lu_vec_length (way);

      body.facing = length > 1 ? lu_heading_from_vec (way) : body.facing;
      if (!lu_within (length, distance))
        {
          body.at = lu_point_add (
              body.at, lu_point_from_vec (lu_vec_scale (way, MAX (distance, 0) / length)));
          break;
        }
      body.at = next;
      body.leg++;
      distance -= length;
    }
  return body;
}

int
ks_get_arrival (const LuTable *table, const LuBody *body)
{
  KsNumbers numbers = ks_read_numbers (table);
  LuBody walker = *body;
  int steps = 0;

  for (; walker.route != NULL && !has_arrived (&walker) && steps < LONGEST_MARCH * STEPS; steps++)
    walker = advance (walker, get_step (table, &numbers, &walker));
  return MAX (table->exercise->now, body->held_until) + (steps + STEPS - 1) / STEPS;
}

/* A body may always draw off. One that the umpire withholds lies low, and stops nobody. */
static const LuBody *
find_obstacle (const KsCase *self, GArray *bodies, const LuBody *mover)
{
  LuVec centre = lu_body_centre (mover);

  LU_FOREACH (const LuBody, enemy, bodies)
    if (enemy->side != mover->side
        && lu_vec_distance (centre, lu_body_centre (enemy))
               < self->numbers.meeting + lu_inches (MAX (mover->frontage, enemy->frontage))
        && lu_bodies_gap (mover, enemy) < self->numbers.meeting
        && lu_vec_dot (lu_vec_unit (lu_vec_sub (lu_body_find_nearest (enemy, centre), centre)),
                       lu_vec_from_heading (mover->facing))
               > AHEAD
        && !lu_exercise_is_withheld (self->exercise, enemy->name))
      return enemy;
  return NULL;
}

/* Returns the enemy who stops it, or NULL. */
static const LuBody *
step (const KsCase *self, GArray *bodies, LuBody *body)
{
  double far = get_step (self->table, &self->numbers, body);
  double near = 0;
  LuBody trial = advance (*body, far);
  const LuBody *enemy = find_obstacle (self, bodies, &trial);

  for (int i = 0; enemy != NULL && i < BISECTIONS; i++)
    {
      trial = advance (*body, (near + far) / 2);
      *(find_obstacle (self, bodies, &trial) != NULL ? &far : &near) = (near + far) / 2;
    }
  *body = enemy != NULL ? advance (*body, near) : trial;
  return enemy;
}

/* The minute that has just passed is the one that ends now. */
static gboolean
is_under_way (const KsCase *self, const LuBody *body)
{
  return body->route != NULL && body->held_until < self->exercise->now;
}

static void
face (LuBody *body, LuPoint front)
{
  if (lu_point_exists (front) && !lu_point_equal (front, body->at))
    body->facing = lu_heading_from_vec (lu_vec_from_point (lu_point_sub (front, body->at)));
}

static void
end_minute (KsCase *self, LuBody *body)
{
  gboolean arrives = body->met == NULL && has_arrived (body);

  if (arrives)
    face (body, body->front);
  ks_station (self, body);
  if (arrives || body->met != NULL)
    ks_tell (self, body, arrives ? LU_TIDING_ARRIVED : LU_TIDING_MET, 0, body->met);
}

void
ks_march_on (KsCase *self)
{
  GArray *real = self->exercise->bodies;
  g_autoptr (GArray) bodies = g_array_append_vals (lu_array_new (LuBody), real->data, real->len);

  for (int i = 0; i < STEPS; i++)
    LU_FOREACH (LuBody, body, bodies)
      if (is_under_way (self, body) && body->met == NULL && !has_arrived (body))
        {
          const LuBody *enemy = step (self, bodies, body);

          body->met = enemy != NULL ? enemy->name : NULL;
        }

  LU_FOREACH (LuBody, body, bodies)
    if (is_under_way (self, body))
      end_minute (self, body);
    else if (body->held_until == self->exercise->now)
      ks_tell (self, body, LU_TIDING_READY, 0, NULL);
}

/* Round water by its fords and bridges; straight on, and at fault, if there is no way. */
static void
add_leg (KsCase *self, const LuBody *body, GArray *route, LuVec to)
{
  const LuGround *ground = lu_ground_get (self->table);
  LuPoint from = route->len > 0 ? g_array_index (route, LuPoint, route->len - 1) : body->at;
  g_autoptr (GArray) path = lu_array_new (LuVec);

  to = lu_ground_step_out (ground, to);
  if (isinf (lu_string_measure (ground, lu_vec_from_point (from), to, path)))
    ks_fault (self, KS_FAULT_NO_WAY, &(LuFault){ .piece = body->name });
  for (guint i = 1; i + 1 < path->len; i++)
    g_array_append_vals (route, (LuPoint[]){ lu_point_from_vec (g_array_index (path, LuVec, i)) },
                         1);
  g_array_append_vals (route, (LuPoint[]){ lu_point_from_vec (to) }, 1);
}

/* Where the middle of @bodies is sent: "via" some points, and then "to" one or "by" so much. */
static GArray *
list_stages (KsCase *self, GArray *bodies, GError **error)
{
  const LuOrder *order = self->order;
  g_autoptr (GArray) wheres =
      order->points != NULL ? g_array_copy (order->points) : lu_array_new (LuWhere);
  g_autoptr (GArray) stages = lu_array_new (LuPoint);
  LuWhere shifted = { TRUE,
                      lu_point_add (lu_point_from_vec (ks_get_middle (bodies)), order->by.point) };

  if (order->to.given || order->by.given)
    g_array_append_vals (wheres, order->to.given ? &order->to : &shifted, 1);
  g_array_set_size (stages, wheres->len);
  for (guint i = 0; i < wheres->len; i++)
    if (!ks_locate (self, &g_array_index (wheres, LuWhere, i), &g_array_index (stages, LuPoint, i),
                    error))
      return NULL;
  return g_steal_pointer (&stages);
}

static gboolean
read_front (KsCase *self, LuPoint *front, GError **error)
{
  const LuOrder *order = self->order;

  *front = LU_NOWHERE;
  if (order->from.given || order->towards.given || order->turn != NULL || order->with != NULL
      || order->form != LU_NOT_GIVEN || order->state != LU_NOT_GIVEN || order->arm != LU_NOT_GIVEN
      || order->side != LU_NOT_GIVEN)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("On a map, “%s” takes only “to”, “by” and “facing”"),
                    order->kind->verb);
  return !order->facing.given || lu_hearing_locate (self->hearing, &order->facing, front, error);
}

/* Several bodies end as they stand to each other now. */
static void
send_off (KsCase *self, const LuBody *body, GArray *stages, LuVec offset, LuPoint front)
{
  g_autoptr (GArray) route = lu_array_new (LuPoint);
  LuBody walker = *body;

  LU_FOREACH (const LuPoint, stage, stages)
    add_leg (self, body, route,
             lu_vec_step (lu_vec_from_point (*stage), offset, stage + 1 == stage_end));
  walker.route = route;
  walker.leg = 0;
  ks_cease (self, body);
  ks_emit (self, &(LuEvent){ LU_EVENT_ROUTE, .text = body->name, front,
                             .march = { route, ks_get_arrival (self->table, &walker) } });
}

void
ks_hand_on_route (KsCase *self, const LuBody *body, const LuBody *heir)
{
  g_autoptr (GArray) stages = body->route != NULL ? g_array_copy (body->route) : NULL;

  if (stages != NULL)
    send_off (self, heir, g_array_remove_range (stages, 0, body->leg),
              lu_vec_sub (lu_body_centre (heir), lu_body_centre (body)), body->front);
}

/* "march" and "move". */
gboolean
ks_judge_march (KsCase *self, GError **error)
{
  g_autoptr (GArray) bodies = ks_pick (self, self->order->who, error);
  g_autoptr (GArray) stages = bodies != NULL ? list_stages (self, bodies, error) : NULL;
  LuPoint front;

  if (stages == NULL || !read_front (self, &front, error))
    return FALSE;
  if (stages->len == 0)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("Say where they go, with “to” or “by”"));
  LU_FOREACH (const LuBody, body, bodies)
    send_off (self, body, stages, lu_vec_sub (lu_body_centre (body), ks_get_middle (bodies)),
              front);
  return TRUE;
}

static void
halt (KsCase *self, const LuBody *body)
{
  ks_emit (self, &(LuEvent){ LU_EVENT_ROUTE, .text = body->name, LU_NOWHERE });
}

gboolean
ks_judge_halt (KsCase *self, GError **error)
{
  g_autoptr (GArray) bodies = ks_pick (self, self->order->who, error);
  LuPoint front;

  if (bodies == NULL || !read_front (self, &front, error))
    return FALSE;
  LU_FOREACH (LuBody, body, bodies)
    {
      halt (self, body);
      face (body, front);
      body->leg = 0;
      if (lu_point_exists (front))
        ks_station (self, body);
    }
  return TRUE;
}

/* The umpire sets them down, and no time passes. They keep their routes. */
gboolean
ks_judge_correct (KsCase *self, GError **error)
{
  g_autoptr (GArray) bodies = ks_pick (self, self->order->who, error);
  g_autoptr (GArray) stages = bodies != NULL ? list_stages (self, bodies, error) : NULL;
  LuVec shift = { 0, 0 };
  LuPoint front;

  if (stages == NULL || !read_front (self, &front, error))
    return FALSE;
  if (stages->len > 0)
    shift =
        lu_vec_sub (lu_vec_from_point (g_array_index (stages, LuPoint, 0)), ks_get_middle (bodies));
  LU_FOREACH (LuBody, body, bodies)
    {
      body->at = lu_point_from_vec (lu_ground_step_out (lu_ground_get (self->table),
                                                        lu_vec_add (lu_body_centre (body), shift)));
      face (body, front);
      if (self->order->remove)
        ks_emit (self, &(LuEvent){ LU_EVENT_MUSTER_OUT, .text = body->name });
      else
        ks_station (self, body);
    }
  return TRUE;
}

gboolean
ks_judge_delay (KsCase *self, GError **error)
{
  g_autoptr (GArray) bodies = ks_pick (self, self->order->who, error);
  int minutes = self->order->minutes;

  if (bodies == NULL)
    return FALSE;
  if (minutes > LU_MINUTES_A_DAY)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("That is more than a day"));
  LU_FOREACH (const LuBody, body, bodies)
    ks_emit (self,
             &(LuEvent){ LU_EVENT_DELAY, .text = body->name,
                         .body.held_until = minutes > 0 ? self->exercise->now + minutes : 0 });
  return TRUE;
}
