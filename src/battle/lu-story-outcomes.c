/* What befell men and guns, beyond the shots and the dice: melees, captures, recounts, the result.
 */
#include "battle/lu-story.h"

#include "base/lu-text.h"

static void
add_melee (GString *text, const LuTable *table, const LuEvent *event)
{
  const LuMeleeSum *sum = &event->melee;
  LuSide smaller = sum->men[LU_SIDE_RED] < sum->men[LU_SIDE_BLUE] ? LU_SIDE_RED : LU_SIDE_BLUE;
  LuSide larger = lu_side_other (smaller);
  const char *few = lu_table_get_side_name (table, smaller);
  const char *many = lu_table_get_side_name (table, larger);
  g_autofree char *place =
      lu_point_exists (event->at) ? lu_story_of_place (table, lu_vec_from_point (event->at)) : NULL;

  if (place != NULL)
    /* Translators: "There was a melee near the Mill, 18 Red against 21 Blue." */
    lu_story_take (text, g_strdup_printf (_ ("There was a melee %s, %d %s against %d %s."), place,
                                          sum->men[smaller], few, sum->men[larger], many));
  else
    lu_story_take (text, g_strdup_printf (_ ("There was a melee, %d %s against %d %s."),
                                          sum->men[smaller], few, sum->men[larger], many));
  if (sum->needed > 0)
    lu_story_take (
        text, g_strdup_printf (sum->support < sum->needed
                                   ? _ ("%s was isolated, with %d in support where it needed %d.")
                                   : _ ("%s was supported, with %d at hand where it needed %d."),
                               few, sum->support, sum->needed));
  if (sum->dead[smaller] > 0)
    lu_story_take (text, g_strdup_printf (ngettext ("Each side lost %d man.",
                                                    "Each side lost %d men.", sum->dead[smaller]),
                                          sum->dead[smaller]));
  if (sum->taken[smaller] > 0)
    lu_story_take (text,
                   g_strdup_printf (ngettext ("%s gave up %d prisoner.", "%s gave up %d prisoners.",
                                              sum->taken[smaller]),
                                    few, sum->taken[smaller]));
}

static const char *const recounts[LU_N_STATES] = {
  [LU_STATE_ARMED] = N_ ("A recount found {who} still under arms."),
  [LU_STATE_FREED] = N_ ("A recount found {who} free but unarmed."),
  [LU_STATE_PRISONER] = N_ ("A recount found {who} in the enemy’s hands."),
  [LU_STATE_RETIRED] = N_ ("A recount found {who} gone from the field."),
  [LU_STATE_DEAD] = N_ ("A recount found {who} dead."),
  [LU_STATE_REMOVED] = N_ ("A recount struck off {who}, entered by mistake."),
};

static const char *
choose_sentence (const LuEvent *event, guint n)
{
  if (event->type == LU_EVENT_PUT)
    return ngettext ("The field was joined by {who}.", "The field was joined by {who}.", n);
  if (event->type == LU_EVENT_SADDLE)
    return event->yes ? ngettext ("{who} dismounted.", "{who} dismounted.", n)
                      : ngettext ("{who} took to horse again.", "{who} took to horse again.", n);
  if (event->type == LU_EVENT_BOX)
    return ngettext ("Out of their boxes came {who}.", "Out of their boxes came {who}.", n);
  if (event->type == LU_EVENT_LED_OFF)
    return ngettext ("One prisoner was led off the field, past rescue.",
                     "{count} prisoners were led off the field, past rescue.", n);
  if (event->change.cause == LU_CAUSE_CORRECTION || event->change.cause == LU_CAUSE_ROLL_CALL)
    return _ (recounts[event->change.state]);
  if (event->change.cause == LU_CAUSE_SURRENDER)
    return ngettext ("The white flag was hoisted by {who}.", "The white flag was hoisted by {who}.",
                     n);

  switch (event->change.state)
    {
    case LU_STATE_ARMED:
      return ngettext ("At their own back line, {who} took up arms again.",
                       "At their own back line, {who} took up arms again.", n);
    case LU_STATE_FREED:
      return ngettext ("Left without an escort, {who} went free.",
                       "Left without an escort, {who} went free.", n);
    case LU_STATE_PRISONER:
      return _ ("The enemy took {who} prisoner.");
    case LU_STATE_RETIRED:
      return ngettext ("{who} left the field by the back line.",
                       "{who} left the field by the back line.", n);
    default:
      return event->change.cause == LU_CAUSE_SHOT ? _ ("The guns brought down {who}.")
                                                  : _ ("The fighting cost {who}.");
    }
}

static LuSide
get_side (const LuChapter *chapter, const LuEvent *event)
{
  return lu_table_find (chapter->table, event->piece)->side;
}

