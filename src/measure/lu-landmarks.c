#include "measure/lu-landmarks.h"

#include "base/lu-text.h"
#include "measure/lu-ground.h"

/* Inches that the last station of an edge leaves before the corner. */
#define LEAST_GAP 12.0

static const char *const corner_names[] = { "A", "B", "C", "D" };

/* Each is measured from its corner nearer to A. */
static const int edges[][2] = { { 0, 1 }, { 1, 2 }, { 3, 2 }, { 0, 3 } };

static void
add_edges (GArray *landmarks, LuVec size)
{
  LuVec corners[] = { { 0, 0 }, { size.x, 0 }, size, { 0, size.y } };

  for (int i = 0; i < 4; i++)
    g_array_append_vals (
        landmarks,
        &(LuLandmark){ LU_LANDMARK_CORNER, g_intern_string (corner_names[i]), corners[i], i }, 1);
  for (int edge = 0; edge < 4; edge++)
    {
      const int *ends = edges[edge];
      LuVec along = lu_vec_sub (corners[ends[1]], corners[ends[0]]);

      for (int i = 1;
           i <= LU_MOST_STATIONS && i * LU_STATION_GAP + LEAST_GAP <= lu_vec_length (along); i++)
        {
          g_autofree char *name =
              g_strdup_printf ("%s%s%d", corner_names[ends[0]], corner_names[ends[1]], i);
          LuLandmark station = { LU_LANDMARK_STATION, g_intern_string (name),
                                 lu_vec_step (corners[ends[0]], lu_vec_unit (along),
                                              i * LU_STATION_GAP),
                                 3 + edge * LU_MOST_STATIONS + i };

          g_array_append_val (landmarks, station);
        }
    }
}

static void
add_feature (GArray *landmarks, const LuFeature *feature, const LuGround *ground)
{
  g_autoptr (GArray) points = g_array_copy (feature->points);
  const LuPoint *given = &g_array_index (feature->points, LuPoint, 0);

  if (lu_feature_traits[feature->kind].form == LU_FORM_AREA && points->len == 2)
    g_array_append_vals (points,
                         (LuPoint[]){ { given[0].x, given[1].y }, { given[1].x, given[0].y } }, 2);
  LU_FOREACH (const LuPoint, point, points)
    if (lu_ground_get_height (ground, lu_vec_from_point (*point)) == 0)
      g_array_append_vals (
          landmarks,
          &(LuLandmark){ LU_LANDMARK_FEATURE, feature->name, lu_vec_from_point (*point) }, 1);
}

GArray *
lu_table_list_landmarks (const LuTable *table)
{
  GArray *landmarks = lu_array_new (LuLandmark);

  add_edges (landmarks, lu_country_size (table->country));
  LU_FOREACH (const LuFeature, feature, table->country->features)
    if (feature->kind == LU_FEATURE_MARK)
      g_array_append_vals (
          landmarks,
          &(LuLandmark){ LU_LANDMARK_MARK, feature->name,
                         lu_vec_from_point (g_array_index (feature->points, LuPoint, 0)) },
          1);
  LU_FOREACH (const LuFeature, feature, table->country->features)
    if (lu_feature_traits[feature->kind].solid || feature->kind == LU_FEATURE_BRIDGE)
      add_feature (landmarks, feature, lu_ground_get (table));
  return landmarks;
}

static char *
describe_station (const LuLandmark *self, LuUnit unit)
{
  const int *ends = edges[(self->number - 4) / LU_MOST_STATIONS];
  g_autofree char *length =
      lu_length_format_long (((self->number - 4) % LU_MOST_STATIONS + 1) * LU_STATION_GAP, unit);

  return lu_text_fill (_ ("{length} from {corner} towards {other}"), "length", length, "corner",
                       corner_names[ends[0]], "other", corner_names[ends[1]], NULL);
}

char *
lu_landmark_describe (const LuLandmark *self, const LuTable *table)
{
  g_autofree char *x = lu_length_format (self->at.x, table->unit);
  g_autofree char *y = lu_length_format (self->at.y, table->unit);

  if (self->kind == LU_LANDMARK_STATION)
    return describe_station (self, table->unit);
  if (self->kind != LU_LANDMARK_CORNER)
    return lu_text_fill (_ ("{name}, {x} across and {y} up"), "name", self->name, "x", x, "y", y,
                         NULL);
  return lu_text_fill (
      self->number % 2 == 0 ? _ ("Corner {name}, on {side}’s left")
                            : _ ("Corner {name}, on {side}’s right"),
      "name", self->name, "side",
      lu_table_get_side_name (table, self->number < 2 ? LU_SIDE_RED : LU_SIDE_BLUE), NULL);
}
