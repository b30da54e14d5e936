/* The foremost come into contact, and the rest close up behind. */
#include "rules/lu-going.h"

#include "measure/lu-intricacy.h"

#define BISECTIONS 16

/* A man tries this many of the enemy, from straight on and then from either hand. */
#define TARGETS_TRIED 8
static const int slants[] = { 0, 25, -25, 50, -50, 75, -75 };

typedef struct
{
  const LuGoing *going;
  GPtrArray *targets;
  LuRoom *room;
  LuHeading facing;
  LuLength error;
  double depth;
} Charge;

/* Slides @man in towards @target along @way, until he is in contact and yet clear. */
static void
close_with (const Charge *charge, LuPiece *man, const LuPiece *target, LuVec way)
{
  const LuTable *table = charge->going->table;
  double gap = charge->going->contact_gap;
  double near = 0;
  double far = lu_figures_extent (&table->figures, man->kind)
               + lu_figures_extent (&table->figures, target->kind) + gap;

  for (int i = 0; i < BISECTIONS; i++)
    {
      double middle = (near + far) / 2;

      man->at = lu_point_from_vec (lu_vec_step (lu_piece_centre (target), way, middle));
      *(lu_pieces_gap (table, man, target) < gap ? &near : &far) = middle;
    }
}

/* Towards the last bend of his string. */
static LuHeading
get_approach (const Charge *charge, LuVec origin, const LuPiece *target)
{
  g_autoptr (GArray) path = lu_array_new (LuVec);
  LuVec goal = lu_piece_centre (target);

  lu_string_measure (charge->going->ground, origin, goal, path);
  return lu_heading_from_vec (
      lu_vec_sub (path->len >= 2 ? g_array_index (path, LuVec, path->len - 2) : origin, goal));
}

static gboolean
find_contact (const Charge *charge, LuStep *step, double allowance)
{
  const LuGoing *self = charge->going;
  LuVec origin = self->get_origin (self->table, step->piece);
  g_autoptr (LuReach) reach = lu_reach_new (self->ground, &origin, 1, allowance);
  LuPiece man = *step->piece;

  man.facing = charge->facing;
  lu_pieces_sort (charge->targets, lu_rank_by_distance, &origin);
  for (guint i = 0; i < MIN (charge->targets->len, TARGETS_TRIED); i++)
    {
      LuHeading approach = get_approach (charge, origin, charge->targets->pdata[i]);

      for (guint j = 0; j < G_N_ELEMENTS (slants); j++)
        {
          close_with (charge, &man, charge->targets->pdata[i],
                      lu_vec_from_heading (approach + slants[j] * LU_DEGREE));
          if (!lu_ground_is_on_field (self->ground, lu_piece_centre (&man))
              || !lu_room_fits (charge->room, &man)
              || isinf (lu_reach_measure (reach, lu_piece_centre (&man), NULL)))
            continue;
          lu_room_take (charge->room, &man);
          *step = (LuStep){ step->piece, man.at, man.facing, charge->error, TRUE };
          return TRUE;
        }
    }
  return FALSE;
}

static int
compare_charged (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (((const LuMarch *) b)->step.charged, ((const LuMarch *) a)->step.charged);
}

/* Returns how many come into contact; their legs are then the first. */
static guint
make_contact (const Charge *charge, GArray *legs, gboolean tethered)
{
  guint count = 0;

  LU_FOREACH (LuMarch, leg, legs)
    count += find_contact (charge, &leg->step,
                           tethered ? charge->going->get_allowance (charge->going, legs, leg)
                                    : HUGE_VAL);
  g_array_sort (legs, compare_charged);
  return count;
}

/* @place, drawn in to within @distance of one of the first @count legs. */
static LuPoint
close_up (GArray *legs, guint count, LuVec place, double distance)
{
  LuVec nearest = lu_vec_from_point (g_array_index (legs, LuMarch, 0).step.to);

  for (guint i = 1; i < count; i++)
    {
      LuVec front = lu_vec_from_point (g_array_index (legs, LuMarch, i).step.to);

      nearest = lu_vec_distance (front, place) < lu_vec_distance (nearest, place) ? front : nearest;
    }
  return lu_point_from_vec (lu_vec_step (nearest, lu_vec_unit (lu_vec_sub (place, nearest)),
                                         MIN (lu_vec_distance (place, nearest), distance)));
}

/* A charge that nobody's string reaches has happened on the floor all the same, and is too far. */
static gboolean
fall_on (const Charge *charge, GArray *legs, GError **error)
{
  guint count = make_contact (charge, legs, TRUE);
  gboolean reaches = count > 0;
  LuVec shift = { 0, 0 };

  count = reaches ? count : make_contact (charge, legs, FALSE);
  if (count == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("There is no way into contact with those men"));
  LU_FOREACH (LuMarch, leg, legs)
    if (leg->step.charged)
      shift = lu_vec_step (
          shift, lu_vec_from_point (lu_point_sub (leg->step.to, leg->step.piece->at)), 1.0 / count);
    else
      leg->step =
          (LuStep){ leg->step.piece,
                    close_up (legs, count, lu_vec_add (lu_piece_centre (leg->step.piece), shift),
                              charge->depth),
                    charge->facing, charge->error };
  lu_going_settle (charge->going, charge->room, legs, count, reaches);
  return TRUE;
}

gboolean
lu_going_charge (const LuGoing *self,
                 GArray *legs,
                 GPtrArray *targets,
                 LuStep bearing,
                 double depth,
                 GError **error)
{
  g_autoptr (LuRoom) room = lu_going_make_room (self, legs);

  if (legs->len > LU_MOST_AT_ONCE)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("At most %d men can charge in one order"),
                    LU_MOST_AT_ONCE);
  return lu_ground_check_strings (self->ground, legs->len, TARGETS_TRIED, error)
         && fall_on (&(Charge){ self, targets, room, bearing.facing, bearing.error, depth }, legs,
                     error);
}

GArray *
lu_marches_new_for_charge (GPtrArray *men, GPtrArray *named, LuLength within, LuStep *bearing)
{
  LuVec goal = lu_vec_from_point (lu_pieces_middle (named));
  GArray *legs = lu_array_new (LuMarch);

  *bearing = (LuStep){ .facing = lu_heading_from_vec (
                           lu_vec_sub (goal, lu_vec_from_point (lu_pieces_middle (men)))),
                       .error = MAX (within, 0) };
  LU_FOREACH_PTR (const LuPiece, target, named)
    bearing->error = MAX (bearing->error, target->error);
  lu_pieces_sort (men, lu_rank_by_distance, &goal);
  LU_FOREACH_PTR (const LuPiece, man, men)
    g_array_append_vals (legs, &(LuMarch){ { man } }, 1);
  return legs;
}