static gboolean
are_alike (const LuChapter *chapter, const LuEvent *a, const LuEvent *b)
{
  if (a->type != b->type)
    return FALSE;
  if (a->type == LU_EVENT_STATE)
    return a->change.state == b->change.state && a->change.cause == b->change.cause;
  if (a->type == LU_EVENT_SADDLE)
    return a->yes == b->yes && get_side (chapter, a) == get_side (chapter, b);
  return a->type != LU_EVENT_BOX || a->yes == b->yes;
}

/* Casualties that were tallied one by one are told together. */
static char *
tell_alike (const LuChapter *chapter, const LuEvent *first, guint8 *told)
{
  g_autoptr (GArray) ids = lu_array_new (guint);
  g_autofree char *who = NULL;
  g_autofree char *count = NULL;

  for (guint i = 0; i < chapter->events->len; i++)
    if (are_alike (chapter, first, &g_array_index (chapter->events, LuEvent, i)))
      {
        told[i] = TRUE;
        g_array_append_val (
            ids,
            lu_table_find (chapter->table, g_array_index (chapter->events, LuEvent, i).piece)->id);
      }
  who = lu_story_of_pieces (chapter->table, ids);
  count = g_strdup_printf ("%u", ids->len);
  return lu_text_fill (choose_sentence (first, ids->len), "who", who, "count", count, NULL);
}

static char *
tell_holder (const LuTable *table, const LuEvent *event)
{
  const char *side = lu_table_get_side_name (table, event->side);

  if (event->change.cause == LU_CAUSE_CORRECTION || event->change.cause == LU_CAUSE_ROLL_CALL)
    return g_strdup_printf (_ ("A recount gave %s to %s."), event->piece, side);
  if (event->change.cause == LU_CAUSE_FINISH)
    return g_strdup_printf (_ ("Gun %s lay abandoned, and fell to %s."), event->piece, side);
  return g_strdup_printf (_ ("%s captured gun %s."), side, event->piece);
}

static char *
tell_beginning (const LuTable *table, const LuEvent *turn)
{
  const char *side = lu_table_get_side_name (table, turn->side);

  if (turn->turn.move > 1 && turn->turn.together)
    return g_strdup_printf (_ ("The record takes the battle up at move %d."), turn->turn.move);
  if (turn->turn.move > 1)
    return g_strdup_printf (_ ("The record takes the battle up at %s’s move %d."), side,
                            turn->turn.move);
  if (turn->turn.together)
    return NULL;
  return g_strdup_printf (
      turn->turn.tossed ? _ ("%s won the toss, and moved first.") : _ ("%s moved first."), side);
}

static char *
tell_result (const LuTable *table, LuResult result)
{
  if (result == LU_RESULT_DRAW)
    return g_strdup (_ ("The battle was drawn."));
  return g_strdup_printf (_ ("%s won the battle."),
                          lu_table_get_side_name (table, (LuSide) result));
}

void
lu_story_add_outcomes (GString *text, const LuChapter *chapter)
{
  const LuTable *table = chapter->table;
  gboolean opening = chapter->kind == LU_CHAPTER_OPENING;
  g_autofree guint8 *told = g_new0 (guint8, chapter->events->len + 1);
  int n_stale = 0;

  for (guint i = 0; i < chapter->events->len; i++)
    {
      const LuEvent *event = &g_array_index (chapter->events, LuEvent, i);

      if (told[i])
        continue;
      if (event->type == LU_EVENT_MELEE)
        add_melee (text, table, event);
      else if (event->type == LU_EVENT_HOLDER)
        lu_story_take (text, tell_holder (table, event));
      else if (event->type == LU_EVENT_DECISION)
        lu_story_take (
            text, g_strdup_printf (
                      _ ("%s reached the enemy’s back line in force, and that decided the battle."),
                      lu_table_get_side_name (table, event->side)));
      else if (event->type == LU_EVENT_STALE && n_stale++ == 0)
        lu_story_take (text, g_strdup (_ ("Here the record fell behind the players, and pale "
                                          "figures may have stood elsewhere.")));
      else if (event->type == LU_EVENT_RESULT)
        lu_story_take (text, tell_result (table, event->result));
      else if (event->type == LU_EVENT_TURN && opening)
        lu_story_take (text, tell_beginning (table, event));
      else if ((event->type == LU_EVENT_STATE && event->change.cause != LU_CAUSE_MELEE)
               || event->type == LU_EVENT_LED_OFF || (event->type == LU_EVENT_BOX && !event->yes)
               || (event->type == LU_EVENT_PUT && !opening))
        lu_story_take (text, tell_alike (chapter, event, told));
    }
}

void
lu_story_add_saddles (GString *text, const LuChapter *chapter, LuSide side)
{
  g_autofree guint8 *told = g_new0 (guint8, chapter->events->len + 1);

  for (guint i = 0; i < chapter->events->len; i++)
    {
      const LuEvent *event = &g_array_index (chapter->events, LuEvent, i);

      if (!told[i] && event->type == LU_EVENT_SADDLE && get_side (chapter, event) == side)
        lu_story_take (text, tell_alike (chapter, event, told));
    }
}
