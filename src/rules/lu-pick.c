#include "rules/lu-pick.h"

#include "base/lu-text.h"

/* Beyond any rank that a judge gives. */
#define LAST_RESORT 1e12

/* Each of these is a search of the whole table. */
#define MOST_GROUPS 1000

typedef struct
{
  LuHearing *hearing;
  const LuPick *how;
  GPtrArray *picked;
  guint8 *used; /* by id */
} Picker;

static void
take (Picker *picker, const LuPiece *piece)
{
  if (!picker->used[piece->id])
    lu_pieces_add (picker->picked, piece);
  picker->used[piece->id] = TRUE;
}

static gboolean
suits (const Picker *picker, const LuPiece *piece)
{
  return picker->how->suits == NULL || picker->how->suits (piece, picker->how->data);
}

static gboolean
is_present (const Picker *picker, const LuPiece *piece)
{
  return lu_piece_is_on_field (piece)
         || (picker->how->lingers != NULL && picker->how->lingers (piece, picker->how->data));
}

/* "r12" is the stem "r" and the number 12. NULL if the name does not end in a number. */
static char *
split_name (const char *name, guint64 *number)
{
  g_autofree char *folded = lu_name_fold (name);
  gsize length = strlen (folded);

  while (length > 0 && g_ascii_isdigit (folded[length - 1]))
    length--;
  return g_ascii_string_to_unsigned (folded + length, 10, 0, G_MAXUINT64, number, NULL)
             ? g_strndup (folded, length)
             : NULL;
}

/* Men who were put down one by one make a run by their names, in whatever order they came. */
static GPtrArray *
list_run_of_singles (const LuTable *table, const LuPiece *first, const LuPiece *last)
{
  guint64 from = 0;
  guint64 to = 0;
  g_autofree char *stem = split_name (first->name, &from);
  g_autofree char *last_stem = split_name (last->name, &to);
  GPtrArray *run;

  if (stem == NULL || g_strcmp0 (stem, last_stem) != 0)
    return NULL;
  run = g_ptr_array_new ();
  LU_FOREACH (const LuPiece, piece, table->pieces)
    {
      guint64 number = 0;
      g_autofree char *own = split_name (piece->name, &number);

      if (g_strcmp0 (own, stem) == 0 && number >= MIN (from, to) && number <= MAX (from, to))
        lu_pieces_add (run, piece);
    }
  return run;
}

static GPtrArray *
list_between (const LuTable *table, const LuPiece *first, const LuPiece *last)
{
  GPtrArray *run;

  if (first->batch == NULL || first->batch != last->batch)
    return list_run_of_singles (table, first, last);
  run = g_ptr_array_new ();
  for (guint id = MIN (first->id, last->id); id <= MAX (first->id, last->id); id++)
    if (lu_table_get (table, id)->batch == first->batch)
      lu_pieces_add (run, lu_table_get (table, id));
  return run;
}

/* "r1-r5": the men from the first to the last, or NULL if @name is no such thing. */
static GPtrArray *
list_run (const LuTable *table, const char *typed)
{
  g_autofree char *name = lu_text_straighten (typed);

  for (const char *dash = strchr (name, '-'); dash != NULL; dash = strchr (dash + 1, '-'))
    {
      g_autofree char *head = g_strndup (name, dash - name);
      const LuPiece *first = lu_table_find (table, head);
      const LuPiece *last = lu_table_find (table, dash + 1);
      GPtrArray *run = first != NULL && last != NULL ? list_between (table, first, last) : NULL;

      if (run != NULL)
        return run;
    }
  return NULL;
}

static GPtrArray *
list_term (const LuTable *table, const LuTerm *term)
{
  const LuPiece *one = term->name != NULL ? lu_table_find (table, term->name) : NULL;
  GPtrArray *pieces;

  if (term->name != NULL && one == NULL)
    return lu_table_find_body (table, term->name) != NULL ? lu_table_list_body (table, term->name)
                                                          : list_run (table, term->name);

  pieces = g_ptr_array_new ();
  if (one != NULL)
    lu_pieces_add (pieces, one);
  else
    LU_FOREACH (const LuPiece, piece, table->pieces)
      if (piece->side == term->side && piece->kind == term->kind && !lu_point_exists (piece->at))
        lu_pieces_add (pieces, piece);
  return pieces;
}

static double
rank_for_count (const LuPiece *piece, gconstpointer data)
{
  const Picker *picker = data;
  GHashTable *spoken_for = picker->hearing->occasion->spoken_for;
  double rank =
      picker->how->rank != NULL ? picker->how->rank (piece, picker->how->data) : piece->state;

  return spoken_for != NULL && g_hash_table_contains (spoken_for, piece->name) ? rank + LAST_RESORT
                                                                               : rank;
}

static gboolean
pick_count (Picker *picker, GPtrArray *pieces, const LuTerm *term, GError **error)
{
  g_autoptr (GPtrArray) candidates = g_ptr_array_new ();

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if ((picker->how->anywhere || is_present (picker, piece)) && suits (picker, piece)
        && !picker->used[piece->id] && !lu_pieces_have (picker->how->taken, piece))
      lu_pieces_add (candidates, piece);

  if (candidates->len < (guint) term->count && term->name != NULL)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                    _ ("The order needs %d of “%s”, and can have only %u"), term->count, term->name,
                    candidates->len);
  if (candidates->len < (guint) term->count)
    return LU_FAIL (
        error, LU_ERROR_IMPOSSIBLE,
        _ ("The order needs %d of “%s %s” that are counted but not mirrored, and can have only %u"),
        term->count, lu_side_words[term->side], lu_kind_words[term->kind], candidates->len);

  lu_pieces_sort (candidates, rank_for_count, picker);
  for (int i = 0; i < term->count; i++)
    take (picker, candidates->pdata[i]);
  return TRUE;
}

