/* Fetches the general's next step from another thread, whenever the battle has changed and he has
 * the turn. It emits "changed" when the step is another, or is gone. */
#pragma once

#include "app/lu-session.h"
#include "opponent/lu-general.h"

#define LU_TYPE_ADJUTANT (lu_adjutant_get_type ())

G_DECLARE_FINAL_TYPE (LuAdjutant, lu_adjutant, LU, ADJUTANT, GObject)

/* Disposing of it stops the thinking. */
LuAdjutant *lu_adjutant_new (LuSession *session);

LuSession *lu_adjutant_get_session (LuAdjutant *self);

/* Whether the computer has the turn. */
gboolean lu_adjutant_is_due (LuAdjutant *self);

/* NULL while he thinks, and if he has failed. */
const LuDirective *lu_adjutant_get_step (LuAdjutant *self);

/* The step that is due, or else the last that was taken in this turn; or NULL. */
const LuDirective *lu_adjutant_get_latest (LuAdjutant *self);

/* Why he has no step, or NULL. */
const char *lu_adjutant_get_failure (LuAdjutant *self);

/* He thinks again, without those who would have carried out the step. */
void lu_adjutant_pass_over (LuAdjutant *self);

/* While it is held the next step waits, so that the words stay with the bolt that is flying. */
gboolean lu_adjutant_is_held (LuAdjutant *self);
void lu_adjutant_set_held (LuAdjutant *self, gboolean held);
