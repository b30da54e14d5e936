/* The order for a task, as the book proposes it or as the umpire points it. */
#include "rules/basic/lu-br.h"

#include "orders/lu-phrase.h"

/* Inches from a wall within which a click means it. */
#define NEAR_ENOUGH 1.0

static char *
dup_pair (const char *verb, const char *name, const char *keyword, const char *other)
{
  GString *order = g_string_new (verb);

  lu_phrase_add_name (order, name);
  if (keyword != NULL)
    lu_phrase_add_word (order, keyword);
  lu_phrase_add_name (order, other);
  return g_string_free (order, FALSE);
}

static const LuPiece *
get_enemy (const LuPointing *pointing, const LuPiece *of)
{
  const LuPiece *piece = pointing != NULL ? pointing->piece : NULL;

  return piece != NULL && piece->side != of->side && piece->state == LU_STATE_ARMED ? piece : NULL;
}

static const char *
propose_gun (const BrField *field, const LuPiece *gun)
{
  LU_FOREACH (const LuPiece, other, field->table->pieces)
    if (lu_piece_is_gun (other) && other->side != gun->side && br_can_batter (field, gun, other))
      return other->name;
  return NULL;
}

static const char *
find_battered (const BrField *field, const LuPiece *gun, const LuPointing *pointing)
{
  const LuPiece *enemy = get_enemy (pointing, gun);
  const char *name = NULL;
  double least = NEAR_ENOUGH;

  if (pointing == NULL)
    return propose_gun (field, gun);
  if (enemy != NULL && lu_piece_is_gun (enemy))
    return enemy->name;
  LU_FOREACH (const LuPatch, patch, field->ground->patches)
    if (lu_feature_is_work (patch->feature))
      {
        double gap =
            lu_patch_contains (patch, pointing->at)
                ? 0
                : lu_vec_distance (lu_patch_find_nearest (patch, pointing->at), pointing->at);

        name = gap < least ? patch->feature->name : name;
        least = MIN (least, gap);
      }
  return name;
}

/* Where ranges are guessed nothing is proposed, since that would tell what is in range. */
static char *
phrase_shot (const BrField *field, const LuPiece *gun, BrWay way, const LuPointing *pointing)
{
  BrShot shot = way == BR_WAY_CANISTER ? BR_SHOT_CANISTER
                : way == BR_WAY_ROUND  ? BR_SHOT_ROUND
                                       : BR_SHOT_BURST;
  const char *verbs[] = { way == BR_WAY_SIMULATED || way == BR_WAY_REAL ? "fire" : "burst",
                          "canister", "round-shot" };
  const LuPiece *enemy = get_enemy (pointing, gun);
  g_autoptr (GPtrArray) pair =
      enemy != NULL && lu_piece_is_gun (enemy) ? br_list_pair (field, enemy) : NULL;
  LuVec at = pointing != NULL ? pointing->at : (LuVec){ 0, 0 };
  GString *order;

  if (pointing == NULL && (way == BR_WAY_REAL || !br_propose_aim (field, gun, shot, NULL, &at)))
    return NULL;
  if (pair != NULL && pair->len > 0 && way <= BR_WAY_GUESS)
    return dup_pair ("burst", gun->name, "against", enemy->name);

  order = g_string_new (verbs[shot]);
  lu_phrase_add_name (order, gun->name);
  lu_phrase_add_word (order, "at");
  lu_phrase_add_point (order, field->table,
                       enemy != NULL && (way == BR_WAY_GUESS || way == BR_WAY_SIMULATED)
                           ? lu_piece_centre (enemy)
                           : at);
  return g_string_free (g_string_append (order, way == BR_WAY_REAL ? " fell none" : ""), FALSE);
}

