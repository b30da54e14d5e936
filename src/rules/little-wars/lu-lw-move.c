/* The orders "move" and "retire": who goes, and which men go with a gun. */
#include "rules/little-wars/lu-lw.h"

/* Steps in a ranking, each beyond any distance on a field. */
#define SECOND_BEST 1e7
#define THIRD_BEST 1e8
#define FOURTH_BEST 1e9

typedef struct
{
  const LuTable *table;
  LuVec goal;
} Summons;

typedef struct
{
  const LwField *field;
  LuPiece gun; /* as it will stand */
  LuPoint shift;
  GPtrArray *gone; /* pieces that leave their places in this order */
} Haul;

static gboolean
is_at_command (const LuPiece *piece, gconstpointer data)
{
  const Summons *summons = data;

  return !lu_table_is_in_play (summons->table)
         || lu_piece_master (piece) == summons->table->to_move;
}

static gboolean
can_be_moved (const LuPiece *piece, gconstpointer data)
{
  return lu_piece_is_mirrored (piece) && is_at_command (piece, data);
}

static double
rank_for_move (const LuPiece *piece, gconstpointer data)
{
  return lu_rank_by_distance (piece, &((const Summons *) data)->goal)
         + (piece->turn.moved ? SECOND_BEST : 0);
}

static double
rank_for_retreat (const LuPiece *piece, gconstpointer data)
{
  double line = lu_table_get_back_line (((const Summons *) data)->table, lu_piece_master (piece));

  return (lu_point_exists (piece->at) ? fabs (lu_piece_centre (piece).y - line) : SECOND_BEST)
         + (piece->state == LU_STATE_PRISONER ? THIRD_BEST : 0);
}

static gboolean
has_leg (GArray *legs, const LuPiece *piece)
{
  LU_FOREACH (const LuMarch, leg, legs)
    if (leg->step.piece == piece)
      return TRUE;
  return FALSE;
}

static gboolean
can_make (const LwField *field, LuStep step)
{
  return lu_within (lu_going_measure (&field->going, &step, NULL),
                    lw_get_allowance (&field->numbers, step.piece->kind));
}

static double
rank_by_arm (const LuPiece *man)
{
  return man->kind == LU_KIND_CAVALRY ? 0 : SECOND_BEST;
}

/* Those who can keep up with the gun and stand by it, horsemen first; the nearest among equals. */
static double
rank_for_haul (const LuPiece *man, gconstpointer data)
{
  const Haul *haul = data;
  const LwField *field = haul->field;
  LuPiece moved = *man;
  gboolean keeps_up, has_room;
  double gap;

  moved.at = lu_point_add (man->at, haul->shift);
  moved.turn.moved = TRUE;
  moved.turn.from = man->at;
  gap = lu_pieces_gap (field->table, &haul->gun, &moved);
  keeps_up =
      lu_within (gap, field->numbers.gun_zone) && can_make (field, (LuStep){ man, moved.at });
  has_room = lu_within (field->numbers.clearance, gap)
             && lu_going_has_room (&field->going, &moved, field->numbers.clearance, haul->gone);
  return (keeps_up ? 0 : FOURTH_BEST) + (has_room ? 0 : THIRD_BEST) + rank_by_arm (man);
}

/* Likewise for a gun that is taken off, whose men each go their own way to the back line. */
static double
rank_for_leaving (const LuPiece *man, gconstpointer data)
{
  const LwField *field = ((const Haul *) data)->field;

  return (can_make (field, lu_going_step_to_back_line (&field->going, man)) ? 0 : FOURTH_BEST)
         + rank_by_arm (man);
}

/* One at a time, since each who goes leaves a place that the next may step into. */
static void
choose_crew (const LwField *field,
             GArray *legs,
             LuStep step,
             GPtrArray *spare,
             int wanted,
             LuRankFunc rank)
{
  g_autoptr (GPtrArray) gone = g_ptr_array_new ();
  Haul haul = { field, *step.piece, lu_point_sub (step.to, step.piece->at), gone };

  LU_FOREACH (const LuMarch, leg, legs)
    lu_pieces_add (gone, leg->step.piece);
  haul.gun.at = step.to;
  haul.gun.facing = lu_heading_from_vec (lu_vec_from_point (haul.shift));

  for (; wanted > 0 && spare->len > 0; wanted--)
    {
      g_autoptr (GPtrArray) ranked = g_ptr_array_copy (spare, NULL, NULL);
      LuMarch leg = { .gun = step.piece };
      LuPiece *man;

      lu_pieces_sort (ranked, rank, &haul);
      man = ranked->pdata[0];
      leg.step = (LuStep){ man, lu_point_add (man->at, haul.shift), man->facing,
                           MAX (man->error, step.error) };
      g_array_append_val (legs, leg);
      g_ptr_array_add (gone, man);
      g_ptr_array_remove (spare, man);
    }
}

