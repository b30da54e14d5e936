#include "app/lu-window.h"

#include "app/counts/lu-calculator-window.h"
#include "app/lu-battle-page.h"
#include "app/lu-campaign-dialog.h"
#include "app/lu-campaign-page.h"
#include "app/lu-dialogs.h"
#include "app/lu-shelf.h"
#include "app/lu-start-page.h"
#include "app/staff/lu-exercise-page.h"
#include "battle/lu-account.h"

struct _LuWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkStack *stack;
  LuStartPage *start_page;
  LuFieldPage *battle_page;      /* or NULL */
  LuCampaignPage *campaign_page; /* or NULL; it waits behind a battle that was opened from it */
};

G_DEFINE_FINAL_TYPE (LuWindow, lu_window, ADW_TYPE_APPLICATION_WINDOW)

static LuAutosave *
get_autosave (LuWindow *self)
{
  return lu_session_get_autosave (lu_field_page_get_session (self->battle_page));
}

const char *
lu_window_get_path (LuWindow *self)
{
  if (self->battle_page != NULL)
    return lu_document_get_path (lu_autosave_get_document (get_autosave (self)));
  return self->campaign_page != NULL
             ? lu_campaign_file_get_path (lu_campaign_page_get_file (self->campaign_page))
             : NULL;
}

static void
remember_by (LuWindow *self, void (*method) (const char *, const char *, const char *))
{
  LuSession *session = lu_field_page_get_session (self->battle_page);
  g_autofree char *title = lu_account_of_title (lu_session_get_table (session));
  g_autofree char *standing = lu_account_of_turn (lu_session_get_table (session));

  gtk_window_set_title (GTK_WINDOW (self), title);
  method (lu_window_get_path (self), title, standing);
}

static void
remember (LuWindow *self)
{
  remember_by (self, lu_shelf_remember);
}

/* So that the start page has a battle as it stood, even after a crash. */
static void
on_session_changed (LuWindow *self, LuSession *session)
{
  LuOrderType type = lu_session_get_outcome (session)->type;

  if (type == LU_ORDER_END || type == LU_ORDER_RUN || type == LU_ORDER_FINISH
      || type == LU_ORDER_TITLE)
    remember_by (self, lu_shelf_remember_async);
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
  if (lu_autosave_move_to (get_autosave (self), path, &error))
    {
      remember (self);
      lu_shelf_refresh_campaigns (old_path, path);
    }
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

static void
show_page (LuWindow *self, GtkWidget *page)
{
  gtk_stack_set_visible_child (self->stack, page);
  gtk_widget_grab_focus (page);
  if (self->battle_page != NULL && page != GTK_WIDGET (self->battle_page))
    {
      lu_autosave_abandon (get_autosave (self));
      gtk_stack_remove (self->stack, GTK_WIDGET (g_steal_pointer (&self->battle_page)));
    }
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.add-to-campaign",
                                 self->battle_page != NULL);
}

static void
drop_campaign (LuWindow *self)
{
  if (self->campaign_page != NULL)
    gtk_stack_remove (self->stack, GTK_WIDGET (g_steal_pointer (&self->campaign_page)));
}

static void
show_start_page (GtkWindow *window)
{
  LuWindow *self = LU_WINDOW (window);

  lu_start_page_refresh (self->start_page);
  gtk_window_set_title (window, g_get_application_name ());
  show_page (self, GTK_WIDGET (self->start_page));
  drop_campaign (self);
}

/* Whether the battle is safely on disk. If not, the umpire is asked, and may choose to @discard. */
static gboolean
put_away (LuWindow *self, void (*discard) (GtkWindow *window))
{
  if (self->battle_page == NULL)
    return TRUE;
  if (!lu_autosave_flush (get_autosave (self)))
    {
      lu_dialog_unsaved (GTK_WINDOW (self), lu_autosave_get_trouble (get_autosave (self))->message,
                         save_elsewhere, discard);
      return FALSE;
    }
  remember (self);
  lu_shelf_refresh_campaigns (lu_window_get_path (self), NULL);
  return TRUE;
}

