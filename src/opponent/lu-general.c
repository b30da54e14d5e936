/* The order in which he thinks of things. */
#include "opponent/lu-op.h"

typedef LuDirective *(*Planner) (const OpStaff *staff);

static const Planner advance[] = { op_strike_line,      op_charge,   op_seize_guns,
                                   op_escort_prisoners, op_man_guns, op_rearm,
                                   op_move_boxes,       op_march,    NULL };
static const Planner retreat[] = { op_escort_prisoners, op_withdraw_men, op_move_boxes, NULL };

gboolean
lu_general_can_play (const LuBattle *battle, GError **error)
{
  const LuBook *book = battle->book;

  if (book->list_phases == NULL && book->explain_melee != NULL && book->has_bolt (battle->table)
      && lu_book_can_judge (book, LU_ORDER_CHARGE) && lu_book_can_judge (book, LU_ORDER_REAR)
      && op_can_read_rules (book))
    return TRUE;
  return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                  _ ("The computer’s general cannot play “%s”: he knows only spring guns, and "
                     "melees without dice"),
                  _ (book->title));
}

gboolean
lu_general_has_step (const LuBattle *battle, LuSide side)
{
  const LuTable *table = battle->table;

  if (table->move > 0 || table->result != LU_RESULT_NONE)
    return lu_table_is_in_play (table) && table->to_move == side;
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->side == side && piece->state == LU_STATE_ARMED && lu_piece_is_counted (piece))
      return TRUE;
  return FALSE;
}

static gboolean
has_begun_move (const LuTable *table)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->turn.moved || piece->turn.shots > 0)
      return TRUE;
  return FALSE;
}

/* The umpire declares this to both sides, so it is read from the whole table. A blow at the rear
 * leaves the loser his retreat (LW-31), and a move that is begun may yet turn a draw into a win. */
static gboolean
is_over (const OpStaff *staff, const LuTable *table)
{
  LuResult result = staff->book->decide (table);

  if (op_gives_lesson (staff))
    return FALSE;
  if (result == LU_RESULT_NONE || result == LU_RESULT_DRAW)
    return result == LU_RESULT_DRAW && !has_begun_move (table);
  return !staff->game->has_goal || op_count_free (table, lu_side_other ((LuSide) result)) == 0;
}

static LuDirective *
finish (const OpStaff *staff, const LuTable *table)
{
  LuResult result = staff->book->decide (table);
  g_autoptr (OpTrial) trial = op_try (staff, table, "finish");

  if (trial == NULL)
    return NULL;
  return op_direct (
      LU_DIRECTIVE_FINISH, trial, g_strdup (_ ("Close the battle, and count the score.")),
      result == LU_RESULT_DRAW ? g_strdup (_ ("Neither side has men enough to go on."))
                               : g_strdup_printf (_ ("The battle is decided for %s."),
                                                  lu_table_get_side_name (table, (LuSide) result)));
}

/* The umpire's questions are put to both sides, so these too come from the whole table. */
static LuDirective *
end_move (const OpStaff *staff, const LuTable *table)
{
  g_autoptr (OpTrial) trial = op_try (staff, table, "end");
  guint melees;

  if (trial == NULL)
    return NULL;
  melees = trial->ruling->fights->len;
  return op_direct (LU_DIRECTIVE_END, trial,
                    melees == 0
                        ? g_strdup (_ ("End the move."))
                        : g_strdup_printf (ngettext ("End the move, and settle %u melee.",
                                                     "End the move, and settle %u melees.", melees),
                                           melees),
                    g_strdup (_ ("The rest can do no better than stay where they are.")));
}

static LuDirective *
play (OpStaff *staff)
{
  gboolean beaten = op_is_beaten (staff);
  LuDirective *step = NULL;

  op_assign_roles (staff);
  step = beaten ? op_withdraw_guns (staff) : NULL;
  if (step == NULL)
    step = op_work_guns (staff);
  if (step != NULL)
    return step;

  op_staff_foresee (staff);
  op_assign_roles (staff);
  for (const Planner *plan = beaten ? retreat : advance;
       step == NULL && *plan != NULL && !op_is_cancelled (staff); plan++)
    step = (*plan) (staff);
  return step;
}

static LuDirective *
think (OpStaff *staff, const LuTable *table)
{
  LuDirective *step;

  if (table->move == 0)
    return op_put_down (staff);
  step = is_over (staff, table) ? finish (staff, table) : play (staff);
  return step != NULL ? step : end_move (staff, table);
}

LuDirective *
lu_general_next (const LuBattle *battle,
                 LuSide side,
                 LuTemper temper,
                 const int *cancelled,
                 GError **error)
{
  const char *name = lu_table_get_side_name (battle->table, side);
  g_autoptr (OpStaff) staff = NULL;
  g_autoptr (LuDirective) step = NULL;

  if (!lu_general_can_play (battle, error))
    return NULL;
  if (!lu_general_has_step (battle, side))
    {
      lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("It is not the move of %s"), name);
      return NULL;
    }

  staff = op_staff_new (battle, side, temper, cancelled);
  step = think (staff, battle->table);
  if (op_is_cancelled (staff))
    return NULL;
  if (step == NULL)
    lu_set_error (error, LU_ERROR_IMPOSSIBLE,
                  battle->table->move == 0
                      ? _ ("There is no room to put down the rest of %s")
                      : _ ("The move of %s cannot be ended without the umpire"),
                  name);
  return g_steal_pointer (&step);
}

void
lu_directive_list_actors (const LuDirective *self, GPtrArray *names)
{
  g_ptr_array_extend (names, self->pieces, NULL, NULL);
  if (self->gun != NULL)
    g_ptr_array_add (names, (gpointer) self->gun);
}

void
lu_general_pass_over (LuBattle *copy, GPtrArray *names)
{
  LU_FOREACH (LuPiece, piece, copy->table->pieces)
    if (g_ptr_array_find (names, piece->name, NULL))
      piece->turn.moved = TRUE;
}

void
lu_directive_free (LuDirective *self)
{
  g_free (self->order);
  g_free (self->open_order);
  g_free (self->instruction);
  g_free (self->reason);
  g_ptr_array_unref (self->pieces);
  g_free (self);
}
