#include "survey/lu-lead.h"

#include "measure/lu-groups.h"
#include "orders/lu-phrase.h"

/* A card is laid by hand, so it says nothing against the mirror within these: inches for the side
 * that is moving and for the other, and degrees. */
#define LEAST_MOVE 0.75
#define LEAST_CORRECTION 1.5
#define LEAST_TURN 12

/* Degrees. Men who have moved turn with their card, unless it is as straight as a hand lays it. */
#define STRAIGHT 3

/* Inches by which a card's tip may miss the end of a gun. */
#define GUN_ERROR 0.2

/* A group is out of reach at this many times its move, and then by these inches. */
#define STRETCH 1.25
#define SLACK 3.0

/* Steps in a ranking, each beyond any count of men or distance on a field. */
#define UNARMED 1e6
#define OUT_OF_REACH 1e8

/* Men who enter the mirror stand in ranks of at most this many. */
#define LONGEST_RANK 20

void
lu_lead_clear (LuLead *self)
{
  g_ptr_array_unref (self->toggled);
  g_array_unref (self->ids);
  g_free (self->order);
  g_clear_pointer (&self->ruling, lu_ruling_free);
}

static gboolean
may_move (const LuTable *table, const LuPiece *piece)
{
  return lu_table_is_in_play (table) && lu_table_is_turn_of (table, lu_piece_master (piece))
         && piece->turn.shots == 0;
}

/* A card may lie before its men as well as behind them, so it never turns them about. Nobody would
 * walk a line's left-hand man over to the right. */
static LuVec
choose_way (LuVec way, LuVec like)
{
  return lu_vec_dot (way, like) < 0 ? lu_vec_scale (way, -1) : way;
}

/* Where their card would have its tip, on the same side of them as one that points @like. */
static LuVec
find_rear (const LuTable *table, GPtrArray *pieces, LuVec like)
{
  LuVec forward = choose_way (lu_pieces_get_forward (pieces), like);
  LuVec right = lu_vec_right (forward);
  double rear = HUGE_VAL;
  double low = HUGE_VAL;
  double high = -HUGE_VAL;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      LuOutline outline = lu_piece_outline (piece, &table->figures);
      LuVec heel = lu_outline_nearest (&outline, lu_vec_step (outline.centre, forward, -1e4));

      rear = MIN (rear, lu_vec_dot (heel, forward));
      low = MIN (low, lu_vec_dot (outline.centre, right));
      high = MAX (high, lu_vec_dot (outline.centre, right));
    }
  return lu_vec_step (lu_vec_scale (forward, rear), right, (low + high) / 2);
}

LuLead
lu_lead_new (const LuFind *find)
{
  return (LuLead){ *find, .toggled = g_ptr_array_new (), .ids = lu_array_new (guint) };
}

LuLead
lu_lead_new_unseen (const LuTable *table, const LuPiece *piece)
{
  g_autoptr (GPtrArray) group = lu_table_list_group (table, piece);
  LuVec forward = lu_pieces_get_forward (group);
  LuLead self =
      lu_lead_new (&(LuFind){ lu_piece_get_card_name (piece), find_rear (table, group, forward),
                              lu_heading_from_vec (forward) });

  self.unseen = TRUE;
  return self;
}

void
lu_lead_drag (LuLead *self, const LuTable *after, LuVec by)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  LU_FOREACH (const guint, id, self->ids)
    if (lu_piece_is_mirrored (lu_table_get (after, *id)))
      lu_pieces_add (pieces, lu_table_get (after, *id));
  if (self->order == NULL && pieces->len > 0)
    self->shift = lu_vec_sub (find_rear (after, pieces, lu_vec_from_heading (self->find.facing)),
                              self->find.tip);
  self->shift = lu_vec_add (self->shift, by);
  self->left_out = FALSE;
}

static double
rank_group (const LuLead *self, const LuBook *book, const LuTable *table, GPtrArray *group)
{
  const LuPiece *first = group->pdata[0];
  double distance = lu_vec_distance (
      find_rear (table, group, lu_vec_from_heading (self->find.facing)), self->find.tip);
  double move = may_move (table, first) ? book->get_stride (table, first).allowance : 0;

  if (!first->stale && distance > STRETCH * move + SLACK)
    return OUT_OF_REACH + distance;
  return (first->state == LU_STATE_ARMED ? 0 : UNARMED) - group->len + distance / UNARMED;
}

