/* A side's force as the umpire raises it, and the orders that change it. Here a "body" may also be
 * a piece that belongs to none, and only pieces on the field count. */
#pragma once

#include "battle/lu-umpire.h"

/* Their interned names, in the order in which they were put down. */
GPtrArray *lu_forces_list_bodies (const LuTable *table, LuSide side);

/* @name is interned. */
GPtrArray *lu_forces_list_pieces (const LuTable *table, LuSide side, const char *name);

/* The interned names of the players who have commands. */
GPtrArray *lu_forces_list_players (const LuTable *table, LuSide side);

/* The interned names of the types of special troops, the book's own first. */
GPtrArray *lu_forces_list_troops (const LuBattle *battle);

/* "48 infantry, 25 cavalry and 3 guns", or NULL if the side has nobody. */
char *lu_forces_dup_summary (const LuTable *table, LuSide side);

/* The leading fault of an order that has stood, or NULL. */
char *lu_forces_dup_fault (const LuBattle *battle, const LuOutcome *outcome);

/* A new body, or one gun. It is only counted unless it is to be @mirrored and there is room. */
char *
lu_forces_dup_adding (const LuTable *table, LuSide side, LuKind kind, int count, gboolean mirrored);

/* The rest give orders that belong together, or NULL if nothing would change. @pieces are a body's.
 */

/* No man who stays is moved. Recruits stand beside the others, and the last to come go first. */
GStrv lu_forces_dup_resizing (const LuTable *table, GPtrArray *pieces, int count);

/* The name of another of the side's bodies joins the two. */
GStrv lu_forces_dup_renaming (const LuTable *table, GPtrArray *pieces, const char *name);

/* "VERB [NAME] WHO"; @name may be NULL. */
char *
lu_forces_dup_order (const LuTable *table, const char *verb, const char *name, GPtrArray *pieces);
