/* Judges a battle's log again on another thread, and lists what comes out differently. */
#pragma once

#include "battle/lu-battle.h"

#include <adwaita.h>

#define LU_TYPE_REVIEW_WINDOW (lu_review_window_get_type ())

G_DECLARE_FINAL_TYPE (LuReviewWindow, lu_review_window, LU, REVIEW_WINDOW, AdwWindow)

void lu_review_window_present (GtkWindow *parent, const LuBattle *battle);
