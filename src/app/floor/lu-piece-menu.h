/* What can be said of some pieces. Each item carries its whole order to "battle.give", or an
 * entry's number to "battle.mend". */
#pragma once

#include "battle/lu-battle.h"

#include <gio/gio.h>

GMenuModel *lu_piece_menu_new (const LuBattle *battle, GPtrArray *pieces);
