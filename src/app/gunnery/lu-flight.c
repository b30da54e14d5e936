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
  self->landed (self->tool);
  return G_SOURCE_REMOVE;
}

void
lu_flight_start (LuFlight *self, LuTool *tool, void (*landed) (gpointer tool))
{
  lu_flight_stop (self);
  *self = (LuFlight){ tool, landed, .fired_at = g_get_monotonic_time () };
  self->tick =
      gtk_widget_add_tick_callback (GTK_WIDGET (lu_tool_get_canvas (tool)), on_tick, self, NULL);
}

void
lu_flight_stop (LuFlight *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (lu_tool_get_canvas (self->tool)), self->tick);
  self->tick = 0;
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
