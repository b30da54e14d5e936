/* The order "charge": the foremost come into contact (LW-19), and the rest close up behind. */
#include "rules/little-wars/lu-lw.h"

#define BISECTIONS 16

/* A man tries this many of the enemy, from straight on and then from either hand. */
#define TARGETS_TRIED 8
static const int slants[] = { 0, 25, -25, 50, -50, 75, -75 };

typedef struct
{
  const LwField *field;
  GPtrArray *targets;
  LuRoom *room;
  LuHeading facing;
  LuLength error;
} Charge;

/* Slides @man in towards @target along @way, until he is in contact and yet clear. */
static void
close_with (const Charge *charge, LuPiece *man, const LuPiece *target, LuVec way)
{
  const LuTable *table = charge->field->table;
  double gap = (charge->field->numbers.clearance + charge->field->numbers.contact) / 2;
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

  lu_string_measure (charge->field->ground, origin, goal, path);
  return lu_heading_from_vec (
      lu_vec_sub (path->len >= 2 ? g_array_index (path, LuVec, path->len - 2) : origin, goal));
}

static gboolean
find_contact (const Charge *charge, LuStep *step, double allowance)
{
  const LwField *field = charge->field;
  LuVec origin = lw_get_origin (field->table, step->piece);
  g_autoptr (LuReach) reach =
      lu_reach_new (field->ground, &origin, 1, step->piece->stale ? HUGE_VAL : allowance);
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
          if (!lu_ground_is_on_field (field->ground, lu_piece_centre (&man))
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
  return LU_COMPARE (((const LwLeg *) b)->step.charged, ((const LwLeg *) a)->step.charged);
}

/* Returns how many come into contact; their legs are then the first. */
static guint
make_contact (const Charge *charge, GArray *legs, gboolean tethered)
{
  guint count = 0;

  LU_FOREACH (LwLeg, leg, legs)
    count += find_contact (
        charge, &leg->step,
        tethered ? lw_get_allowance (&charge->field->numbers, leg->step.piece->kind) : HUGE_VAL);
  g_array_sort (legs, compare_charged);
  return count;
}

/* @place, drawn in to within @distance of one of the first @count legs. */
static LuPoint
close_up (GArray *legs, guint count, LuVec place, double distance)
{
  LuVec nearest = lu_vec_from_point (g_array_index (legs, LwLeg, 0).step.to);

  for (guint i = 1; i < count; i++)
    {
      LuVec front = lu_vec_from_point (g_array_index (legs, LwLeg, i).step.to);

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
  LU_FOREACH (LwLeg, leg, legs)
    if (leg->step.charged)
      shift = lu_vec_step (
          shift, lu_vec_from_point (lu_point_sub (leg->step.to, leg->step.piece->at)), 1.0 / count);
    else
      leg->step =
          (LuStep){ leg->step.piece,
                    close_up (legs, count, lu_vec_add (lu_piece_centre (leg->step.piece), shift),
                              charge->field->numbers.melee_zone / 2),
                    charge->facing, charge->error };
  lw_settle_legs (charge->field, charge->room, legs, count, reaches);
  return TRUE;
}

/* LW-27: in pairs, on either hand and well past the axle. */
static void
overrun (const Charge *charge, GArray *legs, const LuPiece *gun)
{
  const LuFigures *figures = &charge->field->table->figures;
  LuVec forward = lu_vec_from_heading (charge->facing);
  LuVec beyond = lu_vec_step (lu_piece_centre (gun), forward, figures->wheels_length);

  for (guint i = 0; i < legs->len; i++)
    {
      LuStep *step = &g_array_index (legs, LwLeg, i).step;
      guint pair = i / 2;
      double aside = figures->wheels_width / 2
                     + lu_formation_get_spacing (figures, step->piece->kind).x * (pair + 0.5);

      *step = (LuStep){ step->piece,
                        lu_point_from_vec (lu_vec_step (beyond, lu_vec_right (forward),
                                                        i % 2 == 0 ? aside : -aside)),
                        charge->facing, charge->error };
    }
  lw_settle_legs (charge->field, charge->room, legs, 0, TRUE);
}

static gboolean
is_target (const LuPiece *piece, gconstpointer data)
{
  return piece->state == LU_STATE_ARMED && lu_piece_is_mirrored (piece);
}

static gboolean
is_armed_enemy (const LuPiece *piece, gconstpointer target)
{
  return lu_piece_is_armed_man (piece) && piece->side != ((const LuPiece *) target)->side;
}

/* A gun stands for its men, if it has any. */
static GPtrArray *
list_men (const LwField *field, GPtrArray *pieces)
{
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      g_autoptr (GArray) crew = lu_piece_is_gun (piece) ? lw_find_crew (field, piece) : NULL;

      for (guint i = 0; crew != NULL && i < crew->len; i++)
        lu_pieces_add (men, g_array_index (crew, LuNeighbour, i).piece);
      if (crew == NULL)
        lu_pieces_add (men, piece);
    }
  return men;
}

static gboolean
charge_at (LuHearing *hearing, LwField *field, GPtrArray *men, GPtrArray *named, GError **error)
{
  LuVec goal = lu_vec_from_point (lu_pieces_middle (named));
  g_autoptr (GPtrArray) targets = list_men (field, named);
  g_autoptr (GArray) legs = lu_array_new (LwLeg);
  g_autoptr (LuRoom) room = NULL;
  Charge charge = { field, targets, NULL,
                    lu_heading_from_vec (
                        lu_vec_sub (goal, lu_vec_from_point (lu_pieces_middle (men)))),
                    MAX (hearing->order->within, 0) };

  lu_pieces_sort (men, lu_rank_by_distance, &goal);
  LU_FOREACH_PTR (const LuPiece, man, men)
    {
      g_array_append_vals (legs, &(LwLeg){ { man } }, 1);
      lw_check_turn (hearing, man);
    }
  LU_FOREACH_PTR (const LuPiece, target, named)
    charge.error = MAX (charge.error, target->error);

  room = lw_room_new (field, legs);
  charge.room = room;
  if (targets->len == 0)
    overrun (&charge, legs, named->pdata[0]);
  else if (!fall_on (&charge, legs, error))
    return FALSE;
  lw_march (hearing, field, legs, FALSE);
  return TRUE;
}

gboolean
lw_judge_charge (LuHearing *hearing, GError **error)
{
  g_autoptr (LwField) field = lw_field_new (hearing->table);
  g_autoptr (GPtrArray) named =
      lu_hearing_pick (hearing, hearing->order->against, &(LuPick){ is_target }, error);
  g_autoptr (GPtrArray) men = NULL;

  if (named == NULL || !lu_pieces_require_mirrored (named, error)
      || !lu_pieces_require (named, is_target, NULL,
                             _ ("“{piece}” is not armed, and cannot be charged"), error))
    return FALSE;
  if (named->len == 0)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A charge needs an enemy"));

  men = lw_pick_movers (hearing, hearing->order->who, lu_vec_from_point (lu_pieces_middle (named)),
                        error);
  if (men == NULL || !lu_pieces_require_unboxed (men, error))
    return FALSE;
  LU_FOREACH_PTR (const LuPiece, target, named)
    if (!lu_pieces_require (men, is_armed_enemy, target,
                            _ ("“{piece}” is not an armed man of the other side"), error))
      return FALSE;
  return charge_at (hearing, field, men, named, error);
}
