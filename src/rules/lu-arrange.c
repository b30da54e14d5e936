#include "rules/lu-arrange.h"

#include "measure/lu-intricacy.h"
#include "orders/lu-where.h"
#include "rules/lu-common.h"

/* Inches: beyond any field. */
#define FAR_OFF 5e6

/* In a square of so many foot soldiers' places each way. Each man of a heap is measured against
 * every other. */
#define HEAP_SIDE 8
#define MOST_IN_A_HEAP 150

#define MOST_GUNS_AT_ONCE 200

/* The order's places, LU_NOWHERE where it gives none. */
typedef struct
{
  LuPoint from, to, facing, about;
  guint ranks;
  LuHeading turn;
  LuLength error;
  LuVec away; /* from the piece that "to" was measured from, or zero */
} Places;

typedef struct
{
  LuVec along, forward;
} Line;

gboolean
lu_order_has_place (const LuOrder *order)
{
  return order->at.given || order->from.given || order->to.given || order->by.given
         || order->facing.given || order->towards.given || order->turn != NULL
         || order->form != LU_NOT_GIVEN;
}

gboolean
lu_order_is_rough (const LuOrder *order)
{
  return order->within > 0 || order->towards.given || order->form != LU_NOT_GIVEN
         || order->turn != NULL;
}

LuPiece
lu_step_get_piece (const LuStep *self)
{
  LuPiece piece = *self->piece;

  piece.at = self->to;
  piece.facing = self->facing;
  return piece;
}

static gboolean
locate (LuHearing *hearing, const LuWhere *where, Places *places, LuPoint *point, GError **error)
{
  LuFix fix = { LU_NOWHERE };

  if (where->given && !lu_where_resolve (where, hearing->table, &fix, error))
    return FALSE;
  *point = fix.point;
  if (point == &places->from || point == &places->to)
    places->error = MAX (places->error, fix.error);
  if (point == &places->to && !lu_point_exists (places->from))
    places->away = fix.away;
  return TRUE;
}

gboolean
lu_hearing_find_goal (LuHearing *self, LuVec *goal, GError **error)
{
  const LuOrder *order = self->order;
  const LuWhere *where = order->towards.given ? &order->towards : &order->to;
  LuPoint point = { 0, 0 };

  if (!lu_order_has_place (order))
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("A move needs “to” and a point, or “by” and two lengths"));
  if (where->given && !lu_hearing_locate (self, where, &point, error))
    return FALSE;
  *goal = where->given ? lu_vec_from_point (point)
                       : lu_vec_scale (lu_vec_unit (lu_vec_from_point (order->by.point)), FAR_OFF);
  return TRUE;
}

static gboolean
read_places (LuHearing *hearing, Places *places, GError **error)
{
  const LuOrder *order = hearing->order;
  const LuWhere *goal = order->at.given        ? &order->at
                        : order->towards.given ? &order->towards
                                               : &order->to;

  if (order->at.given + order->to.given + order->by.given > 1)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("Give only one of “at”, “to” and “by”"));
  if (order->towards.given && (order->to.given || order->by.given))
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“towards” takes the place of “to” or “by”"));
  if (order->from.given && !order->to.given)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“from” needs a “to”"));
  if (order->about.given && order->turn == NULL)
    return LU_FAIL (error, LU_ERROR_SYNTAX, _ ("“about” needs a “turn”"));
  if (order->turn != NULL
      && (order->from.given || order->facing.given || order->form != LU_NOT_GIVEN
          || order->ranks > 1))
    return LU_FAIL (error, LU_ERROR_SYNTAX,
                    _ ("Men who “turn” keep their formation, and turn with it"));

  *places = (Places){ .ranks = MAX (order->ranks, 1) };
  return lu_read_angle (order->turn, &places->turn, error)
         && locate (hearing, &order->from, places, &places->from, error)
         && locate (hearing, goal, places, &places->to, error)
         && locate (hearing, &order->about, places, &places->about, error)
         && locate (hearing, &order->facing, places, &places->facing, error);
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
  LuVec spacing = lu_formation_get_spacing_of (&table->figures, pieces);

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
                      get_facing (places, middle, pieces->pdata[i]), places->error };

      g_array_append_val (steps, step);
    }
}

/* Men who form where they stand, on their back line, move in rather than over the edge. */
static void
keep_on_field (GArray *spots, LuVec size)
{
  LuVec under = { 0, 0 };
  LuVec over = { 0, 0 };

  LU_FOREACH (const LuPost, spot, spots)
    {
      under = (LuVec){ MIN (under.x, spot->at.x), MIN (under.y, spot->at.y) };
      over = (LuVec){ MAX (over.x, spot->at.x - size.x), MAX (over.y, spot->at.y - size.y) };
    }
  LU_FOREACH (LuPost, spot, spots)
    spot->at = lu_vec_sub (spot->at, lu_vec_add (under, over));
}

