/* The floor and what is built on it, which may change at any time. */
#include "base/lu-text.h"
#include "measure/lu-ground.h"
#include "measure/lu-intricacy.h"
#include "rules/lu-common.h"

/* The house, wall, tree or water that @piece stands in, or NULL. */
static const LuFeature *
find_obstacle (const LuTable *table, const LuPiece *piece)
{
  const LuGround *ground = lu_ground_get (table);
  LuOutline outline = lu_piece_outline (piece, &table->figures);
  const LuFeature *barrier = lu_ground_find_barrier (ground, outline.centre);
  double gap = 0;

  return barrier != NULL ? barrier : lu_ground_find_solid (ground, &outline, LU_TOLERANCE, &gap);
}

/* No fault, since the floor is the truth: it may be the men who are mirrored wrongly. */
static void
note_buried (LuHearing *hearing)
{
  const LuPiece *first = NULL;
  guint count = 0;

  LU_FOREACH (const LuPiece, piece, hearing->table->pieces)
    if (lu_piece_is_mirrored (piece) && find_obstacle (hearing->table, piece) != NULL
        && find_obstacle (hearing->before, piece) == NULL && count++ == 0)
      first = piece;
  if (count == 1)
    lu_hearing_note (hearing, _ ("“%s” is now on top of “%s”. Move one or the other."),
                     find_obstacle (hearing->table, first)->name, first->name);
  else if (count > 1)
    lu_hearing_note (hearing,
                     ngettext ("“%s” is now on top of %u piece. Move it, or correct the piece.",
                               "“%s” is now on top of %u pieces. Move it, or correct their places.",
                               count),
                     find_obstacle (hearing->table, first)->name, count);
}

static gboolean
lies_beyond (const LuTable *table, const LuPiece *piece)
{
  return piece->at.x > table->country->width || piece->at.y > table->country->depth;
}

static void
note_stranded (LuHearing *hearing)
{
  guint count = 0;

  LU_FOREACH (const LuPiece, piece, hearing->table->pieces)
    count += lu_piece_is_mirrored (piece) && lies_beyond (hearing->table, piece)
             && !lies_beyond (hearing->before, piece);
  if (count > 0)
    lu_hearing_note (hearing,
                     ngettext ("%u piece now stands beyond the edge of the floor.",
                               "%u pieces now stand beyond the edge of the floor.", count),
                     count);
}

gboolean
lu_judge_floor (LuHearing *hearing, GError **error)
{
  LuPoint size = hearing->order->at.point;

  if (!lu_country_check_size (size, error))
    return FALSE;
  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_FLOOR, .at = size });
  note_stranded (hearing);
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

static gboolean
build (LuHearing *hearing, const LuFeature *feature, GError **error)
{
  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_FEATURE, .feature = *feature });
  if (!lu_country_check_intricacy (hearing->table->country, error))
    return FALSE;
  note_buried (hearing);
  return TRUE;
}

gboolean
lu_judge_feature (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  LuFeatureKind kind = lu_word_find (lu_feature_words, order->kind->verb);
  g_autoptr (GArray) points = lu_array_new (LuPoint);
  LuFeature feature = lu_feature_get_standard (kind, hearing->table->unit);

  if (!lu_feature_suits (kind, hearing->table->unit))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” is not an order of these rules"),
                    order->kind->verb);
  feature.name = g_intern_string (order->name);
  feature.points = points;

  if (!lu_event_check_room (&(LuEvent){ LU_EVENT_FEATURE }, hearing->table, error)
      || !check_name (hearing, order->name, NULL, error) || !shape (hearing, &feature, error))
    return FALSE;
  return build (hearing, &feature, error);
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

  if (feature == NULL)
    return FALSE;
  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_CLEAR, .text = feature->name });
  note_buried (hearing);
  return TRUE;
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
      (LuFeature){ old->kind,   order->other != NULL ? g_intern_string (order->other) : old->name,
                   points,      old->width,
                   old->height, old->heavy };
  if (!shape (hearing, &feature, error))
    return FALSE;
  if (angle != 0)
    turn (&feature, angle);
  LU_FOREACH (LuPoint, point, points)
    *point = lu_point_add (*point, order->by.point);

  lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_CLEAR, .text = old->name });
  return build (hearing, &feature, error);
}
