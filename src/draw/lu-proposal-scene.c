#include "draw/lu-proposal-scene.h"

#include "draw/lu-field-scene.h"
#include "draw/lu-overlays.h"
#include "draw/lu-rehearsal.h"

static gboolean
has_changed (const LuPiece *piece, const LuTable *before)
{
  const LuPiece *was = lu_table_get (before, piece->id);

  return lu_piece_is_mirrored (piece)
         && (!lu_point_equal (piece->at, was->at) || piece->facing != was->facing || was->stale);
}

/* Pale, with a line to where it has gone. */
static void
add_old_place (LuScene *self, const LuPiece *piece, const LuTable *before)
{
  LuPiece was = *lu_table_get (before, piece->id);

  was.stale = TRUE;
  if (!lu_piece_is_mirrored (&was) || was.boxed)
    return;
  lu_scene_add_line (self, LU_INK_RED_TRACK + piece->side,
                     (LuVec[]){ lu_piece_centre (&was), lu_piece_centre (piece) }, 2);
  lu_scene_add_figure (self, &was);
}

static void
add_card (LuScene *self, const LuLead *lead)
{
  LuVec forward = lu_vec_from_heading (lead->find.facing);
  LuVec rear = lu_vec_step (lead->find.tip, forward, -LU_CARD_WIDTH / 2);
  LuVec corners[] = { lead->find.tip, lu_vec_step (rear, lu_vec_right (forward), 0.6),
                      lu_vec_step (rear, lu_vec_right (forward), -0.6), lead->find.tip };

  lu_scene_add_line (self, LU_INK_STRING, corners, G_N_ELEMENTS (corners));
}

static gboolean
is_missing (const LuProposal *proposal, const LuPiece *piece)
{
  LU_FOREACH (const LuCard, card, proposal->missing)
    if (card->name == lu_piece_get_card_name (piece))
      return TRUE;
  return FALSE;
}

/* Those of the moving side whose cards were not found are drawn as stale men are, in question. */
static void
add_pieces (LuScene *self, const LuProposal *proposal, const LuTable *before)
{
  g_autoptr (LuTable) table = lu_table_copy (proposal->after);

  LU_FOREACH (LuPiece, piece, table->pieces)
    piece->stale |= lu_table_is_in_play (table)
                    && lu_table_is_turn_of (table, lu_piece_master (piece))
                    && is_missing (proposal, piece) && !has_changed (piece, before);
  lu_scene_add_figures (self, table);
  lu_scene_add_tags (self, table);
}

void
lu_scene_add_proposal (LuScene *self,
                       const LuProposal *proposal,
                       const LuBattle *battle,
                       const LuLead *chosen)
{
  const LuTable *table = proposal->after;
  g_autoptr (LuRuling) ending =
      lu_table_is_in_play (table) ? lu_battle_preview (battle, table, "end", NULL) : NULL;

  if (ending != NULL)
    lu_overlay_fight_zones (self, table, ending->fights);
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (has_changed (piece, battle->table))
      add_old_place (self, piece, battle->table);
  LU_FOREACH (const LuLead, lead, proposal->leads)
    add_card (self, lead);
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (has_changed (piece, battle->table))
      lu_scene_add_halo (self, LU_INK_SUPPORT, piece);
  for (guint i = 0; chosen != NULL && i < chosen->ids->len; i++)
    if (lu_piece_is_mirrored (lu_table_get (table, g_array_index (chosen->ids, guint, i))))
      lu_scene_add_halo (self, LU_INK_SELECTED,
                         lu_table_get (table, g_array_index (chosen->ids, guint, i)));
  add_pieces (self, proposal, battle->table);

  LU_FOREACH (const LuLead, lead, proposal->leads)
    if (lead->ruling != NULL && (lead == chosen || lead->ruling->faults->len > 0))
      lu_rehearsal_show (&(LuRehearsal){ lead->order, lead->ruling }, battle, self);
}

void
lu_scene_add_lead (LuScene *self, const LuProposal *proposal, const LuLead *lead, LuVec shift)
{
  LU_FOREACH (const guint, id, lead->ids)
    {
      LuPiece piece = *lu_table_get (proposal->after, *id);

      if (!lu_piece_is_mirrored (&piece))
        continue;
      piece.at = lu_point_add (piece.at, lu_point_from_vec (shift));
      lu_scene_add_halo (self, LU_INK_SELECTED, &piece);
      lu_scene_add_figure (self, &piece);
    }
}