/* LW-17: the men of its zone whom the order names go with the gun. Unless @rank is NULL,
 * those whom it puts first make up the four. */
static void
assign_crew (const LwField *field, GArray *legs, LuStep step, LuRankFunc rank)
{
  const LuPiece *gun = step.piece;
  g_autoptr (GArray) near = lw_find_crew (field, gun);
  g_autoptr (GPtrArray) spare = g_ptr_array_new ();
  int wanted = (int) field->numbers.gun_crew;

  LU_FOREACH (const LuNeighbour, man, near)
    {
      LU_FOREACH (LuMarch, leg, legs)
        if (leg->step.piece == man->piece
            && (leg->gun == NULL
                || (wanted > 0 && lu_pieces_gap (field->table, leg->gun, man->piece) > man->gap)))
          {
            leg->gun = gun;
            wanted--;
          }
      if (!has_leg (legs, man->piece) && !man->piece->boxed)
        lu_pieces_add (spare, man->piece);
    }
  if (rank != NULL)
    choose_crew (field, legs, step, spare, wanted, rank);
}

/* The legs of @steps and of the men who go with their guns. */
static GArray *
plan (LuHearing *hearing, const LwField *field, GArray *steps, LuRankFunc rank_crew, GError **error)
{
  g_autoptr (GArray) legs = lu_array_new (LuMarch);
  g_autoptr (GPtrArray) with = NULL;
  const LuStep *first_gun = NULL;
  Summons summons = { hearing->table };

  LU_FOREACH (const LuStep, step, steps)
    {
      g_array_append_vals (legs, &(LuMarch){ *step }, 1);
      if (first_gun == NULL && lu_piece_is_gun (step->piece) && !step->piece->boxed)
        first_gun = step;
    }
  if (first_gun == NULL && hearing->order->with != NULL)
    {
      lu_set_error (error, LU_ERROR_IMPOSSIBLE,
                    _ ("“with” names the men of a gun, and this order has no gun"));
      return NULL;
    }
  if (first_gun == NULL)
    return g_steal_pointer (&legs);

  summons.goal = lu_piece_centre (first_gun->piece);
  with = lu_hearing_pick (hearing, hearing->order->with,
                          &(LuPick){ can_be_moved, rank_for_move, &summons }, error);
  if (with == NULL || !lu_pieces_require_mirrored (with, error)
      || !lu_pieces_require (with, lu_suits_man, NULL, _ ("“{piece}” is a gun, not a man"), error))
    return NULL;

  LU_FOREACH_PTR (const LuPiece, man, with)
    if (!has_leg (legs, man))
      {
        LuMarch leg = {
          { man, lu_point_add (man->at, lu_point_sub (first_gun->to, first_gun->piece->at)),
            man->facing, MAX (man->error, first_gun->error) }
        };

        g_array_append_val (legs, leg);
      }
  LU_FOREACH (const LuStep, step, steps)
    if (lu_piece_is_gun (step->piece) && !step->piece->boxed)
      assign_crew (field, legs, *step, hearing->order->with == NULL ? rank_crew : NULL);

  /* LW-10 */
  LU_FOREACH (LuMarch, leg, legs)
    if (leg->gun == NULL && lu_pieces_have (with, leg->step.piece))
      *leg = (LuMarch){ leg->step, first_gun->piece, LW_PART_FOLLOWER };
  return g_steal_pointer (&legs);
}

static void
check_leave_to_move (LuHearing *hearing, const LwField *field, const LuPiece *piece)
{
  if (lu_piece_is_gun (piece) && !piece->boxed)
    lw_check_gun (hearing, field, piece, FALSE);
  else
    lw_check_turn (hearing, piece);
}

/* Of a count, those nearest to @goal go. */
GPtrArray *
lw_pick_movers (LuHearing *hearing, GArray *who, LuVec goal, GError **error)
{
  g_autoptr (GPtrArray) pieces = lu_hearing_pick (
      hearing, who, &(LuPick){ can_be_moved, rank_for_move, &(Summons){ hearing->table, goal } },
      error);

  return pieces != NULL && lu_pieces_require_mirrored (pieces, error) ? g_steal_pointer (&pieces)
                                                                      : NULL;
}

