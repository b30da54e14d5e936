#include "lu-bus.h"

#include "base/lu-base.h"
#include "lu-wait.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DBusMessage, dbus_message_unref)

static DBusPendingCall *
send_question (DBusMessage *message)
{
  static DBusConnection *bus;
  DBusPendingCall *question = NULL;

  if (bus == NULL)
    bus = atspi_get_a11y_bus ();
  g_assert_nonnull (bus);
  dbus_connection_send_with_reply (bus, message, &question, LU_WAIT_SECONDS * 1000);
  g_assert_nonnull (question);
  return question;
}

DBusPendingCall *
lu_bus_ask (LuBusObject object, const char *interface, const char *method, int first_type, ...)
{
  g_autoptr (DBusMessage) message =
      dbus_message_new_method_call (object.owner, object.path, interface, method);
  va_list arguments;

  va_start (arguments, first_type);
  dbus_message_append_args_valist (message, first_type, arguments);
  va_end (arguments);
  return send_question (message);
}

DBusPendingCall *
lu_bus_ask_property (LuBusObject object, const char *interface, const char *name)
{
  return lu_bus_ask (object, DBUS_INTERFACE_PROPERTIES, "Get", DBUS_TYPE_STRING, &interface,
                     DBUS_TYPE_STRING, &name, DBUS_TYPE_INVALID);
}

DBusPendingCall *
lu_bus_ask_child (LuBusObject object, gint32 index)
{
  return lu_bus_ask (object, ATSPI_DBUS_INTERFACE_ACCESSIBLE, "GetChildAtIndex", DBUS_TYPE_INT32,
                     &index, DBUS_TYPE_INVALID);
}

DBusPendingCall *
lu_bus_ask_children (LuBusObject object)
{
  return lu_bus_ask (object, ATSPI_DBUS_INTERFACE_ACCESSIBLE, "GetChildren", DBUS_TYPE_INVALID);
}

DBusPendingCall *
lu_bus_ask_to_set_value (LuBusObject object, double value)
{
  g_autoptr (DBusMessage) message =
      dbus_message_new_method_call (object.owner, object.path, DBUS_INTERFACE_PROPERTIES, "Set");
  const char *interface = ATSPI_DBUS_INTERFACE_VALUE;
  const char *name = "CurrentValue";
  DBusMessageIter arguments;
  DBusMessageIter variant;

  dbus_message_iter_init_append (message, &arguments);
  dbus_message_iter_append_basic (&arguments, DBUS_TYPE_STRING, &interface);
  dbus_message_iter_append_basic (&arguments, DBUS_TYPE_STRING, &name);
  dbus_message_iter_open_container (&arguments, DBUS_TYPE_VARIANT, "d", &variant);
  dbus_message_iter_append_basic (&variant, DBUS_TYPE_DOUBLE, &value);
  dbus_message_iter_close_container (&arguments, &variant);
  return send_question (message);
}

/* Returns NULL for an error. @at is left at the answer's value, or inside it if it holds others. */
static DBusMessage *
hear (DBusPendingCall *question, DBusMessageIter *at)
{
  g_autoptr (DBusMessage) answer = NULL;
  DBusMessageIter outer;

  dbus_pending_call_block (question);
  answer = dbus_pending_call_steal_reply (question);
  dbus_pending_call_unref (question);
  if (dbus_message_get_type (answer) == DBUS_MESSAGE_TYPE_ERROR)
    return NULL;
  if (dbus_message_iter_init (answer, &outer)
      && dbus_type_is_container (dbus_message_iter_get_arg_type (&outer)))
    dbus_message_iter_recurse (&outer, at);
  else
    *at = outer;
  return g_steal_pointer (&answer);
}

static DBusBasicValue
take_value (DBusMessageIter *at)
{
  DBusBasicValue value;

  dbus_message_iter_get_basic (at, &value);
  dbus_message_iter_next (at);
  return value;
}

gboolean
lu_bus_hear_success (DBusPendingCall *question)
{
  DBusMessageIter at;
  g_autoptr (DBusMessage) answer = hear (question, &at);

  return answer != NULL;
}

guint32
lu_bus_hear_number (DBusPendingCall *question)
{
  DBusMessageIter at;
  g_autoptr (DBusMessage) answer = hear (question, &at);

  return answer != NULL ? take_value (&at).u32 : 0;
}

char *
lu_bus_hear_string (DBusPendingCall *question)
{
  DBusMessageIter at;
  g_autoptr (DBusMessage) answer = hear (question, &at);

  return g_strdup (answer != NULL ? take_value (&at).str : "");
}

AtspiRect
lu_bus_hear_rectangle (DBusPendingCall *question)
{
  DBusMessageIter at;
  g_autoptr (DBusMessage) answer = hear (question, &at);
  int sides[4] = { 0 };

  for (guint i = 0; answer != NULL && i < G_N_ELEMENTS (sides); i++)
    sides[i] = take_value (&at).i32;
  return (AtspiRect){ sides[0], sides[1], sides[2], sides[3] };
}

static LuBusObject
take_object (DBusMessageIter *pair)
{
  const char *owner = g_intern_string (take_value (pair).str);

  return (LuBusObject){ owner, g_intern_string (take_value (pair).str) };
}

LuBusObject
lu_bus_hear_object (DBusPendingCall *question)
{
  DBusMessageIter at;
  g_autoptr (DBusMessage) answer = hear (question, &at);

  return answer != NULL ? take_object (&at) : (LuBusObject){ 0 };
}

GArray *
lu_bus_hear_objects (DBusPendingCall *question)
{
  DBusMessageIter at;
  g_autoptr (DBusMessage) answer = hear (question, &at);
  GArray *objects = lu_array_new (LuBusObject);

  while (answer != NULL && dbus_message_iter_get_arg_type (&at) == DBUS_TYPE_STRUCT)
    {
      DBusMessageIter pair;
      LuBusObject object;

      dbus_message_iter_recurse (&at, &pair);
      object = take_object (&pair);
      g_array_append_val (objects, object);
      dbus_message_iter_next (&at);
    }
  return objects;
}

gboolean
lu_bus_find_application (guint pid, LuBusObject *application)
{
  static const LuBusObject bus = { DBUS_SERVICE_DBUS, DBUS_PATH_DBUS };
  static const LuBusObject desktop = { ATSPI_DBUS_NAME_REGISTRY, ATSPI_DBUS_PATH_ROOT };
  g_autoptr (GArray) applications = lu_bus_hear_objects (lu_bus_ask_children (desktop));

  LU_FOREACH (const LuBusObject, each, applications)
    if (lu_bus_hear_number (lu_bus_ask (bus, DBUS_INTERFACE_DBUS, "GetConnectionUnixProcessID",
                                        DBUS_TYPE_STRING, &each->owner, DBUS_TYPE_INVALID))
        == pid)
      {
        *application = *each;
        return TRUE;
      }
  return FALSE;
}
