/* The computer's turn on the screen alone, which goes on by itself. */
#include "app/solo/lu-general-tool-private.h"

#include "opponent/lu-solo.h"

/* How long a step is shown before it is taken, in milliseconds. */
#define TO_READ 2400
#define TO_GLANCE 500
#define TO_SETTLE 5000

static guint
get_delay (LuGeneralTool *self, const LuDirective *step)
{
  const LuRuling *forecast = lu_session_get_forecast (lu_tool_get_session (self));

  if (self->pace == LU_PACE_SKIPPING)
    return 0;
  if (step->kind == LU_DIRECTIVE_END)
    return forecast != NULL && forecast->events->len > 1 ? TO_SETTLE : TO_GLANCE;
  return step->kind == LU_DIRECTIVE_PUT_DOWN || g_strcmp0 (step->instruction, self->read) == 0
             ? TO_GLANCE
             : TO_READ;
}

static void
take_step (LuGeneralTool *self)
{
  const LuDirective *step = lu_general_tool_get_step (self);

  g_free (self->read);
  self->read = g_strdup (step->instruction);
  lu_general_tool_take_step (self, self->pace != LU_PACE_SKIPPING);
}

static gboolean
on_time (gpointer data)
{
  g_autoptr (LuGeneralTool) self = g_object_ref (data);

  self->timer = 0;
  take_step (self);
  return G_SOURCE_REMOVE;
}

void
lu_general_tool_keep_pace (LuGeneralTool *self)
{
  const LuDirective *step = lu_general_tool_get_step (self);
  const LuOutcome *outcome = lu_session_get_outcome (lu_tool_get_session (self));

  g_clear_handle_id (&self->timer, g_source_remove);
  if (step == NULL && outcome != NULL && outcome->type == LU_ORDER_UNDO
      && lu_tool_get_table (self)->move > 0)
    self->pace = LU_PACE_PAUSED;
  if (step != NULL && self->pace != LU_PACE_PAUSED
      && lu_solo_is_on_screen (lu_tool_get_table (self)))
    self->timer = g_timeout_add (get_delay (self, step), on_time, self);
}

static void
set_pace (LuGeneralTool *self, LuPace pace)
{
  self->pace = pace;
  lu_general_tool_keep_pace (self);
  lu_tool_changed (self);
}

static void
toggle_pause (LuTool *tool)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (tool);

  set_pace (self, self->pace == LU_PACE_PAUSED ? LU_PACE_READABLE : LU_PACE_PAUSED);
}

static void
skip (LuTool *tool)
{
  lu_general_tool_land (LU_GENERAL_TOOL (tool));
  set_pace (LU_GENERAL_TOOL (tool), LU_PACE_SKIPPING);
}

static void
step_on (LuTool *tool)
{
  LuGeneralTool *self = LU_GENERAL_TOOL (tool);

  if (self->flies)
    lu_general_tool_land (self);
  else if (lu_general_tool_get_step (self) != NULL)
    take_step (self);
}

char *
lu_general_tool_describe_screen (LuGeneralTool *self, GArray *offers)
{
  gboolean paused = self->pace == LU_PACE_PAUSED;

  lu_offers_add (offers, &(LuOffer){ _ ("Skip Ahead"), GDK_KEY_s, skip,
                                     .active = self->pace == LU_PACE_SKIPPING });
  lu_offers_add (offers, &(LuOffer){ _ ("Next Step"), GDK_KEY_Return, step_on });
  lu_offers_add (offers, &(LuOffer){ paused ? _ ("Go On") : _ ("Pause"), GDK_KEY_space,
                                     toggle_pause, .suggested = paused });
  return g_strdup (paused ? _ ("The computer waits for you.") : _ ("The computer takes its turn."));
}
