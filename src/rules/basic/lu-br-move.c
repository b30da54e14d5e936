/* Putting down and moving (BR-1, BR-7, BR-8, BR-18). */
#include "rules/basic/lu-br.h"

/* A step in a ranking, beyond any distance on a field. */
#define SECOND_BEST 1e7

static double
get_advance (const LuTable *table, const LuPiece *piece)
{
  return fabs (lu_piece_centre (piece).y - lu_table_get_back_line (table, piece->side));
}

static gboolean
is_forward (const BrCase *self, const LuPiece *piece)
{
  return lu_piece_is_mirrored (piece)
         && !lu_within (get_advance (self->table, piece), self->numbers->infantry_move);
}

/* BR-1. It waits for the start, since a battle may be taken up with its men anywhere. */
void
br_check_setting_up (BrCase *self)
{
  LU_FOREACH (const LuPiece, piece, self->table->pieces)
    if (is_forward (self, piece))
      br_fault_length (self, BR_FAULT_FORWARD, piece, get_advance (self->table, piece),
                       self->numbers->infantry_move);
}

static void
check_standing (BrCase *self, const LuPiece *piece)
{
  static const BrFault faults[] = { [LU_STANDING_OFF_FIELD] = BR_FAULT_OFF_FIELD,
                                    [LU_STANDING_IN_BARRIER] = BR_FAULT_IN_BARRIER,
                                    [LU_STANDING_TOO_CLOSE] = BR_FAULT_OVERLAP };
  LuFault facts;
  LuStanding standing = lu_going_check_standing (&self->field->going, piece, &facts);

  if (standing != LU_STANDING_CLEAR)
    br_fault (self, faults[standing], piece, &facts);
}

gboolean
br_judge_put (BrCase *self, GError **error)
{
  gboolean forward = FALSE;

  if (!lu_judge_put (self->hearing, error))
    return FALSE;
  br_field_refresh (self->field);
  for (guint id = self->hearing->before->pieces->len; id < self->table->pieces->len; id++)
    if (lu_piece_is_mirrored (lu_table_get (self->table, id)))
      {
        check_standing (self, lu_table_get (self->table, id));
        forward |= is_forward (self, lu_table_get (self->table, id));
      }
  if (forward && self->table->move == 0)
    lu_hearing_note (self->hearing,
                     _ ("A side sets up within an infantry move of its edge (BR-1)."));
  return TRUE;
}

static gboolean
is_combat_move (const LuTable *table, const LuPiece *piece)
{
  return !lu_table_is_moving (table)
         && (piece->turn.retreat > 0 || lu_piece_has_done (piece, LU_DEED_HELD_GROUND));
}

static void
check_leave_to_move (BrCase *self, const LuStep *step)
{
  const LuPiece *piece = step->piece;
  int men = lu_piece_is_gun (piece) ? br_get_crew (self->field, piece).men : BR_GUN_PAIR;
  LuVec way = lu_vec_sub (lu_vec_from_point (step->to), br_get_stride (self->field, piece).origin);

  if (piece->stale)
    return;
  if (!is_combat_move (self->table, piece))
    br_check_phase (self, LU_PHASE_MOVE, piece);
  else if (br_check_in_play (self) && piece->turn.retreat > 0
           && lu_vec_dot (way, lu_vec_from_heading (piece->turn.way_back))
                  < -self->numbers->contact)
    br_fault (self, BR_FAULT_NO_RETREAT, piece, NULL);

  if (br_is_locked (self->field, piece))
    br_fault (self, BR_FAULT_LOCKED, piece, NULL);
  if (men < BR_GUN_PAIR)
    br_fault (self, BR_FAULT_NO_CREW, piece, &(LuFault){ .count = men, .needed = BR_GUN_PAIR });
  if (piece->turn.shots > 0)
    br_fault (self, BR_FAULT_GUN_FIRED, piece, NULL);
}

static void
walk (BrCase *self, const LuMarch *leg)
{
  const LuPiece *piece = leg->step.piece;
  g_autoptr (GArray) path = lu_array_new (LuVec);
  double length = lu_going_measure (&self->field->going, &leg->step, path);
  double allowance = br_get_stride (self->field, piece).allowance;
  gboolean reforms = is_combat_move (self->table, piece) && piece->turn.retreat == 0;
  LuEvent event = lu_march_to_event (leg);

  if (!piece->stale && isinf (length))
    br_fault (self, BR_FAULT_NO_WAY, piece, NULL);
  else if (!piece->stale)
    {
      if (!lu_within (length, allowance))
        br_fault_length (self, reforms ? BR_FAULT_PURSUIT : BR_FAULT_TOO_FAR, piece, length,
                         allowance);
      lu_ruling_keep_tightest (self->ruling, path, length, allowance);
      event.string = reforms ? 0 : MIN (lu_length_from_inches (length), LU_LENGTH_MAX);
    }
  lu_hearing_emit (self->hearing, &event);
}

