/* Booking what befell so many men of a body, whether or not they are mirrored. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_COUNT_POPOVER (lu_count_popover_get_type ())

G_DECLARE_FINAL_TYPE (LuCountPopover, lu_count_popover, LU, COUNT_POPOVER, GtkPopover)

void lu_count_popover_set_session (LuCountPopover *self, LuSession *session);

/* Its body will be the one selected when the popover is next shown. */
void lu_count_popover_choose (LuCountPopover *self, const LuPiece *piece);
