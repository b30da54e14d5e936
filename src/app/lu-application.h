/* The program: it opens windows, and owns what they share. */
#pragma once

#include "base/lu-base.h"

#include <adwaita.h>

#define LU_TYPE_APPLICATION (lu_application_get_type ())

G_DECLARE_FINAL_TYPE (LuApplication, lu_application, LU, APPLICATION, AdwApplication)

LuApplication *lu_application_new (void);