static gboolean
pick_all (Picker *picker, GPtrArray *pieces, const LuTerm *term, GError **error)
{
  gboolean is_body = lu_table_find_body (picker->hearing->table, term->name) != NULL;
  gboolean any_present = FALSE;
  gboolean any_suit = FALSE;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      any_present |= is_present (picker, piece);
      any_suit |= is_body && is_present (picker, piece) && suits (picker, piece);
    }
  if (!any_present && !picker->how->anywhere)
    return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” is no longer on the field"), term->name);

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if ((is_present (picker, piece) || !any_present) && (!any_suit || suits (picker, piece)))
      take (picker, piece);
  return TRUE;
}

static gboolean
pick_term (Picker *picker, const LuTerm *term, GError **error)
{
  g_autoptr (GPtrArray) pieces = list_term (picker->hearing->table, term);

  if (pieces == NULL)
    return LU_FAIL (error, LU_ERROR_NAME, _ ("There is no piece or body called “%s”"), term->name);
  return term->count > 0 ? pick_count (picker, pieces, term, error)
                         : pick_all (picker, pieces, term, error);
}

static gboolean
check_groups (const LuTable *table, GArray *terms, GError **error)
{
  guint count = 0;

  if (terms->len <= MOST_GROUPS)
    return TRUE;
  LU_FOREACH (const LuTerm, term, terms)
    count += term->name == NULL || lu_table_find (table, term->name) == NULL;
  return count <= MOST_GROUPS
         || LU_FAIL (error, LU_ERROR_IMPOSSIBLE,
                     _ ("A list can have at most %d bodies, runs and counts"), MOST_GROUPS);
}

GPtrArray *
lu_hearing_pick (LuHearing *self, GArray *terms, const LuPick *how, GError **error)
{
  g_autoptr (GPtrArray) picked = g_ptr_array_new ();
  g_autofree guint8 *used = g_new0 (guint8, self->table->pieces->len + 1);
  Picker picker = { self, how, picked, used };

  if (terms != NULL && !check_groups (self->table, terms, error))
    return NULL;
  for (guint i = 0; terms != NULL && i < terms->len; i++)
    if (!pick_term (&picker, &g_array_index (terms, LuTerm, i), error))
      return NULL;
  return g_steal_pointer (&picked);
}

GPtrArray *
lu_hearing_pick_mirrored (LuHearing *self, GError **error)
{
  g_autoptr (GPtrArray) pieces =
      lu_hearing_pick (self, self->order->who, &(LuPick){ lu_suits_mirrored }, error);

  if (pieces == NULL
      || !lu_pieces_require (pieces, lu_suits_mirrored, NULL, _ ("“{piece}” is not mirrored"),
                             error))
    return NULL;
  return g_steal_pointer (&pieces);
}

const LuPiece *
lu_hearing_find_gun (LuHearing *self, GError **error)
{
  const LuPiece *gun = lu_table_find (self->table, self->order->name);

  if (gun == NULL || !lu_piece_is_gun (gun))
    lu_set_error (error, LU_ERROR_NAME, _ ("There is no gun called “%s”"), self->order->name);
  else if (!lu_piece_is_on_field (gun))
    lu_set_error (error, LU_ERROR_IMPOSSIBLE, _ ("“%s” is no longer on the field"), gun->name);
  else
    return gun;
  return NULL;
}

gboolean
lu_pieces_require (GPtrArray *pieces,
                   LuSuitsFunc test,
                   gconstpointer data,
                   const char *complaint,
                   GError **error)
{
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (!test (piece, data))
      {
        g_autofree char *message = lu_text_fill (complaint, "piece", piece->name, NULL);

        return LU_FAIL (error, LU_ERROR_IMPOSSIBLE, "%s", message);
      }
  return TRUE;
}

gboolean
lu_pieces_require_mirrored (GPtrArray *pieces, GError **error)
{
  return lu_pieces_require (pieces, lu_suits_mirrored, NULL,
                            _ ("“{piece}” is counted but not mirrored; “place” it first"), error);
}

static gboolean
is_unboxed (const LuPiece *piece, gconstpointer data)
{
  return !piece->boxed;
}

gboolean
lu_pieces_require_unboxed (GPtrArray *pieces, GError **error)
{
  return lu_pieces_require (pieces, is_unboxed, NULL, _ ("“{piece}” is in a box; “unbox” it first"),
                            error);
}

gboolean
lu_suits_armed (const LuPiece *piece, gconstpointer data)
{
  return lu_piece_is_armed_man (piece);
}

gboolean
lu_suits_man (const LuPiece *piece, gconstpointer data)
{
  return !lu_piece_is_gun (piece);
}

gboolean
lu_suits_mirrored (const LuPiece *piece, gconstpointer data)
{
  return lu_piece_is_mirrored (piece);
}
