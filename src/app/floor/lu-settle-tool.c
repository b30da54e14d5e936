#include "app/floor/lu-settle-tool.h"

#include "app/field/lu-canvas.h"
#include "draw/lu-overlays.h"
#include "measure/lu-groups.h"
#include "opponent/lu-solo.h"
#include "orders/lu-phrase.h"

struct _LuSettleTool
{
  LuTool parent_instance;

  GArray *clicked; /* ids, the latest last */
  gboolean boxing;
  LuVec start;
};

G_DEFINE_FINAL_TYPE (LuSettleTool, lu_settle_tool, LU_TYPE_TOOL)

/* Two men of one side, whose fates are to be exchanged so that the numbers stay right. */
typedef struct
{
  const LuFighter *first, *second;
} Swap;

static GPtrArray *
get_fights (LuSettleTool *self)
{
  return lu_session_get_forecast (lu_tool_get_session (self))->fights;
}

/* Zero for a man who has not been clicked; higher the more lately he has. */
static guint
get_recency (LuSettleTool *self, guint id)
{
  guint recency = self->clicked->len;

  while (recency > 0 && g_array_index (self->clicked, guint, recency - 1) != id)
    recency--;
  return recency;
}

/* The one whose fate the umpire has had least to do with. Among equals, a man spared is paid for
 * by the next nearest to the contact, and a man doomed spares the farthest. */
static const LuFighter *
find_partner (LuSettleTool *self, const LuFight *fight, const LuFighter *chosen)
{
  const LuTable *table = lu_tool_get_table (self);
  const LuFighter *partner = NULL;

  LU_FOREACH (const LuFighter, other, fight->fighters)
    if (other->fate != chosen->fate
        && lu_table_get (table, other->piece)->side == lu_table_get (table, chosen->piece)->side
        && (partner == NULL
            || get_recency (self, other->piece)
                   < get_recency (self, partner->piece) + (chosen->fate != LU_FATE_DIES)))
      partner = other;
  return partner;
}

static Swap
find_swap (LuSettleTool *self, const LuPiece *man)
{
  LU_FOREACH_PTR (const LuFight, fight, get_fights (self))
    LU_FOREACH (const LuFighter, fighter, fight->fighters)
      if (man != NULL && fighter->piece == man->id)
        return (Swap){ fighter, find_partner (self, fight, fighter) };
  return (Swap){ NULL, NULL };
}

/* @fates has one for each piece, by id. */
static void
choose_fates (LuSettleTool *self, const LuFate *fates)
{
  static const char *const keywords[] = { [LU_FATE_DIES] = "dead", [LU_FATE_TAKEN] = "prisoners" };
  const LuTable *table = lu_tool_get_table (self);
  g_autoptr (GString) clauses = g_string_new (NULL);

  for (LuFate fate = LU_FATE_DIES; fate <= LU_FATE_TAKEN; fate++)
    {
      g_autoptr (GPtrArray) men = g_ptr_array_new ();

      LU_FOREACH (const LuPiece, man, table->pieces)
        if (fates[man->id] == fate)
          lu_pieces_add (men, man);
      if (men->len == 0)
        continue;
      lu_phrase_add_word (clauses, keywords[fate]);
      lu_phrase_add_who (clauses, table, men);
    }
  lu_session_choose_fates (lu_tool_get_session (self), clauses->str);
}

static LuFate *
dup_fates (LuSettleTool *self)
{
  LuFate *fates = g_new0 (LuFate, lu_tool_get_table (self)->pieces->len + 1);

  LU_FOREACH_PTR (const LuFight, fight, get_fights (self))
    LU_FOREACH (const LuFighter, fighter, fight->fighters)
      fates[fighter->piece] = fighter->fate;
  return fates;
}

static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuSettleTool *self = LU_SETTLE_TOOL (tool);
  g_autofree LuFate *fates = dup_fates (self);
  Swap swap = find_swap (self, pointer->piece);

  if (pointer->piece != NULL && lu_session_ask_about (lu_tool_get_session (tool), pointer->piece))
    return;
  if (swap.first == NULL)
    return;
  if (swap.second == NULL)
    {
      lu_session_set_notice (
          lu_tool_get_session (self),
          _ ("All of that side in this melee share one fate, so there is no choice."));
      return;
    }

  g_array_append_val (self->clicked, swap.first->piece);
  fates[swap.first->piece] = swap.second->fate;
  fates[swap.second->piece] = swap.first->fate;
  choose_fates (self, fates);
}

