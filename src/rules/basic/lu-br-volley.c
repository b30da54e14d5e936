/* Volleys: who can fire, on whom, and how many fall (BR-6, BR-12 to BR-15). */
#include "rules/basic/lu-br.h"

/* The cosine of the angle within which a rank fires to its front. */
#define FRONTAL 0.5

/* In the lengths of a figure: how far ahead of a man the rank before him can stand. */
#define RANK_DEPTH 3

/* A man who is masked from this many of the nearest enemy is masked from all. */
#define TARGETS_TRIED 8

typedef struct
{
  const BrField *field;
  GPtrArray *targets; /* those who may be fired at */
  gboolean is_blind;  /* the mirror does not have them all */
} Range;

/* BR-6: in simultaneous combat, those whom a volley has brought down still fire their own. */
static gboolean
lingers (const LuPiece *man, gconstpointer field)
{
  return lu_piece_has_done (man, LU_DEED_SHOT_DOWN) && man->state == LU_STATE_DEAD
         && !br_is_alternate (((const BrField *) field)->table);
}

static int
get_worth (const BrField *field, const LuPiece *man)
{
  return man->serves != NULL
             ? 0
             : (int) lround (br_get_troop (field, man).fire
                             * (br_is_mounted (man) ? field->numbers.mounted_percent : BR_WHOLE));
}

gboolean
br_has_volley (const LuPiece *man, gconstpointer field)
{
  return (lu_piece_is_armed_man (man) || lingers (man, field))
         && !lu_piece_has_done (man, LU_DEED_FIRED) && get_worth (field, man) > 0;
}

/* Whether a comrade stands ahead of @man along @way, between the two distances of @stretch, and
 * within @aside of that line. */
static gboolean
is_screened (const BrField *field, const LuPiece *man, LuVec way, LuVec stretch, double aside)
{
  LU_FOREACH (const LuPiece, other, field->table->pieces)
    if (other->side == man->side && br_is_known (other, NULL)
        && (lu_piece_is_armed_man (other) || lingers (other, field)))
      {
        LuVec offset = lu_vec_sub (lu_piece_centre (other), lu_piece_centre (man));
        double along = lu_vec_dot (offset, way);

        if (along > stretch.x && along < stretch.y && fabs (lu_vec_cross (offset, way)) < aside)
          return TRUE;
      }
  return FALSE;
}

/* BR-14: he is in a rear rank, or other troops stand in his line of fire. */
static gboolean
is_masked (const BrField *field, const LuPiece *man, const LuPiece *target)
{
  const LuFigures *figures = &field->table->figures;
  LuVec line = lu_vec_sub (lu_piece_centre (target), lu_piece_centre (man));
  LuVec way = lu_vec_unit (line);
  LuVec front = lu_vec_from_heading (man->facing);
  double width = figures->infantry_width;
  double depth =
      fmin (RANK_DEPTH * 2 * lu_figures_extent (figures, man->kind), lu_vec_length (line));

  return field->numbers.period == BR_PERIOD_MUSKET
         && (is_screened (field, man, lu_vec_dot (way, front) >= FRONTAL ? front : way,
                          (LuVec){ 0.75 * width, depth }, width)
             || is_screened (field, man, way, (LuVec){ depth, lu_vec_length (line) }, width / 2));
}

static gboolean
is_in_range (const BrField *field, const LuPiece *man, const LuPiece *target, double range)
{
  return lu_vec_distance (lu_piece_centre (man), lu_piece_centre (target))
             <= range + field->table->figures.cavalry_length + field->table->figures.infantry_width
         && lu_within (lu_pieces_gap (field->table, man, target), range);
}

