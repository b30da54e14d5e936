/* Stored lengths, and their spellings. Measuring is done in doubles, in inches. */
#pragma once

#include "base/lu-base.h"

/* 254,000 to the inch, which is exact for sixteenths and for millimetres. */
typedef gint64 LuLength;

#define LU_INCH G_GINT64_CONSTANT (254000)
#define LU_LENGTH_MAX (10000000 * LU_INCH)

/* LW-1: a limit includes itself, to a thousandth of an inch. */
#define LU_TOLERANCE 0.001

typedef enum
{
  LU_UNIT_INCH,
  LU_UNIT_CENTIMETRE,
  LU_UNIT_YARD,
  LU_UNIT_METRE,
} LuUnit;

extern const char *const lu_unit_words[];

/* In inches. */
#define LU_YARD 36.0

/* Whether lengths are those of real country, as on a map, and not of a floor. */
static inline gboolean
lu_unit_is_of_map (LuUnit unit)
{
  return unit >= LU_UNIT_YARD;
}

/* In inches. */
double lu_unit_get_size (LuUnit unit);

static inline double
lu_inches (LuLength length)
{
  return (double) length / LU_INCH;
}

static inline LuLength
lu_length_from_inches (double inches)
{
  return llround (inches * LU_INCH);
}

static inline gboolean
lu_within (double inches, double limit)
{
  return inches <= limit + LU_TOLERANCE + 1e-9;
}

/* Reads 18, 18in, 18", 1.5ft, 1 ft 6 in, 1'6", 5-1/2, 5½, 45,5cm and the like, in any locale.
 * A bare number is in @unit. */
gboolean lu_length_parse (const char *text, LuUnit unit, LuLength *length, GError **error);

/* For files and orders: the shortest bare number of @unit that reads back as @length. */
char *lu_length_to_string (LuLength length, LuUnit unit);

/* For people: "9.65 in". */
char *lu_length_format (double inches, LuUnit unit);

/* Likewise, with as many decimals as it takes to look different from @limit. */
char *lu_length_format_beside (double inches, double limit, LuUnit unit);

/* Likewise, but a whole number of feet is given in feet. */
char *lu_length_format_long (double inches, LuUnit unit);

/* Likewise, to the nearest whole unit. */
char *lu_length_format_rough (double inches, LuUnit unit);
