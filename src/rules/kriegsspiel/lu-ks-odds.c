/* KS-5 to KS-10, from numbers alone. */

#include "rules/kriegsspiel/lu-ks.h"

/* Minutes before any victor can pursue, and the multiple to which the time is rounded (KS-6). */
#define RALLY 5

const KsOdds *
ks_get_odds (LuPosition position)
{
  static const KsOdds entrenched = { 3, 4, 3, 4, 4 };
  static const KsOdds posted = { 2, 3, 4, 6, 4 };

  return position == LU_POSITION_ENTRENCHED ? &entrenched : &posted;
}

static void
decide (LuFinding *finding, const char *clause, gboolean success)
{
  finding->clause = g_intern_static_string (clause);
  finding->proposed = finding->success = success;
}

void
ks_decide_assault (LuFinding *finding)
{
  const KsOdds *odds = ks_get_odds (finding->position);
  int needed = finding->artillery >= KS_PREPARATION ? odds->odds_with_guns : odds->odds_without;
  gboolean stronger = finding->attackers > finding->defenders;

  if (finding->outflanked && stronger)
    decide (finding, "KS-7", TRUE);
  else if (finding->position == LU_POSITION_DEFILE && finding->mounted && finding->field_of_fire
           && finding->defenders >= KS_DEFILE_MEN)
    decide (finding, "KS-9", FALSE);
  else if (finding->position == LU_POSITION_OPEN)
    decide (finding, "KS-8", stronger);
  else
    decide (finding, "KS-5",
            finding->commanded && finding->disciplined
                && finding->attackers >= (gint64) needed * finding->defenders);
}

/* Ruling: the side that has more of the five points wins, and the defender holds on a tie. */
void
ks_decide_bayonet (LuFinding *finding)
{
  int lead = 0;

  for (int i = 0; i < LU_N_POINTS_OF_CHARGE; i++)
    lead += (finding->points[i] == LU_FAVOUR_ATTACKER) - (finding->points[i] == LU_FAVOUR_DEFENDER);
  decide (finding, "KS-10", lead > 0);
}

/* To the nearest man, halves up. */
static int
one_in (int part, int men)
{
  return (2 * men + part) / (2 * part);
}

void
ks_propose_losses (LuFinding *finding)
{
  const KsOdds *odds = ks_get_odds (finding->position);
  gboolean by_table = g_str_equal (finding->clause, "KS-5");

  finding->attacker_loss =
      by_table ? one_in (finding->success ? odds->succeeding : odds->failing, finding->attackers)
               : 0;
  finding->defender_loss =
      by_table && finding->success ? one_in (odds->dislodged, finding->defenders) : 0;
}

/* Ruling: so long for each tenth that the victor has lost, and longer again after earthworks. An
 * enemy who only retires, as by KS-7 or KS-8, can be followed at once. */
void
ks_propose_pursuit (LuFinding *finding, const KsNumbers *numbers)
{
  double tenths = 10.0 * finding->attacker_loss / MAX (finding->attackers, 1);
  gboolean assaulted =
      g_str_equal (finding->clause, "KS-5") || g_str_equal (finding->clause, "KS-10");
  double minutes =
      numbers->pursuit * tenths + (finding->position == LU_POSITION_ENTRENCHED ? RALLY : 0);

  finding->pursuit = finding->success && assaulted
                         ? (int) CLAMP (RALLY * round (minutes / RALLY), RALLY, LU_MINUTES_A_DAY)
                         : 0;
}

static gboolean
settle (const LuOdds *odds,
        const char *const side_names[LU_N_SIDES],
        LuSettlement *settlement,
        GError **error)
{
  LuFinding finding = { .attackers = odds->men[0],
                        odds->men[1],
                        odds->position,
                        odds->artillery,
                        .commanded = TRUE,
                        TRUE };
  g_autoptr (GPtrArray) reasons = NULL;
  KsNumbers numbers;

  lu_numbers_read (NULL, ks_numbers, &numbers);
  ks_decide_assault (&finding);
  ks_propose_losses (&finding);
  ks_propose_pursuit (&finding, &numbers);
  reasons = ks_explain_finding (&finding);
  g_ptr_array_add (reasons, NULL);
  *settlement = (LuSettlement){ { finding.attacker_loss, finding.defender_loss },
                                .winner = finding.success ? LU_RESULT_RED : LU_RESULT_BLUE,
                                .words = g_strjoinv (" ", (char **) reasons->pdata) };
  return TRUE;
}

const LuCalculator ks_calculators[] = {
  { "assault", N_ ("Assault"), N_ ("Men"), .settle = settle, .takes_position = TRUE },
  { NULL },
};
