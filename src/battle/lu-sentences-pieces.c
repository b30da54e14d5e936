/* What befalls pieces, in sentences. */
#include "battle/lu-sentences.h"

static char *
tell_put (const LuRun *run)
{
  if (!lu_point_exists (run->first->at))
    return g_strdup_printf (ngettext ("%s is counted, but not mirrored.",
                                      "%s are counted, but not mirrored.", run->count),
                            run->who);
  return g_strdup_printf (ngettext ("%s is put down.", "%s are put down.", run->count), run->who);
}

static char *
tell_move (const LuRun *run)
{
  g_autofree char *length = lu_length_format (lu_inches (run->longest), run->table->unit);
  const char *gun = run->first->text;
  const LuEvent *fate = lu_run_find_event (run, LU_EVENT_STATE, run->first->piece);

  if (gun != NULL && lu_run_find_event (run, LU_EVENT_MOVE, gun) != NULL)
    return g_strdup_printf (ngettext ("%s goes with %s.", "%s go with %s.", run->count), run->who,
                            gun);
  if (gun != NULL && (run->count > 2 || !lu_book_can_judge (run->book, LU_ORDER_TRAIL)))
    return g_strdup_printf (ngettext ("%s stands by %s.", "%s stand round %s.", run->count),
                            run->who, gun);
  if (gun != NULL)
    return g_strdup_printf (
        ngettext ("%s stands at the trail of %s.", "%s stand at the trail of %s.", run->count),
        run->who, gun);
  if (run->first->charged)
    return g_strdup_printf (ngettext ("%s charges %s.", "%s charge %s.", run->count), run->who,
                            length);
  if (lu_run_find_event (run, LU_EVENT_LED_OFF, run->first->piece) != NULL
      || (fate != NULL && fate->change.state == LU_STATE_RETIRED))
    return NULL;
  if (run->longest == 0)
    return g_strdup_printf (ngettext ("%s moves.", "%s move.", run->count), run->who);
  return g_strdup_printf (ngettext ("%s moves %s.", "%s move %s.", run->count), run->who, length);
}

static char *
tell_place (const LuRun *run)
{
  if (!lu_point_exists (run->first->at))
    return g_strdup_printf (
        ngettext ("%s is lifted from the mirror.", "%s are lifted from the mirror.", run->count),
        run->who);
  return g_strdup_printf (ngettext ("%s is set in place.", "%s are set in place.", run->count),
                          run->who);
}

static char *
tell_shot (const LuRun *run)
{
  gboolean simulated = lu_point_exists (run->first->rest);

  if (lu_run_find_event (run, LU_EVENT_RECKONING, NULL) != NULL)
    return simulated ? g_strdup_printf (_ ("%s fires a simulated shot."), run->who) : NULL;
  if (lu_run_find_event (run, LU_EVENT_STATE, NULL) == NULL)
    return g_strdup_printf (simulated ? _ ("%s fires a simulated shot, and misses.")
                                      : _ ("%s fires, and misses."),
                            run->who);
  return g_strdup_printf (simulated ? _ ("%s fires a simulated shot.") : _ ("%s fires."), run->who);
}

static char *
tell_melee (const LuRun *run)
{
  g_autofree char *sum = lu_book_explain_melee (run->book, &run->first->melee, run->table);

  return g_strdup_printf (_ ("Melee: %s"), sum);
}

