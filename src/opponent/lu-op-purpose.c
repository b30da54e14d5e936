/* What the kind of game and the state of the battle ask of the general. */
#include "opponent/lu-op.h"

/* In infantrymen. A gun is worth more than its points while it has battle left to fire in. */
#define HORSEMAN 1.2
#define FREED_MAN 0.5
#define GUN_HELD 4.0
#define GUN_IN_ACTION 2.5
#define VICTORY 1000.0

/* Moves after his patience is out in which he comes to charge at even odds. */
#define IMPATIENCE 8.0

/* What that much delay adds to his appetite and his drive. */
#define BOLDER 0.3

/* He presses on with this many times the lead that would just win. */
#define SAFE_LEAD 1.2

/* Raiders are a menace within this many of their moves of his back line. */
#define ALARM 3.0

int
op_count_free (const LuTable *table, LuSide side)
{
  LuCensus census = lu_table_count (table, side);

  return lu_census_free (&census);
}

static int
count_ever (const LuTable *table, LuSide side)
{
  LuCensus census = lu_table_count (table, side);

  return lu_census_ever (&census);
}

/* LW-28: a lead of this many men survives any exchange without a draw. */
static double
get_winning_lead (const OpStaff *staff)
{
  int most = MAX (count_ever (staff->table, staff->side), count_ever (staff->table, staff->enemy));

  return MAX (most < staff->rules.small_battle_below ? staff->rules.small_draw_below
                                                     : staff->rules.draw_below,
              1);
}

/* He claims none while the enemy has a box unopened. */
static int
get_lead (const OpStaff *staff, const LuTable *table)
{
  int lead = op_count_free (table, staff->side) - op_count_free (table, staff->enemy);

  return staff->crates->len > 0 ? MIN (lead, 0) : lead;
}

static gboolean
is_defender (const OpStaff *staff)
{
  return staff->game->has_defender && staff->table->game.defender == staff->side;
}

/* He grows bolder as the battle drags on, and when he can afford to trade man for man. */
void
op_adjust_traits (OpStaff *staff)
{
  OpTraits *traits = &staff->traits;
  double delay = MAX (staff->table->move - traits->patience, 0) / IMPATIENCE;
  gboolean leads = get_lead (staff, staff->table) > SAFE_LEAD * get_winning_lead (staff);
  gboolean outgunned = staff->guns->len < MAX (staff->foe_guns->len, 1);

  traits->odds -= MAX (traits->odds - 1, 0) * MIN (delay, 1);
  traits->appetite += BOLDER * (MIN (delay, 2) + leads);
  traits->fear /= 1 + delay * delay / 2;
  if (is_defender (staff))
    return;
  traits->restless = delay > 1;
  traits->drive += BOLDER * (delay + leads / 1.5 + outgunned / 2.0);
}

/* He then neither runs away nor closes the battle, so that the pupil has his prisoners and gun. */
gboolean
op_gives_lesson (const OpStaff *staff)
{
  return staff->table->solo[staff->side].mode == LU_SOLO_LESSON
         && staff->table->solo[staff->enemy].mode == LU_SOLO_OFF;
}

/* A defender has nothing to gain by leaving, and an attacker has lost before it comes to that. */
gboolean
op_is_beaten (const OpStaff *staff)
{
  int own = op_count_free (staff->table, staff->side);
  int enemy = op_count_free (staff->table, staff->enemy);

  if (op_gives_lesson (staff))
    return FALSE;
  if (staff->table->game.decision != LU_RESULT_NONE)
    return staff->table->game.decision == (LuResult) staff->enemy;
  if (staff->game->has_defender || (staff->game->has_goal && own >= staff->rules.blow_men))
    return FALSE;
  return own < staff->traits.nerve * enemy && enemy - own >= get_winning_lead (staff)
         && 2 * own < count_ever (staff->table, staff->side);
}

/* LW-31, LW-32: whether @side can win by reaching the other's back line. */
gboolean
op_seeks_line (const OpStaff *staff, LuSide side)
{
  return staff->table->game.decision == LU_RESULT_NONE
         && (staff->game->has_goal
             || (staff->game->has_defender && staff->table->game.defender != side));
}

int
op_count_needed (const OpStaff *staff, LuSide side)
{
  if (staff->game->has_goal)
    return (int) staff->rules.blow_men;
  return MAX ((int) ceil (count_ever (staff->table, side) * staff->rules.arrival_percent / 100), 1);
}

/* The nearest place well inside the part of the other side's back line that counts for @side. */
LuVec
op_find_goal (const OpStaff *staff, LuSide side, LuVec from)
{
  static const double ends[][2] = { [LU_GOAL_WHOLE] = { 0.06, 0.94 },
                                    [LU_GOAL_LEFT] = { 0.06, 0.42 },
                                    [LU_GOAL_MIDDLE] = { 0.33, 0.67 },
                                    [LU_GOAL_RIGHT] = { 0.58, 0.94 } };
  const double *part = ends[staff->game->has_goal ? staff->table->game.goal : LU_GOAL_WHOLE];
  double width = staff->ground->size.x;
  double low = width * (side == LU_SIDE_BLUE ? part[0] : 1 - part[1]);
  double high = width * (side == LU_SIDE_BLUE ? part[1] : 1 - part[0]);

  return lu_ground_step_out (
      staff->ground, (LuVec){ CLAMP (from.x, low, high),
                              lu_table_get_back_line (staff->table, lu_side_other (side)) });
}