void
lu_window_rescue (LuWindow *self)
{
  g_autofree char *path = NULL;
  g_autoptr (GError) error = NULL;

  if (self->battle_page == NULL)
    return;
  if (!lu_autosave_flush (get_autosave (self)))
    path = lu_shelf_make_path (gtk_window_get_title (GTK_WINDOW (self)));
  if (path == NULL || lu_autosave_move_to (get_autosave (self), path, &error))
    remember (self);
  else
    g_message ("The latest orders are lost: %s", error->message);
}

static void
show_battle (LuWindow *self, LuSession *session)
{
  gboolean on_map = lu_session_get_battle (session)->book->staff != NULL;

  if (self->battle_page != NULL)
    show_start_page (GTK_WINDOW (self));
  self->battle_page = on_map ? lu_exercise_page_new (session) : lu_battle_page_new (session);
  g_object_set (gtk_application_window_get_help_overlay (GTK_APPLICATION_WINDOW (self)),
                "section-name", on_map ? "exercise" : "shortcuts", NULL);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->battle_page));
  show_page (self, GTK_WIDGET (self->battle_page));
  remember (self);
}

/* Takes @file. */
static void
show_campaign (LuWindow *self, LuCampaignFile *file)
{
  LuCampaignPage *page = lu_campaign_page_new (file);

  g_signal_connect_swapped (page, "chosen", G_CALLBACK (lu_window_open), self);
  gtk_stack_add_child (self->stack, GTK_WIDGET (page));
  gtk_window_set_title (GTK_WINDOW (self), lu_campaign_file_get_campaign (file)->title);
  show_page (self, GTK_WIDGET (page));
  drop_campaign (self);
  self->campaign_page = page;
}

static gboolean
open_campaign (LuWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  LuCampaignFile *file = lu_campaign_file_open (path, &error);

  if (file != NULL)
    show_campaign (self, file);
  else
    lu_dialog_error (GTK_WINDOW (self), _ ("The Campaign Could Not Be Opened"), error->message);
  return file != NULL;
}

/* Takes @document. */
static void
show_document (LuWindow *self, LuDocument *document)
{
  g_autoptr (LuSession) session = lu_session_new (document);

  show_battle (self, session);
}

