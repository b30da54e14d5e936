/* The start page, or one battle. */
#pragma once

#include "base/lu-base.h"

#include <adwaita.h>

#define LU_TYPE_WINDOW (lu_window_get_type ())

G_DECLARE_FINAL_TYPE (LuWindow, lu_window, LU, WINDOW, AdwApplicationWindow)

LuWindow *lu_window_new (GtkApplication *application);

/* A file that cannot be read gets a message, and the battle that was open stays open. */
void lu_window_open (LuWindow *self, GFile *file);

/* Of its battle, or NULL. */
const char *lu_window_get_path (LuWindow *self);
