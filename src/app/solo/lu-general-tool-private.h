#pragma once

#include "app/field/lu-canvas.h"
#include "app/gunnery/lu-flight.h"
#include "app/solo/lu-general-tool.h"

typedef enum
{
  LU_PACE_READABLE,
  LU_PACE_PAUSED,
  LU_PACE_SKIPPING,
} LuPace;

struct _LuGeneralTool
{
  LuTool parent_instance;

  LuAdjutant *adjutant;
  LuFlight flight;
  gboolean flies; /* the last order's bolt is being shown */

  GPtrArray *fallen; /* on the floor: the names of those whom the real gun has felled */

  /* On the screen. */
  LuPace pace;
  guint timer;
  char *read; /* the last instruction that was given time to be read */
};

/* NULL while he thinks, or the bolt flies. */
const LuDirective *lu_general_tool_get_step (LuGeneralTool *self);

/* A shot is simulated, and is shown flying if it is @watched. */
void lu_general_tool_take_step (LuGeneralTool *self, gboolean watched);
void lu_general_tool_land (LuGeneralTool *self);

/* lu-general-floor.c */
void lu_general_tool_click (LuTool *tool, const LuPointer *pointer);
char *lu_general_tool_describe_floor (LuGeneralTool *self, GArray *offers);

/* lu-general-screen.c */
void lu_general_tool_keep_pace (LuGeneralTool *self);
char *lu_general_tool_describe_screen (LuGeneralTool *self, GArray *offers);
