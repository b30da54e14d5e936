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

static void
add_wreck (LuScene *self, const LuPiece *gun)
{
  LuVec at = lu_piece_centre (gun);

  lu_scene_add_figure (self, gun);
  for (int hand = -1; hand <= 1; hand += 2)
    {
      LuVec arm = lu_vec_scale (lu_vec_from_heading (gun->facing + hand * 45 * LU_DEGREE),
                                self->figures.gun_length * 0.4);

      lu_scene_add_line (self, LU_INK_DOOM, (LuVec[]){ lu_vec_sub (at, arm), lu_vec_add (at, arm) },
                         2);
    }
}

void
lu_scene_add_figures (LuScene *self, const LuTable *table)
{
  LU_FOREACH (const LuPiece, gun, table->pieces)
    if (lu_piece_is_gun (gun) && gun->state == LU_STATE_DEAD && lu_point_exists (gun->at))
      add_wreck (self, gun);
  lu_scene_add_some (self, table, NULL);
}

void
lu_scene_add_pieces (LuScene *self, const LuTable *table)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->state == LU_STATE_DEAD && lu_point_exists (piece->at) && !lu_piece_is_gun (piece))
      lu_scene_add_sign (self, LU_INK_RED_TRACK + piece->side,
                         piece->side == LU_SIDE_RED ? LU_SIGN_CROSS : LU_SIGN_UPRIGHT_CROSS,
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

/* Takes @name, and adds to it what all of the group are. */
static char *
qualify (char *name, const LuTable *table, const LuPiece *first, GArray *ids)
{
  g_autoptr (GString) text = g_string_new (name);
  const char *troop = first->boxed ? NULL : first->troop;
  gboolean on_foot = !first->boxed;

  g_free (name);
  LU_FOREACH (const guint, id, ids)
    {
      troop = lu_table_get (table, *id)->troop == troop ? troop : NULL;
      on_foot &= lu_table_get (table, *id)->dismounted;
    }
  if (troop != NULL)
    {
      g_autofree char *brief = lu_text_shorten (troop, MOST_TAG_CHARACTERS);

      g_string_append_printf (text, " (%s)", brief);
    }
  /* Translators: the label of dismounted cavalry, as in "8 dragoons, on foot". */
  return on_foot ? g_strdup_printf (C_ ("tag", "%s, on foot"), text->str) : g_strdup (text->str);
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
  g_autofree char *brief = qualify (lu_text_shorten (name, MOST_TAG_CHARACTERS), table, first, ids);

  lu_scene_take_label_beside (
      self, LU_INK_RED_TAG + first->side, table, ids, away,
      /* Translators: the label of men who may no longer stand where they are shown. */
      first->stale ? g_strdup_printf (C_ ("tag", "%s?"), brief) : g_strdup (brief))
      ->ids = g_array_ref (ids);
}

/* Their gun's label does for them. */
static gboolean
are_crew (const LuTable *table, GArray *ids)
{
  LU_FOREACH (const guint, id, ids)
    {
      const LuPiece *man = lu_table_get (table, *id);
      const LuPiece *gun = man->serves != NULL ? lu_table_find (table, man->serves) : NULL;

      if (gun == NULL || !lu_piece_is_mirrored (gun) || gun->side != man->side || man->boxed)
        return FALSE;
    }
  return TRUE;
}

void
lu_scene_add_tags (LuScene *self, const LuTable *table)
{
  g_autoptr (GPtrArray) groups = lu_table_list_groups (table);

  LU_FOREACH_PTR (GArray, ids, groups)
    {
      const LuPiece *first = lu_table_get (table, g_array_index (ids, guint, 0));

      /* A label for every straggler would hide the field. */
      if ((ids->len > (first->state == LU_STATE_ARMED ? 2 : 1) && !are_crew (table, ids))
          || lu_piece_is_gun (first) || first->boxed)
        add_tag (self, table, first, ids);
    }
}
