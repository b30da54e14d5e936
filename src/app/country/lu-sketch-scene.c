#include "app/country/lu-sketch.h"

#include "draw/lu-country-scene.h"
#include "measure/lu-plan.h"

static void
ring_buried (LuScene *scene, const LuTable *table, const LuPatch *patch)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_mirrored (piece) && lu_patch_contains (patch, lu_piece_centre (piece)))
      lu_scene_add_halo (scene, LU_INK_FAULT, piece);
}

void
lu_sketch_show (const LuSketch *self, const LuTable *table, LuScene *scene)
{
  g_autoptr (GArray) points = lu_array_new (LuPoint);
  g_autoptr (GPtrArray) rings = NULL;
  LuFeature feature = { self->kind, self->name, points, self->width, self->height };
  LuVec margin = { lu_inches (self->width), lu_inches (self->width) };
  LuVec low = lu_sketch_get_point (self, 0);
  LuVec high = low;
  LuPatch patch;

  LU_FOREACH (const LuVec, point, self->points)
    {
      g_array_append_vals (points, (LuPoint[]){ lu_point_from_vec (*point) }, 1);
      low = (LuVec){ MIN (low.x, point->x), MIN (low.y, point->y) };
      high = (LuVec){ MAX (high.x, point->x), MAX (high.y, point->y) };
    }
  if (!lu_feature_check (&feature, NULL))
    return;

  rings = lu_plan_feature (&feature);
  patch = (LuPatch){ &feature, rings, lu_vec_sub (low, margin), lu_vec_add (high, margin) };
  lu_scene_add_patch (scene, &patch);
  if (lu_feature_traits[self->kind].barrier)
    ring_buried (scene, table, &patch);
}

void
lu_sketch_show_outline (const LuSketch *self, LuScene *scene)
{
  g_autoptr (GArray) path = g_array_copy (self->points);

  if (lu_sketch_get_form (self) == LU_FORM_AREA)
    g_array_append_vals (path, self->points->data, 1);
  if (lu_sketch_get_form (self) == LU_FORM_SPOT)
    lu_scene_add_sign (scene, LU_INK_ZONE_EDGE, LU_SIGN_RING, lu_sketch_get_point (self, 0));
  else
    lu_scene_add_line (scene, LU_INK_ZONE_EDGE, &g_array_index (path, LuVec, 0), path->len);
}

/* Beyond it, where a finger does not hide it. */
void
lu_sketch_show_note (const LuSketch *self, LuScene *scene, char *text)
{
  LuVec centre = lu_sketch_get_frame (self).centre;
  LuMark *label = lu_scene_take_label (scene, LU_INK_NOTE, centre, (LuVec){ 0, 1 }, text);

  LU_FOREACH (const LuVec, point, self->points)
    label->half = (LuVec){ MAX (label->half.x, fabs (point->x - centre.x)),
                           MAX (label->half.y, fabs (point->y - centre.y)) };
}

char *
lu_point_format (LuVec point, LuUnit unit)
{
  g_autofree char *x = lu_length_format (point.x, unit);
  g_autofree char *y = lu_length_format (point.y, unit);

  /* Translators: a place on the floor, as in "x 30 in, y 12 in". */
  return g_strdup_printf (_ ("x %s, y %s"), x, y);
}

char *
lu_sketch_dup_size (const LuSketch *self, LuUnit unit)
{
  LuFrame frame = lu_sketch_get_frame (self);
  g_autofree char *width = lu_length_format (frame.size.x, unit);
  g_autofree char *depth = lu_length_format (frame.size.y, unit);

  if (lu_sketch_get_form (self) == LU_FORM_SPOT)
    return lu_point_format (frame.centre, unit);
  if (lu_sketch_get_form (self) == LU_FORM_LINE)
    return lu_length_format (lu_sketch_get_length (self), unit);
  /* Translators: a width and a depth, as in "6 in × 4 in". */
  return g_strdup_printf (_ ("%s × %s"), width, depth);
}