static void
form_up (const LuHearing *hearing, GPtrArray *pieces, const Places *places, GArray *steps)
{
  const LuOrder *order = hearing->order;
  LuPoint to = lu_point_exists (places->to)
                   ? places->to
                   : lu_point_add (lu_pieces_middle (pieces), order->by.point);
  LuParade parade = { order->form,
                      pieces->len,
                      MAX (order->ranks, 0),
                      lu_formation_get_spacing_of (&hearing->table->figures, pieces),
                      lu_pieces_get_forward (pieces),
                      lu_vec_from_point (lu_point_exists (places->from) ? places->from : to),
                      lu_vec_from_point (to) };
  LuVec middle = lu_vec_mix (parade.from, parade.to, 0.5);
  g_autoptr (GArray) origins = lu_array_new (LuVec);
  g_autoptr (GArray) spots = NULL;

  if (lu_point_exists (places->facing)
      && lu_vec_distance (lu_vec_from_point (places->facing), middle) > 0)
    parade.forward = lu_vec_unit (lu_vec_sub (lu_vec_from_point (places->facing), middle));
  spots = lu_formation_lay_out (&parade);
  if (!lu_point_exists (places->to))
    keep_on_field (spots, lu_country_size (hearing->table->country));
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (lu_point_exists (piece->at))
      g_array_append_vals (origins,
                           (LuVec[]){ lu_vec_from_point (
                               lu_point_exists (piece->turn.from) ? piece->turn.from : piece->at) },
                           1);
  if (origins->len == pieces->len)
    lu_formation_match (spots, &g_array_index (origins, LuVec, 0));

  for (guint i = 0; i < pieces->len; i++)
    {
      const LuPost *spot = &g_array_index (spots, LuPost, i);
      const LuPiece *piece = pieces->pdata[i];
      LuStep step = { piece, lu_point_from_vec (spot->at), spot->facing,
                      lu_point_exists (places->to) ? places->error : piece->error };

      g_array_append_val (steps, step);
    }
}

/* One piece that is sent to a point is as well placed as the point is. Otherwise they carry with
 * them whatever was wrong with their places. */
static void
keep_formation (const LuOrder *order, GPtrArray *pieces, const Places *places, GArray *steps)
{
  LuPoint middle = lu_pieces_middle (pieces);
  LuPoint shift =
      lu_point_exists (places->to) ? lu_point_sub (places->to, middle) : order->by.point;
  LuVec pivot = lu_vec_from_point (lu_point_exists (places->about) ? places->about : middle);
  gboolean anew = pieces->len == 1 && lu_point_exists (places->to) && !order->towards.given;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      LuPoint turned = places->turn == 0 ? piece->at
                                         : lu_point_from_vec (lu_vec_turn_about (
                                             lu_piece_centre (piece), pivot, places->turn));
      LuStep step = { piece, lu_point_add (turned, shift),
                      lu_heading_add (get_facing (places, lu_point_add (middle, shift), piece),
                                      places->turn),
                      MAX (places->error, anew ? 0 : piece->error) };

      g_array_append_val (steps, step);
    }
}

/* LW-1: a distance from a piece runs to the nearest outline, not to the middle. */
static void
stand_off (const LuTable *table, const Places *places, GArray *steps)
{
  LuVec point = lu_vec_from_point (places->to);
  double short_by = -HUGE_VAL;

  LU_FOREACH (const LuStep, step, steps)
    {
      LuPiece piece = lu_step_get_piece (step);
      LuOutline outline = lu_piece_outline (&piece, &table->figures);
      LuVec edge = lu_outline_nearest (&outline, lu_vec_step (outline.centre, places->away, -1e4));

      short_by = MAX (short_by, lu_vec_dot (lu_vec_sub (point, edge), places->away));
    }
  LU_FOREACH (LuStep, step, steps)
    step->to = lu_point_add (step->to, lu_point_from_vec (lu_vec_scale (places->away, short_by)));
}

static guint
hash_point (gconstpointer point)
{
  return (guint) ((const LuPoint *) point)->x * 65599 + (guint) ((const LuPoint *) point)->y;
}

static gboolean
points_equal (gconstpointer a, gconstpointer b)
{
  return lu_point_equal (*(const LuPoint *) a, *(const LuPoint *) b);
}

