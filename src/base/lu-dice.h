/* Seeded chance. A throw depends only on its seed and its occasion, so an order given again gets
 * the same dice, and shots can be simulated in any order. GRand takes 2.5 kB and microseconds to
 * seed, too much to do for each shot; this is SplitMix64. */
#pragma once

#include "base/lu-base.h"

typedef struct
{
  guint64 state;
} LuDice;

LuDice lu_dice_new (guint64 seed);

/* Independent dice for a numbered or a named occasion. */
LuDice lu_dice_for (LuDice dice, guint64 occasion);
LuDice lu_dice_for_name (LuDice dice, const char *occasion);

/* From 0 up to, but not including, 1. */
double lu_dice_uniform (LuDice *dice);

/* Mean 0, standard deviation 1. */
double lu_dice_normal (LuDice *dice);

#define LU_DIE_FACES 6

/* From 1 to @faces. */
int lu_dice_roll (LuDice *dice, int faces);
