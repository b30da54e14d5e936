/* What the parser's files share. */
#pragma once

#include "orders/lu-lexer.h"
#include "orders/lu-order.h"

typedef struct
{
  LuOrder *order;
  LuUnit unit;
  const char *rest;  /* of the line, from the next word on */
  const char *after; /* likewise, past that word */
  LuWord next;
  GError *error;
} LuParser;

typedef struct LuSlot LuSlot;

/* Where an argument or a clause goes in the order, and how it is read. */
struct LuSlot
{
  const char *name;
  gboolean (*read) (LuParser *parser, const LuSlot *slot, gpointer member);
  gsize offset;
  const char *const *words;
};

/* lu-parser.c: stepping through the words. */

/* Returns the word that it has passed. */
const char *lu_parser_advance (LuParser *parser);
gboolean lu_parser_is_next (const LuParser *parser, const char *keyword);
gboolean lu_parser_accept (LuParser *parser, const char *keyword);

/* Whether a clause, an answer or the end of the line is next. */
gboolean lu_parser_at_clause (const LuParser *parser);

/* Fails, for want of @what. */
gboolean lu_parser_expected (LuParser *parser, const char *what);

/* Fails, because @text has more than @most characters. */
gboolean lu_parser_fail_long (LuParser *parser, const char *text, int most);

/* lu-slots.c: the arguments and the clauses. */
const LuSlot *lu_slot_find (const char *name);
const LuSlot *lu_slot_find_clause (const char *keyword);
gboolean lu_slot_read (LuParser *parser, const LuSlot *slot);
gboolean lu_slot_is_left_out (const LuParser *parser, const LuSlot *slot);
gboolean lu_parser_read_name (LuParser *parser, const char **name);

/* lu-slots-places.c: the readers of lengths and points. */
gboolean lu_read_size (LuParser *parser, const LuSlot *slot, gpointer member);
gboolean lu_read_pair (LuParser *parser, const LuSlot *slot, gpointer member);
gboolean lu_read_where (LuParser *parser, const LuSlot *slot, gpointer member);
gboolean lu_read_points (LuParser *parser, const LuSlot *slot, gpointer member);
gboolean lu_read_outline (LuParser *parser, const LuSlot *slot, gpointer member);
