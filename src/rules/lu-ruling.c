#include "rules/lu-ruling.h"

#define FIELD(member, type, optional)                                                              \
  {                                                                                                \
#member, LU_FIELD_##type, optional, G_STRUCT_OFFSET(LuFault, member)                           \
  }

const LuField lu_fault_fields[] = {
  FIELD (name, TEXT, FALSE),
  FIELD (clause, TEXT, FALSE),
  FIELD (reason, TEXT, FALSE),
  FIELD (piece, TEXT, TRUE),
  FIELD (other, TEXT, TRUE),
  FIELD (measured, LENGTH, TRUE),
  FIELD (limit, LENGTH, TRUE),
  FIELD (count, COUNT, TRUE),
  FIELD (needed, COUNT, TRUE),
  FIELD (others, COUNT, TRUE),
  { NULL },
};

static void
clear_question (gpointer question)
{
  g_free (((LuQuestion *) question)->text);
}

LuRuling *
lu_ruling_new (const LuTable *before)
{
  LuRuling *self = g_new0 (LuRuling, 1);

  self->events = lu_events_new ();
  self->faults = lu_array_new (LuFault);
  self->at_fault = lu_array_new (guint);
  self->questions = lu_array_new_clearing (sizeof (LuQuestion), clear_question);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->fights = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_fight_free);
  self->string = lu_array_new (LuVec);
  self->traces = lu_traces_new ();
  self->parts = lu_array_new (LuPart);
  self->after = lu_table_copy (before);
  return self;
}

void
lu_ruling_free (LuRuling *self)
{
  g_array_unref (self->events);
  g_array_unref (self->faults);
  g_array_unref (self->at_fault);
  g_array_unref (self->questions);
  g_ptr_array_unref (self->notes);
  g_ptr_array_unref (self->fights);
  g_array_unref (self->string);
  g_array_unref (self->traces);
  g_array_unref (self->parts);
  g_free (self->odds);
  g_free (self->next_die);
  g_clear_pointer (&self->shot, lu_shot_free);
  g_clear_pointer (&self->after, lu_table_free);
  g_free (self);
}

const LuQuestion *
lu_ruling_find_question (const LuRuling *self)
{
  if (self == NULL)
    return NULL;
  LU_FOREACH (const LuQuestion, question, self->questions)
    if (!question->answered)
      return question;
  return NULL;
}

LuFight *
lu_fight_new (void)
{
  LuFight *self = g_new0 (LuFight, 1);

  self->contacts = lu_array_new (LuVec);
  self->fighters = lu_array_new (LuFighter);
  self->supports = lu_array_new (guint);
  return self;
}

void
lu_fight_free (LuFight *self)
{
  g_array_unref (self->contacts);
  g_array_unref (self->fighters);
  g_array_unref (self->supports);
  g_free (self);
}

LuVec
lu_fight_get_centre (const LuFight *self)
{
  LuVec centre = { 0, 0 };

  LU_FOREACH (const LuVec, contact, self->contacts)
    centre = lu_vec_step (centre, *contact, 1.0 / self->contacts->len);
  return centre;
}

void
lu_ruling_keep_tightest (LuRuling *self, GArray *path, double length, double allowance)
{
  if (path->len < 2
      || (self->string->len > 0
          && length - allowance <= self->string_length - self->string_limit + LU_TOLERANCE))
    return;
  g_array_set_size (self->string, 0);
  g_array_append_vals (self->string, path->data, path->len);
  self->string_length = length;
  self->string_limit = allowance;
}