static void
salvage (GtkWidget *window, const char *path)
{
  LuWindow *self = LU_WINDOW (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (LuDocument) document = lu_document_salvage (path, &error);
  g_autofree char *copy = lu_shelf_make_salvage_path (path);

  if (!put_away (self, show_start_page))
    return;
  if (document != NULL)
    g_clear_error (&error);
  if (document != NULL && lu_document_save_as (document, copy, &error))
    show_document (self, g_steal_pointer (&document));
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
    show_campaign (self, campaign);
  else
    refuse_battle (self, path, error);
}

void
lu_window_open (LuWindow *self, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (!put_away (self, show_start_page))
    return;
  if (path == NULL)
    lu_dialog_error (GTK_WINDOW (self), _ ("The Battle Could Not Be Opened"),
                     _ ("Only files on this computer can be opened."));
  else if (g_str_has_suffix (path, "." LU_CAMPAIGN_SUFFIX))
    open_campaign (self, path);
  else
    open_battle (self, path);
}

static void
on_file_chosen (GtkWidget *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  lu_window_open (LU_WINDOW (window), file);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_dialog_choose_file (
      widget, &(LuChoosing){ _ ("Open a Battle"), _ ("Battle Logs"), "xml", .on_shelf = TRUE },
      on_file_chosen);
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
  if (put_away (LU_WINDOW (widget), reload))
    reload (GTK_WINDOW (widget));
}

/* A battle that was opened from its campaign leads back there first. */
static void
on_start_page (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuWindow *self = LU_WINDOW (widget);

  if (!put_away (self, show_start_page))
    return;
  if (self->battle_page == NULL || self->campaign_page == NULL
      || !open_campaign (
          self, lu_campaign_file_get_path (lu_campaign_page_get_file (self->campaign_page))))
    show_start_page (GTK_WINDOW (self));
}

static void
on_open_campaign (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_dialog_choose_file (
      widget,
      &(LuChoosing){ _ ("Open a Campaign"), _ ("Campaigns"), LU_CAMPAIGN_SUFFIX, .on_shelf = TRUE },
      on_file_chosen);
}

static void
on_show_campaign (GtkWidget *widget, const char *action, GVariant *path)
{
  on_file_chosen (widget, g_variant_get_bytestring (path));
}

static void
on_new_campaign (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuCampaignDialog *dialog = lu_campaign_dialog_new (GTK_WINDOW (widget), NULL);

  g_signal_connect_object (dialog, "done", G_CALLBACK (on_file_chosen), widget, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_added_to_campaign (LuWindow *self, const char *path)
{
  AdwToast *toast = adw_toast_new (_ ("The battle is in the campaign"));

  adw_toast_set_button_label (toast, _ ("Show the Campaign"));
  adw_toast_set_action_name (toast, "win.show-campaign");
  adw_toast_set_action_target_value (toast, g_variant_new_bytestring (path));
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
on_add_to_campaign (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuWindow *self = LU_WINDOW (widget);
  LuCampaignDialog *dialog;

  /* A campaign reads the battle's file, and the example has none until it is changed. */
  if (!g_file_test (lu_window_get_path (self), G_FILE_TEST_EXISTS))
    lu_autosave_request (get_autosave (self));
  if (!put_away (self, show_start_page))
    return;
  dialog =
      lu_campaign_dialog_new (GTK_WINDOW (self), lu_autosave_get_document (get_autosave (self)));
  g_signal_connect_object (dialog, "done", G_CALLBACK (on_added_to_campaign), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_calculate (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuWindow *self = LU_WINDOW (widget);
  const LuBattle *battle =
      self->battle_page != NULL
          ? lu_session_get_battle (lu_field_page_get_session (self->battle_page))
          : NULL;

  lu_calculator_window_present (
      GTK_WINDOW (self), battle != NULL ? battle->book : lu_start_page_get_book (self->start_page),
      battle != NULL ? battle->table : NULL);
}

static gboolean
lu_window_close_request (GtkWindow *window)
{
  return !put_away (LU_WINDOW (window), gtk_window_destroy)
         || GTK_WINDOW_CLASS (lu_window_parent_class)->close_request (window);
}

LuWindow *
lu_window_new (GtkApplication *application)
{
  return g_object_new (LU_TYPE_WINDOW, "application", application, NULL);
}

static void
lu_window_class_init (LuWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LU_TYPE_START_PAGE);
  GTK_WINDOW_CLASS (klass)->close_request = lu_window_close_request;
  gtk_widget_class_set_template_from_resource (widget_class, "/little-umpire/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, LuWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, LuWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, LuWindow, start_page);
  gtk_widget_class_bind_template_callback (widget_class, show_battle);
  gtk_widget_class_bind_template_callback (widget_class, lu_window_open);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.save-as", NULL, on_save_as);
  gtk_widget_class_install_action (widget_class, "win.reload", NULL, on_reload);
  gtk_widget_class_install_action (widget_class, "win.start-page", NULL, on_start_page);
  gtk_widget_class_install_action (widget_class, "win.new-campaign", NULL, on_new_campaign);
  gtk_widget_class_install_action (widget_class, "win.open-campaign", NULL, on_open_campaign);
  gtk_widget_class_install_action (widget_class, "win.show-campaign", "ay", on_show_campaign);
  gtk_widget_class_install_action (widget_class, "win.add-to-campaign", NULL, on_add_to_campaign);
  gtk_widget_class_install_action (widget_class, "win.calculate", NULL, on_calculate);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK, "win.calculate",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_g, GDK_CONTROL_MASK,
                                       "win.add-to-campaign", NULL);
}

static void
lu_window_init (LuWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_page (self, GTK_WIDGET (self->start_page));
}
