/* Writing orders, for the window's gestures. Each function adds a space and then its part. */
#pragma once

#include "orders/lu-order.h"

/* In quotes if it needs them. */
void lu_phrase_add_name (GString *order, const char *name);

void lu_phrase_add_word (GString *order, const char *keyword);

/* To a hundredth of the table's unit, or a whole one on a map, which is finer than any pointer. */
void lu_phrase_add_length (GString *order, const LuTable *table, double inches);
void lu_phrase_add_point (GString *order, const LuTable *table, LuVec point);

/* Tape readings, or a distance from a piece. */
void lu_phrase_add_where (GString *order, const LuTable *table, const LuWhere *where);

/* "within LENGTH", for places that were judged by eye. */
void lu_phrase_add_roughly (GString *order, const LuTable *table);

/* A WHO for exactly these pieces: whole bodies and runs where there are any, or "none". */
void lu_phrase_add_who (GString *order, const LuTable *table, GPtrArray *pieces);

/* "yes QUESTION" or "no QUESTION". */
void lu_phrase_add_answer (GString *order, const char *question, gboolean yes);

/* Cuts off a comment, so that more can be added to an order that was typed. */
void lu_phrase_drop_comment (GString *order);

/* Takes out the clause of this @keyword and its WHO, if it has one. */
void lu_phrase_drop_who (GString *order, const char *keyword);

/* A name for @count new pieces that nothing has yet: @wanted or, if that is NULL, the arm's.
 * A gun by itself is G1, G2 and so on. */
char *lu_phrase_dup_free_name (const LuTable *table, const char *wanted, LuKind kind, int count);

/* Whether it is one that the umpire did not choose. */
gboolean lu_phrase_is_standard_name (const char *name, LuKind kind);
