#include "orders/lu-where.h"

#include "base/lu-text.h"

/* Inches by which a real tape may miss: readings that fall this short of meeting still meet, and
 * a point this far off the field is on it. */
#define TAPE_SLACK 0.25

/* Inches to which one reading is good, and the most that is ever put down to a pair. */
#define READING_ERROR 0.125
#define WORST_ERROR 3.0

/* Inches: beyond any piece. */
#define FAR_OFF 1e4

gboolean
lu_table_find_mark (const LuTable *table, const char *name, LuVec *at, GError **error)
{
  static const char *const corner_words[] = { "A", "B", "C", "D", NULL };
  LuVec size = lu_country_size (table->country);
  LuVec corners[] = { { 0, 0 }, { size.x, 0 }, size, { 0, size.y } };
  const LuFeature *mark = lu_country_find (table->country, name);
  const LuPiece *piece = lu_table_find (table, name);
  int corner = lu_word_find (corner_words, name);

  if (mark != NULL && lu_feature_traits[mark->kind].form == LU_FORM_SPOT)
    *at = lu_vec_from_point (g_array_index (mark->points, LuPoint, 0));
  else if (corner >= 0)
    *at = corners[corner];
  else if (piece != NULL && lu_piece_is_mirrored (piece))
    *at = lu_piece_centre (piece);
  else
    return LU_FAIL (error, LU_ERROR_NAME, _ ("There is no corner or mark called “%s”"), name);
  return TRUE;
}

static guint
keep_on_field (LuVec size, LuVec places[2])
{
  guint count = 0;

  for (guint i = 0; i < 2; i++)
    {
      LuVec inside = { CLAMP (places[i].x, 0, size.x), CLAMP (places[i].y, 0, size.y) };

      if (MAX (fabs (inside.x - places[i].x), fabs (inside.y - places[i].y)) <= TAPE_SLACK)
        places[count++] = inside;
    }
  if (count < 2 || lu_vec_distance (places[0], places[1]) > 2 * TAPE_SLACK)
    return count;
  places[0] = lu_vec_mix (places[0], places[1], 0.5);
  return 1;
}

static gboolean
meet (const LuWhere *self, const LuTable *table, LuVec places[2], GError **error)
{
  LuVec readings = lu_vec_from_point (self->point);
  LuVec a, b, along, foot;
  double apart, ahead, aside;

  if (!lu_table_find_mark (table, self->marks[0], &a, error)
      || !lu_table_find_mark (table, self->marks[1], &b, error))
    return FALSE;

  apart = lu_vec_distance (a, b);
  if (apart == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("Tape readings need two different marks"));
  if (readings.x < 0 || readings.y < 0 || readings.x + readings.y < apart - TAPE_SLACK
      || fabs (readings.x - readings.y) > apart + TAPE_SLACK)
    {
      g_autofree char *length = lu_length_format (apart, table->unit);

      return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                      _ ("The tape readings from %s and %s cannot meet: those are %s apart"),
                      self->marks[0], self->marks[1], length);
    }

  along = lu_vec_unit (lu_vec_sub (b, a));
  ahead = (readings.x * readings.x - readings.y * readings.y + apart * apart) / (2 * apart);
  aside = sqrt (MAX (readings.x * readings.x - ahead * ahead, 0));
  foot = lu_vec_step (a, along, ahead);
  places[0] = lu_vec_step (foot, lu_vec_right (along), -aside);
  places[1] = lu_vec_step (foot, lu_vec_right (along), aside);
  return TRUE;
}

guint
lu_where_list_places (const LuWhere *self, const LuTable *table, LuVec places[2], GError **error)
{
  guint count;

  if (!meet (self, table, places, error))
    return 0;
  count = keep_on_field (lu_country_size (table->country), places);
  if (count == 0)
    lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("The tape readings meet off the field"));
  return count;
}

static gboolean
choose_place (const LuWhere *self, const LuTable *table, LuVec places[2], GError **error)
{
  LuVec mark = lu_vec_mix (places[0], places[1], 0.5);
  double lead;

  if (self->nearer != NULL && !lu_table_find_mark (table, self->nearer, &mark, error))
    return FALSE;
  lead = lu_vec_distance (places[0], mark) - lu_vec_distance (places[1], mark);
  if (fabs (lead) <= TAPE_SLACK)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The tape readings fit two places; add “nearer” and a corner or mark that "
                       "is nearer the right one"));
  places[0] = places[lead > 0];
  return TRUE;
}

/* Tapes that cross at a fine angle fix a place badly. */
static LuLength
get_tape_error (const LuWhere *self, const LuTable *table, LuVec place)
{
  LuVec tapes[2];
  double error = 0;

  for (guint i = 0; i < 2; i++)
    {
      const LuPiece *piece = lu_table_find (table, self->marks[i]);
      LuVec mark = place;

      lu_table_find_mark (table, self->marks[i], &mark, NULL);
      tapes[i] = lu_vec_unit (lu_vec_sub (place, mark));
      error = hypot (error, READING_ERROR);
      if (piece != NULL && lu_point_equal (piece->at, lu_point_from_vec (mark)))
        error = hypot (error, lu_inches (piece->error));
    }
  error /= MAX (fabs (lu_vec_cross (tapes[0], tapes[1])), error / WORST_ERROR);
  return lu_length_from_inches (round (error * 100) / 100);
}

static gboolean
resolve_tape (const LuWhere *self, const LuTable *table, LuFix *fix, GError **error)
{
  LuVec places[2];
  guint count = lu_where_list_places (self, table, places, error);

  if (count == 0 || (count == 2 && !choose_place (self, table, places, error)))
    return FALSE;
  fix->point = lu_point_from_vec (places[0]);
  fix->error = get_tape_error (self, table, places[0]);
  return TRUE;
}

/* LW-1: from the piece's outline. */
static gboolean
resolve_distance (const LuWhere *self, const LuTable *table, LuFix *fix, GError **error)
{
  const LuPiece *piece = lu_table_find (table, self->piece);
  LuOutline outline;
  LuVec edge;

  if (piece == NULL || !lu_piece_is_mirrored (piece))
    return LU_FAIL (error, LU_ERROR_NAME,
                    _ ("There is no mirrored piece called “%s” to measure from"), self->piece);
  if (self->point.x < 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A distance from a piece cannot be negative"));

  outline = lu_piece_outline (piece, &table->figures);
  fix->away =
      lu_vec_from_heading (lu_side_forward (piece->side) + (int) self->bearing * 90 * LU_DEGREE);
  edge = lu_outline_nearest (&outline, lu_vec_step (outline.centre, fix->away, FAR_OFF));
  fix->point = lu_point_from_vec (lu_vec_step (
      outline.centre, fix->away,
      lu_vec_dot (lu_vec_sub (edge, outline.centre), fix->away) + lu_inches (self->point.x)));
  fix->error = MAX (piece->error, lu_length_from_inches (READING_ERROR));
  return TRUE;
}

gboolean
lu_where_resolve (const LuWhere *self, const LuTable *table, LuFix *fix, GError **error)
{
  *fix = (LuFix){ self->point };
  if (self->piece != NULL)
    return resolve_distance (self, table, fix, error);
  return self->marks[0] == NULL || resolve_tape (self, table, fix, error);
}
