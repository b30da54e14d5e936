/* What can be done with the selection by a key. Each is on a button or in a menu too. */
#include "app/floor/lu-select-tool-private.h"

#include "app/floor/lu-piece-menu.h"
#include "app/floor/lu-tape-tool.h"
#include "app/lu-dialogs.h"
#include "measure/lu-groups.h"
#include "orders/lu-phrase.h"

#define WHEEL_STEP (15 * LU_DEGREE)

/* What is true of the whole selection. */
typedef enum
{
  ANY = 0,
  IN_PLAY = 1 << 0,
  MEN = 1 << 1,
  ARMED = 1 << 2,
  PRISONERS = 1 << 3,
  FREE = 1 << 4,
  ONE_GUN = 1 << 5,
  SEVERAL = 1 << 6,
  BOXED = 1 << 7,
  OPEN = 1 << 8,
  STALE = 1 << 9,
  FRESH = 1 << 10,
  MOVING = 1 << 11, /* what they do next is a move, not a correction */
  FORMING = 1 << 12,
  COUNTED = 1 << 13, /* a count has been typed */
  BOXES = 1 << 14,   /* the book has them */
  FIRING = 1 << 15,  /* guns may be fired in this phase */
} Traits;

typedef enum
{
  ON_BAR,
  IN_FORM_MENU,
  IN_MORE_MENU,
} Place;

typedef struct Command Command;

struct Command /* NOLINT(clang-analyzer-optin.performance.Padding): ordered for its table's sake */
{
  const char *label;
  guint key;
  Place place;
  Traits needs;
  void (*run) (LuSelectTool *self, GPtrArray *pieces, const Command *command);
  int value;
  const char *verb;
};

static Traits
get_traits (LuSelectTool *self, GPtrArray *pieces)
{
  const LuBook *book = lu_tool_get_battle (self)->book;
  Traits traits = MEN | ARMED | PRISONERS | FREE | BOXED | OPEN | STALE | FRESH;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    traits &= (lu_piece_is_gun (piece) ? 0 : MEN) | (piece->state == LU_STATE_ARMED ? ARMED : 0)
              | (piece->state == LU_STATE_PRISONER ? PRISONERS : FREE)
              | (piece->boxed ? BOXED : OPEN) | (piece->stale ? STALE : FRESH);
  return traits | (lu_table_is_in_play (lu_tool_get_table (self)) ? IN_PLAY : 0)
         | (pieces->len > 1  ? SEVERAL
            : (traits & MEN) ? 0
                             : ONE_GUN)
         | (lu_select_tool_make_drag (self, pieces, NULL).correcting ? 0 : MOVING)
         | (self->intent == LU_INTENT_FORM ? FORMING : 0) | (self->count > 0 ? COUNTED : 0)
         | (lu_book_can_judge (book, LU_ORDER_BOX) ? BOXES : 0)
         | (book->list_phases == NULL || lu_tool_get_table (self)->phase == LU_PHASE_ARTILLERY
                ? FIRING
                : 0);
}

/* Takes @rehearsal. */
static void
give_rehearsed (LuSelectTool *self, GPtrArray *pieces, LuRehearsal *rehearsal)
{
  lu_select_tool_give (self, pieces, rehearsal->order);
  lu_rehearsal_free (rehearsal);
}

static void
give_verb (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  g_autoptr (GString) order = g_string_new (command->verb);

  lu_phrase_add_who (order, lu_tool_get_table (self), pieces);
  if (command->value)
    lu_phrase_add_roughly (order, lu_tool_get_table (self));
  lu_select_tool_give (self, pieces, order->str);
}

/* A roll call of one body: those who are missing are the foremost. */
static void
lose_the_rest (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  g_autoptr (GPtrArray) all = lu_select_tool_list (self);
  g_autoptr (GPtrArray) missing = NULL;

  self->count = all->len - pieces->len;
  missing = self->count > 0 ? lu_select_tool_choose (self, NULL) : NULL;
  if (missing != NULL)
    give_verb (self, missing, command);
}

static void
intend (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  self->intent = (int) self->intent == command->value ? LU_INTENT_MOVE : (LuIntent) command->value;
}

/* Where they stand, which also confirms the places of stale men. */
static void
stand (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  LuDrag drag = lu_select_tool_make_drag (self, pieces, NULL);

  give_rehearsed (self, pieces, lu_rehearsal_new_for_drag (lu_tool_get_battle (self), &drag));
}

static void
form (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  self->intent = LU_INTENT_FORM;
  self->array = command->value;
}

