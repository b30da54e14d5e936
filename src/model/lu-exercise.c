#include "model/lu-exercise.h"

#include "base/lu-text.h"

#define FIRST_HOUR 8

const char *const lu_idea_words[] = { "red", "blue", "general", NULL };
const char *const lu_sight_words[] = { "live", "lost", "gone", NULL };
const char *const lu_post_words[] = { "riding", "delivered", "lost", NULL };
const char *const lu_tiding_words[] = { "sighted",  "reported",  "arrived", "met",     "ready",
                                        "prepared", "fired-on",  "loss",    "carried", "repulsed",
                                        "held",     "dislodged", NULL };

static void
clear_body (gpointer body)
{
  g_clear_pointer (&((LuBody *) body)->route, g_array_unref);
}

static void
clear_contact (gpointer contact)
{
  g_clear_pointer (&((LuContact *) contact)->works, g_array_unref);
}

static void
clear_message (gpointer message)
{
  g_clear_pointer (&((LuMessage *) message)->circumstances, lu_exercise_unref);
}

static void
append_sharing (GArray *list, gconstpointer item, GArray *shared)
{
  g_array_append_vals (list, item, 1);
  if (shared != NULL)
    g_array_ref (shared);
}

void
lu_bodies_add (GArray *bodies, const LuBody *body)
{
  append_sharing (bodies, body, body->route);
}

void
lu_contacts_add (GArray *contacts, const LuContact *contact)
{
  append_sharing (contacts, contact, contact->works);
}

void
lu_messages_add (GArray *messages, const LuMessage *message)
{
  g_array_append_vals (messages, message, 1);
  if (message->circumstances != NULL)
    lu_exercise_ref (message->circumstances);
}

GArray *
lu_contacts_new (void)
{
  return lu_array_new_clearing (sizeof (LuContact), clear_contact);
}

static void
make_lists (LuExercise *self)
{
  g_atomic_ref_count_init (&self->users);
  self->leaders = lu_array_new (LuLeader);
  self->bodies = lu_array_new_clearing (sizeof (LuBody), clear_body);
  self->contacts = lu_contacts_new ();
  self->messages = lu_array_new_clearing (sizeof (LuMessage), clear_message);
  self->tidings = lu_array_new (LuTiding);
  self->findings = lu_array_new (LuFinding);
  self->withheld = lu_array_new (const char *);
}

LuExercise *
lu_exercise_new (void)
{
  LuExercise *self = g_new0 (LuExercise, 1);

  self->now = self->move_began = FIRST_HOUR * 60;
  make_lists (self);
  return self;
}

LuExercise *
lu_exercise_ref (LuExercise *self)
{
  g_atomic_ref_count_inc (&self->users);
  return self;
}

void
lu_exercise_unref (LuExercise *self)
{
  GArray *lists[] = { self->leaders, self->bodies,   self->contacts, self->messages,
                      self->tidings, self->findings, self->withheld };

  if (!g_atomic_ref_count_dec (&self->users))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    g_array_unref (lists[i]);
  g_free (self);
}

static void
append_all (GArray *list, GArray *more)
{
  g_array_append_vals (list, more->data, more->len);
}

LuExercise *
lu_exercise_own (LuExercise **exercise)
{
  LuExercise *shared = *exercise;
  LuExercise *self;

  if (g_atomic_ref_count_compare (&shared->users, 1))
    return shared;

  self = g_new0 (LuExercise, 1);
  memcpy (self, shared, G_STRUCT_OFFSET (LuExercise, leaders));
  make_lists (self);
  append_all (self->leaders, shared->leaders);
  append_all (self->tidings, shared->tidings);
  append_all (self->findings, shared->findings);
  append_all (self->withheld, shared->withheld);
  LU_FOREACH (const LuBody, body, shared->bodies)
    lu_bodies_add (self->bodies, body);
  LU_FOREACH (const LuContact, contact, shared->contacts)
    lu_contacts_add (self->contacts, contact);
  LU_FOREACH (const LuMessage, message, shared->messages)
    lu_messages_add (self->messages, message);
  lu_exercise_unref (shared);
  return *exercise = self;
}

