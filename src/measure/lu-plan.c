#include "measure/lu-plan.h"

#include <geos_c.h>

#define TRUNK_QUARTER_STEPS 3
#define MITRE_LIMIT 2.0

typedef GEOSContextHandle_t Geos;

/* GEOS returns NULL when it fails. Every function here takes that as no ground at all, and
 * consumes the geometries that it is given. */

static void
on_error (const char *message, void *unused)
{
  g_message ("Some of the country could not be measured: %s", message);
}

/* A context and its geometries never leave the call that made them, so threads share none. */
static Geos
start (void)
{
  Geos geos = GEOS_init_r ();

  GEOSContext_setErrorMessageHandler_r (geos, on_error, NULL);
  return geos;
}

static GEOSCoordSequence *
make_sequence (Geos geos, const LuVec *points, guint n_points, gboolean closed)
{
  guint size = n_points + (closed ? 1 : 0);
  GEOSCoordSequence *sequence = GEOSCoordSeq_create_r (geos, size, 2);

  for (guint i = 0; sequence != NULL && i < size; i++)
    {
      LuVec point = points[i < n_points ? i : 0];

      GEOSCoordSeq_setXY_r (geos, sequence, i, point.x, point.y);
    }
  return sequence;
}

static GEOSGeometry *
make_polygon (Geos geos, const LuVec *points, guint n_points)
{
  GEOSCoordSequence *sequence = make_sequence (geos, points, n_points, TRUE);
  GEOSGeometry *shell = sequence != NULL ? GEOSGeom_createLinearRing_r (geos, sequence) : NULL;

  return shell != NULL ? GEOSGeom_createPolygon_r (geos, shell, NULL, 0) : NULL;
}

static GEOSGeometry *
make_line (Geos geos, const LuVec *points, guint n_points)
{
  GEOSCoordSequence *sequence;

  if (n_points == 1)
    return GEOSGeom_createPointFromXY_r (geos, points->x, points->y);
  sequence = make_sequence (geos, points, n_points, FALSE);
  return sequence != NULL ? GEOSGeom_createLineString_r (geos, sequence) : NULL;
}

static GEOSGeometry *
replace (Geos geos, GEOSGeometry *old, GEOSGeometry *with)
{
  GEOSGeom_destroy_r (geos, old);
  return with;
}

static GEOSGeometry *
widen (Geos geos, GEOSGeometry *core, double distance, int quarter_steps)
{
  return core != NULL ? replace (geos, core, GEOSBuffer_r (geos, core, distance, quarter_steps))
                      : NULL;
}

static GEOSGeometry *
make_area (Geos geos, const LuVec *points, guint n_points)
{
  LuVec box[] = {
    points[0], { points[1].x, points[0].y }, points[1], { points[0].x, points[1].y }
  };
  GEOSGeometry *area =
      n_points == 2 ? make_polygon (geos, box, 4) : make_polygon (geos, points, n_points);

  /* An outline that crosses itself still covers the ground in its loops. */
  if (area != NULL && GEOSisValid_r (geos, area) != 1)
    area = widen (geos, replace (geos, area, GEOSMakeValid_r (geos, area)), 0, 1);
  return area;
}

static GEOSGeometry *
make_feature (Geos geos, const LuFeature *feature)
{
  guint n_points = feature->points->len;
  g_autofree LuVec *points = g_new0 (LuVec, MAX (n_points, 2));
  LuForm form = lu_feature_traits[feature->kind].form;
  double half = lu_inches (feature->width) / 2;
  GEOSGeometry *line;

  for (guint i = 0; i < n_points; i++)
    points[i] = lu_vec_from_point (g_array_index (feature->points, LuPoint, i));
  if (form == LU_FORM_AREA)
    return make_area (geos, points, n_points);

  line = make_line (geos, points, n_points);
  if (form == LU_FORM_SPOT || line == NULL)
    return widen (geos, line, half, TRUNK_QUARTER_STEPS);
  return replace (geos, line,
                  GEOSBufferWithStyle_r (geos, line, half, 1, GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE,
                                         MITRE_LIMIT));
}

