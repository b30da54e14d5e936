#include "rules/lu-hearing.h"

#include "base/lu-text.h"
#include "orders/lu-where.h"
#include "rules/lu-common.h"

static guint
rank_fault (const LuBook *book, const LuFault *fault)
{
  guint rank = 0;

  while (!g_str_equal (book->faults[rank].reason, fault->reason))
    rank++;
  return rank;
}

static int
compare_faults (gconstpointer a, gconstpointer b, gpointer book)
{
  return LU_COMPARE (rank_fault (book, a), rank_fault (book, b));
}

static gboolean
was_asked (const LuRuling *ruling, const char *key)
{
  LU_FOREACH (const LuQuestion, question, ruling->questions)
    if (lu_names_equal (question->key, key))
      return TRUE;
  return FALSE;
}

static gboolean
check_points (GArray *points, GError **error)
{
  LU_FOREACH (const LuPoint, point, points)
    if (!lu_point_check (*point, error))
      return FALSE;
  return lu_points_check_count (points->len, error);
}

static gboolean
check_field (const LuField *field, gconstpointer member, GError **error)
{
  if (field->type == LU_FIELD_LENGTH)
    return lu_point_check ((LuPoint){ *(const LuLength *) member, 0 }, error);
  if (field->type == LU_FIELD_POINT && lu_point_exists (*(const LuPoint *) member))
    return lu_point_check (*(const LuPoint *) member, error);
  if (field->type == LU_FIELD_POINTS && *(GArray *const *) member != NULL)
    return check_points (*(GArray *const *) member, error);
  return field->type != LU_FIELD_COUNT || *(const guint *) member <= LU_MOST_COUNT
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("That makes a number too large for a log"));
}

/* Values that are each in range may add up to one that is not, and the log would not open. */
static gboolean
check_range (const LuRuling *ruling, GError **error)
{
  LU_FOREACH (const LuEvent, event, ruling->events)
    for (const LuField *field = lu_event_specs[event->type].fields; field->name != NULL; field++)
      if (!check_field (field, G_STRUCT_MEMBER_P (event, field->offset), error))
        return FALSE;
  return TRUE;
}

LuRuling *
lu_hearing_hold (const LuBook *book,
                 const LuTable *table,
                 const LuOrder *order,
                 const LuOccasion *occasion,
                 LuJudgeFunc judge,
                 GError **error)
{
  g_autoptr (LuRuling) ruling = lu_ruling_new (table);
  LuHearing self = { book, order, occasion, table, ruling->after, ruling };

  LU_FOREACH (const LuAnswer, answer, order->answers)
    lu_hearing_emit (&self, &(LuEvent){ LU_EVENT_ANSWER, .text = g_intern_string (answer->question),
                                        .yes = answer->yes });
  if (!judge (&self, error) || !check_range (ruling, error))
    return NULL;

  LU_FOREACH (const LuAnswer, answer, order->answers)
    if (!was_asked (ruling, answer->question))
      lu_hearing_note (&self, _ ("The question “%s” did not arise."), answer->question);
  g_array_sort_with_data (ruling->faults, compare_faults, (gpointer) book);
  return g_steal_pointer (&ruling);
}

void
lu_hearing_emit (LuHearing *self, const LuEvent *event)
{
  if (lu_event_apply (event, self->ruling->after))
    lu_events_add (self->ruling->events, event);
  else
    g_critical ("“%s” made a %s event that cannot be applied", self->order->kind->verb,
                lu_event_specs[event->type].name);
}

gboolean
lu_hearing_emit_checked (LuHearing *self, const LuEvent *event, GError **error)
{
  if (!lu_event_check (event, error))
    return FALSE;
  lu_hearing_emit (self, event);
  return TRUE;
}

void
lu_hearing_set_state (LuHearing *self, const LuPiece *piece, LuState state, LuCause cause)
{
  lu_hearing_emit (self, &(LuEvent){ LU_EVENT_STATE, piece->name, .change = { state, cause } });
}

void
lu_hearing_set_holder (LuHearing *self, const LuPiece *gun, LuSide holder, LuCause cause)
{
  lu_hearing_emit (self,
                   &(LuEvent){ LU_EVENT_HOLDER, gun->name, .side = holder, .change.cause = cause });
}

void
lu_hearing_void (LuHearing *self)
{
  g_array_set_size (self->ruling->events, 0);
  g_ptr_array_set_size (self->ruling->notes, 0);
  g_clear_pointer (&self->ruling->shot, lu_shot_free);
  lu_table_free (self->ruling->after);
  self->table = self->ruling->after = lu_table_copy (self->before);
}

void
lu_hearing_fault (LuHearing *self, guint kind, const LuPiece *piece, const LuFault *facts)
{
  const LuFaultKind *known = &self->book->faults[kind];
  LuFault fault = facts != NULL ? *facts : (LuFault){ 0 };

  fault.name = g_intern_static_string (known->name);
  fault.clause = g_intern_static_string (known->clause);
  fault.reason = g_intern_static_string (known->reason);
  if (piece != NULL)
    {
      fault.piece = piece->name;
      g_array_append_val (self->ruling->at_fault, piece->id);
    }

  LU_FOREACH (LuFault, earlier, self->ruling->faults)
    if (earlier->reason == fault.reason && piece != NULL)
      {
        fault.others = ++earlier->others;
        if (ABS (fault.measured - fault.limit) > ABS (earlier->measured - earlier->limit))
          *earlier = fault;
        return;
      }
  g_array_append_val (self->ruling->faults, fault);
}

void
lu_hearing_note (LuHearing *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (self->ruling->notes, g_strdup_vprintf (format, args));
  va_end (args);
}

const LuAnswer *
lu_answer_find (const LuTable *table, const char *topic, const char *subject)
{
  g_autofree char *key = g_strconcat (topic, "-", subject, NULL);

  LU_FOREACH (const LuAnswer, answer, table->answers)
    if (lu_names_equal (answer->question, key))
      return answer;
  return NULL;
}

gboolean
lu_hearing_ask (LuHearing *self, const char *topic, const char *subject, LuQuestion *question)
{
  const LuAnswer *answer = lu_answer_find (self->table, topic, subject);
  g_autofree char *key = g_strconcat (topic, "-", subject, NULL);

  question->key = g_intern_string (key);
  question->answered = answer != NULL;
  question->yes = answer != NULL ? answer->yes : question->yes;
  LU_FOREACH (const LuQuestion, earlier, self->ruling->questions)
    if (earlier->key == question->key)
      {
        g_clear_pointer (&question->text, g_free);
        return question->yes;
      }
  g_array_append_vals (self->ruling->questions, question, 1);
  return question->yes;
}

gboolean
lu_hearing_locate (LuHearing *self, const LuWhere *where, LuPoint *point, GError **error)
{
  LuFix fix;

  if (!lu_where_resolve (where, self->table, &fix, error))
    return FALSE;
  *point = fix.point;
  return TRUE;
}

LuDice
lu_hearing_get_dice (const LuHearing *self, const char *occasion)
{
  LuDice dice = lu_dice_for (lu_dice_new (self->occasion->seed),
                             (guint64) self->table->move * LU_N_SIDES + self->table->to_move);

  return lu_dice_for_name (dice, occasion);
}
