#include "lu-widgets.h"

#include "lu-bus.h"
#include "lu-input.h"
#include "lu-program.h"
#include "lu-wait.h"

/* The log has hundreds of rows, too many to ask after at every try. The latest come first. */
#define MAX_ROWS 16

#define STEADY_READINGS 4

/* GTK shows an activated button as pressed for a quarter of a second, and only then clicks it. */
#define PRESS_MICROSECONDS 300000

typedef struct
{
  LuBusObject object;
  AtspiRole role;
  DBusPendingCall *question;
  AtspiRole parents_role;
  const char *trail; /* the names of its ancestors, interned, if they are being gathered */
} Widget;

typedef struct
{
  AtspiRole role;
  const char *name;
  GString *seen; /* if not NULL, gathers every name, and nothing matches */
} Query;

/* Only a widget's role never changes, and no path is used twice. */
static void
read_roles (GArray *widgets)
{
  static GHashTable *roles;

  if (roles == NULL)
    roles = g_hash_table_new (NULL, NULL);
  LU_FOREACH (Widget, widget, widgets)
    {
      widget->role = GPOINTER_TO_UINT (g_hash_table_lookup (roles, widget->object.path));
      if (widget->role == ATSPI_ROLE_INVALID)
        widget->question = lu_bus_ask (widget->object, ATSPI_DBUS_INTERFACE_ACCESSIBLE, "GetRole",
                                       DBUS_TYPE_INVALID);
    }
  LU_FOREACH (Widget, widget, widgets)
    if (widget->question != NULL)
      {
        widget->role = lu_bus_hear_number (g_steal_pointer (&widget->question));
        g_hash_table_insert (roles, (gpointer) widget->object.path,
                             GUINT_TO_POINTER (widget->role));
      }
}

/* GTK 4.8 has a stack's pages between it and its children, but leaves them out when it lists all
 * the children at once. A stack is known from other panels only by that. */
static void
restore_pages (LuBusObject panel, GArray *children)
{
  static GHashTable *plain_panels;

  if (plain_panels == NULL)
    plain_panels = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < children->len && !g_hash_table_contains (plain_panels, panel.path); i++)
    {
      LuBusObject *child = &g_array_index (children, LuBusObject, i);
      LuBusObject page = lu_bus_hear_object (lu_bus_ask_child (panel, i));

      if (page.path == child->path)
        g_hash_table_add (plain_panels, (gpointer) panel.path);
      else if (page.path != NULL)
        *child = page;
    }
}

/* Replaces the widgets with their children. */
static void
descend (GArray *widgets)
{
  g_autoptr (GArray) parents = g_array_copy (widgets);

  g_array_set_size (widgets, 0);
  LU_FOREACH (Widget, parent, parents)
    if (parent->role != ATSPI_ROLE_LABEL)
      parent->question = lu_bus_ask_children (parent->object);
  LU_FOREACH (const Widget, parent, parents)
    if (parent->question != NULL)
      {
        g_autoptr (GArray) children = lu_bus_hear_objects (parent->question);

        if (parent->role == ATSPI_ROLE_PANEL)
          restore_pages (parent->object, children);
        if (parent->role == ATSPI_ROLE_LIST && children->len > MAX_ROWS)
          g_array_set_size (children, MAX_ROWS);
        LU_FOREACH (const LuBusObject, child, children)
          g_array_append_vals (
              widgets, &(Widget){ *child, .parents_role = parent->role, .trail = parent->trail },
              1);
      }
  read_roles (widgets);
}

static DBusPendingCall *
ask_name (LuBusObject widget)
{
  return lu_bus_ask_property (widget, ATSPI_DBUS_INTERFACE_ACCESSIBLE, "Name");
}

static char *
hear_name (DBusPendingCall *question)
{
  g_autofree char *name = lu_bus_hear_string (question);
  GString *plain = g_string_new (name);

  g_string_replace (plain, "\u00a0", " ", 0);
  return g_string_free (plain, FALSE);
}

static gboolean
hear_match (Widget *widget, const Query *query)
{
  g_autofree char *name = hear_name (g_steal_pointer (&widget->question));

  if (query->seen != NULL && name[0] != '\0')
    g_string_append_printf (query->seen, "\n  %s: %s", atspi_role_get_name (widget->role), name);
  return query->seen == NULL && g_pattern_match_simple (query->name, name);
}

