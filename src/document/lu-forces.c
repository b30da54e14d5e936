#include "document/lu-forces.h"

#include "base/lu-text.h"
#include "document/lu-billet.h"
#include "orders/lu-phrase.h"

static const char *
get_player (const LuPiece *piece)
{
  return piece->command;
}

static GPtrArray *
list_names (const LuTable *table, LuSide side, const char *(*get_name) (const LuPiece *) )
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *names = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->side == side && lu_piece_is_on_field (piece) && get_name (piece) != NULL
        && g_hash_table_add (seen, (gpointer) get_name (piece)))
      g_ptr_array_add (names, (gpointer) get_name (piece));
  return names;
}

GPtrArray *
lu_forces_list_bodies (const LuTable *table, LuSide side)
{
  return list_names (table, side, lu_piece_get_group);
}

GPtrArray *
lu_forces_list_players (const LuTable *table, LuSide side)
{
  return list_names (table, side, get_player);
}

GPtrArray *
lu_forces_list_pieces (const LuTable *table, LuSide side, const char *name)
{
  GPtrArray *pieces = g_ptr_array_new ();

  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->side == side && lu_piece_is_on_field (piece) && lu_piece_get_group (piece) == name)
      lu_pieces_add (pieces, piece);
  return pieces;
}

GPtrArray *
lu_forces_list_troops (const LuBattle *battle)
{
  GPtrArray *names = g_ptr_array_new ();

  for (const char *const *name = battle->book->troops; name != NULL && *name != NULL; name++)
    g_ptr_array_add (names, (gpointer) g_intern_static_string (*name));
  LU_FOREACH (const LuTroopType, type, battle->table->troops)
    if (!g_ptr_array_find (names, type->name, NULL))
      g_ptr_array_add (names, (gpointer) type->name);
  return names;
}

static char *
tell_count (LuKind kind, int count)
{
  if (kind == LU_KIND_GUN)
    return g_strdup_printf (ngettext ("%d gun", "%d guns", count), count);
  if (kind == LU_KIND_CAVALRY)
    return g_strdup_printf (ngettext ("%d cavalryman", "%d cavalry", count), count);
  return g_strdup_printf (ngettext ("%d infantryman", "%d infantry", count), count);
}

char *
lu_forces_dup_summary (const LuTable *table, LuSide side)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  int counts[LU_N_KINDS] = { 0 };

  LU_FOREACH (const LuPiece, piece, table->pieces)
    counts[piece->kind] += piece->side == side && lu_piece_is_on_field (piece);
  for (LuKind kind = 0; kind < LU_N_KINDS; kind++)
    if (counts[kind] > 0)
      g_ptr_array_add (parts, tell_count (kind, counts[kind]));
  return parts->len > 0 ? lu_text_join (parts) : NULL;
}

char *
lu_forces_dup_fault (const LuBattle *battle, const LuOutcome *outcome)
{
  GArray *faults = outcome->entry->faults;

  return faults->len > 0 ? lu_book_describe_fault (
             battle->book, &g_array_index (faults, LuFault, 0), battle->table->unit)
                         : NULL;
}

/* A @count of 0 is a single piece. */
static GString *
phrase_put (LuSide side, LuKind kind, const char *name, int count)
{
  GString *order = g_string_new (NULL);

  g_string_printf (order, "put %s %s", lu_side_words[side], lu_kind_words[kind]);
  lu_phrase_add_name (order, name);
  if (count > 0)
    g_string_append_printf (order, " %d", count);
  return order;
}

char *
lu_forces_dup_adding (const LuTable *table, LuSide side, LuKind kind, int count, gboolean mirrored)
{
  gboolean is_gun = kind == LU_KIND_GUN;
  /* Even a body of one numbers its man. */
  g_autofree char *name = lu_phrase_dup_free_name (table, NULL, kind, is_gun ? 1 : MAX (count, 2));
  GString *order = phrase_put (side, kind, name, is_gun ? 0 : count);

  if (mirrored)
    lu_billet_on_back_line (order, table, side, kind, is_gun ? 1 : count);
  return g_string_free (order, FALSE);
}

char *
lu_forces_dup_order (const LuTable *table, const char *verb, const char *name, GPtrArray *pieces)
{
  GString *order = g_string_new (verb);

  if (name != NULL)
    lu_phrase_add_name (order, name);
  lu_phrase_add_who (order, table, pieces);
  return g_string_free (order, FALSE);
}

