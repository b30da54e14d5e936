/* One order as the log keeps it: what was said, and what happened. */
#pragma once

#include "rules/lu-ruling.h"

/* What an entry does to the course of the battle. All but the first act on an earlier entry. */
typedef enum
{
  LU_ACTION_APPEND,
  LU_ACTION_AMEND,
  LU_ACTION_INSERT,
  LU_ACTION_STRIKE,
  LU_ACTION_UPHOLD,
  LU_ACTION_DISMISS,
} LuAction;

extern const char *const lu_action_words[];

typedef struct
{
  int number; /* orders are numbered from 1 as they are given, not counting those undone */
  LuAction action;
  int target;  /* the number of the line that it acts on */
  char *order; /* for "amend" and "insert", the order within */
  gint64 time; /* seconds since 1970, UTC */
  gboolean overruled;
  gboolean joined;    /* it is undone and redone with the entry before */
  gboolean discarded; /* undone, and then another order was given */
  GArray *events;     /* LuEvent */
  GArray *faults;     /* LuFault */
} LuEntry;

LuEntry *lu_entry_new (void);
LuEntry *lu_entry_copy (const LuEntry *self);
void lu_entry_free (LuEntry *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuEntry, lu_entry_free)
