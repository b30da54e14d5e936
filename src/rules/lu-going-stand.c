/* Whether a piece may stand where it is. */
#include "rules/lu-going.h"

gboolean
lu_piece_touches_back_line (const LuTable *table, const LuPiece *piece, LuSide side)
{
  LuOutline outline = lu_piece_outline (piece, &table->figures);
  double y = lu_table_get_back_line (table, side);
  LuOutline line =
      lu_outline_of_segment ((LuVec){ 0, y }, (LuVec){ lu_inches (table->country->width), y });
  gboolean over = side == LU_SIDE_RED ? outline.centre.y < y : outline.centre.y > y;

  return over || lu_within (lu_outline_gap (&outline, &line, NULL), 0);
}

/* How far a centre lies past either back line; negative on the field. */
static double
get_overhang (const LuGoing *self, LuPoint at)
{
  return MAX (-lu_inches (at.y), lu_inches (at.y) - self->ground->size.y);
}

/* A piece may overhang a back line. It may be put down behind its own (LW-6) or stood there at a
 * trail, and then need only go no farther back. */
static gboolean
is_on_field (const LuGoing *self, const LuPiece *piece)
{
  LuOutline outline = lu_piece_outline (piece, &self->table->figures);
  LuVec edge = { outline.centre.x, CLAMP (outline.centre.y, 0, self->ground->size.y) };
  gboolean is_stood_back =
      lu_piece_touches_back_line (self->table, piece, piece->side)
      && (!lu_point_exists (piece->turn.from)
          || lu_within (get_overhang (self, piece->at), get_overhang (self, piece->turn.from)));
  LuOutline line =
      lu_outline_of_segment ((LuVec){ 0, edge.y }, (LuVec){ self->ground->size.x, edge.y });

  return lu_ground_is_on_field (self->ground, edge)
         && (is_stood_back || lu_within (lu_outline_gap (&outline, &line, NULL), 0));
}

gboolean
lu_going_has_room (const LuGoing *self, const LuPiece *man, double clearance, GPtrArray *gone)
{
  LuOutline outline = lu_piece_outline (man, &self->table->figures);
  g_autoptr (GArray) near = lu_crowd_find (self->crowd, &outline, clearance, NULL);
  double gap = 0;

  LU_FOREACH (const LuNeighbour, other, near)
    if (other->piece->id != man->id && !other->piece->stale && !lu_pieces_have (gone, other->piece))
      return FALSE;
  return is_on_field (self, man) && lu_ground_find_barrier (self->ground, outline.centre) == NULL
         && lu_ground_find_solid (self->ground, &outline, clearance, &gap) == NULL;
}

static gboolean
is_clear (const LuGoing *self, const LuPiece *piece, LuFault *facts)
{
  double clearance = self->clearance;
  LuOutline outline = lu_piece_outline (piece, &self->table->figures);
  g_autoptr (GArray) near = lu_crowd_find (self->crowd, &outline, clearance, piece);
  double gap = clearance;
  const LuFeature *solid = lu_ground_find_solid (self->ground, &outline, clearance, &gap);
  const char *other = solid != NULL ? solid->name : NULL;

  LU_FOREACH (const LuNeighbour, neighbour, near)
    if (!neighbour->piece->stale && neighbour->gap < gap - 1e-9)
      {
        gap = neighbour->gap;
        other = neighbour->piece->name;
      }
  *facts = (LuFault){ .other = other,
                      .measured = lu_length_from_inches (MAX (gap, 0)),
                      .limit = lu_length_from_inches (clearance) };
  return lu_within (clearance, gap);
}

LuStanding
lu_going_check_standing (const LuGoing *self, const LuPiece *piece, LuFault *facts)
{
  const LuFeature *barrier = lu_ground_find_barrier (self->ground, lu_piece_centre (piece));

  *facts = (LuFault){ 0 };
  if (!is_on_field (self, piece))
    return LU_STANDING_OFF_FIELD;
  if (barrier == NULL)
    return is_clear (self, piece, facts) ? LU_STANDING_CLEAR : LU_STANDING_TOO_CLOSE;
  facts->other = barrier->name;
  return LU_STANDING_IN_BARRIER;
}
