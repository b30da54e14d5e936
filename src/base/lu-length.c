#include "base/lu-length.h"

#include "base/lu-text.h"

#define CENTIMETRE (LU_INCH * 100 / 254)
#define FOOT (12 * LU_INCH)
#define YARD (3 * FOOT)
#define METRE (100 * CENTIMETRE)

const char *const lu_unit_words[] = { "in", "cm", "yd", "m", NULL };

static const LuLength unit_sizes[] = { LU_INCH, CENTIMETRE, YARD, METRE };

/* Longer spellings stand before those that begin them. */
static const struct
{
  const char *text;
  LuLength size;
} suffixes[] = {
  { "inches", LU_INCH },   { "inch", LU_INCH },
  { "in", LU_INCH },       { "\"", LU_INCH },
  { "''", LU_INCH },       { "feet", FOOT },
  { "foot", FOOT },        { "ft", FOOT },
  { "'", FOOT },           { "yards", YARD },
  { "yard", YARD },        { "yds", YARD },
  { "yd", YARD },          { "miles", 1760 * YARD },
  { "mile", 1760 * YARD }, { "km", 1000 * METRE },
  { "metres", METRE },     { "meters", METRE },
  { "cm", CENTIMETRE },    { "mm", CENTIMETRE / 10 },
  { "m", METRE },
};

static const struct
{
  const char *text;
  double value;
} glyphs[] = {
  { "½", 0.5 },   { "¼", 0.25 },  { "¾", 0.75 },    { "⅛", 0.125 },   { "⅜", 0.375 },
  { "⅝", 0.625 }, { "⅞", 0.875 }, { "⅓", 1.0 / 3 }, { "⅔", 2.0 / 3 },
};

typedef struct
{
  const char *at;
  gboolean ambiguous;
} Reader;

double
lu_unit_get_size (LuUnit unit)
{
  return lu_inches (unit_sizes[unit]);
}

static gboolean
accept (Reader *reader, const char *text)
{
  gsize size = strlen (text);

  if (g_ascii_strncasecmp (reader->at, text, size) != 0)
    return FALSE;
  reader->at += size;
  return TRUE;
}

static void
skip_space (Reader *reader)
{
  while (accept (reader, " ") || accept (reader, "\t"))
    continue;
}

static int
read_digits (Reader *reader, double *value)
{
  int count = 0;

  for (*value = 0; g_ascii_isdigit (*reader->at); count++)
    *value = *value * 10 + (*reader->at++ - '0');
  return count;
}

static gboolean
read_fraction (Reader *reader, double *value)
{
  Reader ahead = *reader;
  double above = 0;
  double below = 0;

  for (guint i = 0; i < G_N_ELEMENTS (glyphs); i++)
    if (accept (reader, glyphs[i].text))
      {
        *value = glyphs[i].value;
        return TRUE;
      }

  if (!read_digits (&ahead, &above) || !accept (&ahead, "/") || !read_digits (&ahead, &below)
      || below == 0 || isinf (below))
    return FALSE;
  *value = above / below;
  *reader = ahead;
  return TRUE;
}

static gboolean
read_amount (Reader *reader, double *value)
{
  Reader ahead;
  double part = 0;
  int n_whole;

  if (read_fraction (reader, value))
    return TRUE;

  n_whole = read_digits (reader, value);
  if (*reader->at == '.' || *reader->at == ',')
    {
      gboolean comma = *reader->at++ == ',';
      int n_decimals = read_digits (reader, &part);

      /* 1,200 is twelve hundred to some and one and a fifth to others. */
      reader->ambiguous |= comma && n_decimals == 3 && *value != 0 && n_whole <= 3;
      *value += part / pow (10, n_decimals);
      return n_decimals > 0;
    }

  ahead = *reader;
  if (!accept (&ahead, "-"))
    skip_space (&ahead);
  if (n_whole > 0 && read_fraction (&ahead, &part))
    {
      *value += part;
      *reader = ahead;
    }
  return n_whole > 0;
}

static LuLength
read_suffix (Reader *reader, LuLength otherwise)
{
  skip_space (reader);
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (accept (reader, suffixes[i].text))
      {
        skip_space (reader);
        return suffixes[i].size;
      }
  return otherwise;
}

static gboolean
read_length (Reader *reader, LuUnit unit, double *total)
{
  double amount = 0;
  LuLength size;

  if (!read_amount (reader, &amount))
    return FALSE;
  size = read_suffix (reader, unit_sizes[unit]);
  *total = amount * (double) size;

  if (size == FOOT && *reader->at != '\0')
    {
      accept (reader, "-");
      if (!read_amount (reader, &amount) || read_suffix (reader, LU_INCH) != LU_INCH)
        return FALSE;
      *total += amount * LU_INCH;
    }
  return *reader->at == '\0';
}

