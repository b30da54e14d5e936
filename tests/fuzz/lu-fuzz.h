/* Each target reads any bytes as one kind of input, and aborts if something does not hold. */
#pragma once

#include "battle/lu-battle.h"

void lu_fuzz_lengths (GBytes *input);
void lu_fuzz_orders (GBytes *input);
void lu_fuzz_csv (GBytes *input);
void lu_fuzz_log (GBytes *input);

/* A small battle under @book, in which the sides are within reach of each other. */
LuBattle *lu_fuzz_dup_battle (const LuBook *book);

/* Its JSON and its sentences can be made, and its log reads back as the same bytes. */
void lu_fuzz_audit (const LuBattle *battle);

/* @error is set, and can be shown. */
void lu_fuzz_assert_told (const GError *error);
