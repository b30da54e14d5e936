#include "app/survey/lu-survey-tool.h"

#include "app/field/lu-canvas.h"
#include "draw/lu-field-scene.h"
#include "draw/lu-proposal-scene.h"
#include "measure/lu-crowd.h"

#define TURN_STEP (15 * LU_DEGREE)
#define MOST_RANKS 4

struct _LuSurveyTool
{
  LuTool parent_instance;

  LuPending *pending;
  const char *chosen; /* the name of a lead, or NULL */
  gboolean dragging;
  LuVec start;
};

G_DEFINE_FINAL_TYPE (LuSurveyTool, lu_survey_tool, LU_TYPE_TOOL)

static LuProposal *
get_proposal (LuSurveyTool *self)
{
  return lu_pending_get_proposal (self->pending);
}

static LuLead *
get_chosen (LuSurveyTool *self)
{
  return lu_proposal_find (get_proposal (self), self->chosen);
}

static void
refresh (LuTool *tool)
{
  lu_proposal_judge (get_proposal (LU_SURVEY_TOOL (tool)), lu_tool_get_battle (tool));
}

static void
judge_again (LuSurveyTool *self)
{
  refresh (LU_TOOL (self));
  lu_pending_tell (self->pending);
}

void
lu_survey_tool_accept (LuTool *tool)
{
  g_autoptr (LuTool) held = g_object_ref (tool);

  if (lu_pending_accept (LU_SURVEY_TOOL (tool)->pending))
    lu_tool_leave (held);
}

static void
discard (LuTool *tool)
{
  lu_tool_leave (tool);
  lu_pending_discard (LU_SURVEY_TOOL (tool)->pending);
}

static void
cancel (LuTool *tool)
{
  LuSurveyTool *self = LU_SURVEY_TOOL (tool);

  self->chosen = NULL;
  self->dragging = FALSE;
  lu_tool_changed (self);
}

static const LuPiece *
find_piece (const LuTable *table, const LuPointer *pointer)
{
  LuOutline spot = lu_outline_of_point (pointer->at);
  g_autoptr (LuCrowd) crowd = lu_crowd_new (table);
  g_autoptr (GArray) near = lu_crowd_find (crowd, &spot, pointer->reach, NULL);

  return near->len > 0 ? g_array_index (near, LuNeighbour, 0).piece : NULL;
}

/* A ghost, by itself or its label. */
static const LuPiece *
find_ghost (LuSurveyTool *self, const LuPointer *pointer)
{
  return pointer->tag != NULL
             ? lu_table_get (get_proposal (self)->after, g_array_index (pointer->tag, guint, 0))
             : find_piece (get_proposal (self)->after, pointer);
}

/* A man who has gone with a gun is his own body's all the same, since he can be given back to it.
 */
static void
choose (LuSurveyTool *self, const LuPiece *ghost)
{
  self->chosen = ghost != NULL ? lu_piece_get_card_name (ghost) : NULL;
  if (ghost != NULL)
    lu_proposal_adopt (get_proposal (self), ghost);
  judge_again (self);
}

static void
click (LuTool *tool, const LuPointer *pointer)
{
  LuSurveyTool *self = LU_SURVEY_TOOL (tool);
  const LuPiece *ghost = find_ghost (self, pointer);
  LuLead *lead = get_chosen (self);

  if (lead != NULL && !lead->is_gun && pointer->tag == NULL && ghost != NULL
      && lu_piece_get_card_name (ghost) == self->chosen)
    lu_names_toggle (lead->toggled, ghost);
  choose (self, ghost);
}

static void
begin_drag (LuTool *tool, const LuPointer *start)
{
  LuSurveyTool *self = LU_SURVEY_TOOL (tool);

  choose (self, find_ghost (self, start));
  self->dragging = get_chosen (self) != NULL;
  self->start = start->at;
}

static void
end_drag (LuTool *tool, const LuPointer *pointer)
{
  LuSurveyTool *self = LU_SURVEY_TOOL (tool);
  LuLead *lead = get_chosen (self);

  if (self->dragging && lead != NULL)
    lu_lead_drag (lead, get_proposal (self)->after, lu_vec_sub (pointer->at, self->start));
  self->dragging = FALSE;
  judge_again (self);
}

static gboolean
press (LuTool *tool, guint key)
{
  LuSurveyTool *self = LU_SURVEY_TOOL (tool);
  LuLead *lead = get_chosen (self);

  if (lead != NULL && (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace))
    lead->left_out = !lead->left_out;
  else if (lead != NULL && !lead->is_gun
           && (key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright))
    lead->turn += key == GDK_KEY_bracketleft ? -TURN_STEP : TURN_STEP;
  else if (lead != NULL && !lead->is_gun && key >= GDK_KEY_1 && key <= GDK_KEY_9)
    lead->ranks = (int) (key - GDK_KEY_0);
  else
    return FALSE;
  judge_again (self);
  return TRUE;
}

static void
draw_all (LuTool *tool, LuScene *scene, double scale)
{
  LuSurveyTool *self = LU_SURVEY_TOOL (tool);

  lu_scene_add_country (scene, get_proposal (self)->after, scale);
  lu_scene_add_proposal (scene, get_proposal (self), lu_tool_get_battle (self), get_chosen (self));
}

