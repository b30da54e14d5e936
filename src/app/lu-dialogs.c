#include "app/lu-dialogs.h"

#include "app/files/lu-shelf.h"

/* NULL if any of them is not on this computer. */
static GStrv
dup_paths (GtkFileChooser *chooser)
{
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (chooser);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      if (g_file_peek_path (file) == NULL)
        return NULL;
      g_strv_builder_add (paths, g_file_peek_path (file));
    }
  return g_strv_builder_end (paths);
}

static void
on_file_response (GtkNativeDialog *dialog, int response, gpointer chosen)
{
  g_autoptr (GObject) owned = G_OBJECT (dialog);
  GtkWidget *asker = g_object_get_data (owned, "asker");
  GtkRoot *window = gtk_widget_get_root (asker);
  g_auto (GStrv) paths = NULL;

  if (response != GTK_RESPONSE_ACCEPT || window == NULL)
    return;
  paths = dup_paths (GTK_FILE_CHOOSER (dialog));
  if (paths == NULL)
    lu_dialog_error (GTK_WINDOW (window), _ ("That File Cannot Be Used"),
                     _ ("Only files on this computer can be used."));
  else if (paths[0] != NULL && gtk_file_chooser_get_select_multiple (GTK_FILE_CHOOSER (dialog)))
    ((LuFilesFunc) chosen) (asker, (const char *const *) paths);
  else if (paths[0] != NULL)
    ((LuFileFunc) chosen) (asker, paths[0]);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *suffixes)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) list = g_strsplit (suffixes, " ", -1);

  gtk_file_filter_set_name (filter, name);
  for (char **suffix = list; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  if (list[0] == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
choose (GtkWidget *asker, const LuChoosing *what, gboolean several, gpointer chosen)
{
  GtkFileChooser *dialog = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (what->title, GTK_WINDOW (gtk_widget_get_root (asker)),
                                   what->name != NULL   ? GTK_FILE_CHOOSER_ACTION_SAVE
                                   : what->wants_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                        : GTK_FILE_CHOOSER_ACTION_OPEN,
                                   NULL, NULL));
  g_autofree char *path = what->on_shelf ? lu_shelf_dup_folder () : g_strdup (what->folder);
  g_autoptr (GFile) folder = path != NULL ? g_file_new_for_path (path) : NULL;

  if (!what->wants_folder)
    {
      add_filter (dialog, what->kind, what->suffixes);
      add_filter (dialog, _ ("All Files"), "");
    }
  gtk_file_chooser_set_select_multiple (dialog, several);
  if (what->name != NULL)
    gtk_file_chooser_set_current_name (dialog, what->name);
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (dialog, folder, NULL);
  g_object_set_data_full (G_OBJECT (dialog), "asker", g_object_ref (asker), g_object_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_response), chosen);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
lu_dialog_choose_file (GtkWidget *asker, const LuChoosing *what, LuFileFunc chosen)
{
  choose (asker, what, FALSE, (gpointer) chosen);
}

void
lu_dialog_choose_files (GtkWidget *asker, const LuChoosing *what, LuFilesFunc chosen)
{
  choose (asker, what, TRUE, (gpointer) chosen);
}

static void
on_answered (AdwMessageDialog *dialog, const char *response, gpointer answered)
{
  GtkWidget *asker = g_object_get_data (G_OBJECT (dialog), "asker");
  g_autoptr (GPtrArray) answers = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (GtkWidget *row = gtk_widget_get_first_child (adw_message_dialog_get_extra_child (dialog));
       row != NULL; row = gtk_widget_get_next_sibling (row))
    g_ptr_array_add (answers, g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (row)))));
  if (gtk_widget_get_root (asker) != NULL)
    ((LuAnswersFunc) answered) (asker, (const char *const *) answers->pdata);
}

