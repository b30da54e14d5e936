#include "lu-sparring.h"

#include "lu-trial.h"
#include "measure/lu-crowd.h"
#include "measure/lu-groups.h"
#include "orders/lu-phrase.h"

/* The plain player leaves this many by each gun, and takes any shot that is this likely to tell. */
#define GUNNERS 6
#define FAIR_CHANCE 0.2
#define SIGHTING_SHOTS 20

/* Frees @order. A refused order changes nothing. */
static gboolean
attempt (LuBattle *battle, GString *order)
{
  g_autofree char *text = g_string_free (order, FALSE);
  g_autoptr (LuOutcome) outcome =
      lu_battle_give (battle, text, LU_MODE_STRICT, LU_TRIAL_TIME, NULL);

  return outcome != NULL && !outcome->refused;
}

/* No piece outlives an order, so lists that must last through one are of ids. */
static GString *
begin_order (const LuBattle *battle, const char *verb, const guint *ids, guint count)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  GString *order = g_string_new (verb);

  for (guint i = 0; i < count; i++)
    lu_pieces_add (pieces, lu_table_get (battle->table, ids[i]));
  lu_phrase_add_who (order, battle->table, pieces);
  return order;
}

static gboolean
send_towards (LuBattle *battle, const guint *ids, guint count, LuVec point)
{
  GString *order = begin_order (battle, "move", ids, count);

  lu_phrase_add_word (order, "towards");
  lu_phrase_add_point (order, battle->table, point);
  return attempt (battle, order);
}

static gboolean
charge (LuBattle *battle, GArray *ids, const LuPiece *target)
{
  GString *order = begin_order (battle, "charge", (guint *) ids->data, ids->len);

  lu_phrase_add_word (order, "against");
  lu_phrase_add_name (order, target->name);
  return attempt (battle, order);
}

static gboolean
fire (LuBattle *battle, guint gun, const LuPiece *target)
{
  GString *order = begin_order (battle, "fire", &gun, 1);

  lu_phrase_add_word (order, "at");
  lu_phrase_add_point (order, battle->table, lu_piece_centre (target));
  return attempt (battle, order);
}

static gboolean
is_own_gun (const LuTable *table, guint id)
{
  const LuPiece *gun = lu_table_get (table, id);

  return lu_piece_is_gun (gun) && lu_piece_is_mirrored (gun) && gun->side == table->to_move;
}

static gboolean
may_fire (const LuBattle *battle, guint gun)
{
  return battle->book->get_gun_status (battle->table, lu_table_get (battle->table, gun)).may_fire;
}

/* The nearest to @from first. */
static GPtrArray *
list_enemies (const LuTable *table, LuVec from, gboolean with_guns)
{
  GPtrArray *enemies = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->side != table->to_move && piece->state == LU_STATE_ARMED
        && lu_piece_is_mirrored (piece) && (with_guns || !lu_piece_is_gun (piece)))
      lu_pieces_add (enemies, piece);
  lu_pieces_sort (enemies, lu_rank_by_distance, &from);
  return enemies;
}

static const LuPiece *
draw_enemy (const LuTable *table, LuDice *dice)
{
  g_autoptr (GPtrArray) enemies = list_enemies (table, (LuVec){ 0, 0 }, FALSE);

  return enemies->len > 0 ? enemies->pdata[lu_dice_roll (dice, (int) enemies->len) - 1] : NULL;
}

static LuVec
draw_point (const LuTable *table, LuDice *dice)
{
  LuVec size = lu_country_size (table->country);

  size.x *= lu_dice_uniform (dice);
  size.y *= lu_dice_uniform (dice);
  return size;
}

static void
work_gun_at_random (LuBattle *battle, guint gun, LuDice *dice)
{
  int choice = lu_dice_roll (dice, 3);
  const LuPiece *target;

  if (choice == 1)
    send_towards (battle, &gun, 1, draw_point (battle->table, dice));
  while (choice == 2 && may_fire (battle, gun)
         && (target = draw_enemy (battle->table, dice)) != NULL)
    g_assert_true (fire (battle, gun, target));
}

static const LuPiece *
get_leader (const LuTable *table, GArray *ids)
{
  const LuPiece *first = ids->len > 0 ? lu_table_get (table, g_array_index (ids, guint, 0)) : NULL;

  return first != NULL && !lu_piece_is_gun (first) && lu_piece_master (first) == table->to_move
             ? first
             : NULL;
}

