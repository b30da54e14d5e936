/* The ground that a shot covers, on the field and on paper (BR-20 to BR-23). */
#include "rules/basic/lu-br.h"

#include "base/lu-text.h"

/* Only so many of the nearest enemy are tried as the point of aim. */
#define AIMS_TRIED 80

LuVec
br_get_muzzle (const BrField *field, const LuPiece *gun, LuVec at)
{
  LuVec way = lu_vec_unit (lu_vec_sub (at, lu_piece_centre (gun)));

  return lu_vec_step (lu_piece_centre (gun),
                      lu_vec_length (way) > 0 ? way : lu_vec_from_heading (gun->facing),
                      field->table->figures.gun_length / 2);
}

double
br_get_gun_range (const BrField *field, const LuPiece *gun)
{
  return br_get_troop (field, gun).range;
}

/* Anticlockwise, from @near to @far along the line of fire, and that wide at each. */
static LuShape
make_strip (const BrLaying *laying, double near, double far, double near_width, double far_width)
{
  LuVec right = lu_vec_right (laying->way);
  LuVec start = lu_vec_step (laying->muzzle, laying->way, near);
  LuVec end = lu_vec_step (laying->muzzle, laying->way, far);

  return (LuShape){
    { lu_vec_step (start, right, -near_width / 2), lu_vec_step (start, right, near_width / 2),
      lu_vec_step (end, right, far_width / 2), lu_vec_step (end, right, -far_width / 2) },
    4
  };
}

static LuShape
make_shape (const BrNumbers *numbers, const BrLaying *laying)
{
  if (laying->shot == BR_SHOT_BURST)
    return lu_shape_disc (laying->at, numbers->burst / 2);
  if (laying->shot == BR_SHOT_CANISTER)
    return make_strip (laying, 0, laying->range, LU_TOLERANCE, numbers->canister);
  return make_strip (laying, 0, laying->range, numbers->shot_width, numbers->shot_width);
}

/* A shot is long and thin, so a man's distance from its line rules most out at once. */
static GPtrArray *
list_touched (const BrField *field, const BrLaying *laying)
{
  const BrNumbers *numbers = &field->numbers;
  const LuFigures *figures = &field->table->figures;
  gboolean is_burst = laying->shot == BR_SHOT_BURST;
  LuOutline pattern = { { make_shape (numbers, laying) }, 1 };
  LuVec start = is_burst ? laying->at : laying->muzzle;
  LuVec end = lu_vec_step (start, laying->way, is_burst ? 0 : laying->range);
  double aside = (is_burst ? numbers->burst : MAX (numbers->canister, numbers->shot_width)) / 2;
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    if (lu_piece_is_armed_man (man) && lu_piece_is_fresh (man))
      {
        LuVec at = lu_piece_centre (man);
        LuOutline outline;

        if (!lu_within (lu_vec_distance (at, lu_segment_nearest (start, end, at)),
                        aside + lu_figures_extent (figures, man->kind)))
          continue;
        outline = lu_piece_outline (man, figures);
        if (lu_within (lu_outline_gap (&pattern, &outline, NULL), 0))
          lu_pieces_add (men, man);
      }
  lu_pieces_sort (men, lu_rank_by_distance, &start);
  return men;
}

static int
get_section (const BrField *field, const BrLaying *laying, const LuPiece *man)
{
  double along = lu_vec_dot (lu_vec_sub (lu_piece_centre (man), laying->muzzle), laying->way);

  return MAX (
      (int) ceil ((MIN (along, laying->range) - LU_TOLERANCE) / field->numbers.infantry_move), 1);
}

/* Canister kills only the enemy. Round shot passes over the gun's own men, and no others. */
static gboolean
is_in_danger (const BrField *field, const LuPiece *gun, BrShot shot, const LuPiece *man)
{
  return man->side != gun->side || shot == BR_SHOT_BURST
         || (shot == BR_SHOT_ROUND
             && !lu_within (lu_pieces_gap (field->table, gun, man), field->numbers.crew_zone));
}

