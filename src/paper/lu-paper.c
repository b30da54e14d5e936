#include "paper/lu-paper.h"

#include "base/lu-locale.h"
#include "base/lu-text.h"

#define MM(width, height)                                                                          \
  {                                                                                                \
    (width) * LU_POINTS_AN_INCH / 25.4, (height) *LU_POINTS_AN_INCH / 25.4                         \
  }
#define INCHES(width, height)                                                                      \
  {                                                                                                \
    (width) * LU_POINTS_AN_INCH, (height) *LU_POINTS_AN_INCH                                       \
  }

/* A printer that is out by more than this share has been told to scale, or has the wrong paper. */
#define MOST_CORRECTION 0.15

const LuPaper lu_papers[] = {
  { "a4", N_ ("A4"), "iso_a4", MM (210, 297) },
  { "letter", N_ ("US Letter"), "na_letter", INCHES (8.5, 11) },
  { "legal", N_ ("US Legal"), "na_legal", INCHES (8.5, 14) },
  { "tabloid", N_ ("Tabloid"), "na_ledger", INCHES (11, 17) },
  { "a5", N_ ("A5"), "iso_a5", MM (148, 210) },
  { "a3", N_ ("A3"), "iso_a3", MM (297, 420) },
  { "a2", N_ ("A2"), "iso_a2", MM (420, 594) },
  { "a1", N_ ("A1"), "iso_a1", MM (594, 841) },
  { "a0", N_ ("A0"), "iso_a0", MM (841, 1189) },
  { "ansi-c", N_ ("ANSI C"), "na_c", INCHES (17, 22) },
  { "ansi-d", N_ ("ANSI D"), "na_d", INCHES (22, 34) },
  { "ansi-e", N_ ("ANSI E"), "na_e", INCHES (34, 44) },
  { NULL },
};

const char *const lu_orientation_words[] = { "best", "portrait", "landscape", NULL };

const LuPaper *
lu_paper_get_default (void)
{
  for (const LuPaper *paper = lu_papers; paper->name != NULL; paper++)
    if (lround (paper->size.x / LU_POINTS_AN_INCH * 25.4) == lu_locale_get_paper_width ())
      return paper;
  return lu_papers;
}

const LuPaper *
lu_paper_find (const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const LuPaper *paper = lu_papers; paper->name != NULL; paper++)
    {
      if (g_ascii_strcasecmp (paper->name, name) == 0)
        return paper;
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", paper->name);
    }
  lu_set_error (error, LU_ERROR_NAME, _ ("There is no paper called “%s”; the sizes are %s"), name,
                names->str);
  return NULL;
}

LuVec
lu_paper_get_size (const LuPaper *self, LuOrientation orientation)
{
  return orientation == LU_ORIENTATION_LANDSCAPE ? (LuVec){ self->size.y, self->size.x }
                                                 : self->size;
}

double
lu_paper_get_ruler (const LuPaper *self, LuUnit unit)
{
  gboolean small = self->size.x < lu_papers[0].size.x;

  if (unit == LU_UNIT_INCH)
    return small ? 3 : 6;
  return (small ? 8 : 15) / 2.54;
}

gboolean
lu_correction_is_sound (LuVec correction)
{
  return fabs (correction.x - 1) <= MOST_CORRECTION && fabs (correction.y - 1) <= MOST_CORRECTION;
}

gboolean
lu_correction_amend (LuVec *correction, double ruler, LuVec measured, GError **error)
{
  LuVec amended = { correction->x * ruler / MAX (measured.x, LU_TOLERANCE),
                    correction->y * ruler / MAX (measured.y, LU_TOLERANCE) };

  if (!lu_correction_is_sound (amended))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("No printer is that far out. Check the readings, and that the sheet was "
                       "printed at its actual size on the right paper"));
  *correction = amended;
  return TRUE;
}
