/* Orders and reports, and their messengers. */

#include "rules/kriegsspiel/lu-ks.h"

#include "base/lu-text.h"

static int
number_next (const LuExercise *exercise)
{
  int last = 0;

  LU_FOREACH (const LuMessage, message, exercise->messages)
    last = MAX (last, message->number);
  return last + 1;
}

static void
post (KsCase *self, int number, LuPostState state, int time)
{
  ks_emit (self, &(LuEvent){ LU_EVENT_POST,
                             .message = { .number = number, .due = time, .state = state } });
}

/* A report passes on all that its sender knew, and an order nothing (KS-4). Where knowledge is kept
 * by the side, there is nothing to pass on. */
static void
deliver (KsCase *self, const LuMessage *message)
{
  g_autoptr (GArray) news = message->circumstances != NULL && self->numbers.knowledge != 0
                                ? ks_dup_report (message)
                                : lu_contacts_new ();

  post (self, message->number, LU_POST_DELIVERED, self->exercise->now);
  LU_FOREACH (const LuContact, contact, news)
    ks_inform (self, message->side, message->to, contact);
}

gboolean
ks_deliver_due (KsCase *self)
{
  gboolean any = FALSE;

  LU_FOREACH (const LuMessage, message, self->exercise->messages)
    if (message->state == LU_POST_RIDING && message->due <= self->exercise->now)
      {
        deliver (self, message);
        any = TRUE;
      }
  return any;
}

/* By the shortest way round water, from where the two are as it is sent. */
static double
measure_ride (const KsCase *self, const LuLeader *from, const LuLeader *to)
{
  const LuBody *start = ks_get_escort (self->exercise, from);
  const LuBody *end = ks_get_escort (self->exercise, to);
  double length;

  if (start == NULL || end == NULL)
    return 0;
  length = lu_string_measure (lu_ground_get (self->table), lu_body_centre (start),
                              lu_body_centre (end), NULL);
  return isinf (length) ? lu_vec_distance (lu_body_centre (start), lu_body_centre (end)) : length;
}

static void
dispatch (KsCase *self, LuMessage message)
{
  message.text = g_intern_string (self->order->text);
  message.number = number_next (self->exercise);
  message.sent = self->exercise->now;
  message.due = message.sent
                + (int) ceil (lu_inches (message.distance) / self->numbers.messenger_pace - 1e-9);
  ks_emit (self, &(LuEvent){ LU_EVENT_MESSAGE, .message = message });
  ks_deliver_due (self);
}

/* "order" and "report". Before the exercise commences, orders are given by word of mouth (KS-1). */
gboolean
ks_judge_message (KsCase *self, GError **error)
{
  const LuLeader *from = ks_find_leader (self, self->order->name, error);
  const LuLeader *to = from != NULL ? ks_find_leader (self, self->order->other, error) : NULL;

  if (to == NULL)
    return FALSE;
  if (from == to || from->side != to->side)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("A message goes from one leader to another of his side"));
  dispatch (self,
            (LuMessage){ from->name, to->name,
                         .distance = self->table->move > 0 ? lu_length_from_inches (fmin (
                                         measure_ride (self, from, to), lu_inches (LU_LENGTH_MAX)))
                                                           : 0,
                         .side = from->side, self->order->kind->type == LU_ORDER_REPORT });
  return TRUE;
}

gboolean
ks_judge_tell (KsCase *self, GError **error)
{
  int side = lu_word_find (lu_side_words, self->order->other);
  const LuLeader *leader = side < 0 ? ks_find_leader (self, self->order->other, error) : NULL;

  if (side < 0 && leader == NULL)
    return FALSE;
  dispatch (self, leader != NULL ? (LuMessage){ .to = leader->name, .side = leader->side }
                                 : (LuMessage){ .side = side });
  return TRUE;
}

/* "deliver" and "intercept". A message that was lost can still be delivered. */
gboolean
ks_judge_post (KsCase *self, GError **error)
{
  const LuOrder *order = self->order;
  const LuMessage *message = lu_exercise_find_message (self->exercise, order->count);

  if (message == NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("There is no message %d"), order->count);
  if (message->state == LU_POST_DELIVERED)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("Message %d has already been delivered"),
                    order->count);

  if (order->kind->type == LU_ORDER_INTERCEPT)
    post (self, message->number, LU_POST_LOST, self->exercise->now);
  else if (order->minutes > 0)
    post (self, message->number, LU_POST_RIDING, self->exercise->now + order->minutes);
  else
    deliver (self, message);
  return TRUE;
}
