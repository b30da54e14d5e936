/* The four sequences, and the phases of a move (BR-1 to BR-6). */
#include "rules/basic/lu-br.h"

#include "base/lu-text.h"

typedef enum
{
  ALTERNATE,
  COMBINATION,
  SIMULTANEOUS,
  COUNTERMOVE,
} Sequence;

const LuGameKind br_games[] = {
  [ALTERNATE] = { "alternate", N_ ("Alternate Move"),
                  N_ ("One side moves and has its combat while the other is passive; then they "
                      "swap.") },
  [COMBINATION] = { "combination", N_ ("Combination"),
                    N_ ("The sides move in turn, and both fight after each move.") },
  [SIMULTANEOUS] = { "simultaneous", N_ ("Simultaneous Move"),
                     N_ ("Both sides move together, and then both fight.") },
  [COUNTERMOVE] = { "countermove", N_ ("Move and Countermove"),
                    N_ ("The higher die chooses to move first or second; then both fight.") },
  { NULL },
};

static Sequence
get_sequence (const LuTable *table)
{
  for (Sequence sequence = 0; sequence <= COUNTERMOVE; sequence++)
    if (g_strcmp0 (table->game.name, br_games[sequence].name) == 0)
      return sequence;
  return ALTERNATE;
}

gboolean
br_is_alternate (const LuTable *table)
{
  return get_sequence (table) == ALTERNATE;
}

/* Whether @side fires in this move. */
gboolean
br_has_combat (const LuTable *table, LuSide side)
{
  return !br_is_alternate (table) || side == table->to_move;
}

GArray *
br_list_phases (const LuTable *table)
{
  const LuNumberSpec *spec = lu_number_spec_find (br_numbers, "combat-order");
  g_auto (GStrv) combat =
      g_strsplit (spec->choices[(int) lu_numbers_get (table->numbers, spec)].word, "-", -1);
  GArray *phases = lu_array_new (LuPhase);

  if (get_sequence (table) == COUNTERMOVE)
    g_array_append_vals (
        phases, (LuPhase[]){ LU_PHASE_INITIATIVE, LU_PHASE_MOVE, LU_PHASE_COUNTERMOVE }, 3);
  else
    g_array_append_vals (phases, (LuPhase[]){ LU_PHASE_MOVE }, 1);
  for (char **word = combat; *word != NULL; word++)
    g_array_append_vals (phases, (LuPhase[]){ lu_word_find (lu_phase_words, *word) }, 1);
  return phases;
}

gboolean
br_check_in_play (BrCase *self)
{
  if (!lu_table_is_in_play (self->table) && self->ruling->faults->len == 0)
    br_fault (self, self->table->result != LU_RESULT_NONE ? BR_FAULT_OVER : BR_FAULT_NOT_BEGUN,
              NULL, NULL);
  return lu_table_is_in_play (self->table);
}

/* That it is @phase, and the turn of @piece, which may be NULL. Either move is LU_PHASE_MOVE. */
gboolean
br_check_phase (BrCase *self, LuPhase phase, const LuPiece *piece)
{
  static const BrFault faults[] = { [LU_PHASE_MOVE] = BR_FAULT_NOT_MOVING,
                                    [LU_PHASE_INITIATIVE] = BR_FAULT_NOT_INITIATIVE,
                                    [LU_PHASE_MELEE] = BR_FAULT_NOT_MELEE,
                                    [LU_PHASE_VOLLEYS] = BR_FAULT_NOT_VOLLEYS,
                                    [LU_PHASE_ARTILLERY] = BR_FAULT_NOT_ARTILLERY };
  const LuTable *table = self->table;

  if (!br_check_in_play (self))
    return FALSE;
  if (phase != (lu_table_is_moving (table) ? LU_PHASE_MOVE : table->phase))
    br_fault (self, faults[phase], phase == LU_PHASE_MOVE ? piece : NULL, NULL);
  else if (piece != NULL && !lu_table_is_turn_of (table, piece->side))
    br_fault (self, BR_FAULT_OTHER_SIDE, piece, NULL);
  else
    return TRUE;
  return FALSE;
}

