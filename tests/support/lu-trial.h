/* Playing orders into a battle, and asserting what comes of them. */
#pragma once

#include "battle/lu-umpire.h"
#include "lu-expect.h"

#define LU_TRIAL_SEED 1913
#define LU_TRIAL_TIME 1000000000

/* A battle on an empty floor of 144 by 108 inches, which has been given these orders; or under
 * another book and on its floor, if the first is "rules NAME". */
#define lu_trial_new(...) lu_trial_new_at (G_STRLOC, LU_LIST (__VA_ARGS__))

/* Each order must stand in a strict game. */
#define lu_trial_play(battle, ...) lu_trial_play_at (G_STRLOC, battle, LU_LIST (__VA_ARGS__))

/* Gives an order as the window does, so that it stands whatever its faults. */
LuOutcome *lu_trial_record (LuBattle *battle, const char *order);

void lu_trial_record_printf (LuBattle *battle, const char *format, ...) G_GNUC_PRINTF (2, 3);

LuRuling *lu_trial_preview (const LuBattle *battle, const char *order);

/* The log as it would be saved, and the battle that opening such a text gives. */
char *lu_trial_dup_log (const LuBattle *battle);
LuBattle *lu_trial_read_log (const char *log, GError **error);
LuBattle *lu_trial_reopen (const LuBattle *battle);

/* What "show --json" would say, in the claims of lu_assert_json(). */
#define lu_assert_shows(battle, ...) lu_expect_shows (G_STRLOC, battle, LU_LIST (__VA_ARGS__))

/* The assertions below leave the battle as it was. */

#define lu_assert_legal(battle, order) lu_expect_faults (G_STRLOC, battle, order, "")

/* @faults are all the order's faults, the leading one first: "too-far too-close". */
#define lu_assert_faults(battle, order, faults) lu_expect_faults (G_STRLOC, battle, order, faults)

/* @keys are all the questions that the order leaves unanswered, likewise. */
#define lu_assert_asks(battle, order, keys) lu_expect_questions (G_STRLOC, battle, order, keys)

/* The order has no fault, but a reminder that contains @part; or none, if that is NULL. */
#define lu_assert_reminds(battle, order, part) lu_expect_reminder (G_STRLOC, battle, order, part)

/* The order cannot be given at all, for a reason that contains @part. */
#define lu_assert_rejects(battle, order, part) lu_expect_error (G_STRLOC, battle, order, part)

/* For the macros above. @where is the place that a failure blames. */
LuBattle *lu_trial_new_at (const char *where, const char *const *orders);
void lu_trial_play_at (const char *where, LuBattle *battle, const char *const *orders);
void lu_expect_shows (const char *where, const LuBattle *battle, const char *const *claims);
void lu_expect_faults (const char *where, LuBattle *battle, const char *order, const char *faults);
void lu_expect_questions (const char *where, LuBattle *battle, const char *order, const char *keys);
void lu_expect_reminder (const char *where, LuBattle *battle, const char *order, const char *part);
void lu_expect_error (const char *where, LuBattle *battle, const char *order, const char *part);
