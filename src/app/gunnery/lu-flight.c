#include "app/gunnery/lu-flight.h"

#include "app/field/lu-canvas.h"
#include "draw/lu-overlays.h"

/* A real bolt is over in a blink; the eye needs longer. */
#define FLIGHT_MICROSECONDS 1300000.0

static gboolean
on_tick (GtkWidget *canvas, GdkFrameClock *clock, gpointer data)
{
  LuFlight *self = data;

  self->progress = CLAMP ((double) (gdk_frame_clock_get_frame_time (clock) - self->fired_at)
                              / FLIGHT_MICROSECONDS,
                          0, 1);
  gtk_widget_queue_draw (canvas);
  if (self->progress < 1)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  lu_session_set_suspense (self->session, FALSE);
  self->landed (self->tool);
  return G_SOURCE_REMOVE;
}

gboolean
lu_flight_fire (LuFlight *self,
                LuTool *tool,
                gboolean (*give) (LuSession *, const char *),
                const char *order,
                void (*landed) (gpointer tool))
{
  LuSession *session = lu_tool_get_session (tool);

  lu_flight_stop (self);
  lu_session_set_suspense (session, TRUE);
  if (!give (session, order))
    {
      lu_session_set_suspense (session, FALSE);
      return FALSE;
    }
  *self = (LuFlight){ tool, session, landed, .fired_at = g_get_monotonic_time () };
  self->tick =
      gtk_widget_add_tick_callback (GTK_WIDGET (lu_tool_get_canvas (tool)), on_tick, self, NULL);
  return TRUE;
}

void
lu_flight_stop (LuFlight *self)
{
  if (self->tick == 0)
    return;
  gtk_widget_remove_tick_callback (GTK_WIDGET (lu_tool_get_canvas (self->tool)), self->tick);
  self->tick = 0;
  lu_session_set_suspense (self->session, FALSE);
}

double
lu_flight_get_time (const LuFlight *self, const LuShot *shot)
{
  return lu_shot_get_duration (shot, lu_tool_get_table (self->tool)) * pow (self->progress, 2);
}

/* The men are dead in the table already, but stand in the picture until the bolt reaches them. */
void
lu_flight_draw (const LuFlight *self, LuScene *scene, const LuShot *shot)
{
  const LuTable *table = lu_tool_get_table (self->tool);

  LU_FOREACH (const LuCasualty, casualty, shot->dead)
    lu_scene_add_figure (scene, lu_table_get (table, casualty->piece));
  lu_overlay_shot (scene, table, shot, lu_flight_get_time (self, shot));
}
