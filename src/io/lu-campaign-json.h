/* A campaign as the command line prints it for programs. Keys never change. */
#pragma once

#include "battle/lu-campaign.h"

/* One line, without its end. */
char *lu_json_campaign (const LuCampaign *campaign);
