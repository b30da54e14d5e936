/* What can be done with some bodies. Each item carries its whole order to "battle.give", or an
 * order with a gap in it to "staff.ask". */

#pragma once

#include "battle/lu-battle.h"

#include <gio/gio.h>

/* @bodies are LuBody, of one side. */
GMenuModel *lu_body_menu_new (const LuBattle *battle, GPtrArray *bodies);

/* To reveal or withhold it. */
GMenuModel *lu_trench_menu_new (const LuBattle *battle, const char *name);

/* @verb, their names, and then @rest. */
char *lu_bodies_dup_order (GPtrArray *bodies, const char *verb, const char *rest);

/* The argument of "staff.ask": it asks for one number, and gives @order with that for its {answer}.
 */
GVariant *lu_asking_new (const char *heading, const char *label, const char *order);
GVariant *lu_asking_new_for_loss (const LuBody *body);
GVariant *lu_asking_new_for_delay (GPtrArray *bodies);
