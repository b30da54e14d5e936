#include "rules/lu-arrange.h"

#include "measure/lu-formation.h"

/* The order's places, LU_NOWHERE where it gives none. */
typedef struct
{
  LuPoint from, to, facing;
  guint ranks;
} Places;

typedef struct
{
  LuVec along, forward;
} Line;

gboolean
lu_order_has_place (const LuOrder *order)
{
  return order->at.given || order->from.given || order->to.given || order->by.given
         || order->facing.given;
}

static gboolean
locate (LuHearing *hearing, const LuWhere *where, LuPoint *point, GError **error)
{
  *point = LU_NOWHERE;
  return !where->given || lu_hearing_locate (hearing, where, point, error);
}

static gboolean
read_places (LuHearing *hearing, Places *places, GError **error)
{
  const LuOrder *order = hearing->order;

  if (order->at.given + order->to.given + order->by.given > 1)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("Give only one of “at”, “to” and “by”"));
  if (order->from.given && !order->to.given)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“from” needs a “to”"));

  places->ranks = MAX (order->ranks, 1);
  return locate (hearing, &order->from, &places->from, error)
         && locate (hearing, order->at.given ? &order->at : &order->to, &places->to, error)
         && locate (hearing, &order->facing, &places->facing, error);
}

/* All face the same way, so that horsemen side by side stay clear of each other. */
static LuHeading
get_facing (const Places *places, LuPoint middle, const LuPiece *piece)
{
  if (!lu_point_exists (places->facing) || lu_point_equal (places->facing, middle))
    return piece->facing;
  return lu_heading_from_vec (lu_vec_from_point (lu_point_sub (places->facing, middle)));
}

static gboolean
have_places (GPtrArray *pieces)
{
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (!lu_point_exists (piece->at))
      return FALSE;
  return TRUE;
}

static double
rank_along (const LuPiece *piece, gconstpointer direction)
{
  return lu_vec_dot (lu_piece_centre (piece), *(const LuVec *) direction);
}

/* The foremost make the front rank, and each rank keeps its order, so that nobody goes far. */
static void
sort_into_ranks (GPtrArray *pieces, Line line, guint files)
{
  LuVec rearward = lu_vec_scale (line.forward, -1);

  lu_pieces_sort (pieces, rank_along, &rearward);
  for (guint start = 0; start < pieces->len; start += files)
    {
      g_autoptr (GPtrArray) rank = g_ptr_array_new ();

      for (guint i = start; i < MIN (start + files, pieces->len); i++)
        g_ptr_array_add (rank, pieces->pdata[i]);
      lu_pieces_sort (rank, rank_along, &line.along);
      for (guint i = 0; i < rank->len; i++)
        pieces->pdata[start + i] = rank->pdata[i];
    }
}

static void
form_line (const LuTable *table, GPtrArray *unsorted, const Places *places, GArray *steps)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_copy (unsorted, NULL, NULL);
  g_autoptr (GArray) spots = NULL;
  guint files = (pieces->len + places->ranks - 1) / places->ranks;
  LuVec to = lu_vec_from_point (places->to);
  LuVec from = lu_point_exists (places->from) ? lu_vec_from_point (places->from) : to;
  LuPoint middle = lu_point_from_vec (lu_vec_mix (from, to, 0.5));
  LuVec forward = lu_vec_from_heading (get_facing (places, middle, pieces->pdata[0]));
  LuVec spacing = { 0, 0 };

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      LuVec own = lu_formation_get_spacing (&table->figures, piece->kind);

      spacing = (LuVec){ MAX (spacing.x, own.x), MAX (spacing.y, own.y) };
    }
  if (!lu_point_exists (places->from))
    {
      from = lu_vec_step (to, lu_vec_right (forward), spacing.x * (files - 1) / -2);
      to = lu_vec_mix (from, to, 2);
    }

  if (have_places (pieces))
    sort_into_ranks (pieces, (Line){ lu_vec_sub (to, from), forward }, files);
  spots = lu_formation_line (from, to, pieces->len, places->ranks, forward, spacing.y);
  for (guint i = 0; i < pieces->len; i++)
    {
      LuStep step = { pieces->pdata[i], g_array_index (spots, LuPoint, i),
                      get_facing (places, middle, pieces->pdata[i]) };

      g_array_append_val (steps, step);
    }
}

static void
keep_formation (const LuOrder *order, GPtrArray *pieces, const Places *places, GArray *steps)
{
  LuPoint middle = lu_pieces_middle (pieces);
  LuPoint shift =
      lu_point_exists (places->to) ? lu_point_sub (places->to, middle) : order->by.point;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      LuStep step = { piece, lu_point_add (piece->at, shift),
                      get_facing (places, lu_point_add (middle, shift), piece) };

      g_array_append_val (steps, step);
    }
}

static gboolean
check_range (GArray *steps, GError **error)
{
  LU_FOREACH (const LuStep, step, steps)
    if (MAX (ABS (step->to.x), ABS (step->to.y)) > LU_LENGTH_MAX)
      return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("That place is too far off for any field"));
  return TRUE;
}

GArray *
lu_hearing_arrange (LuHearing *self, GPtrArray *pieces, GError **error)
{
  g_autoptr (GArray) steps = lu_array_new (LuStep);
  gboolean placed = have_places (pieces);
  Places places;

  if (!read_places (self, &places, error))
    return NULL;

  if (lu_point_exists (places.to) && (!placed || lu_point_exists (places.from) || places.ranks > 1))
    form_line (self->table, pieces, &places, steps);
  else if (placed)
    keep_formation (self->order, pieces, &places, steps);
  else
    {
      lu_set_error (error, LU_ERROR_IMPOSSIBLE,
                    _ ("Pieces that are not mirrored need a point to go to"));
      return NULL;
    }
  return check_range (steps, error) ? g_steal_pointer (&steps) : NULL;
}
