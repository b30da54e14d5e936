/* Battles under the basic rules, and what their combat comes to. */
#pragma once

#include "lu-trial.h"

/* For round figures, a man on foot is ½ in wide and a muzzle is 2 in from its axle. */
#define lu_combat_new(...)                                                                         \
  lu_trial_new ("rules basic", "rule infantry-width 0.5", "rule gun-length 4", __VA_ARGS__)

/* In these three the order has no fault, and the battle is left as it was. */

/* @names are all who would fall, in the order in which they were put down. */
#define lu_assert_fells(battle, order, names) lu_expect_fallen (G_STRLOC, battle, order, names)

#define lu_assert_costs(battle, order, red, blue)                                                  \
  lu_expect_losses (G_STRLOC, battle, order, red, blue)

/* Its account in the log would contain @part. */
#define lu_assert_tells(battle, order, part) lu_expect_account (G_STRLOC, battle, order, part)

/* @orders are those that the book proposes for this phase, with "; " between, and "?" for a task
 * that has none. */
#define lu_assert_tasks(battle, orders) lu_expect_tasks (G_STRLOC, battle, orders)

/* For the macros above. @where is the place that a failure blames. */
void lu_expect_fallen (const char *where, LuBattle *battle, const char *order, const char *names);
void lu_expect_losses (const char *where, LuBattle *battle, const char *order, int red, int blue);
void lu_expect_account (const char *where, LuBattle *battle, const char *order, const char *part);
void lu_expect_tasks (const char *where, const LuBattle *battle, const char *orders);