static LuRole
judge_firer (const Range *range, const LuPiece *man)
{
  const BrField *field = range->field;
  g_autoptr (GPtrArray) near = g_ptr_array_new ();
  double reach = br_get_troop (field, man).range;
  guint seen = 0;

  if (br_is_engaged (man, field))
    return LU_ROLE_ENGAGED;
  if (range->is_blind || !br_is_known (man, NULL))
    return range->targets->len > 0 ? LU_ROLE_FIRES : LU_ROLE_FAR;
  LU_FOREACH_PTR (const LuPiece, target, range->targets)
    if (is_in_range (field, man, target, reach))
      lu_pieces_add (near, target);
  lu_pieces_sort (near, lu_rank_by_distance, (LuVec[]){ lu_piece_centre (man) });

  LU_FOREACH_PTR (const LuPiece, target, near)
    if (seen < TARGETS_TRIED && br_can_see (field, man, target))
      {
        if (!is_masked (field, man, target))
          return LU_ROLE_FIRES;
        seen++;
      }
  return seen > 0 ? LU_ROLE_MASKED : near->len > 0 ? LU_ROLE_HIDDEN : LU_ROLE_FAR;
}

static LuRole
judge_target (const Range *range, GPtrArray *firers, const LuPiece *target)
{
  LuRole role = LU_ROLE_FAR;

  if (br_is_engaged (target, range->field))
    return LU_ROLE_ENGAGED;
  LU_FOREACH_PTR (const LuPiece, man, firers)
    {
      if (!br_is_known (man, NULL) || !br_is_known (target, NULL))
        return LU_ROLE_EXPOSED;
      if (!is_in_range (range->field, man, target, br_get_troop (range->field, man).range))
        continue;
      if (br_can_see (range->field, man, target))
        return LU_ROLE_EXPOSED;
      role = LU_ROLE_HIDDEN;
    }
  return role;
}

static gboolean
is_disengaged (const LuPiece *man, gconstpointer field)
{
  return !br_is_engaged (man, field);
}

/* The range borrows @open. */
static Range
lay_out (const BrField *field, GPtrArray *open)
{
  Range range = { field, open };

  LU_FOREACH_PTR (const LuPiece, target, open)
    range.is_blind |= !br_is_known (target, NULL);
  return range;
}

int
br_count_firers (const BrField *field, GPtrArray *men, GPtrArray *targets)
{
  g_autoptr (GPtrArray) open = br_filter (targets, is_disengaged, field);
  Range range = lay_out (field, open);
  int count = 0;

  LU_FOREACH_PTR (const LuPiece, man, men)
    count += judge_firer (&range, man) == LU_ROLE_FIRES;
  return count;
}

static double
find_least_gap (const LuTable *table, GPtrArray *men, GPtrArray *targets)
{
  double least = HUGE_VAL;

  LU_FOREACH_PTR (const LuPiece, man, men)
    LU_FOREACH_PTR (const LuPiece, target, targets)
      if (br_is_known (man, NULL) && br_is_known (target, NULL))
        least = fmin (least, lu_pieces_gap (table, man, target));
  return least;
}

/* Nobody can fire. The fault is that of the man who comes nearest to it. */
static void
explain_silence (BrCase *self,
                 const Range *range,
                 GPtrArray *ready,
                 const LuPiece *first,
                 guint roles)
{
  if (ready->len == 0)
    br_fault (self,
              lu_piece_has_done (first, LU_DEED_FIRED) ? BR_FAULT_HAS_FIRED : BR_FAULT_NO_RIFLE,
              first, NULL);
  else if (roles == 1U << LU_ROLE_ENGAGED)
    br_fault (self, BR_FAULT_FROM_MELEE, first, NULL);
  else if (roles & (1U << LU_ROLE_MASKED | 1U << LU_ROLE_HIDDEN))
    br_fault (self, roles & 1U << LU_ROLE_MASKED ? BR_FAULT_MASKED : BR_FAULT_MEN_HIDDEN, first,
              NULL);
  else if (range->targets->len > 0)
    br_fault_length (
        self, BR_FAULT_RIFLE_RANGE, first,
        fmin (find_least_gap (self->table, ready, range->targets), lu_inches (LU_LENGTH_MAX)),
        br_get_troop (self->field, first).range);
}

/* With "firing N" the umpire has counted on the table, and the mirror only says which they are. A
 * volley that breaks the rules was fired all the same, by everyone. */
