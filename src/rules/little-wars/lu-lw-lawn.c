/* The long moves and the boxes of a large field (LW-36). A box is a body whose pieces are packed
 * in a block and marked as boxed, so that when it is opened they already stand where it was. */
#include "rules/little-wars/lu-lw.h"
#include "rules/lu-common.h"

typedef struct
{
  LuVec low, high;
} Bounds;

#define NO_BOUNDS ((Bounds){ { HUGE_VAL, HUGE_VAL }, { -HUGE_VAL, -HUGE_VAL } })

static void
widen (Bounds *bounds, LuVec point)
{
  bounds->low = (LuVec){ MIN (bounds->low.x, point.x), MIN (bounds->low.y, point.y) };
  bounds->high = (LuVec){ MAX (bounds->high.x, point.x), MAX (bounds->high.y, point.y) };
}

static double
get_distance (const Bounds *bounds, LuVec point)
{
  return hypot (MAX (MAX (bounds->low.x - point.x, point.x - bounds->high.x), 0),
                MAX (MAX (bounds->low.y - point.y, point.y - bounds->high.y), 0));
}

/* The first of @pieces within @distance of @piece (LW-1), or NULL. @bounds holds their centres. */
static const LuPiece *
find_within (const LuTable *table,
             GArray *pieces,
             const Bounds *bounds,
             const LuPiece *piece,
             double distance)
{
  double reach = distance + 2 * lu_figures_extent (&table->figures, LU_KIND_GUN)
                 + 2 * lu_figures_extent (&table->figures, LU_KIND_CAVALRY);

  if (get_distance (bounds, lu_piece_centre (piece)) > reach)
    return NULL;
  LU_FOREACH (const LuPiece, other, pieces)
    if (lu_vec_distance (lu_piece_centre (other), lu_piece_centre (piece)) <= reach
        && lu_within (lu_pieces_gap (table, piece, other), distance))
      return other;
  return NULL;
}

static LuPiece
get_at_start (const LuPiece *piece)
{
  LuPiece began = *piece;

  if (lu_point_exists (piece->turn.from))
    {
      began.at = piece->turn.from;
      began.facing = piece->turn.from_facing;
    }
  return began;
}

static gboolean
is_in_army (const LuPiece *piece, LuSide side)
{
  return piece->side == side && piece->state == LU_STATE_ARMED && lu_piece_is_mirrored (piece);
}

/* As they stood when the move began, so that a move has one length throughout. */
gboolean
lw_are_armies_apart (const LuTable *table, double distance)
{
  g_autoptr (GArray) blues = lu_array_new (LuPiece);
  Bounds bounds = NO_BOUNDS;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (is_in_army (piece, LU_SIDE_BLUE))
      {
        LuPiece began = get_at_start (piece);

        widen (&bounds, lu_piece_centre (&began));
        g_array_append_val (blues, began);
      }
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (is_in_army (piece, LU_SIDE_RED)
        && find_within (table, blues, &bounds, (LuPiece[]){ get_at_start (piece) }, distance)
               != NULL)
      return FALSE;
  return TRUE;
}

static gboolean
is_in_box_of (const LuPiece *piece, const LuPiece *other)
{
  return piece->boxed && piece->body == other->body && lu_piece_is_on_field (piece);
}

/* The pace of the slowest; a gun has that of horse if there is nothing slower in with it. */
double
lw_get_box_allowance (const LwField *field, const LuPiece *piece)
{
  int counts[LU_N_KINDS] = { 0 };
  double pace = HUGE_VAL;

  LU_FOREACH (const LuPiece, other, field->table->pieces)
    counts[other->kind] += is_in_box_of (other, piece);
  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    if (counts[kind] > 0)
      pace = MIN (pace, kind == LU_KIND_GUN
                                && counts[LU_KIND_CAVALRY] >= counts[kind] * field->numbers.gun_crew
                            ? field->numbers.horse_gun_move
                            : lw_get_allowance (&field->numbers, kind));
  return pace;
}

/* Whoever names one piece in a box means them all. */
void
lw_fill_boxes (const LuTable *table, GPtrArray *pieces)
{
  g_autoptr (GHashTable) boxes = g_hash_table_new (NULL, NULL);
  g_autofree guint8 *named = g_new0 (guint8, table->pieces->len + 1);

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      named[piece->id] = TRUE;
      if (piece->boxed)
        g_hash_table_add (boxes, (gpointer) piece->body);
    }
  if (g_hash_table_size (boxes) == 0)
    return;
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (!named[piece->id] && piece->boxed && lu_piece_is_mirrored (piece)
        && g_hash_table_contains (boxes, piece->body))
      lu_pieces_add (pieces, piece);
}

/* An enemy within @distance of @pieces, or within @box_distance if he is boxed himself; or NULL. */
static const LuPiece *
find_enemy (const LuTable *table, GPtrArray *pieces, double distance, double box_distance)
{
  g_autoptr (GArray) own = lu_array_new (LuPiece);
  LuSide enemy = lu_side_other (((const LuPiece *) pieces->pdata[0])->side);
  Bounds bounds = NO_BOUNDS;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (lu_piece_is_fresh (piece))
      {
        widen (&bounds, lu_piece_centre (piece));
        g_array_append_vals (own, piece, 1);
      }
  LU_FOREACH (const LuPiece, other, table->pieces)
    if (is_in_army (other, enemy) && !other->stale && !lu_piece_is_gun (other)
        && find_within (table, own, &bounds, other, other->boxed ? box_distance : distance) != NULL)
      return other;
  return NULL;
}