LuStride
lw_get_stride (const LwField *field, const LuPiece *piece)
{
  g_autoptr (GArray) crew =
      lu_piece_is_gun (piece) ? lw_find_crew (field, piece) : lu_array_new (LuNeighbour);
  LuStride stride = { lw_get_origin (field->table, piece),
                      lw_get_allowance (&field->numbers, piece->kind) };
  int horsemen = 0;

  LU_FOREACH (const LuNeighbour, man, crew)
    if (man->piece->kind == LU_KIND_CAVALRY && ++horsemen >= field->numbers.gun_crew)
      stride.allowance = field->numbers.horse_gun_move;
  if (piece->boxed)
    stride.allowance = lw_get_box_allowance (field, piece);
  return stride;
}

static GPtrArray *
pick_for_move (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  gboolean reshapes = order->towards.given || order->from.given || order->facing.given
                      || order->form != LU_NOT_GIVEN || order->ranks > 1;
  g_autoptr (GPtrArray) pieces = NULL;
  LuVec goal;

  if (!lu_hearing_find_goal (hearing, &goal, error))
    return NULL;
  pieces = lw_pick_movers (hearing, order->who, goal, error);
  if (pieces == NULL || (reshapes && !lu_pieces_require_unboxed (pieces, error)))
    return NULL;
  lw_fill_boxes (hearing->table, pieces);
  return g_steal_pointer (&pieces);
}

gboolean
lw_judge_move (LuHearing *hearing, GError **error)
{
  const LuOrder *order = hearing->order;
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  g_autoptr (GPtrArray) pieces = NULL;
  g_autoptr (GArray) steps = NULL;
  g_autoptr (GArray) legs = NULL;
  g_autoptr (LuRoom) room = NULL;

  pieces = pick_for_move (hearing, error);
  steps = pieces != NULL ? lu_hearing_arrange (hearing, pieces, error) : NULL;
  if (steps == NULL)
    return FALSE;
  LU_FOREACH (LuStep, step, steps)
    if (order->towards.given)
      lu_going_cut_short (&field->going, step, lw_get_stride (field, step->piece).allowance);

  legs = plan (hearing, field, steps, rank_for_haul, error);
  if (legs == NULL)
    return FALSE;
  if (lu_order_is_rough (order))
    {
      room = lu_going_make_room (&field->going, legs);
      lu_going_settle (&field->going, room, legs, 0, order->towards.given);
    }

  LU_FOREACH (const LuMarch, leg, legs)
    check_leave_to_move (hearing, field, leg->step.piece);
  lw_march (hearing, field, legs, FALSE);
  return TRUE;
}

static void
leave (LuHearing *hearing, const LuPiece *piece)
{
  if (piece->state == LU_STATE_PRISONER)
    lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_LED_OFF, piece->name });
  else
    lu_hearing_set_state (hearing, piece, LU_STATE_RETIRED, LU_CAUSE_BACK_LINE);
}

static gboolean
may_retire (const LuPiece *piece, gconstpointer data)
{
  return (lu_piece_is_counted (piece) && piece->state != LU_STATE_PRISONER)
         || is_at_command (piece, data);
}

gboolean
lw_judge_retire (LuHearing *hearing, GError **error)
{
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  g_autoptr (GPtrArray) pieces = lu_hearing_pick (
      hearing, hearing->order->who,
      &(LuPick){ may_retire, rank_for_retreat, &(Summons){ hearing->table } }, error);
  g_autoptr (GArray) steps = lu_array_new (LuStep);
  g_autoptr (GArray) legs = NULL;

  if (pieces == NULL)
    return FALSE;
  lw_fill_boxes (hearing->table, pieces);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (lu_piece_is_mirrored (piece))
      {
        LuStep step = lu_going_step_to_back_line (&field->going, piece);

        g_array_append_val (steps, step);
      }

  legs = plan (hearing, field, steps, rank_for_leaving, error);
  if (legs == NULL)
    return FALSE;
  LU_FOREACH (LuMarch, leg, legs)
    {
      leg->step = lu_going_step_to_back_line (&field->going, leg->step.piece);
      check_leave_to_move (hearing, field, leg->step.piece);
    }
  lw_march (hearing, field, legs, TRUE);

  /* Counted pieces are a tally, which the umpire books whenever he gets to it. */
  LU_FOREACH (const LuMarch, leg, legs)
    leave (hearing, leg->step.piece);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (lu_piece_is_on_field (piece))
      leave (hearing, piece);
  return TRUE;
}