/* Each item begins with its name. Folding is dear, and a replay never needs it. */
static gconstpointer
find_named (GArray *list, const char *name)
{
  gsize size = g_array_get_element_size (list);

  for (int folding = 0; folding < 2 && name != NULL; folding++)
    for (guint i = 0; i < list->len; i++)
      {
        const char *const *item = (gpointer) (list->data + i * size);

        if (folding ? lu_names_equal (*item, name) : *item == name)
          return item;
      }
  return NULL;
}

const LuBody *
lu_exercise_find_body (const LuExercise *self, const char *name)
{
  return find_named (self->bodies, name);
}

const LuLeader *
lu_exercise_find_leader (const LuExercise *self, const char *name)
{
  return find_named (self->leaders, name);
}

const LuMessage *
lu_exercise_find_message (const LuExercise *self, int number)
{
  const LuMessage *found = NULL;

  LU_FOREACH (const LuMessage, message, self->messages)
    if (message->number == number && (found == NULL || found->state != LU_POST_RIDING))
      found = message;
  return found;
}

const LuContact *
lu_exercise_find_contact (const LuExercise *self,
                          LuSide side,
                          const char *observer,
                          const char *name)
{
  for (guint i = self->contacts->len; i-- > 0;)
    {
      const LuContact *contact = &g_array_index (self->contacts, LuContact, i);

      if (contact->name == name && contact->observer == observer && contact->side == side)
        return contact;
    }
  return NULL;
}

gboolean
lu_exercise_is_withheld (const LuExercise *self, const char *name)
{
  for (guint i = 0; i < self->withheld->len; i++)
    if (g_array_index (self->withheld, const char *, i) == name)
      return TRUE;
  return FALSE;
}

const LuLeader *
lu_exercise_get_commander (const LuExercise *self, LuSide side)
{
  LU_FOREACH (const LuLeader, leader, self->leaders)
    if (leader->side == side && leader->superior == NULL)
      return leader;
  return NULL;
}

const char *
lu_exercise_get_handler (const LuExercise *self, const LuBody *body)
{
  const LuLeader *leader = lu_exercise_find_leader (self, body->leader);

  if (leader == NULL)
    leader = lu_exercise_get_commander (self, body->side);
  return leader != NULL ? leader->name : NULL;
}

/* An amended log could make the chain of command a ring. */
gboolean
lu_exercise_serves (const LuExercise *self, const char *name, const LuLeader *leader)
{
  const LuLeader *link = lu_exercise_find_leader (self, name);

  for (guint i = 0; link != NULL && link != leader && i < self->leaders->len; i++)
    link = lu_exercise_find_leader (self, link->superior);
  return link == leader;
}

int
lu_exercise_count (const LuExercise *self, LuSide side, LuKind kind)
{
  int count = 0;

  LU_FOREACH (const LuBody, body, self->bodies)
    count += body->side == side && body->kind == kind ? body->strength : 0;
  return count;
}

LuVec
lu_body_get_flank (const LuBody *self, gboolean right)
{
  return lu_vec_step (lu_body_centre (self), lu_vec_right (lu_vec_from_heading (self->facing)),
                      lu_inches (self->frontage) / (right ? 2 : -2));
}

LuVec
lu_body_find_nearest (const LuBody *self, LuVec point)
{
  return lu_segment_nearest (lu_body_get_flank (self, FALSE), lu_body_get_flank (self, TRUE),
                             point);
}

static double
measure_to_front (const LuBody *from, const LuBody *to)
{
  return lu_vec_distance (lu_body_centre (from), lu_body_find_nearest (to, lu_body_centre (from)));
}

double
lu_bodies_gap (const LuBody *a, const LuBody *b)
{
  return fmin (measure_to_front (a, b), measure_to_front (b, a));
}

LuContact
lu_contact_of_body (const LuBody *body, int time)
{
  return (LuContact){ body->name,     .at = body->at, body->frontage,  body->side, TRUE, body->kind,
                      body->strength, body->facing,   LU_CONTACT_LIVE, time,       time };
}