/* Each of the doomed changes places with a comrade whom the umpire has had less to do with. */
static void
spare (LuSettleTool *self, const LuFight *fight, GPtrArray *men, LuFate *fates)
{
  const LuTable *table = lu_tool_get_table (self);

  LU_FOREACH (const LuFighter, doomed, fight->fighters)
    {
      const LuPiece *man = lu_table_get (table, doomed->piece);
      const LuPiece *partner = NULL;

      if (fates[man->id] != LU_FATE_DIES || !lu_pieces_have (men, man))
        continue;
      LU_FOREACH (const LuFighter, fighter, fight->fighters)
        {
          const LuPiece *other = lu_table_get (table, fighter->piece);

          if (other->side == man->side && fates[other->id] != LU_FATE_DIES
              && !lu_pieces_have (men, other)
              && (partner == NULL
                  || get_recency (self, other->id) < get_recency (self, partner->id)))
            partner = other;
        }
      if (partner == NULL)
        continue;
      fates[man->id] = fates[partner->id];
      fates[partner->id] = LU_FATE_DIES;
    }
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
{
  LU_SETTLE_TOOL (tool)->boxing = TRUE;
  LU_SETTLE_TOOL (tool)->start = start->at;
}

static void
end_drag (LuTool *tool, const LuPointer *pointer)
{
  LuSettleTool *self = LU_SETTLE_TOOL (tool);
  g_autoptr (GPtrArray) men =
      lu_table_list_in_box (lu_tool_get_table (self), self->start, pointer->at);
  g_autofree LuFate *fates = dup_fates (self);

  self->boxing = FALSE;
  LU_FOREACH_PTR (const LuFight, fight, get_fights (self))
    spare (self, fight, men, fates);
  LU_FOREACH_PTR (const LuPiece, man, men)
    g_array_append_val (self->clicked, man->id);
  choose_fates (self, fates);
}

static void
cancel (LuTool *tool)
{
  lu_session_set_settling (lu_tool_get_session (tool), FALSE);
}

static void
refresh (LuTool *tool)
{
  if (lu_session_is_settling (lu_tool_get_session (tool)))
    return;
  lu_canvas_draw_back (lu_tool_get_canvas (tool));
  lu_tool_leave (tool);
}

static void
draw_over (LuTool *tool, LuScene *scene)
{
  lu_overlay_fates (scene, lu_tool_get_table (tool), get_fights (LU_SETTLE_TOOL (tool)));
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  Swap swap = find_swap (LU_SETTLE_TOOL (tool), pointer != NULL ? pointer->piece : NULL);
  const LuFighter *both[] = { swap.first, swap.second };

  if (LU_SETTLE_TOOL (tool)->boxing && pointer != NULL)
    lu_scene_add_box (scene, LU_INK_BOX, LU_SETTLE_TOOL (tool)->start, pointer->at);
  for (guint i = 0;
       i < G_N_ELEMENTS (both) && !LU_SETTLE_TOOL (tool)->boxing && swap.second != NULL; i++)
    lu_scene_add_halo (scene, LU_INK_FAULT,
                       lu_table_get (lu_tool_get_table (tool), both[i]->piece));
}

static void
settle (LuTool *tool)
{
  lu_session_end_move (lu_tool_get_session (tool));
}

static void
confirm (LuTool *tool)
{
  lu_session_confirm_close_calls (lu_tool_get_session (tool));
}

static char *
describe (LuTool *tool, GArray *offers)
{
  const LuTable *table = lu_tool_get_table (tool);
  const LuQuestion *question = lu_session_get_question (lu_tool_get_session (tool));

  if (question != NULL && question->piece != NULL)
    lu_offers_add (offers, &(LuOffer){ _ ("The String Agrees on All"), GDK_KEY_a, confirm });
  lu_offers_add (offers, &(LuOffer){ _ ("Back"), GDK_KEY_Escape, cancel });
  lu_offers_add (offers, &(LuOffer){ _ ("Settle"), GDK_KEY_Return, settle, .suggested = TRUE });
  if (get_fights (LU_SETTLE_TOOL (tool))->len == 0)
    return g_strdup (_ ("The panel shows what the end of this move brings."));
  if (question == NULL && lu_solo_is_generals_move (table))
    return g_strdup (_ ("Crossed men die and ringed men are taken, as the computer chooses."));
  if (question != NULL && question->piece != NULL)
    return g_strdup_printf (_ ("Click a man in orange to answer for him first. Then %s chooses: "
                               "click a man to change his fate."),
                            lu_table_get_side_name (table, table->to_move));
  return g_strdup_printf (_ ("Crossed men die and ringed men are taken. %s chooses: click a man to "
                             "change his fate, or box those who live."),
                          lu_table_get_side_name (table, table->to_move));
}

LuTool *
lu_settle_tool_new (LuCanvas *canvas)
{
  LuSettleTool *self = lu_tool_new (LU_TYPE_SETTLE_TOOL, canvas);
  LuView view = *lu_canvas_get_view (canvas);

  if (lu_view_close_in_on_fights (&view, lu_tool_get_table (self), get_fights (self)))
    lu_canvas_close_in (canvas, &view);
  return LU_TOOL (self);
}

static void
lu_settle_tool_finalize (GObject *object)
{
  g_array_unref (LU_SETTLE_TOOL (object)->clicked);
  G_OBJECT_CLASS (lu_settle_tool_parent_class)->finalize (object);
}

static void
lu_settle_tool_class_init (LuSettleToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_settle_tool_finalize;
  tool_class->click = click;
  tool_class->begin_drag = begin_drag;
  tool_class->end_drag = end_drag;
  tool_class->cancel = cancel;
  tool_class->refresh = refresh;
  tool_class->draw_over = draw_over;
  tool_class->draw_live = draw_live;
  tool_class->describe = describe;
}

static void
lu_settle_tool_init (LuSettleTool *self)
{
  self->clicked = lu_array_new (guint);
}
