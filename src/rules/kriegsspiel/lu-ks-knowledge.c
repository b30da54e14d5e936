/* Where a leader is, what he knows, and what his reports carry (KS-4). */

#include "rules/kriegsspiel/lu-ks.h"

const LuBody *
ks_get_escort (const LuExercise *exercise, const LuLeader *leader)
{
  const LuBody *best = lu_exercise_find_body (exercise, leader->escort);
  int best_tie = best != NULL && best->side == leader->side ? G_MAXINT : -1;

  LU_FOREACH (const LuBody, body, exercise->bodies)
    if (body->side == leader->side && best_tie < 2)
      {
        const char *handler = lu_exercise_get_handler (exercise, body);
        int tie = (handler == leader->name) + lu_exercise_serves (exercise, handler, leader);

        best = tie > best_tie ? body : best;
        best_tie = MAX (best_tie, tie);
      }
  return best_tie >= 0 ? best : NULL;
}

gboolean
ks_attends (const LuExercise *exercise, const LuLeader *leader, const LuBody *body)
{
  return body->side == leader->side
         && (lu_exercise_get_handler (exercise, body) == leader->name
             || ks_get_escort (exercise, leader) == body);
}

static gboolean
is_better (const LuContact *contact, const LuContact *other)
{
  return other->sight != LU_CONTACT_LIVE
         && (contact->sight == LU_CONTACT_LIVE || contact->time >= other->time);
}

GArray *
ks_dup_knowledge (const LuExercise *exercise, LuSide side, const char *leader)
{
  g_autoptr (GPtrArray) best = g_ptr_array_new ();
  GArray *known = lu_contacts_new ();

  LU_FOREACH (const LuContact, contact, exercise->contacts)
    if (contact->side == side
        && (leader == NULL || contact->observer == NULL || contact->observer == leader))
      {
        guint i = 0;

        while (i < best->len && ((const LuContact *) best->pdata[i])->name != contact->name)
          i++;
        if (i == best->len)
          g_ptr_array_add (best, (gpointer) contact);
        else if (is_better (contact, best->pdata[i]))
          best->pdata[i] = (gpointer) contact;
      }

  LU_FOREACH_PTR (const LuContact, contact, best)
    lu_contacts_add (known, contact);
  LU_FOREACH (LuContact, contact, known)
    if (contact->sight == LU_CONTACT_LIVE)
      contact->time = exercise->now;
  return known;
}

GArray *
ks_dup_report (const LuMessage *message)
{
  const LuExercise *then = message->circumstances;
  const LuLeader *sender = lu_exercise_find_leader (then, message->from);
  GArray *known = ks_dup_knowledge (then, sender->side, sender->name);

  LU_FOREACH (const LuBody, body, then->bodies)
    if (ks_attends (then, sender, body))
      lu_contacts_add (known, (LuContact[]){ lu_contact_of_body (body, then->now) });
  return known;
}
