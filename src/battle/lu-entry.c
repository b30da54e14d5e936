#include "battle/lu-entry.h"

const char *const lu_action_words[] = { "append", "amend",   "insert", "strike",
                                        "uphold", "dismiss", NULL };

LuEntry *
lu_entry_new (void)
{
  LuEntry *self = g_new0 (LuEntry, 1);

  self->events = lu_events_new ();
  self->faults = lu_array_new (LuFault);
  return self;
}

/* An entry's events and faults never change, so they are shared. */
LuEntry *
lu_entry_copy (const LuEntry *self)
{
  LuEntry *copy = g_memdup2 (self, sizeof *self);

  copy->order = g_strdup (self->order);
  g_array_ref (copy->events);
  g_array_ref (copy->faults);
  return copy;
}

void
lu_entry_free (LuEntry *self)
{
  g_free (self->order);
  g_array_unref (self->events);
  g_array_unref (self->faults);
  g_free (self);
}
