#include "draw/lu-field-scene.h"

#include "base/lu-text.h"
#include "measure/lu-formation.h"

#define MOST_TAG_CHARACTERS 24

/* Square to the field, so that it tells nothing of what is inside. */
static void
add_box (LuScene *self, const LuTable *table, GPtrArray *pieces)
{
  LuVec low = { HUGE_VAL, HUGE_VAL };
  LuVec high = { -HUGE_VAL, -HUGE_VAL };

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      LuVec at = lu_piece_centre (piece);
      LuVec room = lu_formation_get_spacing (&table->figures, piece->kind);
      LuVec forward = lu_vec_from_heading (piece->facing);
      LuVec half = { (room.x * fabs (forward.y) + room.y * fabs (forward.x)) / 2,
                     (room.x * fabs (forward.x) + room.y * fabs (forward.y)) / 2 };

      low = (LuVec){ MIN (low.x, at.x - half.x), MIN (low.y, at.y - half.y) };
      high = (LuVec){ MAX (high.x, at.x + half.x), MAX (high.y, at.y + half.y) };
    }
  lu_scene_add_box (self, LU_INK_RED + ((const LuPiece *) pieces->pdata[0])->side, low, high);
}

void
lu_scene_add_some (LuScene *self, const LuTable *table, const guint8 *shown)
{
  g_autoptr (GHashTable) boxes = g_hash_table_new (NULL, NULL);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    {
      if (shown != NULL ? !shown[piece->id] : !lu_piece_is_mirrored (piece))
        continue;
      if (!piece->boxed)
        lu_scene_add_figure (self, piece);
      else if (g_hash_table_add (boxes, (gpointer) piece->body))
        {
          g_autoptr (GPtrArray) box = lu_table_list_group (table, piece);

          add_box (self, table, box);
        }
    }
}

void
lu_scene_add_figures (LuScene *self, const LuTable *table)
{
  lu_scene_add_some (self, table, NULL);
}

void
lu_scene_add_pieces (LuScene *self, const LuTable *table)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->state == LU_STATE_DEAD && lu_point_exists (piece->at))
      lu_scene_add_sign (self, LU_INK_RED_TRACK + piece->side, LU_SIGN_CROSS,
                         lu_piece_centre (piece));
    else if (lu_piece_is_mirrored (piece) && lu_point_exists (piece->turn.from) && !piece->boxed)
      lu_scene_add_line (self, LU_INK_RED_TRACK + piece->side,
                         (LuVec[]){ lu_vec_from_point (piece->turn.from), lu_piece_centre (piece) },
                         2);
  lu_scene_add_figures (self, table);
}

char *
lu_group_dup_name (const LuPiece *first, guint count)
{
  if (first->boxed)
    return g_strdup (first->body);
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
                     < 2 * LU_GROUP_GAP;
  LuVec away = lu_vec_scale (lu_vec_from_heading (lu_side_forward (first->side)),
                             at_home && !lu_piece_is_gun (first) ? 1 : -1);
  g_autofree char *name = lu_group_dup_name (first, ids->len);
  g_autofree char *brief = lu_text_shorten (name, MOST_TAG_CHARACTERS);

  lu_scene_take_label_beside (
      self, LU_INK_RED_TAG + first->side, table, ids, away,
      /* Translators: the label of men who may no longer stand where they are shown. */
      first->stale ? g_strdup_printf (C_ ("tag", "%s?"), brief) : g_strdup (brief))
      ->ids = g_array_ref (ids);
}

void
lu_scene_add_tags (LuScene *self, const LuTable *table)
{
  g_autoptr (GPtrArray) groups = lu_table_list_groups (table);

  LU_FOREACH_PTR (GArray, ids, groups)
    {
      const LuPiece *first = lu_table_get (table, g_array_index (ids, guint, 0));

      /* A label for every straggler would hide the field. */
      if (ids->len > (first->state == LU_STATE_ARMED ? 2 : 1) || lu_piece_is_gun (first)
          || first->boxed)
        add_tag (self, table, first, ids);
    }
}