static void
gather (GPtrArray *parts, GEOSGeometry *part)
{
  if (part != NULL)
    g_ptr_array_add (parts, part);
}

static GEOSGeometry *
unite (Geos geos, GPtrArray *parts)
{
  GEOSGeometry *all = GEOSGeom_createCollection_r (geos, GEOS_GEOMETRYCOLLECTION,
                                                   (GEOSGeometry **) parts->pdata, parts->len);

  return all != NULL ? replace (geos, all, GEOSUnaryUnion_r (geos, all)) : NULL;
}

static void
add_ring (Geos geos, GPtrArray *rings, const GEOSGeometry *line, gboolean hole)
{
  const GEOSCoordSequence *sequence = line != NULL ? GEOSGeom_getCoordSeq_r (geos, line) : NULL;
  char anticlockwise = 0;
  guint size = 0;
  GArray *ring;

  if (sequence == NULL || !GEOSCoordSeq_getSize_r (geos, sequence, &size) || size < 4
      || !GEOSCoordSeq_isCCW_r (geos, sequence, &anticlockwise))
    return;

  ring = lu_array_new (LuVec);
  for (guint i = 1; i < size; i++)
    {
      LuVec corner = { 0, 0 };

      GEOSCoordSeq_getXY_r (geos, sequence, (anticlockwise != 0) != hole ? i : size - i, &corner.x,
                            &corner.y);
      g_array_append_val (ring, corner);
    }
  g_ptr_array_add (rings, ring);
}

static GPtrArray *
finish (Geos geos, GEOSGeometry *geometry)
{
  GPtrArray *rings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  int n_parts = geometry != NULL ? GEOSGetNumGeometries_r (geos, geometry) : 0;

  for (int i = 0; i < n_parts; i++)
    {
      const GEOSGeometry *part = GEOSGetGeometryN_r (geos, geometry, i);

      if (part == NULL || GEOSGeomTypeId_r (geos, part) != GEOS_POLYGON)
        continue;
      add_ring (geos, rings, GEOSGetExteriorRing_r (geos, part), FALSE);
      for (int hole = 0; hole < GEOSGetNumInteriorRings_r (geos, part); hole++)
        add_ring (geos, rings, GEOSGetInteriorRingN_r (geos, part, hole), TRUE);
    }
  GEOSGeom_destroy_r (geos, geometry);
  GEOS_finish_r (geos);
  return rings;
}

GPtrArray *
lu_plan_feature (const LuFeature *feature)
{
  Geos geos = start ();

  return finish (geos, make_feature (geos, feature));
}

GPtrArray *
lu_plan_barriers (const LuCountry *country)
{
  Geos geos = start ();
  g_autoptr (GPtrArray) solids = g_ptr_array_new ();
  g_autoptr (GPtrArray) waters = g_ptr_array_new ();
  g_autoptr (GPtrArray) crossings = g_ptr_array_new ();
  GEOSGeometry *water;
  GEOSGeometry *ways;

  LU_FOREACH (const LuFeature, feature, country->features)
    {
      const LuFeatureTraits *traits = &lu_feature_traits[feature->kind];

      if (traits->barrier)
        gather (traits->solid ? solids : waters, make_feature (geos, feature));
      else if (traits->crossing)
        gather (crossings, make_feature (geos, feature));
    }

  water = unite (geos, waters);
  ways = unite (geos, crossings);
  if (water != NULL && ways != NULL && waters->len > 0 && crossings->len > 0)
    water = replace (geos, water, GEOSDifference_r (geos, water, ways));
  GEOSGeom_destroy_r (geos, ways);
  gather (solids, water);
  return finish (geos, unite (geos, solids));
}