static const Widget *
pick (GArray *widgets, const Query *query)
{
  const Widget *first = NULL;

  LU_FOREACH (Widget, widget, widgets)
    if (query->role == LU_ANY_ROLE || widget->role == query->role)
      widget->question = ask_name (widget->object);
  LU_FOREACH (Widget, widget, widgets)
    if (widget->question != NULL && hear_match (widget, query) && first == NULL)
      first = widget;
  return first;
}

static GArray *
list_application (GSubprocess *program)
{
  GArray *widgets = lu_array_new (Widget);
  Widget application = { .role = ATSPI_ROLE_APPLICATION, .trail = "" };

  if (lu_bus_find_application (lu_program_get_pid (program), &application.object))
    g_array_append_val (widgets, application);
  return widgets;
}

/* Goes down a generation at a time, asking all of it before hearing any. Returns an object with no
 * path if nothing matches. */
static LuBusObject
search (GSubprocess *program, const Query *query)
{
  g_autoptr (GArray) generation = list_application (program);
  const Widget *found = NULL;

  while (found == NULL && generation->len > 0)
    {
      descend (generation);
      found = pick (generation, query);
    }
  return found != NULL ? found->object : (LuBusObject){ 0 };
}

void
lu_widgets_print (GSubprocess *program)
{
  Query nothing = { LU_ANY_ROLE, "", g_string_new (NULL) };

  search (program, &nothing);
  g_printerr ("The program shows:%s\n", nothing.seen->str);
  g_string_free (nothing.seen, TRUE);
}

/* Screen coordinates would abort GTK 4.8. */
static AtspiRect
read_extents (LuBusObject widget)
{
  guint32 coordinates = ATSPI_COORD_TYPE_WINDOW;

  return lu_bus_hear_rectangle (lu_bus_ask (widget, ATSPI_DBUS_INTERFACE_COMPONENT, "GetExtents",
                                            DBUS_TYPE_UINT32, &coordinates, DBUS_TYPE_INVALID));
}

static gboolean
is_control (AtspiRole role)
{
  static const AtspiRole roles[] = {
    ATSPI_ROLE_CHECK_BOX,     ATSPI_ROLE_CHECK_MENU_ITEM, ATSPI_ROLE_COMBO_BOX,
    ATSPI_ROLE_ENTRY,         ATSPI_ROLE_MENU_ITEM,       ATSPI_ROLE_PAGE_TAB,
    ATSPI_ROLE_PUSH_BUTTON,   ATSPI_ROLE_RADIO_BUTTON,    ATSPI_ROLE_RADIO_MENU_ITEM,
    ATSPI_ROLE_SLIDER,        ATSPI_ROLE_SPIN_BUTTON,     ATSPI_ROLE_TEXT,
    ATSPI_ROLE_TOGGLE_BUTTON,
  };

  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    if (roles[i] == role)
      return TRUE;
  return FALSE;
}

/* GTK 4.8 calls a widget that has no name after its type. */
static gboolean
is_nameless (const Widget *widget, const char *name)
{
  if (!is_control (widget->role)
      || !g_regex_match_simple ("^((Gtk|Adw|Lu)[A-Z]\\w+)?$", name, 0, 0))
    return FALSE;
  /* A drop-down's button is named when it is first shown, and a widget that has gone has no role.
   */
  if (widget->parents_role == ATSPI_ROLE_COMBO_BOX)
    return read_extents (widget->object).width > 0;
  return lu_bus_hear_number (lu_bus_ask (widget->object, ATSPI_DBUS_INTERFACE_ACCESSIBLE, "GetRole",
                                         DBUS_TYPE_INVALID))
         != ATSPI_ROLE_INVALID;
}

void
lu_widgets_check_names (GSubprocess *program)
{
  g_autoptr (GArray) generation = list_application (program);
  g_autoptr (GString) nameless = g_string_new (NULL);

  while (generation->len > 0)
    {
      descend (generation);
      LU_FOREACH (Widget, widget, generation)
        if (widget->role != ATSPI_ROLE_LABEL)
          widget->question = ask_name (widget->object);
      LU_FOREACH (Widget, widget, generation)
        if (widget->question != NULL)
          {
            g_autofree char *name = hear_name (g_steal_pointer (&widget->question));
            g_autofree char *trail = g_strjoin ("/", widget->trail, name, NULL);

            if (is_nameless (widget, name))
              g_string_append_printf (nameless, "\n  %s: %s", atspi_role_get_name (widget->role),
                                      trail);
            widget->trail = g_intern_string (trail);
          }
    }
  if (nameless->len > 0)
    g_error ("These controls have no name:%s", nameless->str);
}

