/* One side's leaders, each with the bodies that he handles, and the form that adds more (KS-2). */

#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_DETACHMENT_LIST (lu_detachment_list_get_type ())
G_DECLARE_FINAL_TYPE (LuDetachmentList, lu_detachment_list, LU, DETACHMENT_LIST, GtkBox)

/* It borrows @session. */
void lu_detachment_list_set_session (LuDetachmentList *self, LuSession *session, LuSide side);
