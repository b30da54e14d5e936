/* The Blow at the Rear (LW-31) and the Defensive Game (LW-32). */
#include "rules/little-wars/lu-little-wars.h"
#include "rules/little-wars/lu-lw.h"
#include "rules/lu-common.h"

const LuGameKind lw_games[] = {
  [LW_GAME_FINISH] = { "finish", N_ ("Fight to the Finish"),
                       N_ ("Kill, take or drive off the whole of the enemy’s force.") },
  [LW_GAME_BLOW] = { "blow", N_ ("Blow at the Rear"),
                     N_ ("Men who reach the enemy’s back line decide the battle, and he must "
                         "retreat."),
                     .has_goal = TRUE },
  [LW_GAME_DEFENCE] = { "defence", N_ ("Defensive Game"),
                        N_ ("A weaker defender keeps the attacker from his back line."),
                        .has_defender = TRUE },
  { NULL },
};

LwGame
lw_get_game (const LuTable *table)
{
  const LuGameKind *game = lu_book_find_game (&lu_little_wars, table->game.name);

  return game != NULL ? (LwGame) (game - lw_games) : LW_GAME_FINISH;
}

/* LW-32, each by the ordinary move of his own arm. */
void
lw_check_putting_down (LuHearing *hearing, const LwField *field, const LuPiece *piece)
{
  const LuTable *table = field->table;
  LwNumbers numbers = lw_read_numbers (table);
  gboolean defends = piece->side == table->game.defender;
  double move = lw_get_allowance (&numbers, piece->kind);
  double limit = defends ? MAX (field->ground->size.y / 2 - move, 0) : move;
  double forward = (lu_piece_centre (piece).y - lu_table_get_back_line (table, piece->side))
                   * lu_vec_from_heading (lu_side_forward (piece->side)).y;

  if (lw_get_game (table) == LW_GAME_DEFENCE && table->move == 0 && !lu_within (forward, limit))
    lu_hearing_fault (hearing, defends ? LW_FAULT_DEFENDER_FORWARD : LW_FAULT_ATTACKER_FORWARD,
                      piece,
                      &(LuFault){ .measured = lu_length_from_inches (forward),
                                  .limit = lu_length_from_inches (limit) });
}

/* Forces are agreed between the players, so this is only a reminder. */
static void
remind_of_share (LuHearing *hearing, const LwField *field)
{
  LuSide defender = field->table->game.defender;
  int own = lw_get_purse (field->table, defender).spent;
  int enemy = lw_get_purse (field->table, lu_side_other (defender)).spent;

  if (enemy > 0 && 100.0 * own / enemy > 1.05 * field->numbers.defender_percent)
    lu_hearing_note (
        hearing,
        _ ("The defender has %.0f points for the attacker’s 100, and should have %.0f (LW-32)."),
        100.0 * own / enemy, field->numbers.defender_percent);
}

/* LW-32: the attacker moves first; the toss was for sides. */
gboolean
lw_judge_begin (LuHearing *hearing, GError **error)
{
  const LuTable *table = hearing->table;
  g_autoptr (LwField) field = lw_field_new (table);
  LuSide attacker = lu_side_other (table->game.defender);

  if (lw_get_game (table) != LW_GAME_DEFENCE || table->move > 0 || hearing->order->move > 1)
    return lu_judge_begin (hearing, error);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_mirrored (piece))
      lw_check_putting_down (hearing, field, piece);
  remind_of_share (hearing, field);
  if (hearing->order->side != (int) table->game.defender)
    {
      lu_hearing_emit (hearing,
                       &(LuEvent){ LU_EVENT_TURN, .side = attacker, .turn = { 1, attacker } });
      return TRUE;
    }
  lu_hearing_fault (hearing, LW_FAULT_DEFENDER_FIRST, NULL, NULL);
  return lu_judge_begin (hearing, error);
}

/* LW-31: the middle is half as long as the line, like the other two. */
static gboolean
is_before_goal (const LwField *field, const LuPiece *man)
{
  static const double ends[][2] = { [LU_GOAL_WHOLE] = { 0, 1 },
                                    [LU_GOAL_LEFT] = { 0, 0.5 },
                                    [LU_GOAL_MIDDLE] = { 0.25, 0.75 },
                                    [LU_GOAL_RIGHT] = { 0.5, 1 } };
  const double *goal = ends[field->table->game.goal];
  double width = field->ground->size.x;
  double from_left =
      man->side == LU_SIDE_BLUE ? lu_piece_centre (man).x : width - lu_piece_centre (man).x;

  return lu_within (goal[0] * width, from_left) && lu_within (from_left, goal[1] * width);
}

/* A man whom the mirror shows on the line was put there on purpose; one just short is in doubt. */
static gboolean
have_arrived (LuHearing *hearing, const LwField *field, LuSide side, int needed)
{
  double line = lu_table_get_back_line (field->table, lu_side_other (side));
  LuOutline edge =
      lu_outline_of_segment ((LuVec){ 0, line }, (LuVec){ field->ground->size.x, line });
  g_auto (LwTally) tally = { 0 };

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    if (man->side == side && lu_piece_is_armed_man (man) && lu_piece_is_fresh (man)
        && is_before_goal (field, man))
      {
        LuOutline outline = lu_piece_outline (man, &field->table->figures);
        gboolean touches = lu_piece_touches_back_line (field->table, man, lu_side_other (side));
        LwCall call = { LW_TOPIC_LINE,
                        man,
                        man,
                        0,
                        touches ? 0 : -lu_outline_gap (&outline, &edge, NULL),
                        { outline.centre.x, line } };

        call = lw_call (field, call, touches ? 0 : lu_inches (man->error));
        lw_tally_add (&tally, &call);
      }
  lw_tally_ask (&tally, hearing, lw_tally_hangs (&tally, needed));
  return tally.count >= needed;
}

