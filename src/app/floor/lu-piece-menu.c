#include "app/floor/lu-piece-menu.h"

#include "app/floor/lu-troop-menu.h"
#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "opponent/lu-solo.h"
#include "orders/lu-phrase.h"

#define MOST_ENTRIES 12
#define MOST_CHARACTERS 60

typedef struct
{
  const LuBook *book;
  const LuTable *table;
  GPtrArray *pieces;
  GMenu *menu;
} Builder;

static char *
phrase (const LuTable *table, GPtrArray *pieces, const char *verb, const char *clauses)
{
  GString *order = g_string_new (verb);

  lu_phrase_add_who (order, table, pieces);
  return g_string_free (g_string_append (order, clauses), FALSE);
}

static void
add_item (const Builder *builder, const char *label, const char *verb, const char *clauses)
{
  g_autofree char *order = phrase (builder->table, builder->pieces, verb, clauses);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "battle.give", "s", order);
  g_menu_append_item (builder->menu, item);
}

static void
add_submenu (Builder *builder, GMenu *root, const char *label)
{
  g_autoptr (GMenu) submenu = g_menu_new ();

  g_menu_append_submenu (root, label, G_MENU_MODEL (submenu));
  builder->menu = submenu;
}

static void
add_turn (const Builder *builder, const char *label, int degrees)
{
  const LuPiece *first = builder->pieces->pdata[0];
  LuVec forward = lu_vec_from_heading (first->facing + degrees * LU_DEGREE);
  g_autoptr (GString) clauses = g_string_new (" facing");

  lu_phrase_add_point (
      clauses, builder->table,
      lu_vec_step (lu_vec_from_point (lu_pieces_middle (builder->pieces)), forward, 100));
  add_item (builder, label, "correct", clauses->str);
}

static void
add_happenings (const Builder *builder, const LuPiece *first)
{
  if (lu_piece_is_gun (first))
    {
      add_item (builder, _ ("Captured"), "capture", "");
      if (lu_book_can_judge (builder->book, LU_ORDER_BATTER))
        add_item (builder, _ ("Destroyed"), "fell", "");
      return;
    }

  add_item (builder, _ ("Fell to a Shot"), "fell", "");
  if (first->state == LU_STATE_PRISONER)
    add_item (builder, _ ("Led off the Field"), "retire", "");
  if (first->state == LU_STATE_PRISONER)
    add_item (builder, _ ("Set Free"), "free", "");
  else if (lu_book_can_judge (builder->book, LU_ORDER_SURRENDER))
    add_item (builder, _ ("Surrendered"), "surrender", "");
  if (first->state == LU_STATE_FREED)
    add_item (builder, _ ("Rearmed"), "rearm", "");
}

static void
add_corrections (const Builder *builder, const LuPiece *first)
{
  gboolean is_man = !lu_piece_is_gun (first);
  gboolean may_be_taken = is_man && lu_book_can_judge (builder->book, LU_ORDER_FREE);

  if (is_man && first->state != LU_STATE_ARMED)
    add_item (builder, _ ("Armed"), "correct", " state armed");
  if (may_be_taken && first->state != LU_STATE_PRISONER)
    add_item (builder, _ ("Prisoner"), "correct", " state prisoner");
  if (may_be_taken && first->state != LU_STATE_FREED)
    add_item (builder, _ ("Freed, but Unarmed"), "correct", " state freed");
  if (first->kind == LU_KIND_CAVALRY)
    add_item (builder, _ ("Infantry"), "correct", " arm infantry");
  if (first->kind == LU_KIND_INFANTRY)
    add_item (builder, _ ("Cavalry"), "correct", " arm cavalry");
  add_item (builder, _ ("Of the Other Side"), "correct",
            first->side == LU_SIDE_RED ? " holder blue" : " holder red");
  add_turn (builder, _ ("Turned to the Left"), -45);
  add_turn (builder, _ ("Turned to the Right"), 45);
}

static gboolean
concerns (const LuEntry *entry, GHashTable *names)
{
  LU_FOREACH (const LuEvent, event, entry->events)
    if (event->type != LU_EVENT_STALE && g_hash_table_contains (names, event->piece))
      return TRUE;
  return FALSE;
}

/* The latest first, so that an old slip is found without going through the log. */
static void
add_entries (const Builder *builder, const LuBattle *battle)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);

  LU_FOREACH_PTR (const LuPiece, piece, builder->pieces)
    g_hash_table_add (names, (gpointer) piece->name);
  for (guint i = battle->lines->len;
       i-- > 0 && g_menu_model_get_n_items (G_MENU_MODEL (builder->menu)) < MOST_ENTRIES;)
    {
      const LuLine *line = &g_array_index (battle->lines, LuLine, i);
      g_autofree char *account = !line->struck && concerns (line->entry, names)
                                     ? lu_account_of_entry (battle, line->entry)
                                     : NULL;
      g_autofree char *brief = account != NULL ? lu_text_shorten (account, MOST_CHARACTERS) : NULL;
      g_autoptr (GString) label = g_string_new (NULL);
      g_autoptr (GMenuItem) item = NULL;

      if (brief == NULL)
        continue;
      if (line->move > 0)
        g_string_printf (label, _ ("Move %d: %s"), line->move, brief);
      else
        g_string_assign (label, brief);

      /* An underscore would be taken for a mnemonic. */
      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "battle.mend", "i", line->number);
      g_menu_append_item (builder->menu, item);
    }
}

GMenuModel *
lu_piece_menu_new (const LuBattle *battle, GPtrArray *pieces)
{
  GMenu *root = g_menu_new ();
  Builder builder = { battle->book, battle->table, pieces, root };
  g_autoptr (GMenuModel) troops = lu_troop_menu_new (battle, pieces, "battle.give");

  add_happenings (&builder, pieces->pdata[0]);
  for (int i = 0; i < g_menu_model_get_n_items (troops); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (troops, i);

      g_menu_append_item (root, item);
    }
  add_submenu (&builder, root, _ ("Correct To"));
  add_corrections (&builder, pieces->pdata[0]);
  add_item (&builder, _ ("Not There at All"), "correct", " remove");
  if (lu_solo_hides (battle->table, pieces->pdata[0]))
    return G_MENU_MODEL (root);
  add_submenu (&builder, root, _ ("Mend an Entry of Theirs"));
  add_entries (&builder, battle);
  return G_MENU_MODEL (root);
}