void
lu_spar_at_random (LuBattle *battle, LuDice *dice)
{
  g_autoptr (GPtrArray) groups = NULL;

  for (guint id = 0; id < battle->table->pieces->len; id++)
    if (is_own_gun (battle->table, id))
      work_gun_at_random (battle, id, dice);
  groups = lu_table_list_groups (battle->table);
  LU_FOREACH_PTR (GArray, ids, groups)
    if (get_leader (battle->table, ids) != NULL)
      {
        const LuPiece *target = draw_enemy (battle->table, dice);
        int choice = lu_dice_roll (dice, 3);

        if (choice == 1 || (choice == 2 && target != NULL && !charge (battle, ids, target)))
          send_towards (battle, (guint *) ids->data, ids->len, draw_point (battle->table, dice));
      }
  lu_trial_play (battle, "end");
}

static const LuPiece *
find_mark (const LuBattle *battle, const LuPiece *gun)
{
  g_autoptr (GPtrArray) enemies = list_enemies (battle->table, lu_piece_centre (gun), FALSE);
  g_autoptr (LuGunnery) gunnery = lu_book_lay_gun (battle->book, battle->table, gun);

  LU_FOREACH_PTR (const LuPiece, enemy, enemies)
    {
      g_autoptr (LuPrediction) prediction =
          lu_gunnery_predict (gunnery, lu_piece_centre (enemy), SIGHTING_SHOTS, 1);
      double gain = 0;

      LU_FOREACH (const LuPiece, man, battle->table->pieces)
        gain += g_array_index (prediction->chances, double, man->id)
                * (man->side == gun->side ? -1 : 1);
      if (gain >= FAIR_CHANCE)
        return enemy;
    }
  return NULL;
}

static void
keep_gunners (const LuTable *table, const LuPiece *gun, double zone, gboolean *kept)
{
  g_autoptr (LuCrowd) crowd = lu_crowd_new (table);
  g_autoptr (GArray) near = lu_crowd_find_armed (crowd, gun, zone, gun->side);

  for (guint i = 0; i < MIN (near->len, GUNNERS); i++)
    kept[g_array_index (near, LuNeighbour, i).piece->id] = TRUE;
}

static void
work_gun_plainly (LuBattle *battle, guint gun, gboolean *kept)
{
  LuVec at = lu_piece_centre (lu_table_get (battle->table, gun));
  g_autoptr (GPtrArray) enemies = NULL;
  const LuPiece *mark;

  while (may_fire (battle, gun)
         && (mark = find_mark (battle, lu_table_get (battle->table, gun))) != NULL)
    g_assert_true (fire (battle, gun, mark));
  enemies = list_enemies (battle->table, at, FALSE);
  if (enemies->len > 0)
    send_towards (battle, &gun, 1, lu_piece_centre (enemies->pdata[0]));
  keep_gunners (battle->table, lu_table_get (battle->table, gun),
                battle->book->get_gauge (battle->table, LU_KIND_GUN).zone, kept);
}

static void
advance (LuBattle *battle, GArray *ids, const LuPiece *leader)
{
  LuVec at = lu_piece_centre (leader);
  g_autoptr (GPtrArray) enemies = list_enemies (battle->table, at, ids->len >= 4);
  const LuPiece *nearest = enemies->len > 0 ? enemies->pdata[0] : NULL;

  if (leader->state == LU_STATE_PRISONER)
    attempt (battle, begin_order (battle, "rear", (guint *) ids->data, ids->len));
  else if (leader->state == LU_STATE_FREED)
    send_towards (battle, (guint *) ids->data, ids->len,
                  (LuVec){ at.x, lu_table_get_back_line (battle->table, leader->side) });
  else if (nearest != NULL && !charge (battle, ids, nearest))
    send_towards (battle, (guint *) ids->data, ids->len, lu_piece_centre (nearest));
}

/* Those in @state who are not @kept and have not moved. */
static void
advance_all (LuBattle *battle, const gboolean *kept, LuState state)
{
  g_autoptr (GPtrArray) groups = lu_table_list_groups (battle->table);

  LU_FOREACH_PTR (GArray, ids, groups)
    {
      const LuPiece *leader;

      for (guint i = ids->len; i-- > 0;)
        if (kept[g_array_index (ids, guint, i)]
            || lu_table_get (battle->table, g_array_index (ids, guint, i))->turn.moved)
          g_array_remove_index (ids, i);
      leader = get_leader (battle->table, ids);
      if (leader != NULL && leader->state == state)
        advance (battle, ids, leader);
    }
}

void
lu_spar_plainly (LuBattle *battle)
{
  g_autofree gboolean *kept = g_new0 (gboolean, battle->table->pieces->len);

  for (guint id = 0; id < battle->table->pieces->len; id++)
    if (is_own_gun (battle->table, id))
      work_gun_plainly (battle, id, kept);
  advance_all (battle, kept, LU_STATE_PRISONER);
  advance_all (battle, kept, LU_STATE_FREED);
  advance_all (battle, kept, LU_STATE_ARMED);
  lu_trial_play (battle, "end");
}
