#include "draw/lu-field-scene.h"

#include "base/lu-text.h"

#define MOST_TAG_CHARACTERS 24

/* Inches between the centres of men who count as standing together. */
#define GROUP_GAP 4.0

void
lu_scene_add_figures (LuScene *self, const LuTable *table)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_mirrored (piece))
      lu_scene_add_figure (self, piece);
}

void
lu_scene_add_pieces (LuScene *self, const LuTable *table)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->state == LU_STATE_DEAD && lu_point_exists (piece->at))
      lu_scene_add_sign (self, LU_INK_RED_TRACK + piece->side, LU_SIGN_CROSS,
                         lu_piece_centre (piece));
    else if (lu_piece_is_mirrored (piece) && lu_point_exists (piece->turn.from))
      lu_scene_add_line (self, LU_INK_RED_TRACK + piece->side,
                         (LuVec[]){ lu_vec_from_point (piece->turn.from), lu_piece_centre (piece) },
                         2);
  lu_scene_add_figures (self, table);
}

static gboolean
stand_together (const LuPiece *a, const LuPiece *b)
{
  return a->state == b->state && a->side == b->side
         && lu_vec_distance (lu_piece_centre (a), lu_piece_centre (b)) <= GROUP_GAP;
}

/* A body's men were put down at one time, so they follow each other in the table. */
static GArray *
gather_group (const LuTable *table, const LuPiece *first, guint8 *tagged)
{
  GArray *ids = lu_array_new (guint);

  g_array_append_val (ids, first->id);
  for (guint i = 0; i < ids->len && first->body != NULL && !lu_piece_is_gun (first); i++)
    for (guint id = first->id + 1;
         id < table->pieces->len && lu_table_get (table, id)->body == first->body; id++)
      if (!tagged[id] && lu_piece_is_mirrored (lu_table_get (table, id))
          && stand_together (lu_table_get (table, g_array_index (ids, guint, i)),
                             lu_table_get (table, id)))
        {
          tagged[id] = TRUE;
          g_array_append_val (ids, id);
        }
  return ids;
}

char *
lu_group_dup_name (const LuPiece *first, guint count)
{
  if (first->state == LU_STATE_PRISONER)
    return g_strdup_printf (ngettext ("%u prisoner", "%u prisoners", count), count);
  if (first->state == LU_STATE_FREED)
    return g_strdup_printf (ngettext ("%u unarmed", "%u unarmed", count), count);
  if (lu_piece_is_gun (first) || first->body == NULL)
    return g_strdup (first->name);
  /* Translators: a count and the name of a body, as in "18 lancers". */
  return g_strdup_printf (C_ ("tag", "%u %s"), count, first->body);
}

/* Behind the group, or before it where it stands on its back line and the scale is behind. */
static void
add_tag (LuScene *self, const LuTable *table, const LuPiece *first, GArray *ids)
{
  gboolean at_home = fabs (lu_piece_centre (first).y - lu_table_get_back_line (table, first->side))
                     < 2 * GROUP_GAP;
  LuVec away = lu_vec_scale (lu_vec_from_heading (lu_side_forward (first->side)),
                             at_home && !lu_piece_is_gun (first) ? 1 : -1);
  g_autofree char *name = lu_group_dup_name (first, ids->len);

  lu_scene_take_label_beside (self, LU_INK_RED_TAG + first->side, table, ids, away,
                              lu_text_shorten (name, MOST_TAG_CHARACTERS))
      ->ids = g_array_ref (ids);
}

GPtrArray *
lu_table_list_groups (const LuTable *table)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint8 *tagged = g_new0 (guint8, table->pieces->len + 1);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_mirrored (piece) && !tagged[piece->id])
      g_ptr_array_add (groups, gather_group (table, piece, tagged));
  return groups;
}

void
lu_scene_add_tags (LuScene *self, const LuTable *table)
{
  g_autoptr (GPtrArray) groups = lu_table_list_groups (table);

  LU_FOREACH_PTR (GArray, ids, groups)
    {
      const LuPiece *first = lu_table_get (table, g_array_index (ids, guint, 0));

      /* A label for every straggler would hide the field. */
      if (ids->len > (first->state == LU_STATE_ARMED ? 2 : 1) || lu_piece_is_gun (first))
        add_tag (self, table, first, ids);
    }
}