/* They stay selected, so that the key can be pressed again. */
static void
wheel (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  LuDrag drag = lu_select_tool_make_drag (self, pieces, NULL);
  g_autoptr (LuRehearsal) rehearsal = NULL;
  LuVec flanks[2];

  lu_pieces_find_flanks (pieces, flanks);
  rehearsal = lu_rehearsal_new_for_wheel (lu_tool_get_battle (self), &drag,
                                          flanks[command->value > 0], command->value);
  lu_session_give (lu_tool_get_session (self), rehearsal->order);
}

/* At the nearest enemy, or with @command's value at the nearest gun of their own. */
static void
run_errand (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  g_autoptr (GPtrArray) nearest = NULL;
  LuSide side = ((const LuPiece *) pieces->pdata[0])->side;

  LU_FOREACH (const LuPiece, piece, lu_tool_get_table (self)->pieces)
    if (lu_piece_is_mirrored (piece) && piece->state == LU_STATE_ARMED && !piece->boxed
        && (command->value ? piece->side == side && lu_piece_is_gun (piece) : piece->side != side))
      lu_pieces_add (targets, piece);
  if (targets->len == 0)
    {
      lu_session_set_notice (lu_tool_get_session (self),
                             command->value ? _ ("That side has no gun in the mirror.")
                                            : _ ("There is no enemy in the mirror."));
      return;
    }
  lu_pieces_sort (targets, lu_rank_by_distance,
                  (LuVec[]){ lu_vec_from_point (lu_pieces_middle (pieces)) });
  nearest = lu_select_tool_choose (self, (LuVec[]){ lu_piece_centre (targets->pdata[0]) });
  give_rehearsed (
      self, nearest,
      lu_rehearsal_new_for_target (lu_tool_get_battle (self), nearest, targets->pdata[0]));
}

static void
aim (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  lu_canvas_take_tool (lu_tool_get_canvas (self),
                       lu_tool_new_for_gun (lu_tool_get_canvas (self), pieces->pdata[0]));
}

static void
tape (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  lu_tape_tool_begin (lu_tool_get_canvas (self), pieces,
                      lu_select_tool_make_drag (self, pieces, NULL).correcting);
}

static void
give_named (LuSelectTool *self, const char *verb, const char *name)
{
  g_autoptr (GPtrArray) pieces = lu_select_tool_choose (self, NULL);
  g_autoptr (GString) order = g_string_new (verb);

  lu_phrase_add_name (order, name);
  lu_phrase_add_who (order, lu_tool_get_table (self), pieces);
  lu_select_tool_give (self, pieces, order->str);
}

static void
on_named (GtkWidget *canvas, const char *const *answers)
{
  LuTool *tool = lu_canvas_get_tool (LU_CANVAS (canvas));
  g_autofree char *name = g_strstrip (g_strdup (answers[0]));

  if (LU_IS_SELECT_TOOL (tool) && name[0] != '\0')
    give_named (LU_SELECT_TOOL (tool), "body", name);
}

static void
name_body (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  const LuPiece *first = pieces->pdata[0];
  g_autofree char *name =
      lu_phrase_dup_free_name (lu_tool_get_table (self), first->body, first->kind, 1);

  lu_dialog_ask (GTK_WIDGET (lu_tool_get_canvas (self)), _ ("Make Them a Body"), _ ("_Name"),
                 (LuBlank[]){ { _ ("A new name, or that of a body to join"), name }, { NULL } },
                 on_named);
}

/* Into the body that has the most of them. */
static void
join (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  const char *largest = NULL;
  guint most = 0;

  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    {
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, piece->body)) + 1;

      g_hash_table_insert (counts, (gpointer) piece->body, GUINT_TO_POINTER (count));
      largest = count > most && piece->body != NULL ? piece->body : largest;
      most = piece->body != NULL ? MAX (most, count) : most;
    }
  if (largest == NULL || most == pieces->len)
    name_body (self, pieces, command);
  else
    give_named (self, "body", largest);
}

static void
box (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  /* Translators: the default name of a box of troops. */
  g_autofree char *name =
      lu_phrase_dup_free_name (lu_tool_get_table (self), C_ ("body", "box"), 0, 1);

  give_named (self, "box", name);
}

static void
correct (LuSelectTool *self, GPtrArray *pieces, const Command *command)
{
  self->correcting = !self->correcting;
}