/* BR-19: a gunner who is already too far off may still close in. */
static void
check_near_gun (BrCase *self, const LuPiece *man)
{
  const LuPiece *gun = man->serves != NULL ? lu_table_find (self->table, man->serves) : NULL;
  const LuPiece *was = lu_table_get (self->hearing->before, man->id);
  double gap;

  if (gun == NULL || !lu_piece_is_fresh (gun) || gun->side != man->side || was->stale)
    return;
  gap = lu_pieces_gap (self->table, gun, man);
  if (!lu_within (gap, MAX (self->numbers->infantry_move, lu_pieces_gap (self->table, gun, was))))
    br_fault_length (self, BR_FAULT_STRAYED, man, gap, self->numbers->infantry_move);
}

/* Judges and makes each LuMarch. Pieces that are @leaving the field need not find room to stand. */
void
br_march (BrCase *self, GArray *legs, gboolean leaving)
{
  LU_FOREACH (const LuMarch, leg, legs)
    check_leave_to_move (self, &leg->step);
  LU_FOREACH (const LuMarch, leg, legs)
    walk (self, leg);
  br_field_refresh (self->field);

  LU_FOREACH (const LuMarch, leg, legs)
    {
      if (leaving)
        break;
      check_standing (self, leg->step.piece);
      if (is_combat_move (self->table, leg->step.piece))
        continue;
      check_near_gun (self, leg->step.piece);
      br_check_nerve (self, leg->step.piece);
    }
}

static double
rank_for_move (const LuPiece *piece, gconstpointer goal)
{
  return lu_rank_by_distance (piece, goal) + (piece->turn.moved ? SECOND_BEST : 0);
}

/* Of a count, those nearest to @goal go. */
static GPtrArray *
pick_movers (BrCase *self, GArray *who, LuVec goal, GError **error)
{
  g_autoptr (GPtrArray) pieces = lu_hearing_pick (
      self->hearing, who, &(LuPick){ lu_suits_mirrored, rank_for_move, &goal }, error);

  return pieces != NULL && lu_pieces_require_mirrored (pieces, error) ? g_steal_pointer (&pieces)
                                                                      : NULL;
}

/* Its crew keep their places about a gun, unless the order names others. */
static gboolean
add_crew (BrCase *self, GArray *legs, GPtrArray *named, LuStep gun, GError **error)
{
  g_autoptr (GPtrArray) men =
      self->order->with != NULL
          ? pick_movers (self, self->order->with, lu_piece_centre (gun.piece), error)
          : br_list_crew (self->field, gun.piece);

  if (men == NULL
      || !lu_pieces_require (men, lu_suits_man, NULL, _ ("“{piece}” is a gun, not a man"), error))
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, man, men)
    if (!lu_pieces_have (named, man))
      {
        LuMarch leg = { { man, lu_point_add (man->at, lu_point_sub (gun.to, gun.piece->at)),
                          man->facing, MAX (man->error, gun.error) },
                        gun.piece };

        lu_pieces_add (named, man);
        g_array_append_val (legs, leg);
      }
  return TRUE;
}

static GArray *
plan (BrCase *self, GArray *steps, GError **error)
{
  g_autoptr (GArray) legs = lu_array_new (LuMarch);
  g_autoptr (GPtrArray) named = g_ptr_array_new ();

  LU_FOREACH (const LuStep, step, steps)
    {
      g_array_append_vals (legs, &(LuMarch){ *step }, 1);
      lu_pieces_add (named, step->piece);
    }
  LU_FOREACH (const LuStep, step, steps)
    if (lu_piece_is_gun (step->piece) && !add_crew (self, legs, named, *step, error))
      return NULL;
  return g_steal_pointer (&legs);
}

