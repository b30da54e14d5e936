#include "battle/lu-roster.h"

#include "battle/lu-account.h"
#include "measure/lu-groups.h"

char *
lu_roster_dup_place (const LuTable *table, LuVec at)
{
  g_autofree char *across = lu_length_format_rough (at.x, table->unit);
  g_autofree char *deep = lu_length_format_rough (at.y, table->unit);

  /* Translators: a place on the field, by two lengths from its corner. */
  return g_strdup_printf (_ ("%s across, %s deep"), across, deep);
}

static char *
dup_who (const LuTable *table, GPtrArray *pieces)
{
  const LuPiece *first = pieces->pdata[0];
  const char *side = lu_table_get_side_name (table, first->side);

  if (!first->boxed && !lu_piece_is_gun (first))
    return lu_account_of_pieces (table, pieces);
  return g_strdup_printf (_ ("%s’s %s"), side, first->boxed ? first->body : first->name);
}

static const char *
get_condition (const LuPiece *piece)
{
  if (piece->boxed)
    return _ ("A closed box");
  if (piece->state == LU_STATE_PRISONER)
    return _ ("Taken prisoner");
  if (piece->state == LU_STATE_FREED)
    return _ ("Free, but unarmed");
  return piece->turn.moved ? _ ("Moved") : NULL;
}

static char *
dup_how (const LuBattle *battle, GPtrArray *pieces)
{
  const LuPiece *first = pieces->pdata[0];
  GString *how = g_string_new (NULL);
  g_autofree char *place =
      lu_piece_is_mirrored (first)
          ? lu_roster_dup_place (battle->table, lu_vec_from_point (lu_pieces_middle (pieces)))
          : g_strdup (_ ("Counted, but not mirrored"));

  g_string_append (how, place);
  if (first->stale)
    g_string_append_printf (how, " · %s", _ ("Stale"));
  if (lu_piece_is_gun (first) && !first->boxed)
    {
      LuGunStatus status = battle->book->get_gun_status (battle->table, first);

      /* A gun that is only counted has nothing more to tell until it has a crew. */
      if (lu_piece_is_mirrored (first) || status.in_action)
        g_string_append_printf (how, " · %s", status.summary);
    }
  else if (get_condition (first) != NULL)
    g_string_append_printf (how, " · %s", get_condition (first));
  return g_string_free (how, FALSE);
}

static GPtrArray *
add_group (GPtrArray *groups)
{
  g_ptr_array_add (groups, g_ptr_array_new ());
  return groups->pdata[groups->len - 1];
}

static void
add_mirrored (GPtrArray *groups, const LuTable *table)
{
  g_autoptr (GPtrArray) all = lu_table_list_groups (table);

  LU_FOREACH_PTR (GArray, ids, all)
    {
      GPtrArray *group = add_group (groups);

      LU_FOREACH (const guint, id, ids)
        lu_pieces_add (group, lu_table_get (table, *id));
    }
}

static void
add_counted (GPtrArray *groups, const LuTable *table)
{
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (lu_piece_is_counted (piece))
      {
        gboolean alone = piece->body == NULL || (lu_piece_is_gun (piece) && !piece->boxed);
        g_autofree char *key = g_strdup_printf ("%d %d %s", piece->side, piece->state,
                                                alone ? piece->name : piece->body);

        if (!g_hash_table_contains (by_key, key))
          g_hash_table_insert (by_key, g_strdup (key), add_group (groups));
        lu_pieces_add (g_hash_table_lookup (by_key, key), piece);
      }
}

static int
compare_groups (gconstpointer a, gconstpointer b, gpointer table)
{
  const LuPiece *one = (*(GPtrArray *const *) a)->pdata[0];
  const LuPiece *other = (*(GPtrArray *const *) b)->pdata[0];

  if (lu_piece_master (one) != lu_piece_master (other))
    return lu_piece_master (one) == ((const LuTable *) table)->to_move ? -1 : 1;
  if (!lu_piece_is_mirrored (one) || !lu_piece_is_mirrored (other))
    return lu_piece_is_mirrored (other) - lu_piece_is_mirrored (one);
  return (one->at.x > other->at.x) - (one->at.x < other->at.x);
}

static void
add_men (GPtrArray *groups)
{
  g_autoptr (GPtrArray) men = g_ptr_array_new ();

  LU_FOREACH_PTR (GPtrArray, group, groups)
    LU_FOREACH_PTR (const LuPiece, man, group)
      if (group->len > 1 && !man->boxed && lu_piece_is_mirrored (man))
        lu_pieces_add (men, man);
  LU_FOREACH_PTR (const LuPiece, man, men)
    lu_pieces_add (add_group (groups), man);
}

static void
clear_line (gpointer data)
{
  LuRosterLine *line = data;

  g_free (line->who);
  g_free (line->how);
}

GArray *
lu_roster_list (const LuBattle *battle, const char *search, guint most, guint *left_out)
{
  const LuTable *table = battle->table;
  g_autoptr (GPtrArray) groups =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  GArray *lines = lu_array_new_clearing (sizeof (LuRosterLine), clear_line);

  add_mirrored (groups, table);
  add_counted (groups, table);
  g_ptr_array_sort_with_data (groups, compare_groups, (gpointer) table);
  if (search[0] != '\0')
    add_men (groups);

  *left_out = 0;
  LU_FOREACH_PTR (GPtrArray, group, groups)
    {
      const LuPiece *first = group->pdata[0];
      g_autofree char *who = dup_who (table, group);
      /* Whoever types “foot1” wants him before foot10. */
      gboolean is_named =
          group->len == 1 && !first->boxed && g_ascii_strcasecmp (first->name, search) == 0;

      if (!is_named && !g_str_match_string (search, who, TRUE))
        continue;
      if (lines->len >= most && !is_named)
        (*left_out)++;
      else
        g_array_insert_vals (lines, is_named ? 0 : lines->len,
                             &(LuRosterLine){ first->name, group->len, first->side,
                                              g_steal_pointer (&who), dup_how (battle, group) },
                             1);
    }
  return lines;
}
