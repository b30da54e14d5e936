/* The log in plain words. */
#pragma once

#include "battle/lu-umpire.h"

/* What @events did, in sentences. @table is any that has their pieces. */
char *lu_account_of_events (const LuBook *book, const LuTable *table, GArray *events);

char *lu_account_of_entry (const LuBattle *battle, const LuEntry *entry);

/* Of an order that was not refused. */
char *lu_account_of_outcome (const LuBattle *battle, const LuOutcome *outcome);

/* "Red’s r3", or "18 Red cavalry (lancers)". */
char *lu_account_of_pieces (const LuTable *table, GPtrArray *pieces);

/* "18 Red cavalry". */
char *lu_account_of_count (int count, const char *side, LuKind kind);

/* A list of those. */
char *lu_account_of_counts (const LuTable *table, int counts[LU_N_SIDES][LU_N_KINDS]);

char *lu_account_of_award (const LuTable *table, const LuEvent *award);

/* Its title, or else who fights whom. */
char *lu_account_of_title (const LuTable *table);

/* "68 armed · 5 dead". */
char *lu_account_of_strength (const LuTable *table, LuSide side);

/* Whose figures the simulation gives, and whether they are calibrated. */
char *lu_account_of_gun (const LuTable *table);

/* "Move 3: Red", or "Move 3" where a move is both sides'. */
char *lu_account_of_move (const LuTable *table, int move, LuSide side);
const char *lu_phase_get_title (LuPhase phase);

/* "Move 3: Red", "Putting down", or the result. */
char *lu_account_of_turn (const LuTable *table);
char *lu_account_of_result (const LuTable *table, LuResult result);

/* What the umpire is to do now, and whether the battle is decided and may be closed. */
char *lu_account_of_stage (const LuBook *book, const LuTable *table);

/* One word for how the faults of @line stand. */
const char *lu_account_of_verdict (const LuLine *line);
