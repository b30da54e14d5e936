/* Opening a battle, whole or damaged, and seeing it safely onto the disk before it is left. */
#include "app/lu-window-private.h"

#include "app/files/lu-shelf.h"
#include "app/lu-dialogs.h"

static void
note_move (LuWindow *self, const char *old_path)
{
  lu_window_remember (self);
  lu_shelf_refresh_campaigns (old_path, lu_window_get_path (self));
}

static void
on_new_file (GtkWidget *window, const char *path)
{
  LuWindow *self = LU_WINDOW (window);
  g_autofree char *old_path = g_strdup (lu_window_get_path (self));
  g_autoptr (GError) error = NULL;

  if (self->battle_page == NULL)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self->battle_page));
  if (lu_autosave_move_to (lu_window_get_autosave (self), path, &error))
    note_move (self, old_path);
  else
    lu_dialog_error (GTK_WINDOW (self), _ ("The Battle Could Not Be Saved There"), error->message);
}

/* It offers a name that is free, since no battle is ever written over another. */
static void
save_elsewhere (GtkWindow *window)
{
  LuWindow *self = LU_WINDOW (window);
  g_autofree char *path =
      self->battle_page != NULL ? lu_shelf_make_path (gtk_window_get_title (window)) : NULL;
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;

  if (name != NULL)
    lu_dialog_choose_file (
        GTK_WIDGET (self),
        &(LuChoosing){ _ ("Keep the Battle in a New File"), _ ("Battle Logs"), "xml", name, TRUE },
        on_new_file);
}

static gboolean
flush (LuWindow *self)
{
  if (self->battle_page == NULL)
    return TRUE;
  if (!lu_autosave_flush (lu_window_get_autosave (self)))
    return FALSE;
  lu_window_remember (self);
  lu_shelf_refresh_campaigns (lu_window_get_path (self), NULL);
  return TRUE;
}

gboolean
lu_window_put_away (LuWindow *self, void (*discard) (GtkWindow *window))
{
  if (flush (self))
    return TRUE;
  lu_dialog_unsaved (GTK_WINDOW (self),
                     lu_autosave_get_trouble (lu_window_get_autosave (self))->message,
                     save_elsewhere, discard);
  return FALSE;
}

void
lu_window_rescue (LuWindow *self)
{
  g_autofree char *old_path = g_strdup (lu_window_get_path (self));
  g_autofree char *path = NULL;
  g_autoptr (GError) error = NULL;

  if (flush (self))
    return;
  path = lu_shelf_make_path (gtk_window_get_title (GTK_WINDOW (self)));
  if (lu_autosave_rescue (lu_window_get_autosave (self), path, &error))
    note_move (self, old_path);
  else
    g_message ("The latest orders are lost: %s", error->message);
}

gboolean
lu_window_open_campaign (LuWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  LuCampaignFile *file = lu_campaign_file_open (path, &error);

  if (file != NULL)
    lu_window_show_campaign (self, file);
  else
    lu_dialog_error (GTK_WINDOW (self), _ ("The Campaign Could Not Be Opened"), error->message);
  return file != NULL;
}

/* Takes @document. */
static void
show_document (LuWindow *self, LuDocument *document)
{
  g_autoptr (LuSession) session = lu_session_new (document);

  lu_window_show_battle (self, session);
}

static void
salvage (GtkWidget *window, const char *path)
{
  LuWindow *self = LU_WINDOW (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (LuDocument) document = lu_document_salvage (path, &error);
  g_autofree char *copy = lu_shelf_make_salvage_path (path);

  if (!lu_window_put_away (self, lu_window_show_start_page))
    return;
  if (document != NULL)
    g_clear_error (&error);
  if (document != NULL && lu_document_save_as (document, copy, &error))
    {
      show_document (self, g_steal_pointer (&document));
      note_move (self, path);
    }
  else
    lu_dialog_error (GTK_WINDOW (self), _ ("The Battle Could Not Be Recovered"), error->message);
}

static void
refuse_battle (LuWindow *self, const char *path, const GError *error)
{
  g_autoptr (LuDocument) remains = lu_document_salvage (path, NULL);
  guint count = remains != NULL ? lu_document_get_battle (remains)->cursor : 0;
  g_autofree char *offer = g_strdup_printf (
      ngettext (
          "Its first %u entry is whole, and can be copied into a new file. The damaged file is "
          "left as it is.",
          "Its first %u entries are whole, and can be copied into a new file. The damaged "
          "file is left as it is.",
          count),
      count);
  g_autofree char *body = g_strjoin ("\n\n", offer, error->message, NULL);

  if (count > 0)
    lu_dialog_offer (GTK_WINDOW (self), _ ("The Battle’s Log Is Damaged"), body, _ ("_Recover"),
                     path, salvage);
  else
    lu_dialog_error (GTK_WINDOW (self), _ ("The Battle Could Not Be Opened"), error->message);
}

static void
open_battle (LuWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  LuDocument *document = lu_document_open (path, &error);
  /* The command line lets a campaign's file have any name. */
  LuCampaignFile *campaign = document == NULL ? lu_campaign_file_open (path, NULL) : NULL;

  if (document != NULL)
    show_document (self, document);
  else if (campaign != NULL)
    lu_window_show_campaign (self, campaign);
  else
    refuse_battle (self, path, error);
}

void
lu_window_open (LuWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (!lu_window_put_away (self, lu_window_show_start_page))
    return;
  if (path == NULL)
    lu_dialog_error (GTK_WINDOW (self), _ ("The Battle Could Not Be Opened"),
                     _ ("Only files on this computer can be opened."));
  else if (g_str_has_suffix (path, "." LU_CAMPAIGN_SUFFIX))
    lu_window_open_campaign (self, path);
  else
    open_battle (self, path);
}

void
lu_window_open_path (GtkWidget *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  lu_window_open (LU_WINDOW (window), file);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_dialog_choose_file (
      widget, &(LuChoosing){ _ ("Open a Battle"), _ ("Battle Logs"), "xml", .on_shelf = TRUE },
      lu_window_open_path);
}

static void
on_save_as (GtkWidget *widget, const char *action, GVariant *unused)
{
  save_elsewhere (GTK_WINDOW (widget));
}

static void
reload (GtkWindow *window)
{
  LuWindow *self = LU_WINDOW (window);
  g_autofree char *path = g_strdup (lu_window_get_path (self));

  if (self->battle_page != NULL)
    open_battle (self, path);
}

static void
on_reload (GtkWidget *widget, const char *action, GVariant *unused)
{
  if (lu_window_put_away (LU_WINDOW (widget), reload))
    reload (GTK_WINDOW (widget));
}

void
lu_window_class_add_file_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.save-as", NULL, on_save_as);
  gtk_widget_class_install_action (widget_class, "win.reload", NULL, on_reload);
}
