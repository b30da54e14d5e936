#include "lu-widgets.h"

#include "lu-input.h"
#include "lu-program.h"
#include "lu-wait.h"

/* The log has hundreds of rows, too many to ask after at every try. The latest come first. */
#define MAX_ROWS 16

#define STEADY_READINGS 4
#define ATSPI_LOG_DOMAIN "dbind"

/* libatspi 2.46 declares no cleanup function. */
typedef AtspiAccessible Widget;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Widget, g_object_unref)

typedef struct
{
  AtspiRole role;
  const char *name;
  GString *seen; /* if not NULL, gathers every name, and nothing matches */
} Query;

static void
ignore_message (const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
}

static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
  return g_strcmp0 (domain, ATSPI_LOG_DOMAIN) != 0;
}

/* libatspi warns of a program that is only starting or has just quit. GTest forgets the fatal
 * handler between tests. */
static void
connect_to_bus (void)
{
  g_test_log_set_fatal_handler (is_fatal, NULL);
  if (atspi_is_initialized ())
    return;
  g_log_set_handler (ATSPI_LOG_DOMAIN, G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, ignore_message,
                     NULL);
  g_assert_cmpint (atspi_init (), ==, 0);
  atspi_set_timeout (LU_WAIT_SECONDS * 1000, -1);
}

static Widget *
find_application (GSubprocess *program)
{
  g_autoptr (Widget) desktop = NULL;
  guint pid = lu_program_get_pid (program);

  connect_to_bus ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  desktop = atspi_get_desktop (0);
  for (int i = atspi_accessible_get_child_count (desktop, NULL); i-- > 0;)
    {
      g_autoptr (Widget) application = atspi_accessible_get_child_at_index (desktop, i, NULL);

      if (application != NULL && atspi_accessible_get_process_id (application, NULL) == pid)
        {
          /* Only a widget's role never changes. */
          atspi_accessible_set_cache_mask (application, ATSPI_CACHE_ROLE);
          return g_steal_pointer (&application);
        }
    }
  return NULL;
}

static char *
dup_name (Widget *widget)
{
  g_autofree char *name = atspi_accessible_get_name (widget, NULL);
  GString *plain = g_string_new (name);

  g_string_replace (plain, "\u00a0", " ", 0);
  return g_string_free (plain, FALSE);
}

static gboolean
matches (Widget *widget, const Query *query)
{
  g_autofree char *name = NULL;

  if (query->role != LU_ANY_ROLE && atspi_accessible_get_role (widget, NULL) != query->role)
    return FALSE;
  name = dup_name (widget);
  if (query->seen != NULL && name[0] != '\0')
    g_string_append_printf (query->seen, "\n  %s: %s",
                            atspi_role_get_name (atspi_accessible_get_role (widget, NULL)), name);
  return query->seen == NULL && g_pattern_match_simple (query->name, name);
}

/* A widget may go at any moment, so one that does not answer is passed over. */
static void
queue_children (GPtrArray *queue, Widget *parent)
{
  int count = atspi_accessible_get_child_count (parent, NULL);

  if (count > MAX_ROWS && atspi_accessible_get_role (parent, NULL) == ATSPI_ROLE_LIST)
    count = MAX_ROWS;
  for (int i = 0; i < count; i++)
    {
      Widget *child = atspi_accessible_get_child_at_index (parent, i, NULL);

      if (child != NULL)
        g_ptr_array_add (queue, child);
    }
}

static Widget *
search (GSubprocess *program, const Query *query)
{
  g_autoptr (Widget) application = find_application (program);
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func (g_object_unref);

  if (application != NULL)
    queue_children (queue, application);
  for (guint i = 0; i < queue->len; i++)
    {
      if (matches (queue->pdata[i], query))
        return g_object_ref (queue->pdata[i]);
      queue_children (queue, queue->pdata[i]);
    }
  return NULL;
}

