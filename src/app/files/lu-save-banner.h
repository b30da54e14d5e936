/* The standing warning that a battle's file is not the battle, and what can be done about it. */
#pragma once

#include "app/files/lu-autosave.h"

#include <gtk/gtk.h>

#define LU_TYPE_SAVE_BANNER (lu_save_banner_get_type ())

G_DECLARE_FINAL_TYPE (LuSaveBanner, lu_save_banner, LU, SAVE_BANNER, GtkBox)

GtkWidget *lu_save_banner_new (LuAutosave *autosave);
