/* His own closed boxes (LW-36). They go towards the enemy until a scout opens them, or until they
 * are so near, or so hemmed in, that the men are better out. */
#include "opponent/lu-op.h"

#define BEARINGS 12

/* In a horseman's ordinary moves. */
#define TOO_NEAR 2.5

static GPtrArray *
list_box (const OpStaff *staff, const LuPiece *first)
{
  GPtrArray *box = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, staff->table->pieces)
    if (piece->boxed && piece->body == first->body && lu_piece_is_mirrored (piece))
      lu_pieces_add (box, piece);
  return box;
}

static LuDirective *
open_box (const OpStaff *staff, GPtrArray *box)
{
  g_autoptr (GString) order = op_order_new (staff, "unbox", box);
  g_autoptr (OpTrial) trial = op_try (staff, staff->table, order->str);
  const LuPiece *first = box->pdata[0];

  if (trial == NULL)
    return NULL;
  return op_direct (LU_DIRECTIVE_MOVE, trial,
                    g_strdup_printf (_ ("Open the box %s, and stand its men out."), first->body),
                    g_strdup (_ ("They can do no more good shut up.")));
}

/* The words tell nothing of what is in it. */
static LuDirective *
carry_to (const OpStaff *staff, GPtrArray *box, LuVec to)
{
  g_autoptr (GString) order = op_order_new (staff, "move", box);
  g_autoptr (OpTrial) trial = NULL;
  LuDirective *step;

  op_order_add_point (staff, order, "to", to);
  trial = op_try_march (staff, order->str);
  if (trial == NULL)
    return NULL;
  step = op_direct (LU_DIRECTIVE_MOVE, trial, op_say_carrying (staff, box, trial),
                    g_strdup (_ ("It stays shut, so that the enemy cannot tell what is coming.")));
  step->points[0] = step->points[1] = to;
  step->n_points = 1;
  return step;
}

static LuDirective *
carry (const OpStaff *staff, GPtrArray *box)
{
  double pace = staff->book->get_stride (staff->table, box->pdata[0]).allowance;
  LuVec from = op_middle (box);
  LuVec goal = op_choose_objective (staff, box).at;
  double way = op_measure_way (staff, from, goal);
  g_autoptr (GArray) spots = op_list_spots (staff, from, goal, pace, BEARINGS);
  LuDirective *step = NULL;

  if (way < TOO_NEAR * staff->book->get_gauge (staff->table, LU_KIND_CAVALRY).move)
    return NULL;
  LU_FOREACH (OpSpot, spot, spots)
    spot->worth = way - op_measure_way (staff, spot->at, goal);
  op_sort_spots (spots);
  LU_FOREACH (const OpSpot, spot, spots)
    if (step == NULL && spot->worth > pace / 10 && !op_is_cancelled (staff))
      step = carry_to (staff, box, spot->at);
  return step;
}

LuDirective *
op_move_boxes (const OpStaff *staff)
{
  LU_FOREACH (const LuPiece, piece, staff->table->pieces)
    if (piece->boxed && !piece->turn.moved && lu_piece_is_mirrored (piece))
      {
        g_autoptr (GPtrArray) box = list_box (staff, piece);
        LuDirective *step = op_is_beaten (staff) ? NULL : carry (staff, box);

        return step != NULL ? step : open_box (staff, box);
      }
  return NULL;
}
