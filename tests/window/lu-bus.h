/* Questions on the accessibility bus. libatspi waits for each answer before it asks again, and asks
 * for children one by one, which about doubles what a test of the window costs. */
#pragma once

#include <atspi/atspi.h>

/* Both strings are interned. */
typedef struct
{
  const char *owner, *path;
} LuBusObject;

/* The arguments are as for dbus_message_append_args(). */
DBusPendingCall *
lu_bus_ask (LuBusObject object, const char *interface, const char *method, int first_type, ...);
DBusPendingCall *lu_bus_ask_property (LuBusObject object, const char *interface, const char *name);
DBusPendingCall *lu_bus_ask_child (LuBusObject object, gint32 index);
DBusPendingCall *lu_bus_ask_children (LuBusObject object);
DBusPendingCall *lu_bus_ask_to_set_value (LuBusObject object, double value);

/* Each waits for the answer, and frees the question. An object may go at any moment, and then its
 * answer is FALSE, 0 or empty. */
gboolean lu_bus_hear_success (DBusPendingCall *question);
guint32 lu_bus_hear_number (DBusPendingCall *question);
char *lu_bus_hear_string (DBusPendingCall *question);
AtspiRect lu_bus_hear_rectangle (DBusPendingCall *question);
LuBusObject lu_bus_hear_object (DBusPendingCall *question);
GArray *lu_bus_hear_objects (DBusPendingCall *question);

/* Returns FALSE if the process has yet to put its application on the bus. */
gboolean lu_bus_find_application (guint pid, LuBusObject *application);
