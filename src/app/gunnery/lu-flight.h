/* A simulated bolt in the air, for a tool to draw. */
#pragma once

#include "app/field/lu-tool.h"

/* It begins as zeroes. */
typedef struct
{
  LuTool *tool;
  LuSession *session;
  void (*landed) (gpointer tool);
  guint tick; /* while it flies */
  gint64 fired_at;
  double progress;
} LuFlight;

/* Has @give enter the @order to fire, and returns whether it stood. The session is in suspense
 * until the bolt lands or is stopped. */
gboolean lu_flight_fire (LuFlight *self,
                         LuTool *tool,
                         gboolean (*give) (LuSession *, const char *),
                         const char *order,
                         void (*landed) (gpointer tool));

/* Without a call to @landed. */
void lu_flight_stop (LuFlight *self);

/* In seconds of the shot's own time. */
double lu_flight_get_time (const LuFlight *self, const LuShot *shot);
void lu_flight_draw (const LuFlight *self, LuScene *scene, const LuShot *shot);
