/* Applying one event of a Kriegsspiel. */

#include "model/lu-event.h"

static void
remove_item (GArray *list, gconstpointer item)
{
  g_array_remove_index (list, ((const char *) item - list->data) / g_array_get_element_size (list));
}

static void
appoint (LuExercise *self, const LuLeader *leader)
{
  LuLeader *known = (LuLeader *) lu_exercise_find_leader (self, leader->name);

  if (known != NULL)
    *known = *leader;
  else
    g_array_append_vals (self->leaders, leader, 1);
}

/* His superior takes over what he had. */
static gboolean
relieve (LuExercise *self, const char *name)
{
  const LuLeader *gone = lu_exercise_find_leader (self, name);

  if (gone == NULL)
    return FALSE;
  LU_FOREACH (LuLeader, leader, self->leaders)
    if (leader->superior == gone->name)
      leader->superior = gone->superior;
  LU_FOREACH (LuBody, body, self->bodies)
    if (body->leader == gone->name)
      body->leader = gone->superior;
  remove_item (self->leaders, gone);
  return TRUE;
}

static gboolean
muster (LuExercise *self, const LuBody *given)
{
  LuBody body = *given;

  if (lu_exercise_find_body (self, body.name) != NULL)
    return FALSE;
  body.route = NULL;
  body.front = LU_NOWHERE;
  body.met = body.target = NULL;
  body.leg = body.met_at = body.fired = 0;
  lu_bodies_add (self->bodies, &body);
  return TRUE;
}

static void
veil (LuExercise *self, const char *name, gboolean withheld)
{
  for (guint i = self->withheld->len; i-- > 0;)
    if (g_array_index (self->withheld, const char *, i) == name)
      g_array_remove_index (self->withheld, i);
  if (withheld)
    g_array_append_val (self->withheld, name);
}

static void
replace (const char **name, const char *old, const char *new)
{
  *name = *name == old ? new : *name;
}

/* A trench may have had the same name. */
static void
rename_contacts (GArray *contacts, const char *old, const char *new)
{
  LU_FOREACH (LuContact, contact, contacts)
    if (contact->works == NULL)
      replace (&contact->name, old, new);
}

static void
rename_within (LuExercise *self, const char *old, const char *new)
{
  LU_FOREACH (LuBody, body, self->bodies)
    {
      replace (&body->name, old, new);
      replace (&body->met, old, new);
      replace (&body->target, old, new);
    }
  LU_FOREACH (LuTiding, tiding, self->tidings)
    {
      replace (&tiding->body, old, new);
      replace (&tiding->other, old, new);
    }
  LU_FOREACH (LuLeader, leader, self->leaders)
    replace (&leader->escort, old, new);
  for (guint i = 0; i < self->withheld->len; i++)
    replace (&g_array_index (self->withheld, const char *, i), old, new);
  rename_contacts (self->contacts, old, new);
}

/* It is the same body to all who know of it. Findings keep the words that they were given in. */
static void
rename_body (LuExercise *self, const char *old, const char *new)
{
  rename_within (self, old, new);
  LU_FOREACH (LuMessage, message, self->messages)
    if (message->circumstances != NULL)
      rename_within (lu_exercise_own (&message->circumstances), old, new);
}

static gboolean
refit (LuExercise *self, LuBody *body, const LuBody *changes)
{
  const LuBody *namesake = lu_exercise_find_body (self, changes->name);

  if (namesake != NULL && namesake != body)
    return FALSE;
  body->strength = changes->strength > 0 ? changes->strength : body->strength;
  body->frontage = changes->frontage > 0 ? changes->frontage : body->frontage;
  body->leader = changes->leader != NULL ? changes->leader : body->leader;
  body->dismounted = changes->dismounted;
  if (changes->name != NULL)
    rename_body (self, body->name, changes->name);
  return TRUE;
}

/* @route may be NULL. */
static void
set_route (LuBody *body, GArray *route, LuPoint front)
{
  g_clear_pointer (&body->route, g_array_unref);
  body->route = route != NULL && route->len > 0 ? g_array_ref (route) : NULL;
  body->front = front;
  body->leg = 0;
  body->met = NULL;
}

static void
station (LuBody *body, const LuEvent *event)
{
  body->at = event->at;
  body->facing = event->facing;
  body->leg = body->route != NULL ? MIN (event->body.leg, (int) body->route->len - 1) : 0;
}

static void
disband (LuExercise *self, LuBody *body)
{
  veil (self, body->name, FALSE);
  remove_item (self->bodies, body);
}

static void
befall (LuExercise *self, LuBody *body, const LuTiding *tiding)
{
  int lost = MIN (tiding->count, body->strength);

  if (tiding->what == LU_TIDING_ARRIVED || tiding->what == LU_TIDING_MET
      || tiding->what >= LU_TIDING_CARRIED)
    set_route (body, NULL, LU_NOWHERE);
  if (tiding->what == LU_TIDING_MET)
    {
      body->met = tiding->other;
      body->met_at = tiding->time;
    }
  self->lost[body->side][body->kind] += lost;
  body->strength -= lost;
  if (body->strength == 0)
    disband (self, body);
}

static gboolean
tell (LuExercise *self, const LuTiding *tiding)
{
  LuBody *body = (LuBody *) lu_exercise_find_body (self, tiding->body);

  if (tiding->what > LU_TIDING_REPORTED && body == NULL)
    return FALSE;
  if (tiding->what > LU_TIDING_REPORTED)
    befall (self, body, tiding);
  g_array_append_vals (self->tidings, tiding, 1);
  return TRUE;
}