/* A burst falls on hidden men too, if the gun can see any of those under it. */
BrLaying
br_lay (const BrField *field, const LuPiece *gun, BrShot shot, LuVec at)
{
  LuVec muzzle = br_get_muzzle (field, gun, at);
  BrLaying laying = { shot,
                      muzzle,
                      lu_vec_unit (lu_vec_sub (muzzle, lu_piece_centre (gun))),
                      at,
                      shot == BR_SHOT_CANISTER ? br_get_rifle_range (&field->numbers)
                                               : br_get_gun_range (field, gun),
                      .covered = g_ptr_array_new (),
                      .hidden = g_ptr_array_new () };
  g_autoptr (GPtrArray) touched = list_touched (field, &laying);
  gboolean sees_any = FALSE;

  LU_FOREACH_PTR (const LuPiece, man, touched)
    {
      gboolean is_seen = br_can_see (field, gun, man);

      if (!is_in_danger (field, gun, shot, man)
          || (laying.section > 0 && get_section (field, &laying, man) > laying.section))
        continue;
      sees_any |= is_seen;
      lu_pieces_add (is_seen || shot == BR_SHOT_BURST ? laying.covered : laying.hidden, man);
      if (is_seen && shot == BR_SHOT_ROUND && laying.section == 0)
        laying.section = get_section (field, &laying, man);
    }
  laying.is_blind =
      !br_is_howitzer (gun) && !sees_any
      && (laying.covered->len + laying.hidden->len > 0
          || (shot == BR_SHOT_BURST
              && !br_can_see_point (field, gun, at, field->table->figures.infantry_height)));
  return laying;
}

void
br_laying_clear (BrLaying *self)
{
  g_clear_pointer (&self->covered, g_ptr_array_unref);
  g_clear_pointer (&self->hidden, g_ptr_array_unref);
}

/* Enemies less friends; nothing if the shot would break a rule. */
static int
appraise (const BrField *field, const LuPiece *gun, BrShot shot, LuVec at)
{
  g_auto (BrLaying) laying = br_lay (field, gun, shot, at);
  int gain = 0;

  if (laying.is_blind || !lu_within (lu_vec_distance (laying.muzzle, at), laying.range - 0.02))
    return 0;
  LU_FOREACH_PTR (const LuPiece, man, laying.covered)
    {
      if (br_is_engaged (man, field))
        return 0;
      gain += man->side != gun->side ? 1 : -LU_DIE_FACES;
    }
  return MIN (gain, shot == BR_SHOT_ROUND ? G_MAXINT : LU_DIE_FACES);
}

/* At the man, of @among or else of all the enemy, on whom it does best. FALSE if it can hit none.
 */
gboolean
br_propose_aim (const BrField *field, const LuPiece *gun, BrShot shot, GPtrArray *among, LuVec *at)
{
  g_autoptr (GPtrArray) men =
      among != NULL
          ? g_ptr_array_copy (among, NULL, NULL)
          : br_list_near_gun (field, gun,
                              br_get_gun_range (field, gun) + field->table->figures.gun_length,
                              lu_side_other (gun->side));
  int best = 0;

  lu_pieces_sort (men, lu_rank_by_distance, (LuVec[]){ lu_piece_centre (gun) });
  for (guint i = 0; i < men->len && (i < AIMS_TRIED || best == 0); i++)
    {
      int gain = appraise (field, gun, shot, lu_piece_centre (men->pdata[i]));

      *at = gain > best ? lu_piece_centre (men->pdata[i]) : *at;
      best = MAX (best, gain);
    }
  return best > 0;
}

static void
trace_shape (GArray *traces, const BrNumbers *numbers, const BrLaying *laying, LuUnit unit)
{
  LuShape shape = make_shape (numbers, laying);
  double length = numbers->infantry_move;

  if (laying->shot == BR_SHOT_BURST)
    lu_traces_add_circle (traces, LU_TRACE_PATTERN, laying->at, shape.radius, NULL);
  else if (laying->shot == BR_SHOT_CANISTER)
    lu_traces_add (traces, LU_TRACE_PATTERN, shape.corners, 4, NULL);
  else
    for (int section = 1; (section - 1) * length < laying->range - LU_TOLERANCE; section++)
      {
        double end = fmin (section * length, laying->range);

        shape = make_strip (laying, (section - 1) * length, end, numbers->shot_width,
                            numbers->shot_width);
        lu_traces_add (traces,
                       laying->section == 0 || laying->section == section ? LU_TRACE_PATTERN
                                                                          : LU_TRACE_SPENT,
                       shape.corners, 4, lu_length_format (end, unit));
      }
}

