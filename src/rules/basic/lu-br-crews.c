/* Marking a gun's crew, and standing men at it (BR-19). */
#include "rules/basic/lu-br.h"

static gboolean
is_foot_of (const LuPiece *man, gconstpointer gun)
{
  return man->side == ((const LuPiece *) gun)->side && lu_piece_is_armed_man (man)
         && !br_is_mounted (man);
}

static gboolean
is_unmarked_foot_of (const LuPiece *man, gconstpointer gun)
{
  return is_foot_of (man, gun) && man->serves == NULL;
}

static void
mark (BrCase *self, const LuPiece *gun, GPtrArray *men)
{
  LU_FOREACH_PTR (const LuPiece, man, men)
    if (man->serves != gun->name)
      lu_hearing_emit (self->hearing, &(LuEvent){ LU_EVENT_GUNNER, man->name, gun->name });
}

/* A gun that has no crew at the start takes the nearest body if that is small enough to be one, and
 * otherwise the nearest four men. */
void
br_mark_crews (BrCase *self)
{
  LU_FOREACH (const LuPiece, gun, self->table->pieces)
    if (lu_piece_is_gun (gun) && !br_has_marks (self->table, gun))
      {
        g_autoptr (GPtrArray) near =
            br_list_near_gun (self->field, gun, self->numbers->infantry_move, gun->side);
        g_autoptr (GPtrArray) men = br_filter (near, is_unmarked_foot_of, gun);
        g_autoptr (GPtrArray) unit =
            br_list_unit (self->table, men->len > 0 ? lu_piece_get_group (br_first (men)) : NULL);
        g_autoptr (GPtrArray) body = br_filter (unit, is_unmarked_foot_of, gun);

        g_ptr_array_set_size (men, MIN ((int) men->len, BR_LEAST_CREW));
        mark (self, gun, body->len >= BR_GUN_PAIR && body->len <= BR_MOST_CREW ? body : men);
      }
}

/* They become its whole crew. */
static void
appoint (BrCase *self, const LuPiece *gun, GPtrArray *men)
{
  LU_FOREACH (const LuPiece, man, self->table->pieces)
    if (man->serves == gun->name && lu_piece_is_on_field (man) && !lu_pieces_have (men, man))
      lu_hearing_emit (self->hearing, &(LuEvent){ LU_EVENT_GUNNER, man->name });
  if (self->table->move > 0 && br_has_marks (self->hearing->before, gun))
    br_fault (self, BR_FAULT_NEW_GUNNER, gun, NULL);
  else if (men->len < BR_LEAST_CREW || men->len > BR_MOST_CREW)
    br_fault (self, BR_FAULT_CREW_SIZE, gun, &(LuFault){ .count = (int) men->len });
  mark (self, gun, men);
}

static double
rank_by_nearness (const LuPiece *man, gconstpointer gun)
{
  return lu_rank_by_distance (man, (LuVec[]){ lu_piece_centre (gun) });
}

static GPtrArray *
pick_foot (BrCase *self, const LuPiece *gun, GArray *who, GError **error)
{
  LuVec place = lu_piece_is_mirrored (gun) ? lu_piece_centre (gun) : (LuVec){ 0, 0 };
  g_autoptr (GPtrArray) men = lu_hearing_pick (
      self->hearing, who,
      &(LuPick){ is_foot_of, lu_piece_is_mirrored (gun) ? rank_by_nearness : br_rank_for_count,
                 gun },
      error);

  if (men == NULL
      || !lu_pieces_require (men, is_foot_of, gun,
                             _ ("“{piece}” is not a man on foot of the gun’s side"), error))
    return NULL;
  lu_pieces_sort (men, lu_rank_by_distance, &place);
  return g_steal_pointer (&men);
}

gboolean
br_judge_gunners (BrCase *self, GError **error)
{
  const LuPiece *gun = lu_hearing_find_gun (self->hearing, error);
  g_autoptr (GPtrArray) men = gun != NULL ? pick_foot (self, gun, self->order->who, error) : NULL;

  if (men != NULL)
    appoint (self, gun, men);
  return men != NULL;
}

/* Its own gunners if it has enough left, and otherwise any foot. In play, only those who are
 * needed. */
