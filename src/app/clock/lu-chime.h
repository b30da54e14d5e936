/* The clock's sounds: from the desktop's theme if that can be played, or else the bell. */
#pragma once

#include <glib.h>

/* @final is for "Time", as against a warning. */
void lu_chime (gboolean final);