void
br_trace_laying (GArray *traces, const BrField *field, const BrLaying *laying)
{
  LuUnit unit = field->table->unit;
  double muzzle = field->table->figures.gun_length / 2;

  if (laying->shot == BR_SHOT_BURST)
    {
      lu_traces_add_circle (traces, LU_TRACE_RANGE,
                            lu_vec_step (laying->muzzle, laying->way, -muzzle),
                            laying->range + muzzle, lu_length_format (laying->range, unit));
      lu_traces_add (traces, LU_TRACE_LINE, (LuVec[]){ laying->muzzle, laying->at }, 2,
                     lu_length_format_beside (lu_vec_distance (laying->muzzle, laying->at),
                                              laying->range, unit));
    }
  trace_shape (traces, &field->numbers, laying, unit);
}

static char *
entitle (const char *title, double length, double width, LuUnit unit)
{
  g_autofree char *long_way = lu_length_format (length, unit);
  g_autofree char *across = lu_length_format (width, unit);

  return lu_text_fill (title, "length", long_way, "width", across, NULL);
}

static void
add_ranges (GArray *patterns, const BrNumbers *numbers, LuUnit unit)
{
  GArray *traces = lu_patterns_add (patterns, "ranges", _ ("All Ranges"),
                                    g_strdup (_ ("Ranges, from a stand or a muzzle")));
  const char *labels[] = { numbers->period == BR_PERIOD_MUSKET ? _ ("Muskets: {length}")
                                                               : _ ("Rifles: {length}"),
                           _ ("Howitzers: {length}"), _ ("Cannon: {length}") };
  double ranges[] = { br_get_rifle_range (numbers), numbers->howitzer_range,
                      numbers->cannon_range };

  for (guint i = 0; i < G_N_ELEMENTS (ranges); i++)
    lu_traces_add_circle (traces, LU_TRACE_RANGE, (LuVec){ 0, 0 }, ranges[i],
                          entitle (labels[i], ranges[i], 0, unit));
}

GArray *
br_list_patterns (const LuTable *table)
{
  BrNumbers numbers = br_read_numbers (table);
  double rifle = br_get_rifle_range (&numbers);
  GArray *patterns = lu_patterns_new ();
  LuUnit unit = table->unit;
  LuVec origin = { 0, 0 };
  LuVec ahead = { 0, 1 };

  lu_traces_add_circle (lu_patterns_add (patterns, "melee", _ ("Melee Circle"),
                                         entitle (_ ("Melee circle, {width} across"), 0,
                                                  numbers.infantry_move, unit)),
                        LU_TRACE_MELEE, origin, numbers.infantry_move / 2, NULL);
  lu_traces_add_circle (
      lu_patterns_add (patterns, "rifle", _ ("Rifle Range"),
                       entitle (_ ("Rifle range, {length} from a stand"), rifle, 0, unit)),
      LU_TRACE_RANGE, origin, rifle, lu_length_format (rifle, unit));
  add_ranges (patterns, &numbers, unit);
  trace_shape (lu_patterns_add (patterns, "burst", _ ("Burst"),
                                entitle (_ ("Burst, {width} across"), 0, numbers.burst, unit)),
               &numbers, &(BrLaying){ BR_SHOT_BURST }, unit);
  trace_shape (lu_patterns_add (patterns, "canister", _ ("Canister"),
                                entitle (_ ("Canister, {length} long and {width} wide"), rifle,
                                         numbers.canister, unit)),
               &numbers, &(BrLaying){ BR_SHOT_CANISTER, origin, ahead, .range = rifle }, unit);
  trace_shape (lu_patterns_add (patterns, "round-shot", _ ("Round Shot"),
                                entitle (_ ("Round shot, in sections of {length}"),
                                         numbers.infantry_move, 0, unit)),
               &numbers, &(BrLaying){ BR_SHOT_ROUND, origin, ahead, .range = numbers.cannon_range },
               unit);
  return patterns;
}
