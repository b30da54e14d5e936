/* The start page, one battle, or one campaign. */
#pragma once

#include "base/lu-base.h"

#include <adwaita.h>

#define LU_TYPE_WINDOW (lu_window_get_type ())

G_DECLARE_FINAL_TYPE (LuWindow, lu_window, LU, WINDOW, AdwApplicationWindow)

LuWindow *lu_window_new (GtkApplication *application);

/* A battle or a campaign. A file that cannot be read gets a message, and what was open stays. */
void lu_window_open (LuWindow *self, GFile *file);

/* Of the battle or the campaign that it shows, or NULL. */
const char *lu_window_get_path (LuWindow *self);

/* Saves its battle without a question: in the folder of battles, if its own file fails. */
void lu_window_rescue (LuWindow *self);
