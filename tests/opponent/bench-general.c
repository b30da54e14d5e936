/* Seeded games of Hook's Farm, each seed from both sides. It fails if a target is missed.
 * Usage: bench-general [GAMES [FIRST-SEED [PAIRING]]] */
#include "lu-match.h"

#define GAMES 100
#define FIRST_SEED 1
#define LEAST_DECIDED 0.95
#define LONGEST_MOVE 1.0

typedef struct
{
  const char *name;
  LuPlayer player, enemy;
  double least_won;
} Pairing;

static const Pairing pairings[] = {
  { "steady v random", LU_PLAYER_STEADY, LU_PLAYER_RANDOM, 0.95 },
  { "steady v plain", LU_PLAYER_STEADY, LU_PLAYER_PLAIN, 0.75 },
  { "cautious v steady", LU_PLAYER_CAUTIOUS, LU_PLAYER_STEADY },
  { "steady v steady", LU_PLAYER_STEADY, LU_PLAYER_STEADY },
  { "rash v steady", LU_PLAYER_RASH, LU_PLAYER_STEADY },
};

/* The last three, in the order of the tempers, meet the same enemy. */
#define FIRST_TEMPER 2

typedef struct
{
  int games, won, drawn, lost, moves;
  int charging_games; /* of which the conduct's first melees are the sum */
  LuConduct conduct;  /* the first player's melees, and both generals' orders and times */
} Totals;

static void
add_melees (Totals *totals, const LuConduct *own)
{
  totals->charging_games += own->melees > 0;
  totals->conduct.melees += own->melees;
  totals->conduct.first_melee += own->first_melee;
  totals->conduct.chargers += own->chargers;
  totals->conduct.charged += own->charged;
  totals->conduct.even_melees += own->even_melees;
}

static void
add_match (Totals *totals, const LuMatch *match, LuSide side)
{
  totals->games++;
  totals->won += match->result == (LuResult) side;
  totals->lost += match->result == (LuResult) lu_side_other (side);
  totals->drawn += match->result == LU_RESULT_DRAW;
  totals->moves += match->moves;
  add_melees (totals, &match->sides[side]);
  for (const LuConduct *each = match->sides; each < match->sides + LU_N_SIDES; each++)
    {
      totals->conduct.orders += each->orders;
      totals->conduct.refused += each->refused;
      totals->conduct.moves += each->moves;
      totals->conduct.seconds += each->seconds;
      totals->conduct.longest = MAX (totals->conduct.longest, each->longest);
    }
}

static Totals
play (const Pairing *pairing, int games, int first_seed)
{
  Totals totals = { 0 };

  for (int game = 0; game < games; game++)
    {
      /* Between like players, the same seed from the other side would be the same game. */
      int seed = first_seed + (pairing->player == pairing->enemy ? game : game / 2);
      g_autoptr (LuBattle) battle = lu_match_new_battle ("hooks-farm", seed);
      LuSide side = game % 2;
      LuMatch match = side == LU_SIDE_RED
                          ? lu_match_play (battle, pairing->player, pairing->enemy, FALSE)
                          : lu_match_play (battle, pairing->enemy, pairing->player, FALSE);

      add_match (&totals, &match, side);
    }
  return totals;
}

static double
get_first_charge (const Totals *totals)
{
  return totals->conduct.first_melee / (double) MAX (totals->charging_games, 1);
}

static double
get_odds (const Totals *totals)
{
  return totals->conduct.chargers / (double) MAX (totals->conduct.charged, 1);
}

static gboolean
report (const Pairing *pairing, const Totals *totals)
{
  const LuConduct *conduct = &totals->conduct;
  int decided = totals->won + totals->drawn + totals->lost;

  g_print ("%s: %d won, %d drawn, %d lost, %d undecided; %.1f moves a game\n", pairing->name,
           totals->won, totals->drawn, totals->lost, totals->games - decided,
           totals->moves / (double) totals->games);
  g_print ("  %d charges in %d games, the first in move %.1f; odds %.2f to 1, %d under 3 to 2\n",
           conduct->melees, totals->charging_games, get_first_charge (totals), get_odds (totals),
           conduct->even_melees);
  g_print ("  %d of %d orders refused; a move takes %.3f s, and the longest %.3f s\n",
           conduct->refused, conduct->orders, conduct->seconds / conduct->moves, conduct->longest);
  return totals->won >= pairing->least_won * totals->games
         && decided >= LEAST_DECIDED * totals->games && conduct->refused == 0
         && conduct->longest <= LONGEST_MOVE;
}

/* The bolder of each two charges sooner, and at shorter odds. */
static gboolean
do_tempers_differ (const Totals *tempers)
{
  for (int i = 1; i < LU_N_TEMPERS; i++)
    if (get_first_charge (&tempers[i]) >= get_first_charge (&tempers[i - 1])
        || get_odds (&tempers[i]) >= get_odds (&tempers[i - 1]))
      return FALSE;
  return TRUE;
}

static int
read_argument (int argc, char **argv, int index, int standard)
{
  return index < argc ? (int) g_ascii_strtoll (argv[index], NULL, 10) : standard;
}

int
main (int argc, char **argv)
{
  int games = MAX (read_argument (argc, argv, 1, GAMES), 1);
  int only = read_argument (argc, argv, 3, -1);
  Totals totals[G_N_ELEMENTS (pairings)] = { 0 };
  gboolean met = TRUE;

  for (int i = 0; i < (int) G_N_ELEMENTS (pairings); i++)
    if (only < 0 || only == i)
      {
        totals[i] = play (&pairings[i], games, read_argument (argc, argv, 2, FIRST_SEED));
        met &= report (&pairings[i], &totals[i]);
      }
  met &= only >= 0 || do_tempers_differ (totals + FIRST_TEMPER);
  g_print ("%s\n", met ? "Every target is met." : "A target is missed.");
  return met ? 0 : 1;
}
