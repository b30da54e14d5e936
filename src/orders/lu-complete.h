/* What may come next in an order that is being typed. It follows the orders' patterns. */
#pragma once

#include "model/lu-table.h"
#include "orders/lu-order.h"

#define LU_MAX_SUGGESTIONS 12

/* What the table does not know, and the rule book does. */
typedef struct
{
  /* Adds the constant strings that a NAME may be in an order of @type, or else the values of @name.
   */
  void (*list) (LuOrderType type, const char *name, GPtrArray *words, gconstpointer data);

  /* Whether orders of @type mean anything, with that @clause unless it is NULL. May be NULL. */
  gboolean (*admits) (LuOrderType type, const char *clause, gconstpointer data);

  gconstpointer data;
} LuVocabulary;

typedef struct
{
  const LuOrderKind *kind; /* of the innermost order, or NULL before its verb is whole */
  gsize start;             /* the byte at which the last word begins, which a suggestion replaces */
  GPtrArray *suggestions;  /* as they would be typed, the likeliest first */
} LuCompletion;

/* @line is valid UTF-8, and ends at the cursor. @vocabulary may be NULL. */
LuCompletion *lu_complete (const LuTable *table, const char *line, const LuVocabulary *vocabulary);
void lu_completion_free (LuCompletion *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuCompletion, lu_completion_free)