static double
count_moves_to_goal (const LuPiece *man, gconstpointer data)
{
  const OpStaff *staff = data;

  return op_distance (man, op_find_goal (staff, man->side, lu_piece_centre (man)))
         / MAX (staff->pace[man->kind], LU_TOLERANCE);
}

/* From 0 to 1, as he nears a back line on which he would count. */
double
op_get_menace (const OpStaff *staff, const LuPiece *foe)
{
  if (!op_seeks_line (staff, staff->enemy))
    return 0;
  return CLAMP ((ALARM - count_moves_to_goal (foe, staff)) / (ALARM - 1), 0, 1);
}

static double
appraise_piece (const OpStaff *staff, const LuTable *table, const LuPiece *piece)
{
  if (piece->state == LU_STATE_FREED)
    return FREED_MAN;
  if (piece->state != LU_STATE_ARMED || !lu_piece_is_mirrored (piece))
    return 0;
  if (lu_piece_is_gun (piece))
    return GUN_HELD
           + (op_count_crew (staff, table, piece) >= staff->rules.gun_crew ? GUN_IN_ACTION : 0);
  return (piece->kind == LU_KIND_CAVALRY ? HORSEMAN : 1)
         + (piece->side == staff->enemy ? op_get_menace (staff, piece) : 0);
}

/* A draw is a loss to the side that leads. With the enemy in boxes, his table can show no result.
 */
static double
appraise_result (const OpStaff *staff, const LuTable *table)
{
  LuResult result = staff->crates->len > 0 ? table->game.decision : staff->book->decide (table);

  if (result == LU_RESULT_NONE)
    return 0;
  if (result == LU_RESULT_DRAW)
    return -2.0 * get_lead (staff, staff->table);
  return result == (LuResult) staff->side ? VICTORY : -VICTORY;
}

/* How much better than the enemy he would stand on @table. */
double
op_appraise (const OpStaff *staff, const LuTable *table)
{
  double worth = appraise_result (staff, table);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    worth += (piece->side == staff->side ? 1 : -1) * appraise_piece (staff, table, piece);
  return worth;
}

/* The last of the men whom a side needs on the line, or NULL if it has too few. */
static const LuPiece *
find_decider (const OpStaff *staff, LuSide side)
{
  g_autoptr (GPtrArray) men =
      g_ptr_array_copy (side == staff->side ? staff->men : staff->foes, NULL, NULL);
  guint needed = op_count_needed (staff, side);

  if (!op_seeks_line (staff, side) || men->len < needed)
    return NULL;
  lu_pieces_sort (men, count_moves_to_goal, staff);
  return men->pdata[needed - 1];
}

/* Where both sides race, a body runs only if it would be first, or the enemy is still far off. */
static gboolean
should_run (const OpStaff *staff, GPtrArray *body, const LuPiece *raider)
{
  const LuPiece *leader = body->pdata[0];

  if (find_decider (staff, staff->side) == NULL)
    return FALSE;
  if (raider == NULL || !staff->game->has_goal)
    return TRUE;
  return body->len >= staff->rules.blow_men
         && ceil (count_moves_to_goal (leader, staff))
                <= ceil (count_moves_to_goal (raider, staff));
}

/* The nearest both to the body and to the army, so that the bodies make for the same enemy. */
static OpObjective
find_nearest_enemy (const OpStaff *staff, GPtrArray *body)
{
  LuVec middle = op_middle (body);
  LuVec from = staff->men->len > 0 ? lu_vec_mix (middle, op_middle (staff->men), 0.5) : middle;
  OpObjective best = { OP_QUARRY_UNSEEN, op_find_goal (staff, staff->side, from) };
  double least = HUGE_VAL;

  LU_FOREACH (const LuVec, crate, staff->crates)
    if (lu_vec_distance (*crate, from) < least)
      least = lu_vec_distance (best.at = *crate, from);
  LU_FOREACH (const LuPiece, piece, staff->table->pieces)
    if (piece->side == staff->enemy && lu_piece_is_mirrored (piece)
        && op_distance (piece, from) < least
        && (lu_pieces_have (staff->foes, piece)
            || (lu_pieces_have (staff->foe_guns, piece) && body->len >= staff->rules.gun_captors)))
      {
        best = (OpObjective){ lu_piece_is_gun (piece) ? OP_QUARRY_GUN : OP_QUARRY_MEN,
                              lu_piece_centre (piece) };
        least = op_distance (piece, from);
      }
  return best;
}

OpObjective
op_choose_objective (const OpStaff *staff, GPtrArray *body)
{
  const LuPiece *raider = find_decider (staff, staff->enemy);
  LuVec at;

  if (should_run (staff, body, raider))
    return (OpObjective){ OP_QUARRY_LINE, op_find_goal (staff, staff->side, op_middle (body)) };
  if (raider == NULL || (!staff->game->has_goal && op_get_menace (staff, raider) == 0))
    return find_nearest_enemy (staff, body);
  at = lu_piece_centre (raider);
  return (OpObjective){
    OP_QUARRY_RAIDERS,
    lu_ground_step_out (staff->ground, lu_vec_mix (at, op_find_goal (staff, staff->enemy, at), 0.6))
  };
}
