/* One campaign: how it stands, its battles, and battles to add. Each change is saved at once.
 *
 * "chosen" (GFile *): a battle is to be opened. */
#pragma once

#include "document/lu-campaign-file.h"

#include <adwaita.h>

#define LU_TYPE_CAMPAIGN_PAGE (lu_campaign_page_get_type ())

G_DECLARE_FINAL_TYPE (LuCampaignPage, lu_campaign_page, LU, CAMPAIGN_PAGE, GtkBox)

/* Takes @file, and refreshes it. */
LuCampaignPage *lu_campaign_page_new (LuCampaignFile *file);
const LuCampaignFile *lu_campaign_page_get_file (LuCampaignPage *self);