static GPtrArray *
list_firers (BrCase *self, const Range *range, GPtrArray *men)
{
  g_autoptr (GPtrArray) ready = br_filter (men, br_has_volley, self->field);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  GPtrArray *firers = g_ptr_array_new ();
  guint roles = 0;

  LU_FOREACH_PTR (const LuPiece, man, ready)
    {
      LuRole role = judge_firer (range, man);

      roles |= 1U << role;
      br_cast (self->ruling->parts, man, role);
      if (role != LU_ROLE_ENGAGED)
        lu_pieces_add (role == LU_ROLE_FIRES ? firers : others, man);
    }
  if (self->order->count != LU_NOT_GIVEN)
    {
      g_ptr_array_extend (firers, others, NULL, NULL);
      g_ptr_array_set_size (firers, MIN ((int) firers->len, self->order->count));
    }
  if (firers->len > 0)
    return firers;
  explain_silence (self, range, ready, br_first (ready->len > 0 ? ready : men), roles);
  g_ptr_array_extend (firers, ready->len > 0 ? ready : men, NULL, NULL);
  return firers;
}

static GPtrArray *
list_exposed (BrCase *self, const Range *range, GPtrArray *firers, GPtrArray *targets)
{
  GPtrArray *exposed = g_ptr_array_new ();
  LuPoint middle = br_find_middle (firers);

  LU_FOREACH_PTR (const LuPiece, target, targets)
    {
      LuRole role = judge_target (range, firers, target);

      role = self->order->count != LU_NOT_GIVEN && role != LU_ROLE_ENGAGED ? LU_ROLE_EXPOSED : role;
      br_cast (self->ruling->parts, target, role);
      if (role == LU_ROLE_EXPOSED)
        lu_pieces_add (exposed, target);
    }
  if (range->targets->len == 0)
    br_fault (self, BR_FAULT_INTO_MELEE, br_first (targets), NULL);
  if (exposed->len == 0)
    g_ptr_array_extend (exposed, targets, NULL, NULL);
  if (lu_point_exists (middle))
    lu_pieces_sort (exposed, lu_rank_by_distance, (LuVec[]){ lu_vec_from_point (middle) });
  return exposed;
}

/* BR-13: a die for each group, and a part group scores in proportion. */
static int
fire_by_dice (BrCase *self, LuReckoning *sum, int most)
{
  g_autoptr (GArray) shares = lu_array_new (double);
  int group = sum->rate * BR_WHOLE;
  int n_dice = (sum->worth + group - 1) / group;
  int kills = 0;

  for (int i = 0; i < n_dice; i++)
    {
      int part = MIN (sum->worth - i * group, group);

      g_array_append_vals (shares, (double[]){ (double) part / group }, 1);
      kills += br_throw (self, g_strdup_printf (_ ("Die %d of %d"), i + 1, n_dice)) * part / group;
    }
  self->ruling->odds = br_dup_toll_odds (shares, most, BR_WHOLE);
  return kills;
}

static void
fire (BrCase *self, LuReckoning *sum)
{
  const BrNumbers *numbers = self->numbers;
  LuSide enemy = lu_side_other (sum->side);
  g_autofree char *odds = NULL;
  gint64 kills;

  if (numbers->volley_rule == BR_VOLLEY_DICE)
    {
      sum->rate = (int) numbers->volley_group;
      kills = fire_by_dice (self, sum, sum->strength[enemy]);
    }
  else
    {
      gboolean by_table = numbers->volley_rule == BR_VOLLEY_TABLE;

      sum->method = g_intern_static_string (by_table ? "volley-table" : "volley-percent");
      sum->rate = (int) (!by_table                             ? numbers->volley_percent
                         : numbers->period == BR_PERIOD_MUSKET ? numbers->musket_kills
                                                               : numbers->rifle_kills);
      kills = (gint64) sum->worth * sum->rate / BR_WHOLE / (by_table ? 10 : 100);
    }
  sum->lost[enemy] = (int) MIN (kills, sum->strength[enemy]);

  odds = g_steal_pointer (&self->ruling->odds);
  self->ruling->odds = odds == NULL
                           ? br_explain_reckoning (sum, self->table)
                           : g_strdup_printf (ngettext ("%d fires on %d. %s", "%d fire on %d. %s",
                                                        sum->strength[sum->side]),
                                              sum->strength[sum->side], sum->strength[enemy], odds);
}

