#include "measure/lu-groups.h"

#include "measure/lu-crowd.h"

static gboolean
are_fellows (const LuPiece *a, const LuPiece *b)
{
  return a->body == b->body && a->state == b->state && a->side == b->side && a->stale == b->stale
         && a->boxed == b->boxed;
}

static void
add_box (const LuTable *table, const LuPiece *first, GArray *ids, guint8 *seen)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (!seen[piece->id] && lu_piece_is_mirrored (piece) && are_fellows (first, piece))
      {
        seen[piece->id] = TRUE;
        g_array_append_val (ids, piece->id);
      }
}

static GArray *
gather (const LuTable *table, const LuCrowd *crowd, const LuPiece *first, guint8 *seen)
{
  GArray *ids = g_array_append_val (lu_array_new (guint), first->id);

  seen[first->id] = TRUE;
  if (first->boxed)
    add_box (table, first, ids, seen);
  for (guint i = 0;
       i < ids->len && first->body != NULL && !first->boxed && !lu_piece_is_gun (first); i++)
    {
      g_autoptr (GArray) near = lu_crowd_list_near (
          crowd, lu_piece_centre (lu_table_get (table, g_array_index (ids, guint, i))),
          LU_GROUP_GAP);

      LU_FOREACH (const guint, id, near)
        if (!seen[*id] && are_fellows (first, lu_table_get (table, *id)))
          {
            seen[*id] = TRUE;
            g_array_append_val (ids, *id);
          }
    }
  return ids;
}

GPtrArray *
lu_table_list_groups (const LuTable *table)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (LuCrowd) crowd = lu_crowd_new (table);
  g_autofree guint8 *seen = g_new0 (guint8, table->pieces->len + 1);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_mirrored (piece) && !seen[piece->id])
      g_ptr_array_add (groups, gather (table, crowd, piece, seen));
  return groups;
}

GPtrArray *
lu_table_list_group (const LuTable *table, const LuPiece *piece)
{
  g_autoptr (LuCrowd) crowd = lu_crowd_new (table);
  g_autofree guint8 *seen = g_new0 (guint8, table->pieces->len + 1);
  g_autoptr (GArray) ids = gather (table, crowd, piece, seen);
  GPtrArray *pieces = g_ptr_array_new ();

  LU_FOREACH (const guint, id, ids)
    lu_pieces_add (pieces, lu_table_get (table, *id));
  return pieces;
}

GPtrArray *
lu_table_list_in_box (const LuTable *table, LuVec corner, LuVec opposite)
{
  GPtrArray *pieces = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, table->pieces)
    {
      LuVec at = lu_piece_centre (piece);

      if (lu_piece_is_mirrored (piece) && (at.x - corner.x) * (at.x - opposite.x) <= 0
          && (at.y - corner.y) * (at.y - opposite.y) <= 0)
        lu_pieces_add (pieces, piece);
    }
  return pieces;
}
