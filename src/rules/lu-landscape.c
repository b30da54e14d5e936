/* The floor and what is built on it, which may change at any time. */
#include "base/lu-text.h"
#include "rules/lu-common.h"

gboolean
lu_judge_floor (LuHearing *hearing, GError **error)
{
  LuPoint size = hearing->order->at.point;

  if (!lu_country_check_size (size, error))
    return FALSE;
  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_FLOOR, .at = size });
  return TRUE;
}

static gboolean
check_name (const LuHearing *hearing, const char *name, const LuFeature *own, GError **error)
{
  const LuFeature *other = lu_country_find (hearing->table->country, name);

  return other == NULL || other == own
         || LU_FAIL (error, LU_ERROR_NAME, _ ("The country already has something called “%s”"),
                     name);
}

/* Takes the order's points and sizes, where it has any. */
static gboolean
shape (LuHearing *hearing, LuFeature *feature, GError **error)
{
  const LuOrder *order = hearing->order;

  feature->width = order->width != LU_NOT_GIVEN ? order->width : feature->width;
  feature->height = order->height != LU_NOT_GIVEN ? order->height : feature->height;
  if (order->points != NULL)
    g_array_set_size (feature->points, order->points->len);
  for (guint i = 0; order->points != NULL && i < order->points->len; i++)
    if (!lu_hearing_locate (hearing, &g_array_index (order->points, LuWhere, i),
                            &g_array_index (feature->points, LuPoint, i), error))
      return FALSE;
  return lu_feature_check (feature, error);
}

gboolean
lu_judge_feature (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  LuFeatureKind kind = lu_word_find (lu_feature_words, order->kind->verb);
  const LuFeatureTraits *traits = &lu_feature_traits[kind];
  g_autoptr (GArray) points = lu_array_new (LuPoint);
  LuFeature feature = { kind, g_intern_string (order->name), points,
                        lu_length_from_inches (traits->width),
                        lu_length_from_inches (traits->height) };

  if (!check_name (hearing, order->name, NULL, error) || !shape (hearing, &feature, error))
    return FALSE;
  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_FEATURE, .feature = feature });
  return TRUE;
}

static const LuFeature *
find_feature (const LuHearing *hearing, GError **error)
{
  const LuFeature *feature = lu_country_find (hearing->table->country, hearing->order->name);

  if (feature == NULL)
    lu_set_error (error, LU_ERROR_NAME, _ ("The country has nothing called “%s”"),
                  hearing->order->name);
  return feature;
}

gboolean
lu_judge_clear (LuHearing *hearing, GError **error)
{
  const LuFeature *feature = find_feature (hearing, error);

  if (feature != NULL)
    lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_CLEAR, .text = feature->name });
  return feature != NULL;
}

/* About the middle of its corners. */
static void
turn (LuFeature *feature, LuHeading angle)
{
  GArray *points = feature->points;
  LuVec middle = { 0, 0 };

  if (lu_feature_traits[feature->kind].form == LU_FORM_AREA && points->len == 2)
    {
      LuPoint a = g_array_index (points, LuPoint, 0);
      LuPoint c = g_array_index (points, LuPoint, 1);
      LuPoint corners[] = { a, { c.x, a.y }, c, { a.x, c.y } };

      g_array_append_vals (g_array_set_size (points, 0), corners, G_N_ELEMENTS (corners));
    }
  LU_FOREACH (const LuPoint, point, points)
    middle = lu_vec_step (middle, lu_vec_from_point (*point), 1.0 / points->len);
  LU_FOREACH (LuPoint, point, points)
    *point = lu_point_from_vec (lu_vec_turn_about (lu_vec_from_point (*point), middle, angle));
}

gboolean
lu_judge_alter (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  const LuFeature *old = find_feature (hearing, error);
  g_autoptr (GArray) points = old != NULL ? g_array_copy (old->points) : NULL;
  LuHeading angle = 0;
  LuFeature feature;

  if (old == NULL || !lu_read_angle (order->turn, &angle, error)
      || (order->other != NULL && !check_name (hearing, order->other, old, error)))
    return FALSE;
  feature =
      (LuFeature){ old->kind, order->other != NULL ? g_intern_string (order->other) : old->name,
                   points, old->width, old->height };
  if (!shape (hearing, &feature, error))
    return FALSE;
  if (angle != 0)
    turn (&feature, angle);
  LU_FOREACH (LuPoint, point, points)
    {
      *point = lu_point_add (*point, order->by.point);
      if (!lu_point_check (*point, error))
        return FALSE;
    }

  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_CLEAR, .text = old->name });
  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_FEATURE, .feature = feature });
  return TRUE;
}
