/* Charges, the taking of guns, and the last dash for a back line. A rough count picks a few, and
 * the judge then says exactly what each would come to. */
#include "opponent/lu-op.h"

#define CHARGES_TRIED 3
#define MOST_TARGETS 120
#define MOST_RUNNERS 8

/* The rough count may fall this far short of his odds, and the charge still be tried. */
#define LEEWAY 0.8

/* The weight of a countercharge, which the enemy may not make. */
#define SEQUEL 0.7

/* In infantrymen: the least that a charge must gain, and a guess at what reaching a gun adds. */
#define LEAST_GAIN 0.25
#define AT_A_GUN 3.0

/* The share of the melee's zone by which a man may fall short of the enemy and still be in it. */
#define DRAWN_IN 0.9

typedef struct
{
  const LuPiece *target;
  gboolean with_keepers;
  double promise;
} Prospect;

typedef struct
{
  OpTrial *trial;
  GPtrArray *men;
  const LuPiece *target;
  LuMeleeSum sum;
  gboolean takes_gun;
  double gain;
} Charge;

static void
clear_charge (Charge *self)
{
  g_clear_pointer (&self->trial, op_trial_free);
  g_clear_pointer (&self->men, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Charge, clear_charge)

/* Those who can come within @slack of @at. With @keepers, the guns give up their men too. */
static GPtrArray *
list_in_reach (const OpStaff *staff, LuVec at, double slack, gboolean keepers)
{
  double farthest = MAX (staff->pace[LU_KIND_INFANTRY], staff->pace[LU_KIND_CAVALRY]) + slack;
  g_autoptr (LuReach) reach = NULL;
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    if ((op_is_idle (staff, man, OP_ROLE_FREE)
         || (keepers && op_is_idle (staff, man, OP_ROLE_KEEPER)))
        && op_distance (man, at) <= staff->pace[man->kind] + slack)
      {
        if (reach == NULL)
          reach = lu_reach_new (staff->ground, &at, 1, farthest);
        if (lu_reach_measure (reach, lu_ground_step_out (staff->ground, lu_piece_centre (man)),
                              NULL)
            <= staff->pace[man->kind] + slack)
          lu_pieces_add (men, man);
      }
  return men;
}

/* The enemy who would be drawn into a melee at @at, and those who would support them (LW-20). */
static int
count_defenders (const OpStaff *staff, LuVec at, int *support)
{
  int count = 0;

  *support = 0;
  LU_FOREACH_PTR (const LuPiece, foe, staff->foes)
    if (op_distance (foe, at) <= staff->rules.melee_zone + staff->table->figures.cavalry_length / 2)
      count++;
    else
      *support += op_distance (foe, at) <= staff->pace[foe->kind];
  return count;
}

static void
add_prospect (const OpStaff *staff, GArray *prospects, const LuPiece *target, gboolean keepers)
{
  LuVec at = lu_piece_centre (target);
  g_autoptr (GPtrArray) touching =
      list_in_reach (staff, at, staff->table->figures.infantry_width, keepers);
  g_autoptr (GPtrArray) men = NULL;
  Prospect prospect = { target, keepers };
  int support = 0;
  int few = count_defenders (staff, at, &support);

  if (touching->len == 0)
    return;
  men = list_in_reach (staff, at, DRAWN_IN * staff->rules.melee_zone, keepers);
  prospect.promise = op_count_taken (staff, (int) men->len, few, support)
                     + (staff->traits.appetite + op_get_menace (staff, target)) * few
                     + (op_find_served_gun (staff, target) != NULL ? AT_A_GUN : 0);
  if (prospect.promise > 0
      && (men->len >= LEEWAY * staff->traits.odds * few || op_get_menace (staff, target) == 1))
    g_array_append_val (prospects, prospect);
}

static int
compare_prospects (gconstpointer a, gconstpointer b)
{
  return LU_COMPARE (((const Prospect *) b)->promise, ((const Prospect *) a)->promise);
}

/* The most promising, no two of which are against the same knot of men. */
static GArray *
list_prospects (const OpStaff *staff, gboolean keepers)
{
  GArray *prospects = lu_array_new (Prospect);

  for (guint i = 0; i < staff->foes->len; i += 1 + staff->foes->len / MOST_TARGETS)
    if (staff->roles[((const LuPiece *) staff->foes->pdata[i])->id] != OP_ROLE_ENGAGED)
      add_prospect (staff, prospects, staff->foes->pdata[i], keepers);
  g_array_sort (prospects, compare_prospects);
  for (guint i = 0; i < MIN (prospects->len, CHARGES_TRIED); i++)
    for (guint j = prospects->len; j-- > i + 1;)
      if (op_distance (g_array_index (prospects, Prospect, j).target,
                       lu_piece_centre (g_array_index (prospects, Prospect, i).target))
          < staff->rules.melee_zone / 2)
        g_array_remove_index (prospects, j);
  g_array_set_size (prospects, MIN (prospects->len, CHARGES_TRIED));
  return prospects;
}

static const LuFight *
find_fight (const LuRuling *ending, const LuPiece *target)
{
  LU_FOREACH_PTR (const LuFight, fight, ending->fights)
    LU_FOREACH (const LuFighter, fighter, fight->fighters)
      if (fighter->piece == target->id)
        return fight;
  return NULL;
}

static int
count_guns (const LuTable *table, LuSide side)
{
  LuCensus census = lu_table_count (table, side);

  return lu_census_guns (&census);
}

/* What the enemy who are left could do to the chargers who are left. */
static double
get_sequel (const OpStaff *staff, const Charge *charge, const LuTable *after)
{
  g_autoptr (GPtrArray) friends = op_list_friends (staff, charge->men);
  g_autoptr (GPtrArray) foes = g_ptr_array_new ();
  OpStaff later = *staff;
  guint left = 0;

  LU_FOREACH_PTR (const LuPiece, foe, staff->foes)
    if (lu_table_get (after, foe->id)->state == LU_STATE_ARMED)
      lu_pieces_add (foes, foe);
  LU_FOREACH_PTR (const LuPiece, man, charge->men)
    left += lu_table_get (after, man->id)->state == LU_STATE_ARMED;
  later.foes = foes;
  return left > 0 ? op_get_threat (&later, friends, left, lu_piece_centre (charge->target)) : 0;
}

static void
weigh (const OpStaff *staff, Charge *charge)
{
  g_autoptr (GString) order = op_order_new (staff, "charge", charge->men);
  g_autoptr (OpTrial) end = NULL;
  const LuFight *fight;
  const LuTable *after;

  lu_phrase_add_word (order, "against");
  lu_phrase_add_name (order, charge->target->name);
  charge->trial = op_try (staff, staff->table, order->str);
  end = charge->trial != NULL ? op_try (staff, charge->trial->ruling->after, "end") : NULL;
  if (end == NULL)
    return;
  after = end->ruling->after;
  fight = find_fight (end->ruling, charge->target);
  charge->sum = fight != NULL ? fight->sum : (LuMeleeSum){ 0 };
  charge->takes_gun =
      count_guns (after, staff->side) > count_guns (staff->ending->after, staff->side);
  if ((fight == NULL && !charge->takes_gun)
      || (charge->sum.men[staff->side] < staff->traits.odds * charge->sum.men[staff->enemy]
          && op_get_menace (staff, charge->target) < 1))
    return;
  charge->gain = op_appraise (staff, after) - op_appraise (staff, staff->ending->after)
                 + staff->traits.appetite * charge->sum.dead[staff->side]
                 - SEQUEL * staff->traits.fear * get_sequel (staff, charge, after);
}

/* Takes @men. */
static void
keep_better (const OpStaff *staff, Charge *best, GPtrArray *men, const LuPiece *target)
{
  g_auto (Charge) charge = { NULL, men, target };
  Charge worse = *best;

  if (men->len > 0 && !op_is_cancelled (staff))
    weigh (staff, &charge);
  if (charge.gain <= best->gain)
    return;
  *best = charge;
  charge = worse;
}

static char *
explain (const OpStaff *staff, const Charge *charge)
{
  int own = charge->sum.men[staff->side];
  int enemy = charge->sum.men[staff->enemy];
  int taken = charge->sum.taken[staff->enemy];

  if (charge->takes_gun)
    return g_strdup_printf (_ ("At %d against %d, it should carry the gun."), own, enemy);
  if (taken > 0)
    return g_strdup_printf (
        ngettext ("The enemy is isolated: %d against %d should take %d prisoner.",
                  "The enemy is isolated: %d against %d should take %d prisoners.", taken),
        own, enemy, taken);
  if (op_get_menace (staff, charge->target) > 0)
    return g_strdup (_ ("They must be stopped short of the back line."));
  if (op_find_served_gun (staff, charge->target) != NULL)
    return g_strdup_printf (_ ("At %d against %d, it strikes at the men of a gun."), own, enemy);
  return g_strdup_printf (_ ("At %d against %d, it is worth trading man for man."), own, enemy);
}

/* Double the enemy's number take them all (LW-21), so a few more than that are enough. */
static GPtrArray *
list_chargers (const OpStaff *staff, const Prospect *prospect)
{
  LuVec at = lu_piece_centre (prospect->target);
  GPtrArray *men =
      list_in_reach (staff, at, DRAWN_IN * staff->rules.melee_zone, prospect->with_keepers);
  g_autoptr (GPtrArray) keepers = g_ptr_array_new ();
  int support = 0;
  guint enough = 2 * count_defenders (staff, at, &support) + 4;

  for (guint i = men->len; i-- > 0;)
    if (op_is_idle (staff, men->pdata[i], OP_ROLE_KEEPER))
      g_ptr_array_add (keepers, g_ptr_array_steal_index (men, i));
  op_keep_nearest (men, at, enough + support);
  op_keep_nearest (keepers, at, enough - MIN (men->len, enough));
  g_ptr_array_extend (men, keepers, NULL, NULL);
  return men;
}

LuDirective *
op_charge (const OpStaff *staff)
{
  g_auto (Charge) best = { .gain = LEAST_GAIN };
  g_autofree char *target = NULL;

  for (int keepers = 0; keepers <= 1; keepers++)
    {
      g_autoptr (GArray) prospects = list_prospects (staff, keepers);

      LU_FOREACH (const Prospect, prospect, prospects)
        keep_better (staff, &best, list_chargers (staff, prospect), prospect->target);
    }
  if (best.trial == NULL)
    return NULL;
  target = op_say_target (staff, best.target);
  return op_direct (LU_DIRECTIVE_MOVE, best.trial,
                    op_say_with (staff, _ ("Charge {other} with {who}."), best.men, target),
                    explain (staff, &best));
}

/* LW-27: a gun that nobody defends, or will when the melees are over. */
LuDirective *
op_seize_guns (const OpStaff *staff)
{
  g_auto (Charge) best = { .gain = LEAST_GAIN };

  LU_FOREACH_PTR (const LuPiece, gun, staff->foe_guns)
    if (op_count_crew (staff, staff->table, gun) == 0)
      {
        GPtrArray *men = list_in_reach (staff, lu_piece_centre (gun),
                                        -staff->table->figures.wheels_length, FALSE);

        op_keep_nearest (men, lu_piece_centre (gun),
                         (guint) staff->rules.gun_captors + staff->traits.spare);
        keep_better (staff, &best, men, gun);
      }
  if (best.trial == NULL)
    return NULL;
  return op_direct (LU_DIRECTIVE_MOVE, best.trial,
                    op_say_with (staff, _ ("Take {who} past the axle of gun {other}."), best.men,
                                 best.target->name),
                    g_strdup (_ ("Nobody defends it, so it can be captured.")));
}

static LuDirective *
dash (const OpStaff *staff, GPtrArray *men)
{
  LuVec goal = op_find_goal (staff, staff->side, op_middle (men));
  g_autoptr (GString) order = op_order_new (staff, "move", men);
  g_autoptr (OpTrial) trial = NULL;

  op_order_add_point (staff, order, "towards", goal);
  op_order_add_form (staff, order, LU_ARRAY_LINE, 1, goal, op_get_forward (staff));
  trial = op_try_march (staff, order->str);
  if (trial == NULL)
    return NULL;
  return op_direct (LU_DIRECTIVE_MOVE, trial,
                    op_say_with (staff, _ ("Move {who} on to the enemy’s back line."), men, NULL),
                    g_strdup (_ ("Enough men can reach it to decide the battle.")));
}

/* Those who can reach the enemy's back line now. @arrived counts those who are on it. */
static GPtrArray *
list_runners (const OpStaff *staff, int *arrived)
{
  GPtrArray *runners = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    {
      LuVec at = lu_piece_centre (man);
      double way = op_measure_way (staff, at, op_find_goal (staff, staff->side, at));

      if (way <= staff->table->figures.infantry_width / 2)
        ++*arrived;
      else if (way <= staff->pace[man->kind] && !man->turn.moved
               && staff->roles[man->id] != OP_ROLE_ENGAGED)
        lu_pieces_add (runners, man);
    }
  return runners;
}

/* LW-31, LW-32: when enough can reach the enemy's back line in this move, they all go. */
LuDirective *
op_strike_line (const OpStaff *staff)
{
  g_autoptr (GPtrArray) runners = NULL;
  g_autoptr (GPtrArray) parties = NULL;
  LuDirective *step = NULL;
  int arrived = 0;

  if (!op_seeks_line (staff, staff->side) || staff->ending->after->game.decision != LU_RESULT_NONE)
    return NULL;
  runners = list_runners (staff, &arrived);
  if (arrived + (int) runners->len < op_count_needed (staff, staff->side))
    return NULL;
  parties = op_gather (runners, TRUE, MOST_RUNNERS);
  for (guint i = 0; step == NULL && i < parties->len; i++)
    step = dash (staff, parties->pdata[i]);
  return step;
}
