/* The unknowns are eight terms of the perspective and one of the lens. They are fitted by Gauss and
 * Newton's method, so that each mark's tip comes to lie on its point. */
#include "survey/lu-resection.h"

#include "base/lu-text.h"

#define N_TERMS 9
#define LENS (N_TERMS - 1)
#define STEPS 6
#define NUDGE 1e-6

/* Standard deviations: of a mark laid by a tape, in inches each way; of a tip as it is read, in
 * pixels; and of a phone's lens, which four marks alone cannot measure. */
#define LAYING 0.06
#define READING 0.5
#define LENS_DOUBT 0.015

/* Inches by which a mark may miss its point. */
#define MOST_MISFIT 1.0

/* How far the marks' tags may come out from square, on average, as a share of their side. */
#define MOST_SKEW 0.06

/* With fewer marks, there is no telling which of them is astray. */
#define LEAST_TO_DOUBT 6

typedef struct
{
  const LuTag *tag;
  const LuLandmark *point;
  double height;
} Mark;

/* The terms map the picture to the floor as seen from the middle of the marks: from there the
 * last term of the mapping cannot be nothing, and all are of a size. */
static LuVantage
apply_terms (const LuResection *self, const double *t)
{
  LuVantage vantage = self->vantage;
  LuMapping mapping = { { { t[0], t[1], t[2] }, { t[3], t[4], t[5] }, { t[6], t[7], 1 } } };

  vantage.to_floor = lu_mapping_compose (&self->frame, &mapping);
  vantage.lens = t[LENS];
  return vantage;
}

static void
start_terms (LuResection *self)
{
  LuVec at = { 0, 0 };
  LuMapping mapping;

  lu_mapping_apply (&self->vantage.to_picture, self->middle, &at);
  self->frame = (LuMapping){ { { 1, 0, -at.x }, { 0, 1, -at.y }, { 0, 0, 1 } } };
  mapping = lu_mapping_invert (&self->frame);
  mapping = lu_mapping_compose (&mapping, &self->vantage.to_floor);
  for (int i = 0; i < LENS; i++)
    self->terms[i] = mapping.m[i / 3][i % 3] / mapping.m[2][2];
}

/* Where @mark's tip lies, and in @rows how that goes with each term, across and up. */
static gboolean
differentiate (const LuResection *self, const Mark *mark, LuVec *tip, double rows[2][N_TERMS])
{
  LuLie lie = { 0 };

  if (!lu_tag_lay (mark->tag, &self->vantage, mark->height, &lie))
    return FALSE;
  *tip = lie.tip;
  for (int i = 0; i < N_TERMS; i++)
    {
      double terms[N_TERMS];
      LuVantage nudged;

      memcpy (terms, self->terms, sizeof terms);
      terms[i] += NUDGE;
      nudged = apply_terms (self, terms);
      lu_tag_lay (mark->tag, &nudged, mark->height, &lie);
      rows[0][i] = (lie.tip.x - tip->x) / NUDGE;
      rows[1][i] = (lie.tip.y - tip->y) / NUDGE;
    }
  return TRUE;
}

static gboolean
add_mark (LuResection *self, const Mark *mark)
{
  double doubt = hypot (LAYING, READING * lu_vantage_get_grain (&self->vantage, mark->point->at));
  double rows[2][N_TERMS] = { 0 };
  LuVec miss = { 0, 0 };

  if (!differentiate (self, mark, &miss, rows))
    return FALSE;
  miss = lu_vec_sub (mark->point->at, miss);
  for (int i = 0; i < N_TERMS; i++)
    {
      rows[0][i] /= doubt;
      rows[1][i] /= doubt;
    }
  lu_least_squares_add (&self->equations, rows[0], miss.x / doubt);
  lu_least_squares_add (&self->equations, rows[1], miss.y / doubt);
  self->scatter += lu_vec_dot (miss, miss) / (doubt * doubt);
  self->misfit = MAX (self->misfit, lu_vec_length (miss));
  return TRUE;
}

static gboolean
measure (LuResection *self, GArray *marks)
{
  double lens_row[N_TERMS] = { [LENS] = 1 / LENS_DOUBT };

  self->equations = (LuLeastSquares){ N_TERMS };
  self->scatter = self->misfit = 0;
  lu_least_squares_add (&self->equations, lens_row, -self->terms[LENS] / LENS_DOUBT);
  LU_FOREACH (const Mark, mark, marks)
    if (!add_mark (self, mark))
      return FALSE;

  /* Marks that agree well may still all be out; the usual laying counts as two more equations. */
  self->scatter = MAX ((self->scatter + 2) / (2 * marks->len - LENS + 2), 1);
  return TRUE;
}

static gboolean
improve (LuResection *self)
{
  double changes[N_TERMS] = { 0 };
  LuVantage vantage;

  if (!lu_least_squares_solve (&self->equations, changes))
    return FALSE;
  for (int i = 0; i < N_TERMS; i++)
    self->terms[i] += changes[i];
  self->terms[LENS] = CLAMP (self->terms[LENS], -LU_MOST_LENS, LU_MOST_LENS);
  vantage = apply_terms (self, self->terms);
  self->vantage.lens = vantage.lens;
  lu_vantage_set_mapping (&self->vantage, &vantage.to_floor);
  return TRUE;
}

