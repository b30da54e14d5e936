#pragma once

#include "app/campaign/lu-campaign-page.h"
#include "app/field/lu-field-page.h"
#include "app/lu-window.h"
#include "app/start/lu-start-page.h"

struct _LuWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkStack *stack;
  LuStartPage *start_page;
  LuFieldPage *battle_page;      /* or NULL */
  LuCampaignPage *campaign_page; /* or NULL; it waits behind a battle that was opened from it */
};

/* These two are for a window that shows a battle. The second lists it among the recent. */
LuAutosave *lu_window_get_autosave (LuWindow *self);
void lu_window_remember (LuWindow *self);

void lu_window_show_start_page (GtkWindow *window);
void lu_window_show_battle (LuWindow *self, LuSession *session);

/* Takes @file. */
void lu_window_show_campaign (LuWindow *self, LuCampaignFile *file);

/* lu-window-files.c */

/* Whether the battle is safely on disk. If not, the umpire is asked, and may choose to @discard. */
gboolean lu_window_put_away (LuWindow *self, void (*discard) (GtkWindow *window));

gboolean lu_window_open_campaign (LuWindow *self, const char *path);
void lu_window_open_path (GtkWidget *window, const char *path);
void lu_window_class_add_file_actions (GtkWidgetClass *widget_class);
