#include "model/lu-table.h"

#include "base/lu-text.h"

const char *const lu_result_words[] = { "red", "blue", "draw", NULL };
const char *const lu_phase_words[] = { "move",    "countermove", "initiative", "melee",
                                       "volleys", "artillery",   NULL };
const char *const lu_goal_words[] = { "whole", "left", "middle", "right", NULL };

const char *const lu_temper_words[] = { "cautious", "steady", "rash", NULL };
const char *const lu_solo_words[] = { "off", "floor", "screen", "lesson", NULL };

const LuNumberSpec lu_mirror_numbers[] = {
  { "mirror-error", LU_NUMBER_LENGTH, 0, 0.5, 0, 12, N_ ("Error of a place judged by eye") },
  { NULL },
};

/* The index of names. A table is copied for every preview, so copies share it until one adds a
 * piece. Each name is there both as given and folded, so that replay never has to fold. */
struct LuRoll
{
  gatomicrefcount users;
  GHashTable *pieces; /* name to id + 1 */
  GHashTable *bodies; /* name to the name as given */
};

static GHashTable *
copy_index (GHashTable *index)
{
  GHashTable *copy = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer key;
  gpointer value;

  if (index == NULL)
    return copy;
  g_hash_table_iter_init (&iter, index);
  while (g_hash_table_iter_next (&iter, &key, &value))
    g_hash_table_insert (copy, key, value);
  return copy;
}

static LuRoll *
roll_new (GHashTable *pieces, GHashTable *bodies)
{
  LuRoll *roll = g_new (LuRoll, 1);

  g_atomic_ref_count_init (&roll->users);
  roll->pieces = copy_index (pieces);
  roll->bodies = copy_index (bodies);
  return roll;
}

static void
roll_unref (LuRoll *roll)
{
  if (!g_atomic_ref_count_dec (&roll->users))
    return;
  g_hash_table_unref (roll->pieces);
  g_hash_table_unref (roll->bodies);
  g_free (roll);
}

static void
index_add (GHashTable *index, const char *name, gconstpointer value)
{
  g_autofree char *folded = lu_name_fold (name);

  g_hash_table_insert (index, (gpointer) name, (gpointer) value);
  g_hash_table_insert (index, (gpointer) g_intern_string (folded), (gpointer) value);
}

static gpointer
index_find (GHashTable *index, const char *name)
{
  gpointer value = g_hash_table_lookup (index, name);
  g_autofree char *folded = value == NULL ? lu_name_fold (name) : NULL;

  return value != NULL ? value : g_hash_table_lookup (index, folded);
}

LuTable *
lu_table_new (void)
{
  LuTable *self = g_new0 (LuTable, 1);

  lu_numbers_read (NULL, lu_figure_numbers, &self->figures);
  self->country = lu_country_new (144 * LU_INCH, 108 * LU_INCH);
  self->pieces = lu_array_new (LuPiece);
  self->approaches = lu_array_new (LuApproach);
  self->answers = lu_array_new (LuAnswer);
  self->reckonings = lu_array_new (LuReckoning);
  self->troops = lu_array_new (LuTroopType);
  self->deck = lu_array_new (LuChance);
  self->exercise = lu_exercise_new ();
  self->result = self->game.decision = LU_RESULT_NONE;
  self->roll = roll_new (NULL, NULL);
  return self;
}

LuTable *
lu_table_copy (const LuTable *self)
{
  LuTable *copy = g_memdup2 (self, sizeof *self);

  lu_numbers_ref (copy->numbers);
  lu_country_ref (copy->country);
  g_atomic_ref_count_inc (&copy->roll->users);
  copy->pieces = g_array_copy (self->pieces);
  copy->approaches = g_array_copy (self->approaches);
  copy->answers = g_array_copy (self->answers);
  copy->reckonings = g_array_copy (self->reckonings);
  g_array_ref (copy->troops);
  g_array_ref (copy->deck);
  lu_exercise_ref (copy->exercise);
  return copy;
}

