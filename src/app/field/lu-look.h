/* The theme that goes with the desktop's style: light or dark, and of high contrast or not. */
#pragma once

#include "draw/lu-theme.h"

#include <glib-object.h>

const LuTheme *lu_look_get_theme (void);

/* Calls @changed with @object whenever the theme is another, for as long as that lives. */
void lu_look_watch (GCallback changed, gpointer object);
