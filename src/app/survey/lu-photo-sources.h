/* The ways in which photographs are handed in. Each gives them to the bar. */
#pragma once

#include "app/survey/lu-photo-bar.h"

void lu_photo_bar_choose_files (LuPhotoBar *self, LuErrand errand);
void lu_photo_bar_choose_folder (LuPhotoBar *self);
void lu_photo_bar_paste (LuPhotoBar *self);

/* A controller for the widget that they may be dropped on. */
GtkEventController *lu_photo_bar_make_drop_target (LuPhotoBar *self);

/* A controller for the page, by which a picture is pasted even while an order is being typed. */
GtkEventController *lu_photo_bar_make_paste_key (void);
