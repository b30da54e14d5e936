/* What holds of a battle under any book, whatever its orders were. */
#pragma once

#include "battle/lu-battle.h"

/* All that is on its table, as text to compare. */
char *lu_audit_describe (const LuBattle *battle);
void lu_audit_table (const LuBattle *battle, const char *description);

/* The pieces on the table are those that the standing lines put down, each once. */
void lu_audit_muster (const LuBattle *battle);

/* Saved and opened again, it has the same table and saves the same log. */
void lu_audit_log (const LuBattle *battle);

/* Every entry and conflict has its words. */
void lu_audit_wording (const LuBattle *battle);

/* Whatever has been amended and corrected, the score sheet's dead are the table's. */
void lu_audit_chronicle (const LuBattle *battle);

/* Judged again, every entry comes out as it was logged. */
void lu_audit_review (const LuBattle *battle);
