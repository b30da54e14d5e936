/* The truth beside what each side believed, move by move, with the messages and the rulings. */

#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_DEBRIEF_VIEW (lu_debrief_view_get_type ())
G_DECLARE_FINAL_TYPE (LuDebriefView, lu_debrief_view, LU, DEBRIEF_VIEW, GtkBox)

/* It borrows @session, and begins at the commencement. Call it again when the battle has changed.
 */
void lu_debrief_view_show (LuDebriefView *self, LuSession *session);