static gboolean
check_heaps (const LuTable *table, GArray *steps, GError **error)
{
  LuLength side = lu_length_from_inches (
      HEAP_SIDE * lu_formation_get_spacing (&table->figures, LU_KIND_INFANTRY).x);
  g_autoptr (GHashTable) heaps = g_hash_table_new_full (hash_point, points_equal, g_free, NULL);

  LU_FOREACH (const LuStep, step, steps)
    {
      LuPoint cell = { step->to.x / side, step->to.y / side };
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (heaps, &cell)) + !step->piece->boxed;

      if (count > MOST_IN_A_HEAP)
        return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                        _ ("More than %d pieces would be heaped on one another"), MOST_IN_A_HEAP);
      g_hash_table_insert (heaps, g_memdup2 (&cell, sizeof cell), GUINT_TO_POINTER (count));
    }
  return TRUE;
}

static gboolean
check_numbers (const LuHearing *hearing, GPtrArray *pieces, GError **error)
{
  const LuOrder *order = hearing->order;
  guint n_guns = 0;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    n_guns += lu_piece_is_gun (piece);
  if (n_guns > MOST_GUNS_AT_ONCE)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("One order can place at most %d guns"),
                    MOST_GUNS_AT_ONCE);
  if (order->kind->type == LU_ORDER_MOVE
      && !lu_ground_check_strings (lu_ground_get (hearing->table), pieces->len, 1, error))
    return FALSE;
  return pieces->len <= LU_MOST_AT_ONCE || order->form == LU_NOT_GIVEN || !have_places (pieces)
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                     _ ("At most %d men can change their formation in one order"), LU_MOST_AT_ONCE);
}

GArray *
lu_hearing_arrange (LuHearing *self, GPtrArray *pieces, GError **error)
{
  g_autoptr (GArray) steps = lu_array_new (LuStep);
  gboolean placed = have_places (pieces);
  Places places;

  if (!read_places (self, &places, error) || !check_numbers (self, pieces, error))
    return NULL;
  if (!placed && !lu_point_exists (places.to))
    {
      lu_set_error (error, LU_ERROR_IMPOSSIBLE,
                    _ ("Pieces that are not mirrored need a point to go to"));
      return NULL;
    }

  if (self->order->form != LU_NOT_GIVEN)
    form_up (self, pieces, &places, steps);
  else if (lu_point_exists (places.to)
           && (!placed || lu_point_exists (places.from) || places.ranks > 1))
    form_line (self->table, pieces, &places, steps);
  else
    keep_formation (self->order, pieces, &places, steps);
  if (lu_vec_length (places.away) > 0)
    stand_off (self->table, &places, steps);

  LU_FOREACH (LuStep, step, steps)
    {
      step->error = MAX (step->error, self->order->within);
      if (!lu_point_check (step->to, error))
        return NULL;
    }
  return steps->len <= MOST_IN_A_HEAP || check_heaps (self->table, steps, error)
             ? g_steal_pointer (&steps)
             : NULL;
}

void
lu_hearing_settle (LuHearing *self, GArray *steps, gboolean are_new)
{
  g_autoptr (LuCrowd) crowd = lu_crowd_new (self->table);
  g_autoptr (LuRoom) room = lu_room_new (
      self->table, crowd, self->book->get_gauge (self->table, LU_KIND_INFANTRY).clearance);
  g_autoptr (GPtrArray) crowded = g_ptr_array_new ();

  LU_FOREACH (const LuStep, step, steps)
    if (!are_new)
      lu_room_vacate (room, step->piece);
  LU_FOREACH (LuStep, step, steps)
    {
      LuPiece piece = lu_step_get_piece (step);

      if (piece.boxed || lu_room_fits (room, &piece))
        lu_room_take (room, &piece);
      else
        g_ptr_array_add (crowded, step);
    }
  LU_FOREACH_PTR (LuStep, step, crowded)
    {
      LuPiece piece = lu_step_get_piece (step);
      LuVec rear = lu_vec_step (lu_piece_centre (&piece), lu_vec_from_heading (piece.facing), -1);

      lu_room_find (room, &piece, rear, LU_SETTLING_RANGE, NULL);
      lu_room_take (room, &piece);
      step->to = piece.at;
    }
}

void
lu_hearing_place (LuHearing *self, GArray *steps, gboolean settle)
{
  if (settle)
    lu_hearing_settle (self, steps, FALSE);
  LU_FOREACH (const LuStep, step, steps)
    lu_hearing_emit (self, &(LuEvent){ LU_EVENT_PLACE, step->piece->name, .at = step->to,
                                       .facing = step->facing, .error = step->error });
}
