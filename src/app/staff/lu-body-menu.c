#include "app/staff/lu-body-menu.h"

#include "app/lu-menus.h"
#include "app/staff/lu-asking.h"
#include "base/lu-text.h"
#include "battle/lu-staff-words.h"
#include "orders/lu-phrase.h"

/* Of a line in the list of bodies. */
#define MOST_CHARACTERS 80

char *
lu_bodies_dup_order (GPtrArray *bodies, const char *verb, const char *rest)
{
  GString *order = g_string_new (verb);

  LU_FOREACH_PTR (const LuBody, body, bodies)
    lu_phrase_add_name (order, body->name);
  return g_string_free (g_string_append (order, rest), FALSE);
}

static void
offer (GMenu *menu, const char *label, GPtrArray *bodies, const char *verb, const char *rest)
{
  lu_menu_add (menu, label, "battle.give",
               g_variant_new_take_string (lu_bodies_dup_order (bodies, verb, rest)));
}

static void
ask (GMenu *menu, const char *label, const char *heading, const char *blank, char *order)
{
  lu_menu_add (menu, label, "staff.ask", lu_asking_new (heading, blank, order, ""));
  g_free (order);
}

static void
add_exchanges (GMenu *menu, const LuBattle *battle, GPtrArray *bodies)
{
  static const char *const labels[] = { N_ ("Exchange for Two Halves"),
                                        N_ ("Exchange for Companies"), N_ ("Exchange for Platoons"),
                                        N_ ("Exchange for Squadrons"),
                                        N_ ("Exchange for Batteries") };
  const LuBody *first = bodies->pdata[0];

  if (bodies->len > 1)
    offer (menu, _ ("Join"), bodies, "join", "");
  for (LuPieces pieces = 0; bodies->len == 1 && pieces < G_N_ELEMENTS (labels); pieces++)
    if (battle->book->staff->can_exchange (first, pieces))
      {
        g_autofree char *rest = g_strconcat (" into ", lu_pieces_words[pieces], NULL);

        offer (menu, _ (labels[pieces]), bodies, "exchange", rest);
      }
  if (bodies->len == 1 && first->kind != LU_KIND_GUN)
    ask (menu, first->kind == LU_KIND_CAVALRY ? _ ("Send Out a Patrol…") : _ ("Throw Out a Post…"),
         _ ("A Post or a Patrol"), _ ("Men"), lu_bodies_dup_order (bodies, "detach", " strength"));
  ask (menu, _ ("Frontage…"), _ ("Frontage"), _ ("Length"),
       lu_bodies_dup_order (bodies, "refit", " width"));
  if (first->kind == LU_KIND_CAVALRY)
    offer (menu, first->dismounted ? _ ("Mount") : _ ("Dismount"), bodies,
           first->dismounted ? "mount" : "dismount", "");
}

/* A submenu cannot be greyed out, so an empty one is left out. */
static void
add_choices (GMenu *menu, const char *label, GMenu *choices)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (choices)) > 0)
    g_menu_append_submenu (menu, label, G_MENU_MODEL (choices));
}

static gboolean
handles_all (const LuExercise *exercise, const LuLeader *leader, GPtrArray *bodies)
{
  LU_FOREACH_PTR (const LuBody, body, bodies)
    if (lu_exercise_get_handler (exercise, body) != leader->name)
      return FALSE;
  return TRUE;
}

static void
add_leaders (GMenu *menu, const LuBattle *battle, GPtrArray *bodies)
{
  const LuExercise *exercise = battle->table->exercise;
  const LuBody *first = bodies->pdata[0];
  g_autoptr (GMenu) commands = g_menu_new ();
  g_autoptr (GMenu) riders = g_menu_new ();

  LU_FOREACH (const LuLeader, leader, exercise->leaders)
    if (leader->side == first->side)
      {
        g_autoptr (GString) command = g_string_new ("command");
        g_autoptr (GString) ride = g_string_new ("leader");

        lu_phrase_add_name (command, leader->name);
        if (!handles_all (exercise, leader, bodies))
          offer (commands, leader->name, bodies, command->str, "");
        lu_phrase_add_word (ride, lu_side_words[leader->side]);
        lu_phrase_add_name (ride, leader->name);
        if (bodies->len == 1 && battle->book->staff->get_escort (exercise, leader) != first)
          offer (riders, leader->name, bodies, g_string_append (ride, " with")->str, "");
      }
  add_choices (menu, _ ("Give to"), commands);
  add_choices (menu, _ ("Is Joined by"), riders);
}

