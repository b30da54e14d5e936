/* What the select tool shows under the field: its guidance, its offers and the count. */
#include "app/floor/lu-select-tool-private.h"

#include "app/combat/lu-combat-tool.h"
#include "base/lu-text.h"
#include "battle/lu-account.h"
#include "opponent/lu-solo.h"

static gboolean
has_stale (const LuTable *table)
{
  LU_FOREACH (const LuPiece, piece, table->pieces)
    if (piece->stale && lu_piece_is_mirrored (piece))
      return TRUE;
  return FALSE;
}

static const char *
describe_idle (LuSelectTool *self)
{
  const LuTable *table = lu_tool_get_table (self);

  if (table->pieces->len == 0)
    return _ ("No men are down yet. Choose Put Down, and drag out a line of them.");
  if (self->correcting
      && (lu_solo_is_generals_move (table) || lu_session_is_opening (lu_tool_get_session (self))))
    return _ ("Drag pieces to where they really stand. Esc goes back to the computer’s turn.");
  if (table->move == 0 && lu_solo_is_on_screen (table))
    return _ ("Drag your men, guns, or a body by its label, to where you want them. Then toss.");
  if (table->move == 0)
    return _ ("Drag men, guns, or a body by its label, to where they stand on the floor.");
  if (table->result != LU_RESULT_NONE)
    return _ ("The battle is closed. Undo opens it again.");
  if (self->correcting)
    return _ ("Correcting: drag pieces to where they really stand. This is no move.");
  if (has_stale (table))
    return _ ("Pale pieces are stale. Drag those that matter to where they now stand.");
  return _ ("Click a gun or a man. Drag a body by its label, or draw a box round some men.");
}

static gboolean
are_all (GPtrArray *pieces, gboolean boxed)
{
  LU_FOREACH_PTR (const LuPiece, piece, pieces)
    if (piece->boxed != boxed)
      return FALSE;
  return TRUE;
}

static const char *
get_guidance (LuSelectTool *self, GPtrArray *pieces)
{
  if (self->intent == LU_INTENT_FORM)
    return _ ("{who}: click where they form up, or drag out their line.");
  if (self->intent == LU_INTENT_TOWARDS)
    return _ ("{who}: click, and each goes as far towards there as he can.");
  if (self->intent == LU_INTENT_WHEEL)
    return _ ("{who}: drag a flank round, or click what they are to face.");
  if (self->intent == LU_INTENT_INCLUDE)
    return _ ("{who}: click or box more men. Press I when you have them all.");
  if (lu_select_tool_is_correcting (self, pieces, 0))
    return _ ("{who}: click or drag to the true place.");
  if (pieces->len > 1 && are_all (pieces, FALSE))
    return _ ("{who}: click or drag to move, draw their line, or click an enemy to charge.");
  return _ ("{who}: click or drag to move.");
}

static void
take_up_task (LuTool *tool)
{
  lu_canvas_take_tool (lu_tool_get_canvas (tool),
                       lu_combat_tool_new (lu_tool_get_canvas (tool), 0));
}

char *
lu_select_tool_describe (LuTool *tool, GArray *offers)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GPtrArray) pieces = lu_select_tool_list (self);
  const LuPiece *first = pieces->len > 0 ? pieces->pdata[0] : NULL;
  g_autofree char *all = first == NULL  ? NULL
                         : first->boxed ? g_strdup (first->body)
                                        : lu_account_of_pieces (table, pieces);
  /* Translators: a count and the men that it is taken from, as in "8 of 18 Red cavalry". */
  g_autofree char *who = first != NULL && self->count > 0
                             ? g_strdup_printf (_ ("%u of %s"), self->count, all)
                             : g_strdup (all);

  if (first != NULL)
    lu_select_tool_offer_commands (self, offers, pieces);
  if (lu_table_is_in_play (table) && (first == NULL || self->correcting))
    lu_offers_add (offers, &(LuOffer){ _ ("Correct"), GDK_KEY_c, .active = self->correcting });
  if (first == NULL && lu_session_get_tasks (lu_tool_get_session (self))->len > 0)
    lu_offers_add (offers, &(LuOffer){ _ ("Judge the Next"), GDK_KEY_Return, take_up_task });
  if (first == NULL)
    return g_strdup (describe_idle (self));
  lu_offers_add (offers, &(LuOffer){ _ ("Drop"), GDK_KEY_Escape });
  return lu_text_fill (get_guidance (self, pieces), "who", who, NULL);
}

static void
on_count_changed (LuSelectTool *self)
{
  double most = 0;
  guint count = gtk_spin_button_get_value_as_int (self->count_spin);

  gtk_spin_button_get_range (self->count_spin, NULL, &most);
  self->count = count < most ? count : 0;
  lu_tool_changed (self);
}

/* For a finger; the digits come to the tool, so it never takes the keyboard. */
GtkWidget *
lu_select_tool_get_controls (LuTool *tool)
{
  LuSelectTool *self = LU_SELECT_TOOL (tool);
  g_autoptr (GPtrArray) pieces = lu_select_tool_list (self);

  if (pieces->len < 2 || are_all (pieces, TRUE))
    return NULL;
  if (self->count_spin == NULL)
    {
      self->count_spin =
          g_object_ref_sink (GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (1, 2, 1)));
      g_object_set (self->count_spin, "can-focus", FALSE, "width-chars", 2, "wrap", TRUE,
                    "tooltip-text", _ ("How Many of Them (Type a Number)"), NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->count_spin),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("How many of them"), -1);
      g_signal_connect_object (self->count_spin, "value-changed", G_CALLBACK (on_count_changed),
                               self, G_CONNECT_SWAPPED);
    }
  g_signal_handlers_block_by_func (self->count_spin, on_count_changed, self);
  gtk_spin_button_set_range (self->count_spin, 1, pieces->len);
  gtk_spin_button_set_value (self->count_spin, self->count > 0 ? self->count : pieces->len);
  g_signal_handlers_unblock_by_func (self->count_spin, on_count_changed, self);
  return GTK_WIDGET (self->count_spin);
}
