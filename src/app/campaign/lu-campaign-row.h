/* One battle of a campaign. Its buttons give its index to campaign.swap and campaign.remove. */
#pragma once

#include "battle/lu-campaign.h"

#include <adwaita.h>

#define LU_TYPE_CAMPAIGN_ROW (lu_campaign_row_get_type ())

G_DECLARE_FINAL_TYPE (LuCampaignRow, lu_campaign_row, LU, CAMPAIGN_ROW, AdwActionRow)

GtkWidget *lu_campaign_row_new (const LuCampaign *campaign, guint index);
