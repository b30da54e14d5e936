#include "app/floor/lu-troop-menu.h"

#include "base/lu-text.h"
#include "document/lu-forces.h"

#define MOST_CHARACTERS 30

typedef struct
{
  const LuBattle *battle;
  GPtrArray *pieces;
  const char *action;
} Builder;

static void
add_item (const Builder *builder,
          GMenu *menu,
          const char *label,
          const char *verb,
          const char *name)
{
  const LuBattle *battle = builder->battle;
  g_autofree char *order = lu_forces_dup_order (battle->table, verb, name, builder->pieces);
  g_autoptr (LuRuling) trial = lu_battle_preview (battle, battle->table, order, NULL);
  g_autofree char *brief = lu_text_shorten (label, MOST_CHARACTERS);
  g_autoptr (GString) text = g_string_new (brief);
  g_autoptr (GMenuItem) item = NULL;

  if (trial == NULL)
    return;

  /* An underscore would be taken for a mnemonic. */
  g_string_replace (text, "_", "__", 0);
  item = g_menu_item_new (text->str, NULL);
  g_menu_item_set_action_and_target (item, builder->action, "s", order);
  g_menu_append_item (menu, item);
}

static void
add_submenu (GMenu *root, const char *label, GMenu *submenu)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (submenu)) > 0)
    g_menu_append_submenu (root, label, G_MENU_MODEL (submenu));
}

static void
add_saddle (const Builder *builder, GMenu *root)
{
  guint dismounted = 0;

  LU_FOREACH_PTR (const LuPiece, man, builder->pieces)
    dismounted += man->dismounted;
  if (dismounted < builder->pieces->len)
    add_item (builder, root, _ ("Dismount"), "dismount", NULL);
  if (dismounted > 0)
    add_item (builder, root, _ ("Mount"), "mount", NULL);
}

static gboolean
are_all (GPtrArray *pieces, const char *troop)
{
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (piece->troop != troop)
      return FALSE;
  return TRUE;
}

static void
add_troops (const Builder *builder, GMenu *root)
{
  g_autoptr (GPtrArray) names = lu_forces_list_troops (builder->battle);
  g_autoptr (GMenu) menu = g_menu_new ();

  LU_FOREACH_PTR (const char, name, names)
    if (!are_all (builder->pieces, name))
      add_item (builder, menu, name, "enrol", name);
  if (!are_all (builder->pieces, NULL))
    add_item (builder, menu, _ ("Ordinary Troops"), "enrol", "none");
  add_submenu (root, _ ("Enrol As"), menu);
}

static void
add_guns (const Builder *builder, GMenu *root)
{
  const LuPiece *first = builder->pieces->pdata[0];
  g_autoptr (GMenu) menu = g_menu_new ();

  LU_FOREACH (const LuPiece, gun, builder->battle->table->pieces)
    if (lu_piece_is_gun (gun) && gun->side == first->side)
      add_item (builder, menu, gun->name, "gunners", gun->name);
  add_submenu (root, _ ("Mark as the Crew Of"), menu);
}

GMenuModel *
lu_troop_menu_new (const LuBattle *battle, GPtrArray *pieces, const char *action)
{
  GMenu *root = g_menu_new ();
  Builder builder = { battle, pieces, action };

  add_saddle (&builder, root);
  add_troops (&builder, root);
  add_guns (&builder, root);
  return G_MENU_MODEL (root);
}