/* Of several with one key, the first that applies has it. */
static const Command commands[] = {
  { N_ ("Form Here"), GDK_KEY_Return, ON_BAR, FORMING, stand },
  { N_ ("As Shown"), GDK_KEY_Return, ON_BAR, STALE, stand },
  { N_ ("Fire"), GDK_KEY_f, ON_BAR, IN_PLAY | FIRING | ONE_GUN | OPEN, aim },
  { N_ ("To the Rear"), GDK_KEY_w, ON_BAR, IN_PLAY | PRISONERS, give_verb, TRUE, "rear" },
  { N_ ("Towards"), GDK_KEY_t, ON_BAR, MOVING | OPEN, intend, LU_INTENT_TOWARDS },
  { N_ ("Fell"), GDK_KEY_x, ON_BAR, IN_PLAY | MEN | OPEN, give_verb, FALSE, "fell" },
  { N_ ("Open the Box"), GDK_KEY_F7, ON_BAR, BOXED, give_verb, FALSE, "unbox" },

  { N_ ("Line"), GDK_KEY_l, IN_FORM_MENU, SEVERAL | OPEN, form, LU_ARRAY_LINE },
  { N_ ("File"), GDK_KEY_f, IN_FORM_MENU, SEVERAL | OPEN, form, LU_ARRAY_FILE },
  { N_ ("Column"), GDK_KEY_o, IN_FORM_MENU, SEVERAL | OPEN, form, LU_ARRAY_COLUMN },
  { N_ ("Square"), GDK_KEY_s, IN_FORM_MENU, SEVERAL | OPEN, form, LU_ARRAY_SQUARE },
  { N_ ("Loose Order"), GDK_KEY_z, IN_FORM_MENU, SEVERAL | OPEN, form, LU_ARRAY_LOOSE },
  { N_ ("Wheel"), GDK_KEY_q, IN_FORM_MENU, ANY, intend, LU_INTENT_WHEEL },
  { N_ ("Wheel a Little Left"), GDK_KEY_bracketleft, IN_FORM_MENU, ANY, wheel, -WHEEL_STEP },
  { N_ ("Wheel a Little Right"), GDK_KEY_bracketright, IN_FORM_MENU, ANY, wheel, WHEEL_STEP },
  { N_ ("Charge the Nearest Enemy"), GDK_KEY_a, IN_FORM_MENU, IN_PLAY | MEN | ARMED | OPEN,
    run_errand, FALSE },
  { N_ ("Serve the Nearest Gun"), GDK_KEY_g, IN_FORM_MENU, MEN | ARMED | OPEN, run_errand, TRUE },

  { N_ ("Only So Many Are Left"), GDK_KEY_h, IN_MORE_MENU, IN_PLAY | MEN | COUNTED, lose_the_rest,
    FALSE, "lose" },
  { N_ ("Correct Their Place"), GDK_KEY_c, IN_MORE_MENU, IN_PLAY, correct },
  { N_ ("Include More"), GDK_KEY_i, IN_MORE_MENU, ANY, intend, LU_INTENT_INCLUDE },
  { N_ ("Place by the Tape…"), GDK_KEY_m, IN_MORE_MENU, ANY, tape },
  { N_ ("Make Them a Body…"), GDK_KEY_b, IN_MORE_MENU, OPEN, name_body },
  { N_ ("Join Them"), GDK_KEY_j, IN_MORE_MENU, SEVERAL | OPEN, join },
  { N_ ("Shut Them in a Box"), GDK_KEY_F7, IN_MORE_MENU, BOXES | ARMED | OPEN, box },
  { N_ ("Walk Off the Field"), GDK_KEY_w, IN_MORE_MENU, IN_PLAY | FREE, give_verb, FALSE,
    "retire" },
  { N_ ("Mark as Stale"), GDK_KEY_question, IN_MORE_MENU, IN_PLAY | FRESH, give_verb, FALSE,
    "stale" },
  { N_ ("Count, but Stop Mirroring"), GDK_KEY_Delete, IN_MORE_MENU, ANY, give_verb, FALSE, "lift" },
};

static const Command *
find_command (guint key, Traits traits)
{
  for (const Command *command = commands; command < commands + G_N_ELEMENTS (commands); command++)
    if (command->key == key && (command->needs & ~traits) == 0)
      return command;
  return NULL;
}

