#include "io/lu-fields.h"

#include "base/lu-text.h"

#define MAX_SHOWN_CHARACTERS 60

static void
append_point (GString *text, LuPoint point)
{
  g_autofree char *x = lu_length_to_string (point.x, LU_UNIT_INCH);
  g_autofree char *y = lu_length_to_string (point.y, LU_UNIT_INCH);

  g_string_append_printf (text, "%s%s,%s", text->len > 0 ? " " : "", x, y);
}

static char *
points_to_string (const LuPoint *points, guint n_points)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_points; i++)
    append_point (text, points[i]);
  return g_string_free (text, FALSE);
}

char *
lu_field_to_string (const LuField *field, gconstpointer record)
{
  gconstpointer member = G_STRUCT_MEMBER_P (record, field->offset);
  const GArray *const *points = member;
  const LuLength *length = member;
  const int *number = member;

  switch (field->type)
    {
    case LU_FIELD_TEXT:
      return g_strdup (*(const char *const *) member);
    case LU_FIELD_WORD:
      return field->optional && *number == 0 ? NULL : g_strdup (field->words[*number]);
    case LU_FIELD_FLAG:
      return *number ? g_strdup ("yes") : NULL;
    case LU_FIELD_COUNT:
      return field->optional && *number == 0 ? NULL : g_strdup_printf ("%d", *number);
    case LU_FIELD_REAL:
      return field->optional && *(const double *) member == 0
                 ? NULL
                 : lu_real_to_string (*(const double *) member);
    case LU_FIELD_LENGTH:
      return field->optional && *length == 0 ? NULL : lu_length_to_string (*length, LU_UNIT_INCH);
    case LU_FIELD_POINT:
      return lu_point_exists (*(const LuPoint *) member) ? points_to_string (member, 1) : NULL;
    case LU_FIELD_POINTS:
      return *points != NULL
                 ? points_to_string ((const LuPoint *) (gpointer) (*points)->data, (*points)->len)
                 : NULL;
    case LU_FIELD_HEADING:
      return lu_real_to_string ((double) *number / LU_DEGREE);
    default:
      g_return_val_if_reached (NULL);
    }
}

static gboolean
parse_length (const char *text, LuLength *length)
{
  double inches = 0;

  if (!lu_real_parse (text, &inches) || fabs (inches) > lu_inches (LU_LENGTH_MAX))
    return FALSE;
  *length = lu_length_from_inches (inches);
  return TRUE;
}

static gboolean
parse_point (const char *text, LuPoint *point)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);

  return g_strv_length (parts) == 2 && parse_length (parts[0], &point->x)
         && parse_length (parts[1], &point->y);
}

static gboolean
parse_points (const char *text, GArray **points)
{
  g_auto (GStrv) parts = g_strsplit (text, " ", -1);

  *points = lu_array_new (LuPoint);
  for (char **part = parts; *part != NULL; part++)
    {
      LuPoint point;

      if (**part == '\0')
        continue;
      if ((*points)->len == LU_MOST_POINTS || !parse_point (*part, &point))
        return FALSE;
      g_array_append_val (*points, point);
    }
  return TRUE;
}

static gboolean
parse_member (const LuField *field, const char *text, gpointer member)
{
  int *number = member;
  guint64 count = 0;
  double real = 0;

  switch (field->type)
    {
    case LU_FIELD_TEXT:
      *(const char **) member = g_intern_string (text);
      return *text != '\0';
    case LU_FIELD_WORD:
      *number = lu_word_find (field->words, text);
      return *number >= 0;
    case LU_FIELD_FLAG:
      *number = g_str_equal (text, "yes");
      return *number || g_str_equal (text, "no");
    case LU_FIELD_COUNT:
      if (!g_ascii_string_to_unsigned (text, 10, 0, LU_MOST_COUNT, &count, NULL))
        return FALSE;
      *number = (int) count;
      return TRUE;
    case LU_FIELD_REAL:
      return lu_real_parse (text, member);
    case LU_FIELD_LENGTH:
      return parse_length (text, member);
    case LU_FIELD_POINT:
      return parse_point (text, member);
    case LU_FIELD_POINTS:
      return parse_points (text, member);
    case LU_FIELD_HEADING:
      if (!lu_real_parse (text, &real) || real < 0 || real > 360)
        return FALSE;
      *number = (int) lround (real * LU_DEGREE);
      return TRUE;
    default:
      g_return_val_if_reached (FALSE);
    }
}

gboolean
lu_field_refuse (const char *name, const char *text, GError **error)
{
  g_autofree char *shown = lu_text_shorten (text, MAX_SHOWN_CHARACTERS);

  return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The attribute “%s” cannot be “%s”"), name, shown);
}

gboolean
lu_field_parse (const LuField *field, const char *text, gpointer record, GError **error)
{
  gpointer member = G_STRUCT_MEMBER_P (record, field->offset);

  if (text != NULL)
    return parse_member (field, text, member) || lu_field_refuse (field->name, text, error);
  if (field->type == LU_FIELD_POINT)
    *(LuPoint *) member = LU_NOWHERE;
  return field->optional
         || LU_FAIL (error, LU_ERROR_SYNTAX, _ ("The attribute “%s” is missing"), field->name);
}