static char *
tell_state (const LuRun *run)
{
  int n = run->count;
  const char *who = run->who;

  if (run->first->change.cause == LU_CAUSE_MELEE
      && lu_run_find_event (run, LU_EVENT_MELEE, NULL) != NULL)
    return NULL; /* the arithmetic has told it */
  if (run->first->change.cause == LU_CAUSE_ROLL_CALL && run->first->change.state == LU_STATE_DEAD)
    return g_strdup_printf (ngettext ("%s is missing at the roll call, and booked as dead.",
                                      "%s are missing at the roll call, and booked as dead.", n),
                            who);
  if (run->first->change.cause == LU_CAUSE_SURRENDER)
    return g_strdup_printf (ngettext ("%s surrenders.", "%s surrender.", n), who);

  switch (run->first->change.state)
    {
    case LU_STATE_ARMED:
      return g_strdup_printf (ngettext ("%s is under arms again.", "%s are under arms again.", n),
                              who);
    case LU_STATE_FREED:
      return g_strdup_printf (ngettext ("%s goes free, unarmed.", "%s go free, unarmed.", n), who);
    case LU_STATE_PRISONER:
      return g_strdup_printf (ngettext ("%s is taken prisoner.", "%s are taken prisoner.", n), who);
    case LU_STATE_RETIRED:
      return g_strdup_printf (ngettext ("%s leaves the field.", "%s leave the field.", n), who);
    case LU_STATE_DEAD:
      if (lu_event_befalls_gun (run->first, run->table))
        return g_strdup_printf (_ ("%s is destroyed."), who);
      return g_strdup_printf (ngettext ("%s falls.", "%s fall.", n), who);
    default:
      return g_strdup_printf (ngettext ("%s is removed, as entered by mistake.",
                                        "%s are removed, as entered by mistake.", n),
                              who);
    }
}

static char *
tell_led_off (const LuRun *run)
{
  return g_strdup_printf (
      ngettext ("%s is led off, past rescue.", "%s are led off, past rescue.", run->count),
      run->who);
}

static char *
tell_holder (const LuRun *run)
{
  if (run->first->change.cause == LU_CAUSE_CORRECTION)
    return g_strdup_printf (_ ("Correction: %s has %s."), lu_run_get_side_name (run), run->who);
  if (run->first->change.cause == LU_CAUSE_FINISH)
    return g_strdup_printf (_ ("%s is in a position to take %s."), lu_run_get_side_name (run),
                            run->who);
  return g_strdup_printf (_ ("%s captures %s."), lu_run_get_side_name (run), run->who);
}

static char *
tell_arm (const LuRun *run)
{
  return g_strdup_printf (_ ("The arm of %s is corrected."), run->who);
}

static char *
tell_body (const LuRun *run)
{
  if (lu_run_find_event (run, LU_EVENT_BOX, NULL) != NULL)
    return NULL;
  return g_strdup_printf (ngettext ("%d piece joins “%s”.", "%d pieces join “%s”.", run->count),
                          run->count, run->first->text);
}

static char *
tell_command (const LuRun *run)
{
  if (run->first->text == NULL)
    return g_strdup_printf (
        ngettext ("%s is under no one player.", "%s are under no one player.", run->count),
        run->who);
  return g_strdup_printf (_ ("%s commands %s."), run->first->text, run->who);
}

static char *
tell_box (const LuRun *run)
{
  if (run->first->yes)
    return g_strdup_printf (ngettext ("%s is shut in a box.", "%s are shut in a box.", run->count),
                            run->who);
  return g_strdup_printf (_ ("A box is opened, and discloses %s."), run->who);
}

static char *
tell_stale (const LuRun *run)
{
  return g_strdup_printf (ngettext ("The place of %d piece is no longer known.",
                                    "The places of %d pieces are no longer known.", run->count),
                          run->count);
}

char *
lu_run_tell_pieces (const LuRun *run)
{
  static char *(*const tellers[LU_N_EVENT_TYPES]) (const LuRun *run) = {
    [LU_EVENT_PUT] = tell_put,         [LU_EVENT_MOVE] = tell_move,
    [LU_EVENT_PLACE] = tell_place,     [LU_EVENT_SHOT] = tell_shot,
    [LU_EVENT_MELEE] = tell_melee,     [LU_EVENT_STATE] = tell_state,
    [LU_EVENT_LED_OFF] = tell_led_off, [LU_EVENT_HOLDER] = tell_holder,
    [LU_EVENT_ARM] = tell_arm,         [LU_EVENT_BODY] = tell_body,
    [LU_EVENT_COMMAND] = tell_command, [LU_EVENT_BOX] = tell_box,
    [LU_EVENT_STALE] = tell_stale,
  };

  return tellers[run->first->type] != NULL ? tellers[run->first->type](run) : NULL;
}
