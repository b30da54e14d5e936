/* Who falls, where the rules give only a number: the owner chooses. */
#include "rules/basic/lu-br.h"

static gboolean
is_exposed (const LuPiece *man, gconstpointer exposed)
{
  return lu_pieces_have ((GPtrArray *) exposed, man);
}

static double
rank_by_exposure (const LuPiece *man, gconstpointer exposed)
{
  guint index = 0;

  return g_ptr_array_find ((GPtrArray *) exposed, man, &index) ? index : G_MAXINT;
}

/* Those named as dead, then the rest, and last those who are spared, the first named last of all.
 * A man falls only if all his points are due. */
static void
take_toll (const BrToll *toll, GPtrArray *named, GPtrArray *spared, GPtrArray *dead)
{
  g_autoptr (GPtrArray) queue = br_filter (named, is_exposed, toll->exposed);
  int due = toll->due;

  LU_FOREACH_PTR (const LuPiece, man, toll->exposed)
    if (!lu_pieces_have (named, man) && !lu_pieces_have (spared, man))
      lu_pieces_add (queue, man);
  for (guint i = spared->len; i-- > 0;)
    if (is_exposed (spared->pdata[i], toll->exposed) && !lu_pieces_have (named, spared->pdata[i]))
      g_ptr_array_add (queue, spared->pdata[i]);

  LU_FOREACH_PTR (const LuPiece, man, queue)
    {
      int worth = toll->worth != NULL ? toll->worth[man->id] : 1;

      if (worth > due)
        continue;
      due -= worth;
      lu_pieces_add (dead, man);
    }
}

gboolean
br_take_tolls (BrCase *self, const BrToll *tolls, guint n_tolls, GPtrArray *dead, GError **error)
{
  g_autoptr (GPtrArray) exposed = g_ptr_array_new ();
  LuPick how = { is_exposed, rank_by_exposure, exposed };
  g_autoptr (GPtrArray) named = NULL;
  g_autoptr (GPtrArray) spared = NULL;
  guint unneeded = 0;

  for (guint i = 0; i < n_tolls; i++)
    g_ptr_array_extend (exposed, tolls[i].exposed, NULL, NULL);
  named = how.taken = lu_hearing_pick (self->hearing, self->order->dead, &how, error);
  spared = named != NULL ? lu_hearing_pick (self->hearing, self->order->spare, &how, error) : NULL;
  if (spared == NULL)
    return FALSE;

  for (guint i = 0; i < n_tolls; i++)
    {
      guint before = dead->len;

      take_toll (&tolls[i], named, spared, dead);
      self->ruling->has_choice |= dead->len > before && dead->len - before < tolls[i].exposed->len;
    }
  LU_FOREACH_PTR (const LuPiece, man, named)
    if (!is_exposed (man, exposed))
      br_fault (self, BR_FAULT_NOT_EXPOSED, man, NULL);
    else
      unneeded += !lu_pieces_have (dead, man);
  if (unneeded > 0)
    lu_hearing_note (self->hearing,
                     ngettext ("%u man who was named as dead need not fall.",
                               "%u men who were named as dead need not fall.", unneeded),
                     unneeded);
  return TRUE;
}

static gboolean
is_among (const LuPiece *man, gconstpointer marked)
{
  return ((const guint8 *) marked)[man->id];
}

/* BR-25: a gun whose two men fall is silent for this move, however near the others stand. */
void
br_kill (BrCase *self, GPtrArray *men, LuCause cause)
{
  g_autoptr (GPtrArray) silenced = g_ptr_array_new ();
  g_autofree guint8 *doomed = g_new0 (guint8, self->table->pieces->len + 1);

  LU_FOREACH_PTR (const LuPiece, man, men)
    doomed[man->id] = TRUE;
  LU_FOREACH (const LuPiece, gun, self->table->pieces)
    if (lu_piece_is_gun (gun) && lu_piece_is_on_field (gun) && !doomed[gun->id])
      {
        g_autoptr (GPtrArray) pair = br_list_pair (self->field, gun);
        g_autoptr (GPtrArray) falling = br_filter (pair, is_among, doomed);

        if (falling->len == BR_GUN_PAIR)
          lu_pieces_add (silenced, gun);
      }

  for (LuSide side = 0; side < LU_N_SIDES; side++)
    LU_FOREACH_PTR (const LuPiece, man, men)
      if (man->side == side && lu_piece_is_on_field (man))
        lu_hearing_set_state (self->hearing, man, LU_STATE_DEAD, cause);
  LU_FOREACH_PTR (const LuPiece, gun, silenced)
    br_do (self, gun, LU_DEED_SILENCED, LU_NOWHERE);
  br_field_refresh (self->field);
}

/* @parts may be NULL. Men who are only counted have no part to show. */
void
br_cast (GArray *parts, const LuPiece *piece, LuRole role)
{
  if (parts != NULL && lu_point_exists (piece->at))
    g_array_append_vals (parts, &(LuPart){ piece->id, role }, 1);
}

/* "fell" and "lose". */
gboolean
br_judge_dead (BrCase *self, GError **error)
{
  g_autoptr (GPtrArray) pieces = lu_hearing_pick (self->hearing, self->order->who,
                                                  &(LuPick){ .rank = br_rank_for_count }, error);

  if (pieces != NULL)
    br_kill (self, pieces,
             self->order->kind->type == LU_ORDER_FELL ? LU_CAUSE_SHOT : LU_CAUSE_TALLY);
  return pieces != NULL;
}
