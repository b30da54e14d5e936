/* Turning two tape readings into a point. */
#include "base/lu-text.h"
#include "orders/lu-order.h"

/* Inches by which a real tape may miss: readings that fall this short of meeting still meet, and
 * a point this far off the field is on it. */
#define TAPE_SLACK 0.25

static gboolean
find_mark (const LuCountry *country, const char *name, LuVec *at, GError **error)
{
  static const char *const corner_words[] = { "A", "B", "C", "D", NULL };
  LuVec size = lu_country_size (country);
  LuVec corners[] = { { 0, 0 }, { size.x, 0 }, size, { 0, size.y } };
  const LuFeature *mark = lu_country_find (country, name);
  int corner = lu_word_find (corner_words, name);

  if (mark != NULL && lu_feature_traits[mark->kind].form == LU_FORM_SPOT)
    *at = lu_vec_from_point (g_array_index (mark->points, LuPoint, 0));
  else if (corner >= 0)
    *at = corners[corner];
  else
    return LU_FAIL (error, LU_ERROR_NAME, _ ("There is no corner or mark called “%s”"), name);
  return TRUE;
}

static gboolean
is_on_field (const LuCountry *country, LuVec point)
{
  LuVec size = lu_country_size (country);

  return point.x >= -TAPE_SLACK && point.y >= -TAPE_SLACK && point.x <= size.x + TAPE_SLACK
         && point.y <= size.y + TAPE_SLACK;
}

static gboolean
choose_place (const LuCountry *country, LuVec left, LuVec right, LuPoint *point, GError **error)
{
  gboolean left_fits = is_on_field (country, left);
  gboolean right_fits = is_on_field (country, right);

  if (!left_fits && !right_fits)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The tape readings meet off the field"));
  if (left_fits && right_fits && lu_vec_distance (left, right) > 2 * TAPE_SLACK)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The tape readings fit two places; take them from two marks on one edge"));

  *point =
      lu_point_from_vec (lu_vec_mix (left_fits ? left : right, right_fits ? right : left, 0.5));
  point->x = CLAMP (point->x, 0, country->width);
  point->y = CLAMP (point->y, 0, country->depth);
  return TRUE;
}

gboolean
lu_where_resolve (const LuWhere *self, const LuCountry *country, LuPoint *point, GError **error)
{
  LuVec readings = lu_vec_from_point (self->point);
  LuVec a, b, along, foot;
  double apart, ahead, aside;

  *point = self->point;
  if (self->marks[0] == NULL)
    return TRUE;
  if (!find_mark (country, self->marks[0], &a, error)
      || !find_mark (country, self->marks[1], &b, error))
    return FALSE;

  apart = lu_vec_distance (a, b);
  if (apart == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("Tape readings need two different marks"));
  if (readings.x < 0 || readings.y < 0 || readings.x + readings.y < apart - TAPE_SLACK
      || fabs (readings.x - readings.y) > apart + TAPE_SLACK)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The tape readings from %s and %s cannot meet"),
                    self->marks[0], self->marks[1]);

  along = lu_vec_unit (lu_vec_sub (b, a));
  ahead = (readings.x * readings.x - readings.y * readings.y + apart * apart) / (2 * apart);
  aside = sqrt (MAX (readings.x * readings.x - ahead * ahead, 0));
  foot = lu_vec_step (a, along, ahead);
  return choose_place (country, lu_vec_step (foot, lu_vec_right (along), -aside),
                       lu_vec_step (foot, lu_vec_right (along), aside), point, error);
}
