#include "measure/lu-intricacy.h"

#include "base/lu-shape.h"

#define MOST_POINTS_IN_ALL 20000
#define MOST_KNOTS 100
#define MOST_CORNERS 1500
#define CORNERS_AT_A_CROSSING 4

/* A string costs the square of the number of corners. */
#define MOST_STRING_COST 5e8

typedef struct
{
  LuVec a, b;
} Stroke;

static void
add_strokes (GArray *strokes, const LuFeature *feature)
{
  LuForm form = lu_feature_traits[feature->kind].form;
  guint count = feature->points->len;
  const LuPoint *points = &g_array_index (feature->points, LuPoint, 0);
  LuPoint last = points[count - 1];
  LuPoint box[] = { points[0], { last.x, points[0].y }, last, { points[0].x, last.y } };

  if (form == LU_FORM_AREA && count == 2)
    {
      points = box;
      count = G_N_ELEMENTS (box);
    }
  for (guint i = form == LU_FORM_AREA ? 0 : 1; i < count; i++)
    {
      Stroke stroke = { lu_vec_from_point (points[i > 0 ? i - 1 : count - 1]),
                        lu_vec_from_point (points[i]) };

      if (lu_vec_distance (stroke.a, stroke.b) > 0)
        g_array_append_val (strokes, stroke);
    }
}

static gboolean
cross (const Stroke *one, const Stroke *other)
{
  return lu_segments_meet (one->a, one->b, other->a, other->b)
         && lu_vec_distance (one->a, other->b) > 0 && lu_vec_distance (one->b, other->a) > 0;
}

static guint
count_crossings (GArray *strokes)
{
  guint count = 0;

  for (guint i = 0; i < strokes->len; i++)
    for (guint j = 0; j < i; j++)
      count += cross (&g_array_index (strokes, Stroke, i), &g_array_index (strokes, Stroke, j));
  return count;
}

static gboolean
check_outline (const LuFeature *feature, GError **error)
{
  g_autoptr (GArray) strokes = lu_array_new (Stroke);

  if (!lu_points_check_count (feature->points->len, error))
    return FALSE;
  add_strokes (strokes, feature);
  return count_crossings (strokes) <= MOST_KNOTS
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                     _ ("The outline of “%s” crosses itself more than %d times"), feature->name,
                     MOST_KNOTS);
}

static gboolean
shapes_strings (const LuFeature *feature)
{
  return lu_feature_traits[feature->kind].barrier || lu_feature_traits[feature->kind].crossing;
}

/* A line has corners on both its sides. */
static gboolean
check_barriers (const LuCountry *self, GError **error)
{
  g_autoptr (GArray) strokes = lu_array_new (Stroke);
  guint corners = 0;

  LU_FOREACH (const LuFeature, feature, self->features)
    {
      const LuFeatureTraits *traits = &lu_feature_traits[feature->kind];

      if (!shapes_strings (feature))
        continue;
      corners += MAX (feature->points->len * (traits->form == LU_FORM_LINE ? 2 : 1), 4);
      add_strokes (strokes, feature);
    }
  return (corners <= MOST_CORNERS
          && corners + CORNERS_AT_A_CROSSING * count_crossings (strokes) <= MOST_CORNERS)
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                     _ ("Houses, walls and water can have at most %d corners in all"),
                     MOST_CORNERS);
}

gboolean
lu_country_check_intricacy (const LuCountry *self, GError **error)
{
  const LuFeature *latest = &g_array_index (self->features, LuFeature, self->features->len - 1);
  gsize points = 0;

  LU_FOREACH (const LuFeature, feature, self->features)
    points += feature->points->len;
  if (points > MOST_POINTS_IN_ALL)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A country can have at most %d points in all"),
                    MOST_POINTS_IN_ALL);
  return check_outline (latest, error)
         && (!shapes_strings (latest) || check_barriers (self, error));
}

gboolean
lu_ground_check_strings (const LuGround *self, guint n_men, guint each, GError **error)
{
  double most = floor (MOST_STRING_COST / (each * pow (self->corners->len + 1, 2)));

  return n_men <= MAX (most, 1)
         || LU_FAIL (
             error, LU_ERROR_IMPOSSIBLE,
             _ ("Among so many houses, walls and waters, one order can move at most %.0f men"),
             MAX (most, 1));
}
