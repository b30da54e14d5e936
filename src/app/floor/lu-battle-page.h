/* The field, the panel and the bars of one battle. */
#pragma once

#include "app/field/lu-field-page.h"

#define LU_TYPE_BATTLE_PAGE (lu_battle_page_get_type ())

G_DECLARE_FINAL_TYPE (LuBattlePage, lu_battle_page, LU, BATTLE_PAGE, LuFieldPage)

LuFieldPage *lu_battle_page_new (LuSession *session);
