/* A program's widgets, as a screen reader finds them. Each function waits for what it wants. A
 * widget is known by its role and a glob for its name, in which a space also matches an
 * unbreakable one. */
#pragma once

#include "base/lu-vec.h"
#include "lu-bus.h"

#include <atspi/atspi.h>
#include <gio/gio.h>

#define LU_ANY_ROLE ATSPI_ROLE_INVALID

/* In the toolkit's pixels, from the corner of the window's contents. */
typedef struct
{
  LuVec corner, size;
} LuExtents;

void lu_widgets_await (GSubprocess *program, AtspiRole role, const char *name);

void lu_widgets_await_none (GSubprocess *program, AtspiRole role, const char *name);
void lu_widgets_await_text (GSubprocess *program, const char *name, const char *text);

/* For a widget that must be read without the delay of a search. */
LuBusObject lu_widgets_find (GSubprocess *program, AtspiRole role, const char *name);
char *lu_widgets_dup_name (LuBusObject widget);

/* Lists them on standard error, to explain a failure. */
void lu_widgets_print (GSubprocess *program);

/* Fails if any control of any of its windows has no name. */
void lu_widgets_check_names (GSubprocess *program);

/* Where it is, once it has been laid out and has come to rest. */
LuExtents lu_widgets_measure (GSubprocess *program, AtspiRole role, const char *name);

/* For the widgets of a popover, which GTK 4.8 reports in the wrong place for a pointer. */
void lu_widgets_activate (GSubprocess *program, AtspiRole role, const char *name);
void lu_widgets_set_value (GSubprocess *program, const char *spin_button, double value);
