#include "battle/lu-local-unit.h"

#include "base/lu-locale.h"
#include "base/lu-time.h"
#include "battle/lu-umpire.h"

static gboolean
names_unit (const LuBattle *self)
{
  LU_FOREACH (const LuLine, line, self->lines)
    if (!line->struck && lu_events_find (line->entry->events, LU_EVENT_UNIT) != NULL)
      return TRUE;
  return FALSE;
}

void
lu_battle_take_local_unit (LuBattle *self)
{
  LuUnit unit = lu_locale_choose_unit (self->table->unit);
  g_autofree char *order = g_strconcat ("unit ", lu_unit_words[unit], NULL);
  gboolean is_new = !lu_battle_can_undo (self);
  g_autoptr (LuOutcome) outcome = NULL;

  if (unit == self->table->unit || names_unit (self))
    return;

  /* Only a full log refuses it, and that keeps its unit. */
  outcome = lu_battle_give (self, order, LU_MODE_RECORD, lu_time_now (), NULL);

  if (outcome != NULL && is_new)
    self->base = self->cursor;
}
