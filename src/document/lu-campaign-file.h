/* An open campaign, its file, and the files of its battles, which it only ever reads. */
#pragma once

#include "battle/lu-campaign.h"

#define LU_CAMPAIGN_SUFFIX "campaign"

typedef struct LuCampaignFile LuCampaignFile;

/* Takes @campaign. Nothing is written until it is saved, and then never over an existing file. */
LuCampaignFile *lu_campaign_file_new (LuCampaign *campaign, const char *path);

/* The battles are as it last knew them, until it is refreshed. */
LuCampaignFile *lu_campaign_file_open (const char *path, GError **error);
void lu_campaign_file_free (LuCampaignFile *self);

LuCampaign *lu_campaign_file_get_campaign (const LuCampaignFile *self);
const char *lu_campaign_file_get_path (const LuCampaignFile *self);

gboolean lu_campaign_file_save (LuCampaignFile *self, GError **error);

/* Reads each battle again, and saves what has changed if it can. A battle that cannot be read keeps
 * its points, and is given its trouble. */
void lu_campaign_file_refresh (LuCampaignFile *self);

/* A battle is now kept at @path. This is not saved. */
gboolean
lu_campaign_file_follow (LuCampaignFile *self, guint index, const char *path, GError **error);

/* Absolute. */
char *lu_campaign_file_dup_battle_path (const LuCampaignFile *self, guint index);

/* The index of the last battle that was kept at @path, or -1. */
int lu_campaign_file_find (const LuCampaignFile *self, const char *path);

/* Puts the battle at @path last in a campaign that has been refreshed, without saving. One that is
 * there already is refused, unless its file was lost; then it takes its old place. */
LuEngagement *lu_campaign_file_add (LuCampaignFile *self, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LuCampaignFile, lu_campaign_file_free)