gboolean
br_judge_move (BrCase *self, GError **error)
{
  const LuOrder *order = self->order;
  const LuGoing *going = &self->field->going;
  g_autoptr (GPtrArray) pieces = NULL;
  g_autoptr (GArray) steps = NULL;
  g_autoptr (GArray) legs = NULL;
  g_autoptr (LuRoom) room = NULL;
  LuVec goal;

  if (!lu_hearing_find_goal (self->hearing, &goal, error))
    return FALSE;
  pieces = pick_movers (self, order->who, goal, error);
  steps = pieces != NULL ? lu_hearing_arrange (self->hearing, pieces, error) : NULL;
  if (steps == NULL)
    return FALSE;
  LU_FOREACH (LuStep, step, steps)
    if (order->towards.given)
      lu_going_cut_short (going, step, br_get_stride (self->field, step->piece).allowance);

  legs = plan (self, steps, error);
  if (legs == NULL)
    return FALSE;
  room = lu_going_make_room (going, legs);
  if (lu_order_is_rough (order))
    lu_going_settle (going, room, legs, 0, order->towards.given);
  br_march (self, legs, FALSE);
  return TRUE;
}

/* A gun stands for the men who serve it, if there are any. */
static GPtrArray *
list_targets (const BrField *field, GPtrArray *named)
{
  GPtrArray *targets = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, piece, named)
    {
      g_autoptr (GPtrArray) pair =
          lu_piece_is_gun (piece) ? br_list_pair (field, piece) : g_ptr_array_new ();
      guint before = targets->len;

      g_ptr_array_extend_and_steal (targets, br_filter (pair, lu_suits_mirrored, NULL));
      if (targets->len == before)
        lu_pieces_add (targets, piece);
    }
  return targets;
}

/* BR-8: the rest close up into the circle. */
gboolean
br_judge_charge (BrCase *self, GError **error)
{
  g_autoptr (GPtrArray) named =
      lu_hearing_pick (self->hearing, self->order->against, &(LuPick){ lu_suits_mirrored }, error);
  g_autoptr (GPtrArray) men = NULL;
  g_autoptr (GPtrArray) targets = NULL;
  g_autoptr (GArray) legs = NULL;
  LuStep bearing;

  if (named == NULL || !lu_pieces_require_mirrored (named, error))
    return FALSE;
  men = pick_movers (self, self->order->who, lu_vec_from_point (lu_pieces_middle (named)), error);
  if (men == NULL || !br_require_force (men, error)
      || !br_require_enemies (named, br_first (men), error))
    return FALSE;

  targets = list_targets (self->field, named);
  legs = lu_marches_new_for_charge (men, named, self->order->within, &bearing);
  if (!lu_going_charge (&self->field->going, legs, targets, bearing,
                        self->numbers->infantry_move / 4, error))
    return FALSE;
  br_march (self, legs, FALSE);
  return TRUE;
}

gboolean
br_judge_retire (BrCase *self, GError **error)
{
  g_autoptr (GPtrArray) pieces =
      lu_hearing_pick (self->hearing, self->order->who, &(LuPick){ NULL }, error);
  g_autoptr (GArray) steps = lu_array_new (LuStep);
  g_autoptr (GArray) legs = NULL;

  if (pieces == NULL)
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (lu_piece_is_mirrored (piece))
      g_array_append_vals (steps, &(LuStep){ piece, piece->at }, 1);
  legs = plan (self, steps, error);
  if (legs == NULL)
    return FALSE;
  LU_FOREACH (LuMarch, leg, legs)
    {
      leg->step = lu_going_step_to_back_line (&self->field->going, leg->step.piece);
      lu_pieces_add (pieces, leg->step.piece);
    }
  br_march (self, legs, TRUE);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (piece->state == LU_STATE_ARMED)
      lu_hearing_set_state (self->hearing, piece, LU_STATE_RETIRED, LU_CAUSE_BACK_LINE);
  return TRUE;
}

static gboolean
is_horseman (const LuPiece *piece, gconstpointer unused)
{
  return piece->kind == LU_KIND_CAVALRY;
}

static double
rank_for_saddle (const LuPiece *man, gconstpointer dismounts)
{
  return man->dismounted == GPOINTER_TO_INT (dismounts);
}

/* "dismount" and "mount" (BR-15). */
gboolean
br_judge_saddle (BrCase *self, GError **error)
{
  gboolean dismounts = self->order->kind->type == LU_ORDER_DISMOUNT;
  g_autoptr (GPtrArray) men = lu_hearing_pick (
      self->hearing, self->order->who,
      &(LuPick){ is_horseman, rank_for_saddle, GINT_TO_POINTER (dismounts) }, error);

  if (men == NULL
      || !lu_pieces_require (men, is_horseman, NULL, _ ("“{piece}” has no horse"), error))
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, man, men)
    {
      if (self->table->move > 0)
        br_check_phase (self, LU_PHASE_MOVE, man);
      lu_hearing_emit (self->hearing, &(LuEvent){ LU_EVENT_SADDLE, man->name, .yes = dismounts });
    }
  return TRUE;
}
