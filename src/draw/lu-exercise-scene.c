#include "draw/lu-exercise-scene.h"

#include "base/lu-text.h"
#include "draw/lu-field-scene.h"

/* Pixels. */
#define LEAST_HALF_FRONT 6.0
#define LEAST_DEPTH 7.0
#define MOST_DEPTH 14.0
#define NOSE 4.0
#define BARB 8.0

/* Inches. */
#define DEPTH (30 * LU_YARD)
#define BORDER (300 * LU_YARD)

#define NAME_CHARACTERS 24
#define TERSE_CHARACTERS 12

/* Half a body's front, and its depth, in inches. */
static LuVec
get_extent (const LuBody *body, double scale)
{
  return (LuVec){ MAX (lu_inches (body->frontage) / 2, LEAST_HALF_FRONT / scale),
                  CLAMP (DEPTH, LEAST_DEPTH / scale, MOST_DEPTH / scale) };
}

static void
add_corner (GArray *ring, const LuBody *body, double right, double ahead)
{
  LuVec forward = lu_vec_from_heading (body->facing);
  LuVec corner = lu_vec_step (lu_vec_step (lu_body_centre (body), forward, ahead),
                              lu_vec_right (forward), right);

  g_array_append_val (ring, corner);
}

/* Its front, from right to left. Foot have a nose, horse are a chevron, and guns show three
 * barrels. */
static void
trace_front (GArray *ring, const LuBody *body, LuVec extent, double nose)
{
  if (body->kind == LU_KIND_CAVALRY)
    add_corner (ring, body, 0, 1.6 * nose);
  else if (body->kind == LU_KIND_INFANTRY)
    for (int i = 1; i >= -1; i--)
      add_corner (ring, body, i * nose, i == 0 ? nose : 0);
  else
    for (int barrel = 1; barrel >= -1; barrel--)
      for (int i = 0; i < 4; i++)
        add_corner (ring, body, barrel * (extent.x - nose / 3) + (i < 2 ? nose : -nose) / 3,
                    i == 1 || i == 2 ? 1.6 * nose : 0);
}

void
lu_scene_add_block (LuScene *self, LuInk ink, const LuBody *body, double scale, double grow)
{
  g_autoptr (GPtrArray) rings = lu_paths_new ();
  GArray *ring = lu_array_new (LuVec);
  LuVec extent = lu_vec_step (get_extent (body, scale), (LuVec){ 1, 1 }, grow / scale);
  double ahead = grow > 0 ? (NOSE + grow) / scale : 0;

  add_corner (ring, body, extent.x, -extent.y);
  add_corner (ring, body, extent.x, ahead);
  if (grow == 0)
    trace_front (ring, body, extent, NOSE / scale);
  add_corner (ring, body, -extent.x, ahead);
  add_corner (ring, body, -extent.x, -extent.y);
  if (grow == 0 && lu_body_is_mounted (body))
    add_corner (ring, body, 0, 1.6 * NOSE / scale - extent.y);
  g_ptr_array_add (rings, ring);
  lu_scene_add_paths (self, LU_MARK_AREA, ink, rings);
}

const LuBody *
lu_table_find_block (const LuTable *table, LuVec at, double reach, double scale)
{
  const LuBody *nearest = NULL;

  LU_FOREACH (const LuBody, body, table->exercise->bodies)
    {
      LuVec forward = lu_vec_from_heading (body->facing);
      LuVec extent = get_extent (body, scale);
      LuVec offset = lu_vec_sub (at, lu_vec_step (lu_body_centre (body), forward, -extent.y / 2));
      double gap = hypot (MAX (fabs (lu_vec_cross (offset, forward)) - extent.x, 0),
                          MAX (fabs (lu_vec_dot (offset, forward)) - extent.y / 2, 0));

      nearest = gap <= reach ? body : nearest;
      reach = MIN (reach, gap);
    }
  return nearest;
}

static void
add_barbs (LuScene *self, LuInk ink, LuVec from, LuVec tip, double scale)
{
  LuVec back = lu_vec_scale (lu_vec_unit (lu_vec_sub (from, tip)), BARB / scale);
  LuVec base = lu_vec_add (tip, back);

  lu_scene_add_line (self, ink,
                     (LuVec[]){ lu_vec_step (base, lu_vec_right (back), 0.5), tip,
                                lu_vec_step (base, lu_vec_right (back), -0.5) },
                     3);
}

