/* The measurements and checks that several clauses share. */
#include "rules/little-wars/lu-lw.h"

/* LW-36 */
static void
lengthen_moves (LwNumbers *numbers)
{
  numbers->infantry_move *= numbers->long_move;
  numbers->cavalry_move *= numbers->long_move;
  numbers->gun_move *= numbers->long_move;
  numbers->horse_gun_move *= numbers->long_move;
}

static double
find_doubt (const LuTable *table)
{
  LuLength worst = 0;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->error > worst && lu_piece_is_mirrored (piece))
      worst = piece->error;
  return G_SQRT2 * lu_inches (worst);
}

LwField *
lw_field_new (const LuTable *table)
{
  LwField *self = g_new (LwField, 1);

  *self = (LwField){ table, lu_ground_get (table), lw_read_numbers (table), lu_crowd_new (table),
                     find_doubt (table) };
  if (self->numbers.long_move > 1 && lw_are_armies_apart (table, self->numbers.long_move_until))
    lengthen_moves (&self->numbers);
  return self;
}

void
lw_field_free (LwField *self)
{
  lu_crowd_free (self->crowd);
  g_free (self);
}

void
lw_field_refresh (LwField *self)
{
  lu_crowd_free (self->crowd);
  self->crowd = lu_crowd_new (self->table);
  self->doubt = find_doubt (self->table);
}

double
lw_get_allowance (const LwNumbers *numbers, LuKind kind)
{
  double allowances[LU_N_KINDS] = { numbers->infantry_move, numbers->cavalry_move,
                                    numbers->gun_move };

  return allowances[kind];
}

/* LW-11: from where he began the move. LW-6: in move 1, from his back line, but see LW-32. */
LuVec
lw_get_origin (const LuTable *table, const LuPiece *piece)
{
  LuVec origin =
      lu_vec_from_point (lu_point_exists (piece->turn.from) ? piece->turn.from : piece->at);

  if (table->move == 1 && piece->state == LU_STATE_ARMED && lw_get_game (table) != LW_GAME_DEFENCE)
    origin.y = lu_table_get_back_line (table, piece->side);
  return origin;
}

gboolean
lw_touches_back_line (const LuTable *table, const LuPiece *piece, LuSide side)
{
  LuOutline outline = lu_piece_outline (piece, &table->figures);
  double y = lu_table_get_back_line (table, side);
  LuOutline line =
      lu_outline_of_segment ((LuVec){ 0, y }, (LuVec){ lu_inches (table->country->width), y });
  gboolean over = side == LU_SIDE_RED ? outline.centre.y < y : outline.centre.y > y;

  return over || lu_within (lu_outline_gap (&outline, &line, NULL), 0);
}

/* The armed men (LW-3) who could be anywhere, leaving out those that @busy marks by id. */
int
lw_count_unknown (const LuTable *table, LuSide side, const guint8 *busy)
{
  int count = 0;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    count += piece->side == side && lu_piece_is_armed_man (piece) && !lu_piece_is_fresh (piece)
             && (busy == NULL || !busy[piece->id]);
  return count;
}

gboolean
lw_check_in_play (LuHearing *hearing)
{
  if (!lu_table_is_in_play (hearing->table) && hearing->ruling->faults->len == 0)
    lu_hearing_fault (hearing,
                      hearing->table->result != LU_RESULT_NONE ? LW_FAULT_OVER : LW_FAULT_NOT_BEGUN,
                      NULL, NULL);
  return lu_table_is_in_play (hearing->table);
}

/* LW-7; a prisoner moves in his captor's move (LW-23). */
void
lw_check_turn (LuHearing *hearing, const LuPiece *piece)
{
  if (lw_check_in_play (hearing) && !piece->stale
      && lu_piece_master (piece) != hearing->table->to_move)
    lu_hearing_fault (hearing, LW_FAULT_NOT_YOUR_MOVE, piece, NULL);
  if (piece->turn.freed)
    lu_hearing_fault (hearing, LW_FAULT_JUST_FREED, piece, NULL);
}

/* How far a centre lies past either back line; negative on the field. */
static double
get_overhang (const LwField *field, LuPoint at)
{
  return MAX (-lu_inches (at.y), lu_inches (at.y) - field->ground->size.y);
}

/* A piece may overhang a back line. It may be put down behind its own (LW-6) or stood there at a
 * trail, and then need only go no farther back. */
static gboolean
is_on_field (const LwField *field, const LuPiece *piece)
{
  LuOutline outline = lu_piece_outline (piece, &field->table->figures);
  LuVec edge = { outline.centre.x, CLAMP (outline.centre.y, 0, field->ground->size.y) };
  gboolean is_stood_back =
      lw_touches_back_line (field->table, piece, piece->side)
      && (!lu_point_exists (piece->turn.from)
          || lu_within (get_overhang (field, piece->at), get_overhang (field, piece->turn.from)));
  LuOutline line =
      lu_outline_of_segment ((LuVec){ 0, edge.y }, (LuVec){ field->ground->size.x, edge.y });

  return lu_ground_is_on_field (field->ground, edge)
         && (is_stood_back || lu_within (lu_outline_gap (&outline, &line, NULL), 0));
}

/* Whether @man could stand where he is, once the pieces in @gone have left their places. */
gboolean
lw_has_room (const LwField *field, const LuPiece *man, double clearance, GPtrArray *gone)
{
  LuOutline outline = lu_piece_outline (man, &field->table->figures);
  g_autoptr (GArray) near = lu_crowd_find (field->crowd, &outline, clearance, NULL);
  double gap = 0;

  LU_FOREACH (const LuNeighbour, other, near)
    if (other->piece->id != man->id && !other->piece->stale && !lu_pieces_have (gone, other->piece))
      return FALSE;
  return is_on_field (field, man) && lu_ground_find_barrier (field->ground, outline.centre) == NULL
         && lu_ground_find_solid (field->ground, &outline, clearance, &gap) == NULL;
}

static void
check_clearance (LuHearing *hearing, const LwField *field, const LuPiece *piece)
{
  double clearance = field->numbers.clearance;
  LuOutline outline = lu_piece_outline (piece, &field->table->figures);
  g_autoptr (GArray) near = lu_crowd_find (field->crowd, &outline, clearance, piece);
  double gap = clearance;
  const LuFeature *solid = lu_ground_find_solid (field->ground, &outline, clearance, &gap);
  const char *other = solid != NULL ? solid->name : NULL;

  LU_FOREACH (const LuNeighbour, neighbour, near)
    if (!neighbour->piece->stale && neighbour->gap < gap - 1e-9)
      {
        gap = neighbour->gap;
        other = neighbour->piece->name;
      }
  if (!lu_within (clearance, gap))
    lu_hearing_fault (hearing, LW_FAULT_TOO_CLOSE, piece,
                      &(LuFault){ .other = other,
                                  .measured = lu_length_from_inches (MAX (gap, 0)),
                                  .limit = lu_length_from_inches (clearance) });
}

/* LW-4 and LW-12. */
void
lw_check_standing (LuHearing *hearing, const LwField *field, const LuPiece *piece)
{
  const LuFeature *barrier = lu_ground_find_barrier (field->ground, lu_piece_centre (piece));

  if (!is_on_field (field, piece))
    lu_hearing_fault (hearing, LW_FAULT_OFF_FIELD, piece, NULL);
  else if (barrier != NULL)
    lu_hearing_fault (hearing, LW_FAULT_IN_BARRIER, piece, &(LuFault){ .other = barrier->name });
  else
    check_clearance (hearing, field, piece);
}
