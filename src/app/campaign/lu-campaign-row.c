#include "app/campaign/lu-campaign-row.h"

#include "battle/lu-campaign-account.h"

struct _LuCampaignRow
{
  AdwActionRow parent_instance;

  GtkLabel *number, *total;
  GtkWidget *warning;
  GtkActionable *swap_button, *remove_button;
};

G_DEFINE_FINAL_TYPE (LuCampaignRow, lu_campaign_row, ADW_TYPE_ACTION_ROW)

static void
show_total (LuCampaignRow *self, const LuCampaign *campaign, guint index)
{
  g_autofree char *total = lu_account_of_running_total (campaign, index);
  int lead = lu_campaign_stand_after (campaign, index + 1).lead;

  gtk_label_set_text (self->total, total);
  if (!lu_campaign_counts (campaign, index))
    gtk_widget_add_css_class (GTK_WIDGET (self->total), "dim-label");
  else if (lead != 0)
    gtk_widget_add_css_class (GTK_WIDGET (self->total),
                              lu_side_words[lead > 0 ? LU_SIDE_RED : LU_SIDE_BLUE]);
}

static void
bind_button (GtkActionable *button, const char *action, guint index)
{
  gtk_actionable_set_action_target (button, "u", index);
  gtk_actionable_set_action_name (button, action);
}

GtkWidget *
lu_campaign_row_new (const LuCampaign *campaign, guint index)
{
  const LuEngagement *engagement = lu_campaign_get (campaign, index);
  gboolean lost = engagement->trouble != NULL;
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *score = lu_account_of_engagement (campaign, index);
  g_autofree char *title = g_markup_escape_text (engagement->title, -1);
  g_autofree char *subtitle = g_markup_printf_escaped (
      "%s%s%s", score, lost ? "\n" : "",
      lost ? _ ("Its file has gone or cannot be read; these points were kept") : "");
  LuCampaignRow *self =
      g_object_new (LU_TYPE_CAMPAIGN_ROW, "title", title, "subtitle", subtitle, "activatable", TRUE,
                    "tooltip-text", lost ? engagement->trouble : engagement->file, NULL);

  gtk_label_set_text (self->number, number);
  gtk_widget_set_visible (self->warning, lost);
  show_total (self, campaign, index);
  bind_button (self->swap_button, "campaign.swap", index);
  bind_button (self->remove_button, "campaign.remove", index);
  return GTK_WIDGET (self);
}

static void
lu_campaign_row_class_init (LuCampaignRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/little-umpire/ui/campaign/campaign-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LuCampaignRow, number);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignRow, total);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignRow, warning);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignRow, swap_button);
  gtk_widget_class_bind_template_child (widget_class, LuCampaignRow, remove_button);
}

static void
lu_campaign_row_init (LuCampaignRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
