#include "base/lu-locale.h"
#include "battle/lu-sentences.h"

#include "base/lu-text.h"

static char *
tell_phase (const LuRun *run)
{
  static const char *const sentences[][2] = {
    [LU_PHASE_MOVE] = { N_ ("{side} moves."), N_ ("Both sides move.") },
    [LU_PHASE_COUNTERMOVE] = { N_ ("{side} makes the countermove."),
                               N_ ("{side} makes the countermove.") },
    [LU_PHASE_MELEE] = { N_ ("On to the melees."), N_ ("On to the melees.") },
    [LU_PHASE_VOLLEYS] = { N_ ("On to {side}’s volleys."), N_ ("On to the volleys.") },
    [LU_PHASE_ARTILLERY] = { N_ ("On to {side}’s artillery."), N_ ("On to the artillery.") },
  };
  const LuEvent *event = run->first;
  const LuEvent *turn = lu_events_find (run->events, LU_EVENT_TURN);
  const char *sentence = sentences[event->phase.name][event->phase.both != FALSE];

  if (sentence == NULL || (turn != NULL && (!turn->turn.together || event->phase.both)))
    return sentence == NULL && run->events->len == 1 ? g_strdup (_ ("Back to the choice of move."))
                                                     : NULL;
  return lu_text_fill (_ (sentence), "side", lu_table_get_side_name (run->table, event->side),
                       NULL);
}

/* Most deeds are the bookkeeping of a reckoning, which has told them. */
static char *
tell_deed (const LuRun *run)
{
  if (run->first->deed == LU_DEED_SILENCED)
    return g_strdup_printf (_ ("That silences %s."), run->who);
  if (run->first->deed != LU_DEED_FIRED || lu_events_find (run->events, LU_EVENT_RECKONING) != NULL)
    return NULL;
  return g_strdup_printf (ngettext ("%s holds fire.", "%s hold fire.", run->count), run->who);
}

static char *
tell_enrolment (const LuRun *run)
{
  if (run->first->text == NULL)
    return g_strdup_printf (
        ngettext ("%s is of no special type.", "%s are of no special type.", run->count), run->who);
  return g_strdup_printf (
      ngettext ("%s is of the type “%s”.", "%s are of the type “%s”.", run->count), run->who,
      run->first->text);
}

static char *
tell_gunners (const LuRun *run)
{
  if (run->first->text == NULL)
    return g_strdup_printf (
        ngettext ("%s is no longer a gunner.", "%s are no longer gunners.", run->count), run->who);
  return g_strdup_printf (ngettext ("%s is the crew of %s.", "%s are the crew of %s.", run->count),
                          run->who, run->first->text);
}

static char *
tell_saddle (const LuRun *run)
{
  return g_strdup_printf (run->first->yes ? ngettext ("%s dismounts.", "%s dismount.", run->count)
                                          : ngettext ("%s mounts.", "%s mount.", run->count),
                          run->who);
}

static char *
tell_cards (const LuRun *run)
{
  if (run->count > 1)
    return g_strdup_printf (
        ngettext ("%d chance card is added.", "%d chance cards are added.", run->count),
        run->count);
  return g_strdup_printf (_ ("The chance card “%s” is written."),
                          lu_locale_translate_stock (run->first->chance.card.name));
}

static char *
tell_draw (const LuRun *run)
{
  const LuEvent *event = run->first;

  return g_strdup_printf (event->chance.shuffled ? _ ("The deck is shuffled, and %s draws “%s”: %s")
                                                 : _ ("%s draws “%s”: %s"),
                          lu_table_get_side_name (run->table, event->side),
                          lu_locale_translate_stock (event->chance.card.name),
                          lu_locale_translate_stock (event->chance.card.text));
}

char *
lu_run_tell_combat (const LuRun *run)
{
  const LuEvent *event = run->first;

  switch (event->type)
    {
    case LU_EVENT_PHASE:
      return tell_phase (run);
    case LU_EVENT_RECKONING:
      return run->book->explain_reckoning != NULL
                 ? run->book->explain_reckoning (&event->reckoning, run->table)
                 : NULL;
    case LU_EVENT_DEED:
      return tell_deed (run);
    case LU_EVENT_TROOP:
      return g_strdup_printf (_ ("The type of troops “%s” is defined."), event->troop.name);
    case LU_EVENT_DISBAND:
      return g_strdup_printf (_ ("The type of troops “%s” is done away with."), event->text);
    case LU_EVENT_ENROL:
      return tell_enrolment (run);
    case LU_EVENT_GUNNER:
      return tell_gunners (run);
    case LU_EVENT_SADDLE:
      return tell_saddle (run);
    case LU_EVENT_WORKS:
      return g_strdup_printf (event->yes ? _ ("%s counts as heavy works.")
                                         : _ ("%s counts as light works."),
                              event->text);
    case LU_EVENT_RUIN:
      return g_strdup_printf (_ ("%s is destroyed."), event->text);
    case LU_EVENT_CHANCE:
      return tell_cards (run);
    case LU_EVENT_DISCARD:
      return g_strdup_printf (_ ("The chance card “%s” is taken out."),
                              lu_locale_translate_stock (event->text));
    case LU_EVENT_DRAW:
      return tell_draw (run);
    default:
      return NULL;
    }
}
