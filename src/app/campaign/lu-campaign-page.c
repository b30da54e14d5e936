#include "app/campaign/lu-campaign-page.h"

#include "app/campaign/lu-campaign-row.h"
#include "app/files/lu-recent-list.h"
#include "app/lu-dialogs.h"
#include "battle/lu-campaign-account.h"

#define MAX_OFFERED 4

struct _LuCampaignPage
{
  GtkBox parent_instance;

  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  GtkLabel *standing, *red_name, *blue_name;
  GtkProgressBar *red_bar, *blue_bar;
  GtkListBox *battle_list, *recent_list;
  GtkWidget *file_button;

  LuCampaignFile *file;

  /* A battle whose file has gone could not be added again, so a removal can be undone. */
  AdwToast *undo_toast; /* weak */
  LuEngagement removed;
  guint removed_index;
};

G_DEFINE_FINAL_TYPE (LuCampaignPage, lu_campaign_page, GTK_TYPE_BOX)

static guint chosen_signal;

static LuCampaign *
get_campaign (LuCampaignPage *self)
{
  return lu_campaign_file_get_campaign (self->file);
}

static void
show_standing (LuCampaignPage *self)
{
  const LuCampaign *campaign = get_campaign (self);
  g_autofree char *name = g_filename_display_basename (lu_campaign_file_get_path (self->file));
  g_autofree char *standing = lu_account_of_campaign (campaign);
  double share = lu_campaign_stand (campaign).lead / (2.0 * campaign->total);

  adw_window_title_set_title (self->title, campaign->title);
  adw_window_title_set_subtitle (self->title, name);
  gtk_label_set_text (self->standing, standing);
  gtk_label_set_text (self->red_name, campaign->side_names[LU_SIDE_RED]);
  gtk_label_set_text (self->blue_name, campaign->side_names[LU_SIDE_BLUE]);
  gtk_progress_bar_set_fraction (self->red_bar, CLAMP (share, 0, 1));
  gtk_progress_bar_set_fraction (self->blue_bar, CLAMP (-share, 0, 1));
}

static void
offer_battles (LuCampaignPage *self)
{
  g_autoptr (GArray) recents = lu_shelf_list_recent ();

  for (guint i = recents->len; i-- > 0;)
    {
      int index = lu_campaign_file_find (self->file, g_array_index (recents, LuRecent, i).path);

      if (index >= 0 && lu_campaign_get (get_campaign (self), index)->trouble == NULL)
        g_array_remove_index (recents, i);
    }
  g_array_set_size (recents, MIN (recents->len, MAX_OFFERED));
  lu_recent_list_fill (self->recent_list, recents, "list-add-symbolic");
  gtk_widget_set_visible (GTK_WIDGET (self->recent_list), recents->len > 0);
}

static void
update (LuCampaignPage *self)
{
  show_standing (self);
  lu_recent_list_clear (self->battle_list);
  for (guint i = 0; i < get_campaign (self)->engagements->len; i++)
    gtk_list_box_append (self->battle_list, lu_campaign_row_new (get_campaign (self), i));
  offer_battles (self);
  lu_shelf_remember_campaign (self->file);
}

/* Or the last, if there are too few. */
static gboolean
focus_battle (LuCampaignPage *self, guint index)
{
  guint count = get_campaign (self)->engagements->len;

  return gtk_widget_grab_focus (count > 0 ? GTK_WIDGET (gtk_list_box_get_row_at_index (
                                    self->battle_list, (int) MIN (index, count - 1)))
                                          : self->file_button);
}

static void
complain (LuCampaignPage *self, const char *heading, const char *cause)
{
  lu_dialog_error (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), heading, cause);
}

/* What could not be saved is given up for what the file holds, which may be another program's. */
static gboolean
commit (LuCampaignPage *self, guint index)
{
  g_autoptr (GError) error = NULL;
  LuCampaignFile *stored = NULL;

  if (self->undo_toast != NULL)
    adw_toast_dismiss (self->undo_toast);
  g_clear_weak_pointer (&self->undo_toast);

  if (!lu_campaign_file_save (self->file, &error))
    stored = lu_campaign_file_open (lu_campaign_file_get_path (self->file), NULL);
  if (stored != NULL)
    {
      lu_campaign_file_free (self->file);
      self->file = stored;
      lu_campaign_file_refresh (stored);
    }
  update (self);
  focus_battle (self, index);
  if (error != NULL)
    complain (self, _ ("The Change Could Not Be Saved"), error->message);
  return error == NULL;
}

static void
add_battle (GtkWidget *page, const char *path)
{
  LuCampaignPage *self = LU_CAMPAIGN_PAGE (page);
  g_autoptr (GError) error = NULL;
  const LuEngagement *added;

  /* A battle may have been moved since the page was shown. */
  lu_campaign_file_refresh (self->file);
  added = lu_campaign_file_add (self->file, path, &error);
  if (added != NULL)
    commit (self, added - lu_campaign_get (get_campaign (self), 0));
  else
    complain (self, _ ("The Battle Could Not Be Added"), error->message);
}

