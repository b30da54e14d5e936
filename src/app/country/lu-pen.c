#include "app/country/lu-pen.h"

/* Pixels. */
#define SAME_CORNER 9.0
#define WAVER 3.0 /* a hand's, which a freehand line does not keep */

/* Every corner of a barrier costs time whenever a string is measured. */
#define MAX_FREEHAND_POINTS 32

/* How many times larger the usual sizes are on a map. */
#define MAP_SIZES (25 * LU_YARD)

const LuPenKey lu_pen_keys[LU_N_FEATURE_KINDS] = {
  { LU_FEATURE_HOUSE, '1' },  { LU_FEATURE_VILLAGE, '1' }, { LU_FEATURE_WALL, '2' },
  { LU_FEATURE_TRENCH, '2' }, { LU_FEATURE_WOOD, '3' },    { LU_FEATURE_HILL, '4' },
  { LU_FEATURE_STREAM, '5' }, { LU_FEATURE_FORD, '6' },    { LU_FEATURE_BRIDGE, '7' },
  { LU_FEATURE_POND, '8' },   { LU_FEATURE_TREE, '9' },    { LU_FEATURE_ROAD, '9' },
  { LU_FEATURE_MARK, 'm' },
};

static const struct
{
  const char *label;
  LuVec size; /* inches, on a floor */
} kinds[LU_N_FEATURE_KINDS] = {
  [LU_FEATURE_HILL] = { NC_ ("feature", "Hill"), { 24, 18 } },
  [LU_FEATURE_POND] = { NC_ ("feature", "Pond"), { 12, 8 } },
  [LU_FEATURE_STREAM] = { NC_ ("feature", "Stream"), { 36, 0 } },
  [LU_FEATURE_FORD] = { NC_ ("feature", "Ford"), { 6, 6 } },
  [LU_FEATURE_BRIDGE] = { NC_ ("feature", "Bridge"), { 4, 6 } },
  [LU_FEATURE_WOOD] = { NC_ ("feature", "Wood"), { 12, 12 } },
  [LU_FEATURE_VILLAGE] = { NC_ ("feature", "Village"), { 12, 10 } },
  [LU_FEATURE_ROAD] = { NC_ ("feature", "Road"), { 36, 0 } },
  [LU_FEATURE_TRENCH] = { NC_ ("feature", "Trench"), { 12, 0 } },
  [LU_FEATURE_WALL] = { NC_ ("feature", "Wall"), { 12, 0 } },
  [LU_FEATURE_HOUSE] = { NC_ ("feature", "House"), { 6, 4 } },
  [LU_FEATURE_TREE] = { NC_ ("feature", "Tree") },
  [LU_FEATURE_MARK] = { NC_ ("feature", "Mark") },
};

const char *
lu_feature_get_label (LuFeatureKind kind)
{
  return g_dpgettext2 (NULL, "feature", kinds[kind].label);
}

const char *
lu_country_get_free_name (const LuCountry *country, LuFeatureKind kind)
{
  g_autoptr (GString) name = g_string_new (lu_feature_get_label (kind));

  for (int n = 2; lu_country_find (country, name->str) != NULL; n++)
    g_string_printf (name, "%s %d", lu_feature_get_label (kind), n);
  return g_intern_string (name->str);
}

gboolean
lu_pen_is_offered (LuFeatureKind kind, LuUnit unit)
{
  return lu_feature_suits (kind, unit)
         && !(lu_unit_is_of_map (unit) && lu_feature_traits[kind].solid);
}

void
lu_pen_init (LuPen *self, LuFeatureKind kind, LuUnit unit)
{
  *self = (LuPen){ lu_sketch_new (kind, unit), kind == LU_FEATURE_STREAM || kind == LU_FEATURE_ROAD,
                   lu_array_new (LuVec) };
}

void
lu_pen_clear (LuPen *self)
{
  lu_sketch_free (self->sketch);
  g_array_unref (self->trace);
}

void
lu_pen_lift (LuPen *self)
{
  g_array_set_size (self->sketch->points, 0);
  g_array_set_size (self->trace, 0);
}

gboolean
lu_pen_has_corners (const LuPen *self)
{
  return self->sketch->points->len > 0;
}

