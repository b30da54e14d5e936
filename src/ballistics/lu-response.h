/* Which errors of aim still fell a man, for one laying of one gun. It is found once by firing, and
 * then gives the chance for any scatter without another shot. */
#pragma once

#include "ballistics/lu-gunnery.h"

typedef struct LuResponse LuResponse;

LuResponse *lu_response_new (const LuGunnery *gunnery, LuAim aim);
void lu_response_free (LuResponse *self);

/* The chance that somebody falls, for each pair of the standard deviations, in degrees, that are
 * listed in @across and @up. That for across[i] and up[j] is put in chances[i * n_up + j]. */
void lu_response_weigh (const LuResponse *self,
                        const double *across,
                        guint n_across,
                        const double *up,
                        guint n_up,
                        double *chances);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuResponse, lu_response_free)
