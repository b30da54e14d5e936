#include "paper/lu-ledger.h"

LuLedger *
lu_ledger_new (guint n_columns, guint n_heads, guint32 wordy)
{
  LuLedger *self = g_new (LuLedger, 1);

  *self = (LuLedger){ n_columns, n_heads, wordy, .cells = g_ptr_array_new_with_free_func (g_free) };
  return self;
}

void
lu_ledger_free (LuLedger *self)
{
  g_ptr_array_unref (self->cells);
  g_free (self);
}

void
lu_ledger_take (LuLedger *self, char *text)
{
  g_ptr_array_add (self->cells, text);
}

void
lu_ledger_add (LuLedger *self, const char *text)
{
  lu_ledger_take (self, g_strdup (text));
}

/* Noughts would hide the few figures that matter. */
void
lu_ledger_add_count (LuLedger *self, int count)
{
  lu_ledger_take (self, count != 0 ? g_strdup_printf ("%d", count) : g_strdup ("–"));
}

void
lu_ledger_end_row (LuLedger *self)
{
  while (self->cells->len % self->n_columns != 0)
    lu_ledger_add (self, "");
}

guint
lu_ledger_get_span (const LuLedger *self, guint row, guint column)
{
  guint span = 1;

  while (column + span < self->n_columns && lu_ledger_get (self, row, column + span) == NULL)
    span++;
  return span;
}

double
lu_ledger_get_alignment (const LuLedger *self, guint row, guint column)
{
  if (self->wordy >> column & 1)
    return 0;
  return lu_ledger_get_span (self, row, column) > 1 ? 0.5 : 1;
}

gboolean
lu_ledger_is_bold (const LuLedger *self, guint row)
{
  return row < self->n_heads || (self->summed && row + 1 == lu_ledger_count_rows (self));
}
