/* What follows from the size of a force: its time (LW-8, LW-35) and its price (LW-33). */
#include "rules/little-wars/lu-lw.h"

static int
get_seconds (const LwNumbers *numbers, const LuTiming *force)
{
  return (int) lround (
      60 * (ceil (force->men / numbers->move_men) + force->guns * numbers->gun_minutes));
}

static LuTiming *
find_command (GArray *commands, const char *name)
{
  LU_FOREACH (LuTiming, command, commands)
    if (command->command == name)
      return command;
  g_array_append_vals (commands, &(LuTiming){ .command = name }, 1);
  return &g_array_index (commands, LuTiming, commands->len - 1);
}

/* A side's men are those that it has to move, so its prisoners count and its own men in the enemy's
 * hands do not. LW-35: the clock follows the largest command. */
LuTiming
lw_get_timing (const LuTable *table, LuSide side)
{
  LwNumbers numbers = lw_read_numbers (table);
  g_autoptr (GArray) commands = lu_array_new (LuTiming);
  LuTiming longest = { 0 };

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_on_field (piece) && lu_piece_master (piece) == side)
      {
        LuTiming *command = find_command (commands, piece->side == side ? piece->command : NULL);

        command->guns += lu_piece_is_gun (piece);
        command->men += !lu_piece_is_gun (piece);
      }
  LU_FOREACH (const LuTiming, command, commands)
    if (get_seconds (&numbers, command) > get_seconds (&numbers, &longest))
      longest = *command;

  longest.allowance = get_seconds (&numbers, &longest);
  longest.interval = (int) lround (60 * numbers.interval_minutes);
  longest.warnings[0] = (int) numbers.first_warning;
  longest.warnings[1] = (int) numbers.second_warning;
  longest.warnings[2] = (int) numbers.last_warning;
  return longest;
}

/* LW-33; the defender of LW-32 has his share of the total. */
LuPurse
lw_get_purse (const LuTable *table, LuSide side)
{
  LwNumbers numbers = lw_read_numbers (table);
  LuCensus census = lu_table_count (table, side);
  gboolean defends = lw_get_game (table) == LW_GAME_DEFENCE && table->game.defender == side;
  LuPurse purse = {
    { (int) (2 * numbers.infantry_points), (int) (2 * numbers.cavalry_points),
      (int) (2 * numbers.gun_points) },
    .limit = (int) lround (2 * numbers.purse * (defends ? numbers.defender_percent / 100 : 1)),
  };

  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    for (LuState state = 0; state < LU_STATE_REMOVED; state++)
      purse.spent += purse.prices[kind] * census.pieces[kind][state];
  return purse;
}
