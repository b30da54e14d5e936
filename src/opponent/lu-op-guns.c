/* Guns first (LW-10): each fires, or else goes where it can. */
#include "base/lu-text.h"
#include "opponent/lu-op.h"

/* In infantrymen a shot. A gun with a good mark stays, and one with none holds its fire. */
#define GOOD_SHOT 0.55
#define LEAST_SHOT 0.04

/* The moves of firing that a new site is expected to give. */
#define HORIZON 2.0

/* What counts against a site, in infantrymen. A charge there would cost the gun too. */
#define SITE_THREAT 2.0
#define SITE_DRIVE 0.3
#define SITE_STRAYING 0.6
#define SITE_CROWDING 3.0

#define BEARINGS 8
#define SITES_TRIED 6

/* A shot that fells this many whenever it fells any runs along a file. */
#define RAKING 1.5

/* A body that has less than this share of the fallen is not what the shot is meant for. */
#define GLANCING 0.05

static char *
explain_shot (const OpStaff *staff, const OpAim *aim)
{
  const LuPiece *served = op_find_served_gun (staff, aim->target);
  int chance = (int) lround (100 * aim->any_down);

  if (aim->target_down < GLANCING * aim->any_down)
    return g_strdup (
        _ ("They are only the mark: the bolt should go on, or glance off, to others."));
  if (aim->down >= RAKING * aim->any_down)
    return g_strdup (_ ("They stand close, or one behind another, so one shot may fell several."));
  if (op_get_menace (staff, aim->target) > 0)
    return g_strdup (_ ("They are making for the back line."));
  if (served != NULL)
    return g_strdup_printf (_ ("They serve gun %s, and their loss may silence it."), served->name);
  return g_strdup_printf (ngettext ("It is the best mark, with %d chance in 100 of a hit.",
                                    "It is the best mark, with %d chances in 100 of a hit.",
                                    chance),
                          chance);
}

/* It is judged as a miss, so no bolt is simulated but those of his own dice. */
static LuDirective *
fire (const OpStaff *staff, const LuPiece *gun, const OpAim *aim)
{
  g_autoptr (GString) order = g_string_new ("fire");
  g_autofree char *target = op_say_target (staff, aim->target);
  g_autofree char *miss = NULL;
  g_autoptr (OpTrial) trial = NULL;
  LuDirective *step;

  lu_phrase_add_name (order, gun->name);
  op_order_add_point (staff, order, "at", lu_piece_centre (aim->target));
  miss = g_strconcat (order->str, " fell none", NULL);
  trial = op_try (staff, staff->table, miss);
  if (trial == NULL)
    return NULL;
  g_free (trial->order);
  trial->order = g_strdup (order->str);
  step = op_direct (LU_DIRECTIVE_FIRE, trial,
                    lu_text_fill (_ ("Lay gun {gun} on {target}, and fire."), "gun", gun->name,
                                  "target", target, NULL),
                    explain_shot (staff, aim));
  step->gun = gun->name;
  step->aim = lu_piece_centre (aim->target);
  return step;
}

/* Men who have moved are left alone, or two guns could take each other's for ever. */
static GPtrArray *
find_trail_men (const OpStaff *staff, const LuPiece *gun)
{
  GPtrArray *pair = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    if (!man->turn.moved && op_is_in_zone (staff, gun, man)
        && (staff->posts[man->id] == NULL || staff->posts[man->id] == gun))
      lu_pieces_add (pair, man);
  op_keep_nearest (pair,
                   lu_vec_step (lu_piece_centre (gun), lu_vec_from_heading (gun->facing),
                                staff->table->figures.gun_length / -2),
                   2);
  return pair;
}

static gboolean
wants_trail (const OpStaff *staff, const LuTable *table, const LuPiece *gun)
{
  return staff->book->get_gun_status (table, lu_table_get (table, gun->id)).wants_trail;
}