static void
trace (BrCase *self, GPtrArray *firers, const LuReckoning *sum)
{
  g_autoptr (GPtrArray) known = br_filter (firers, br_is_known, NULL);
  double range;

  if (known->len == 0 || !lu_point_exists (sum->at))
    return;
  lu_pieces_sort (known, lu_rank_by_distance, (LuVec[]){ lu_vec_from_point (sum->at) });
  range = br_get_troop (self->field, br_first (known)).range;
  lu_traces_add_circle (self->ruling->traces, LU_TRACE_RANGE, lu_piece_centre (br_first (known)),
                        range + lu_figures_extent (&self->table->figures, br_first (known)->kind),
                        lu_length_format (range, self->table->unit));
  lu_traces_add (self->ruling->traces, LU_TRACE_LINE,
                 (LuVec[]){ lu_vec_from_point (sum->from), lu_vec_from_point (sum->at) }, 2, NULL);
}

static gboolean
discharge (BrCase *self, const Range *range, GPtrArray *men, GPtrArray *targets, GError **error)
{
  g_autoptr (GPtrArray) firers = list_firers (self, range, men);
  g_autoptr (GPtrArray) exposed = list_exposed (self, range, firers, targets);
  g_autoptr (GPtrArray) dead = g_ptr_array_new ();
  LuSide enemy = br_first (targets)->side;
  LuReckoning sum =
      br_reckoning_new ("volley-dice", br_first (men)->side, lu_piece_get_group (br_first (firers)),
                        lu_piece_get_group (br_first (exposed)));

  LU_FOREACH_PTR (const LuPiece, man, firers)
    sum.worth += get_worth (self->field, man) > 0 ? get_worth (self->field, man) : BR_WHOLE;
  sum.strength[sum.side] = (int) firers->len;
  sum.strength[enemy] = (int) exposed->len;
  sum.from = br_find_middle (firers);
  sum.at = br_find_middle (exposed);
  fire (self, &sum);
  trace (self, firers, &sum);
  if (!br_take_tolls (self, &(BrToll){ exposed, sum.lost[enemy] }, 1, dead, error))
    return FALSE;

  br_reckon (self, sum);
  LU_FOREACH_PTR (const LuPiece, man, firers)
    br_do (self, man, LU_DEED_FIRED, LU_NOWHERE);
  br_kill (self, dead, LU_CAUSE_VOLLEY);
  return TRUE;
}

/* Of a count, those who have fallen fire first, since the others' turn may be yet to come. */
static double
rank_for_firing (const LuPiece *man, gconstpointer field)
{
  return 4 * !br_has_volley (man, field) + 2 * lu_piece_has_done (man, LU_DEED_FOUGHT)
         + lu_piece_is_on_field (man);
}

gboolean
br_judge_volley (BrCase *self, GError **error)
{
  g_autoptr (GPtrArray) men = lu_hearing_pick (
      self->hearing, self->order->who,
      &(LuPick){ lu_suits_man, rank_for_firing, self->field, .lingers = lingers }, error);
  g_autoptr (GPtrArray) targets = NULL;
  g_autoptr (GPtrArray) open = NULL;
  Range range;

  if (men == NULL || !br_require_force (men, error))
    return FALSE;
  targets = lu_hearing_pick (self->hearing, self->order->against,
                             &(LuPick){ lu_suits_armed, br_rank_for_count }, error);
  if (targets == NULL || !br_require_enemies (targets, br_first (men), error)
      || !br_require_force (targets, error))
    return FALSE;
  if (self->order->count > (int) men->len)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The order has %d firing, and names only %u"),
                    self->order->count, men->len);

  br_check_phase (self, LU_PHASE_VOLLEYS, br_first (men));
  open = br_filter (targets, is_disengaged, self->field);
  range = lay_out (self->field, open);
  return discharge (self, &range, men, targets, error);
}

gboolean
br_judge_hold (BrCase *self, GError **error)
{
  g_autoptr (GPtrArray) pieces = lu_hearing_pick (
      self->hearing, self->order->who,
      &(LuPick){ .rank = rank_for_firing, .data = self->field, .lingers = lingers }, error);

  if (pieces == NULL)
    return FALSE;
  br_check_in_play (self);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    br_do (self, piece, LU_DEED_FIRED, LU_NOWHERE);
  return TRUE;
}