void
lu_dialog_ask (GtkWidget *asker,
               const char *heading,
               const char *verb,
               const LuBlank *blanks,
               LuAnswersFunc answered)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (asker)), heading, NULL));
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "css-classes", (const char *[]){ "boxed-list", NULL }, NULL);

  for (const LuBlank *blank = blanks; blank->label != NULL; blank++)
    gtk_list_box_append (GTK_LIST_BOX (list),
                         g_object_new (ADW_TYPE_ENTRY_ROW, "title", blank->label, "text",
                                       blank->text != NULL ? blank->text : "", "activates-default",
                                       TRUE, NULL));
  adw_message_dialog_set_extra_child (dialog, list);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "done", verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "done", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "done");
  g_object_set_data_full (G_OBJECT (dialog), "asker", g_object_ref (asker), g_object_unref);
  g_signal_connect (dialog, "response::done", G_CALLBACK (on_answered), (gpointer) answered);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (gtk_widget_get_first_child (list));
}

void
lu_dialog_confirm (GtkWidget *asker,
                   const char *heading,
                   const char *cause,
                   const char *verb,
                   void (*confirmed) (GtkWidget *asker))
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (asker)), heading, cause));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "done", verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "done", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_object (dialog, "response::done", G_CALLBACK (confirmed), asker,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_accepted (GtkWindow *dialog, const char *response, gpointer accepted)
{
  GtkWidget *parent = g_object_get_data (G_OBJECT (dialog), "asker");

  if (gtk_widget_get_visible (parent))
    ((LuFileFunc) accepted) (parent, g_object_get_data (G_OBJECT (dialog), "path"));
}

void
lu_dialog_offer (GtkWindow *parent,
                 const char *heading,
                 const char *cause,
                 const char *verb,
                 const char *path,
                 LuFileFunc accepted)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, cause));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "done", verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "done", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "done");
  g_object_set_data_full (G_OBJECT (dialog), "asker", g_object_ref (parent), g_object_unref);
  g_object_set_data_full (G_OBJECT (dialog), "path", g_strdup (path), g_free);
  g_signal_connect (dialog, "response::done", G_CALLBACK (on_accepted), (gpointer) accepted);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
lu_dialog_error (GtkWindow *parent, const char *heading, const char *cause)
{
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, cause);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

/* The response may destroy the parent, which libadwaita 1.2 would touch as the dialog closes. */
static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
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
  g_signal_connect (dialog, "response::discard", G_CALLBACK (leave_parent), NULL);
  g_signal_connect_object (dialog, "response::discard", G_CALLBACK (discard), parent,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static const char *
choose_name (GtkWidget *widget)
{
  if (GTK_IS_TEXT_VIEW (widget))
    return _ ("Details");
  if (gtk_widget_has_css_class (widget, "app-version"))
    return PACKAGE_VERSION;
  if (GTK_IS_MENU_BUTTON (widget))
    return _ ("Kind of Shortcuts");
  if (GTK_IS_SEARCH_ENTRY (widget)
      || (GTK_IS_TOGGLE_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL))
    return _ ("Search the Shortcuts");
  return GTK_IS_BUTTON (widget) ? gtk_widget_get_tooltip_text (widget) : NULL;
}

void
lu_dialog_name_controls (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  const char *name = choose_name (widget);

  if (name != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    lu_dialog_name_controls (child);
}

void
lu_dialog_about (GtkWindow *parent)
{
  AdwAboutWindow *about = ADW_ABOUT_WINDOW (adw_about_window_new ());

  adw_about_window_set_application_name (about, _ ("Little Umpire"));
  adw_about_window_set_application_icon (about, LU_APP_ID);
  adw_about_window_set_version (about, PACKAGE_VERSION);
  adw_about_window_set_developer_name (about, _ ("The Little Umpire authors"));
  adw_about_window_set_copyright (about, _ ("© 2026 The Little Umpire authors"));
  adw_about_window_set_license_type (about, GTK_LICENSE_MIT_X11);
  adw_about_window_set_comments (
      about, _ ("An assistant for whoever umpires H. G. Wells’s Little Wars with real "
                "soldiers on a real floor."));
  /* Translators: who made this translation. */
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  lu_dialog_name_controls (GTK_WIDGET (about));
  gtk_window_set_transient_for (GTK_WINDOW (about), parent);
  gtk_window_present (GTK_WINDOW (about));
}
