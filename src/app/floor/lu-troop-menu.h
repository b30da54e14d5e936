/* The part of a menu that makes men special troops or gunners, and mounts or dismounts them. */
#pragma once

#include "battle/lu-umpire.h"

#include <gio/gio.h>

/* It has only what the book can do with @pieces, and may be empty. @action takes the order. */
GMenuModel *lu_troop_menu_new (const LuBattle *battle, GPtrArray *pieces, const char *action);
