/* A small plan of the field that shows the point wanted and those marked. A click wants another. */
#pragma once

#include "app/pins/lu-pinning.h"

#include <gtk/gtk.h>

#define LU_TYPE_PIN_PLAN (lu_pin_plan_get_type ())

G_DECLARE_FINAL_TYPE (LuPinPlan, lu_pin_plan, LU, PIN_PLAN, GtkWidget)

/* Once, before it is shown. */
void lu_pin_plan_set_up (LuPinPlan *self, LuPinning *pinning);
