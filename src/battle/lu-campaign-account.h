/* A campaign in words, for both programs. */
#pragma once

#include "battle/lu-campaign.h"

/* "Wells is 131 up, of the 200 needed" */
char *lu_account_of_campaign (const LuCampaign *campaign);

/* "Wells 191, Jerome 60: 131 to Wells" */
char *lu_account_of_engagement (const LuCampaign *campaign, guint index);

/* The running total after a battle, as "Wells 131 up"; or why it does not count. */
char *lu_account_of_running_total (const LuCampaign *campaign, guint index);
