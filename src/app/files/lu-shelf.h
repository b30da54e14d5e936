/* Where the window keeps new battles, campaigns and scenarios, and which it has had open lately.
 */
#pragma once

#include "document/lu-campaign-file.h"

typedef struct
{
  char *path;
  char *title;
  char *standing; /* a line on how it stood */
  GDateTime *opened;
} LuRecent;

/* LuRecent whose files still exist, latest first. */
GArray *lu_shelf_list_recent (void);
GArray *lu_shelf_list_campaigns (void);

/* For the start page, and among the desktop's recent files. */
void lu_shelf_remember (const char *path, const char *title, const char *standing);

/* For the start page alone, without waiting for the disk. */
void lu_shelf_remember_async (const char *path, const char *title, const char *standing);

void lu_shelf_remember_campaign (const LuCampaignFile *file);

/* Brings up to date the recent campaigns that have the battle at @path, which has been saved;
 * in a new file, if @new_path is not NULL. */
void lu_shelf_refresh_campaigns (const char *path, const char *new_path);

/* The user's folder of battles, which is made if it can be. */
char *lu_shelf_dup_folder (void);

/* As much of @title as will do for the name of a file. */
char *lu_shelf_dup_stem (const char *title);

/* A path that no file has yet, in the user's folder of battles. */
char *lu_shelf_make_path (const char *title);
char *lu_shelf_make_campaign_path (const char *title);

/* Likewise for what can be had of a @damaged log, and beside it if that can be written. */
char *lu_shelf_make_salvage_path (const char *damaged);

/* The user's folder of scenarios, which may not exist. */
char *lu_shelf_dup_scenario_folder (void);

/* The file there for @title, which may be taken. The folder is made if it can be. */
char *lu_shelf_make_scenario_path (const char *title);
