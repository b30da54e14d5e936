/* The computer's turn beside a real floor, where the player is its hands. */
#include "app/solo/lu-general-tool-private.h"

#include "app/floor/lu-select-tool.h"
#include "opponent/lu-solo.h"
#include "orders/lu-phrase.h"

/* A click on a body's label counts one more of it: the nearest to the mark. */
static const LuPiece *
choose_from_tag (LuGeneralTool *self, GArray *tag, LuVec mark)
{
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GPtrArray) men = g_ptr_array_new ();

  LU_FOREACH (const guint, id, tag)
    if (!g_ptr_array_find (self->fallen, lu_table_get (table, *id)->name, NULL))
      lu_pieces_add (men, lu_table_get (table, *id));
  lu_pieces_sort (men, lu_rank_by_distance, &mark);
  return men->len > 0 ? men->pdata[0] : NULL;
}

void
lu_general_tool_click (LuTool *tool, const LuPointer *pointer)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (tool);
  const LuDirective *step = lu_general_tool_get_step (self);
  const LuPiece *man;

  if (step == NULL || step->kind != LU_DIRECTIVE_FIRE
      || lu_solo_is_on_screen (lu_tool_get_table (self)))
    return;
  man = pointer->tag != NULL ? choose_from_tag (self, pointer->tag, step->aim) : pointer->piece;
  if (man != NULL && !lu_piece_is_gun (man) && !man->boxed)
    lu_names_toggle (self->fallen, man);
  lu_tool_changed (self);
}

static void
record_shot (LuTool *tool)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (tool);
  const LuDirective *step = lu_general_tool_get_step (self);
  g_autoptr (GString) order =
      g_string_new (step->open_order != NULL ? step->open_order : step->order);
  g_autoptr (GPtrArray) fallen = lu_names_resolve (self->fallen, lu_tool_get_table (self));

  lu_phrase_add_word (order, "fell");
  lu_phrase_add_who (order, lu_tool_get_table (self), fallen);
  lu_session_relay (lu_tool_get_session (self), order->str);
}

static void
take_step (LuTool *tool)
{
  lu_general_tool_take_step (LU_GENERAL_TOOL (tool), TRUE);
}

static void
pass_over (LuTool *tool)
{
  lu_adjutant_pass_over (LU_GENERAL_TOOL (tool)->adjutant);
}

static void
correct (LuTool *tool)
{
  lu_canvas_take_tool (lu_tool_get_canvas (tool),
                       lu_select_tool_new_correcting (lu_tool_get_canvas (tool)));
}

static char *
describe_shot (LuGeneralTool *self, GArray *offers)
{
  guint count = self->fallen->len;
  g_autofree char *result = count > 0
                                ? g_strdup_printf (ngettext ("%u Fell", "%u Fell", count), count)
                                : g_strdup (_ ("Missed"));

  lu_offers_add (offers, &(LuOffer){ _ ("Simulate"), GDK_KEY_s, take_step });
  lu_offers_add (offers, &(LuOffer){ result, GDK_KEY_Return, record_shot, .suggested = TRUE });
  return g_strdup (
      _ ("Fire its gun at the mark, and click the men who fell; or simulate the bolt."));
}

static void
take_up (LuTool *tool)
{
  lu_general_tool_land (LU_GENERAL_TOOL (tool));
}

static const char *
get_guidance (LuDirectiveKind kind)
{
  if (kind == LU_DIRECTIVE_PUT_DOWN)
    return _ ("Stand its men on the places in green. If they end up elsewhere, press Done and "
              "then Correct.");
  if (kind == LU_DIRECTIVE_MOVE)
    return _ ("Move the men in yellow to the green. If they end up elsewhere, press Done and "
              "then Correct.");
  return _ ("If the floor is not as shown, correct the mirror first.");
}

char *
lu_general_tool_describe_floor (LuGeneralTool *self, GArray *offers)
{
  const LuDirective *step = lu_general_tool_get_step (self);

  if (self->flies)
    {
      lu_offers_add (offers, &(LuOffer){ _ ("Done"), GDK_KEY_Return, take_up, .suggested = TRUE });
      return g_strdup (_ ("Take up any men whom the simulated bolt leaves crossed."));
    }
  lu_offers_add (offers, &(LuOffer){ _ ("Correct"), GDK_KEY_c, correct });
  if (step == NULL)
    return g_strdup (_ ("The computer is thinking…"));
  if (step->kind == LU_DIRECTIVE_FIRE || step->kind == LU_DIRECTIVE_MOVE)
    lu_offers_add (offers, &(LuOffer){ _ ("Pass Over"), GDK_KEY_x, pass_over });
  if (step->kind == LU_DIRECTIVE_FIRE)
    return describe_shot (self, offers);
  lu_offers_add (offers, &(LuOffer){ step->kind < LU_DIRECTIVE_END ? _ ("Done") : _ ("Go On"),
                                     GDK_KEY_Return, take_step, .suggested = TRUE });
  return g_strdup (get_guidance (step->kind));
}
