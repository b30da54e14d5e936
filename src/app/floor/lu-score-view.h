/* The score sheet, live, under the means of keeping a battle by counts alone. */
#pragma once

#include "app/lu-session.h"

#include <adwaita.h>

#define LU_TYPE_SCORE_VIEW (lu_score_view_get_type ())

G_DECLARE_FINAL_TYPE (LuScoreView, lu_score_view, LU, SCORE_VIEW, AdwBin)

void lu_score_view_set_session (LuScoreView *self, LuSession *session);
