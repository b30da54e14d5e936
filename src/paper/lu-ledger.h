/* A table of text, for paper, the web and the window alike. */
#pragma once

#include "base/lu-base.h"

typedef struct
{
  guint n_columns;
  guint n_heads;   /* rows of headings */
  guint32 wordy;   /* a bit for each column that holds words rather than numbers */
  gboolean summed; /* its last row is a total */
  gboolean ruled;  /* it is to be written in by hand */
  gboolean dense;
  gboolean is_list; /* its last column is sentences, and the others only label them */
  GPtrArray *cells; /* row by row; a heading runs on over the NULLs after it */
} LuLedger;

LuLedger *lu_ledger_new (guint n_columns, guint n_heads, guint32 wordy);
void lu_ledger_free (LuLedger *self);

/* Each fills the next cell. */
void lu_ledger_add (LuLedger *self, const char *text);
void lu_ledger_take (LuLedger *self, char *text);
void lu_ledger_add_count (LuLedger *self, int count);

/* Fills what is left of the row with empty cells. */
void lu_ledger_end_row (LuLedger *self);

static inline guint
lu_ledger_count_rows (const LuLedger *self)
{
  return self->cells->len / self->n_columns;
}

static inline const char *
lu_ledger_get (const LuLedger *self, guint row, guint column)
{
  return self->cells->pdata[row * self->n_columns + column];
}

/* How many columns that cell covers. */
guint lu_ledger_get_span (const LuLedger *self, guint row, guint column);

/* The share of a cell's spare width that goes before its text. */
double lu_ledger_get_alignment (const LuLedger *self, guint row, guint column);

gboolean lu_ledger_is_bold (const LuLedger *self, guint row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuLedger, lu_ledger_free)
