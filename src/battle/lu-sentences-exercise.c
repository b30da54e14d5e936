/* The events of a Kriegsspiel, for the umpire's log. */

#include "battle/lu-sentences.h"

#include "base/lu-text.h"
#include "battle/lu-staff-words.h"

static gboolean
has (const LuRun *run, LuEventType type)
{
  return lu_events_find (run->events, type) != NULL;
}

/* Of the clock's own doings, only the tidings are told. */
static gboolean
is_clockwork (const LuRun *run)
{
  return has (run, LU_EVENT_TIME);
}

static gboolean
is_first_at (const LuRun *run, int time)
{
  LU_FOREACH (const LuEvent, event, run->events)
    if (event < run->first
        && ((event->type == LU_EVENT_TIDING && event->tiding.time == time)
            || (event->type == LU_EVENT_POST && event->message.due == time)))
      return FALSE;
  return TRUE;
}

/* Takes @sentence. */
static char *
date (const LuRun *run, int time, char *sentence)
{
  g_autofree char *taken = sentence;
  g_autofree char *text = lu_time_format (time);

  /* Translators: a time of day, and what happened then. */
  return is_clockwork (run) && is_first_at (run, time)
             ? g_strdup_printf (C_ ("diary", "%s · %s"), text, taken)
             : g_steal_pointer (&taken);
}

static char *
fill (const LuRun *run, const char *sentence, int time)
{
  const LuEvent *event = run->first;
  g_autofree char *text = lu_time_format (time);

  return lu_text_fill (sentence, "body", event->text != NULL ? event->text : "", "time", text,
                       NULL);
}

static char *
tell_idea (const LuRun *run)
{
  if (run->first->idea == LU_IDEA_GENERAL)
    return g_strdup (_ ("The General Idea is written."));
  return g_strdup_printf (_ ("The Special Idea for %s is written."),
                          lu_table_get_side_name (run->table, run->first->idea));
}

static char *
tell_leader (const LuRun *run)
{
  const LuLeader *leader = &run->first->leader;

  if (has (run, LU_EVENT_MUSTER))
    return NULL;
  if (leader->escort != NULL)
    return g_strdup_printf (_ ("%s rides with %s."), leader->name, leader->escort);
  if (leader->superior == NULL)
    return g_strdup_printf (_ ("%s commands for %s."), leader->name,
                            lu_table_get_side_name (run->table, leader->side));
  return g_strdup_printf (_ ("%s is a leader under %s."), leader->name, leader->superior);
}

static char *
list_bodies (const LuRun *run, LuEventType type)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  LU_FOREACH (const LuEvent, event, run->events)
    if (event->type == type)
      /* Translators: a body and its strength, as in "lancers (20)". */
      g_ptr_array_add (names, type == LU_EVENT_MUSTER
                                  ? g_strdup_printf (C_ ("force", "%s (%u)"), event->body.name,
                                                     (guint) event->body.strength)
                                  : g_strdup (event->text));
  return lu_text_join (names);
}

static char *
tell_muster_out (const LuRun *run)
{
  g_autofree char *old = list_bodies (run, LU_EVENT_MUSTER_OUT);
  g_autofree char *new = has (run, LU_EVENT_MUSTER) ? list_bodies (run, LU_EVENT_MUSTER) : NULL;

  if (run->first != lu_events_find (run->events, LU_EVENT_MUSTER_OUT))
    return NULL;
  return new != NULL ? g_strdup_printf (_ ("Exchanged: %s for %s."), old, new)
                     : g_strdup_printf (_ ("Removed, as entered by mistake: %s."), old);
}

static char *
tell_muster (const LuRun *run)
{
  const LuBody *body = &run->first->body;
  const LuEvent *parent = lu_events_find (run->events, LU_EVENT_REFIT);
  g_autofree char *strength = lu_words_of_strength (body->kind, body->strength, FALSE);
  g_autofree char *place = lu_words_of_place (run->table, lu_body_centre (body));

  if (has (run, LU_EVENT_MUSTER_OUT))
    return NULL;
  return lu_text_fill (parent != NULL ? _ ("Thrown out from {parent}: {body}, {strength}.")
                                      : _ ("{side}’s {body}: {strength}, {place}."),
                       "side", lu_table_get_side_name (run->table, body->side), "body", body->name,
                       "strength", strength, "place", place, "parent",
                       parent != NULL ? parent->text : "", NULL);
}

static char *
tell_refit (const LuRun *run)
{
  const LuEvent *event = run->first;
  g_autofree char *frontage = lu_length_format (lu_inches (event->body.frontage), run->table->unit);

  if (has (run, LU_EVENT_MUSTER))
    return NULL;
  if (event->body.name != NULL)
    return g_strdup_printf (_ ("%s is now called %s."), event->text, event->body.name);
  if (event->body.leader != NULL)
    return g_strdup_printf (_ ("%s commands %s."), event->body.leader, event->text);
  if (event->body.strength > 0)
    return g_strdup_printf (_ ("The strength of %s is corrected to %d."), event->text,
                            event->body.strength);
  if (event->body.frontage > 0)
    return g_strdup_printf (_ ("%s: a front of %s."), event->text, frontage);
  return fill (run, event->body.dismounted ? _ ("{body}: dismounted.") : _ ("{body}: mounted."), 0);
}

