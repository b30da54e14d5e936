/* What the command line prints for programs. Lengths are inches, and keys never change. */
#pragma once

#include "ballistics/lu-rings.h"
#include "battle/lu-conflicts.h"
#include "battle/lu-due.h"
#include "battle/lu-review.h"
#include "battle/lu-umpire.h"

/* Each returns one line, without its end. */
char *lu_json_battle (const LuBattle *battle);
char *lu_json_log (const LuBattle *battle);
char *
lu_json_outcome (const LuBattle *battle, int line, const LuOutcome *outcome, GArray *conflicts);
char *lu_json_error (int line, const GError *error);
char *lu_json_prediction (const LuTable *table, const LuPrediction *prediction, const LuShot *shot);
char *lu_json_rings (GArray *rings);
char *lu_json_settlement (const LuSettlement *settlement);

/* @battle is what could be read, or NULL. A log has either @damage or @differences. */
char *lu_json_review (const LuBattle *battle, const GError *damage, GArray *differences);

/* lu-exercise-json.c: of the truth or of a view. @due, of LuDue, may be NULL. */
char *lu_json_exercise (const LuBook *book, const LuTable *table, GArray *due);
