#include "app/setup/lu-force-menu.h"

#include "app/floor/lu-troop-menu.h"
#include "app/setup/lu-force-summary.h"
#include "base/lu-text.h"
#include "document/lu-forces.h"

static void
add_player (GMenu *menu, const char *label, const char *player)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "body.command", "s", player);
  g_menu_append_item (menu, item);
}

static GMenuModel *
list_players (const LuTable *table, LuSide side, const LuForceTally *tally)
{
  g_autoptr (GPtrArray) players = lu_forces_list_players (table, side);
  GMenu *menu = g_menu_new ();

  LU_FOREACH_PTR (const char, player, players)
    if (tally->shared || player != tally->player)
      {
        g_autofree char *name = lu_text_shorten (player, 30);
        g_autoptr (GString) label = g_string_new (NULL);

        /* An underscore would be taken for a mnemonic. */
        g_string_printf (label, _ ("Give to %s"), name);
        g_string_replace (label, "_", "__", 0);
        add_player (menu, label->str, player);
      }
  add_player (menu, players->len > 0 ? _ ("_Give to Another Player…") : _ ("_Give to a Player…"),
              "");
  if (tally->shared || tally->player != NULL)
    add_player (menu, _ ("Give to _Nobody"), "none");
  return G_MENU_MODEL (menu);
}

static GMenuModel *
list_placings (const LuBook *book, GPtrArray *pieces, const LuForceTally *tally)
{
  GMenu *menu = g_menu_new ();

  if (tally->counted > 0)
    g_menu_append (menu, _ ("_Place on the Field"), "body.place");
  if (tally->counted < (int) pieces->len)
    g_menu_append (menu, _ ("_Count Only"), "body.lift");
  if (tally->boxed > 0)
    g_menu_append (menu, _ ("Open the _Box"), "body.unbox");
  else if (((const LuPiece *) pieces->pdata[0])->body != NULL
           && lu_book_can_judge (book, LU_ORDER_BOX))
    g_menu_append (menu, _ ("Shut in a _Box"), "body.box");
  return G_MENU_MODEL (menu);
}

GMenuModel *
lu_force_menu_new (const LuBattle *battle, LuSide side, GPtrArray *pieces)
{
  LuForceTally tally = lu_force_tally (pieces);
  g_autoptr (GMenuModel) players = list_players (battle->table, side, &tally);
  g_autoptr (GMenuModel) troops = lu_troop_menu_new (battle, pieces, "body.give");
  g_autoptr (GMenuModel) placings = list_placings (battle->book, pieces, &tally);
  GMenu *menu = g_menu_new ();

  g_menu_append (menu, _ ("_Rename…"), "body.rename");
  g_menu_append (menu, _ ("Re_move"), "body.remove");
  g_menu_append_section (menu, NULL, troops);
  g_menu_append_section (menu, NULL, players);
  g_menu_append_section (menu, NULL, placings);
  return G_MENU_MODEL (menu);
}