/* An earlier spell of sight is kept, for the umpire may take this one back. */
static void
sight (LuExercise *self, const LuContact *contact)
{
  LuContact *known = (LuContact *) lu_exercise_find_contact (self, contact->side, contact->observer,
                                                             contact->name);

  if (known == NULL || known->since != contact->since)
    {
      lu_contacts_add (self->contacts, contact);
      return;
    }
  if (contact->works != NULL)
    g_array_ref (contact->works);
  g_clear_pointer (&known->works, g_array_unref);
  *known = *contact;
}

static void
forget (LuExercise *self, LuSide side, const char *name, int since)
{
  for (guint i = self->contacts->len; i-- > 0;)
    {
      const LuContact *contact = &g_array_index (self->contacts, LuContact, i);

      if (contact->side == side && contact->name == name && contact->since == since)
        g_array_remove_index (self->contacts, i);
    }
}

/* What @side has learnt of it in this minute. */
static void
retract (LuExercise *self, LuSide side, const char *name)
{
  forget (self, side, name, self->now);
  LU_FOREACH (LuMessage, message, self->messages)
    if (message->circumstances != NULL && message->sent == self->now)
      forget (lu_exercise_own (&message->circumstances), side, name, self->now);
  for (guint i = self->tidings->len; i-- > 0;)
    {
      const LuTiding *tiding = &g_array_index (self->tidings, LuTiding, i);

      if (tiding->side == side && tiding->body == name && tiding->time == self->now
          && tiding->what <= LU_TIDING_REPORTED)
        g_array_remove_index (self->tidings, i);
    }
}

static LuExercise *
dup_side (const LuExercise *self, LuSide side)
{
  LuExercise *part = lu_exercise_new ();

  part->now = self->now;
  g_array_append_vals (part->leaders, self->leaders->data, self->leaders->len);
  LU_FOREACH (const LuBody, body, self->bodies)
    if (body->side == side)
      lu_bodies_add (part->bodies, body);
  LU_FOREACH (const LuContact, contact, self->contacts)
    if (contact->side == side)
      lu_contacts_add (part->contacts, contact);
  return part;
}

/* What a report passes on of its circumstances is for the rules to say, when it arrives. */
static void
dispatch (LuExercise *self, const LuMessage *given)
{
  const LuLeader *sender = lu_exercise_find_leader (self, given->from);
  LuMessage message = *given;

  message.state = LU_POST_RIDING;
  message.circumstances = sender != NULL && given->is_report ? dup_side (self, sender->side) : NULL;
  g_array_append_val (self->messages, message);
}

static gboolean
post (LuExercise *self, const LuMessage *news)
{
  LuMessage *message = (LuMessage *) lu_exercise_find_message (self, news->number);

  if (message == NULL || message->state == LU_POST_DELIVERED)
    return FALSE;
  message->due = news->due;
  message->state = news->state;
  if (message->state == LU_POST_DELIVERED)
    g_clear_pointer (&message->circumstances, lu_exercise_unref);
  return TRUE;
}

static gboolean
change_body (LuExercise *self, const LuEvent *event)
{
  LuBody *body = (LuBody *) lu_exercise_find_body (self, event->text);

  if (body == NULL)
    return FALSE;

  switch (event->type)
    {
    case LU_EVENT_MUSTER_OUT:
      disband (self, body);
      break;
    case LU_EVENT_REFIT:
      return refit (self, body, &event->body);
    case LU_EVENT_STATION:
      station (body, event);
      break;
    case LU_EVENT_ROUTE:
      set_route (body, event->march.route, event->at);
      break;
    case LU_EVENT_TARGET:
      body->target = event->body.target;
      body->fired = event->body.fired;
      break;
    case LU_EVENT_UNDER_FIRE:
      body->shelled = event->body.shelled;
      body->shot_at = event->body.shot_at;
      break;
    case LU_EVENT_DELAY:
      body->held_until = event->body.held_until;
      break;
    default:
      g_return_val_if_reached (FALSE);
    }
  return TRUE;
}

void
lu_exercise_set_time (LuExercise *self, int minute, gboolean preparing)
{
  int before = self->now;

  self->now = minute;
  if (!preparing)
    return;
  LU_FOREACH (LuBody, body, self->bodies)
    body->held_until = body->held_until > before ? body->held_until - before + minute : 0;
  LU_FOREACH (LuMessage, message, self->messages)
    message->sent = message->due = minute;
  LU_FOREACH (LuContact, contact, self->contacts)
    contact->time = contact->since = minute;
  LU_FOREACH (LuTiding, tiding, self->tidings)
    tiding->time = minute;
}

gboolean
lu_event_apply_to_exercise (const LuEvent *event, LuExercise *self)
{
  switch (event->type)
    {
    case LU_EVENT_IDEA:
      self->ideas[event->idea] = event->text;
      break;
    case LU_EVENT_MAP:
      self->map = event->file;
      break;

    case LU_EVENT_LEADER:
      appoint (self, &event->leader);
      break;
    case LU_EVENT_RELIEF:
      return relieve (self, event->text);
    case LU_EVENT_MUSTER:
      return muster (self, &event->body);
    case LU_EVENT_TIDING:
      return tell (self, &event->tiding);
    case LU_EVENT_VEIL:
      veil (self, event->text, event->yes);
      break;
    case LU_EVENT_CONTACT:
      sight (self, &event->contact);
      break;
    case LU_EVENT_RETRACTION:
      retract (self, event->side, event->text);
      break;
    case LU_EVENT_MESSAGE:
      dispatch (self, &event->message);
      break;
    case LU_EVENT_POST:
      return post (self, &event->message);
    case LU_EVENT_FINDING:
      g_array_append_val (self->findings, event->finding);
      break;
    default:
      return change_body (self, event);
    }
  return TRUE;
}