static char *
tell_station (const LuRun *run)
{
  g_autofree char *place = NULL;

  if (is_clockwork (run) || has (run, LU_EVENT_FINDING) || has (run, LU_EVENT_TARGET)
      || has (run, LU_EVENT_ROUTE))
    return NULL;
  place = lu_words_of_place (run->table, lu_vec_from_point (run->first->at));
  /* Translators: a body, and a place such as "in Ashby". */
  return g_strdup_printf (_ ("%s: set down %s."), run->first->text, place);
}

static char *
tell_route (const LuRun *run)
{
  GArray *route = run->first->march.route;
  g_autofree char *place = NULL;
  g_autofree char *time = lu_time_format (run->first->march.due);

  if (route == NULL || route->len == 0)
    return has (run, LU_EVENT_TARGET)
               ? NULL
               : fill (run,
                       has (run, LU_EVENT_STATION) ? _ ("{body}: a change of front.")
                                                   : _ ("{body}: halted."),
                       0);
  place = lu_words_of_place (run->table,
                             lu_vec_from_point (g_array_index (route, LuPoint, route->len - 1)));
  return lu_text_fill (_ ("{body}: marching, to be {place} by {time}."), "body", run->first->text,
                       "place", place, "time", time, NULL);
}

static char *
tell_target (const LuRun *run)
{
  const char *target = run->first->body.target;

  if (is_clockwork (run) || has (run, LU_EVENT_MUSTER) || has (run, LU_EVENT_FINDING))
    return NULL;
  return target != NULL ? g_strdup_printf (_ ("%s: firing on %s."), run->first->text, target)
                        : fill (run, _ ("{body}: fire ceased."), 0);
}

static char *
tell_delay (const LuRun *run)
{
  int until = run->first->body.held_until;

  return has (run, LU_EVENT_FINDING)
             ? NULL
             : fill (run,
                     until > 0 ? _ ("{body}: held until {time}.") : _ ("{body}: free to march."),
                     until);
}

/* A finding has told the losses of those who had a part in it. */
static char *
tell_tiding (const LuRun *run)
{
  const LuTiding *tiding = &run->first->tiding;

  return tiding->what >= LU_TIDING_CARRIED
             ? NULL
             : date (run, tiding->time, lu_words_of_tiding (run->table, tiding));
}

static char *
tell_veil (const LuRun *run)
{
  if (has (run, LU_EVENT_MUSTER))
    return NULL;
  return fill (run,
               run->first->yes ? _ ("{body}: withheld from the enemy.")
                               : _ ("{body}: no longer withheld."),
               0);
}

static char *
tell_message (const LuRun *run)
{
  const LuMessage *message = &run->first->message;
  g_autofree char *sending = lu_words_of_sending (run->table, message);
  g_autofree char *distance = lu_length_format (lu_inches (message->distance), run->table->unit);
  g_autofree char *due = lu_time_format (message->due);

  if (message->due == message->sent)
    return lu_words_of_delivery (run->table, message);
  return g_strdup_printf (_ ("%s Message %d has %s to go, and is due at %s."), sending,
                          message->number, distance, due);
}

static char *
tell_post (const LuRun *run)
{
  const LuMessage *news = &run->first->message;
  const LuMessage *known = lu_exercise_find_message (run->table->exercise, news->number);
  g_autofree char *due = lu_time_format (news->due);
  LuMessage message = known != NULL ? *known : *news;

  if (has (run, LU_EVENT_MESSAGE) || known == NULL)
    return NULL;
  if (news->state == LU_POST_RIDING)
    return g_strdup_printf (_ ("Message %d is now due at %s."), news->number, due);
  message.state = news->state;
  message.due = news->due;
  return date (run, news->due, lu_words_of_delivery (run->table, &message));
}

char *
lu_run_tell_exercise (const LuRun *run)
{
  const LuEvent *event = run->first;

  switch (event->type)
    {
    case LU_EVENT_IDEA:
      return tell_idea (run);
    case LU_EVENT_MAP:
      return g_strdup (event->file != NULL ? _ ("A scanned map is laid.")
                                           : _ ("The scanned map is taken away."));
    case LU_EVENT_TIME:
      return lu_run_is_last (run) && is_first_at (run, event->minute)
                 ? fill (run, _ ("The time is {time}."), event->minute)
                 : NULL;
    case LU_EVENT_LEADER:
      return tell_leader (run);
    case LU_EVENT_RELIEF:
      return g_strdup_printf (_ ("%s is relieved."), event->text);
    case LU_EVENT_MUSTER:
      return tell_muster (run);
    case LU_EVENT_MUSTER_OUT:
      return tell_muster_out (run);
    case LU_EVENT_REFIT:
      return tell_refit (run);
    case LU_EVENT_STATION:
      return tell_station (run);
    case LU_EVENT_ROUTE:
      return tell_route (run);
    case LU_EVENT_TARGET:
      return tell_target (run);
    case LU_EVENT_DELAY:
      return tell_delay (run);
    case LU_EVENT_TIDING:
      return tell_tiding (run);
    case LU_EVENT_VEIL:
      return tell_veil (run);
    case LU_EVENT_MESSAGE:
      return tell_message (run);
    case LU_EVENT_POST:
      return tell_post (run);
    case LU_EVENT_FINDING:
      return lu_words_of_finding (run->book, run->table, &event->finding);
    default:
      return NULL;
    }
}