static void
emit_phase (BrCase *self, LuPhase phase, LuSide side, LuSide first, gboolean both)
{
  lu_hearing_emit (self->hearing,
                   &(LuEvent){ LU_EVENT_PHASE, .side = side, .phase = { phase, first, both } });
}

/* Where a move is both sides', @first is its mover. */
static void
open_phase (BrCase *self, LuPhase phase, LuSide first)
{
  Sequence sequence = get_sequence (self->table);
  LuSide side = sequence >= SIMULTANEOUS ? first : self->table->to_move;

  emit_phase (self, phase, phase == LU_PHASE_COUNTERMOVE ? lu_side_other (side) : side, first,
              phase > LU_PHASE_COUNTERMOVE ? sequence != ALTERNATE : sequence == SIMULTANEOUS);
}

static void
start_move (BrCase *self, int move, LuSide side, LuSide first)
{
  lu_hearing_emit (self->hearing, &(LuEvent){ LU_EVENT_TURN, .side = side,
                                              .turn = { move, first,
                                                        .together = get_sequence (self->table)
                                                                    >= SIMULTANEOUS } });
}

static void
open_move (BrCase *self, int move, LuSide side)
{
  start_move (self, move, side, self->table->first);
  open_phase (self, get_sequence (self->table) == COUNTERMOVE ? LU_PHASE_INITIATIVE : LU_PHASE_MOVE,
              self->table->first);
}

static LuSide
toss (BrCase *self)
{
  LuSide winner = br_throw_off (self, (int[]){ 1, 1 });
  LuReckoning reckoning = br_reckoning_new (
      get_sequence (self->table) == COUNTERMOVE ? "initiative" : "toss", winner, NULL, NULL);

  reckoning.winner = (LuResult) winner;
  self->ruling->odds = g_strdup (_ ("Each side throws a die, and the higher wins."));
  br_reckon (self, reckoning);
  return winner;
}

/* "begin", and "toss" at the start or for the initiative (BR-1, BR-5). */
gboolean
br_judge_begin (BrCase *self, GError **error)
{
  gboolean tosses = self->order->side == LU_NOT_GIVEN;
  gboolean chooses = tosses && get_sequence (self->table) == COUNTERMOVE;
  LuSide first;

  if (self->table->move > 0 && !chooses)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("The battle has already begun"));
  if (self->table->move > 0 && br_check_phase (self, LU_PHASE_INITIATIVE, NULL)
      && !self->table->both)
    br_fault (self, BR_FAULT_NOT_INITIATIVE, NULL, NULL);
  if (self->table->move == 0 && self->order->move <= 1)
    br_check_setting_up (self);
  if (self->table->move == 0)
    br_mark_crews (self);

  first = tosses ? toss (self) : (LuSide) self->order->side;
  if (self->table->move == 0)
    start_move (self, MAX (self->order->move, 1), first, first);
  if (chooses)
    emit_phase (self, LU_PHASE_INITIATIVE, first, first, FALSE);
  else
    open_phase (self, LU_PHASE_MOVE, first);
  return TRUE;
}

gboolean
br_judge_lead (BrCase *self, GError **error)
{
  if (get_sequence (self->table) != COUNTERMOVE)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("Only in move and countermove is there a choice of who moves first"));
  br_check_phase (self, LU_PHASE_INITIATIVE, NULL);
  if (self->table->move > 0)
    open_phase (self, LU_PHASE_MOVE, self->order->side);
  return TRUE;
}

/* The list's length if it has no such phase. */
static guint
find_phase (GArray *phases, LuPhase phase)
{
  guint index = 0;

  while (index < phases->len && g_array_index (phases, LuPhase, index) != phase)
    index++;
  return index;
}

gboolean
br_judge_phase (BrCase *self, GError **error)
{
  g_autoptr (GArray) phases = br_list_phases (self->table);

  if (find_phase (phases, self->order->phase) == phases->len)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("This game has no phase “%s”"),
                    lu_phase_words[self->order->phase]);
  if (!br_check_in_play (self))
    return TRUE;
  br_take_guns (self);
  open_phase (self, self->order->phase, self->table->first);
  return TRUE;
}