/* Whether there is one body, and @leader has it before his eyes; or its enemy has, if he is NULL.
 */
static gboolean
is_plain_to (const LuBattle *battle, const LuLeader *leader, GPtrArray *bodies)
{
  const LuExercise *exercise = battle->table->exercise;
  const LuBody *body = lu_exercise_find_body (exercise, ((const LuBody *) bodies->pdata[0])->name);
  const LuContact *contact;

  if (body == NULL || bodies->len > 1)
    return FALSE;
  if (leader != NULL && battle->book->staff->attends (exercise, leader, body))
    return TRUE;
  contact = leader != NULL
                ? lu_exercise_find_contact (exercise, leader->side, leader->name, body->name)
                : lu_exercise_find_contact (exercise, lu_side_other (body->side), NULL, body->name);
  return contact != NULL && contact->sight == LU_CONTACT_LIVE;
}

static void
add_sight (GMenu *menu, const LuBattle *battle, GPtrArray *bodies)
{
  const LuExercise *exercise = battle->table->exercise;
  gboolean withheld = lu_exercise_is_withheld (exercise, ((const LuBody *) bodies->pdata[0])->name);
  g_autoptr (GMenu) leaders = g_menu_new ();

  offer (menu, withheld ? _ ("Stop Withholding") : _ ("Withhold from the Enemy"), bodies,
         "withhold", withheld ? " remove" : "");
  if (!is_plain_to (battle, NULL, bodies))
    offer (menu, _ ("Reveal to the Enemy"), bodies, "reveal", "");
  if (!battle->book->staff->is_by_leader (battle->table))
    return;
  LU_FOREACH (const LuLeader, leader, exercise->leaders)
    if (!is_plain_to (battle, leader, bodies))
      {
        g_autoptr (GString) rest = g_string_new (" for");

        lu_phrase_add_name (rest, leader->name);
        offer (leaders, leader->name, bodies, "reveal", rest->str);
      }
  add_choices (menu, _ ("Reveal to"), leaders);
}

GMenuModel *
lu_body_menu_new (const LuBattle *battle, GPtrArray *bodies)
{
  GMenu *menu = g_menu_new ();
  const LuBody *first = bodies->pdata[0];
  GMenu *part;

  add_exchanges (lu_menu_add_part (menu, NULL), battle, bodies);
  add_leaders (lu_menu_add_part (menu, NULL), battle, bodies);
  add_sight (lu_menu_add_part (menu, NULL), battle, bodies);

  part = lu_menu_add_part (menu, NULL);
  if (bodies->len == 1)
    lu_menu_add (part, _ ("Losses…"), "staff.ask", lu_asking_new_for_loss (first));
  lu_menu_add (part, _ ("Delay…"), "staff.ask", lu_asking_new_for_delay (bodies));
  if (bodies->len == 1)
    lu_menu_add (part, _ ("Rename…"), "staff.ask", lu_asking_new_for_name (first));
  offer (part, _ ("Remove, as a Mistake"), bodies, "correct", " remove");
  return G_MENU_MODEL (menu);
}

GMenuModel *
lu_trench_menu_new (const LuBattle *battle, const char *name)
{
  g_autoptr (GPtrArray) named = g_ptr_array_new ();
  GMenu *menu = g_menu_new ();
  LuBody stand_in = { name };

  g_ptr_array_add (named, &stand_in);
  add_sight (menu, battle, named);
  return G_MENU_MODEL (menu);
}

void
lu_menu_add_bodies (GMenu *menu, const LuBattle *battle, LuSide side)
{
  g_autoptr (GMenu) section = g_menu_new ();

  LU_FOREACH (const LuBody, body, battle->table->exercise->bodies)
    if (body->side == side)
      {
        g_autofree char *words = lu_words_of_body (battle->book, battle->table, body);
        g_autofree char *label = lu_text_shorten (words, MOST_CHARACTERS);

        lu_menu_add (section, label, "staff.choose", g_variant_new_string (body->name));
      }
  g_menu_append_section (menu, lu_table_get_side_name (battle->table, side),
                         G_MENU_MODEL (section));
}
