#include "app/lu-dialogs.h"

#include "app/lu-shelf.h"

static void
on_file_response (GtkNativeDialog *dialog, int response, gpointer chosen)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;
  GtkWindow *parent = gtk_native_dialog_get_transient_for (dialog);

  if (file != NULL && parent != NULL)
    ((LuFileFunc) chosen) (parent, file);
  g_object_unref (dialog);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
show_chooser (GtkFileChooserNative *dialog, LuFileFunc chosen)
{
  g_autofree char *path = lu_shelf_dup_folder ();
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  add_filter (GTK_FILE_CHOOSER (dialog), _ ("Battle Logs"), "*.[xX][mM][lL]");
  add_filter (GTK_FILE_CHOOSER (dialog), _ ("All Files"), "*");
  gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), folder, NULL);
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_response), (gpointer) chosen);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
lu_dialog_choose_battle (GtkWindow *parent, LuFileFunc chosen)
{
  show_chooser (gtk_file_chooser_native_new (_ ("Open a Battle"), parent,
                                             GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL),
                chosen);
}

void
lu_dialog_choose_new_file (GtkWindow *parent, const char *name, LuFileFunc chosen)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      _ ("Keep the Battle in a New File"), parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  show_chooser (dialog, chosen);
}

void
lu_dialog_error (GtkWindow *parent, const char *heading, const char *cause)
{
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, cause);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
lu_dialog_unsaved (GtkWindow *parent,
                   const char *cause,
                   void (*save_elsewhere) (GtkWindow *parent),
                   void (*discard) (GtkWindow *parent))
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (parent, _ ("The Latest Orders Are Not Saved"), cause));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard Them"),
                                    "save", _ ("_Save Elsewhere…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect_object (dialog, "response::save", G_CALLBACK (save_elsewhere), parent,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::discard", G_CALLBACK (discard), parent,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
lu_dialog_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", _ ("Little Umpire"), "application-icon",
                         "applications-games-symbolic", "version", PACKAGE_VERSION, "license-type",
                         GTK_LICENSE_MIT_X11, "comments",
                         _ ("An assistant for whoever umpires H. G. Wells’s Little Wars with real "
                            "soldiers on a real floor."),
                         NULL);
}
