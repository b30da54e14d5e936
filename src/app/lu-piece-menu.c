#include "app/lu-piece-menu.h"

#include "orders/lu-phrase.h"

typedef struct
{
  const LuTable *table;
  GPtrArray *pieces;
  GMenu *menu;
} Builder;

char *
lu_piece_menu_phrase (const LuTable *table,
                      GPtrArray *pieces,
                      const char *verb,
                      const char *clauses)
{
  GString *order = g_string_new (verb);

  lu_phrase_add_who (order, table, pieces);
  return g_string_free (g_string_append (order, clauses), FALSE);
}

static void
add_item (const Builder *builder, const char *label, const char *verb, const char *clauses)
{
  g_autofree char *order = lu_piece_menu_phrase (builder->table, builder->pieces, verb, clauses);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "battle.give", "s", order);
  g_menu_append_item (builder->menu, item);
}

static void
add_section (Builder *builder, GMenu *root, const char *heading)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (root, heading, G_MENU_MODEL (section));
  builder->menu = section;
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
      add_item (builder, _ ("Taken off the Field"), "retire", "");
      add_item (builder, _ ("Captured"), "capture", "");
      return;
    }

  add_item (builder, _ ("Fell to a Shot"), "fell", "");
  add_item (builder,
            first->state == LU_STATE_PRISONER ? _ ("Led off the Field")
                                              : _ ("Walked off the Field"),
            "retire", "");
  if (first->state == LU_STATE_PRISONER)
    add_item (builder, _ ("Set Free"), "free", "");
  else
    add_item (builder, _ ("Surrendered"), "surrender", "");
  if (first->state == LU_STATE_FREED)
    add_item (builder, _ ("Rearmed"), "rearm", "");
}

static void
add_corrections (const Builder *builder, const LuPiece *first)
{
  gboolean is_man = !lu_piece_is_gun (first);

  if (is_man && first->state != LU_STATE_ARMED)
    add_item (builder, _ ("Armed"), "correct", " state armed");
  if (is_man && first->state != LU_STATE_PRISONER)
    add_item (builder, _ ("Prisoner"), "correct", " state prisoner");
  if (is_man && first->state != LU_STATE_FREED)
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

GMenuModel *
lu_piece_menu_new (const LuTable *table, GPtrArray *pieces)
{
  GMenu *root = g_menu_new ();
  Builder builder = { table, pieces };

  add_section (&builder, root, NULL);
  add_happenings (&builder, pieces->pdata[0]);
  add_section (&builder, root, _ ("Correct To"));
  add_corrections (&builder, pieces->pdata[0]);
  add_section (&builder, root, NULL);
  add_item (&builder, _ ("Count, but Stop Mirroring"), "lift", "");
  add_item (&builder, _ ("Remove, as Entered by Mistake"), "correct", " remove");
  return G_MENU_MODEL (root);
}
