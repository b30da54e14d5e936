#include "app/lu-application.h"

#include "app/help/lu-help.h"
#include "app/lu-dialogs.h"
#include "app/lu-quit.h"
#include "app/lu-window-size.h"
#include "app/lu-window.h"

struct _LuApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (LuApplication, lu_application, ADW_TYPE_APPLICATION)

LuApplication *
lu_application_new (void)
{
  return g_object_new (LU_TYPE_APPLICATION, "application-id", LU_APP_ID, "resource-base-path",
                       "/little-umpire/ui", "flags", G_APPLICATION_HANDLES_OPEN, NULL);
}

static GtkWindow *
make_window (GtkApplication *application)
{
  GtkWindow *window = GTK_WINDOW (lu_window_new (application));

  lu_window_size_keep (window);
  lu_dialog_name_controls (
      GTK_WIDGET (gtk_application_window_get_help_overlay (GTK_APPLICATION_WINDOW (window))));
  return window;
}

static void
lu_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  gtk_window_present (window != NULL ? window : make_window (GTK_APPLICATION (application)));
}

/* The one that already has @file, or else one that has no battle. */
static LuWindow *
find_window (GtkApplication *application, GFile *file)
{
  LuWindow *idle = NULL;

  for (GList *item = gtk_application_get_windows (application); item != NULL; item = item->next)
    if (LU_IS_WINDOW (item->data))
      {
        const char *path = lu_window_get_path (item->data);

        if (path == NULL)
          idle = item->data;
        else if (g_strcmp0 (path, g_file_peek_path (file)) == 0)
          return item->data;
      }
  return idle != NULL ? idle : LU_WINDOW (make_window (application));
}

static void
lu_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      LuWindow *window = find_window (GTK_APPLICATION (application), files[i]);

      gtk_window_present (GTK_WINDOW (window));
      if (lu_window_get_path (window) == NULL)
        lu_window_open (window, files[i]);
    }
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  lu_dialog_about (gtk_application_get_active_window (application));
}

static void
on_scheme_changed (AdwStyleManager *manager, GParamSpec *unused, GtkStyleProvider *dark)
{
  GdkDisplay *display = gdk_display_get_default ();

  gtk_style_context_remove_provider_for_display (display, dark);
  if (adw_style_manager_get_dark (manager))
    gtk_style_context_add_provider_for_display (display, dark,
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

/* libadwaita 1.2 would load a style-dark.css itself, but 1.9 warns of one. It wants media queries,
 * which GTK 4.8 lacks. */
static void
set_up_dark_style (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  GtkCssProvider *dark = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (dark, "/little-umpire/ui/dark.css");
  g_object_set_data_full (G_OBJECT (manager), "lu-dark-style", dark, g_object_unref);
  g_signal_connect (manager, "notify::dark", G_CALLBACK (on_scheme_changed), dark);
  on_scheme_changed (manager, NULL, GTK_STYLE_PROVIDER (dark));
}

static void
lu_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "about", on_about } };

  /* These outrank text entries, so keys that an entry needs are bound on widgets instead. */
  static const char *const accelerators[][3] = {
    { "window.close", "<Control>w" },
    { "win.open", "<Control>o" },
    { "win.start-page", "<Control>n" },
  };

  g_set_application_name (_ ("Little Umpire"));
  G_APPLICATION_CLASS (lu_application_parent_class)->startup (application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  lu_help_set_up (GTK_APPLICATION (application));
  lu_quit_set_up (GTK_APPLICATION (application));
  gtk_window_set_default_icon_name (LU_APP_ID);
  set_up_dark_style ();
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i][0],
                                           &accelerators[i][1]);
}

static int
lu_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1; /* go on */
  g_print ("little-umpire %s\n", PACKAGE_VERSION);
  return EXIT_SUCCESS;
}

static void
lu_application_class_init (LuApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = lu_application_handle_local_options;
  application_class->startup = lu_application_startup;
  application_class->activate = lu_application_activate;
  application_class->open = lu_application_open;
}

static void
lu_application_init (LuApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[BATTLE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
}
