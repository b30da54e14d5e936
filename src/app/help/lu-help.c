#include "app/help/lu-help.h"

#include "app/help/lu-help-window.h"
#include "app/help/lu-whereabouts.h"

/* The first copy of @name in the places where Yelp looks, or NULL. */
static GBytes *
read_installed (const char *name)
{
  const char *const *others = g_get_system_data_dirs ();

  for (const char *folder = g_get_user_data_dir (); folder != NULL; folder = *others++)
    {
      g_autoptr (GFile) file =
          g_file_new_build_filename (folder, "help", "C", GETTEXT_PACKAGE, name, NULL);
      GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

      if (bytes != NULL)
        return bytes;
    }
  return NULL;
}

/* A program that is run from its build may find another release's manual there. */
static gboolean
is_installed (const LuPassage *page)
{
  g_autofree char *name = g_strconcat (page->id, ".page", NULL);
  g_autofree char *path = g_strconcat (LU_MANUAL_RESOURCES, name, NULL);
  g_autoptr (GBytes) ours = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (GBytes) installed = read_installed (name);

  return installed != NULL && g_bytes_equal (installed, ours);
}

static gboolean
launch_yelp (const LuPassage *passage)
{
  g_autoptr (GAppInfo) yelp = g_app_info_get_default_for_uri_scheme ("help");
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gdk_display_get_default ());
  g_autofree char *uri = g_strconcat (LU_MANUAL_URI, passage->id, NULL);

  return yelp != NULL
         && g_app_info_launch_uris (yelp, &(GList){ .data = uri }, G_APP_LAUNCH_CONTEXT (context),
                                    NULL);
}

static void
show (const char *id)
{
  const LuPassage *passage = lu_manual_find (id);

  if (passage == NULL)
    passage = lu_manual_find (LU_MANUAL_INDEX);
  if (!is_installed (passage->page) || !launch_yelp (passage))
    lu_help_window_present (passage);
}

static void
on_help (GSimpleAction *action, GVariant *target, gpointer application)
{
  const char *id = g_variant_get_string (target, NULL);
  GtkWindow *window = gtk_application_get_active_window (application);

  show (id[0] == '\0' && window != NULL ? lu_whereabouts_get_passage (window) : id);
}

static gboolean
on_f1 (GtkWidget *window, GVariant *arguments, gpointer unused)
{
  show (lu_whereabouts_get_passage (GTK_WINDOW (window)));
  return TRUE;
}

/* An accelerator would reach only the application's own windows, which dialogs are not. */
static void
on_windows_changed (GListModel *windows, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
      GtkEventController *keys = gtk_shortcut_controller_new ();

      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (keys),
          gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F1, 0),
                            gtk_callback_action_new (on_f1, NULL, NULL)));
      gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
      gtk_widget_add_controller (window, keys);
    }
}

void
lu_help_set_up (GtkApplication *application)
{
  static const GActionEntry action = { "help", on_help, "s" };

  g_action_map_add_action_entries (G_ACTION_MAP (application), &action, 1, application);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);
}
