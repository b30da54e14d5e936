/* What a typed order would do, told before it is given. What the dice will decide is kept back. */
#pragma once

#include "battle/lu-umpire.h"

typedef struct
{
  char *account;
  char *faults;     /* a line for each, or NULL */
  LuRuling *ruling; /* on the present table; NULL for an order on the log or the clock */
  gboolean diced;   /* so the ruling's outcome is made up, and is not to be shown */
} LuPreview;

/* Fails if giving @line would. @time is in seconds since 1970. */
LuPreview *lu_preview_new (const LuBattle *battle, const char *line, gint64 time, GError **error);
void lu_preview_free (LuPreview *self);

/* Leaves it nothing to tell or to draw. */
void lu_preview_conceal (LuPreview *self);

/* A line for each, with its clause; NULL if it has none. */
char *lu_account_of_faults (const LuBook *book, const LuRuling *ruling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuPreview, lu_preview_free)