static char *
phrase_gun (const LuTable *table, const LuPiece *gun, BrWay way, const LuPointing *pointing)
{
  g_autoptr (BrField) field = br_field_new (table);
  const char *target;

  if (!lu_piece_is_mirrored (gun) || (pointing == NULL && field->numbers.cannon == BR_CANNON_GUESS))
    return NULL;
  if (way != BR_WAY_BATTER)
    return phrase_shot (field, gun, way, pointing);
  target = find_battered (field, gun, pointing);
  return target != NULL ? dup_pair ("batter", gun->name, NULL, target) : NULL;
}

static char *
phrase_retreat (const LuTable *table, const LuPiece *first)
{
  g_autoptr (GPtrArray) men = br_list_retreating (table, first);
  GString *order = g_string_new ("retreat");

  lu_phrase_add_who (order, table, men);
  return g_string_free (order, FALSE);
}

static char *
phrase_melee (const LuTable *table, const LuPiece *man)
{
  g_autoptr (BrField) field = br_field_new (table);
  g_autoptr (GArray) enemies = man != NULL && lu_piece_is_armed_man (man)
                                   ? lu_crowd_find_armed (field->crowd, man, field->numbers.contact,
                                                          lu_side_other (man->side))
                                   : NULL;

  return enemies != NULL && (enemies->len > 0 || man->locked) ? br_dup_order ("melee", man->name)
                                                              : NULL;
}

static char *
phrase_volley (const LuPiece *man, const LuPiece *enemy)
{
  return enemy != NULL && !lu_piece_is_gun (enemy)
             ? dup_pair ("volley", lu_piece_get_group (man), "against", lu_piece_get_group (enemy))
             : NULL;
}

static gboolean
serves_with (const LuPiece *man, gconstpointer comrade)
{
  return man->serves == ((const LuPiece *) comrade)->serves;
}

/* BR-17: one body may crew guns that stand far apart, so each crew answers for itself. */
static void
add_company (GString *order, const LuTable *table, const LuPiece *man)
{
  g_autoptr (GPtrArray) body = br_list_unit (table, lu_piece_get_group (man));
  g_autoptr (GPtrArray) company = br_filter (body, serves_with, man);
  g_autoptr (GPtrArray) steady = br_filter (company, br_is_steady, NULL);

  if (company->len == body->len)
    lu_phrase_add_name (order, lu_piece_get_group (man));
  else
    lu_phrase_add_who (order, table, steady);
}

static char *
phrase_morale (const LuTable *table, const LuPiece *man, const LuPiece *enemy)
{
  GString *order;

  if (enemy == NULL)
    return NULL;
  order = g_string_new ("morale");
  add_company (order, table, man);
  lu_phrase_add_word (order, "against");
  add_company (order, table, enemy);
  return g_string_free (order, FALSE);
}

char *
br_phrase_task (const LuTable *table, const LuTask *task, guint way, const LuPointing *pointing)
{
  const LuPiece *piece = task->piece != NULL ? lu_table_find (table, task->piece) : NULL;
  const LuPiece *other = task->other != NULL ? lu_table_find (table, task->other) : NULL;

  if (piece == NULL)
    return task->kind == BR_TASK_LEAD ? g_strconcat ("lead ", lu_side_words[task->side], NULL)
                                      : g_strdup ("toss");
  switch (task->kind)
    {
    case BR_TASK_NERVE:
      return br_dup_order ("morale", lu_piece_get_group (piece));
    case BR_TASK_CREW:
      return br_dup_order ("crew", piece->name);
    case BR_TASK_RETREAT:
      return phrase_retreat (table, piece);
    case BR_TASK_MELEE:
      return phrase_melee (table, pointing != NULL ? pointing->piece : piece);
    case BR_TASK_VOLLEY:
      return phrase_volley (piece, pointing != NULL ? get_enemy (pointing, piece) : other);
    case BR_TASK_MORALE:
      return phrase_morale (table, piece, other);
    default:
      return phrase_gun (table, piece, (BrWay) (task->ways[way] - br_ways), pointing);
    }
}