static void
draw_live (LuTool *tool, LuScene *scene, const LuPointer *pointer)
{
  LuSurveyTool *self = LU_SURVEY_TOOL (tool);

  if (self->dragging && pointer != NULL && get_chosen (self) != NULL)
    lu_scene_add_lead (scene, get_proposal (self), get_chosen (self),
                       lu_vec_sub (pointer->at, self->start));
}

static GMenuModel *
make_ranks_menu (void)
{
  GMenu *menu = g_menu_new ();

  for (guint ranks = 1; ranks <= MOST_RANKS; ranks++)
    {
      g_autofree char *label = g_strdup_printf (ngettext ("%u Rank", "%u Ranks", ranks), ranks);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "battle.press", "u", GDK_KEY_0 + ranks);
      g_menu_item_set_attribute (item, "accel", "s", gdk_keyval_name (GDK_KEY_0 + ranks));
      g_menu_append_item (menu, item);
    }
  return G_MENU_MODEL (menu);
}

static char *
describe_lead (const LuLead *lead, GArray *offers)
{
  if (!lead->is_gun)
    {
      lu_offers_add (offers, &(LuOffer){ _ ("Wheel Left"), GDK_KEY_bracketleft });
      lu_offers_add (offers, &(LuOffer){ _ ("Wheel Right"), GDK_KEY_bracketright });
      lu_offers_add (offers, &(LuOffer){ _ ("Ranks"), .menu = make_ranks_menu () });
    }
  lu_offers_add (offers, &(LuOffer){ _ ("Leave Out"), GDK_KEY_Delete, .active = lead->left_out });
  if (lead->left_out)
    return g_strdup_printf (_ ("“%s” is left as the mirror has it."), lead->find.name);
  return g_strdup_printf (lead->is_gun ? _ ("Drag “%s” to mend its place.")
                                       : _ ("Drag “%s” to mend its place. Click one of its men to "
                                            "leave him behind, or to bring him along."),
                          lead->find.name);
}

static char *
describe_whole (const LuProposal *proposal)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint moved = 0;
  guint mended = 0;
  guint faults = 0;

  LU_FOREACH (const LuLead, lead, proposal->leads)
    if (lead->ruling != NULL)
      {
        ++*(g_str_has_prefix (lead->order, "move ") ? &moved : &mended);
        faults += lead->ruling->faults->len;
      }
  if (moved + mended == 0)
    return g_strdup (_ ("Every card that was found lies where the mirror has its men."));
  if (moved > 0)
    g_ptr_array_add (
        sentences,
        g_strdup_printf (ngettext ("%u card has moved.", "%u cards have moved.", moved), moved));
  if (faults > 0)
    g_ptr_array_add (sentences, g_strdup_printf (ngettext ("%u fault will be flagged.",
                                                           "%u faults will be flagged.", faults),
                                                 faults));
  else if (moved > 0)
    g_ptr_array_add (sentences, g_strdup (_ ("No rule is broken.")));
  if (mended > 0)
    g_ptr_array_add (
        sentences,
        g_strdup_printf (ngettext ("%u card corrects the mirror, and is not judged.",
                                   "%u cards correct the mirror, and are not judged.", mended),
                         mended));
  g_ptr_array_add (sentences, g_strdup (_ ("Drag or click a ghost to mend it.")));
  return g_strjoinv (" ", (char **) sentences->pdata);
}

static char *
describe (LuTool *tool, GArray *offers)
{
  LuSurveyTool *self = LU_SURVEY_TOOL (tool);
  const LuLead *lead = get_chosen (self);
  char *hint = lead != NULL ? describe_lead (lead, offers) : describe_whole (get_proposal (self));

  if (lead == NULL)
    lu_offers_add (offers, &(LuOffer){ _ ("Discard"), GDK_KEY_Escape, discard });
  lu_offers_add (
      offers, &(LuOffer){ _ ("Accept"), GDK_KEY_Return, lu_survey_tool_accept, .suggested = TRUE });
  return hint;
}

/* The ghosts are of this move, so they go in before whatever ends it. */
LuTool *
lu_survey_tool_new (LuCanvas *canvas, LuPending *pending)
{
  LuTool *tool = lu_tool_new (LU_TYPE_SURVEY_TOOL, canvas);

  LU_SURVEY_TOOL (tool)->pending = g_object_ref (pending);
  g_signal_connect_object (lu_canvas_get_session (canvas), "turning",
                           G_CALLBACK (lu_survey_tool_accept), tool, G_CONNECT_SWAPPED);
  refresh (tool);
  return tool;
}

static void
lu_survey_tool_finalize (GObject *object)
{
  g_object_unref (LU_SURVEY_TOOL (object)->pending);
  G_OBJECT_CLASS (lu_survey_tool_parent_class)->finalize (object);
}

static void
lu_survey_tool_class_init (LuSurveyToolClass *klass)
{
  LuToolClass *tool_class = LU_TOOL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_survey_tool_finalize;
  tool_class->is_secret = TRUE;
  tool_class->click = click;
  tool_class->begin_drag = begin_drag;
  tool_class->end_drag = end_drag;
  tool_class->cancel = cancel;
  tool_class->refresh = refresh;
  tool_class->press = press;
  tool_class->draw_all = draw_all;
  tool_class->draw_live = draw_live;
  tool_class->describe = describe;
}

static void
lu_survey_tool_init (LuSurveyTool *self)
{
}
