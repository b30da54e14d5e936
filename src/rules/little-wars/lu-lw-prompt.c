/* What may still be done in this move, in words. */
#include "rules/little-wars/lu-lw.h"

static const char *
get_stage (const LwField *field)
{
  const LuTable *table = field->table;
  gboolean may_fire = FALSE;
  gboolean may_move = FALSE;
  gboolean are_done = FALSE;

  LU_FOREACH (const LuPiece, gun, table->pieces)
    if (lu_piece_is_gun (gun) && lu_piece_is_on_field (gun) && gun->side == table->to_move)
      {
        LuGunStatus status = lw_field_get_gun_status (field, gun);

        may_fire |= status.may_fire;
        may_move |= status.may_move;
        are_done |= lw_has_marched (table, gun);
      }
  if (may_fire)
    return _ ("Guns first: each may fire or move. Then the men.");
  if (may_move && lw_is_too_early (field, table->to_move))
    return _ ("Guns first: they may move, but not yet fire. Then the men.");
  return are_done ? _ ("The guns are done for this move. Move the rest of the men, then end it.")
                  : _ ("Move the men, then end the move.");
}

/* LW-36 */
static char *
dup_pace (const LwField *field)
{
  int times = (int) field->numbers.long_move;

  if (field->numbers.infantry_move == lw_read_numbers (field->table).infantry_move)
    return NULL;
  return g_strdup_printf (ngettext ("Moves are %d time their usual length.",
                                    "Moves are %d times their usual length.", times),
                          times);
}

char *
lw_prompt (const LuTable *table)
{
  g_autoptr (LwField) field = lw_field_new (table);
  g_autofree char *game = lw_dup_game_prompt (table);
  g_autofree char *pace = dup_pace (field);

  if (table->result != LU_RESULT_NONE)
    return g_strdup (_ ("The battle is closed."));
  if (table->move == 0)
    return g_strdup (
        game != NULL
            ? game
            : _ ("Both sides put down on their back lines. The winner of the toss moves first."));
  if (table->game.decision != LU_RESULT_NONE)
    return g_strdup (game != NULL ? game : _ ("Nothing more can change the result."));
  return g_strconcat (get_stage (field), game != NULL ? " " : "", game != NULL ? game : "",
                      pace != NULL ? " " : "", pace, NULL);
}