/* LW-16 */
static LuDirective *
man_trail (const OpStaff *staff, const LuPiece *gun)
{
  g_autoptr (GPtrArray) pair = find_trail_men (staff, gun);
  g_autoptr (GString) order = g_string_new ("trail");
  g_autoptr (OpTrial) trial = NULL;
  LuDirective *step;

  lu_phrase_add_name (order, gun->name);
  op_order_add_who (staff, order, "with", pair);
  trial = pair->len == 2 ? op_try_march (staff, order->str) : NULL;
  if (trial == NULL || wants_trail (staff, trial->ruling->after, gun))
    return NULL;
  step = op_direct (
      LU_DIRECTIVE_MOVE, trial,
      op_say_with (staff, _ ("Stand {who} at the trail of gun {other}."), pair, gun->name),
      g_strdup (_ ("A gun that has fired must have two men at its trail.")));
  step->gun = gun->name;
  return step;
}

/* Its keepers; or horsemen alone, if there are enough to take it at their pace (LW-17). */
static GPtrArray *
list_team (const OpStaff *staff, const LuPiece *gun, double *pace)
{
  g_autoptr (GPtrArray) keepers = g_ptr_array_new ();
  g_autoptr (GPtrArray) horse = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    {
      gboolean keeps = op_is_idle (staff, man, OP_ROLE_KEEPER) && staff->posts[man->id] == gun;

      if ((!keeps && !op_is_idle (staff, man, OP_ROLE_FREE)) || !op_is_in_zone (staff, gun, man))
        continue;
      if (keeps)
        lu_pieces_add (keepers, man);
      if (man->kind == LU_KIND_CAVALRY)
        lu_pieces_add (horse, man);
    }
  *pace = staff->book->get_stride (staff->table, gun).allowance;
  op_keep_nearest (horse, lu_piece_centre (gun),
                   (guint) staff->rules.gun_crew + staff->traits.spare);
  if (horse->len >= staff->rules.gun_crew)
    return g_steal_pointer (&horse);
  *pace = MIN (*pace, staff->pace[LU_KIND_INFANTRY]);
  return g_steal_pointer (&keepers);
}

typedef struct
{
  const OpStaff *staff;
  const LuPiece *gun;
  GPtrArray *team, *friends;
  LuVec goal;
} Haul;

/* Guns that stand close, or one before another, hit each other's men and share the enemy's shots.
 */
static double
get_crowding (const Haul *haul, LuVec site)
{
  const OpStaff *staff = haul->staff;
  double zone = staff->rules.gun_zone;
  double crowding = 0;

  LU_FOREACH_PTR (const LuPiece, other, staff->guns)
    if (other != haul->gun)
      {
        LuVec axle = lu_piece_centre (other);

        crowding +=
            (lu_vec_distance (axle, site) < zone + staff->table->figures.gun_length)
            + op_get_masking (staff, axle, lu_vec_unit (lu_vec_sub (haul->goal, axle)), site, zone)
            + op_get_masking (staff, site, lu_vec_unit (lu_vec_sub (haul->goal, site)), axle, zone);
      }
  return crowding;
}

/* All but its fire. A gun that can see nothing is drawn towards the enemy, whatever his temper. */
static double
weigh_site (const Haul *haul, LuVec site)
{
  const OpStaff *staff = haul->staff;
  double threat = op_get_threat (staff, haul->friends, haul->team->len, site);
  double moves = op_measure_way (staff, site, haul->goal) / staff->stride;

  return -SITE_THREAT * staff->traits.fear * threat - (SITE_DRIVE + 2 * staff->traits.drive) * moves
         - SITE_STRAYING * op_get_straying (staff, haul->friends, site)
         - SITE_CROWDING * get_crowding (haul, site);
}