G_NORETURN static void
give_up (GSubprocess *program, const char *name, const char *complaint)
{
  lu_widgets_print (program);
  g_error ("“%s” %s", name, complaint);
}

LuBusObject
lu_widgets_find (GSubprocess *program, AtspiRole role, const char *name)
{
  gint64 deadline = lu_wait_begin ();
  LuBusObject widget;

  while ((widget = search (program, &(Query){ role, name })).path == NULL)
    if (!lu_wait_more (deadline))
      give_up (program, name, "did not appear");
  return widget;
}

void
lu_widgets_await (GSubprocess *program, AtspiRole role, const char *name)
{
  lu_widgets_find (program, role, name);
}

void
lu_widgets_await_none (GSubprocess *program, AtspiRole role, const char *name)
{
  gint64 deadline = lu_wait_begin ();

  while (search (program, &(Query){ role, name }).path != NULL)
    if (!lu_wait_more (deadline))
      give_up (program, name, "did not go");
}

static gboolean
holds_text (LuBusObject entry, const char *wanted)
{
  gint32 start = 0;
  gint32 end =
      lu_bus_hear_number (lu_bus_ask_property (entry, ATSPI_DBUS_INTERFACE_TEXT, "CharacterCount"));
  g_autofree char *text =
      lu_bus_hear_string (lu_bus_ask (entry, ATSPI_DBUS_INTERFACE_TEXT, "GetText", DBUS_TYPE_INT32,
                                      &start, DBUS_TYPE_INT32, &end, DBUS_TYPE_INVALID));

  return g_pattern_match_simple (wanted, text);
}

void
lu_widgets_await_text (GSubprocess *program, const char *name, const char *text)
{
  LuBusObject entry = lu_widgets_find (program, ATSPI_ROLE_TEXT, name);
  gint64 deadline = lu_wait_begin ();

  while (!holds_text (entry, text))
    if (!lu_wait_more (deadline))
      g_error ("“%s” does not hold “%s”", name, text);
}

static gboolean
is_at_rest (LuBusObject widget, const AtspiRect *first)
{
  for (int i = 1; i < STEADY_READINGS; i++)
    {
      AtspiRect next;

      g_usleep (LU_WAIT_PAUSE_MICROSECONDS);
      next = read_extents (widget);
      if (memcmp (first, &next, sizeof next) != 0)
        return FALSE;
    }
  return first->width > 0;
}

LuExtents
lu_widgets_measure (GSubprocess *program, AtspiRole role, const char *name)
{
  gint64 deadline = lu_wait_begin ();

  do
    {
      LuBusObject widget = lu_widgets_find (program, role, name);
      AtspiRect box = read_extents (widget);

      if (is_at_rest (widget, &box))
        return (LuExtents){ { box.x, box.y }, { box.width, box.height } };
    }
  while (lu_wait_more (deadline));
  give_up (program, name, "did not come to rest");
}

/* The pause makes the button's timer due, but a busy program may not have run it, and would take
 * a key first. It answers a question only after the timers that were due when it was asked. */
static void
await_click (LuBusObject button)
{
  g_usleep (PRESS_MICROSECONDS);
  g_free (lu_widgets_dup_name (button));
}

void
lu_widgets_activate (GSubprocess *program, AtspiRole role, const char *name)
{
  gint32 action = 0;
  LuBusObject widget;

  lu_input_park ();
  widget = lu_widgets_find (program, role, name);
  if (!lu_bus_hear_success (lu_bus_ask (widget, ATSPI_DBUS_INTERFACE_ACTION, "DoAction",
                                        DBUS_TYPE_INT32, &action, DBUS_TYPE_INVALID)))
    give_up (program, name, "could not be activated");
  if (role != ATSPI_ROLE_MENU_ITEM)
    await_click (widget);
}

void
lu_widgets_set_value (GSubprocess *program, const char *spin_button, double value)
{
  LuBusObject widget = lu_widgets_find (program, ATSPI_ROLE_SPIN_BUTTON, spin_button);

  if (!lu_bus_hear_success (lu_bus_ask_to_set_value (widget, value)))
    give_up (program, spin_button, "could not be set");
}

char *
lu_widgets_dup_name (LuBusObject widget)
{
  return hear_name (ask_name (widget));
}
