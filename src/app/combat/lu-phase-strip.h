/* The phases of the move, each a button that skips to it or reopens it. It hides itself under a
 * book that has none. */
#pragma once

#include "app/lu-session.h"

#include <gtk/gtk.h>

#define LU_TYPE_PHASE_STRIP (lu_phase_strip_get_type ())

G_DECLARE_FINAL_TYPE (LuPhaseStrip, lu_phase_strip, LU, PHASE_STRIP, GtkGrid)

void lu_phase_strip_show (LuPhaseStrip *self, const LuBattle *battle);

/* The order that opens the phase @step places on from the present one, or NULL. */
char *lu_phase_dup_step (const LuBattle *battle, int step);
