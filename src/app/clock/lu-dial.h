/* The widgets in which a clock shows itself, small or large. */
#pragma once

#include "app/clock/lu-timekeeper.h"

typedef struct
{
  GtkWidget *face; /* takes the style class "warned" or "time-up" */
  GtkLabel *time, *phase, *detail;
  GtkProgressBar *bar;
  GtkWidget *button; /* for what the umpire's one key does */
  GtkLabel *deed;
} LuDial;

/* Binds a template's children, which are named as the members are, to the LuDial at @offset. */
void lu_dial_bind (GtkWidgetClass *widget_class, gssize offset);

/* Gives @face its style class. */
void lu_dial_colour (GtkWidget *face, const LuClock *clock, const LuTiming *timing);

void lu_dial_show (const LuDial *self, LuTimekeeper *keeper);
