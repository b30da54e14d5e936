/* Every number in the book. */
#include "rules/basic/lu-br.h"

/* clang-format off */
#define NUMBER(clause, name, kind, member, standard, least, most, label) \
  { name, LU_NUMBER_##kind, G_STRUCT_OFFSET (BrNumbers, member), standard, least, most, label, "BR-" #clause }
#define CHOICE(clause, name, member, standard, choices, label) \
  { name, LU_NUMBER_CHOICE, G_STRUCT_OFFSET (BrNumbers, member), standard, 0, \
    (int) G_N_ELEMENTS (choices) - 2, label, "BR-" #clause, choices }
/* clang-format on */

/* Each word is the phases in their order. */
static const LuChoice combat_orders[] = {
  { "melee-volleys-artillery", N_ ("Melees, volleys, artillery") },
  { "melee-artillery-volleys", N_ ("Melees, artillery, volleys") },
  { "volleys-melee-artillery", N_ ("Volleys, melees, artillery") },
  { "volleys-artillery-melee", N_ ("Volleys, artillery, melees") },
  { "artillery-melee-volleys", N_ ("Artillery, melees, volleys") },
  { "artillery-volleys-melee", N_ ("Artillery, volleys, melees") },
  { NULL },
};

static const LuChoice periods[] = {
  { "musket", N_ ("Musket") },
  { "modern", N_ ("Modern") },
  { NULL },
};

static const LuChoice melee_rules[] = {
  { "sachs", N_ ("Sachs, man for man") },
  { "sachs-points", N_ ("Sachs, on points") },
  { "delabar", N_ ("Delabar, with dice") },
  { NULL },
};

static const LuChoice volley_rules[] = {
  { "dice", N_ ("By dice") },
  { "table", N_ ("By table") },
  { "percent", N_ ("By percentage") },
  { NULL },
};

static const LuChoice morales[] = {
  { "none", N_ ("Not tested") },
  { "before", N_ ("Before moving") },
  { "after", N_ ("After volleys") },
  { "both", N_ ("Before and after") },
  { NULL },
};

static const LuChoice cannons[] = {
  { "burst", N_ ("Measured, with a die") },
  { "guess", N_ ("The range is guessed") },
  { "spring", N_ ("Spring cannon") },
  { NULL },
};

static const LuChoice switches[] = {
  { "no", N_ ("No") },
  { "yes", N_ ("Yes") },
  { NULL },
};

/* clang-format off */
const LuNumberSpec br_numbers[] = {
  CHOICE (6, "combat-order", combat_order, 0, combat_orders, N_ ("Order of combat")),
  CHOICE (14, "period", period, BR_PERIOD_MUSKET, periods, N_ ("Period")),
  CHOICE (10, "melee", melee_rule, BR_MELEE_SACHS_POINTS, melee_rules, N_ ("Melees")),
  CHOICE (13, "volleys", volley_rule, BR_VOLLEY_DICE, volley_rules, N_ ("Volleys")),
  CHOICE (17, "morale", morale, BR_MORALE_AFTER, morales, N_ ("Morale")),
  CHOICE (21, "cannon", cannon, BR_CANNON_BURST, cannons, N_ ("Cannon fire")),
  CHOICE (18, "push-and-fire", pushing, 0, switches, N_ ("A gun may be pushed and still fire")),
  CHOICE (24, "flight-kills", flight_kills, 0, switches, N_ ("A spring cannon’s shot kills in flight")),

  NUMBER (7, "infantry-move", LENGTH, infantry_move, 8, 0.25, 1200, N_ ("Move of infantry")),
  NUMBER (7, "cavalry-moves", REAL, cavalry_move, 2, 0, 20, N_ ("Move of cavalry, in infantry moves")),
  NUMBER (7, "musket-moves", REAL, musket_range, 2, 0, 20, N_ ("Range of muskets, in infantry moves")),
  NUMBER (7, "rifle-moves", REAL, rifle_range, 2.5, 0, 20, N_ ("Range of modern rifles, in infantry moves")),
  NUMBER (7, "cannon-moves", REAL, cannon_range, 5, 0, 20, N_ ("Range of cannon, in infantry moves")),
  NUMBER (20, "howitzer-moves", REAL, howitzer_range, 3, 0, 20, N_ ("Range of howitzers, in infantry moves")),
  NUMBER (8, "contact", LENGTH, contact, 0.5, 0.05, 12, N_ ("Gap that counts as contact")),
  NUMBER (10, "cavalry-worth", COUNT, cavalry_worth, 2, 1, 100, N_ ("Points of a horseman in a melee")),
  NUMBER (13, "volley-group", COUNT, volley_group, 6, 1, 100, N_ ("Men to each die of a volley")),
  NUMBER (13, "musket-kills", COUNT, musket_kills, 4, 0, 100, N_ ("Ten muskets kill, by table")),
  NUMBER (13, "rifle-kills", COUNT, rifle_kills, 6, 0, 100, N_ ("Ten modern rifles kill, by table")),
  NUMBER (13, "volley-percent", COUNT, volley_percent, 25, 0, 1000, N_ ("A hundred men kill, by percentage")),
  NUMBER (14, "wood-depth", LENGTH, wood_depth, 2, 0, 1200, N_ ("Depth of wood that hides a man")),
  NUMBER (15, "mounted-percent", COUNT, mounted_percent, 50, 0, 100, N_ ("Fire from the saddle, for 100 on foot")),
  NUMBER (18, "push", LENGTH, push, 3, 0, 1200, N_ ("Push of a gun that still fires")),
  NUMBER (19, "crew-zone", LENGTH, crew_zone, 1.5, 0, 120, N_ ("Gap that counts as at the gun")),
  NUMBER (21, "burst", LENGTH, burst, 3, 0.25, 120, N_ ("Width of a burst")),
  NUMBER (22, "canister", LENGTH, canister, 4, 0.25, 120, N_ ("Width of canister at its end")),
  NUMBER (23, "round-shot", LENGTH, shot_width, 0.375, 0.05, 12, N_ ("Width of round shot")),
  NUMBER (25, "gun-die", COUNT, gun_die, 6, 1, 6, N_ ("Least throw that destroys a gun")),
  NUMBER (26, "light-die", COUNT, light_die, 4, 1, 6, N_ ("Least throw that destroys light works")),
  NUMBER (26, "heavy-die", COUNT, heavy_die, 6, 1, 6, N_ ("Least throw that destroys heavy works")),

  /* The source has no scoring and no end, so these are the scenario's. */
  { "infantry-points", LU_NUMBER_POINTS, G_STRUCT_OFFSET (BrNumbers, infantry_points), 1, 0, 10000,
    N_ ("Points for an infantryman killed") },
  { "cavalry-points", LU_NUMBER_POINTS, G_STRUCT_OFFSET (BrNumbers, cavalry_points), 1, 0, 10000,
    N_ ("Points for a cavalryman killed") },
  { "gun-points", LU_NUMBER_POINTS, G_STRUCT_OFFSET (BrNumbers, gun_points), 0, 0, 10000,
    N_ ("Points for a gun destroyed or taken") },
  { "victory-points", LU_NUMBER_COUNT, G_STRUCT_OFFSET (BrNumbers, victory_points), 0, 0, 10000,
    N_ ("Points for victory") },
  { "last-move", LU_NUMBER_COUNT, G_STRUCT_OFFSET (BrNumbers, last_move), 0, 0, 10000,
    N_ ("Move after which points decide, or 0 for none") },
  { "break-percent", LU_NUMBER_COUNT, G_STRUCT_OFFSET (BrNumbers, break_percent), 100, 1, 100,
    N_ ("Losses that beat a side, of every 100 men") },
  { NULL },
};
/* clang-format on */

BrNumbers
br_read_numbers (const LuTable *table)
{
  BrNumbers numbers;
  double *scaled[] = { &numbers.cavalry_move, &numbers.musket_range, &numbers.rifle_range,
                       &numbers.cannon_range, &numbers.howitzer_range };

  lu_numbers_read (table->numbers, br_numbers, &numbers);
  for (guint i = 0; i < G_N_ELEMENTS (scaled); i++)
    *scaled[i] *= numbers.infantry_move;
  return numbers;
}

double
br_get_rifle_range (const BrNumbers *numbers)
{
  return numbers->period == BR_PERIOD_MODERN ? numbers->rifle_range : numbers->musket_range;
}

/* Inches that the program leaves between enemies whom it brings together. */
double
br_get_contact_gap (const BrNumbers *numbers)
{
  return numbers->contact / 4;
}
