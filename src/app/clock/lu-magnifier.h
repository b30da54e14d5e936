/* Scales its child to fill whatever room there is. */
#pragma once

#include <adwaita.h>

#define LU_TYPE_MAGNIFIER (lu_magnifier_get_type ())

G_DECLARE_FINAL_TYPE (LuMagnifier, lu_magnifier, LU, MAGNIFIER, AdwBin)