/* LW-32: of the men that he began with. */
static int
count_needed (const LuTable *table)
{
  LuCensus census = lu_table_count (table, lu_side_other (table->game.defender));

  return MAX ((int) ceil (lu_census_ever (&census) * lw_read_numbers (table).arrival_percent / 100),
              1);
}

/* LW-31: those that the loser has not yet ended. */
static int
count_moves_left (const LuTable *table)
{
  int decided = lu_table_number_turn (table, table->game.decided_in, table->game.decided_by);
  int first = decided + (table->game.decided_by == (LuSide) table->game.decision ? 1 : 2);
  int ended = MAX (lu_table_number_turn (table, table->move, table->to_move) - first + 1, 0) / 2;

  return (int) lw_read_numbers (table).retreat_moves - ended;
}

static void
capitulate (LuHearing *hearing, LuSide loser)
{
  LU_FOREACH (const LuPiece, piece, hearing->table->pieces)
    if (lu_piece_is_on_field (piece) && !lu_piece_is_gun (piece)
        && lu_piece_master (piece) == loser)
      lu_hearing_set_state (hearing, piece,
                            piece->side == loser ? LU_STATE_PRISONER : LU_STATE_FREED,
                            piece->side == loser ? LU_CAUSE_SURRENDER : LU_CAUSE_ESCORT);
  LU_FOREACH (const LuPiece, gun, hearing->table->pieces)
    if (lu_piece_is_on_field (gun) && lu_piece_is_gun (gun) && gun->side == loser)
      lu_hearing_set_holder (hearing, gun, lu_side_other (loser), LU_CAUSE_SURRENDER);
}

/* After the melees, so that men who fall on the line decide nothing. */
void
lw_end_game_move (LuHearing *hearing, const LwField *field)
{
  const LuTable *table = field->table;
  LwGame game = lw_get_game (table);

  for (guint i = 0;
       i < LU_N_SIDES && game != LW_GAME_FINISH && table->game.decision == LU_RESULT_NONE; i++)
    {
      LuSide side = i == 0 ? table->to_move : lu_side_other (table->to_move);

      if (game == LW_GAME_BLOW ? have_arrived (hearing, field, side, (int) field->numbers.blow_men)
                               : side != table->game.defender
                                     && have_arrived (hearing, field, side, count_needed (table)))
        {
          lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_DECISION, .side = side });
          if (game == LW_GAME_BLOW && field->numbers.retreat_moves == 0)
            capitulate (hearing, lu_side_other (side));
          return;
        }
    }
  if (game == LW_GAME_BLOW && table->game.decision != LU_RESULT_NONE
      && count_moves_left (table) <= (table->to_move != (LuSide) table->game.decision))
    capitulate (hearing, lu_side_other ((LuSide) table->game.decision));
}

/* LU_RESULT_NONE leaves it to LW-28. */
LuResult
lw_decide_game (const LuTable *table)
{
  LuCensus attacker = lu_table_count (table, lu_side_other (table->game.defender));

  if (table->game.decision == LU_RESULT_NONE && lw_get_game (table) == LW_GAME_DEFENCE
      && lu_census_free (&attacker) < count_needed (table))
    return (LuResult) table->game.defender;
  return table->game.decision;
}

/* What the game asks of the sides just now, or NULL if that goes without saying. */
char *
lw_dup_game_prompt (const LuTable *table)
{
  const char *attacker = lu_table_get_side_name (table, lu_side_other (table->game.defender));
  LuSide loser = table->game.decision == LU_RESULT_RED ? LU_SIDE_BLUE : LU_SIDE_RED;
  LuCensus census = lu_table_count (table, loser);
  int count;

  if (lw_get_game (table) == LW_GAME_DEFENCE && table->move == 0)
    return g_strdup_printf (_ ("%s puts down at least a move short of the middle. %s puts down "
                               "within a move of his back line, and moves first."),
                            lu_table_get_side_name (table, table->game.defender), attacker);
  if (lw_get_game (table) == LW_GAME_DEFENCE && lw_decide_game (table) == LU_RESULT_NONE)
    {
      count = count_needed (table);
      return g_strdup_printf (ngettext ("%s needs %d man on the enemy’s back line.",
                                        "%s needs %d men on the enemy’s back line.", count),
                              attacker, count);
    }
  if (lw_get_game (table) != LW_GAME_BLOW || table->game.decision == LU_RESULT_NONE
      || lu_census_free (&census) == 0)
    return NULL;
  count = MAX (count_moves_left (table), 1);
  return g_strdup_printf (
      ngettext ("%s has %d move left to retreat; whoever then remains capitulates.",
                "%s has %d moves left to retreat; whoever then remains capitulates.", count),
      lu_table_get_side_name (table, loser), count);
}