GPtrArray *
lu_lead_list_group (const LuLead *self, const LuBook *book, const LuTable *table)
{
  g_autofree guint8 *seen = g_new0 (guint8, table->pieces->len + 1);
  GPtrArray *best = g_ptr_array_new ();
  double best_rank = HUGE_VAL;

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_get_card_name (piece) == self->find.name && lu_piece_is_mirrored (piece)
        && !seen[piece->id])
      {
        g_autoptr (GPtrArray) group = lu_table_list_group (table, piece);
        double rank = rank_group (self, book, table, group);

        LU_FOREACH_PTR (const LuPiece, man, group)
          seen[man->id] = TRUE;
        if (rank >= best_rank)
          continue;
        best_rank = rank;
        g_ptr_array_set_size (best, 0);
        g_ptr_array_extend (best, group, NULL, NULL);
      }
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (isinf (best_rank) && lu_piece_get_card_name (piece) == self->find.name
        && lu_piece_is_counted (piece) && piece->state == LU_STATE_ARMED)
      lu_pieces_add (best, piece);
  return best;
}

gboolean
lu_lead_measure (const LuLead *self,
                 const LuBook *book,
                 const LuTable *table,
                 LuVec from[2],
                 LuVec to[2])
{
  g_autoptr (GPtrArray) group = lu_lead_list_group (self, book, table);
  LuVec shift;

  if (group->len == 0 || !lu_piece_is_mirrored (group->pdata[0]))
    return FALSE;
  shift = lu_vec_sub (lu_lead_get_tip (self),
                      find_rear (table, group, lu_vec_from_heading (self->find.facing)));
  from[0] = (LuVec){ HUGE_VAL, HUGE_VAL };
  from[1] = (LuVec){ -HUGE_VAL, -HUGE_VAL };
  LU_FOREACH_PTR (const LuPiece, piece, group)
    {
      double extent = lu_figures_extent (&table->figures, piece->kind);
      LuVec at = lu_piece_centre (piece);

      from[0] = (LuVec){ MIN (from[0].x, at.x - extent), MIN (from[0].y, at.y - extent) };
      from[1] = (LuVec){ MAX (from[1].x, at.x + extent), MAX (from[1].y, at.y + extent) };
    }
  to[0] = lu_vec_add (from[0], shift);
  to[1] = lu_vec_add (from[1], shift);
  return TRUE;
}

/* Where the pieces are to be, and what that takes. */
typedef struct
{
  const LuLead *lead;
  const LuTable *table;
  GPtrArray *pieces;
  const LuPiece *first;
  LuVec tip, forward; /* of the card */
  LuVec facing;
} Goal;

static GString *
begin_order (const Goal *goal, const char *verb, const char *keyword, LuVec middle)
{
  GString *order = g_string_new (verb);

  lu_phrase_add_who (order, goal->table, goal->pieces);
  lu_phrase_add_word (order, keyword);
  lu_phrase_add_point (order, goal->table, middle);
  return order;
}

static void
add_facing (GString *order, const Goal *goal, LuVec middle)
{
  lu_phrase_add_word (order, "facing");
  lu_phrase_add_point (order, goal->table, lu_vec_step (middle, goal->facing, 12));
}

/* A card tells where a gun is, but of men only as much as the eye does. */
static char *
end_order (GString *order, const Goal *goal)
{
  double rough = GUN_ERROR;

  if (!goal->lead->is_gun || lu_lead_is_mended (goal->lead))
    lu_numbers_read (goal->table->numbers, lu_mirror_numbers, &rough);
  lu_phrase_add_word (order, "within");
  lu_phrase_add_length (order, goal->table, hypot (rough, goal->lead->find.error));
  return g_string_free (order, FALSE);
}

