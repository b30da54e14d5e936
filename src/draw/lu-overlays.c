#include "draw/lu-overlays.h"

#include "base/lu-text.h"
#include "measure/lu-crowd.h"
#include "measure/lu-reach.h"
#include "measure/lu-zone.h"

/* How wide a man must be drawn to be clicked among others. */
#define CLICKABLE_PIXELS 14

void
lu_overlay_reach (LuScene *scene, const LuBook *book, const LuTable *table, const LuPiece *piece)
{
  LuStride stride = book->get_stride (table, piece);
  g_autoptr (LuReach) reach =
      lu_reach_new (lu_ground_get (table), &stride.origin, 1, stride.allowance);
  g_autoptr (GPtrArray) fans = lu_reach_dup_fans (reach);

  lu_scene_add_paths (scene, LU_MARK_AREA, LU_INK_REACH, fans);
  lu_scene_add_circle (scene, LU_INK_MOVE_CIRCLE, stride.origin, stride.allowance);
}

void
lu_overlay_body_circle (LuScene *scene, const LuBook *book, const LuTable *table, GPtrArray *pieces)
{
  LuStride body = { { 0, 0 }, HUGE_VAL };

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      LuStride own = book->get_stride (table, piece);

      body.origin = lu_vec_step (body.origin, own.origin, 1.0 / pieces->len);
      body.allowance = MIN (body.allowance, own.allowance);
    }
  lu_scene_add_circle (scene, LU_INK_MOVE_CIRCLE, body.origin, body.allowance);
}

void
lu_overlay_gun_zone (LuScene *scene, const LuBook *book, const LuTable *table, const LuPiece *gun)
{
  LuGunStatus status = book->get_gun_status (table, gun);
  LuOutline outline = lu_piece_outline (gun, &table->figures);
  g_autoptr (GArray) outlines = g_array_append_val (lu_array_new (LuOutline), outline);
  g_autoptr (GPtrArray) zone = lu_zone_dup_rings (outlines, status.zone);
  g_autoptr (GPtrArray) border = lu_zone_dup_edge (outlines, status.zone);
  g_autoptr (LuCrowd) crowd = lu_crowd_new (table);
  g_autoptr (GArray) crew = lu_crowd_find_armed (crowd, gun, status.zone, gun->side);
  g_autofree char *width = lu_length_format (status.zone, table->unit);
  LuVec rear = lu_vec_from_heading (lu_side_forward (lu_side_other (gun->side)));
  LuVec edge = lu_vec_step (lu_outline_nearest (&outline, lu_vec_step (outline.centre, rear, 100)),
                            rear, status.zone);

  if (!lu_ground_is_on_field (lu_ground_get (table), edge))
    {
      rear = lu_vec_scale (rear, -1);
      edge = lu_vec_mix (edge, outline.centre, 2);
    }
  lu_scene_add_paths (scene, LU_MARK_AREA, LU_INK_ZONE, zone);
  lu_scene_add_paths (scene, LU_MARK_LINES, LU_INK_ZONE_EDGE, border);
  LU_FOREACH (const LuNeighbour, man, crew)
    lu_scene_add_halo (scene, LU_INK_CREW, man->piece);
  lu_scene_take_label (
      scene, status.in_action ? LU_INK_RING_TEXT : LU_INK_FAULT_NOTE, edge, rear,
      g_strdup_printf (ngettext ("%d man within %s", "%d men within %s", status.men), status.men,
                       width));
}

void
lu_overlay_fight_zones (LuScene *scene, const LuTable *table, GPtrArray *fights)
{
  LU_FOREACH_PTR (const LuFight, fight, fights)
    {
      g_autoptr (GArray) outlines = lu_array_new (LuOutline);
      g_autoptr (GPtrArray) zone = NULL;

      LU_FOREACH (const LuFighter, fighter, fight->fighters)
        {
          LuOutline outline =
              lu_piece_outline (lu_table_get (table, fighter->piece), &table->figures);

          if (fighter->in_contact)
            g_array_append_val (outlines, outline);
          lu_scene_add_halo (scene, LU_INK_FIGHTER, lu_table_get (table, fighter->piece));
        }
      LU_FOREACH (const guint, id, fight->supports)
        lu_scene_add_halo (scene, LU_INK_SUPPORT, lu_table_get (table, *id));
      zone = lu_zone_dup_edge (outlines, fight->zone);
      lu_scene_add_paths (scene, LU_MARK_LINES, LU_INK_MELEE, zone);
    }
}

void
lu_overlay_fates (LuScene *scene, const LuTable *table, GPtrArray *fights)
{
  LU_FOREACH_PTR (const LuFight, fight, fights)
    LU_FOREACH (const LuFighter, fighter, fight->fighters)
      {
        LuVec at = lu_piece_centre (lu_table_get (table, fighter->piece));

        if (fighter->fate == LU_FATE_DIES)
          lu_scene_add_sign (scene, LU_INK_DOOM, LU_SIGN_CROSS, at);
        else if (fighter->fate == LU_FATE_TAKEN)
          lu_scene_add_sign (scene, LU_INK_TAKEN, LU_SIGN_RING, at);
      }
}