/* Men whom the mirror does not have may be fighting anywhere. */
static gboolean
has_business (const BrField *field, LuPhase phase)
{
  g_autoptr (GArray) tasks = phase > LU_PHASE_COUNTERMOVE ? br_list_tasks_of (field, phase) : NULL;

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    if (phase != LU_PHASE_ARTILLERY && lu_piece_is_armed_man (man) && !lu_piece_is_fresh (man))
      return TRUE;
  return tasks == NULL || tasks->len > 0;
}

static void
remind (BrCase *self, gboolean ends_move)
{
  g_autoptr (GArray) melees = br_list_melees (self->field);
  g_autoptr (GPtrArray) beaten = br_list_units (self->table, br_is_beaten, NULL);

  LU_FOREACH (const BrMelee, melee, melees)
    {
      br_trace_melee (self->ruling->traces, self->field, melee);
      if (!melee->waits && self->table->phase == LU_PHASE_MELEE)
        lu_hearing_note (self->hearing, _ ("The melee of %s was not judged (BR-8)."),
                         lu_piece_get_group (melee->man));
    }
  LU_FOREACH_PTR (GPtrArray, men, beaten)
    if (ends_move)
      lu_hearing_note (self->hearing,
                       _ ("The retreat of %s was not entered; correct the mirror if it was made."),
                       lu_piece_get_group (br_first (men)));
}

/* On to the next phase in which there is anything to judge. */
gboolean
br_judge_end (BrCase *self, GError **error)
{
  const LuTable *table = self->table;
  g_autoptr (GArray) phases = br_list_phases (table);
  guint next = find_phase (phases, table->phase) + 1;
  LuSide side =
      get_sequence (table) >= SIMULTANEOUS ? table->first : lu_side_other (table->to_move);

  if (self->order->dead != NULL || self->order->prisoners != NULL)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("Under these rules “end” settles nothing; name the dead with “melee”"));
  br_check_in_play (self);
  if (table->move == 0)
    return TRUE;

  br_take_guns (self);
  while (next < phases->len && !has_business (self->field, g_array_index (phases, LuPhase, next)))
    next++;
  remind (self, next >= phases->len);
  if (next < phases->len)
    open_phase (self, g_array_index (phases, LuPhase, next), table->first);
  else
    open_move (self, table->move + (side == table->first), side);
  return TRUE;
}

/* Where a move is both sides', the side that is named is its mover. */
gboolean
br_judge_catch_up (BrCase *self, GError **error)
{
  const LuTable *table = self->table;
  LuOrder order = *self->order;
  gboolean together = get_sequence (table) >= SIMULTANEOUS;
  int move = order.move != LU_NOT_GIVEN ? order.move : table->move + 1;
  gboolean heard;

  if (!together)
    heard = lu_judge_catch_up (self->hearing, error);
  else
    {
      order.side = (int) table->to_move;
      order.move = MIN (move, table->move);
      self->hearing->order = &order;
      heard = lu_judge_catch_up (self->hearing, error);
      self->hearing->order = self->order;
    }
  if (heard && together && move > table->move)
    start_move (self, move, self->order->side, self->order->side);
  if (heard && lu_events_find (self->ruling->events, LU_EVENT_TURN) != NULL)
    open_phase (self, LU_PHASE_MOVE, table->first);
  return heard;
}

/* "game" and "rule". BR-6: the sequence and the order of combat hold for the whole game. */
gboolean
br_judge_option (BrCase *self, GError **error)
{
  Sequence sequence = get_sequence (self->table);

  if (!lu_common_judges[self->order->kind->type](self->hearing, error))
    return FALSE;
  if (self->table->move > 0
      && (sequence != get_sequence (self->table)
          || self->numbers->combat_order != br_read_numbers (self->table).combat_order))
    br_fault (self, BR_FAULT_SETTLED, NULL, NULL);
  return TRUE;
}
