#include "app/lu-quit.h"

#include "app/lu-window.h"

#include <glib-unix.h>

#define QUIT_KEY "<Control>q"

static guint
count_parents (GtkWindow *window)
{
  guint count = 0;

  while ((window = gtk_window_get_transient_for (window)) != NULL)
    count++;
  return count;
}

/* The modal window that lies on the most others, or NULL. */
static GtkWindow *
dup_top_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *top = NULL;

  for (GList *item = windows; item != NULL; item = item->next)
    if (gtk_window_get_modal (item->data) && gtk_widget_get_visible (item->data)
        && (top == NULL || count_parents (item->data) > count_parents (top)))
      top = item->data;
  return top != NULL ? g_object_ref (top) : NULL;
}

/* FALSE if one stays open, as one does that has work to finish or a warning to give. */
static gboolean
close_dialogs (void)
{
  for (;;)
    {
      g_autoptr (GtkWindow) dialog = dup_top_dialog ();

      if (dialog == NULL)
        return TRUE;
      gtk_window_close (dialog);
      if (gtk_widget_get_visible (GTK_WIDGET (dialog)))
        return FALSE;
    }
}

static gpointer
hold (gconstpointer window, gpointer unused)
{
  return g_object_ref ((gpointer) window);
}

/* Each window closes itself, so that one which cannot save can say so. Printing runs a main loop
 * of its own, and must find its window there when that ends. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autolist (GtkWindow) windows = NULL;

  if (g_main_depth () > 1 || !close_dialogs ())
    return;
  windows = g_list_copy_deep (gtk_application_get_windows (application), hold, NULL);
  for (GList *item = windows; item != NULL; item = item->next)
    gtk_window_close (item->data);
}

static void
quit (gpointer application)
{
  g_action_group_activate_action (application, "quit", NULL);
}

/* GTK holds a window while it has a key, and the window of shortcuts must not outlive its parent.
 */
static gboolean
on_quit_key (GtkWidget *window, GVariant *unused, gpointer application)
{
  g_idle_add_once (quit, application);
  return TRUE;
}

/* An application's accelerators do not reach its dialogs. */
static void
on_windows_changed (GListModel *windows,
                    guint first,
                    guint n_removed,
                    guint n_added,
                    gpointer application)
{
  for (guint i = first; i < first + n_added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
      GtkEventController *keys = gtk_shortcut_controller_new ();

      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (keys),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (QUIT_KEY),
                            gtk_callback_action_new (on_quit_key, application, NULL)));
      gtk_widget_add_controller (window, keys);
    }
}

/* The session is ending, or a terminal has closed. There may be nobody to ask. */
static gboolean
on_terminated (gpointer application)
{
  for (GList *item = gtk_application_get_windows (application); item != NULL; item = item->next)
    if (LU_IS_WINDOW (item->data))
      lu_window_rescue (item->data);
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

void
lu_quit_set_up (GtkApplication *application)
{
  g_action_map_add_action_entries (G_ACTION_MAP (application), &(GActionEntry){ "quit", on_quit },
                                   1, application);
  gtk_application_set_accels_for_action (application, "app.quit",
                                         (const char *[]){ QUIT_KEY, NULL });
  g_signal_connect_object (gtk_window_get_toplevels (), "items-changed",
                           G_CALLBACK (on_windows_changed), application, G_CONNECT_DEFAULT);

  /* A limit on the size of files is then a failed write like any other. */
  signal (SIGXFSZ, SIG_IGN);
  g_unix_signal_add (SIGHUP, on_terminated, application);
  g_unix_signal_add (SIGINT, on_terminated, application);
  g_unix_signal_add (SIGTERM, on_terminated, application);
}
