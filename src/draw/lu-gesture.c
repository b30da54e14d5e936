#include "draw/lu-gesture.h"

#include "measure/lu-closing.h"
#include "measure/lu-groups.h"
#include "orders/lu-phrase.h"

/* Inches: a drag that runs into other men is backed off by as much as a body is deep. */
#define MAX_BACKING 3.0

/* An order is written to hundredths, which must not round it past the limit. */
#define ROUNDING 0.008

/* Inches past their back line at which dragged men are meant to walk off it. */
#define WELL_OVER 2.0

/* Inches by which a front that is drawn just short of the enemy is moved up to him. */
#define CLOSING 0.75

/* The cosine of the angle within which a drawn line runs the way that its men face. */
#define LENGTHWISE 0.9

static GString *
begin_order (const LuBattle *battle, const LuDrag *drag)
{
  GString *order = g_string_new (drag->correcting ? "correct" : "move");

  lu_phrase_add_who (order, battle->table, drag->pieces);
  return order;
}

static void
add_place (GString *order, const LuBattle *battle, const char *keyword, LuVec point)
{
  lu_phrase_add_word (order, keyword);
  lu_phrase_add_point (order, battle->table, point);
}

/* Takes @order. */
static LuRehearsal *
end_order (GString *order, const LuBattle *battle, const LuDrag *drag)
{
  g_autoptr (GString) whole = order;

  if (drag->forms)
    g_string_append_printf (whole, " form %s", lu_array_words[drag->array]);
  if (drag->slack > 0)
    lu_phrase_add_roughly (whole, battle->table);
  return lu_rehearsal_new_brief (battle, whole->str);
}

static LuRehearsal *
judge_shift (const LuBattle *battle, const LuDrag *drag, LuVec shift)
{
  GString *order = begin_order (battle, drag);

  if (drag->slack > 0 && !drag->forms)
    shift =
        lu_closing_mend_shift (battle->table, drag->pieces, shift, MAX (drag->slack, MAX_BACKING),
                               battle->book->get_contact_gap (battle->table));
  if (drag->towards && !drag->correcting)
    add_place (order, battle, "towards",
               lu_vec_add (lu_vec_from_point (lu_pieces_middle (drag->pieces)), shift));
  else
    add_place (order, battle, "by", shift);
  return end_order (order, battle, drag);
}

static gboolean
goes_over_back_line (const LuTable *table, const LuDrag *drag)
{
  LuSide side = lu_piece_master (drag->pieces->pdata[0]);
  LuVec forward = lu_vec_from_heading (lu_side_forward (side));
  LuVec middle = lu_vec_add (lu_vec_from_point (lu_pieces_middle (drag->pieces)), drag->shift);

  return !drag->correcting && !drag->towards && drag->shift.y * forward.y < -WELL_OVER
         && (middle.y - lu_table_get_back_line (table, side)) * forward.y < -WELL_OVER;
}

static LuRehearsal *
judge_leaving (const LuBattle *battle, const LuDrag *drag)
{
  g_autoptr (GString) order = g_string_new ("retire");

  lu_phrase_add_who (order, battle->table, drag->pieces);
  return lu_rehearsal_new_brief (battle, order->str);
}

LuRehearsal *
lu_rehearsal_new_for_drag (const LuBattle *battle, const LuDrag *drag)
{
  gboolean leaving = goes_over_back_line (battle->table, drag);
  LuRehearsal *self =
      leaving ? judge_leaving (battle, drag) : judge_shift (battle, drag, drag->shift);
  GArray *string = self->ruling != NULL ? self->ruling->string : NULL;
  double excess = string != NULL ? self->ruling->string_length - self->ruling->string_limit : 0;

  if (!leaving && !drag->forms && string != NULL && excess > LU_TOLERANCE && excess <= drag->slack)
    {
      LuVec last_leg = lu_vec_unit (lu_vec_sub (g_array_index (string, LuVec, string->len - 1),
                                                g_array_index (string, LuVec, string->len - 2)));
      const LuPiece *first = drag->pieces->pdata[0];
      LuVec shift = lu_vec_from_point (
          lu_point_sub (lu_table_get (self->ruling->after, first->id)->at, first->at));

      lu_rehearsal_free (self);
      self = judge_shift (battle, drag, lu_vec_step (shift, last_leg, -excess - ROUNDING));
    }
  return lu_rehearsal_look_ahead (self, battle);
}