static void
add_route (LuScene *self, const LuBody *body, double scale)
{
  g_autoptr (GArray) path =
      g_array_append_vals (lu_array_new (LuVec), (LuVec[]){ lu_body_centre (body) }, 1);
  const LuVec *points;

  for (guint i = body->leg; i < body->route->len; i++)
    g_array_append_vals (
        path, (LuVec[]){ lu_vec_from_point (g_array_index (body->route, LuPoint, i)) }, 1);
  points = &g_array_index (path, LuVec, 0);
  lu_scene_add_line (self, LU_INK_RED_RETREAT + body->side, points, path->len);
  if (path->len > 1)
    add_barbs (self, LU_INK_RED_VOLLEY + body->side, points[path->len - 2], points[path->len - 1],
               scale);
}

static void
add_fire (LuScene *self, const LuTable *table, const LuBody *body)
{
  const LuExercise *exercise = table->exercise;
  const LuBody *target =
      !exercise->viewpoint.partial ? lu_exercise_find_body (exercise, body->target) : NULL;
  LuPoint at = target != NULL ? target->at : LU_NOWHERE;

  LU_FOREACH (const LuContact, contact, exercise->contacts)
    if (exercise->viewpoint.partial && !contact->friendly && contact->name == body->target)
      at = contact->at;
  if (lu_point_exists (at))
    lu_scene_add_line (self, LU_INK_SHOT,
                       (LuVec[]){ lu_body_centre (body), lu_vec_from_point (at) }, 2);
}

/* Takes @text. */
static LuMark *
add_tag (LuScene *self, LuInk ink, const LuBody *body, double scale, char *text)
{
  LuVec forward = lu_vec_from_heading (body->facing);
  LuVec extent = get_extent (body, scale);
  LuVec away = fabs (forward.x) > fabs (forward.y) ? (LuVec){ -copysign (1, forward.x), 0 }
                                                   : (LuVec){ 0, -copysign (1, forward.y) };
  LuMark *mark = lu_scene_take_label (
      self, ink, lu_vec_step (lu_body_centre (body), forward, -extent.y / 4), away, text);

  mark->half = (LuVec){ fabs (forward.y) * extent.x + fabs (forward.x) * extent.y * 0.75,
                        fabs (forward.x) * extent.x + fabs (forward.y) * extent.y * 0.75 };
  mark->leads = TRUE;
  return mark;
}

static char *
dup_body_tag (const LuTable *table, const LuBody *body, gboolean terse)
{
  g_autofree char *name = lu_text_shorten (body->name, terse ? TERSE_CHARACTERS : NAME_CHARACTERS);

  if (terse)
    return g_steal_pointer (&name);
  /* Translators: the name of a body, and its strength. */
  return g_strdup_printf (lu_exercise_is_withheld (table->exercise, body->name)
                              ? _ ("%s %d, withheld")
                              : C_ ("tag", "%s %d"),
                          name, body->strength);
}

/* What is no longer in sight says when it was. */
static char *
dup_contact_tag (const LuContact *contact, gboolean terse)
{
  g_autofree char *name =
      lu_text_shorten (contact->name, terse ? TERSE_CHARACTERS : NAME_CHARACTERS);
  g_autofree char *time = lu_time_format (contact->time);
  g_autofree char *tag = NULL;

  if (terse)
    return g_strjoin (" ", name, contact->sight == LU_CONTACT_LIVE ? NULL : time, NULL);
  tag = g_strdup_printf (contact->friendly || contact->kind == LU_KIND_GUN ? C_ ("tag", "%s %d")
                                                                           : C_ ("tag", "%s ≈%d"),
                         name, contact->strength);
  if (contact->sight == LU_CONTACT_LIVE)
    return g_steal_pointer (&tag);
  /* Translators: a label on the map, and the time at which that was last seen. */
  return g_strdup_printf (C_ ("tag", "%s at %s"), tag, time);
}

/* It is pale once it is out of sight. */
static void
add_contact (LuScene *self, const LuContact *contact, double scale, gboolean terse)
{
  LuBody body = { .side = contact->friendly ? contact->side : lu_side_other (contact->side),
                  contact->kind,
                  .frontage = contact->frontage,
                  contact->at,
                  contact->facing };
  gboolean live = contact->sight == LU_CONTACT_LIVE;

  lu_scene_add_block (self, (live ? LU_INK_RED : LU_INK_RED_UNARMED) + body.side, &body, scale, 0);
  add_tag (self, live ? LU_INK_RED_TAG + body.side : LU_INK_RING_TEXT, &body, scale,
           dup_contact_tag (contact, terse));
}

