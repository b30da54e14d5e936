/* What the general may know, gathered afresh for each step. */
#include "battle/lu-curtain.h"
#include "opponent/lu-op.h"

#define RULE(name, member)                                                                         \
  {                                                                                                \
    name, G_STRUCT_OFFSET (OpRules, member)                                                        \
  }

static const struct
{
  const char *name;
  glong offset;
} rules[] = {
  RULE ("gun-crew", gun_crew),
  RULE ("gun-shots", gun_shots),
  RULE ("gun-captors", gun_captors),
  RULE ("gun-zone", gun_zone),
  RULE ("melee-zone", melee_zone),
  RULE ("contact", contact),
  RULE ("clearance", clearance),
  RULE ("escort-load", escort_load),
  RULE ("support-percent", support_percent),
  RULE ("draw-below", draw_below),
  RULE ("small-battle-below", small_battle_below),
  RULE ("small-draw-below", small_draw_below),
  RULE ("blow-men", blow_men),
  RULE ("arrival-percent", arrival_percent),
  RULE ("scatter-across", scatter),
};

gboolean
op_can_read_rules (const LuBook *book)
{
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (lu_book_find_number (book, rules[i].name) == NULL)
      return FALSE;
  return TRUE;
}

static void
read_rules (OpStaff *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    G_STRUCT_MEMBER (double, &self->rules, rules[i].offset) =
        lu_numbers_get (self->table->numbers, lu_book_find_number (self->book, rules[i].name));
}

static guint
find_id (const LuTable *table, const LuTable *other, guint id)
{
  return lu_table_find (table, lu_table_get (other, id)->name)->id;
}

/* In the order of the whole table, so that a run such as "r1-r5" means the same men on both. */
static LuTable *
add_own_boxes (const LuTable *public, const LuTable *table, LuSide side)
{
  LuTable *view = lu_table_copy_empty (public);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    {
      const LuPiece *seen =
          piece->boxed && piece->side == side ? piece : lu_table_find (public, piece->name);

      if (seen != NULL)
        lu_table_add (view, seen);
    }
  LU_FOREACH (const LuApproach, approach, public->approaches)
    g_array_append_vals (view->approaches,
                         &(LuApproach){ find_id (view, public, approach->man),
                                        find_id (view, public, approach->gun), approach->heading },
                         1);
  return view;
}

/* What the players may know, and what he has packed in his own boxes. */
static void
look (OpStaff *self, const LuTable *table)
{
  g_autoptr (LuPublic) public = lu_public_new (
      table, self->side == LU_SIDE_RED ? LU_CURTAIN_SHOWS_RED : LU_CURTAIN_SHOWS_BLUE);

  self->table = add_own_boxes (public->table, table, self->side);
  self->ground = lu_ground_get (self->table);
  LU_FOREACH (const LuCrate, crate, public->crates)
    if (crate->side == self->enemy && lu_point_exists (crate->at))
      g_array_append_vals (self->crates, (LuVec[]){ lu_vec_from_point (crate->at) }, 1);
}

/* LW-36: the umpire tells both sides how long the moves are, though a closed box may be the cause.
 */
static void
read_paces (OpStaff *self, const LuTable *table)
{
  gboolean are_long = FALSE;

  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    {
      LuPiece probe = { .side = self->side, .kind = kind, .turn.from = LU_NOWHERE };
      double ordinary = self->book->get_gauge (table, kind).move;

      self->pace[kind] =
          kind == LU_KIND_GUN ? ordinary : self->book->get_stride (table, &probe).allowance;
      are_long |= self->pace[kind] > ordinary;
    }
  self->stride =
      CLAMP (self->pace[LU_KIND_INFANTRY], self->ground->size.y / 30, self->ground->size.y / 6);
  if (!are_long && self->crates->len > 0 && lu_book_find_number (self->book, "long-move") != NULL)
    lu_numbers_set (&self->table->numbers, "long-move", 1);
}