static void
on_recent (LuCampaignPage *self, GtkListBoxRow *row)
{
  g_autofree char *path = lu_recent_list_dup_path (row);

  add_battle (GTK_WIDGET (self), path);
}

static void
on_choose_file (LuCampaignPage *self)
{
  lu_dialog_choose_file (
      GTK_WIDGET (self),
      &(LuChoosing){ _ ("Add a Battle"), _ ("Battle Logs"), "xml", .on_shelf = TRUE }, add_battle);
}

static void
on_battle (LuCampaignPage *self, GtkListBoxRow *row)
{
  guint index = gtk_list_box_row_get_index (row);
  const char *trouble = lu_campaign_get (get_campaign (self), index)->trouble;
  g_autofree char *path = lu_campaign_file_dup_battle_path (self->file, index);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *advice = NULL;

  if (trouble == NULL)
    {
      g_signal_emit (self, chosen_signal, 0, file);
      return;
    }
  advice = g_strconcat (
      trouble, "\n\n", _ ("If the battle has been moved, add it again and it will keep its place."),
      NULL);
  complain (self, _ ("The Battle Could Not Be Opened"), advice);
}

static void
on_swap (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LuCampaignPage *self = LU_CAMPAIGN_PAGE (widget);
  guint index = g_variant_get_uint32 (parameter);

  if (index >= get_campaign (self)->engagements->len)
    return;
  lu_campaign_get (get_campaign (self), index)->swapped ^= TRUE;
  commit (self, index);
}

static void
on_remove (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LuCampaignPage *self = LU_CAMPAIGN_PAGE (widget);
  guint index = g_variant_get_uint32 (parameter);
  AdwToast *toast;

  if (index >= get_campaign (self)->engagements->len)
    return;
  self->removed = *lu_campaign_get (get_campaign (self), index);
  self->removed_index = index;
  g_array_remove_index (get_campaign (self)->engagements, index);
  if (!commit (self, index))
    return;

  toast = adw_toast_new (_ ("The battle is out of the campaign"));
  adw_toast_set_button_label (toast, _ ("Undo"));
  adw_toast_set_action_name (toast, "campaign.restore");
  adw_toast_set_timeout (toast, 0);
  g_set_weak_pointer (&self->undo_toast, toast);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
on_restore (GtkWidget *widget, const char *action, GVariant *unused)
{
  LuCampaignPage *self = LU_CAMPAIGN_PAGE (widget);

  if (self->undo_toast == NULL)
    return;
  g_array_insert_val (get_campaign (self)->engagements, self->removed_index, self->removed);
  commit (self, self->removed_index);
}

LuCampaignPage *
lu_campaign_page_new (LuCampaignFile *file)
{
  LuCampaignPage *self = g_object_new (LU_TYPE_CAMPAIGN_PAGE, NULL);

  self->file = file;
  lu_campaign_file_refresh (file);
  update (self);
  return self;
}

const LuCampaignFile *
lu_campaign_page_get_file (LuCampaignPage *self)
{
  return self->file;
}

static gboolean
lu_campaign_page_grab_focus (GtkWidget *widget)
{
  return focus_battle (LU_CAMPAIGN_PAGE (widget), 0);
}

static void
lu_campaign_page_finalize (GObject *object)
{
  LuCampaignPage *self = LU_CAMPAIGN_PAGE (object);

  g_clear_weak_pointer (&self->undo_toast);
  g_clear_pointer (&self->file, lu_campaign_file_free);
  G_OBJECT_CLASS (lu_campaign_page_parent_class)->finalize (object);
}

static void
lu_campaign_page_class_init (LuCampaignPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lu_campaign_page_finalize;
  widget_class->grab_focus = lu_campaign_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/campaign/campaign-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LuCampaignPage, title);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignPage, standing);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignPage, red_name);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignPage, blue_name);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignPage, red_bar);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignPage, blue_bar);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignPage, battle_list);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignPage, recent_list);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignPage, file_button);
  gtk_widget_class_bind_template_callback (widget_class, on_battle);
  gtk_widget_class_bind_template_callback (widget_class, on_recent);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_file);
  gtk_widget_class_install_action (widget_class, "campaign.swap", "u", on_swap);
  gtk_widget_class_install_action (widget_class, "campaign.remove", "u", on_remove);
  gtk_widget_class_install_action (widget_class, "campaign.restore", NULL, on_restore);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK,
                                       "campaign.restore", NULL);
  chosen_signal = g_signal_new ("chosen", LU_TYPE_CAMPAIGN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
}

static void
lu_campaign_page_init (LuCampaignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
