#include "app/lu-window-private.h"

#include "app/campaign/lu-campaign-dialog.h"
#include "app/counts/lu-calculator-window.h"
#include "app/files/lu-shelf.h"
#include "app/floor/lu-battle-page.h"
#include "app/lu-dialogs.h"
#include "app/staff/lu-exercise-page.h"
#include "battle/lu-account.h"

G_DEFINE_FINAL_TYPE (LuWindow, lu_window, ADW_TYPE_APPLICATION_WINDOW)

LuAutosave *
lu_window_get_autosave (LuWindow *self)
{
  return lu_session_get_autosave (lu_field_page_get_session (self->battle_page));
}

const char *
lu_window_get_path (LuWindow *self)
{
  if (self->battle_page != NULL)
    return lu_document_get_path (lu_autosave_get_document (lu_window_get_autosave (self)));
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

void
lu_window_remember (LuWindow *self)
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
show_page (LuWindow *self, GtkWidget *page)
{
  gtk_stack_set_visible_child (self->stack, page);
  gtk_widget_grab_focus (page);
  if (self->battle_page != NULL && page != GTK_WIDGET (self->battle_page))
    {
      lu_autosave_abandon (lu_window_get_autosave (self));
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

void
lu_window_show_start_page (GtkWindow *window)
{
  LuWindow *self = LU_WINDOW (window);

  lu_start_page_refresh (self->start_page);
  gtk_window_set_title (window, g_get_application_name ());
  show_page (self, GTK_WIDGET (self->start_page));
  drop_campaign (self);
}

void
lu_window_show_battle (LuWindow *self, LuSession *session)
{
  gboolean on_map = lu_session_get_battle (session)->book->staff != NULL;

  if (self->battle_page != NULL)
    lu_window_show_start_page (GTK_WINDOW (self));
  self->battle_page = on_map ? lu_exercise_page_new (session) : lu_battle_page_new (session);
  g_object_set (gtk_application_window_get_help_overlay (GTK_APPLICATION_WINDOW (self)),
                "section-name", on_map ? "exercise" : "shortcuts", NULL);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->battle_page));
  show_page (self, GTK_WIDGET (self->battle_page));
  lu_window_remember (self);
}

void
lu_window_show_campaign (LuWindow *self, LuCampaignFile *file)
{
  LuCampaignPage *page = lu_campaign_page_new (file);

  g_signal_connect_swapped (page, "chosen", G_CALLBACK (lu_window_open), self);
  gtk_stack_add_child (self->stack, GTK_WIDGET (page));
  gtk_window_set_title (GTK_WINDOW (self), lu_campaign_file_get_campaign (file)->title);
  show_page (self, GTK_WIDGET (page));
  drop_campaign (self);
  self->campaign_page = page;
}

/* A battle that was opened from its campaign leads back there first. */
static void
on_start_page (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuWindow *self = LU_WINDOW (widget);

  if (!lu_window_put_away (self, lu_window_show_start_page))
    return;
  if (self->battle_page == NULL || self->campaign_page == NULL
      || !lu_window_open_campaign (
          self, lu_campaign_file_get_path (lu_campaign_page_get_file (self->campaign_page))))
    lu_window_show_start_page (GTK_WINDOW (self));
}

static void
on_open_campaign (GtkWidget *widget, const char *action, GVariant *unused)
{
  lu_dialog_choose_file (
      widget,
      &(LuChoosing){ _ ("Open a Campaign"), _ ("Campaigns"), LU_CAMPAIGN_SUFFIX, .on_shelf = TRUE },
      lu_window_open_path);
}

static void
on_show_campaign (GtkWidget *widget, const char *action, GVariant *path)
{
  lu_window_open_path (widget, g_variant_get_bytestring (path));
}

static void
on_new_campaign (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuCampaignDialog *dialog = lu_campaign_dialog_new (GTK_WINDOW (widget), NULL);

  g_signal_connect_object (dialog, "done", G_CALLBACK (lu_window_open_path), widget,
                           G_CONNECT_SWAPPED);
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
    lu_autosave_request (lu_window_get_autosave (self));
  if (!lu_window_put_away (self, lu_window_show_start_page))
    return;
  dialog = lu_campaign_dialog_new (GTK_WINDOW (self),
                                   lu_autosave_get_document (lu_window_get_autosave (self)));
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
  return !lu_window_put_away (LU_WINDOW (window), gtk_window_destroy)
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
  gtk_widget_class_bind_template_callback (widget_class, lu_window_show_battle);
  gtk_widget_class_bind_template_callback (widget_class, lu_window_open);
  lu_window_class_add_file_actions (widget_class);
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
