/* What can be done with some bodies. Each item carries its whole order to "battle.give", or an
 * order with a gap in it to "staff.ask". */

#pragma once

#include "battle/lu-battle.h"

#include <gio/gio.h>

/* @bodies are LuBody, of one side. */
GMenuModel *lu_body_menu_new (const LuBattle *battle, GPtrArray *bodies);

/* To reveal or withhold it. */
GMenuModel *lu_trench_menu_new (const LuBattle *battle, const char *name);

/* A section that lists those of @side. Each item carries its name to "staff.choose". */
void lu_menu_add_bodies (GMenu *menu, const LuBattle *battle, LuSide side);

/* @verb, their names, and then @rest. */
char *lu_bodies_dup_order (GPtrArray *bodies, const char *verb, const char *rest);
