/* The campaign's file, as data/schema/campaign.rng describes it. */
#pragma once

#include "battle/lu-campaign.h"

#define LU_CAMPAIGN_FORMAT 1

GBytes *lu_campaign_write (const LuCampaign *campaign);

/* Errors begin with @name and the line. */
LuCampaign *lu_campaign_read (GBytes *bytes, const char *name, GError **error);
