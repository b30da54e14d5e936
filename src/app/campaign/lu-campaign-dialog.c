#include "app/campaign/lu-campaign-dialog.h"

#include "app/files/lu-recent-list.h"
#include "app/lu-dialogs.h"

/* One step of its button, which so keeps to round numbers. */
#define LEAST_TOTAL 50

struct _LuCampaignDialog
{
  AdwWindow parent_instance;

  GtkWidget *old_group, *campaign_card;
  GtkListBox *campaign_list;
  AdwPreferencesGroup *new_group;
  GtkEditable *title_row, *red_row, *blue_row;
  GtkSpinButton *total_button;
  GtkLabel *message;

  char *battle_path; /* or NULL */
};

G_DEFINE_FINAL_TYPE (LuCampaignDialog, lu_campaign_dialog, ADW_TYPE_WINDOW)

static guint done_signal;

static void
show_error (LuCampaignDialog *self, const GError *error)
{
  gtk_label_set_text (self->message, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->message), TRUE);
}

static void
finish (LuCampaignDialog *self, LuCampaignFile *file)
{
  g_autoptr (GError) error = NULL;

  lu_campaign_file_refresh (file);
  if ((self->battle_path != NULL && lu_campaign_file_add (file, self->battle_path, &error) == NULL)
      || !lu_campaign_file_save (file, &error))
    {
      show_error (self, error);
      return;
    }
  lu_shelf_remember_campaign (file);
  g_signal_emit (self, done_signal, 0, lu_campaign_file_get_path (file));
  gtk_window_close (GTK_WINDOW (self));
}

static void
on_make (LuCampaignDialog *self)
{
  const char *names[] = { gtk_editable_get_text (self->red_row),
                          gtk_editable_get_text (self->blue_row) };
  g_autoptr (LuCampaignFile) file = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  LuCampaign *campaign;

  gtk_spin_button_update (self->total_button);
  campaign = lu_campaign_new (gtk_editable_get_text (self->title_row), names,
                              gtk_spin_button_get_value_as_int (self->total_button), &error);
  if (campaign == NULL)
    {
      show_error (self, error);
      return;
    }
  path = lu_shelf_make_campaign_path (campaign->title);
  file = lu_campaign_file_new (campaign, path);
  finish (self, file);
}

static void
add_to (GtkWidget *dialog, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LuCampaignFile) file = lu_campaign_file_open (path, &error);

  if (file != NULL)
    finish (LU_CAMPAIGN_DIALOG (dialog), file);
  else
    show_error (LU_CAMPAIGN_DIALOG (dialog), error);
}

static void
on_recent (LuCampaignDialog *self, GtkListBoxRow *row)
{
  g_autofree char *path = lu_recent_list_dup_path (row);

  add_to (GTK_WIDGET (self), path);
}

static void
on_choose_file (LuCampaignDialog *self)
{
  lu_dialog_choose_file (GTK_WIDGET (self),
                         &(LuChoosing){ _ ("Choose a Campaign"), _ ("Campaigns"),
                                        LU_CAMPAIGN_SUFFIX, .on_shelf = TRUE },
                         add_to);
}

static void
offer_campaigns (LuCampaignDialog *self, const LuDocument *battle)
{
  const LuTable *table = lu_document_get_battle (battle)->table;
  g_autoptr (GArray) campaigns = lu_shelf_list_campaigns ();

  self->battle_path = g_strdup (lu_document_get_path (battle));
  gtk_window_set_title (GTK_WINDOW (self), _ ("Add to a Campaign"));
  adw_preferences_group_set_title (self->new_group, _ ("A New Campaign"));
  gtk_editable_set_text (self->red_row, lu_table_get_side_name (table, LU_SIDE_RED));
  gtk_editable_set_text (self->blue_row, lu_table_get_side_name (table, LU_SIDE_BLUE));
  lu_recent_list_fill (self->campaign_list, campaigns, "list-add-symbolic");
  gtk_widget_set_visible (self->old_group, TRUE);
  gtk_widget_set_visible (self->campaign_card, campaigns->len > 0);
  if (campaigns->len > 0)
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->campaign_list, 0)));
}

LuCampaignDialog *
lu_campaign_dialog_new (GtkWindow *parent, const LuDocument *battle)
{
  LuCampaignDialog *self = g_object_new (LU_TYPE_CAMPAIGN_DIALOG, "transient-for", parent, NULL);

  gtk_widget_grab_focus (GTK_WIDGET (self->title_row));
  if (battle != NULL)
    offer_campaigns (self, battle);
  return self;
}

static void
lu_campaign_dialog_finalize (GObject *object)
{
  g_free (LU_CAMPAIGN_DIALOG (object)->battle_path);
  G_OBJECT_CLASS (lu_campaign_dialog_parent_class)->finalize (object);
}

static void
lu_campaign_dialog_class_init (LuCampaignDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_campaign_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/campaign/campaign-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LuCampaignDialog, old_group);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignDialog, campaign_card);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignDialog, campaign_list);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignDialog, new_group);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignDialog, title_row);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignDialog, red_row);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignDialog, blue_row);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignDialog, total_button);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignDialog, message);
  gtk_widget_class_bind_template_callback (widget_class, on_make);
  gtk_widget_class_bind_template_callback (widget_class, on_recent);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_file);
  done_signal = g_signal_new ("done", LU_TYPE_CAMPAIGN_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
lu_campaign_dialog_init (LuCampaignDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_editable_set_text (self->red_row, _ ("Red"));
  gtk_editable_set_text (self->blue_row, _ ("Blue"));
  gtk_spin_button_set_range (self->total_button, LEAST_TOTAL, LU_CAMPAIGN_MAX_TOTAL);
  gtk_spin_button_set_value (self->total_button, LU_CAMPAIGN_USUAL_TOTAL);
}