static LuRehearsal *
judge_line (const LuBattle *battle, const LuDrag *drag, LuVec from, LuVec to)
{
  GString *order = begin_order (battle, drag);
  LuDrag formed = *drag;
  double ahead =
      lu_vec_dot (lu_vec_unit (lu_vec_sub (to, from)), lu_pieces_get_forward (drag->pieces));
  gboolean is_column = !drag->forms && fabs (ahead) > LENGTHWISE;

  formed.forms = TRUE;
  formed.array = is_column ? LU_ARRAY_COLUMN : drag->array;
  add_place (order, battle, "from", is_column && ahead < 0 ? to : from);
  add_place (order, battle, "to", is_column && ahead < 0 ? from : to);
  return end_order (order, battle, &formed);
}

/* The step forward that would bring them into contact as @ruling leaves them, or none. */
static LuVec
find_closing (const LuBattle *battle, const LuDrag *drag, const LuRuling *ruling)
{
  g_autoptr (GPtrArray) moved = g_ptr_array_new ();
  LuVec step;

  LU_FOREACH_PTR (const LuPiece, piece, drag->pieces)
    lu_pieces_add (moved, lu_table_get (ruling->after, piece->id));
  step = lu_vec_scale (lu_vec_from_heading (((const LuPiece *) moved->pdata[0])->facing),
                       LU_TOLERANCE);
  return lu_closing_mend_shift (ruling->after, moved, step, 4 * CLOSING,
                                battle->book->get_contact_gap (battle->table));
}

LuRehearsal *
lu_rehearsal_new_for_line (const LuBattle *battle, const LuDrag *drag, LuVec from, LuVec to)
{
  LuRehearsal *self = judge_line (battle, drag, from, to);
  LuVec closing = self->ruling != NULL && drag->slack > 0
                      ? find_closing (battle, drag, self->ruling)
                      : (LuVec){ 0, 0 };

  if (lu_vec_length (closing) > ROUNDING)
    {
      lu_rehearsal_free (self);
      self = judge_line (battle, drag, lu_vec_add (from, closing), lu_vec_add (to, closing));
    }
  return lu_rehearsal_look_ahead (self, battle);
}

LuRehearsal *
lu_rehearsal_new_for_wheel (const LuBattle *battle,
                            const LuDrag *drag,
                            LuVec pivot,
                            LuHeading angle)
{
  GString *order = begin_order (battle, drag);
  int degrees = (lu_heading_add (angle, 180 * LU_DEGREE) + LU_DEGREE / 2) / LU_DEGREE - 180;

  g_string_append_printf (order, " turn %d", degrees);
  add_place (order, battle, "about", pivot);
  return lu_rehearsal_look_ahead (end_order (order, battle, &(LuDrag){ .slack = drag->slack }),
                                  battle);
}

LuRehearsal *
lu_rehearsal_new_for_target (const LuBattle *battle, GPtrArray *men, const LuPiece *target)
{
  gboolean charges = target->side != ((const LuPiece *) men->pdata[0])->side;
  g_autoptr (GPtrArray) group = lu_table_list_group (battle->table, target);
  g_autoptr (GString) order = g_string_new (charges ? "charge" : "crew");

  lu_phrase_add_who (order, battle->table, charges ? men : group);
  lu_phrase_add_word (order, charges ? "against" : "with");
  lu_phrase_add_who (order, battle->table, charges ? group : men);
  lu_phrase_add_roughly (order, battle->table);
  return lu_rehearsal_new (battle, order->str);
}

LuVec
lu_pieces_find_flanks (GPtrArray *pieces, LuVec flanks[2])
{
  LuVec forward = lu_pieces_get_forward (pieces);
  LuVec right = lu_vec_right (forward);

  flanks[0] = flanks[1] = lu_piece_centre (pieces->pdata[0]);
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    for (int i = 0; i < 2; i++)
      {
        /* Of a flank file, its front man. */
        LuVec outward = lu_vec_step (lu_vec_scale (right, i == 0 ? -1 : 1), forward, 0.1);

        if (lu_vec_dot (lu_vec_sub (lu_piece_centre (piece), flanks[i]), outward) > 0)
          flanks[i] = lu_piece_centre (piece);
      }
  return forward;
}