static gboolean
is_at_corner (const LuPen *self, guint index, LuVec at, const LuSnap *snap)
{
  return lu_vec_distance (lu_sketch_get_point (self->sketch, index), lu_snap_point (snap, at))
         < SAME_CORNER * snap->pixel;
}

gboolean
lu_pen_click (LuPen *self, LuVec at, const LuSnap *snap)
{
  GArray *points = self->sketch->points;
  LuForm form = lu_sketch_get_form (self->sketch);
  gboolean closes = points->len > 2 && is_at_corner (self, 0, at, snap);
  LuVec corner = closes ? lu_sketch_get_point (self->sketch, 0) : lu_snap_point (snap, at);

  if (points->len > 0 && is_at_corner (self, points->len - 1, at, snap))
    return points->len > 1;
  if (!closes || form == LU_FORM_LINE)
    g_array_append_val (points, corner);
  return closes || form == LU_FORM_SPOT;
}

void
lu_pen_drag (LuPen *self, LuVec at)
{
  GArray *trace = self->trace;

  if (trace->len == 0 || lu_vec_distance (g_array_index (trace, LuVec, trace->len - 1), at) > 0)
    g_array_append_val (trace, at);
}

/* The point that lies farthest from the line through those @kept, if it is more than @gap. */
static guint
find_stray (GArray *trace, const guint8 *kept, double gap)
{
  const LuVec *points = &g_array_index (trace, LuVec, 0);
  guint stray = 0;

  for (guint from = 0, to = 1; to < trace->len; from = kept[to] ? to : from, to++)
    for (guint i = from + 1; kept[to] && i < to; i++)
      {
        double off =
            lu_vec_distance (points[i], lu_segment_nearest (points[from], points[to], points[i]));

        stray = off > gap ? i : stray;
        gap = MAX (gap, off);
      }
  return stray;
}

/* After Douglas and Peucker. With no more than its ends, it is a plain line or rectangle. */
static void
add_trace (LuSketch *sketch, GArray *trace, guint most, const LuSnap *snap)
{
  g_autofree guint8 *kept = g_new0 (guint8, trace->len);
  guint stray = 0;

  kept[0] = lu_sketch_get_form (sketch) != LU_FORM_SPOT;
  kept[trace->len - 1] = TRUE;
  for (guint n = 2; n < most && (stray = find_stray (trace, kept, WAVER * snap->pixel)) > 0; n++)
    kept[stray] = TRUE;
  for (guint i = 0; i < trace->len; i++)
    if (kept[i])
      g_array_append_vals (sketch->points,
                           (LuVec[]){ lu_snap_point (snap, g_array_index (trace, LuVec, i)) }, 1);
  lu_sketch_drop_point_near_neighbour (sketch, sketch->points->len - 1, WAVER * snap->pixel);
}

static LuSketch *
dup_named (const LuPen *self, const LuTable *table)
{
  LuSketch *sketch = lu_sketch_copy (self->sketch);

  if (sketch->name[0] == '\0')
    sketch->name = lu_country_get_free_name (table->country, sketch->kind);
  return sketch;
}

LuSketch *
lu_pen_dup_sketch (const LuPen *self, const LuVec *next, const LuSnap *snap, const LuTable *table)
{
  LuSketch *sketch = dup_named (self, table);

  if (self->trace->len > 0)
    add_trace (sketch, self->trace, self->freehand ? MAX_FREEHAND_POINTS : 2, snap);
  else if (next != NULL)
    g_array_append_vals (sketch->points, (LuVec[]){ lu_snap_point (snap, *next) }, 1);
  lu_sketch_square (sketch);
  return sketch;
}

LuSketch *
lu_pen_dup_stamp (const LuPen *self, LuVec centre, const LuSnap *snap, const LuTable *table)
{
  LuSketch *sketch = dup_named (self, table);
  LuVec half = lu_vec_scale (kinds[sketch->kind].size,
                             lu_unit_is_of_map (table->unit) ? MAP_SIZES / 2 : 0.5);
  LuVec ends[] = { lu_snap_point (snap, lu_vec_sub (centre, half)),
                   lu_snap_point (snap, lu_vec_add (centre, half)) };

  g_array_append_vals (sketch->points, ends, lu_sketch_get_form (sketch) == LU_FORM_SPOT ? 1 : 2);
  lu_sketch_square (sketch);
  return sketch;
}