static void
muster (OpStaff *self, const LuTable *then)
{
  g_ptr_array_set_size (self->men, 0);
  g_ptr_array_set_size (self->foes, 0);
  g_ptr_array_set_size (self->guns, 0);
  g_ptr_array_set_size (self->foe_guns, 0);
  LU_FOREACH (const LuPiece, piece, self->table->pieces)
    {
      const LuPiece *later = lu_table_get (then, piece->id);
      gboolean is_own = piece->side == self->side;

      if (!lu_piece_is_mirrored (piece) || piece->boxed || piece->state != LU_STATE_ARMED
          || later->state != LU_STATE_ARMED || later->side != piece->side)
        continue;
      if (lu_piece_is_gun (piece))
        lu_pieces_add (is_own ? self->guns : self->foe_guns, piece);
      else
        lu_pieces_add (is_own ? self->men : self->foes, piece);
    }
}

OpStaff *
op_staff_new (const LuBattle *battle, LuSide side, LuTemper temper, const int *cancelled)
{
  const LuGameKind *game = lu_book_find_game (battle->book, battle->table->game.name);
  OpStaff *self = g_new (OpStaff, 1);

  *self = (OpStaff){ battle->book,
                     game != NULL ? game : battle->book->games,
                     side,
                     lu_side_other (side),
                     cancelled,
                     op_traits[temper],
                     .crates = lu_array_new (LuVec),
                     .men = g_ptr_array_new (),
                     .foes = g_ptr_array_new (),
                     .guns = g_ptr_array_new (),
                     .foe_guns = g_ptr_array_new (),
                     .batteries = g_ptr_array_new_with_free_func ((GDestroyNotify) lu_gunnery_free),
                     .axles = lu_array_new (LuVec) };
  look (self, battle->table);
  self->roles = g_new0 (OpRole, self->table->pieces->len + 1);
  self->posts = g_new0 (const LuPiece *, self->table->pieces->len + 1);
  read_rules (self);
  read_paces (self, battle->table);
  muster (self, self->table);
  op_adjust_traits (self);
  return self;
}

void
op_staff_free (OpStaff *self)
{
  g_clear_pointer (&self->ending, lu_ruling_free);
  lu_table_free (self->table);
  g_array_unref (self->crates);
  g_ptr_array_unref (self->men);
  g_ptr_array_unref (self->foes);
  g_ptr_array_unref (self->guns);
  g_ptr_array_unref (self->foe_guns);
  g_ptr_array_unref (self->batteries);
  g_array_unref (self->axles);
  g_free (self->roles);
  g_free (self->posts);
  g_free (self);
}

/* Men will move, and so are no cover. */
static void
lay_batteries (OpStaff *self)
{
  g_autoptr (GPtrArray) lying = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, self->table->pieces)
    if (!lu_piece_is_gun (piece))
      lu_pieces_add (lying, piece);
  LU_FOREACH_PTR (const LuPiece, gun, self->foe_guns)
    if (op_count_crew (self, self->ending->after, gun) >= self->rules.gun_crew)
      {
        g_ptr_array_add (self->batteries, lu_gunnery_new (self->table, gun, lying));
        g_array_append_vals (self->axles, (LuVec[]){ lu_piece_centre (gun) }, 1);
      }
}

/* Looks ahead to the end of the move, so that he plans for those whom its melees will leave. */
void
op_staff_foresee (OpStaff *self)
{
  g_autoptr (OpTrial) trial = op_try (self, self->table, "end");

  self->ending = trial != NULL ? g_steal_pointer (&trial->ruling) : lu_ruling_new (self->table);
  muster (self, self->ending->after);
  lay_batteries (self);
}

gboolean
op_is_cancelled (const OpStaff *self)
{
  return self->cancelled != NULL && g_atomic_int_get (self->cancelled);
}

/* LW-14 */
gboolean
op_is_in_zone (const OpStaff *self, const LuPiece *gun, const LuPiece *man)
{
  const LuFigures *figures = &self->table->figures;

  return op_distance (man, lu_piece_centre (gun))
             <= self->rules.gun_zone + figures->gun_length + figures->cavalry_length
         && lu_within (lu_pieces_gap (self->table, gun, man), self->rules.gun_zone);
}

int
op_count_crew (const OpStaff *self, const LuTable *table, const LuPiece *gun)
{
  int count = 0;

  LU_FOREACH (const LuPiece, man, table->pieces)
    count += man->side == gun->side && lu_piece_is_armed_man (man) && lu_piece_is_mirrored (man)
             && op_is_in_zone (self, gun, man);
  return count;
}

LuVec
op_get_forward (const OpStaff *self)
{
  return (LuVec){ 0, self->side == LU_SIDE_RED ? 1 : -1 };
}