/* Sets @error only where the marks allow no perspective at all. */
static gboolean
fit (LuResection *self, GArray *marks, const LuGround *ground, GError **error)
{
  g_autoptr (GArray) pins = lu_array_new (LuPin);
  LuVec size = self->vantage.size;
  gboolean sound;

  *self = (LuResection){ .vantage.size = size, .n_marks = marks->len };
  LU_FOREACH (const Mark, mark, marks)
    {
      LuPin pin = { lu_pixel_to_per_cent (lu_lie_new (mark->tag->corners).tip, size),
                    mark->point->at, mark->point->name };

      g_array_append_val (pins, pin);
      self->middle = lu_vec_step (self->middle, pin.floor, 1.0 / marks->len);
    }
  if (!lu_vantage_init (&self->vantage, size, pins, 0, error))
    return FALSE;
  start_terms (self);
  sound = TRUE;
  for (int i = 0; i < STEPS && sound; i++)
    {
      if (i % 2 == 0)
        LU_FOREACH (Mark, mark, marks)
          mark->height =
              lu_vantage_find_height (&self->vantage, ground, lu_tag_get_middle (mark->tag));
      sound = measure (self, marks) && improve (self);
    }
  return sound && measure (self, marks) && self->misfit <= MOST_MISFIT;
}

/* Four marks fit any field, but only the right one leaves their tags square. */
static gboolean
are_square (const LuResection *self, GArray *marks)
{
  double skew = 0;

  LU_FOREACH (const Mark, mark, marks)
    {
      LuLie lie = { 0 };

      lu_tag_lay (mark->tag, &self->vantage, mark->height, &lie);
      skew += lu_vec_distance (lie.across, lu_vec_right (lie.forward)) / lu_vec_length (lie.across);
    }
  return skew <= MOST_SKEW * marks->len;
}

static gboolean
fit_without_one (LuResection *self, GArray *marks, const LuGround *ground)
{
  LuResection best = { .misfit = HUGE_VAL };

  for (guint i = 0; marks->len >= LEAST_TO_DOUBT && i < marks->len; i++)
    {
      g_autoptr (GArray) others = g_array_remove_index (g_array_copy (marks), i);
      const Mark *stray = &g_array_index (marks, Mark, i);
      LuResection trial = *self;
      LuLie lie = { 0 };

      if (!fit (&trial, others, ground, NULL) || trial.misfit >= best.misfit
          || !are_square (&trial, others) || !lu_tag_lay (stray->tag, &trial.vantage, 0, &lie))
        continue;
      best = trial;
      best.stray = stray->point->name;
      best.stray_by = lu_vec_distance (lie.tip, stray->point->at);
    }
  if (best.stray != NULL)
    *self = best;
  return best.stray != NULL;
}

static void
exchange (Mark *a, Mark *b)
{
  const LuTag *tag = a->tag;

  a->tag = b->tag;
  b->tag = tag;
}

static gboolean
check_uncrossed (LuResection trial, GArray *marks, const LuGround *ground, GError **error)
{
  LU_FOREACH (Mark, a, marks)
    for (Mark *b = a + 1; b != a_end; b++)
      {
        gboolean mended;

        exchange (a, b);
        mended = fit (&trial, marks, ground, NULL) && are_square (&trial, marks);
        exchange (a, b);
        if (mended)
          return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                          _ ("The marks %s and %s are crossed: each lies in the other’s place."),
                          a->point->name, b->point->name);
      }
  return TRUE;
}

static gboolean
fail_too_few (GArray *marks, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *list = NULL;

  if (marks->len == 0)
    return LU_FAIL (error, LU_ERROR_TOO_FEW,
                    _ ("No printed marks of the field were found, and four are needed."));
  LU_FOREACH (const Mark, mark, marks)
    g_ptr_array_add (names, (gpointer) mark->point->name);
  list = lu_text_join (names);
  return LU_FAIL (error, LU_ERROR_TOO_FEW,
                  ngettext ("Too few marks of the field were found: only %s, and four are needed.",
                            "Too few marks of the field were found: only %s, and four are needed.",
                            marks->len),
                  list);
}

static gboolean
fail_misfit (const LuTable *table, GError **error)
{
  LuVec size = lu_country_size (table->country);
  g_autofree char *width = lu_length_format_long (size.x, table->unit);
  g_autofree char *depth = lu_length_format_long (size.y, table->unit);

  return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                  _ ("The marks do not fit a field of %s by %s. Check its size, and that each "
                     "mark’s tip is on its point."),
                  width, depth);
}

gboolean
lu_resection_init (LuResection *self,
                   GArray *tags,
                   LuVec size,
                   GArray *deck,
                   const LuTable *table,
                   GError **error)
{
  const LuGround *ground = lu_ground_get (table);
  g_autoptr (GArray) marks = lu_array_new (Mark);
  g_autoptr (GError) cause = NULL;

  LU_FOREACH (const LuCard, card, deck)
    LU_FOREACH (const LuTag, tag, tags)
      if (card->kind == LU_CARD_MARK && card->code == tag->code && marks->len < LU_MOST_PINS)
        g_array_append_vals (marks, &(Mark){ tag, &card->mark }, 1);
  if (marks->len < LU_LEAST_PINS)
    return fail_too_few (marks, error);

  self->vantage.size = size;
  if ((fit (self, marks, ground, &cause) && are_square (self, marks))
      || fit_without_one (self, marks, ground))
    return TRUE;
  if (!check_uncrossed (*self, marks, ground, error))
    return FALSE;
  if (cause == NULL)
    return fail_misfit (table, error);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

double
lu_resection_get_error (const LuResection *self, LuVec pixel)
{
  LuTag spot = { 0, { pixel, pixel, pixel, pixel } };
  double rows[2][N_TERMS] = { 0 };
  LuVec at = { 0, 0 };
  double reading;

  if (!differentiate (self, &(Mark){ &spot }, &at, rows))
    return HUGE_VAL;
  reading = READING * lu_vantage_get_grain (&self->vantage, at);
  return 2
         * sqrt (self->scatter
                     * (lu_least_squares_get_variance (&self->equations, rows[0])
                        + lu_least_squares_get_variance (&self->equations, rows[1]))
                 + reading * reading);
}