void
lu_overlay_sum (LuScene *scene, const LuBook *book, const LuTable *table, const LuFight *fight)
{
  g_autoptr (GArray) ids = lu_array_new (guint);

  LU_FOREACH (const LuFighter, fighter, fight->fighters)
    g_array_append_val (ids, fighter->piece);
  lu_scene_take_label_beside (scene, LU_INK_NOTE, table, ids,
                              lu_vec_from_heading (lu_side_forward (table->to_move)),
                              lu_book_explain_melee (book, &fight->sum, table));
}

void
lu_overlay_question (LuScene *scene, const LuQuestion *question)
{
  lu_scene_add_line (scene, LU_INK_FAULT, question->ends, 2);
  lu_scene_take_label (scene, LU_INK_FAULT_NOTE, question->ends[0],
                       lu_vec_sub (question->ends[0], question->ends[1]),
                       g_strdup_printf (C_ ("tag", "%s?"), question->piece))
      ->half = (LuVec){ 1, 1 };
}

void
lu_overlay_close_calls (LuScene *scene, const LuTable *table, const LuRuling *ruling)
{
  const LuQuestion *first = lu_ruling_find_question (ruling);

  LU_FOREACH (const LuQuestion, question, ruling->questions)
    {
      const LuPiece *man = question->piece != NULL ? lu_table_find (table, question->piece) : NULL;

      if (man == NULL || question->answered || !lu_piece_is_mirrored (man))
        continue;
      lu_scene_add_halo (scene, LU_INK_FAULT, man);
      if (question == first)
        lu_overlay_question (scene, question);
    }
}

gboolean
lu_view_close_in_on_men (LuView *view, const LuTable *table, GPtrArray *men)
{
  LuVec low = { HUGE_VAL, HUGE_VAL };
  LuVec high = { -HUGE_VAL, -HUGE_VAL };

  LU_FOREACH_PTR (const LuPiece, man, men)
    {
      LuVec at = lu_piece_centre (man);

      low = (LuVec){ MIN (low.x, at.x - 1), MIN (low.y, at.y - 1) };
      high = (LuVec){ MAX (high.x, at.x + 1), MAX (high.y, at.y + 1) };
    }
  if (men->len > 0)
    lu_view_close_in (view, low, high, CLICKABLE_PIXELS / table->figures.infantry_width);
  return men->len > 0;
}

gboolean
lu_view_close_in_on_fights (LuView *view, const LuTable *table, GPtrArray *fights)
{
  g_autoptr (GPtrArray) men = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuFight, fight, fights)
    LU_FOREACH (const LuFighter, fighter, fight->fighters)
      lu_pieces_add (men, lu_table_get (table, fighter->piece));
  return lu_view_close_in_on_men (view, table, men);
}

static void
add_reading (GString *text, const char *template, double inches, LuUnit unit)
{
  g_autofree char *length = lu_length_format (inches, unit);
  g_autofree char *line = lu_text_fill (template, "length", length, NULL);

  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

void
lu_overlay_ruler (LuScene *scene,
                  const LuTable *table,
                  const LuVec ends[2],
                  const LuPiece *const pieces[2])
{
  g_autoptr (GArray) path = lu_array_new (LuVec);
  gboolean between_pieces = pieces[0] != NULL && pieces[1] != NULL && pieces[0] != pieces[1];
  double string = lu_string_measure (lu_ground_get (table), ends[0], ends[1], path);
  GString *text = g_string_new (NULL);

  add_reading (text, between_pieces ? _ ("{length} between centres") : "{length}",
               lu_vec_distance (ends[0], ends[1]), table->unit);
  if (between_pieces)
    add_reading (text, _ ("{length} between outlines"),
                 MAX (lu_pieces_gap (table, pieces[0], pieces[1]), 0), table->unit);
  if (path->len > 2)
    {
      add_reading (text, _ ("{length} by the string"), string, table->unit);
      lu_scene_add_line (scene, LU_INK_MOVE_CIRCLE, &g_array_index (path, LuVec, 0), path->len);
    }

  lu_scene_add_line (scene, LU_INK_STRING, ends, 2);
  for (int i = 0; i < 2; i++)
    lu_scene_add_sign (scene, LU_INK_STRING, LU_SIGN_SIGHT, ends[i]);
  lu_scene_take_label (scene, LU_INK_NOTE, lu_vec_mix (ends[0], ends[1], 0.5),
                       lu_vec_right (lu_vec_sub (ends[1], ends[0])), g_string_free (text, FALSE));
}