/* The groups of the side that is moving, and stale ones, from left to right. */
static void
select_next (LuSelectTool *self, int step)
{
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GPtrArray) groups = lu_table_list_groups (table);
  g_autoptr (GPtrArray) leaders = g_ptr_array_new ();
  g_autoptr (GPtrArray) chosen = NULL;
  int at = step > 0 ? -1 : 0;

  LU_FOREACH_PTR (GArray, ids, groups)
    {
      const LuPiece *first = lu_table_get (table, g_array_index (ids, guint, 0));

      if (first->stale || self->correcting || !lu_table_is_in_play (table)
          || lu_table_is_turn_of (table, lu_piece_master (first)))
        lu_pieces_add (leaders, first);
    }
  lu_pieces_sort (leaders, lu_rank_by_distance, &(LuVec){ -1e6, 0 });
  if (leaders->len == 0)
    return;
  for (guint i = 0; i < leaders->len; i++)
    at = g_ptr_array_find (self->names, ((const LuPiece *) leaders->pdata[i])->name, NULL) ? (int) i
                                                                                           : at;
  chosen = lu_table_list_group (
      table, leaders->pdata[(at + step + (int) leaders->len) % (int) leaders->len]);
  lu_select_tool_select (self, chosen);
}

/* A digit that would make the count too large begins a new one. A nought alone is not a count. */
static gboolean
type_count (LuSelectTool *self, guint key, guint most)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));

  if (key == GDK_KEY_BackSpace)
    self->count /= 10;
  else if (digit > 0 || (digit == 0 && self->count > 0))
    self->count =
        MIN (self->count * 10 + digit <= most ? self->count * 10 + digit : (guint) digit, most);
  else
    return FALSE;
  return TRUE;
}

gboolean
lu_select_tool_press (LuTool *tool, guint key)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) all = lu_select_tool_list (self);
  g_autoptr (GPtrArray) pieces = lu_select_tool_choose (self, NULL);
  const Command *command = pieces->len > 0 ? find_command (key, get_traits (self, pieces)) : NULL;

  if (key == GDK_KEY_period || key == GDK_KEY_comma)
    select_next (self, key == GDK_KEY_period ? 1 : -1);
  else if (command != NULL)
    command->run (self, pieces, command);
  else if (key == GDK_KEY_c && lu_table_is_in_play (lu_tool_get_table (self)))
    correct (self, pieces, NULL);
  else if (all->len < 2 || (get_traits (self, all) & BOXED) || !type_count (self, key, all->len))
    return FALSE;
  lu_tool_changed (self);
  return TRUE;
}

static GMenu *
make_menu (Place place, Traits traits)
{
  GMenu *menu = g_menu_new ();

  for (const Command *command = commands; command < commands + G_N_ELEMENTS (commands); command++)
    if (command->place == place && find_command (command->key, traits) == command)
      {
        g_autoptr (GMenuItem) item = g_menu_item_new (_ (command->label), NULL);

        g_menu_item_set_action_and_target (item, "battle.press", "u", command->key);
        g_menu_item_set_attribute (item, "accel", "s", gdk_keyval_name (command->key));
        g_menu_append_item (menu, item);
      }
  return menu;
}

GMenuModel *
lu_select_tool_make_menu (LuSelectTool *self)
{
  g_autoptr (GPtrArray) pieces = lu_select_tool_choose (self, NULL);
  g_autoptr (GMenuModel) facts =
      pieces->len > 0 ? lu_piece_menu_new (lu_tool_get_battle (self), pieces) : NULL;
  GMenu *menu = facts != NULL ? make_menu (IN_MORE_MENU, get_traits (self, pieces)) : NULL;

  if (menu != NULL)
    g_menu_prepend_section (menu, NULL, facts);
  return G_MENU_MODEL (menu);
}

void
lu_select_tool_offer_commands (LuSelectTool *self, GArray *offers, GPtrArray *pieces)
{
  Traits traits = get_traits (self, pieces);

  if (self->intent == LU_INTENT_INCLUDE)
    lu_offers_add (offers, &(LuOffer){ _ ("Include More"), GDK_KEY_i, .active = TRUE });
  for (const Command *command = commands; command < commands + G_N_ELEMENTS (commands); command++)
    if (command->place == ON_BAR && self->intent != LU_INTENT_INCLUDE
        && find_command (command->key, traits) == command
        && (command->run == stand || !(traits & FORMING)))
      lu_offers_add (offers, &(LuOffer){ _ (command->label), command->key,
                                         .active = command->run == intend
                                                   && (int) self->intent == command->value });
  lu_offers_add (
      offers, &(LuOffer){ _ ("Drill"), .menu = G_MENU_MODEL (make_menu (IN_FORM_MENU, traits)) });
  lu_offers_add (offers, &(LuOffer){ _ ("More"), .menu = lu_select_tool_make_menu (self) });
}
