/* The orders that mean the same under every book. A book may wrap one to add its own faults. */
#pragma once

#include "rules/lu-hearing.h"

extern const LuJudgeFunc lu_common_judges[LU_N_ORDER_TYPES];

gboolean
lu_read_number (const char *text, LuNumberKind kind, LuUnit unit, double *value, GError **error);

/* lu-muster.c: pieces enter the mirror, leave it, or are mended in it. */
gboolean lu_judge_put (LuHearing *hearing, GError **error);
gboolean lu_judge_place (LuHearing *hearing, GError **error);
gboolean lu_judge_lift (LuHearing *hearing, GError **error);
gboolean lu_judge_correct (LuHearing *hearing, GError **error);