static const char *
choose_verb (const Goal *goal)
{
  return lu_piece_is_counted (goal->first)     ? "place"
         : may_move (goal->table, goal->first) ? "move"
                                               : "correct";
}

/* Whether pieces that are @distance from their goal may as well stay. Stale ones must be told that
 * they are right. */
static gboolean
may_stay (const Goal *goal, double distance, int degrees)
{
  double least = may_move (goal->table, goal->first) ? LEAST_MOVE : LEAST_CORRECTION;

  return !goal->first->stale && !lu_lead_is_mended (goal->lead)
         && (goal->lead->at_rest
             || (distance <= least + goal->lead->find.error && ABS (degrees) <= LEAST_TURN));
}

/* A gun that swings to aim has not moved, and one that moves faces as the book says. */
static char *
order_gun (const Goal *goal, GPtrArray *with)
{
  LuVec axle = lu_vec_step (goal->tip, goal->forward, goal->table->figures.gun_length / 2);
  gboolean is_counted = lu_piece_is_counted (goal->first);
  const char *verb = goal->first->stale ? "correct" : choose_verb (goal);
  GString *order;

  if (!is_counted && may_stay (goal, lu_vec_distance (axle, lu_piece_centre (goal->first)), 0))
    return NULL;
  order = begin_order (goal, verb, is_counted ? "at" : "to", axle);
  if (!g_str_equal (verb, "move"))
    add_facing (order, goal, axle);
  else if (with != NULL)
    lu_phrase_add_who (g_string_append (order, " with"), goal->table, with);
  return end_order (order, goal);
}

static char *
order_ranks (const Goal *goal, guint ranks)
{
  const LuFigures *figures = &goal->table->figures;
  double depth = (ranks - 1) * lu_formation_get_spacing_of (figures, goal->pieces).y / 2
                 + lu_figures_extent (figures, goal->first->kind);
  LuVec middle = lu_vec_step (goal->tip, goal->forward, depth);
  GString *order = begin_order (goal, choose_verb (goal),
                                lu_piece_is_counted (goal->first) ? "at" : "to", middle);

  g_string_append_printf (order, " form line ranks %u", ranks);
  add_facing (order, goal, middle);
  return end_order (order, goal);
}

static int
count_degrees (LuVec from, LuVec to)
{
  return (int) lround (atan2 (lu_vec_cross (to, from), lu_vec_dot (to, from)) * 180 / G_PI);
}

static char *
order_formation (const Goal *goal)
{
  LuVec middle = lu_vec_from_point (lu_pieces_middle (goal->pieces));
  LuVec rear = find_rear (goal->table, goal->pieces, goal->forward);
  int degrees = count_degrees (lu_pieces_get_forward (goal->pieces), goal->facing);
  GString *order;

  if (may_stay (goal, lu_vec_distance (rear, goal->tip), degrees))
    return NULL;
  degrees = ABS (degrees) > STRAIGHT ? degrees : 0;
  rear = lu_vec_turn_about (rear, middle, degrees * LU_DEGREE);
  order = begin_order (goal, choose_verb (goal), "to",
                       lu_vec_add (middle, lu_vec_sub (goal->tip, rear)));
  if (degrees != 0)
    g_string_append_printf (order, " turn %d", degrees);
  return end_order (order, goal);
}

char *
lu_lead_dup_order (const LuLead *self, const LuTable *table, GPtrArray *pieces, GPtrArray *with)
{
  Goal goal = { self,
                table,
                pieces,
                pieces->len > 0 ? pieces->pdata[0] : NULL,
                lu_lead_get_tip (self),
                lu_vec_from_heading (self->find.facing + self->turn) };

  if (goal.first == NULL || self->left_out)
    return NULL;
  goal.facing = choose_way (goal.forward, lu_pieces_get_forward (pieces));
  if (self->is_gun)
    return order_gun (&goal, with);
  if (self->ranks > 0 && !goal.first->boxed)
    return order_ranks (&goal, MIN ((guint) self->ranks, pieces->len));
  if (lu_piece_is_counted (goal.first))
    return order_ranks (&goal, (pieces->len + LONGEST_RANK - 1) / LONGEST_RANK);
  return order_formation (&goal);
}
