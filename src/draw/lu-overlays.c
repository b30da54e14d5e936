#include "draw/lu-overlays.h"

#include "base/lu-text.h"
#include "measure/lu-crowd.h"
#include "measure/lu-reach.h"
#include "measure/lu-zone.h"

/* Inches past the field's edge to which a stray bolt is followed. */
#define STRAY 4.0

/* Inches past the target at which a prediction is written, clear of the shot. */
#define BEYOND 9.0

/* The least chance of falling that is worth showing. */
#define LIKELY 0.1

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

char *
lu_ring_dup_label (const LuRing *ring, LuUnit unit)
{
  g_autofree char *range = lu_length_format_long (ring->range, unit);

  /* Translators: a range and the chance of a hit there, as in "2 ft: 48%". */
  return g_strdup_printf (_ ("%s: %.0f%%"), range, 100 * ring->hit);
}

/* Takes @label. */
static void
add_ring (LuScene *scene, const LuTable *table, const LuPiece *gun, double range, char *label)
{
  LuVec axle = lu_piece_centre (gun);
  LuVec size = lu_country_size (table->country);
  LuVec open =
      lu_vec_unit ((LuVec){ axle.x < size.x / 2 ? 1 : -1, axle.y < size.y / 2 ? 0.1 : -0.1 });

  /* LW-1: range runs from the muzzle, which swings round the axle. The labels go out to a flank,
   * clear of the usual lines of fire. */
  double radius = range + table->figures.gun_length / 2;

  lu_scene_add_circle (scene, LU_INK_RING, axle, radius);
  lu_scene_take_label (scene, LU_INK_RING_TEXT, lu_vec_step (axle, open, radius), open, label);
}

void
lu_overlay_range_rings (LuScene *scene, const LuTable *table, const LuPiece *gun, GArray *rings)
{
  LU_FOREACH (const LuRing, ring, rings)
    add_ring (scene, table, gun, ring->range, lu_ring_dup_label (ring, table->unit));
}

void
lu_overlay_ranges (LuScene *scene, const LuTable *table, const LuPiece *gun)
{
  for (int i = 1; i <= LU_N_RINGS; i++)
    add_ring (scene, table, gun, i * LU_RING_STEP,
              lu_length_format_long (i * LU_RING_STEP, table->unit));
}

static LuVec
get_place (const LuBoltPoint *point)
{
  return (LuVec){ point->x, point->y };
}

/* How far outside the field and its margin; negative inside. */
static double
get_stray (const LuTable *table, const LuBoltPoint *point)
{
  LuVec size = lu_country_size (table->country);

  return MAX (MAX (-point->x, point->x - size.x), MAX (-point->y, point->y - size.y)) - STRAY;
}

double
lu_shot_get_duration (const LuShot *shot, const LuTable *table)
{
  for (guint i = shot->path->len; i-- > 0;)
    {
      const LuBoltPoint *point = &g_array_index (shot->path, LuBoltPoint, i);
      double inside = -get_stray (table, point);

      if (inside >= 0 && i + 1 == shot->path->len)
        return point->time;
      if (inside >= 0)
        return point->time
               + (point[1].time - point->time) * inside / (inside + get_stray (table, point + 1));
    }
  return 0;
}

void
lu_overlay_shot (LuScene *scene, const LuTable *table, const LuShot *shot, double time)
{
  const LuBoltPoint *first = &g_array_index (shot->path, LuBoltPoint, 0);
  g_autoptr (GArray) leg = lu_array_new (LuVec);
  LuVec head = get_place (first);

  time = MIN (time, lu_shot_get_duration (shot, table));
  g_array_append_val (leg, head);
  for (const LuBoltPoint *point = first; point + 1 < first + shot->path->len && point->time < time;
       point++)
    {
      gboolean last = point[1].time >= time;

      head = lu_vec_mix (get_place (point), get_place (point + 1),
                         last ? (time - point->time) / (point[1].time - point->time) : 1);
      g_array_append_val (leg, head);
      if (!last && point[1].phase == point->phase && !point[1].impact)
        continue;

      lu_scene_add_line (scene, LU_INK_FLIGHT + point->phase, &g_array_index (leg, LuVec, 0),
                         leg->len);
      g_array_append_val (g_array_set_size (leg, 0), head);
      if (!last && point[1].impact && lu_vec_distance (get_place (point), head) > 1)
        lu_scene_add_sign (scene, LU_INK_BOLT, LU_SIGN_DOT, head);
    }

  LU_FOREACH (const LuCasualty, casualty, shot->dead)
    if (casualty->time <= time || time >= lu_shot_get_duration (shot, table))
      lu_scene_add_sign (scene, LU_INK_DOOM, LU_SIGN_CROSS,
                         lu_piece_centre (lu_table_get (table, casualty->piece)));
  lu_scene_add_sign (scene, LU_INK_BOLT, LU_SIGN_DOT, head);
}

void
lu_overlay_prediction (LuScene *scene,
                       const LuTable *table,
                       const LuPiece *gun,
                       LuVec target,
                       const LuPrediction *prediction)
{
  LuVec line = lu_vec_sub (target, lu_piece_centre (gun));
  g_autofree char *range = lu_length_format_rough (
      MAX (lu_vec_length (line) - table->figures.gun_length / 2, 0), table->unit);

  double own = 0;

  LU_FOREACH (const LuPiece, man, table->pieces)
    {
      double chance = g_array_index (prediction->chances, double, man->id);

      own += man->side == gun->side ? chance : 0;
      if (chance < LIKELY)
        continue;
      lu_scene_add_halo (scene, LU_INK_DANGER, man);
      lu_scene_add_figure (scene, man);
    }

  lu_scene_take_label (
      scene, own >= LIKELY ? LU_INK_FAULT_NOTE : LU_INK_NOTE,
      lu_vec_step (target, lu_vec_unit (line), BEYOND), line,
      own >= LIKELY ? g_strdup_printf (_ ("%s: expect %.1f down, %.1f of them friends"), range,
                                       prediction->mean_down, own)
                    : g_strdup_printf (_ ("%s: expect %.1f down"), range, prediction->mean_down));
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