void
lu_widgets_print (GSubprocess *program)
{
  Query nothing = { LU_ANY_ROLE, "", g_string_new (NULL) };

  search (program, &nothing);
  g_printerr ("The program shows:%s\n", nothing.seen->str);
  g_string_free (nothing.seen, TRUE);
}

G_NORETURN static void
give_up (GSubprocess *program, const char *name, const char *complaint)
{
  lu_widgets_print (program);
  g_error ("“%s” %s", name, complaint);
}

static Widget *
find (GSubprocess *program, AtspiRole role, const char *name)
{
  gint64 deadline = lu_wait_begin ();
  Widget *widget;

  while ((widget = search (program, &(Query){ role, name })) == NULL)
    if (!lu_wait_more (deadline))
      give_up (program, name, "did not appear");
  return widget;
}

void
lu_widgets_await (GSubprocess *program, AtspiRole role, const char *name)
{
  g_object_unref (find (program, role, name));
}

void
lu_widgets_await_none (GSubprocess *program, AtspiRole role, const char *name)
{
  gint64 deadline = lu_wait_begin ();
  Widget *widget;

  while ((widget = search (program, &(Query){ role, name })) != NULL)
    {
      g_object_unref (widget);
      if (!lu_wait_more (deadline))
        give_up (program, name, "did not go");
    }
}

static gboolean
holds_text (Widget *entry, const char *wanted)
{
  AtspiText *field = ATSPI_TEXT (entry);
  g_autofree char *text =
      atspi_text_get_text (field, 0, atspi_text_get_character_count (field, NULL), NULL);

  return text != NULL && g_pattern_match_simple (wanted, text);
}

void
lu_widgets_await_text (GSubprocess *program, const char *name, const char *text)
{
  g_autoptr (Widget) entry = find (program, ATSPI_ROLE_TEXT, name);
  gint64 deadline = lu_wait_begin ();

  while (!holds_text (entry, text))
    if (!lu_wait_more (deadline))
      g_error ("“%s” does not hold “%s”", name, text);
}

/* Screen coordinates would abort GTK 4.8. */
static AtspiRect
read_extents (Widget *widget)
{
  g_autofree AtspiRect *extents =
      atspi_component_get_extents (ATSPI_COMPONENT (widget), ATSPI_COORD_TYPE_WINDOW, NULL);

  return extents != NULL ? *extents : (AtspiRect){ 0 };
}

static gboolean
is_at_rest (Widget *widget, const AtspiRect *first)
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
      g_autoptr (Widget) widget = find (program, role, name);
      AtspiRect box = read_extents (widget);

      if (is_at_rest (widget, &box))
        return (LuExtents){ { box.x, box.y }, { box.width, box.height } };
    }
  while (lu_wait_more (deadline));
  give_up (program, name, "did not come to rest");
}

void
lu_widgets_activate (GSubprocess *program, AtspiRole role, const char *name)
{
  g_autoptr (Widget) widget = find (program, role, name);
  g_autoptr (GError) error = NULL;

  atspi_action_do_action (ATSPI_ACTION (widget), 0, &error);
  g_assert_no_error (error);

  /* After the pointer's next motion, GTK 4.8 makes up another for a popover that has closed. If the
   * pointer had jumped to where that was, its click would go there too. A hand never jumps. */
  if (role == ATSPI_ROLE_MENU_ITEM)
    lu_input_tremble ();
}

void
lu_widgets_set_value (GSubprocess *program, const char *spin_button, double value)
{
  g_autoptr (Widget) widget = find (program, ATSPI_ROLE_SPIN_BUTTON, spin_button);
  g_autoptr (GError) error = NULL;

  atspi_value_set_current_value (ATSPI_VALUE (widget), value, &error);
  g_assert_no_error (error);
}

char *
lu_widgets_dup_name (GSubprocess *program, AtspiRole role, const char *name)
{
  g_autoptr (Widget) widget = find (program, role, name);

  return dup_name (widget);
}
