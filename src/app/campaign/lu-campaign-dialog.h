/* Begins a campaign, or adds a battle to one that is old or new.
 *
 * "done" (const char *): the campaign at this path has been saved. */
#pragma once

#include "document/lu-document.h"

#include <adwaita.h>

#define LU_TYPE_CAMPAIGN_DIALOG (lu_campaign_dialog_get_type ())

G_DECLARE_FINAL_TYPE (LuCampaignDialog, lu_campaign_dialog, LU, CAMPAIGN_DIALOG, AdwWindow)

/* @battle has been saved, or is NULL. */
LuCampaignDialog *lu_campaign_dialog_new (GtkWindow *parent, const LuDocument *battle);
