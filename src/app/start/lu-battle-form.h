/* The choice of a new battle's rules, scenario or floor, and sides.
 *
 * "started" (LuSession *): the battle has been made. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_BATTLE_FORM (lu_battle_form_get_type ())

G_DECLARE_FINAL_TYPE (LuBattleForm, lu_battle_form, LU, BATTLE_FORM, GtkBox)

/* Lists the scenarios again. */
void lu_battle_form_refresh (LuBattleForm *self);

const LuBook *lu_battle_form_get_book (LuBattleForm *self);
