#include "app/survey/lu-photo-sources.h"

#include "app/lu-dialogs.h"
#include "app/lu-settings.h"

/* Where the last came from. It is kept as a URI, since a path need not be text. */
static char *
dup_folder (void)
{
  g_autofree char *uri = g_settings_get_string (lu_settings_get (), "photograph-folder");
  g_autofree char *folder = g_filename_from_uri (uri, NULL, NULL);

  return folder != NULL && g_file_test (folder, G_FILE_TEST_IS_DIR)
             ? g_steal_pointer (&folder)
             : g_strdup (g_get_user_special_dir (G_USER_DIRECTORY_PICTURES));
}

static void
remember_folder (const char *folder)
{
  g_autofree char *uri = g_filename_to_uri (folder, NULL, NULL);

  g_settings_set_string (lu_settings_get (), "photograph-folder", uri != NULL ? uri : "");
}

static void
take_paths (GtkWidget *bar, const char *const *paths, LuErrand errand)
{
  LuBatch *batch = lu_batch_new (errand);
  g_autofree char *folder = g_path_get_dirname (paths[0]);

  remember_folder (folder);
  for (; *paths != NULL; paths++)
    lu_batch_add_file (batch, *paths);
  lu_photo_bar_take (LU_PHOTO_BAR (bar), batch);
}

static void
on_files_to_read (GtkWidget *bar, const char *const *paths)
{
  take_paths (bar, paths, LU_ERRAND_READ);
}

static void
on_files_to_mark (GtkWidget *bar, const char *const *paths)
{
  take_paths (bar, paths, LU_ERRAND_BY_HAND);
}

void
lu_photo_bar_choose_files (LuPhotoBar *self, LuErrand errand)
{
  g_autofree char *folder = dup_folder ();

  lu_dialog_choose_files (GTK_WIDGET (self),
                          &(LuChoosing){ _ ("Open Photographs of the Floor"), _ ("Pictures"),
                                         lu_picture_suffixes, .folder = folder },
                          errand == LU_ERRAND_BY_HAND ? on_files_to_mark : on_files_to_read);
}

static void
on_folder (GtkWidget *bar, const char *path)
{
  remember_folder (path);
  lu_photo_bar_watch (LU_PHOTO_BAR (bar), path);
}

void
lu_photo_bar_choose_folder (LuPhotoBar *self)
{
  g_autofree char *folder = dup_folder ();

  lu_dialog_choose_file (
      GTK_WIDGET (self),
      &(LuChoosing){ _ ("Watch a Folder for Photographs"), .folder = folder, .wants_folder = TRUE },
      on_folder);
}

static void
take_files (LuPhotoBar *self, GSList *files)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (GSList *item = files; item != NULL; item = item->next)
    if (g_file_peek_path (item->data) != NULL)
      g_ptr_array_add (paths, (gpointer) g_file_peek_path (item->data));
  if (paths->len > 0 && paths->len == g_slist_length (files))
    take_paths (GTK_WIDGET (self), (const char *const *) paths->pdata, LU_ERRAND_READ);
  else
    lu_photo_bar_refuse (self, _ ("Only files on this computer can be used."));
}

static void
take_bytes (LuPhotoBar *self, GBytes *bytes)
{
  LuBatch *batch = lu_batch_new (LU_ERRAND_READ);

  lu_batch_add_bytes (batch, _ ("The photograph"), bytes);
  lu_photo_bar_take (self, batch);
}

/* The battle may have been closed while the clipboard was being read. */
static gboolean
may_go_on (LuPhotoBar *self, const GError *error)
{
  if (error != NULL && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    lu_photo_bar_refuse (self, error->message);
  return error == NULL && gtk_widget_get_root (GTK_WIDGET (self)) != NULL;
}

static void
on_files_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (LuPhotoBar) self = data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (may_go_on (self, error))
    take_files (self, g_value_get_boxed (value));
}

static void
on_picture_read (GObject *memory, GAsyncResult *result, gpointer data)
{
  g_autoptr (LuPhotoBar) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  g_output_stream_splice_finish (G_OUTPUT_STREAM (memory), result, &error);
  if (!may_go_on (self, error))
    return;
  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
  take_bytes (self, bytes);
}

static void
on_picture_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (LuPhotoBar) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  if (may_go_on (self, error))
    g_output_stream_splice_async (
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_picture_read, g_object_ref (self));
}

static const char *picture_types[] = { "image/jpeg", "image/png",  "image/heic",
                                       "image/heif", "image/tiff", NULL };

static gboolean
has_picture (GdkClipboard *clipboard)
{
  for (const char **type = picture_types; *type != NULL; type++)
    if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), *type))
      return TRUE;
  return FALSE;
}

/* A picture is taken as its bytes: GTK would decode it on this thread, whatever its size, and would
 * not turn it upright. */
void
lu_photo_bar_paste (LuPhotoBar *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));

  if (has_picture (clipboard))
    gdk_clipboard_read_async (clipboard, picture_types, G_PRIORITY_DEFAULT, NULL, on_picture_pasted,
                              g_object_ref (self));
  else if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard),
                                              GDK_TYPE_FILE_LIST))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                    on_files_pasted, g_object_ref (self));
  else
    lu_photo_bar_refuse (self, _ ("There is no picture on the clipboard."));
}

/* A spreadsheet offers its cells as a picture too. */
static gboolean
on_paste_key (GtkWidget *page, GVariant *unused, gpointer data)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (page);

  return has_picture (clipboard)
         && !gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard),
                                                G_TYPE_STRING)
         && gtk_widget_activate_action (page, "battle.paste", NULL);
}

GtkEventController *
lu_photo_bar_make_paste_key (void)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                        gtk_callback_action_new (on_paste_key, NULL, NULL)));
  return keys;
}

static gboolean
on_drop (LuPhotoBar *self, const GValue *value)
{
  g_autoptr (GBytes) bytes = G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE)
                                 ? gdk_texture_save_to_tiff_bytes (g_value_get_object (value))
                                 : NULL;

  if (bytes != NULL)
    take_bytes (self, bytes);
  else
    take_files (self, g_value_get_boxed (value));
  return TRUE;
}

GtkEventController *
lu_photo_bar_make_drop_target (LuPhotoBar *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, GDK_TYPE_TEXTURE }, 2);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  return GTK_EVENT_CONTROLLER (target);
}