static void
set_boxed (LuHearing *hearing, GPtrArray *pieces, gboolean boxed)
{
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    lu_hearing_emit (hearing, &(LuEvent){ LU_EVENT_BOX, piece->name, .yes = boxed });
}

/* Any armed enemy who is not in a box is a scout. Boxes without scouts blunder into each other at a
 * horseman's move. */
void
lw_disclose (LuHearing *hearing, const LwField *field)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) opened = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, field->table->pieces)
    if (piece->boxed && lu_piece_is_mirrored (piece)
        && g_hash_table_add (seen, (gpointer) piece->body))
      {
        g_autoptr (GPtrArray) box = g_ptr_array_new ();

        lu_pieces_add (box, piece);
        lw_fill_boxes (field->table, box);
        if (find_enemy (field->table, box, field->numbers.disclosure,
                        lw_read_numbers (field->table).cavalry_move)
            != NULL)
          g_ptr_array_extend (opened, box, NULL, NULL);
      }
  set_boxed (hearing, opened, FALSE);
}

/* Arm behind arm, on one front that makes the whole about square. */
static GArray *
pack (const LuHearing *hearing, GPtrArray *pieces, LuVec middle)
{
  const LuFigures *figures = &hearing->table->figures;
  LuHeading facing = lu_side_forward (((const LuPiece *) pieces->pdata[0])->side);
  LuVec forward = lu_vec_from_heading (facing);
  g_autoptr (GArray) offsets = lu_array_new (LuVec);
  GArray *steps = lu_array_new (LuStep);
  LuVec next = { 0, 0 };
  double area = 0;
  double depth = 0;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    area += lu_formation_get_spacing (figures, piece->kind).x
            * lu_formation_get_spacing (figures, piece->kind).y;
  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    LU_FOREACH_PTR (const LuPiece, piece, pieces)
      if (piece->kind == kind)
        {
          LuVec room = lu_formation_get_spacing (figures, kind);

          if (next.x > 0 && next.x + room.x > sqrt (area))
            next = (LuVec){ 0, depth };
          g_array_append_vals (offsets, (LuVec[]){ lu_vec_step (next, room, 0.5) }, 1);
          g_array_append_vals (
              steps, &(LuStep){ piece, .facing = facing, .error = MAX (hearing->order->within, 0) },
              1);
          depth = MAX (depth, next.y + room.y);
          next.x += room.x;
        }

  for (guint i = 0; i < steps->len; i++)
    {
      LuVec offset = g_array_index (offsets, LuVec, i);

      g_array_index (steps, LuStep, i).to =
          lu_point_from_vec (lu_vec_step (lu_vec_step (middle, forward, depth / 2 - offset.y),
                                          lu_vec_right (forward), offset.x - sqrt (area) / 2));
    }
  return steps;
}

static gboolean
is_armed (const LuPiece *piece, gconstpointer data)
{
  return piece->state == LU_STATE_ARMED;
}

static gboolean
find_middle (LuHearing *hearing, GPtrArray *pieces, LuPoint *middle, GError **error)
{
  if (hearing->order->at.given)
    return lu_hearing_locate (hearing, &hearing->order->at, middle, error);
  if (!lu_pieces_require (pieces, lu_suits_mirrored, NULL,
                          _ ("“{piece}” is not mirrored, so the box needs “at” and a point"),
                          error))
    return FALSE;
  *middle = lu_pieces_middle (pieces);
  return TRUE;
}

gboolean
lw_judge_box (LuHearing *hearing, GError **error)
{
  g_autoptr (GPtrArray) pieces =
      lu_hearing_pick (hearing, hearing->order->who, &(LuPick){ is_armed }, error);
  g_autoptr (GPtrArray) members = lu_table_list_body (hearing->table, hearing->order->name);
  g_autoptr (GArray) steps = NULL;
  double boxing = lw_read_numbers (hearing->table).boxing;
  const LuPiece *enemy;
  LuPoint middle;

  if (pieces == NULL || !lu_pieces_require_unboxed (pieces, error)
      || !lu_pieces_require_unboxed (members, error)
      || !lu_pieces_require (pieces, is_armed, NULL,
                             _ ("“{piece}” is not armed, and cannot be boxed"), error)
      || !find_middle (hearing, pieces, &middle, error)
      || !lu_hearing_embody (hearing, pieces, error))
    return FALSE;

  steps = pack (hearing, pieces, lu_vec_from_point (middle));
  LU_FOREACH (const LuStep, step, steps)
    if (!lu_point_check (step->to, error))
      return FALSE;
  lu_hearing_place (hearing, steps, FALSE);
  set_boxed (hearing, pieces, TRUE);

  enemy = find_enemy (hearing->table, pieces, boxing, boxing);
  if (enemy != NULL)
    lu_hearing_fault (hearing, LW_FAULT_ENEMY_NEAR, NULL,
                      &(LuFault){ .other = enemy->name, .limit = lu_length_from_inches (boxing) });
  return TRUE;
}

static gboolean
is_boxed (const LuPiece *piece, gconstpointer data)
{
  return piece->boxed;
}

gboolean
lw_judge_unbox (LuHearing *hearing, GError **error)
{
  g_autoptr (GPtrArray) pieces =
      lu_hearing_pick (hearing, hearing->order->who, &(LuPick){ is_boxed }, error);

  if (pieces == NULL
      || !lu_pieces_require (pieces, is_boxed, NULL, _ ("“{piece}” is not in a box"), error))
    return FALSE;
  lw_fill_boxes (hearing->table, pieces);
  set_boxed (hearing, pieces, FALSE);
  return TRUE;
}
