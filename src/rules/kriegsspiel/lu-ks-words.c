/* A finding's reasons, and what the umpire is to do next. */

#include "rules/kriegsspiel/lu-ks.h"

#include "base/lu-text.h"

static void
say (GPtrArray *reasons, const char *sentence)
{
  g_ptr_array_add (reasons, g_strdup (sentence));
}

/* Rounded down, so that odds which fall short never look as if they were enough. */
static char *
tell_odds (const LuFinding *finding)
{
  gint64 hundredths = 100 * (gint64) finding->attackers / MAX (finding->defenders, 1);

  if (finding->defenders == 0)
    return g_strdup_printf (_ ("%d attack guns that have no escort."), finding->attackers);
  return g_strdup_printf (_ ("%d attack %d, which is %.6g to 1."), finding->attackers,
                          finding->defenders, (double) hundredths / 100);
}

static void
explain_table (GPtrArray *reasons, const LuFinding *finding)
{
  const KsOdds *odds = ks_get_odds (finding->position);
  gboolean entrenched = finding->position == LU_POSITION_ENTRENCHED;
  int minutes = finding->artillery;

  if (finding->outflanked)
    say (reasons, _ ("A flank is turned, but the defenders are not outnumbered (KS-7)."));
  if (finding->position == LU_POSITION_DEFILE)
    say (reasons, !finding->mounted
                      ? _ ("Against men on foot, a defile is a strong position (KS-9).")
                      : _ ("Without twelve men and a good field of fire, a defile is only a strong "
                           "position (KS-9)."));
  if (minutes > 0)
    g_ptr_array_add (
        reasons,
        g_strdup_printf (
            minutes >= KS_PREPARATION
                ? ngettext ("The guns have fired for %d minute, which counts.",
                            "The guns have fired for %d minutes, which counts.", minutes)
                : ngettext ("The guns have fired for %d minute, and need 15 to count.",
                            "The guns have fired for %d minutes, and need 15 to count.", minutes),
            minutes));
  if (minutes >= KS_PREPARATION)
    g_ptr_array_add (
        reasons,
        g_strdup_printf (
            entrenched
                ? _ ("With artillery, it takes %d to 1 against entrenched troops (KS-5).")
                : _ ("With artillery, it takes %d to 1 against troops strongly posted (KS-5)."),
            odds->odds_with_guns));
  else
    g_ptr_array_add (
        reasons,
        g_strdup_printf (
            entrenched
                ? _ ("Without artillery, it takes %d to 1 against entrenched troops (KS-5).")
                : _ ("Without artillery, it takes %d to 1 against troops strongly posted (KS-5)."),
            odds->odds_without));
  if (!finding->commanded)
    say (reasons, _ ("The attack is not well commanded."));
  if (!finding->disciplined)
    say (reasons, _ ("It has not kept its fire discipline."));
}

static void
explain_meeting (GPtrArray *reasons, const LuFinding *finding)
{
  if (finding->attackers == finding->defenders)
    say (reasons, _ ("They meet in the open, and neither is the weaker (KS-8)."));
  else
    say (reasons, finding->advancing
                      ? _ ("They meet in the open, both advancing, so the weaker retires (KS-8).")
                      : _ ("The defenders are in no position, so the weaker retires, as in KS-8."));
}

static void
explain_points (GPtrArray *reasons, const LuFinding *finding)
{
  static const char *const sentences[LU_N_POINTS_OF_CHARGE][3] = {
    { N_ ("The earlier fire favours neither."), N_ ("The earlier fire favours the attacker."),
      N_ ("The earlier fire favours the defender.") },
    { N_ ("Neither has thrown in more fresh troops."),
      N_ ("The attacker has thrown in more fresh troops."),
      N_ ("The defender has thrown in more fresh troops.") },
    { N_ ("Neither has conducted the fight better."),
      N_ ("The attacker has conducted the fight better."),
      N_ ("The defender has conducted the fight better.") },
    { N_ ("No flank is turned."), N_ ("The attacker has turned a flank."),
      N_ ("The defender has turned a flank.") },
    { N_ ("The ground favours neither (KS-10)."), N_ ("The ground favours the attacker (KS-10)."),
      N_ ("The ground favours the defender (KS-10).") },
  };

  for (int i = 0; i < LU_N_POINTS_OF_CHARGE; i++)
    say (reasons, _ (sentences[i][finding->points[i]]));
}

static void
explain_outcome (GPtrArray *reasons, const LuFinding *finding)
{
  if (finding->success != finding->proposed)
    say (reasons, finding->success ? _ ("The umpire rules that the attack succeeds all the same.")
                                   : _ ("The umpire rules that the attack fails all the same."));
  else
    say (reasons, finding->success ? _ ("The attack succeeds.") : _ ("The attack fails."));
  if (finding->attacker_loss + finding->defender_loss > 0)
    g_ptr_array_add (reasons, g_strdup_printf (_ ("The attackers lose %d, and the defenders %d."),
                                               finding->attacker_loss, finding->defender_loss));
  if (finding->pursuit > 0)
    g_ptr_array_add (reasons, g_strdup_printf (ngettext ("Pursuit is held for %d minute (KS-6).",
                                                         "Pursuit is held for %d minutes (KS-6).",
                                                         finding->pursuit),
                                               finding->pursuit));
}

GPtrArray *
ks_explain_finding (const LuFinding *finding)
{
  GPtrArray *reasons = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (reasons, tell_odds (finding));
  if (g_str_equal (finding->clause, "KS-7"))
    say (reasons, _ ("The defenders are outnumbered and outflanked, and must retire (KS-7)."));
  else if (g_str_equal (finding->clause, "KS-8"))
    explain_meeting (reasons, finding);
  else if (g_str_equal (finding->clause, "KS-9"))
    say (reasons, _ ("Twelve men on foot with a good field of fire hold a defile against mounted "
                     "troops (KS-9)."));
  else if (g_str_equal (finding->clause, "KS-10"))
    explain_points (reasons, finding);
  else
    explain_table (reasons, finding);
  explain_outcome (reasons, finding);
  return reasons;
}

char *
ks_prompt (const LuTable *table)
{
  g_autofree char *end = lu_time_format (ks_get_move_end (table));

  if (table->result != LU_RESULT_NONE)
    return g_strdup (_ ("The exercise is closed."));
  if (table->move == 0 && table->exercise->bodies->len == 0)
    return g_strdup (_ (
        "Draw the country or lay a scanned map, write the Ideas, and list the two detachments."));
  if (table->move == 0)
    return g_strdup (_ (
        "Read the General Idea to all, give each side its briefing apart, and take their plans."));
  return g_strdup_printf (_ ("This move ends at %s."), end);
}