static LuDirective *
haul_to (const Haul *haul, LuVec site, gboolean has_mark)
{
  const OpStaff *staff = haul->staff;
  g_autoptr (GString) order = g_string_new ("move");
  g_autoptr (GPtrArray) pieces = g_ptr_array_copy (haul->team, NULL, NULL);
  g_autoptr (OpTrial) trial = NULL;
  LuDirective *step;

  lu_phrase_add_name (order, haul->gun->name);
  op_order_add_point (staff, order, "towards", site);
  op_order_add_who (staff, order, "with", haul->team);
  trial = op_try_march (staff, order->str);
  if (trial == NULL)
    return NULL;
  g_ptr_array_insert (pieces, 0, (gpointer) haul->gun);
  step = op_direct (LU_DIRECTIVE_MOVE, trial, op_say_march (staff, pieces, trial),
                    g_strdup (has_mark ? _ ("It will have a better field of fire from there.")
                                       : _ ("It has no good mark, and must find one.")));
  step->gun = haul->gun->name;
  return step;
}

/* What its fire from @site would be worth. */
static double
weigh_fire (const Haul *haul, LuVec site)
{
  return HORIZON * haul->staff->rules.gun_shots * op_survey_site (haul->staff, haul->gun, site);
}

/* To the best site that it can be taken to, if that is worth more than @staying. */
static LuDirective *
haul_to_best (const Haul *haul, double pace, double staying)
{
  const OpStaff *staff = haul->staff;
  g_autoptr (GArray) sites =
      op_list_spots (staff, lu_piece_centre (haul->gun), haul->goal, pace, BEARINGS);
  LuDirective *step = NULL;

  LU_FOREACH (OpSpot, site, sites)
    if (!op_is_cancelled (staff))
      site->worth = weigh_site (haul, site->at) + weigh_fire (haul, site->at);
  op_sort_spots (sites);
  g_array_set_size (sites, MIN (sites->len, SITES_TRIED));
  LU_FOREACH (const OpSpot, site, sites)
    if (step == NULL && site->worth > staying)
      step =
          haul_to (haul, site->at,
                   site->worth - weigh_site (haul, site->at) > staff->rules.gun_shots * GOOD_SHOT);
  return step;
}

/* @forgone is what it could do by firing instead. */
static LuDirective *
shift (const OpStaff *staff, const LuPiece *gun, double forgone)
{
  double pace = 0;
  g_autoptr (GPtrArray) team = list_team (staff, gun, &pace);
  g_autoptr (GPtrArray) friends = op_list_friends (staff, team);
  Haul haul = { staff, gun, team, friends };
  LuVec from = lu_piece_centre (gun);

  if (team->len < MAX (staff->rules.gun_crew, 1))
    return NULL;
  haul.goal = op_choose_objective (staff, team).at;
  return haul_to_best (&haul, pace, weigh_site (&haul, from) + weigh_fire (&haul, from) + forgone);
}

static LuDirective *
work_gun (const OpStaff *staff, const LuPiece *gun)
{
  LuGunStatus status = staff->book->get_gun_status (staff->table, gun);
  OpAim aim = status.may_fire ? op_find_aim (staff, gun) : (OpAim){ NULL };
  LuDirective *step = NULL;

  if (status.may_move && aim.worth < GOOD_SHOT && !op_is_beaten (staff))
    step = shift (staff, gun, MAX (aim.worth, 0) * staff->rules.gun_shots);
  if (step == NULL && aim.target != NULL && aim.worth >= LEAST_SHOT)
    step = fire (staff, gun, &aim);
  if (step == NULL && status.wants_trail)
    step = man_trail (staff, gun);
  return step;
}

/* One that has begun firing goes on, so that whoever fires it need not go to and fro. */
LuDirective *
op_work_guns (const OpStaff *staff)
{
  LuDirective *step = NULL;

  for (int fresh = 0; fresh <= 1; fresh++)
    LU_FOREACH_PTR (const LuPiece, gun, staff->guns)
      if (step == NULL && (gun->turn.shots == 0) == fresh && !op_is_cancelled (staff))
        step = work_gun (staff, gun);
  return step;
}
