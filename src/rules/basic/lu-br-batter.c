/* Firing at a gun (BR-25) or at works (BR-26). */
#include "rules/basic/lu-br.h"

/* Inches short of a wall at which it is looked at, so that it does not hide itself. */
#define STANDOFF 0.01

typedef struct
{
  const LuPiece *gun; /* or else */
  const LuPatch *works;
  LuPoint at; /* its nearest point, or nowhere if the mirror cannot tell */
} Target;

static const LuPatch *
find_works (const BrField *field, const char *name, GError **error)
{
  const LuFeature *feature = lu_country_find (field->table->country, name);

  LU_FOREACH (const LuPatch, patch, field->ground->patches)
    if (patch->feature == feature && lu_feature_is_work (feature))
      return patch;
  lu_set_error (error, LU_ERROR_NAME, _ ("No house, wall or bridge called “%s” is standing"), name);
  return NULL;
}

static LuPoint
find_nearest (const BrField *field, const LuPiece *gun, const Target *target)
{
  LuOutline outline;

  if (!lu_piece_is_fresh (gun) || (target->gun != NULL && !lu_piece_is_fresh (target->gun)))
    return LU_NOWHERE;
  if (target->gun == NULL)
    return lu_point_from_vec (lu_patch_find_nearest (target->works, lu_piece_centre (gun)));
  outline = lu_piece_outline (target->gun, &field->table->figures);
  return lu_point_from_vec (lu_outline_nearest (&outline, lu_piece_centre (gun)));
}

static double
measure (const BrField *field, const LuPiece *gun, LuPoint at)
{
  return lu_vec_distance (br_get_muzzle (field, gun, lu_vec_from_point (at)),
                          lu_vec_from_point (at));
}

static gboolean
can_see (const BrField *field, const LuPiece *gun, const Target *target)
{
  LuVec at = lu_vec_from_point (target->at);
  double height = field->table->figures.infantry_height;

  return br_is_howitzer (gun)
         || br_can_see_point (
             field, gun,
             lu_vec_step (at, lu_vec_unit (lu_vec_sub (lu_piece_centre (gun), at)), STANDOFF),
             target->works != NULL ? MAX (height, lu_inches (target->works->feature->height))
                                   : height);
}

gboolean
br_can_batter (const BrField *field, const LuPiece *gun, const LuPiece *target)
{
  g_autoptr (GPtrArray) pair = br_list_pair (field, target);
  g_autoptr (GPtrArray) engaged = br_filter (pair, br_is_engaged, field);
  Target aim = { target };

  aim.at = find_nearest (field, gun, &aim);
  return engaged->len == 0 && lu_point_exists (aim.at)
         && lu_within (measure (field, gun, aim.at), br_get_gun_range (field, gun))
         && can_see (field, gun, &aim);
}

static gboolean
find_target (BrCase *self, const LuPiece *gun, Target *target, GError **error)
{
  const LuPiece *piece = lu_table_find (self->table, self->order->other);

  *target = (Target){ piece != NULL && lu_piece_is_gun (piece) ? piece : NULL };
  if (target->gun != NULL
      && (target->gun->side == gun->side || !lu_piece_is_on_field (target->gun)))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” is not an enemy gun on the field"),
                    target->gun->name);
  if (target->gun == NULL)
    target->works = find_works (self->field, self->order->other, error);
  if (target->gun == NULL && target->works == NULL)
    return FALSE;
  target->at = find_nearest (self->field, gun, target);
  return TRUE;
}

static void
check_target (BrCase *self, const LuPiece *gun, const Target *target)
{
  g_autoptr (GPtrArray) pair =
      target->gun != NULL ? br_list_pair (self->field, target->gun) : g_ptr_array_new ();
  double range = lu_point_exists (target->at) ? measure (self->field, gun, target->at) : 0;
  LuVec at = lu_vec_from_point (target->at);

  br_check_gun (self, gun);
  br_check_melees (self, pair);
  if (target->works != NULL && br_is_howitzer (gun))
    br_fault (self, BR_FAULT_HOWITZER, gun, NULL);
  if (!lu_point_exists (target->at))
    return;
  if (!lu_within (range, br_get_gun_range (self->field, gun)))
    br_fault_length (self, BR_FAULT_GUN_RANGE, gun, range, br_get_gun_range (self->field, gun));
  else if (!can_see (self->field, gun, target))
    br_fault (self, BR_FAULT_TARGET_HIDDEN, gun, NULL);
  lu_traces_add (self->ruling->traces, LU_TRACE_LINE,
                 (LuVec[]){ br_get_muzzle (self->field, gun, at), at }, 2,
                 lu_length_format (range, self->table->unit));
}

/* Whoever stood on a bridge that has gone scrambles to the nearer bank. */
static void
ruin (BrCase *self, const char *name)
{
  g_autoptr (GArray) steps = lu_array_new (LuStep);

  lu_hearing_emit (self->hearing, &(LuEvent){ LU_EVENT_RUIN, .text = name });
  br_field_refresh (self->field);
  LU_FOREACH (const LuPiece, piece, self->table->pieces)
    if (lu_piece_is_fresh (piece)
        && lu_ground_find_barrier (self->field->ground, lu_piece_centre (piece)) != NULL
        && lu_ground_find_barrier (lu_ground_get (self->hearing->before), lu_piece_centre (piece))
               == NULL)
      g_array_append_vals (steps,
                           &(LuStep){ piece,
                                      lu_point_from_vec (lu_ground_step_out (
                                          self->field->ground, lu_piece_centre (piece))),
                                      piece->facing, piece->error },
                           1);
  lu_hearing_place (self->hearing, steps, TRUE);
}

gboolean
br_judge_batter (BrCase *self, GError **error)
{
  const LuPiece *gun = lu_hearing_find_gun (self->hearing, error);
  const BrNumbers *numbers = self->numbers;
  LuReckoning sum;
  LuEvent shot;
  Target target;

  if (gun == NULL || !find_target (self, gun, &target, error))
    return FALSE;
  check_target (self, gun, &target);

  sum = br_reckoning_new ("batter", gun->side, gun->name,
                          target.gun != NULL ? target.gun->name : target.works->feature->name);
  sum.rate = (int) (target.gun != NULL             ? numbers->gun_die
                    : target.works->feature->heavy ? numbers->heavy_die
                                                   : numbers->light_die);
  sum.winner = br_throw (self, g_strdup (_ ("The gun’s die"))) >= sum.rate ? (LuResult) gun->side
                                                                           : LU_RESULT_DRAW;
  self->ruling->odds = g_strdup_printf (_ ("It needs %d or more to destroy %s: %d in 6."), sum.rate,
                                        sum.object, LU_DIE_FACES + 1 - sum.rate);

  shot = lu_shot_event_new (gun, target.at);
  lu_hearing_emit (self->hearing, &shot);
  br_reckon (self, sum);
  if (sum.winner != LU_RESULT_DRAW && target.gun != NULL)
    lu_hearing_set_state (self->hearing, target.gun, LU_STATE_DEAD, LU_CAUSE_SHOT);
  else if (sum.winner != LU_RESULT_DRAW)
    ruin (self, sum.object);
  return TRUE;
}

gboolean
br_judge_works (BrCase *self, GError **error)
{
  const LuPatch *works = find_works (self->field, self->order->name, error);

  if (works != NULL)
    lu_hearing_emit (self->hearing, &(LuEvent){ LU_EVENT_WORKS, .text = works->feature->name,
                                                .yes = self->order->weight });
  return works != NULL;
}