LuTable *
lu_table_copy_empty (const LuTable *self)
{
  LuTable *copy = lu_table_copy (self);

  g_array_set_size (copy->pieces, 0);
  g_array_set_size (copy->approaches, 0);
  roll_unref (copy->roll);
  copy->roll = roll_new (NULL, NULL);
  return copy;
}

void
lu_table_free (LuTable *self)
{
  lu_numbers_unref (self->numbers);
  lu_country_unref (self->country);
  roll_unref (self->roll);
  g_array_unref (self->pieces);
  g_array_unref (self->approaches);
  g_array_unref (self->answers);
  g_array_unref (self->reckonings);
  g_array_unref (self->troops);
  g_array_unref (self->deck);
  lu_exercise_unref (self->exercise);
  g_free (self);
}

void
lu_table_share_country (LuTable *self, const LuTable *other)
{
  if (self->country == other->country || !lu_country_equal (self->country, other->country))
    return;
  lu_country_unref (self->country);
  self->country = lu_country_ref (other->country);
}

static LuRoll *
own_roll (LuTable *self)
{
  LuRoll *shared = self->roll;

  if (g_atomic_ref_count_compare (&shared->users, 1))
    return shared;
  self->roll = roll_new (shared->pieces, shared->bodies);
  roll_unref (shared);
  return self->roll;
}

void
lu_table_add_body (LuTable *self, const char *name)
{
  if (name != NULL && !g_hash_table_contains (self->roll->bodies, name))
    index_add (own_roll (self)->bodies, name, name);
}

void
lu_table_add (LuTable *self, const LuPiece *piece)
{
  LuPiece added = *piece;

  added.id = self->pieces->len;
  g_array_append_val (self->pieces, added);
  index_add (own_roll (self)->pieces, added.name, GUINT_TO_POINTER (added.id + 1));
  lu_table_add_body (self, added.body);
}

const LuPiece *
lu_table_find (const LuTable *self, const char *name)
{
  guint found = GPOINTER_TO_UINT (index_find (self->roll->pieces, name));

  return found > 0 ? lu_table_get (self, found - 1) : NULL;
}

const char *
lu_table_find_body (const LuTable *self, const char *name)
{
  return index_find (self->roll->bodies, name);
}

gboolean
lu_table_has_name (const LuTable *self, const char *name)
{
  return lu_table_find (self, name) != NULL || lu_table_find_body (self, name) != NULL;
}

GPtrArray *
lu_table_list_body (const LuTable *self, const char *body)
{
  GPtrArray *pieces = g_ptr_array_new ();
  const char *name = lu_table_find_body (self, body);

  LU_FOREACH (const LuPiece, piece, self->pieces)
    if (name != NULL && piece->body == name)
      lu_pieces_add (pieces, piece);
  return pieces;
}

const char *
lu_table_get_side_name (const LuTable *self, LuSide side)
{
  if (self->side_names[side] != NULL)
    return self->side_names[side];
  return side == LU_SIDE_RED ? _ ("Red") : _ ("Blue");
}

double
lu_table_get_back_line (const LuTable *self, LuSide side)
{
  return side == LU_SIDE_RED ? 0 : lu_inches (self->country->depth);
}

LuCensus
lu_table_count (const LuTable *self, LuSide side)
{
  LuCensus census = { 0 };

  LU_FOREACH (const LuPiece, piece, self->pieces)
    if (piece->side == side)
      census.pieces[piece->kind][piece->state]++;
  return census;
}

int
lu_census_men (const LuCensus *census, LuState state)
{
  return census->pieces[LU_KIND_INFANTRY][state] + census->pieces[LU_KIND_CAVALRY][state];
}

int
lu_census_guns (const LuCensus *census)
{
  return census->pieces[LU_KIND_GUN][LU_STATE_ARMED]
         + census->pieces[LU_KIND_GUN][LU_STATE_RETIRED];
}

int
lu_census_free (const LuCensus *census)
{
  return lu_census_men (census, LU_STATE_ARMED) + lu_census_men (census, LU_STATE_FREED);
}

int
lu_census_ever (const LuCensus *census)
{
  int count = 0;

  for (LuState state = 0; state < LU_STATE_REMOVED; state++)
    count += lu_census_men (census, state);
  return count;
}
