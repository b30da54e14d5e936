/* House rules: a row for each number that has a label. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_RULES_PAGE (lu_rules_page_get_type ())

G_DECLARE_FINAL_TYPE (LuRulesPage, lu_rules_page, LU, RULES_PAGE, GtkBox)

void lu_rules_page_set_session (LuRulesPage *self, LuSession *session);
