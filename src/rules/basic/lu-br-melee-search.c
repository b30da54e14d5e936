/* Who is in which melee (BR-8, BR-9, BR-12). */
#include "rules/basic/lu-br.h"

typedef struct
{
  const BrField *field;
  guint8 *used; /* by id: he is in a melee already */
} Search;

void
br_melee_clear (gpointer melee)
{
  g_clear_pointer (&((BrMelee *) melee)->men, g_ptr_array_unref);
}

static gboolean
is_free (const Search *search, const LuPiece *man)
{
  return lu_piece_is_armed_man (man) && lu_piece_is_fresh (man)
         && !lu_piece_has_done (man, LU_DEED_FOUGHT) && !search->used[man->id];
}

static gboolean
shares_lock (const LuPiece *man, const LuPiece *other)
{
  return other->locked && lu_piece_is_fresh (other) && lu_point_equal (man->melee, other->melee);
}

/* A drawn melee lasts only while both sides have a man in it. */
gboolean
br_is_locked (const BrField *field, const LuPiece *man)
{
  if (man->locked)
    LU_FOREACH (const LuPiece, other, field->table->pieces)
      if (other->side != man->side && shares_lock (man, other))
        return TRUE;
  return FALSE;
}

static BrMelee
gather (const Search *search, const LuPiece *man, LuVec at)
{
  g_autoptr (GArray) ids = lu_crowd_list_near (
      search->field->crowd, at, search->field->numbers.infantry_move / 2 + LU_TOLERANCE);
  BrMelee melee = { man, at, g_ptr_array_new () };

  LU_FOREACH (const guint, id, ids)
    if (is_free (search, lu_table_get (search->field->table, *id)))
      lu_pieces_add (melee.men, lu_table_get (search->field->table, *id));
  return melee;
}

static void
include (BrMelee *melee, const LuPiece *man)
{
  if (!lu_pieces_have (melee->men, man))
    lu_pieces_add (melee->men, man);
}

/* Men who come up against its edge are in it, though they stand outside the circle. */
static void
include_assailants (const Search *search, BrMelee *melee, const LuPiece *man)
{
  g_autoptr (GArray) enemies = lu_crowd_find_armed (
      search->field->crowd, man, search->field->numbers.contact, lu_side_other (man->side));

  LU_FOREACH (const LuNeighbour, enemy, enemies)
    if (is_free (search, enemy->piece) && enemy->piece->turn.moved)
      include (melee, enemy->piece);
}

static BrMelee
gather_drawn (const Search *search, const LuPiece *man)
{
  BrMelee melee = gather (search, man, lu_vec_from_point (man->melee));

  melee.waits = TRUE;
  LU_FOREACH (const LuPiece, other, search->field->table->pieces)
    if (shares_lock (man, other) && is_free (search, other))
      {
        include (&melee, other);
        include_assailants (search, &melee, other);
      }
  LU_FOREACH_PTR (const LuPiece, other, melee.men)
    melee.waits &= other->locked;
  return melee;
}

/* The melee whose point of contact is between @man and his nearest enemy. It has no men if there is
 * none. */
static BrMelee
gather_at_contact (const Search *search, const LuPiece *man)
{
  const BrField *field = search->field;
  g_autoptr (GArray) enemies =
      lu_crowd_find_armed (field->crowd, man, field->numbers.contact, lu_side_other (man->side));

  LU_FOREACH (const LuNeighbour, enemy, enemies)
    if (is_free (search, enemy->piece))
      {
        BrMelee melee = gather (search, man, enemy->between);

        include (&melee, man);
        include (&melee, enemy->piece);
        return melee;
      }
  return (BrMelee){ .men = g_ptr_array_new () };
}

/* The mover declares the point, so the one proposed is that which takes in the most men. */
static BrMelee
gather_best (const Search *search, GPtrArray *men)
{
  BrMelee best = { .men = g_ptr_array_new () };

  LU_FOREACH_PTR (const LuPiece, man, men)
    if (is_free (search, man) && br_is_locked (search->field, man))
      {
        br_melee_clear (&best);
        return gather_drawn (search, man);
      }
  LU_FOREACH_PTR (const LuPiece, man, men)
    if (is_free (search, man))
      {
        g_auto (BrMelee) other = gather_at_contact (search, man);

        if (other.men->len <= best.men->len)
          continue;
        br_melee_clear (&best);
        best = (BrMelee){ other.man, other.at, g_ptr_array_ref (other.men) };
      }
  return best;
}

