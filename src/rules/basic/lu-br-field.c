/* The measurements and lists that several clauses share. */
#include "rules/basic/lu-br.h"

/* BR-14: the share of a figure's height at which its shoulders are. */
#define SHOULDERS 0.8

static gboolean
is_reforming (const LuTable *table, const LuPiece *piece)
{
  return !lu_table_is_moving (table) && lu_piece_has_done (piece, LU_DEED_HELD_GROUND)
         && lu_point_exists (piece->melee) && piece->turn.retreat == 0;
}

/* BR-9: a winner re-forms within the circle of his melee. */
static LuVec
get_origin (const LuTable *table, const LuPiece *piece)
{
  if (is_reforming (table, piece))
    return lu_vec_from_point (piece->melee);
  return lu_vec_from_point (lu_point_exists (piece->turn.from) ? piece->turn.from : piece->at);
}

LuStride
br_get_stride (const BrField *field, const LuPiece *piece)
{
  LuStride stride = { get_origin (field->table, piece), br_get_troop (field, piece).move };

  if (is_reforming (field->table, piece))
    stride.allowance = field->numbers.infantry_move / 2;
  else if (piece->turn.retreat > 0)
    stride.allowance = lu_inches (piece->turn.retreat);
  return stride;
}

static double
get_allowance (const LuGoing *going, GArray *legs, const LuMarch *leg)
{
  return leg->step.piece->stale ? HUGE_VAL : br_get_stride (going->data, leg->step.piece).allowance;
}

BrField *
br_field_new (const LuTable *table)
{
  BrField *self = g_new (BrField, 1);

  *self = (BrField){ table, lu_ground_get (table), br_read_numbers (table), lu_crowd_new (table) };
  self->going = (LuGoing){
    table, self->ground, self->crowd,   BR_CLEARANCE, br_get_contact_gap (&self->numbers),
    FALSE, get_origin,   get_allowance, self
  };
  return self;
}

void
br_field_free (BrField *self)
{
  lu_crowd_free (self->crowd);
  g_free (self->engaged);
  g_free (self);
}

void
br_field_refresh (BrField *self)
{
  lu_crowd_free (self->crowd);
  g_clear_pointer (&self->engaged, g_free);
  self->going.crowd = self->crowd = lu_crowd_new (self->table);
  self->going.ground = self->ground = lu_ground_get (self->table);
}

/* A gun is as tall as the men who lay it. */
static double
get_height (const BrField *field, const LuPiece *piece)
{
  const LuFigures *figures = &field->table->figures;

  return br_is_mounted (piece) ? figures->cavalry_height : figures->infantry_height;
}

gboolean
br_can_see_point (const BrField *field, const LuPiece *piece, LuVec to, double height)
{
  return lu_ground_can_see (
      field->ground, (LuEye){ lu_piece_centre (piece), SHOULDERS * get_height (field, piece) },
      (LuEye){ to, SHOULDERS * height }, field->numbers.wood_depth);
}

gboolean
br_can_see (const BrField *field, const LuPiece *piece, const LuPiece *target)
{
  return br_can_see_point (field, piece, lu_piece_centre (target), get_height (field, target));
}

GPtrArray *
br_list_unit (const LuTable *table, const char *unit)
{
  GPtrArray *men = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, man, table->pieces)
    if (lu_piece_get_group (man) == unit && lu_piece_is_armed_man (man))
      lu_pieces_add (men, man);
  return men;
}

GPtrArray *
br_list_units (const LuTable *table, LuSuitsFunc suits, gconstpointer data)
{
  GPtrArray *units = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) by_name = g_hash_table_new (NULL, NULL);

  LU_FOREACH (const LuPiece, man, table->pieces)
    if (!lu_piece_is_gun (man) && suits (man, data))
      {
        GPtrArray *men = g_hash_table_lookup (by_name, lu_piece_get_group (man));

        if (men == NULL)
          {
            men = g_ptr_array_new ();
            g_ptr_array_add (units, men);
            g_hash_table_insert (by_name, (gpointer) lu_piece_get_group (man), men);
          }
        lu_pieces_add (men, man);
      }
  return units;
}

GPtrArray *
br_filter (GPtrArray *pieces, LuSuitsFunc suits, gconstpointer data)
{
  GPtrArray *kept = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (suits (piece, data))
      lu_pieces_add (kept, piece);
  return kept;
}

gboolean
br_is_known (const LuPiece *piece, gconstpointer unused)
{
  return lu_point_exists (piece->at) && !piece->stale;
}

LuPoint
br_find_middle (GPtrArray *pieces)
{
  g_autoptr (GPtrArray) known = br_filter (pieces, br_is_known, NULL);

  return known->len > 0 ? lu_pieces_middle (known) : LU_NOWHERE;
}

double
br_rank_for_count (const LuPiece *man, gconstpointer unused)
{
  return 2 * lu_piece_has_done (man, LU_DEED_FOUGHT) + (man->serves != NULL);
}
