/* A beaten army saves what it can: whatever walks off its back line still scores (LW-13). */
#include "opponent/lu-op.h"

#define LARGEST_PARTY 24

/* The end of the shortest string to his own back line; @length may be NULL. */
static LuVec
find_home (const OpStaff *staff, LuVec from, double *length)
{
  g_autoptr (LuReach) reach = lu_reach_new (staff->ground, &from, 1, HUGE_VAL);
  LuVec end = { from.x, lu_table_get_back_line (staff->table, staff->side) };
  double way = lu_reach_measure_to_line (reach, end.y, &end);

  if (length != NULL)
    *length = way;
  return end;
}

/* Men go @with a gun; otherwise that is NULL. */
OpTrial *
op_try_homeward (const OpStaff *staff, GPtrArray *pieces, GPtrArray *with)
{
  g_autoptr (GString) order = op_order_new (staff, "move", pieces);
  LuVec home = find_home (staff, op_middle (pieces), NULL);

  op_order_add_point (staff, order, "towards", home);
  if (with != NULL)
    op_order_add_who (staff, order, "with", with);
  else
    op_order_add_form (staff, order, LU_ARRAY_LINE, 1, home,
                       lu_vec_scale (op_get_forward (staff), -1));
  return op_try_march (staff, order->str);
}

static LuDirective *
leave (const OpStaff *staff, GPtrArray *pieces, GPtrArray *with)
{
  g_autoptr (GString) order = op_order_new (staff, "retire", pieces);
  g_autoptr (GPtrArray) all = g_ptr_array_copy (pieces, NULL, NULL);
  g_autoptr (OpTrial) trial = NULL;

  if (with != NULL)
    {
      op_order_add_who (staff, order, "with", with);
      g_ptr_array_extend (all, with, NULL, NULL);
    }
  trial = op_try_march (staff, order->str);
  if (trial == NULL)
    return NULL;
  return op_direct (
      LU_DIRECTIVE_MOVE, trial,
      op_say_with (staff, _ ("Take {who} off the field, over their back line."), all, NULL),
      g_strdup (_ ("The battle is lost, but all that gets away still scores.")));
}

static LuDirective *
fall_back (const OpStaff *staff, GPtrArray *pieces, GPtrArray *with)
{
  g_autoptr (OpTrial) trial = op_try_homeward (staff, pieces, with);
  g_autoptr (GPtrArray) all = g_ptr_array_copy (pieces, NULL, NULL);

  if (trial == NULL)
    return NULL;
  if (with != NULL)
    g_ptr_array_extend (all, with, NULL, NULL);
  return op_direct (LU_DIRECTIVE_MOVE, trial, op_say_march (staff, all, trial),
                    g_strdup (_ ("The battle is lost, and they retreat to save their points.")));
}

static LuDirective *
withdraw_gun (const OpStaff *staff, const LuPiece *gun)
{
  g_autoptr (GPtrArray) keepers = op_list_keepers (staff, gun);
  g_autoptr (GPtrArray) team = g_ptr_array_new ();
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  LuDirective *step;

  LU_FOREACH_PTR (const LuPiece, man, keepers)
    if (!man->turn.moved && op_is_in_zone (staff, gun, man))
      lu_pieces_add (team, man);
  lu_pieces_add (pieces, gun);
  step = leave (staff, pieces, team);
  if (step == NULL)
    step = fall_back (staff, pieces, team);
  if (step != NULL)
    step->gun = gun->name;
  return step;
}

LuDirective *
op_withdraw_guns (const OpStaff *staff)
{
  LuDirective *step = NULL;

  LU_FOREACH_PTR (const LuPiece, gun, staff->guns)
    if (step == NULL && staff->book->get_gun_status (staff->table, gun).may_move)
      step = withdraw_gun (staff, gun);
  return step;
}

static LuDirective *
withdraw_party (const OpStaff *staff, GPtrArray *men)
{
  g_autoptr (GPtrArray) near = g_ptr_array_new ();
  LuDirective *step;

  LU_FOREACH_PTR (const LuPiece, man, men)
    {
      double way = 0;

      find_home (staff, lu_piece_centre (man), &way);
      if (way <= staff->pace[man->kind])
        lu_pieces_add (near, man);
    }
  step = near->len > 0 ? leave (staff, near, NULL) : NULL;
  return step != NULL ? step : fall_back (staff, men, NULL);
}

LuDirective *
op_withdraw_men (const OpStaff *staff)
{
  g_autoptr (GPtrArray) men = op_list_unmoved (staff, staff->side, LU_STATE_FREED);
  g_autoptr (GPtrArray) parties = NULL;
  LuDirective *step = NULL;

  LU_FOREACH_PTR (const LuPiece, man, staff->men)
    if (!man->turn.moved && !man->turn.freed)
      lu_pieces_add (men, man);
  parties = op_gather (men, TRUE, LARGEST_PARTY);
  for (guint i = 0; step == NULL && i < parties->len; i++)
    step = withdraw_party (staff, parties->pdata[i]);
  return step;
}