static void
add_troops (LuScene *self, const LuTable *table, double scale, gboolean terse)
{
  const LuExercise *exercise = table->exercise;
  guint index = 0;

  LU_FOREACH (const LuBody, body, exercise->bodies)
    {
      if (body->route != NULL)
        add_route (self, body, scale);
      if (body->target != NULL)
        add_fire (self, table, body);
    }
  LU_FOREACH (const LuContact, contact, exercise->contacts)
    if (exercise->viewpoint.partial)
      add_contact (self, contact, scale, terse);
  LU_FOREACH (const LuBody, body, exercise->bodies)
    {
      lu_scene_add_block (self, LU_INK_RED + body->side, body, scale, 0);
      add_tag (self, LU_INK_RED_TAG + body->side, body, scale, dup_body_tag (table, body, terse))
          ->ids = g_array_append_val (lu_array_new (guint), index);
      index++;
    }
}

void
lu_scene_add_exercise (LuScene *self, const LuTable *table, double scale)
{
  add_troops (self, table, scale, FALSE);
}

LuScene *
lu_scene_new_for_exercise (const LuTable *table, double scale, gboolean terse)
{
  LuScene *self = lu_scene_new (table);

  lu_scene_add_country (self, table, scale);
  add_troops (self, table, scale, terse);
  return self;
}

void
lu_overlay_march (LuScene *scene, const LuBook *book, const LuTable *table, const LuBody *body)
{
  double reach = book->staff->get_reach (table, body);
  double range = book->staff->get_range (table, body);

  if (range > 0)
    lu_scene_add_circle (scene, LU_INK_RING, lu_body_centre (body), range);
  if (reach <= 0)
    return;
  lu_scene_add_circle (scene, LU_INK_REACH, lu_body_centre (body), reach);
  lu_scene_add_circle (scene, LU_INK_MOVE_CIRCLE, lu_body_centre (body), reach);
}

static void
add_arrival (LuScene *scene,
             const LuBook *book,
             const LuTable *table,
             const LuBody *body,
             double scale)
{
  GArray *route = body->route;
  LuPoint before = route->len > 1 ? g_array_index (route, LuPoint, route->len - 2) : body->at;
  LuBody ghost = *body;

  ghost.at = g_array_index (route, LuPoint, route->len - 1);
  ghost.facing = lu_heading_from_vec (lu_vec_from_point (lu_point_exists (body->front)
                                                             ? lu_point_sub (body->front, ghost.at)
                                                             : lu_point_sub (ghost.at, before)));
  add_route (scene, body, scale);
  lu_scene_add_block (scene, LU_INK_RED_UNARMED + body->side, &ghost, scale, 0);
  add_tag (scene, LU_INK_NOTE, &ghost, scale,
           lu_time_format (book->staff->get_arrival (table, body)));
}

void
lu_overlay_bodies (LuScene *scene,
                   const LuBook *book,
                   const LuTable *table,
                   const LuRuling *ruling,
                   double scale)
{
  LU_FOREACH (const LuBody, body, ruling->after->exercise->bodies)
    {
      const LuBody *was = lu_exercise_find_body (table->exercise, body->name);

      if (was == NULL || !lu_point_equal (was->at, body->at) || was->facing != body->facing
          || was->frontage != body->frontage)
        lu_scene_add_block (scene, LU_INK_RED_UNARMED + body->side, body, scale, 0);
      if (body->route != NULL && (was == NULL || was->route != body->route))
        add_arrival (scene, book, ruling->after, body, scale);
      if (body->target != NULL && (was == NULL || was->target != body->target))
        add_fire (scene, ruling->after, body);
    }
}

static void
include (LuVec bounds[2], LuPoint point)
{
  LuVec at = lu_vec_from_point (point);

  bounds[0] = (LuVec){ MIN (bounds[0].x, at.x - BORDER), MIN (bounds[0].y, at.y - BORDER) };
  bounds[1] = (LuVec){ MAX (bounds[1].x, at.x + BORDER), MAX (bounds[1].y, at.y + BORDER) };
}

void
lu_tables_find_troops (const LuTable *const *tables, LuVec bounds[2])
{
  LuVec size = lu_country_size (tables[0]->country);

  bounds[0] = (LuVec){ HUGE_VAL, HUGE_VAL };
  bounds[1] = (LuVec){ -HUGE_VAL, -HUGE_VAL };
  for (; *tables != NULL; tables++)
    {
      const LuExercise *exercise = (*tables)->exercise;

      LU_FOREACH (const LuBody, body, exercise->bodies)
        include (bounds, body->at);
      LU_FOREACH (const LuContact, contact, exercise->contacts)
        if (exercise->viewpoint.partial)
          include (bounds, contact->at);
    }
  if (bounds[0].x > bounds[1].x)
    {
      bounds[0] = (LuVec){ 0, 0 };
      bounds[1] = size;
    }
}