/* The Swiss write twelve hundred as 1'200. */
static gboolean
has_apostrophe_for_thousands (const char *text)
{
  const char *mark = strchr (text, '\'');

  return mark != NULL && strspn (mark + 1, "0123456789") == 3;
}

gboolean
lu_length_parse (const char *text, LuUnit unit, LuLength *length, GError **error)
{
  g_autofree char *straight = lu_text_straighten (text);
  Reader reader = { straight, FALSE };
  double total = 0;
  gboolean negative;

  skip_space (&reader);
  negative = accept (&reader, "-");
  if (!negative)
    accept (&reader, "+");

  if (!read_length (&reader, unit, &total))
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” is not a length such as 18, 1ft6, 5½ or 45cm"),
                    text);
  if (reader.ambiguous)
    return LU_FAIL (
        error, LU_ERROR_SYNTAX,
        _ ("The comma in “%s” could mark thousands or decimals: leave it out, or use a point"),
        text);
  if (has_apostrophe_for_thousands (straight))
    return LU_FAIL (
        error, LU_ERROR_SYNTAX,
        _ ("The apostrophe in “%s” could mark thousands or feet: leave it out, or use “ft”"), text);
  if (!(total <= (double) LU_LENGTH_MAX))
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“%s” is too long for any field"), text);

  *length = llround (negative ? -total : total);
  return TRUE;
}

char *
lu_length_to_string (LuLength length, LuUnit unit)
{
  LuLength size = unit_sizes[unit];
  LuLength rest = ABS (length) % size;
  LuLength whole = ABS (length) / size;
  const char *sign = length < 0 ? "-" : "";
  LuLength scale = 10;

  if (rest == 0)
    return g_strdup_printf ("%s%" G_GINT64_FORMAT, sign, whole);

  /* Eight decimals are finer than a stored unit, so this ends. A number halfway between two units
   * will not do, as it could be read back as either. */
  for (int places = 1;; places++, scale *= 10)
    {
      LuLength decimals = (rest * scale + size / 2) / size;

      if (2 * ABS (decimals * size - rest * scale) < scale)
        return g_strdup_printf ("%s%" G_GINT64_FORMAT ".%0*" G_GINT64_FORMAT, sign, whole, places,
                                decimals);
    }
}

static char *
format_number (double inches, LuUnit unit, int places)
{
  double scale = pow (10, places);
  double value = round (inches * LU_INCH / (double) unit_sizes[unit] * scale) / scale;

  /* Adding zero turns a rounded -0 into 0. */
  return g_strdup_printf ("%.12g", value + 0.0);
}

char *
lu_length_format_beside (double inches, double limit, LuUnit unit)
{
  static const int usual_places[] = { 2, 1, 0, 0 };
  g_autofree char *number = NULL;

  for (int places = usual_places[unit] + (lu_unit_is_of_map (unit) && fabs (inches) < 10 * LU_YARD);
       places <= 4; places++)
    {
      g_autofree char *other = format_number (limit, unit, places);

      g_free (number);
      number = format_number (inches, unit, places);
      if (!g_str_equal (number, other) || fabs (inches - limit) <= LU_TOLERANCE)
        break;
    }

  if (unit == LU_UNIT_INCH)
    /* Translators: a length in inches. The space does not break. */
    return g_strdup_printf (_ ("%s in"), number);
  if (unit == LU_UNIT_YARD)
    /* Translators: a length in yards. The space does not break. */
    return g_strdup_printf (_ ("%s yd"), number);
  if (unit == LU_UNIT_METRE)
    /* Translators: a length in metres. The space does not break. */
    return g_strdup_printf (_ ("%s m"), number);
  /* Translators: a length in centimetres. The space does not break. */
  return g_strdup_printf (_ ("%s cm"), number);
}

char *
lu_length_format (double inches, LuUnit unit)
{
  return lu_length_format_beside (inches, 0, unit);
}

char *
lu_length_format_long (double inches, LuUnit unit)
{
  if (unit != LU_UNIT_INCH || inches < 12 || fmod (inches, 12) != 0)
    return lu_length_format (inches, unit);
  /* Translators: a length in feet. The space does not break. */
  return g_strdup_printf (_ ("%.0f ft"), inches / 12);
}

char *
lu_length_format_rough (double inches, LuUnit unit)
{
  double size = lu_unit_get_size (unit);

  return lu_length_format (round (inches / size) * size, unit);
}