static GPtrArray *
find_men (const BrField *field, const LuPiece *gun)
{
  g_autoptr (GPtrArray) near =
      br_list_near_gun (field, gun, 2 * field->numbers.infantry_move, gun->side);
  GPtrArray *men = g_ptr_array_new ();
  guint wanted = field->table->move > 0 ? BR_GUN_PAIR : BR_LEAST_CREW;

  LU_FOREACH_PTR (const LuPiece, man, near)
    if (man->serves == gun->name && (men->len < wanted || field->table->move == 0))
      lu_pieces_add (men, man);
  LU_FOREACH_PTR (const LuPiece, man, near)
    if (is_unmarked_foot_of (man, gun) && men->len < wanted)
      lu_pieces_add (men, man);
  return men;
}

/* Two stand at the wheels, and the rest in a row out of reach of a burst on those two. */
static LuVec
find_post (const BrField *field, const LuPiece *gun, guint index, guint count)
{
  const LuFigures *figures = &field->table->figures;
  LuVec forward = lu_vec_from_heading (gun->facing);
  LuVec behind =
      lu_vec_step (lu_piece_centre (gun), forward,
                   -(figures->gun_length / 2 + field->numbers.crew_zone + figures->infantry_width));
  double spacing = lu_formation_get_spacing (figures, LU_KIND_INFANTRY).x;

  if (index < BR_GUN_PAIR)
    return lu_vec_step (lu_piece_centre (gun), lu_vec_right (forward),
                        (index == 0 ? -1 : 1) * (figures->wheels_width + spacing) / 2);
  return lu_ground_step_out (field->ground,
                             lu_vec_step (behind, lu_vec_right (forward),
                                          spacing * (index - (BR_GUN_PAIR + count - 1) / 2.0)));
}

static GArray *
list_posts (const BrCase *self, const LuPiece *gun, GPtrArray *men)
{
  GArray *steps = lu_array_new (LuStep);
  gboolean crosses = men->len >= BR_GUN_PAIR
                     && lu_vec_cross (lu_vec_from_heading (gun->facing),
                                      lu_vec_sub (lu_piece_centre (men->pdata[1]),
                                                  lu_piece_centre (men->pdata[0])))
                            > 0;

  for (guint i = 0; i < men->len; i++)
    g_array_append_vals (
        steps,
        &(LuStep){ men->pdata[i],
                   lu_point_from_vec (find_post (self->field, gun,
                                                 crosses && i < BR_GUN_PAIR ? 1 - i : i, men->len)),
                   gun->facing, MAX (gun->error, self->order->within) },
        1);
  return steps;
}

static void
bring_up (BrCase *self, const LuPiece *gun, GArray *steps)
{
  g_autoptr (GArray) legs = lu_array_new (LuMarch);
  g_autoptr (LuRoom) room = NULL;

  LU_FOREACH (const LuStep, step, steps)
    g_array_append_vals (legs, &(LuMarch){ *step, gun }, 1);
  room = lu_going_make_room (&self->field->going, legs);
  lu_going_settle (&self->field->going, room, legs, 0, TRUE);
  br_march (self, legs, FALSE);
}

/* Before the battle it marks them too. */
gboolean
br_judge_crew (BrCase *self, GError **error)
{
  const LuPiece *gun = lu_hearing_find_gun (self->hearing, error);
  g_autoptr (GPtrArray) men = NULL;
  g_autoptr (GArray) steps = NULL;

  if (gun == NULL)
    return FALSE;
  if (!lu_piece_is_mirrored (gun))
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” is not mirrored"), gun->name);
  men = self->order->with != NULL ? pick_foot (self, gun, self->order->with, error)
                                  : find_men (self->field, gun);
  if (men == NULL || !lu_pieces_require_mirrored (men, error))
    return FALSE;
  if (men->len == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("There is nobody near enough to serve “%s”"),
                    gun->name);

  steps = list_posts (self, gun, men);
  if (self->table->move > 0)
    bring_up (self, gun, steps);
  else
    {
      appoint (self, gun, men);
      lu_hearing_place (self->hearing, steps, TRUE);
    }
  return TRUE;
}