GArray *
br_list_melees (const BrField *field)
{
  GArray *melees = lu_array_new_clearing (sizeof (BrMelee), br_melee_clear);
  g_autofree guint8 *used = g_new0 (guint8, field->table->pieces->len + 1);
  g_autoptr (GPtrArray) front = g_ptr_array_new ();
  Search search = { field, used };

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    if (is_free (&search, man)
        && (man->locked
            || lu_crowd_may_meet (field->crowd, man, field->numbers.contact,
                                  lu_side_other (man->side))))
      lu_pieces_add (front, man);
  for (;;)
    {
      BrMelee melee = gather_best (&search, front);

      if (melee.men->len == 0)
        {
          br_melee_clear (&melee);
          return melees;
        }
      LU_FOREACH_PTR (const LuPiece, man, melee.men)
        used[man->id] = TRUE;
      g_array_append_val (melees, melee);
    }
}

static guint8 *
mark_engaged (const BrField *field)
{
  g_autoptr (GArray) melees = br_list_melees (field);
  guint8 *engaged = g_new0 (guint8, field->table->pieces->len + 1);

  LU_FOREACH (const LuPiece, man, field->table->pieces)
    engaged[man->id] = lu_piece_has_done (man, LU_DEED_FOUGHT);
  LU_FOREACH (const BrMelee, melee, melees)
    LU_FOREACH_PTR (const LuPiece, man, melee->men)
      engaged[man->id] = TRUE;
  return engaged;
}

/* An LuSuitsFunc for BR-12: he has fought a melee in this move, or is yet to. */
gboolean
br_is_engaged (const LuPiece *man, gconstpointer field)
{
  BrField *self = (BrField *) field;

  if (self->engaged == NULL)
    self->engaged = mark_engaged (self);
  return self->engaged[man->id];
}

static gboolean
is_of_side (const LuPiece *man, gconstpointer side)
{
  return (int) man->side == GPOINTER_TO_INT (side);
}

GPtrArray *
br_list_side (GPtrArray *men, LuSide side)
{
  return br_filter (men, is_of_side, GINT_TO_POINTER (side));
}

void
br_trace_melee (GArray *traces, const BrField *field, const BrMelee *melee)
{
  g_autoptr (GPtrArray) red = br_list_side (melee->men, LU_SIDE_RED);

  if (melee->man != NULL)
    lu_traces_add_circle (traces, LU_TRACE_MELEE, melee->at, field->numbers.infantry_move / 2,
                          g_strdup_printf (_ ("%u %s against %u %s"), red->len,
                                           lu_table_get_side_name (field->table, LU_SIDE_RED),
                                           melee->men->len - red->len,
                                           lu_table_get_side_name (field->table, LU_SIDE_BLUE)));
}

/* Men of both sides are named, so they are the melee. Its point is where they are nearest. */
static BrMelee
take_as_named (BrCase *self, GPtrArray *men)
{
  BrMelee melee = { .men = g_ptr_array_ref (men) };
  double least = HUGE_VAL;
  gboolean goes_on = FALSE;

  LU_FOREACH_PTR (const LuPiece, man, men)
    if (!br_is_known (man, NULL))
      return melee;
  LU_FOREACH_PTR (const LuPiece, man, men)
    LU_FOREACH_PTR (const LuPiece, enemy, men)
      if (man->side < enemy->side && lu_pieces_gap (self->table, man, enemy) < least)
        {
          LuOutline outlines[] = { lu_piece_outline (man, &self->table->figures),
                                   lu_piece_outline (enemy, &self->table->figures) };

          least = lu_outline_gap (&outlines[0], &outlines[1], &melee.at);
          melee.man = man;
          goes_on |= man->locked && shares_lock (man, enemy);
        }
  if (melee.man != NULL && !goes_on && !lu_within (least, self->numbers->contact))
    br_fault_length (self, BR_FAULT_NO_CONTACT, melee.man, least, self->numbers->contact);
  return melee;
}

/* A man who has come up to a drawn melee stands for it, though he may touch nobody. */
static GPtrArray *
list_with_drawn (const BrField *field, GPtrArray *men)
{
  g_autoptr (GArray) melees = br_list_melees (field);
  GPtrArray *all = g_ptr_array_copy (men, NULL, NULL);

  LU_FOREACH (const BrMelee, melee, melees)
    LU_FOREACH_PTR (const LuPiece, man, melee->men)
      if (br_is_locked (field, melee->man) && lu_pieces_have (men, man))
        lu_pieces_add (all, melee->man);
  return all;
}

BrMelee
br_find_melee (BrCase *self, GPtrArray *men)
{
  g_autoptr (GPtrArray) red = br_list_side (men, LU_SIDE_RED);
  g_autofree guint8 *used = g_new0 (guint8, self->table->pieces->len + 1);
  g_autoptr (GPtrArray) all = NULL;

  if (red->len > 0 && red->len < men->len)
    return take_as_named (self, men);
  all = list_with_drawn (self->field, men);
  return gather_best (&(Search){ self->field, used }, all);
}
