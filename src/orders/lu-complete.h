/* What may come next in an order that is being typed. It follows the orders' patterns. */
#pragma once

#include "model/lu-table.h"
#include "orders/lu-order.h"

#define LU_MAX_SUGGESTIONS 12

/* Adds to @words the constant strings that a NAME may be in an order of @type, where the table does
 * not know them: the book's numbers, for one. */
typedef void (*LuVocabularyFunc) (LuOrderType type, GPtrArray *words, gconstpointer data);

/* Whether an order of @type means anything in this battle. */
typedef gboolean (*LuAdmitsFunc) (gconstpointer data, LuOrderType type);

typedef struct
{
  const LuOrderKind *kind; /* of the innermost order, or NULL before its verb is whole */
  gsize start;             /* the byte at which the last word begins, which a suggestion replaces */
  GPtrArray *suggestions;  /* as they would be typed, the likeliest first */
} LuCompletion;

/* @line is valid UTF-8, and ends at the cursor. Either function may be NULL. */
LuCompletion *lu_complete (const LuTable *table,
                           const char *line,
                           LuVocabularyFunc vocabulary,
                           LuAdmitsFunc admits,
                           gconstpointer data);
void lu_completion_free (LuCompletion *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuCompletion, lu_completion_free)
