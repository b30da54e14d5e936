/* For an umpire who has fallen behind: jumping to the real move, and the roll call. */
#pragma once

#include "app/lu-session.h"

#include <gtk/gtk.h>

#define LU_TYPE_CATCH_UP_POPOVER (lu_catch_up_popover_get_type ())

G_DECLARE_FINAL_TYPE (LuCatchUpPopover, lu_catch_up_popover, LU, CATCH_UP_POPOVER, GtkPopover)

void lu_catch_up_popover_set_session (LuCatchUpPopover *self, LuSession *session);

/* Gives the keyboard to the first head count; it is shown already. */
void lu_catch_up_popover_call_roll (LuCatchUpPopover *self);
