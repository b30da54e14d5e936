/* The arithmetic of a melee (BR-9, BR-11), and the odds before a throw. */
#include "rules/basic/lu-br.h"

/* Past this many dice, the spread of a volley is not worked out. */
#define MOST_DICE_FOR_ODDS 200

static void
find_winner (LuReckoning *sum)
{
  int lead = (sum->strength[LU_SIDE_RED] - sum->lost[LU_SIDE_RED])
             - (sum->strength[LU_SIDE_BLUE] - sum->lost[LU_SIDE_BLUE]);

  sum->winner = lead == 0 ? LU_RESULT_DRAW : lead > 0 ? LU_RESULT_RED : LU_RESULT_BLUE;
}

/* The count of every second man runs on from the weaker side's remainder into the stronger side. */
void
br_settle_sachs (LuReckoning *reckoning)
{
  LuSide weak = reckoning->strength[LU_SIDE_RED] < reckoning->strength[LU_SIDE_BLUE] ? LU_SIDE_RED
                                                                                     : LU_SIDE_BLUE;
  int few = reckoning->strength[weak];
  int many = reckoning->strength[lu_side_other (weak)];
  int rest = MAX (2 * few - many, 0);

  reckoning->lost[weak] = few - rest + rest / 2;
  reckoning->lost[lu_side_other (weak)] = few == many ? many / 2
                                          : rest == 0 ? 0
                                                      : (rest + many) / 2 - rest / 2;
  find_winner (reckoning);
}

/* The dice have given it its winner. */
void
br_settle_delabar (LuReckoning *reckoning)
{
  LuSide winner = (LuSide) reckoning->winner;
  LuSide loser = lu_side_other (winner);

  reckoning->lost[loser] = (reckoning->strength[loser] + 1) / 2;
  reckoning->lost[winner] = MIN (reckoning->lost[loser] / 2, reckoning->strength[winner]);
}

char *
br_dup_throw_off_odds (const int strength[LU_N_SIDES], const char *const names[LU_N_SIDES])
{
  int wins = 0;
  int losses = 0;
  long percent;

  for (int red = 1; red <= LU_DIE_FACES; red++)
    for (int blue = 1; blue <= LU_DIE_FACES; blue++)
      {
        wins += red * strength[LU_SIDE_RED] > blue * strength[LU_SIDE_BLUE];
        losses += red * strength[LU_SIDE_RED] < blue * strength[LU_SIDE_BLUE];
      }
  percent = lround (100.0 * wins / MAX (wins + losses, 1));
  /* Translators: as in "20 Red against 14 Blue. Chances: Red 69%, Blue 31%." */
  return g_strdup_printf (_ ("%d %s against %d %s. Chances: %s %ld%%, %s %ld%%."),
                          strength[LU_SIDE_RED], names[LU_SIDE_RED], strength[LU_SIDE_BLUE],
                          names[LU_SIDE_BLUE], names[LU_SIDE_RED], percent, names[LU_SIDE_BLUE],
                          100 - percent);
}

static int
get_score (int face, double share)
{
  return (int) floor (face * share + 1e-9);
}

/* The mean of the total, where it can be no more than @most. */
static double
find_mean (GArray *shares, int most, int worth)
{
  g_autofree double *chances = g_new0 (double, most + 1);
  double mean = 0;

  chances[0] = 1;
  LU_FOREACH (const double, share, shares)
    for (int total = most - 1; total >= 0; total--)
      {
        double chance = chances[total] / LU_DIE_FACES;

        chances[total] = 0;
        for (int face = 1; face <= LU_DIE_FACES; face++)
          chances[MIN (total + get_score (face, *share), most)] += chance;
      }
  for (int total = 0; total <= most; total++)
    mean += chances[total] * floor ((double) total * worth / BR_WHOLE);
  return mean;
}

