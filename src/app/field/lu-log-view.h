/* The log, latest first. It emits "mend" (int number) for the entry that the umpire wants to mend.
 */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_LOG_VIEW (lu_log_view_get_type ())

G_DECLARE_FINAL_TYPE (LuLogView, lu_log_view, LU, LOG_VIEW, AdwBin)

void lu_log_view_set_session (LuLogView *self, LuSession *session);
