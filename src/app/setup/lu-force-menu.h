/* The menu of a row in the list of forces. Its items are the row's "body." actions. */
#pragma once

#include "battle/lu-umpire.h"

#include <gio/gio.h>

GMenuModel *lu_force_menu_new (const LuBattle *battle, LuSide side, GPtrArray *pieces);