char *
br_dup_toll_odds (GArray *shares, int most, int worth)
{
  int low = 0;
  int high = 0;
  double mean;

  LU_FOREACH (const double, share, shares)
    {
      low += get_score (1, *share);
      high += get_score (LU_DIE_FACES, *share);
    }
  mean = shares->len <= MOST_DICE_FOR_ODDS ? find_mean (shares, MIN (most, high), worth)
                                           : MIN ((low + high) / 2.0, most);
  low = MIN (low, most) * worth / BR_WHOLE;
  high = MIN (high, most) * worth / BR_WHOLE;
  if (high == 0)
    return g_strdup (_ ("Whatever the throw, nobody will fall."));
  if (low == high)
    return g_strdup_printf (
        ngettext ("Whatever the throw, %d will fall.", "Whatever the throw, %d will fall.", low),
        low);
  return g_strdup_printf (_ ("Expect %.1f to fall: from %d to %d."), mean, low, high);
}

static void
conclude (LuReckoning *reckoning, const char *const names[LU_N_SIDES], LuSettlement *settlement)
{
  *settlement = (LuSettlement){ { reckoning->lost[LU_SIDE_RED], reckoning->lost[LU_SIDE_BLUE] },
                                .winner = reckoning->winner,
                                .words = br_explain (reckoning, names, LU_UNIT_INCH) };
}

static LuReckoning
begin (const char *method, const LuOdds *odds)
{
  LuReckoning reckoning = br_reckoning_new (method, LU_SIDE_RED, NULL, NULL);

  memcpy (reckoning.strength, odds->men, sizeof reckoning.strength);
  return reckoning;
}

static gboolean
calculate_sachs (const LuOdds *odds,
                 const char *const names[LU_N_SIDES],
                 LuSettlement *settlement,
                 GError **error)
{
  LuReckoning reckoning = begin ("sachs", odds);

  br_settle_sachs (&reckoning);
  conclude (&reckoning, names, settlement);
  return TRUE;
}

static gboolean
calculate_delabar (const LuOdds *odds,
                   const char *const names[LU_N_SIDES],
                   LuSettlement *settlement,
                   GError **error)
{
  LuReckoning reckoning = begin ("delabar", odds);
  g_autoptr (GString) dice = g_string_new (NULL);
  guint n_dice = odds->dice != NULL ? odds->dice->len : 0;

  while (odds->dice != NULL && dice->len + 2 <= n_dice && reckoning.winner == LU_RESULT_DRAW)
    {
      const int *faces = &g_array_index (odds->dice, int, dice->len);
      int lead = faces[0] * odds->men[LU_SIDE_RED] - faces[1] * odds->men[LU_SIDE_BLUE];

      if (MIN (faces[0], faces[1]) < 1 || MAX (faces[0], faces[1]) > LU_DIE_FACES)
        return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("A die shows from 1 to 6"));
      g_string_append_printf (dice, "%d%d", faces[0], faces[1]);
      reckoning.winner = lead == 0 ? LU_RESULT_DRAW : lead > 0 ? LU_RESULT_RED : LU_RESULT_BLUE;
    }

  if (reckoning.winner == LU_RESULT_DRAW)
    {
      *settlement =
          (LuSettlement){ .winner = LU_RESULT_DRAW,
                          .wants_dice = TRUE,
                          .words = dice->len > 0
                                       ? g_strdup (_ ("The totals are tied: throw again."))
                                       : br_dup_throw_off_odds (odds->men, names) };
      return TRUE;
    }
  if (dice->len < n_dice)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("Only a tie is thrown again, so there are too many dice"));
  reckoning.dice = dice->str;
  br_settle_delabar (&reckoning);
  conclude (&reckoning, names, settlement);
  return TRUE;
}

const LuCalculator br_calculators[] = {
  { "sachs", N_ ("Sachs"), N_ ("Men or points"), FALSE, FALSE, calculate_sachs },
  { "delabar", N_ ("Delabar"), N_ ("Points"), FALSE, TRUE, calculate_delabar },
  { NULL },
};
