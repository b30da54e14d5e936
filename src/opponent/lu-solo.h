/* A game against the computer's general: whose turn it is, and what the player may not do. */
#pragma once

#include "battle/lu-umpire.h"

static inline gboolean
lu_solo_plays (const LuTable *table, LuSide side)
{
  return table->solo[side].mode != LU_SOLO_OFF;
}

/* LU_SOLO_OFF unless the computer plays a side. */
LuSoloMode lu_solo_get_mode (const LuTable *table);

/* There are no lead soldiers, so the table is the truth. */
static inline gboolean
lu_solo_is_on_screen (const LuTable *table)
{
  return lu_solo_get_mode (table) >= LU_SOLO_SCREEN;
}

static inline gboolean
lu_solo_is_generals_move (const LuTable *table)
{
  return lu_table_is_in_play (table) && lu_solo_plays (table, table->to_move);
}

/* Whether he has a move to make or men to put down, and for which @side; that may be NULL. */
gboolean lu_solo_find_general (const LuBattle *battle, LuSide *side);

/* Whether he plays @side against a player, and has men in a closed box (LW-36). */
gboolean lu_solo_has_secret (const LuTable *table, LuSide side);

static inline gboolean
lu_solo_hides (const LuTable *table, const LuPiece *piece)
{
  return piece->boxed && lu_solo_has_secret (table, piece->side);
}

/* Whether to tell of @events, which have yet to happen, would give away what is in his boxes. */
gboolean lu_solo_would_reveal (const LuTable *table, GArray *events);

/* Whether one more "undo" is needed to get back to before his move or his putting down. */
gboolean lu_solo_is_amid_turn (const LuBattle *battle);

char *lu_solo_phrase (LuSide side, LuSolo solo);

/* Gives him @side in a battle that has just been laid out. Its men are lifted, so that he puts them
 * down himself and the player cannot see where beforehand (LW-6). */
gboolean lu_solo_begin (LuBattle *battle, LuSide side, LuSolo solo, gint64 time, GError **error);

/* Why the player's @line would meddle with the computer's side though no rule forbids it, or NULL.
 */
char *lu_solo_dup_objection (const LuBattle *battle, const char *line);
