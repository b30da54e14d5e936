#include "app/combat/lu-bout.h"

#include "app/country/lu-sketch.h"
#include "base/lu-dice.h"
#include "base/lu-text.h"
#include "measure/lu-groups.h"
#include "orders/lu-phrase.h"

#define LONGEST_GUESS 6

const LuManner *
lu_bout_get_manner (const LuBout *self)
{
  return self->way < self->task->n_ways ? self->task->ways[self->way] : NULL;
}

gboolean
lu_bout_is_choice (const LuBout *self)
{
  return self->task->piece == NULL && self->stage == LU_BOUT_READY && self->dice->len == 0;
}

char *
lu_bout_dup_order (const LuBout *self)
{
  GString *order = g_string_new (self->phrase);

  if (self->dice->len > 0)
    lu_phrase_add_word (order, "dice");
  for (const char *digit = self->dice->str; *digit != '\0'; digit++)
    g_string_append_printf (order, " %c", *digit);
  return g_string_free (order, FALSE);
}

/* Takes @complaint. */
static void
complain (LuBout *self, char *complaint)
{
  g_free (self->complaint);
  self->complaint = complaint;
}

static LuRuling *
judge (LuBout *self)
{
  g_autofree char *order = lu_bout_dup_order (self);
  g_autoptr (GError) error = NULL;
  LuRuling *ruling = lu_battle_preview (self->battle, self->battle->table, order, &error);

  complain (self, error != NULL ? g_strdup (error->message) : NULL);
  g_free (self->next_die);
  self->next_die = ruling != NULL ? g_strdup (ruling->next_die) : NULL;
  self->stage = ruling == NULL           ? LU_BOUT_UNAIMED
                : self->next_die != NULL ? LU_BOUT_THROWING
                                         : LU_BOUT_READY;
  return ruling;
}

LuBout *
lu_bout_new (const LuBattle *battle, const LuTask *task, guint way, const LuPointing *pointing)
{
  LuBout *self = g_new0 (LuBout, 1);
  const LuManner *manner;

  *self = (LuBout){ battle, task, way, .guess = g_string_new (NULL), .dice = g_string_new (NULL) };
  self->phrase = battle->book->phrase_task (battle->table, task, way, pointing);
  self->pointed = pointing != NULL;
  self->at = pointing != NULL ? pointing->at : self->at;
  manner = lu_bout_get_manner (self);
  if (self->phrase != NULL && manner != NULL && manner->guessed)
    self->stage = LU_BOUT_GUESSING;
  else if (self->phrase != NULL)
    self->ruling = judge (self);
  return self;
}

/* An array of LuPointing. A group is aimed at by its middle man. */
static GArray *
list_targets (const LuTable *table, const LuPiece *own)
{
  g_autoptr (GPtrArray) groups = lu_table_list_groups (table);
  g_autoptr (GPtrArray) enemies = g_ptr_array_new ();
  GArray *targets = lu_array_new (LuPointing);
  LuVec from = lu_piece_centre (own);

  LU_FOREACH_PTR (GArray, ids, groups)
    {
      const LuPiece *middle = lu_table_get (table, g_array_index (ids, guint, ids->len / 2));

      if (lu_piece_master (middle) != lu_piece_master (own))
        lu_pieces_add (enemies, middle);
    }
  lu_pieces_sort (enemies, lu_rank_by_distance, &from);
  LU_FOREACH_PTR (const LuPiece, enemy, enemies)
    g_array_append_vals (targets, &(LuPointing){ lu_piece_centre (enemy), enemy }, 1);
  LU_FOREACH (const LuFeature, feature, table->country->features)
    if (lu_feature_is_work (feature))
      {
        g_autoptr (LuSketch) sketch = lu_sketch_new_from_feature (feature);

        g_array_append_vals (targets, &(LuPointing){ lu_sketch_get_middle (sketch) }, 1);
      }
  return targets;
}

LuBout *
lu_bout_new_for_next_target (const LuBout *self)
{
  const LuTable *table = self->battle->table;
  const LuPiece *own = self->task->n_ways > 0 ? lu_table_find (table, self->task->piece) : NULL;
  g_autoptr (GArray) targets =
      own != NULL && lu_piece_is_mirrored (own) ? list_targets (table, own) : NULL;

  for (guint i = 0; targets != NULL && i < targets->len; i++)
    {
      guint index = (self->next_target + i) % targets->len;
      g_autoptr (LuBout) next = lu_bout_new (self->battle, self->task, self->way,
                                             &g_array_index (targets, LuPointing, index));

      next->next_target = index + 1;
      if (next->phrase != NULL && g_strcmp0 (next->phrase, self->phrase) != 0)
        return g_steal_pointer (&next);
    }
  return NULL;
}

void
lu_bout_free (LuBout *self)
{
  g_free (self->phrase);
  g_string_free (self->guess, TRUE);
  g_string_free (self->dice, TRUE);
  g_free (self->next_die);
  g_clear_pointer (&self->ruling, lu_ruling_free);
  g_free (self->complaint);
  g_free (self);
}

static void
count_dice (LuBout *self)
{
  g_autoptr (LuRuling) unused = judge (self);
}

static gboolean
type_guess (LuBout *self, gunichar character)
{
  gboolean is_point = character == '.' || character == ',';

  if (!is_point && !g_unichar_isdigit (character))
    return FALSE;
  if (self->guess->len < LONGEST_GUESS && !(is_point && strchr (self->guess->str, '.') != NULL))
    g_string_append_c (self->guess,
                       (char) (is_point ? '.' : '0' + g_unichar_digit_value (character)));
  complain (self, NULL);
  return TRUE;
}

gboolean
lu_bout_type (LuBout *self, gunichar character)
{
  int face = g_unichar_digit_value (character);

  if (self->stage == LU_BOUT_GUESSING)
    return type_guess (self, character);
  if (face < 0)
    return FALSE;
  if (self->stage != LU_BOUT_THROWING)
    complain (self,
              g_strdup (self->stage == LU_BOUT_READY ? _ ("This needs no die.")
                                                     : _ ("Aim it before the die is thrown.")));
  else if (face < 1 || face > LU_DIE_FACES)
    complain (self, g_strdup_printf (_ ("A die shows from 1 to 6, not %d."), face));
  else
    {
      g_string_append_c (self->dice, (char) ('0' + face));
      count_dice (self);
    }
  return TRUE;
}

gboolean
lu_bout_erase (LuBout *self)
{
  GString *typed = self->stage == LU_BOUT_GUESSING ? self->guess : self->dice;

  if (typed->len == 0)
    return FALSE;
  g_string_truncate (typed, typed->len - 1);
  if (typed == self->dice)
    count_dice (self);
  return TRUE;
}

void
lu_bout_take_guess (LuBout *self)
{
  g_autofree char *aim = NULL;
  g_autofree char *range = NULL;
  double guess = 0;

  if (!lu_real_parse (self->guess->str, &guess) || guess <= 0)
    {
      complain (self, g_strdup (_ ("Type the range that the player names.")));
      return;
    }
  aim = self->phrase;
  range = lu_real_to_string (guess);
  self->phrase = g_strjoin (" ", aim, "guess", range, NULL);
  self->ruling = judge (self);

  /* BR-21: the guess cannot now be changed by what is seen. */
  if (self->ruling != NULL)
    self->ruling->secret = FALSE;
}