/* "VERB NAME WHO", of pieces that are not yet on the table. */
static void
add_joining (GStrvBuilder *orders, const char *verb, const char *name, const char *who)
{
  g_autoptr (GString) order = g_string_new (verb);

  if (name == NULL)
    return;
  lu_phrase_add_name (order, name);
  lu_phrase_add_name (order, who);
  g_strv_builder_add (orders, order->str);
}

static void
add_removal (GStrvBuilder *orders, const LuTable *table, GPtrArray *pieces)
{
  g_autofree char *start = lu_forces_dup_order (table, "correct", NULL, pieces);
  g_autofree char *order = g_strconcat (start, " remove", NULL);

  g_strv_builder_add (orders, order);
}

static char *
dup_recruits_name (const LuTable *table, const LuPiece *comrade, int count)
{
  if (count > 1)
    return lu_phrase_dup_free_name (table, comrade->body, comrade->kind, count);
  for (int number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s%d", comrade->body, number);

      if (!lu_table_has_name (table, name))
        return g_steal_pointer (&name);
    }
}

static void
add_recruits (GStrvBuilder *orders, const LuTable *table, const LuPiece *comrade, int count)
{
  g_autofree char *name = dup_recruits_name (table, comrade, count);
  g_autoptr (GString) order =
      phrase_put (comrade->side, comrade->kind, name, count > 1 ? count : 0);

  if (lu_piece_is_mirrored (comrade))
    lu_billet_beside (order, table, comrade, count);
  g_strv_builder_add (orders, order->str);
  add_joining (orders, "command", comrade->command, name);
  add_joining (orders, "enrol", comrade->troop, name);
  add_joining (orders, "body", comrade->body, name);
}

GStrv
lu_forces_dup_resizing (const LuTable *table, GPtrArray *pieces, int count)
{
  g_autoptr (GStrvBuilder) orders = g_strv_builder_new ();
  g_autoptr (GPtrArray) leaving = g_ptr_array_new ();
  const LuPiece *last = pieces->pdata[pieces->len - 1];

  for (guint i = count; i < pieces->len; i++)
    lu_pieces_add (leaving, pieces->pdata[i]);
  if (leaving->len > 0)
    add_removal (orders, table, leaving);
  else if (count > (int) pieces->len && last->body != NULL)
    add_recruits (orders, table, last, count - (int) pieces->len);
  else
    return NULL;
  return g_strv_builder_end (orders);
}

static void
add_gunners (GStrvBuilder *orders, const LuTable *table, const LuPiece *old, const char *name)
{
  g_autoptr (GPtrArray) crew = g_ptr_array_new ();
  g_autofree char *order = NULL;

  LU_FOREACH (const LuPiece, man, table->pieces)
    if (man->serves == old->name && lu_piece_is_on_field (man))
      lu_pieces_add (crew, man);
  if (crew->len == 0)
    return;
  order = lu_forces_dup_order (table, "gunners", name, crew);
  g_strv_builder_add (orders, order);
}

/* No piece ever changes its name, so another takes its place. */
static void
add_replacement (GStrvBuilder *orders, const LuTable *table, GPtrArray *pieces, const char *name)
{
  const LuPiece *old = pieces->pdata[0];
  g_autoptr (GString) order = phrase_put (old->side, old->kind, name, 0);

  if (lu_piece_is_mirrored (old))
    {
      lu_phrase_add_word (order, "at");
      lu_phrase_add_point (order, table, lu_piece_centre (old));
      lu_phrase_add_word (order, "facing");
      lu_phrase_add_point (
          order, table,
          lu_vec_step (lu_piece_centre (old), lu_vec_from_heading (old->facing), 100));
    }
  if (lu_piece_is_mirrored (old) && old->error > 0)
    lu_phrase_add_roughly (order, table);
  add_removal (orders, table, pieces);
  g_strv_builder_add (orders, order->str);
  add_joining (orders, "command", old->command, name);
  add_joining (orders, "enrol", old->troop, name);
  add_gunners (orders, table, old, name);
}

GStrv
lu_forces_dup_renaming (const LuTable *table, GPtrArray *pieces, const char *name)
{
  g_autoptr (GStrvBuilder) orders = g_strv_builder_new ();
  g_autofree char *order = lu_forces_dup_order (table, "body", name, pieces);
  const LuPiece *first = pieces->pdata[0];

  if (name[0] == '\0' || g_str_equal (name, lu_piece_get_group (first)))
    return NULL;
  /* Once the battle has begun a piece has a past, which a new one would lack. */
  if (first->body == NULL && table->move == 0 && !lu_table_has_name (table, name))
    add_replacement (orders, table, pieces, name);
  else
    g_strv_builder_add (orders, order);
  return g_strv_builder_end (orders);
}
